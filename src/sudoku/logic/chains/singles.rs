//! What follows within a branch from rivals and last options alone.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::log::{Clash, Log};
use crate::sudoku::bits::{SmallSet, ones};
use crate::sudoku::grid::HouseId;
use crate::sudoku::logic::candidate::{Candidate, Unit};
use crate::sudoku::logic::clues::Clues;
use crate::sudoku::logic::position::Position;

/// Two options that are never struck. A unit gets them with its true candidate, so that it does not
/// come down to that one again.
const SETTLED: u32 = 0b11 << 30;

pub(super) struct Singles<'a> {
    origin: Position<'a>,
    clues: &'a Clues,
    /// Whether only the digit of the assumption is followed.
    is_one_digit: bool,
    /// What is left of each cell, and then of each digit in each house.
    options: Vec<u32>,
    options_at_first: Vec<u32>,
    /// The rivals of each candidate that has been true so far, and where they are in that list.
    rivals: Vec<Candidate>,
    spans: Vec<Range<u32>>,
}

impl<'a> Singles<'a> {
    pub fn new(origin: Position<'a>, clues: &'a Clues, is_one_digit: bool) -> Self {
        let ignored = if is_one_digit { SETTLED } else { 0 };
        let cells = origin.marks.digits().iter().map(|it| it.bits() | ignored);
        let options = Vec::from_iter(cells.chain(origin.marks.places().iter().map(|it| it.bits())));
        Self {
            origin,
            clues,
            is_one_digit,
            options_at_first: options.clone(),
            options,
            rivals: Vec::with_capacity(16 * origin.geometry.cell_count()),
            spans: vec![0..0; origin.geometry.cell_count() * origin.geometry.size()],
        }
    }

    /// Turns to a new branch.
    pub fn rewind(&mut self) {
        self.options.copy_from_slice(&self.options_at_first);
    }

    /// Draws all consequences of the entries from `next` on.
    pub fn follow(&mut self, log: &mut Log, mut next: usize) -> Clash {
        if log.trail.entries[next].fact.holds() {
            self.deny_rivals(log, next)?;
        }
        while let Some(entry) = log.trail.entries.get(next) {
            next += 1;
            let candidate = entry.fact.candidate();
            // A true one has settled its units, so striking it does nothing, and spares a branch.
            if self.strike(candidate) {
                let forced = log.trail.entries.len();
                self.force_last_options(log, candidate)?;
                (forced..log.trail.entries.len()).try_for_each(|it| self.deny_rivals(log, it))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn place_of(&self, house: HouseId, candidate: Candidate) -> usize {
        let geometry = self.origin.geometry;
        geometry.cell_count() + house.index() * geometry.size() + candidate.digit().index()
    }

    /// Visits what is left of each unit of a candidate, with the candidate's bit there.
    #[inline(always)]
    fn each_unit(&mut self, candidate: Candidate, mut visit: impl FnMut(&mut u32, u32)) {
        let cell = candidate.cell();
        visit(
            &mut self.options[cell.index()],
            1 << candidate.digit().index(),
        );
        self.origin.geometry.each_house_seat(
            cell,
            #[inline(always)]
            |seat| {
                let place = self.place_of(seat.house(), candidate);
                visit(&mut self.options[place], seat.as_set().bits());
            },
        );
    }

    /// Says whether that leaves a unit one option.
    #[inline(always)]
    fn strike(&mut self, candidate: Candidate) -> bool {
        let mut leaves_one = false;
        self.each_unit(candidate, |options, own| {
            *options &= !own;
            leaves_one |= !options.has_several();
        });
        leaves_one
    }

    /// Holds true each last option that striking `candidate` has left.
    #[inline]
    fn force_last_options(&self, log: &mut Log, candidate: Candidate) -> Clash {
        let (geometry, cell) = (self.origin.geometry, candidate.cell());
        self.force_last(log, Unit::Cell(cell), cell.index())?;
        // The order decides between proofs of one length, and the scale looks at the box first.
        let [row, column, in_box] = geometry.usual_seats(cell);
        for &seat in [in_box, row, column]
            .iter()
            .chain(&geometry.house_seats(cell)[3..])
        {
            let unit = Unit::places(seat.house(), candidate.digit());
            self.force_last(log, unit, self.place_of(seat.house(), candidate))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn force_last(&self, log: &mut Log, unit: Unit, place: usize) -> Clash {
        let left = self.options[place];
        if !left.is_single() {
            return Ok(());
        }
        let candidate = |option| unit.candidate(self.origin.geometry, option);
        let struck = ones(self.options_at_first[place] & !left).map(candidate);
        log.force(candidate(left.trailing_zeros() as usize), unit, struck)
    }

    #[inline]
    fn deny_rivals(&mut self, log: &mut Log, entry: usize) -> Clash {
        let candidate = log.trail.entries[entry].fact.candidate();
        self.each_unit(candidate, |options, _| *options |= SETTLED);
        let place =
            candidate.cell().index() * self.origin.geometry.size() + candidate.digit().index();
        if self.spans[place].is_empty() {
            self.spans[place] = self.list_rivals(candidate);
        }
        let Range { start, end } = self.spans[place];
        log.deny(&self.rivals[start as usize..end as usize], entry)
    }

    /// Some may come twice.
    fn list_rivals(&mut self, candidate: Candidate) -> Range<u32> {
        let (origin, rivals) = (self.origin, &mut self.rivals);
        let start = rivals.len();
        if !self.is_one_digit {
            rivals.extend(origin.candidates_besides(candidate.cell(), candidate.digit()));
        }
        origin.each_peer(candidate, |peer| rivals.push(peer));
        if !(self.clues.is_empty() || self.is_one_digit) {
            self.clues
                .each_tied(origin, candidate, |tied| rivals.push(tied));
        }
        start as u32..rivals.len() as u32
    }
}
