//! Solving by singles alone, as fast as it can be done for any layout.
//!
//! This is what digs large grids, where a search for a second solution can take for ever. The
//! whole state is two words a house: the digits that it holds and the places that are open. So a
//! given comes out in a few operations, and a trial costs one small copy.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::bits::ones;
use crate::sudoku::grid::{Cell, DigitSet, Grid, Layout};

/// A row, a column, a box, two diagonals and a window.
const MOST_HOUSES: usize = 6;

/// Which singles may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Only the last place for a digit in a house.
    Hidden,
    /// Also the last digit for a cell.
    Any,
}

/// The houses of a layout, indexed both ways. Cages are ignored, which only makes it cautious.
pub(super) struct Singles {
    layout: Layout,
    kind: Kind,
    /// The cells of each house in turn.
    members: Vec<Memberships>,
    /// The same, for each cell in reading order.
    cells: Vec<Memberships>,
}

/// The houses of a cell and its place in each. Spare entries repeat the last house.
#[derive(Clone, Copy, Default)]
struct Memberships {
    houses: [u8; MOST_HOUSES],
    places: [u8; MOST_HOUSES],
    count: u8,
}

/// What each house holds, as bit sets.
#[derive(Clone, Copy)]
struct Position {
    digits: [u32; Self::SLOTS],
    open: [u32; Self::SLOTS],
}

impl Position {
    /// A power of two, and more than the 93 houses of a 25x25 X windoku.
    const SLOTS: usize = 128;

    fn slot(house: u8) -> usize {
        usize::from(house) % Self::SLOTS
    }

    /// The digits that the cell can't hold.
    fn seen_by(&self, cell: &Memberships) -> u32 {
        let held = |seen, &house| seen | self.digits[Self::slot(house)];
        let (usual, extra) = cell.houses.split_at(3);
        let seen = usual.iter().fold(0, held);
        if cell.count > 3 {
            extra.iter().fold(seen, held)
        } else {
            seen
        }
    }

    fn is_open(&self, cell: &Memberships) -> bool {
        self.open[Self::slot(cell.houses[0])] >> cell.places[0] & 1 != 0
    }

    /// Puts the digit into an open cell, or takes it out of a filled one.
    fn toggle(&mut self, cell: &Memberships, digit: u32) {
        for (&house, &place) in cell.houses[..cell.count.into()].iter().zip(&cell.places) {
            self.digits[Self::slot(house)] ^= digit;
            self.open[Self::slot(house)] ^= 1 << place;
        }
    }
}

impl Singles {
    pub(super) fn new(layout: &Layout, kind: Kind) -> Self {
        let mut cells = vec![Memberships::default(); layout.cell_count()];
        let members = layout.house_indices();
        for (house, members) in (0..).zip(members.chunks(layout.size().into())) {
            for (place, &member) in (0..).zip(members) {
                let cell = &mut cells[usize::from(member)];
                cell.houses[cell.count.into()..].fill(house);
                cell.places[usize::from(cell.count)] = place;
                cell.count += 1;
            }
        }
        Self {
            members: members
                .iter()
                .map(|&cell| cells[usize::from(cell)])
                .collect(),
            layout: layout.clone(),
            kind,
            cells,
        }
    }

    /// Takes each group in turn out of `grid` if singles can work its digits out again, but leaves
    /// at least `floor` givens.
    pub(super) fn dig(&self, grid: &mut Grid, groups: &[&[Cell]], floor: usize) {
        let mut position = self.position(grid);
        let mut spare = grid.filled_count().saturating_sub(floor);
        for group in groups {
            if group.len() > spare {
                continue;
            }
            self.toggle(&mut position, grid, group);
            let mut trial = position;
            if (group.iter()).all(|&cell| self.work_out(&mut trial, self.memberships(cell))) {
                group.iter().for_each(|&cell| grid.write(cell, 0));
                spare -= group.len();
            } else {
                self.toggle(&mut position, grid, group);
            }
        }
    }

    /// How many candidates are left once no single is: a rough measure of how far `grid` is from
    /// having one solution.
    pub(super) fn freedom(&self, grid: &Grid) -> u32 {
        let mut position = self.position(grid);
        self.fill_until(&mut position, |_| false);
        let open = self.cells.iter().filter(|cell| position.is_open(cell));
        open.map(|cell| self.candidates(&position, cell).count_ones())
            .sum()
    }

    /// The digits that no house of `cell` holds in `grid`.
    pub(super) fn unseen(&self, grid: &Grid, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.candidates(&self.position(grid), self.memberships(cell)))
    }

    pub(super) fn share_a_house(&self, one: Cell, other: Cell) -> bool {
        let (one, other) = (self.memberships(one), self.memberships(other));
        one.houses.iter().any(|house| other.houses.contains(house))
    }

    fn memberships(&self, cell: Cell) -> &Memberships {
        &self.cells[self.layout.index(cell)]
    }

    /// Takes the digits that `grid` has in `cells` out of `position`, or puts them back.
    #[inline(never)]
    fn toggle(&self, position: &mut Position, grid: &Grid, cells: &[Cell]) {
        for &cell in cells {
            position.toggle(
                self.memberships(cell),
                grid.get(cell).map_or(0, |digit| 1 << digit.index()),
            );
        }
    }

    #[inline(never)]
    fn position(&self, grid: &Grid) -> Position {
        let mut position = Position {
            digits: [0; Position::SLOTS],
            open: [self.layout.digits().bits(); Position::SLOTS],
        };
        for (cell, &value) in self.cells.iter().zip(grid.values()) {
            if value != 0 {
                position.toggle(cell, 1 << (value - 1));
            }
        }
        position
    }

    fn candidates(&self, position: &Position, cell: &Memberships) -> u32 {
        self.layout.digits().bits() & !position.seen_by(cell)
    }

    /// Places singles until `cell` is filled. Its own houses come first, as they often suffice.
    fn work_out(&self, position: &mut Position, cell: &Memberships) -> bool {
        for &house in &cell.houses[..cell.count.into()] {
            if !position.is_open(cell) {
                break;
            }
            self.sweep(position, house.into());
        }
        self.fill_until(position, |position| !position.is_open(cell))
    }

    /// Goes round the houses until `is_done`, or until a whole round has placed nothing.
    fn fill_until(&self, position: &mut Position, is_done: impl Fn(&Position) -> bool) -> bool {
        let houses = self.layout.houses().len();
        let mut idle = 0;
        for house in (0..houses).cycle() {
            if is_done(position) || idle == houses {
                break;
            }
            idle = if self.sweep(position, house) {
                0
            } else {
                idle + 1
            };
        }
        is_done(position)
    }

    /// Places the singles of one house, and says whether it had any.
    fn sweep(&self, position: &mut Position, house: usize) -> bool {
        let size = usize::from(self.layout.size());
        let members = &self.members[house * size..][..size];
        let open = position.open[house];
        let (mut once, mut twice, mut any_naked) = (0, 0, false);
        for place in ones(open) {
            let candidates = self.candidates(position, &members[place]);
            twice |= once & candidates;
            once |= candidates;
            any_naked |= candidates & candidates.wrapping_sub(1) == 0;
        }
        let (hidden, naked_too) = (once & !twice, self.kind == Kind::Any);
        if hidden == 0 && !(any_naked && naked_too) {
            return false;
        }
        for cell in ones(open).map(|place| &members[place]) {
            let candidates = self.candidates(position, cell);
            let digit = match candidates & hidden {
                0 if naked_too => candidates,
                hidden => hidden,
            };
            if digit.is_power_of_two() {
                position.toggle(cell, digit);
            }
        }
        position.open[house] != open
    }
}
