//! What shows a single on a board without pencil marks: the filled cells that rule out its rivals.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::sudoku::grid::{CellId, Digit, DigitSet, HouseId};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::clues::Clues;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Blocker, LastPlace, Reason, Tie};
use crate::sudoku::logic::story::Story;

/// Why `single` is the last place of its digit in `house`, once a pattern `clears` some cells.
pub fn last_place(
    story: &mut Story<'_>,
    clues: &Clues,
    house: HouseId,
    single: Candidate,
    clears: impl Fn(CellId) -> bool,
) -> LastPlace {
    let (position, geometry) = (story.position, story.position.geometry);
    let named = |cells: Vec<CellId>| cells.into_iter().map(|it| geometry.cell(it)).collect();
    let mut open = geometry.members(house).to_vec();
    open.retain(|&cell| cell != single.cell() && position.value(cell).is_none());
    let (mut blockers, mut ties) = (Vec::new(), Vec::new());
    while let Some(holder) = best_blocker(position, single.digit(), &open) {
        let blanks: Vec<_>;
        (blanks, open) = open.iter().partition(|&&cell| geometry.sees(holder, cell));
        let tie = |&blank: &CellId| tie(story, clues, [holder, blank], single.digit());
        ties.extend(blanks.iter().filter_map(tie));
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
        ties,
    }
}

/// Why `single` is the last candidate of its cell.
pub fn last_candidate(story: &mut Story<'_>, clues: &Clues, single: Candidate) -> Reason {
    let others = story.position.geometry.digits() - single.digit();
    let (blockers, struck, ties) = blockers_of(story, clues, single.cell(), others);
    Reason::NakedSingle {
        cell: story.cell(single.cell()),
        digit: single.digit(),
        blockers,
        struck,
        ties,
    }
}

/// The filled cells that keep some of `digits` out of `cell`, the rest of those digits, and the
/// constraints through which any of those cells see it.
pub fn blockers_of(
    story: &Story<'_>,
    clues: &Clues,
    cell: CellId,
    digits: DigitSet,
) -> (Vec<Mark>, DigitSet, Vec<Tie>) {
    let (position, mut ties) = (story.position, Vec::new());
    let (geometry, mut blockers, mut struck) = (position.geometry, Vec::new(), digits);
    for seat in geometry.seats(cell) {
        for &peer in geometry.group(seat.group()) {
            if let Some(digit) = position.value(peer).filter(|&digit| struck.remove(digit)) {
                ties.extend(tie(story, clues, [peer, cell], digit));
                blockers.push(Mark {
                    cell: geometry.cell(peer),
                    digit,
                });
            }
        }
    }
    blockers.sort_by_key(|mark| mark.digit);
    (blockers, struck, ties)
}

/// How `digit` in one of two cells that see each other keeps it out of the other, if no usual house does.
fn tie(story: &Story<'_>, clues: &Clues, cells: [CellId; 2], digit: Digit) -> Option<Tie> {
    let kind = clues.sight_between(cells)?;
    let [from, to] = cells.map(|cell| story.name(Candidate::new(cell, digit)));
    Some(Tie { from, to, kind })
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
