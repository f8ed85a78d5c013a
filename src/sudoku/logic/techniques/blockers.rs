//! What shows a single on a board without pencil marks: the filled cells that rule out its rivals.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::sudoku::grid::{CellId, Digit, DigitSet, HouseId};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Blocker, LastPlace, Reason};
use crate::sudoku::logic::story::Story;

/// Why `single` is the last place of its digit in `house`, once a pattern `clears` some cells.
pub fn last_place(
    story: &mut Story<'_>,
    house: HouseId,
    single: Candidate,
    clears: impl Fn(CellId) -> bool,
) -> LastPlace {
    let (position, geometry) = (story.position, story.position.geometry);
    let named = |cells: Vec<CellId>| cells.into_iter().map(|it| geometry.cell(it)).collect();
    let mut open = geometry.members(house).to_vec();
    open.retain(|&cell| cell != single.cell() && position.value(cell).is_none());
    let mut blockers = Vec::new();
    while let Some(holder) = best_blocker(position, single.digit(), &open) {
        let blanks;
        (blanks, open) = open.iter().partition(|&&cell| geometry.sees(holder, cell));
        blockers.push(Blocker {
            cell: geometry.cell(holder),
            blanks: named(blanks),
        });
    }
    let (cleared, struck) = open.iter().partition(|&&cell| clears(cell));
    LastPlace {
        house: story.house(house),
        digit: single.digit(),
        cell: geometry.cell(single.cell()),
        blockers,
        cleared: named(cleared),
        struck: named(struck),
    }
}

/// Why `single` is the last candidate of its cell.
pub fn last_candidate(story: &mut Story<'_>, single: Candidate) -> Reason {
    let others = story.position.geometry.digits() - single.digit();
    let (blockers, struck) = blockers_of(story.position, single.cell(), others);
    Reason::NakedSingle {
        cell: story.cell(single.cell()),
        digit: single.digit(),
        blockers,
        struck,
    }
}

/// The filled cells that keep some of `digits` out of `cell`, and the rest of those digits.
pub fn blockers_of(
    position: Position<'_>,
    cell: CellId,
    digits: DigitSet,
) -> (Vec<Mark>, DigitSet) {
    let (geometry, mut blockers, mut struck) = (position.geometry, Vec::new(), digits);
    for seat in geometry.seats(cell) {
        for &peer in geometry.group(seat.group()) {
            if let Some(digit) = position.value(peer).filter(|&digit| struck.remove(digit)) {
                blockers.push(Mark {
                    cell: geometry.cell(peer),
                    digit,
                });
            }
        }
    }
    blockers.sort_by_key(|mark| mark.digit);
    (blockers, struck)
}

/// The cell with `digit` that sees the most of `blanks`, if one sees any.
fn best_blocker(position: Position<'_>, digit: Digit, blanks: &[CellId]) -> Option<CellId> {
    let geometry = position.geometry;
    let reach = |&holder: &CellId| {
        blanks
            .iter()
            .filter(|&&it| geometry.sees(holder, it))
            .count()
    };
    let holders = geometry
        .cells()
        .filter(|&it| position.value(it) == Some(digit));
    holders
        .min_by_key(|it| Reverse(reach(it)))
        .filter(|it| reach(it) > 0)
}
