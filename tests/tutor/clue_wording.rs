//! Sentences that name a clue, say what it means, and give the facts that a step needs.

use pencilmark::sudoku::{Difficulty, Reveal, Technique, Tutor, Variant, Words};
use pencilmark::{Generator, Grid};

use crate::samples::EASY;

/// The first step of a technique, once the easy sample has `clue` too.
fn tell(clue: &str, technique: Technique) -> String {
    let puzzle: Grid = format!("{EASY}+{clue}").parse().unwrap();
    Tutor::new().steps(&puzzle, technique).unwrap()[0].to_string()
}

#[test]
fn a_thermometer_names_the_place_of_each_cell() {
    assert_eq!(
        tell("thermo=r3c1r2c3r3c4r3c5", Technique::ClueBounds),
        "Clue Bounds: the thermometer from r3c1 to r3c5 means that its digits rise from the bulb. \
         Hence r3c4 (third of 4) is at least 3, and r3c5 (fourth of 4) is at least 4. So r3c4 \
         can't be 2; r3c5 can't be 3."
    );
}

#[test]
fn a_dot_states_its_rule() {
    assert_eq!(
        tell("ratio=2:r1c3r2c3", Technique::CluePair),
        "Clue Pair: the black dot means that one of r1c3 and r2c3 is twice the other, so r2c3 \
         can't be 7."
    );
}

#[test]
fn an_arrow_lists_its_few_ways() {
    assert_eq!(
        tell("arrow=r1c4:r1c3r2c3", Technique::ClueLock),
        "Clue Lock: the arrow from r1c4 to r2c3 means that r1c3+r2c3 = r1c4. What its cells can \
         still hold allows only 2+4 = 6 in any order. Hence the 4 must go in r1c3 or r2c3. No \
         cell that sees all of those can have it too. So r2c2, r7c3 and r9c3 can't be 4."
    );
}

#[test]
fn a_sandwich_says_where_it_can_lie() {
    assert_eq!(
        tell("sandwich=0:r1c1:right", Technique::ClueCombination),
        "Clue Combination: the sandwich clue 0 left of row 1 means that from r1c1 to r1c9, the \
         digits between the 1 and 9 make 0. What its cells can still hold allows only 0 between \
         r1c7 and r1c8. So r1c3 can't be 1; r1c7 can't be 4 or 8; r1c8 can't be 2 or 4."
    );
}

#[test]
fn a_skyscraper_names_only_the_facts_that_matter() {
    assert_eq!(
        tell("skyscraper=5:r1c1:right", Technique::BrokenClue),
        "Broken Clue: the skyscraper clue 5 left of row 1 means that from r1c1 towards r1c9, just \
         5 digits are seen, as higher ones hide lower ones. Here r1c1 is 5, r1c2 is 3, r1c3 is at \
         most 4, and r1c5 is 7. If the clue is not to break, r1c4 can't be 2."
    );
}

#[test]
fn pointing_names_each_link_through_a_clue() {
    assert_eq!(
        tell("whispers=5:r2c2r2c3", Technique::CluePointing),
        "Clue Pointing: in box 1, the 7 must go in r2c2 or r2c3 (by the whispers line, 7 in \
         r2c2 rules out 4 in r2c3; by the whispers line, 7 in r2c3 rules out 4 in r2c2). Either \
         way, r2c2 and r2c3 can't be 4."
    );
}

#[test]
fn a_chain_names_its_link_through_a_clue() {
    assert_eq!(
        tell("whispers=5:r2c2r2c3", Technique::ClueChain),
        "Clue Chain: look for a contradiction. If r2c2 is 4, then r2c3 is 7 (last place in box \
         1), but r2c2 is not 4 (by the whispers line, with 7 in r2c3). Now the 4 in r2c2 is \
         both true and false. So r2c2 can't be 4."
    );
}

#[test]
fn a_total_shows_how_its_equation_comes_about() {
    assert_eq!(
        tell("xv=10:r1c3r1c4", Technique::ClueTotal),
        "Clue Total: the digits of row 1 make 45. With r1c3+r1c4 = 10 by the X or V, that leaves \
         r1c1+r1c2+r1c5+r1c6+r1c7+r1c8+r1c9 = 35 (cells that see each other differ). Here r1c1 is \
         5, r1c2 is 3, r1c5 is 7, r1c6 is 2, 4, 6 or 8, r1c7 is 1, 4, 8 or 9, r1c8 is 1, 2, 4 or \
         9, and r1c9 is 2, 4 or 8, so r1c6 can't be 4."
    );
}

/// Asserts that each of `phrases` is in the explanation of a Medium puzzle of `variant`.
fn assert_told(variant: Variant, seed: u64, phrases: &[&str]) {
    let generator = Generator::new()
        .variant(variant)
        .difficulty(Difficulty::Medium);
    let puzzle = generator.generate_nth(seed, 0).unwrap();
    let steps = Tutor::new().explain(&puzzle).unwrap();
    let text = Vec::from_iter(steps.map(|it| it.unwrap().to_string())).join("\n");
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase} is not in {text}");
    }
}

#[test]
fn an_arrow_gives_its_argument_once_and_minds_peers_only_where_they_matter() {
    assert_told(
        Variant::Arrow,
        5,
        &[
            "r1c7+r2c6 = r2c8. Hence",
            "r1c2+r1c3+r1c4 = r2c4 (cells that see each other differ). Hence",
            "only 2+3+4 = 9 in any order. Hence the 2, 3 and 4 must each go",
        ],
    );
}

#[test]
fn a_sandwich_tells_its_filling_and_what_is_left_outside() {
    assert_told(
        Variant::Sandwich,
        5,
        &[
            "(the filling takes 4 or 5 cells; the digits outside it make 12)",
            "(the filling is 2+3+4+6;",
        ],
    );
}

#[test]
fn a_whispers_line_loses_its_middle_digit_in_one_step() {
    assert_told(
        Variant::Whispers,
        5,
        &["neighbours on it differ by at least 5 (low and high digits alternate), so"],
    );
}

#[test]
fn a_pair_tells_only_what_its_facts_rule_out() {
    assert_told(
        Variant::Kropki,
        5,
        &["Here r2c6 is not 3 or 5, so r3c6 can't be 4."],
    );
}

#[test]
fn a_hint_names_a_clue_outside_by_its_number_and_its_place() {
    let puzzle: Grid = format!("{EASY}+sandwich=0:r1c1:right").parse().unwrap();
    let steps = Tutor::new()
        .steps(&puzzle, Technique::ClueCombination)
        .unwrap();
    assert_eq!(
        Words::default().hint(&steps[0], Reveal::Place).to_string(),
        "Look at the sandwich clue 0 left of row 1."
    );
}

#[test]
fn a_single_names_the_constraint_that_it_sees_through() {
    assert_told(
        Variant::AntiKnight,
        1,
        &["rules out r2c4 and r2c6; by the anti-knight rule, the 6 in r2c8 rules out r3c6"],
    );
    assert_told(
        Variant::Thermo,
        2,
        &["; by the thermometer, it sees 6 in r7c1"],
    );
}
