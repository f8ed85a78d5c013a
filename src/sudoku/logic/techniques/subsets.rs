//! Subsets: so many cells of a house that have just as many candidates between them (naked), or
//! so many digits that have just as many places (hidden). Those cells take those digits.

use alloc::vec::Vec;

use super::blockers::last_place;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{DigitSet, HouseId, Seats};
use crate::sudoku::logic::Technique::*;
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::{LastPlace, Reason};
use crate::sudoku::logic::scan::{Finding, Premise, Scan};
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::tight_groups::tight_groups;

/// Naked subsets of `SIZE` cells, from 2 to 4.
pub fn naked<const SIZE: usize>(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    // The other blanks form a hidden subset, which is easier if it is smaller.
    let fewest = if scan.easier_failed() {
        2 * SIZE
    } else {
        SIZE + 1
    };
    for house in roomy_houses(scan, fewest) {
        let cells = &position.digits_by_seat(house)[..geometry.size()];
        tight_groups::<SIZE, Seats, _>(cells, |seats, digits| {
            let places = digits
                .iter()
                .fold(Seats::NONE, |all, it| all | position.places(house, it));
            if places == seats {
                return Ok(());
            }
            let victims = position.candidates_at(house, places - seats, digits);
            let cells = geometry.cells_at(house, seats);
            let premises: Vec<_> = cells.map(|cell| Premise::cell(cell, digits)).collect();
            let tell = |story: &mut Story<'_>| Reason::NakedSubset {
                house: story.house(house),
                cells: story.seats(house, seats, digits),
                digits,
            };
            let technique = [NakedPair, NakedTriple, NakedQuad][SIZE - 2];
            scan.report(
                Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&premises),
            )
        })?;
    }
    Ok(())
}

/// Hidden subsets of `SIZE` digits, from 2 to 4.
pub fn hidden<const SIZE: usize>(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    // The other blanks form a naked subset, which is easier unless it is larger.
    let fewest = if scan.easier_failed() {
        2 * SIZE + 1
    } else {
        SIZE + 1
    };
    for house in roomy_houses(scan, fewest) {
        tight_groups::<SIZE, DigitSet, _>(position.places_by_digit(house), |digits, seats| {
            let victims = position.candidates_at(house, seats, DigitSet::ALL - digits);
            if victims.is_empty() {
                return Ok(());
            }
            let premises: Vec<_> = (digits
                .iter()
                .map(|digit| Premise::places(house, digit, seats)))
            .collect();
            let tell = |story: &mut Story<'_>| tell_hidden(story, house, digits, seats, None);
            let technique = [HiddenPair, HiddenTriple, HiddenQuad][SIZE - 2];
            scan.report(
                Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&premises),
            )
        })?;
    }
    Ok(())
}

/// Looks for a hidden single that a hidden pair or triple leaves in its own house.
pub fn direct_hidden<const SIZE: usize>(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    // With fewer blanks beside a triple, one of them would be a naked single.
    let others = if SIZE == 3 && scan.easier_failed() {
        3
    } else {
        1
    };
    for house in roomy_houses(scan, SIZE + others) {
        tight_groups::<SIZE, DigitSet, _>(position.places_by_digit(house), |digits, seats| {
            for digit in position.missing(house) - digits {
                let places = position.places(house, digit);
                if (places & seats).is_empty() || !(places - seats).is_single() {
                    continue;
                }
                let single =
                    Candidate::new(position.geometry.first_at(house, places - seats), digit);
                let technique = [DirectHiddenPair, DirectHiddenTriple][SIZE - 2];
                let clues = scan.clues;
                scan.place(technique, single, |story| {
                    let is_taken =
                        |cell| !(position.geometry.seat_in(house, cell) & seats).is_empty();
                    let leaves = last_place(story, clues, house, single, is_taken);
                    tell_hidden(story, house, digits, seats, Some(leaves))
                })?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// The houses in scope that have at least `fewest` blanks.
fn roomy_houses<'a>(scan: &Scan<'a>, fewest: usize) -> impl Iterator<Item = HouseId> + use<'a> {
    let position = scan.position;
    let houses = position.geometry.boxes_first(scan.scope.houses);
    houses.filter(move |&house| !position.missing(house).has_at_most(fewest - 1))
}

fn tell_hidden(
    story: &mut Story<'_>,
    house: HouseId,
    digits: DigitSet,
    seats: Seats,
    leaves: Option<LastPlace>,
) -> Reason {
    Reason::HiddenSubset {
        house: story.house(house),
        cells: story.seats(house, seats, digits),
        digits,
        leaves,
    }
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
            "Hidden Pair: in row 1, the digits 1 and 2 fit only in r1c1 and r1c5, and fill those \
             cells, so r1c1 and r1c5 can't be 3."
        );
    }
}
