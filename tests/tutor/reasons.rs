//! Every kind of reason holds by its roles alone, and a hint gives away no more than it is asked to.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pencilmark::sudoku::{
    Candidates, Difficulty, Focus, House, Reason, Reveal, Step, StepGrid, Symbols, Technique,
    Tutor, Variant, Words,
};
use pencilmark::{Generator, Grid};

use crate::checker::NESTING;
use crate::constraints::CLUE_STEPS;
use crate::roles::confirm;
use crate::samples::{self, EASY, SAMPLES, Sample};
use crate::support::FIRST_VARIANTS;

/// Random puzzles with the rarer types of Bivalue Universal Grave: 2, 3 and 4.
const GRAVES: [&str; 3] = [
    "9...6..1...7.....2.4..31.7.2......64698...2...7..2......15.764.....46......3...9.",
    "4............1.7..3..4...26.5..61.73.6........1..2..4...5.46.1.....5.9....89.....",
    "3.5...9.696....1.......9..245.....1.7....2.......3.2....6..4.7..8..26.4....7.....",
];

/// Steps of every kind with their boards: those of explanations, and some that were passed over.
pub static STEPS: LazyLock<Vec<(Candidates, Step)>> = LazyLock::new(|| {
    let hard = |&variant| {
        Generator::new()
            .variant(variant)
            .difficulty(Difficulty::Hard)
    };
    let variants = (0..4).flat_map(|index| {
        FIRST_VARIANTS
            .iter()
            .map(move |it| hard(it).generate_nth(1, index))
    });
    // Only with more digits can a cage have too many combinations to list, and still lack a digit.
    let large = hard(&Variant::Killer)
        .size(12)
        .difficulty(Difficulty::Medium);
    let made = variants
        .chain([large.generate_nth(1, 0)])
        .map(|it| it.unwrap().grid().clone());
    let graves = GRAVES.iter().map(|it| it.parse().unwrap());
    let mut all = Vec::new();
    for puzzle in SAMPLES.iter().map(Sample::grid).chain(graves).chain(made) {
        let mut steps = Tutor::new().explain(&puzzle).unwrap();
        while let (board, Some(step)) = (steps.candidates(), steps.next()) {
            let step = step.unwrap();
            let rating = step.rating();
            let is_near =
                |it: &&Technique| (rating..=Technique::WWing.rating()).contains(&it.rating());
            if step.placements().is_empty() && !NESTING.contains(&step.technique()) {
                let near = Technique::ALL[..55].iter().filter(is_near);
                let others = near
                    .flat_map(|&it| Tutor::new().steps(&board, it).unwrap().into_iter().take(2));
                all.extend(others.map(|other| (board.clone(), other)));
            }
            if step.technique() == Technique::DynamicChains {
                let others = Tutor::new().steps(&board, step.technique()).unwrap();
                all.extend(others.into_iter().map(|other| (board.clone(), other)));
            }
            all.push((board, step));
        }
    }
    all.extend(CLUE_STEPS.iter().step_by(3).cloned());
    all
});

/// The variant of its reason, and of any part that has cases of its own.
fn kind(step: &Step) -> String {
    let name = |part: &dyn std::fmt::Debug| {
        format!("{part:?}")
            .split([' ', '('])
            .next()
            .unwrap()
            .to_owned()
    };
    let parts = match step.reason() {
        Reason::Locked { leaves, .. } | Reason::HiddenSubset { leaves, .. } => name(leaves),
        Reason::Uniqueness { pattern, kind, .. } => format!("{} {}", name(pattern), kind.number()),
        Reason::Proof { cases, .. } => name(cases),
        Reason::CageSum { remainder, .. } => name(&remainder.fit),
        Reason::RuleOf45 {
            side, remainder, ..
        } => format!("{side:?} {}", name(&remainder.fit)),
        _ => String::new(),
    };
    format!("{} {parts}", name(step.reason())).trim().into()
}

