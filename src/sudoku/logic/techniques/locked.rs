//! Locked candidates: all places of a digit in one house, the base, lie in a second, the cover.
//! The rest of the cover can't hold the digit. From a box it is pointing; from a line, claiming.

use alloc::vec::Vec;
use core::mem::discriminant;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{has_several, lowest, ones, wide_ones};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Ground, Search};
use crate::sudoku::logic::geometry::HouseSet;
use crate::sudoku::logic::node::{Node, Unit};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::story::{Story, digit_name};

#[derive(Clone, Copy)]
struct Lock {
    base: usize,
    cover: usize,
    digit: usize,
}

pub fn pointing(search: &mut Search<'_>) -> Flow {
    eliminate(search, search.position.geometry.boxes, Technique::Pointing)
}

pub fn claiming(search: &mut Search<'_>) -> Flow {
    eliminate(search, search.position.geometry.lines, Technique::Claiming)
}

pub fn direct_pointing(search: &mut Search<'_>) -> Flow {
    place(
        search,
        search.position.geometry.boxes,
        Technique::DirectPointing,
    )
}

pub fn direct_claiming(search: &mut Search<'_>) -> Flow {
    // Among 3x3 boxes, each direct claiming has a direct pointing beside it.
    if search.easier_failed() && search.position.geometry.layout.is_classic() {
        return Ok(());
    }
    place(
        search,
        search.position.geometry.lines,
        Technique::DirectClaiming,
    )
}

#[inline(never)]
fn eliminate(search: &mut Search<'_>, bases: HouseSet, technique: Technique) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    each_lock(
        position,
        bases & search.scope.houses,
        search.scope.digits,
        &mut |lock| {
            let victims: Vec<_> = lock
                .victims(position)
                .map(|cell| Node::new(cell, lock.digit))
                .collect();
            let cover = geometry.members(lock.cover).iter();
            let grounds = [Ground {
                unit: Unit::places(lock.base, lock.digit),
                within: cover.fold(0, |seats, &cell| {
                    seats | geometry.seat_in(lock.base, cell.into())
                }),
            }];
            let tell = |story: &mut Story<'_>| lock.tell(story);
            search.report(
                Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&grounds),
            )
        },
    )
}

/// Looks for a hidden single that a lock leaves in a house of the same kind as its base.
#[inline(never)]
fn place(search: &mut Search<'_>, bases: HouseSet, technique: Technique) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let kind = |house| discriminant(&geometry.house(house));
    each_lock(position, bases, search.scope.digits, &mut |lock| {
        let touched = lock
            .victims(position)
            .fold(0, |houses, cell| houses | geometry.houses_of(cell));
        for house in wide_ones(touched & bases).filter(|&house| kind(house) == kind(lock.base)) {
            let mut left = position
                .cells_for(house, lock.digit)
                .filter(|&cell| !lock.clears(position, cell));
            let (Some(cell), None) = (left.next(), left.next()) else {
                continue;
            };
            let tell = |story: &mut Story<'_>| {
                lock.tell(story);
                let house = story.house(house);
                story.say(format_args!(". That leaves it one place in {house}"));
            };
            search.place(technique, Node::new(cell, lock.digit), &tell)?;
        }
        Ok(())
    })
}

/// Visits the locks that have something to strike out.
#[inline(never)]
fn each_lock(
    position: Position<'_>,
    bases: HouseSet,
    digits: u32,
    visit: &mut dyn FnMut(Lock) -> Flow,
) -> Flow {
    let geometry = position.geometry;
    for base in wide_ones(bases) {
        for digit in ones(position.missing(base) & digits) {
            let places = position.places(base, digit);
            if !has_several(places) {
                continue;
            }
            // The outermost two places seldom share a second house.
            let houses_at = |seat| geometry.houses_of(geometry.member(base, seat));
            let shared = houses_at(lowest(places)) & houses_at(places.ilog2() as usize);
            for cover in wide_ones(shared & !(1 << base)) {
                let lock = Lock { base, cover, digit };
                if position
                    .cells_for(base, digit)
                    .all(|cell| geometry.is_in(cell, cover))
                    && lock.victims(position).next().is_some()
                {
                    visit(lock)?;
                }
            }
        }
    }
    Ok(())
}

impl Lock {
    fn clears(self, position: Position<'_>, cell: usize) -> bool {
        position.geometry.is_in(cell, self.cover) && !position.geometry.is_in(cell, self.base)
    }

    fn victims(self, position: Position<'_>) -> impl Iterator<Item = usize> {
        let places = position.cells_for(self.cover, self.digit);
        places.filter(move |&cell| !position.geometry.is_in(cell, self.base))
    }

    #[inline(never)]
    fn tell(self, story: &mut Story<'_>) {
        let cells = story.places(self.base, self.digit);
        let (base, cover, digit) = (
            story.house(self.base),
            story.house(self.cover),
            digit_name(self.digit),
        );
        story.say(format_args!(
            "in {base}, {digit} must go in {cells}, which rules it out of the rest of {cover}"
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::sudoku::grid::House;
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn a_box_points_along_a_row() {
        let sketch = Sketch::new().places(House::Box(0), 5, "r1c1 r1c2").places(
            House::Row(0),
            5,
            "r1c1 r1c2 r1c9",
        );
        assert_eq!(
            sketch.tell(Technique::Pointing),
            "Pointing: in box 1, 5 must go in r1c1 or r1c2, which rules it out of the rest of \
             row 1, so r1c9 can't be 5."
        );
    }

    #[test]
    fn direct_pointing_places_the_single_that_it_leaves() {
        let sketch = Sketch::new().places(House::Box(0), 5, "r1c1 r1c2").places(
            House::Box(1),
            5,
            "r1c4 r2c5",
        );
        assert_eq!(
            sketch.tell(Technique::DirectPointing),
            "Direct Pointing: in box 1, 5 must go in r1c1 or r1c2, which rules it out of the \
             rest of row 1. That leaves it one place in box 2, so r2c5 is 5."
        );
    }
}
