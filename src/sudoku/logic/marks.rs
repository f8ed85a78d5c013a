//! Pencil marks, kept both ways round: the digits of each cell, and the seats of each digit in
//! each house.

use alloc::vec;
use alloc::vec::Vec;

use super::candidate::Candidate;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{BoardRef, CellId, DigitSet, Geometry, HouseId, HouseSet, Seats};

/// Houses and digits in which something has changed, and which are thus worth another look.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scope {
    pub houses: HouseSet,
    pub digits: DigitSet,
}

impl Scope {
    pub const ALL: Self = Self {
        houses: HouseSet::ALL,
        digits: DigitSet::ALL,
    };

    /// Whether the candidates of `cell` may have changed.
    #[inline]
    pub fn touches(self, geometry: &Geometry, cell: CellId) -> bool {
        (geometry.houses_of(cell) - self.houses).is_empty()
    }

    #[inline]
    pub fn widen(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// The digits that the house lacks.
    pub missing: DigitSet,
    /// The digits that have at most one seat left.
    pub cornered: DigitSet,
}

/// The state of a puzzle that is being solved. Its geometry is kept apart, so that it can be shared.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    /// The candidates of each cell; none for a filled one.
    digits: Vec<DigitSet>,
    /// For each house and digit, the seats where it may go.
    places: Vec<Seats>,
    tallies: Vec<Tally>,
    /// The number in each cell, 0 for a blank.
    values: Vec<u8>,
    blanks: usize,
    changes: Scope,
}

impl Marks {
    /// The marks of a board that breaks no rule: in each blank, those of its own that it doesn't see.
    pub fn new(board: BoardRef<'_>) -> Self {
        let (geometry, values) = (board.grid.layout().geometry(), board.grid.values());
        // With no branch on whether the cell is filled.
        let held = |cell: CellId| DigitSet::from_bits(1 << values[cell.index()] >> 1);
        let tally = |house| Tally {
            missing: (geometry.members(house).iter())
                .fold(geometry.digits(), |left, &it| left - held(it)),
            cornered: DigitSet::EMPTY,
        };
        let mut marks = Self {
            digits: vec![DigitSet::EMPTY; values.len()],
            places: vec![Seats::NONE; geometry.house_count() * geometry.size()],
            tallies: geometry.houses().map(tally).collect(),
            values: values.into(),
            blanks: 0,
            changes: Scope::default(),
        };
        for cell in geometry.cells().filter(|cell| values[cell.index()] == 0) {
            let mut digits = board
                .marks
                .map_or(DigitSet::ALL, |it| it.sets()[cell.index()]);
            geometry.each_house_seat(cell, |seat| digits &= marks.tally(seat.house()).missing);
            geometry.each_mate(cell, |mate| digits -= held(mate));
            geometry.each_house_seat(cell, |seat| {
                let places = &mut marks.places[seat.group() * geometry.size()..];
                digits
                    .iter()
                    .for_each(|digit| places[digit.index()] |= seat.as_set());
            });
            marks.digits[cell.index()] = digits;
            marks.blanks += 1;
        }
        for (tally, places) in
            (marks.tallies.iter_mut()).zip(marks.places.chunks_exact(geometry.size()))
        {
            let cornered = (places.iter().rev())
                .fold(0, |set, seats| set << 1 | u32::from(!seats.has_several()));
            tally.cornered = DigitSet::from_bits(cornered);
        }
        marks
    }

    /// The candidates of each cell.
    #[inline]
    pub fn digits(&self) -> &[DigitSet] {
        &self.digits
    }

    /// The seats of each digit, for one house after the other.
    #[inline]
    pub fn places(&self) -> &[Seats] {
        &self.places
    }

    #[inline]
    pub fn tally(&self, house: HouseId) -> Tally {
        self.tallies[house.index()]
    }

    pub fn blanks(&self) -> usize {
        self.blanks
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Takes back all eliminations since it was a copy of `origin`, and forgets its changes.
    pub fn rewind_to(&mut self, origin: &Self) {
        self.digits.copy_from_slice(&origin.digits);
        self.places.copy_from_slice(&origin.places);
        self.tallies.copy_from_slice(&origin.tallies);
        self.changes = Scope::default();
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Scope {
        core::mem::take(&mut self.changes)
    }

    /// Strikes out a candidate.
    #[inline(always)]
    pub fn remove(&mut self, geometry: &Geometry, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        self.digits[cell.index()] -= digit;
        geometry.each_house_seat(cell, |seat| {
            let places = &mut self.places[seat.group() * geometry.size() + digit.index()];
            *places -= seat.as_set();
            let cornered = u32::from(!places.has_several()) << digit.index();
            self.tallies[seat.group()].cornered |= DigitSet::from_bits(cornered);
        });
        self.changes.widen(Scope {
            houses: geometry.houses_of(cell),
            digits: digit.into(),
        });
    }

    /// Writes a digit into a blank, and strikes out all that it rules out.
    pub fn place(&mut self, geometry: &Geometry, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        for other in self.digits[cell.index()] {
            self.remove(geometry, Candidate::new(cell, other));
        }
        for seat in geometry.house_seats(cell) {
            self.tallies[seat.group()].missing -= digit;
            let places = self.places[seat.group() * geometry.size() + digit.index()];
            for peer in geometry.cells_at(seat.house(), places) {
                self.remove(geometry, Candidate::new(peer, digit));
            }
        }
        geometry.each_mate(cell, |mate| {
            self.remove(geometry, Candidate::new(mate, digit))
        });
        self.values[cell.index()] = digit.get();
        self.blanks -= 1;
    }
}