#[test]
fn thousands_of_steps_of_every_kind_are_confirmed_from_their_roles() {
    let mut counts = BTreeMap::<String, usize>::new();
    for (board, step) in STEPS.iter() {
        confirm(step, board).unwrap_or_else(|error| panic!("{error:#}\n{step:#}\n{board:?}"));
        *counts.entry(kind(step)).or_default() += 1;
    }
    println!("{} steps: {counts:#?}", STEPS.len());
    assert!(STEPS.len() > 5_000);
    assert_eq!(
        Vec::from_iter(counts.into_keys()).join(", "),
        "CageNeeds, CageSum CandidateSets, CageSum LastBlank, CageSum MisfitCandidates, \
         CageSum MisfitDigits, CageSum Orders, CageSum Sets, Chain, ClueLimits, ClueNeeds, \
         CluePointing, ClueSingle, ClueTotal, ClueWays, Exclusion, Fish, \
         FullHouse, HiddenSingle, HiddenSubset None, HiddenSubset Some, Locked None, Locked \
         Some, LockedInCage, Loop, NakedSingle, NakedSubset, Proof BothWays, Proof \
         Contradiction, Proof EachOf, RuleOf45 Inside CandidateSets, RuleOf45 Inside \
         LastBlank, RuleOf45 Inside MisfitCandidates, RuleOf45 Inside Orders, RuleOf45 \
         Outside CandidateSets, RuleOf45 Outside LastBlank, RuleOf45 Outside \
         MisfitCandidates, RuleOf45 Outside Orders, TwoLinks, Uniqueness Grave 1, Uniqueness \
         Grave 2, Uniqueness Grave 3, Uniqueness Grave 4, Uniqueness Loop 1, Uniqueness Loop \
         2, Uniqueness Loop 3, Uniqueness Loop 4, WWing, Wing"
    );
}

/// The checker would pass any step if it checked nothing.
#[test]
fn a_reason_that_rests_on_pencil_marks_fails_where_every_digit_is_marked() {
    for (board, step) in STEPS.iter().step_by(7) {
        let mut vague = board.clone();
        for cell in board.grid().blanks() {
            vague.set(cell, board.layout().digits()).unwrap();
        }
        let rests_on_marks = matches!(
            step.reason(),
            Reason::NakedSubset { .. }
                | Reason::Wing { .. }
                | Reason::WWing { .. }
                | Reason::Uniqueness { .. }
                | Reason::Exclusion { .. }
        );
        assert!(!rests_on_marks || confirm(step, &vague).is_err(), "{step}");
    }
}

#[test]
fn an_x_wing_on_columns_is_told_from_one_on_rows() {
    let bases = |puzzle: &Grid| {
        let mut steps = Tutor::new().explain(puzzle).unwrap().flatten();
        steps.find_map(|step| match step.reason() {
            Reason::Fish { bases, .. } => Some(bases.clone()),
            _ => None,
        })
    };
    let puzzle = samples::needing(Technique::XWing);
    let turned: Vec<_> = (0..81)
        .map(|at| puzzle.values()[at % 9 * 9 + at / 9])
        .collect();
    let turned = Grid::from_values(puzzle.layout().clone(), &turned).unwrap();
    assert_eq!(
        bases(&puzzle).unwrap(),
        [House::Column(2), House::Column(4)]
    );
    assert_eq!(bases(&turned).unwrap(), [House::Row(2), House::Row(4)]);
}

#[test]
fn every_step_has_a_place_to_look_that_is_part_of_its_pattern() {
    for (board, step) in STEPS.iter() {
        let is_highlighted = match step.focus() {
            Focus::Houses(houses) => houses.iter().all(|it| step.houses().contains(it)),
            focus => (focus.cells(board.layout()).iter()).all(|it| step.cells().contains(it)),
        };
        assert!(
            is_highlighted && !step.focus().cells(board.layout()).is_empty(),
            "{step}"
        );
    }
}

#[test]
fn the_first_stages_of_a_grid_show_only_where_to_look() {
    let board = EASY.parse::<Grid>().unwrap().candidates();
    let step = Tutor::new().hint(&board).unwrap();
    let signs = |reveal| {
        let grid = StepGrid::new(&board, &step).reveal(reveal).to_string();
        ['*', '='].map(|sign| grid.matches(sign).count())
    };
    assert_eq!(
        Vec::from_iter(Reveal::ALL.iter().copied().map(signs)),
        [[9, 0], [9, 0], [1, 1]]
    );
}

#[test]
fn sentences_grids_and_mistakes_use_the_players_symbols() {
    let puzzle: Grid = "123. .4.. 2... ..21".parse().unwrap();
    let (board, step) = (puzzle.candidates(), Tutor::new().hint(&puzzle).unwrap());
    let words = Words::default().symbols(Symbols::FromA);
    assert_eq!(
        words.sentence(&step),
        "box 1 has one blank left and lacks only C, so r2c1 is C."
    );
    let grid = StepGrid::new(&board, &step)
        .symbols(Symbols::FromZero)
        .to_string();
    assert!(
        grid.contains("[0]") && grid.contains("*2=2") && !grid.contains("[4]"),
        "{grid}"
    );

    let played: Grid = "1231 .4.. 2... ..21".parse().unwrap();
    let mistakes = Tutor::new().mistakes(&puzzle, &played).unwrap();
    assert_eq!(words.mistake(mistakes[0]), "the A in r1c4 is wrong");
    assert_eq!(
        words.conflict(played.conflicts()[0]),
        "A appears twice in row 1, at r1c1 and r1c4"
    );
}
