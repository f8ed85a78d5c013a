//! Subsets: so many cells of a house that have just as many candidates between them (naked), or
//! so many digits that have just as many places (hidden). Those cells take those digits.

use alloc::vec::Vec;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, is_single, lowest, ones, tight_groups};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Ground, Search};
use crate::sudoku::logic::node::{Node, Unit};
use crate::sudoku::logic::story::{Story, digit_name, digit_names};

#[inline(never)]
pub fn naked(search: &mut Search<'_>, size: usize, technique: Technique) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    // The other blanks form a hidden subset, which is easier if it is smaller.
    let fewest = if search.easier_failed() {
        2 * size
    } else {
        size + 1
    };
    for house in roomy_houses(search, fewest) {
        tight_groups(
            size,
            &position.digits_by_seat(house)[..geometry.size],
            &mut |seats, digits| {
                let others =
                    ones(digits).fold(0, |all, digit| all | position.places(house, digit)) & !seats;
                if others == 0 {
                    return Ok(());
                }
                let victims = position.nodes_at(house, others, digits);
                let cells = geometry.cells_at(house, seats);
                let ground = |cell| Ground {
                    unit: Unit::cell(cell),
                    within: digits,
                };
                let grounds: Vec<_> = cells.map(ground).collect();
                let tell = |story: &mut Story<'_>| {
                    let (cells, house) =
                        (story.seats(house, seats, digits, "and"), story.house(house));
                    let digits = digit_names(digits, "and");
                    story.say(format_args!(
                        "{cells} can hold only {digits}, and use them up in {house}"
                    ));
                };
                search.report(
                    Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&grounds),
                )
            },
        )?;
    }
    Ok(())
}

#[inline(never)]
pub fn hidden(search: &mut Search<'_>, size: usize, technique: Technique) -> Flow {
    let position = search.position;
    // The other blanks form a naked subset, which is easier unless it is larger.
    let fewest = if search.easier_failed() {
        2 * size + 1
    } else {
        size + 1
    };
    for house in roomy_houses(search, fewest) {
        tight_groups(
            size,
            position.places_by_digit(house),
            &mut |digits, seats| {
                let victims = position.nodes_at(house, seats, !digits);
                if victims.is_empty() {
                    return Ok(());
                }
                let ground = |digit| Ground {
                    unit: Unit::places(house, digit),
                    within: seats,
                };
                let grounds: Vec<_> = ones(digits).map(ground).collect();
                let tell = |story: &mut Story<'_>| tell_hidden(story, house, digits, seats);
                search.report(
                    Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&grounds),
                )
            },
        )?;
    }
    Ok(())
}

/// Looks for a hidden single that a hidden subset leaves in its own house.
#[inline(never)]
pub fn direct_hidden(search: &mut Search<'_>, size: usize, technique: Technique) -> Flow {
    let position = search.position;
    for house in roomy_houses(search, size + 1) {
        tight_groups(
            size,
            position.places_by_digit(house),
            &mut |digits, seats| {
                for digit in ones(position.missing(house) & !digits) {
                    let places = position.places(house, digit);
                    if places & seats == 0 || !is_single(places & !seats) {
                        continue;
                    }
                    let node = Node::new(
                        position.geometry.member(house, lowest(places & !seats)),
                        digit,
                    );
                    let tell = |story: &mut Story<'_>| {
                        tell_hidden(story, house, digits, seats);
                        story.say(format_args!(
                            ". That leaves one place there for {}",
                            digit_name(digit)
                        ));
                    };
                    search.place(technique, node, &tell)?;
                }
                Ok(())
            },
        )?;
    }
    Ok(())
}

/// The houses in scope that have at least `fewest` blanks.
fn roomy_houses<'a>(search: &Search<'a>, fewest: usize) -> impl Iterator<Item = usize> + use<'a> {
    let position = search.position;
    let houses = position.geometry.boxes_first(search.scope.houses);
    houses.filter(move |&house| !at_most(position.missing(house), fewest - 1))
}

#[inline(never)]
fn tell_hidden(story: &mut Story<'_>, house: usize, digits: u32, seats: u32) {
    let cells = story.seats(house, seats, digits, "and");
    let (house, digits) = (story.house(house), digit_names(digits, "and"));
    story.say(format_args!(
        "in {house}, {digits} fit only in {cells}, and fill those cells"
    ));
}

#[cfg(test)]
mod tests {
    use crate::sudoku::grid::House;
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn a_naked_pair_uses_up_its_digits() {
        let sketch = Sketch::new()
            .marks("r1c1 r1c5", &[1, 2])
            .places(House::Row(0), 1, "r1c1 r1c5 r1c9")
            .places(House::Row(0), 2, "r1c1 r1c5");
        assert_eq!(
            sketch.tell(Technique::NakedPair),
            "Naked Pair: r1c1 and r1c5 can hold only 1 and 2, and use them up in row 1, so r1c9 \
             can't be 1."
        );
    }

    #[test]
    fn a_hidden_pair_fills_its_cells() {
        let sketch = Sketch::new()
            .marks("r1c1 r1c5", &[1, 2, 3])
            .places(House::Row(0), 1, "r1c1 r1c5")
            .places(House::Row(0), 2, "r1c1 r1c5");
        assert_eq!(
            sketch.tell(Technique::HiddenPair),
            "Hidden Pair: in row 1, 1 and 2 fit only in r1c1 and r1c5, and fill those cells, so \
             r1c1 and r1c5 can't be 3."
        );
    }
}
