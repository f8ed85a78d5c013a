//! The questions that a technique may ask of the pencil marks.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::candidate::{Candidate, Unit};
use super::marks::Marks;
use super::sift::sift_into;
use crate::sudoku::bits::{SmallSet, ones};
use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, HouseId, HouseSet, Seats};

/// Marks with their geometry: what a technique looks at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position<'a> {
    pub geometry: &'a Geometry,
    pub marks: &'a Marks,
}

impl Marks {
    #[inline]
    pub fn at<'a>(&'a self, geometry: &'a Geometry) -> Position<'a> {
        Position {
            geometry,
            marks: self,
        }
    }
}

impl<'a> Position<'a> {
    /// The digit of a filled cell.
    #[inline]
    pub fn value(self, cell: CellId) -> Option<Digit> {
        Digit::new(self.marks.values()[cell.index()])
    }

    /// The digits that a blank may take; none for a filled cell.
    #[inline]
    pub fn digits(self, cell: CellId) -> DigitSet {
        self.marks.digits()[cell.index()]
    }

    /// Those of each seat of a house, and none past its end.
    #[inline]
    pub fn digits_by_seat(self, house: HouseId) -> [DigitSet; Digit::MAX as usize] {
        let mut sets = [DigitSet::EMPTY; Digit::MAX as usize];
        for (set, &cell) in sets.iter_mut().zip(self.geometry.members(house)) {
            *set = self.digits(cell);
        }
        sets
    }

    /// The seats of a house where a digit may go.
    #[inline]
    pub fn places(self, house: HouseId, digit: Digit) -> Seats {
        self.marks.places()[house.index() * self.geometry.size() + digit.index()]
    }

