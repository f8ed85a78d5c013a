//! Singles: a digit with one place in a house, or a cell with one candidate.

use crate::sudoku::logic::bits::{has_several, is_single, lowest, ones, wide_ones};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Search};
use crate::sudoku::logic::geometry::{Geometry, HouseSet};
use crate::sudoku::logic::node::Node;
use crate::sudoku::logic::path::Limits;
use crate::sudoku::logic::position::{Marks, Position};
use crate::sudoku::logic::story::{Story, digit_name};
use crate::sudoku::logic::{Grade, Rating, Technique};

/// A hidden single is harder to spot in a line than in a box.
pub const IN_LINE: Rating = Rating::from_tenths(15);

pub fn full_houses(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let houses = position.geometry.boxes_first(search.scope.houses);
    for house in houses.filter(|&house| is_single(position.missing(house))) {
        let node = position.first_place(house, lowest(position.missing(house)));
        let tell = |story: &mut Story<'_>| {
            let (house, digit) = (story.house(house), digit_name(node.digit()));
            story.say(format_args!(
                "{house} has one blank left and lacks only {digit}"
            ));
        };
        search.place(Technique::FullHouse, node, &tell)?;
    }
    Ok(())
}

pub fn hidden_in_boxes(search: &mut Search<'_>) -> Flow {
    hidden(
        search,
        search.position.geometry.boxes,
        Technique::HiddenSingle.rating(),
    )
}

pub fn hidden_in_lines(search: &mut Search<'_>) -> Flow {
    hidden(search, search.position.geometry.lines, IN_LINE)
}

#[inline(never)]
fn hidden(search: &mut Search<'_>, houses: HouseSet, rating: Rating) -> Flow {
    let position = search.position;
    for house in wide_ones(houses & search.scope.houses) {
        for digit in ones(position.hidden_singles(house)) {
            let tell = |story: &mut Story<'_>| {
                let (house, digit) = (story.house(house), digit_name(digit));
                story.say(format_args!("{digit} has only one place in {house}"));
            };
            let effect = Effect::Place(position.first_place(house, digit));
            search.report(Finding::new(Technique::HiddenSingle, effect, &tell).rated(rating))?;
        }
    }
    Ok(())
}

pub fn naked(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for cell in position.cells_where(is_single) {
        let node = Node::new(cell, lowest(position.digits(cell)));
        let tell = |story: &mut Story<'_>| {
            let (cell, digit) = (story.cell(cell), digit_name(node.digit()));
            story.say(format_args!(
                "every digit but {digit} is ruled out of {cell}"
            ));
        };
        search.place(Technique::NakedSingle, node, &tell)?;
    }
    Ok(())
}

/// Places full houses and hidden singles in bulk. It moves on to a harder kind only when the
/// easier ones have run dry, and so grades them as the ladder would.
#[derive(Debug)]
pub struct Sweeper {
    /// The hardest kind that has been needed.
    reach: Rating,
}

impl Sweeper {
    /// How many rungs at the foot of the ladder it stands in for.
    pub const RUNGS: usize = 3;

    /// A sweeper, if the limits allow all that it does.
    pub fn within(limits: Limits) -> Option<Self> {
        let allows = |technique| limits.techniques.contains(technique);
        (allows(Technique::FullHouse)
            && allows(Technique::HiddenSingle)
            && limits.ceiling >= IN_LINE)
            .then_some(Self {
                reach: Technique::FullHouse.rating(),
            })
    }

    pub fn sweep(&mut self, geometry: &Geometry, marks: &mut Marks, grade: &mut Grade) {
        loop {
            let (blanks, mut easiest_passed) = (marks.blanks(), None);
            for house in 0..geometry.house_count() {
                while let singles @ 1.. = marks.at(geometry).hidden_singles(house) {
                    let (technique, rating) = kind_of_single(marks.at(geometry), house);
                    if rating > self.reach {
                        easiest_passed = Some(rating.min(easiest_passed.unwrap_or(rating)));
                        break;
                    }
                    grade.record(technique, rating);
                    marks.place(
                        geometry,
                        marks.at(geometry).first_place(house, lowest(singles)),
                    );
                }
            }
            if marks.blanks() == blanks {
                let Some(rating) = easiest_passed else { return };
                self.reach = rating;
            }
        }
    }
}

#[inline]
fn kind_of_single(position: Position<'_>, house: usize) -> (Technique, Rating) {
    if !has_several(position.missing(house)) {
        (Technique::FullHouse, Technique::FullHouse.rating())
    } else if position.geometry.is_box(house) {
        (Technique::HiddenSingle, Technique::HiddenSingle.rating())
    } else {
        (Technique::HiddenSingle, IN_LINE)
    }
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
            "Hidden Single: 5 has only one place in row 1, so r1c4 is 5."
        );
    }

    #[test]
    fn a_cell_with_one_candidate_takes_it() {
        let sketch = Sketch::new().marks("r2c3", &[7]);
        assert_eq!(
            sketch.tell(Technique::NakedSingle),
            "Naked Single: every digit but 7 is ruled out of r2c3, so r2c3 is 7."
        );
    }
}
