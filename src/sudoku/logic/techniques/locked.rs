//! Locked candidates: all places of a digit in one house, the base, lie in a second, the cover.
//! The rest of the cover can't hold the digit. From a box it is pointing; from a line, claiming.

use alloc::vec::Vec;
use core::mem::discriminant;

use super::blockers::last_place;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Digit, DigitSet, HouseId, HouseSet, Seats};
use crate::sudoku::logic::Technique::{self, Claiming, DirectClaiming, DirectPointing, Pointing};
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{LastPlace, Reason};
use crate::sudoku::logic::scan::{Finding, Premise, Scan};
use crate::sudoku::logic::story::Story;

#[derive(Clone, Copy)]
struct Lock {
    base: HouseId,
    cover: HouseId,
    digit: Digit,
}

pub fn pointing(scan: &mut Scan<'_>) -> Flow {
    eliminate(scan, scan.position.geometry.boxes(), Pointing)
}

pub fn claiming(scan: &mut Scan<'_>) -> Flow {
    eliminate(scan, scan.position.geometry.lines(), Claiming)
}

pub fn direct_pointing(scan: &mut Scan<'_>) -> Flow {
    place(scan, scan.position.geometry.boxes(), DirectPointing)
}

pub fn direct_claiming(scan: &mut Scan<'_>) -> Flow {
    // Among 3x3 boxes, each direct claiming has a direct pointing beside it.
    if scan.easier_failed() && scan.position.geometry.is_classic() {
        return Ok(());
    }
    place(scan, scan.position.geometry.lines(), DirectClaiming)
}

fn eliminate(scan: &mut Scan<'_>, bases: HouseSet, technique: Technique) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    each_lock(
        position,
        bases & scan.scope.houses,
        scan.scope.digits,
        |lock| {
            let Lock { base, cover, digit } = lock;
            let victims: Vec<_> = (lock
                .victims(position)
                .map(|cell| Candidate::new(cell, digit)))
            .collect();
            let shared = (geometry.members(cover).iter())
                .fold(Seats::NONE, |all, &cell| all | geometry.seat_in(base, cell));
            let premises = [Premise::places(base, digit, shared)];
            let tell = |story: &mut Story<'_>| lock.tell(story, None);
            scan.report(
                Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&premises),
            )
        },
    )
}

/// Looks for a hidden single that a lock leaves in a house of the same kind as its base.
fn place(scan: &mut Scan<'_>, bases: HouseSet, technique: Technique) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    let kind = |house| discriminant(&geometry.house(house));
    each_lock(position, bases, scan.scope.digits, |lock| {
        let touched = (lock.victims(position))
            .fold(HouseSet::EMPTY, |all, cell| all | geometry.houses_of(cell));
        for house in (touched & bases)
            .iter()
            .filter(|&it| kind(it) == kind(lock.base))
        {
            let mut left = (position.cells_for(house, lock.digit))
                .filter(|&cell| !lock.clears(position, cell));
            let (Some(cell), None) = (left.next(), left.next()) else {
                continue;
            };
            let (clues, single) = (scan.clues, Candidate::new(cell, lock.digit));
            scan.place(technique, single, |story| {
                let leaves =
                    last_place(story, clues, house, single, |it| lock.clears(position, it));
                lock.tell(story, Some(leaves))
            })?;
        }
        Ok(())
    })
}

/// Visits the locks that have something to strike out.
fn each_lock(
    position: Position<'_>,
    bases: HouseSet,
    digits: DigitSet,
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    let geometry = position.geometry;
    for base in bases.iter() {
        for digit in position.missing(base) & digits {
            let places = position.places(base, digit);
            if !places.has_several() {
                continue;
            }
            // The outermost two places seldom share a second house.
            let outermost = [
                geometry.first_at(base, places),
                geometry.last_at(base, places),
            ];
            for cover in (geometry.shared_houses(outermost) - base.into()).iter() {
                let lock = Lock { base, cover, digit };
                if (position.cells_for(base, digit)).all(|cell| geometry.is_in(cell, cover))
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
    fn clears(self, position: Position<'_>, cell: CellId) -> bool {
        position.geometry.is_in(cell, self.cover) && !position.geometry.is_in(cell, self.base)
    }

    fn victims(self, position: Position<'_>) -> impl Iterator<Item = CellId> {
        let places = position.cells_for(self.cover, self.digit);
        places.filter(move |&cell| !position.geometry.is_in(cell, self.base))
    }

    fn tell(self, story: &mut Story<'_>, leaves: Option<LastPlace>) -> Reason {
        Reason::Locked {
            digit: self.digit,
            base: story.house(self.base),
            cover: story.house(self.cover),
            cells: story.places(self.base, self.digit),
            leaves,
        }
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
            "Pointing: in box 1, the 5 must go in r1c1 or r1c2, which rules it out of the rest of \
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
            "Direct Pointing: in box 1, the 5 must go in r1c1 or r1c2, which rules it out of the \
             rest of row 1. That keeps 5 out of r1c4, r1c5 and r1c6, and leaves it one place in \
             box 2 (5 is already struck out of r2c4, r2c6, r3c4, r3c5 and r3c6), so r2c5 is 5."
        );
    }
}
