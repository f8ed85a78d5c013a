//! Singles: a digit with one place in a house, or a cell with one candidate.

use super::blockers::{last_candidate, last_place};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{DigitSet, HouseSet};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::Technique::{FullHouse, HiddenSingle, NakedSingle};
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::{Finding, Scan};
use crate::sudoku::logic::story::Story;

/// A hidden single is harder to spot in a line than in a box.
pub const IN_LINE: Rating = HiddenSingle.highest_rating();

pub fn full_houses(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    for house in position.geometry.boxes_first(scan.scope.houses) {
        if position.missing(house).is_single() {
            let digit = position.missing(house).lowest();
            scan.place(FullHouse, position.first_place(house, digit), |story| {
                Reason::FullHouse {
                    house: story.house(house),
                    digit,
                }
            })?;
        }
    }
    Ok(())
}

pub fn hidden_in_boxes(scan: &mut Scan<'_>) -> Flow {
    hidden(scan, scan.position.geometry.boxes(), HiddenSingle.rating())
}

pub fn hidden_in_lines(scan: &mut Scan<'_>) -> Flow {
    hidden(scan, scan.position.geometry.lines(), IN_LINE)
}

fn hidden(scan: &mut Scan<'_>, houses: HouseSet, rating: Rating) -> Flow {
    let (clues, position) = (scan.clues, scan.position);
    for house in (houses & scan.scope.houses).iter() {
        for digit in position.hidden_singles(house) {
            let single = position.first_place(house, digit);
            let tell = |story: &mut Story<'_>| {
                Reason::HiddenSingle(last_place(story, clues, house, single, |_| false))
            };
            let effect = Effect::Place(single);
            scan.report(Finding::new(HiddenSingle, effect, &tell).rated(rating))?;
        }
    }
    Ok(())
}

pub fn naked(scan: &mut Scan<'_>) -> Flow {
    let (clues, position) = (scan.clues, scan.position);
    position
        .cells_where(DigitSet::is_single)
        .try_for_each(|cell| {
            let single = Candidate::new(cell, position.digits(cell).lowest());
            scan.place(NakedSingle, single, |story| {
                last_candidate(story, clues, single)
            })
        })
}

#[cfg(test)]
mod tests {
    use crate::sudoku::grid::House;
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn a_digit_with_one_place_goes_there() {
        let sketch = Sketch::new().places(House::Row(0), 5, "r1c4");
        assert_eq!(
            sketch.tell(Technique::HiddenSingle),
            "Hidden Single: 5 has only one place in row 1 (5 is already struck out of r1c1, r1c2, \
             r1c3, r1c5, r1c6, r1c7, r1c8 and r1c9), so r1c4 is 5."
        );
    }

    #[test]
    fn a_cell_with_one_candidate_takes_it() {
        let sketch = Sketch::new().marks("r2c3", &[7]);
        assert_eq!(
            sketch.tell(Technique::NakedSingle),
            "Naked Single: every digit but 7 is ruled out of r2c3 (1, 2, 3, 4, 5, 6, 8 and 9 are \
             already struck out), so r2c3 is 7."
        );
    }
}