    #[inline]
    pub fn places_by_digit(self, house: HouseId) -> &'a [Seats] {
        let size = self.geometry.size();
        &self.marks.places()[house.index() * size..][..size]
    }

    /// The cells of a house where a digit may go.
    #[inline]
    pub fn cells_for(
        self,
        house: HouseId,
        digit: Digit,
    ) -> impl Iterator<Item = CellId> + Clone + 'a {
        self.geometry.cells_at(house, self.places(house, digit))
    }

    /// The digits that a house lacks.
    #[inline]
    pub fn missing(self, house: HouseId) -> DigitSet {
        self.marks.tally(house).missing
    }

    /// The digits that have one place left in a house.
    #[inline]
    pub fn hidden_singles(self, house: HouseId) -> DigitSet {
        let tally = self.marks.tally(house);
        tally.missing & tally.cornered
    }

    /// The first place of a digit that has one in the house.
    #[inline]
    pub fn first_place(self, house: HouseId, digit: Digit) -> Candidate {
        Candidate::new(
            self.geometry.first_at(house, self.places(house, digit)),
            digit,
        )
    }

    /// The cells whose digits pass a test, in order.
    #[inline]
    pub fn cells_where<T: Fn(DigitSet) -> bool>(
        self,
        test: T,
    ) -> impl Iterator<Item = CellId> + use<'a, T> {
        // Testing a run of cells at once avoids a branch for each.
        (self.marks.digits().chunks(32).enumerate()).flat_map(move |(run, sets)| {
            let passed = (sets.iter().rev()).fold(0, |all, &set| all << 1 | u32::from(test(set)));
            ones(passed).map(move |place| CellId::new(run * 32 + place))
        })
    }

    /// The cells that have so many candidates, in order. The least is not 0.
    #[inline]
    pub fn cells_with(self, counts: RangeInclusive<usize>) -> Vec<CellId> {
        let (least, most) = counts.into_inner();
        self.list_where(|digits| !digits.has_at_most(least - 1) & digits.has_at_most(most))
    }

    /// The cells that have at least so many candidates, in order. That is not 0.
    #[inline]
    pub fn cells_with_at_least(self, least: usize) -> Vec<CellId> {
        self.list_where(|digits| !digits.has_at_most(least - 1))
    }

    #[inline(always)]
    fn list_where(self, test: impl Fn(DigitSet) -> bool) -> Vec<CellId> {
        let mut cells = Vec::new();
        let all = self.geometry.cells().zip(self.marks.digits());
        sift_into(
            &mut cells,
            all.map(|(cell, &digits)| (cell, test(digits))),
            self.geometry.cell_count(),
        );
        cells
    }

    /// The cells, then the digits of each house, that have at least so many options.
    pub fn units_with_at_least(self, least: usize) -> Vec<Unit> {
        let cells = self.cells_with_at_least(least).into_iter().map(Unit::Cell);
        let places = self.geometry.boxes_first(HouseSet::ALL).flat_map(|house| {
            let is_open = move |&digit: &Digit| self.places(house, digit).count() >= least;
            (self.missing(house).iter().filter(is_open))
                .map(move |digit| Unit::places(house, digit))
        });
        cells.chain(places).collect()
    }

    /// The candidates of `cell` among `digits`.
    #[inline]
    pub fn candidates_in(
        self,
        cell: CellId,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        ((self.digits(cell) & digits).iter()).map(move |digit| Candidate::new(cell, digit))
    }

    /// The candidates of `cell` that are not among `digits`.
    #[inline]
    pub fn candidates_besides(
        self,
        cell: CellId,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Candidate> + Clone {
        self.candidates_in(cell, DigitSet::ALL - digits)
    }

    /// The candidates among `digits` in some `seats` of a house.
    pub fn candidates_at(self, house: HouseId, seats: Seats, digits: DigitSet) -> Vec<Candidate> {
        let cells = self.geometry.cells_at(house, seats);
        cells
            .flat_map(|cell| self.candidates_in(cell, digits))
            .collect()
    }

    /// A bit for each option that `unit` has left.
    #[inline]
    pub fn options(self, unit: Unit) -> u32 {
        match unit {
            Unit::Cell(cell) => self.digits(cell).bits(),
            Unit::Places { house, digit } => self.places(house, digit).bits(),
        }
    }

    #[inline]
    pub fn candidates_of(self, unit: Unit) -> impl Iterator<Item = Candidate> + Clone + 'a {
        ones(self.options(unit)).map(move |option| unit.candidate(self.geometry, option))
    }

    /// Whether two different candidates can't both be true.
    #[inline]
    pub fn are_rivals(self, one: Candidate, other: Candidate) -> bool {
        match one.digit() == other.digit() {
            true => self.geometry.sees(one.cell(), other.cell()),
            false => one.cell() == other.cell(),
        }
    }

    /// Visits the candidates for the same digit that `candidate` sees. Some may come twice.
    #[inline]
    pub fn each_peer(self, candidate: Candidate, mut visit: impl FnMut(Candidate)) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        self.geometry.each_house_seat(cell, |seat| {
            let others = self.places(seat.house(), digit) - seat.as_set();
            for peer in self.geometry.cells_at(seat.house(), others) {
                visit(Candidate::new(peer, digit));
            }
        });
        self.geometry.each_mate(cell, |mate| {
            if self.digits(mate).contains(digit) {
                visit(Candidate::new(mate, digit));
            }
        });
    }

    /// Adds to a list those of the candidates that [`each_peer`](Self::each_peer) visits that are
    /// `wanted`.
    pub fn gather_peers(
        self,
        list: &mut Vec<Candidate>,
        candidate: Candidate,
        wanted: impl Fn(Candidate) -> bool,
    ) {
        self.each_peer(candidate, |peer| {
            if wanted(peer) {
                list.push(peer);
            }
        });
    }

    /// The candidates for `digit` that see all of `cells`, in order.
    pub fn seen_by_all(self, cells: &[CellId], digit: Digit) -> Vec<Candidate> {
        let mut seen = Vec::new();
        self.gather_peers(&mut seen, Candidate::new(cells[0], digit), |peer| {
            (cells[1..].iter()).all(|&cell| self.geometry.sees(cell, peer.cell()))
        });
        seen.sort_unstable();
        seen.dedup();
        seen
    }
}
