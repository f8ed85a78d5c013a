//! Random killer cages over a full grid, and ways to make them tell more or less.
//!
//! Cages grow one at a time, each from the free cell that is nearest to being shut in, so that few
//! cells are left over. Those pair with a neighbour or join its cage where they can. Every cage is
//! connected and has no digit twice.

mod ease;
mod fillings;
mod logic;
mod overhangs;

use alloc::vec;
use alloc::vec::Vec;

use rand::Rng;

use crate::rng::{below, shuffle};
use crate::sudoku::bits::ones;
use crate::sudoku::grid::{Cage, Cell, Grid};

/// The label of a cell that is in no cage.
const FREE: usize = usize::MAX;

/// Cages that cover a full grid.
#[derive(Clone, Debug)]
pub(crate) struct Cages {
    solution: Grid,
    largest: usize,
    /// For each cell, the label of its cage, which is the index of one of that cage's cells.
    labels: Vec<usize>,
    /// The cells of the cage with each label. Labels that are not in use have none.
    members: Vec<Vec<usize>>,
}

impl Cages {
    /// Cages of up to `largest` cells, in place of any that the layout of `solution` has.
    pub(crate) fn random(solution: &Grid, largest: usize, rng: &mut dyn Rng) -> Self {
        let count = solution.layout().cell_count();
        let mut cages = Self {
            solution: solution.clone(),
            largest: largest.clamp(2, solution.layout().size().into()),
            labels: vec![FREE; count],
            members: vec![Vec::new(); count],
        };
        cages.cover((0..count).collect(), rng);
        cages
    }

    /// The blank grid of the layout with these cages.
    #[inline(never)]
    pub(crate) fn puzzle(&self) -> Grid {
        let (layout, values) = (self.solution.layout(), self.solution.values());
        let mut cages = Vec::new();
        for members in self.all() {
            let (mut sum, mut cells) = (0, Vec::with_capacity(members.len()));
            for &cell in members {
                sum += u16::from(values[cell]);
                cells.push(layout.cell_at(cell));
            }
            cages.push(Cage::new(sum, cells));
        }
        let killer = layout.with_cage_list(cages);
        Grid::empty(killer.expect("cages cut from a solution are valid"))
    }

    /// The full grid in the layout with these cages.
    pub(crate) fn solution(&self) -> Grid {
        self.solution.on(self.puzzle().layout())
    }

    /// Draws anew the cages of `cell` and of its neighbours.
    pub(crate) fn recut(&mut self, cell: Cell, rng: &mut dyn Rng) {
        let cell = self.solution.layout().index(cell);
        let mut freed = Vec::new();
        for neighbor in self.neighbors(cell) {
            freed.append(&mut self.dissolve(neighbor));
        }
        freed.append(&mut self.dissolve(cell));
        self.cover(freed, rng);
    }

    /// Cuts the cage of `cell` about in half. Returns false if it has no other cell.
    pub(crate) fn split(&mut self, cell: Cell, rng: &mut dyn Rng) -> bool {
        let cell = self.solution.layout().index(cell);
        if self.cage(cell).len() == 1 {
            return false;
        }
        let mut freed = self.dissolve(cell);
        shuffle(rng, &mut freed);
        let mut size = freed.len() / 2;
        while let Some(start) = self.most_shut_in(&freed) {
            self.grow(start, size, rng);
            size = freed.len();
        }
        true
    }

    /// Joins the cage of `cell` to one next to it. Returns false if each would make a cage that is
    /// too large or has a digit twice.
    pub(crate) fn merge(&mut self, cell: Cell, rng: &mut dyn Rng) -> bool {
        self.join_neighbor(self.solution.layout().index(cell), rng)
    }

    /// Moves `cell` to a cage next to it, if one has room, and cages its old mates anew.
    fn move_out(&mut self, cell: usize, rng: &mut dyn Rng) -> bool {
        let fits = |other| self.can_join(&[cell], other);
        let Some(other) = self.random_neighbor(&[cell], &fits, rng) else {
            return false;
        };
        let mates = self.dissolve_for_mates(cell);
        self.add(self.labels[other], cell);
        self.cover(mates, rng);
        true
    }

    /// Cages the cells that are free, which are those given.
    #[inline(never)]
    fn cover(&mut self, mut free: Vec<usize>, rng: &mut dyn Rng) {
        shuffle(rng, &mut free);
        while let Some(start) = self.most_shut_in(&free) {
            // The lesser of two draws favours small cages, as setters do.
            let extra = below(rng, self.largest - 1).min(below(rng, self.largest));
            self.grow(start, 2 + extra, rng);
        }
        for cell in free {
            if self.cage(cell).len() == 1 && !self.take_neighbor(cell, rng) {
                self.join_neighbor(cell, rng);
            }
        }
    }

    /// The first free one of `cells` with the fewest free neighbours.
    #[inline(never)]
    fn most_shut_in(&self, cells: &[usize]) -> Option<usize> {
        let mut best = None;
        for &cell in cells.iter().filter(|&&cell| self.labels[cell] == FREE) {
            let exits = self.neighbors_labeled(cell, FREE);
            if best.is_none_or(|(_, fewest)| exits < fewest) {
                best = Some((cell, exits));
            }
        }
        best.map(|(cell, _)| cell)
    }

    /// Makes a cage of up to `size` free cells that has `start` as its label.
    #[inline(never)]
    fn grow(&mut self, start: usize, size: usize, rng: &mut dyn Rng) {
        self.add(start, start);
        while self.members[start].len() < size {
            let taken = self.digits(&self.members[start]);
            let fits = |cell: usize| self.labels[cell] == FREE && self.digits(&[cell]) & taken == 0;
            let Some(cell) = self.random_neighbor(self.cage(start), &fits, rng) else {
                return;
            };
            self.add(start, cell);
        }
    }

    fn join_neighbor(&mut self, cell: usize, rng: &mut dyn Rng) -> bool {
        let fits = |other| self.can_join(self.cage(cell), other);
        let Some(other) = self.random_neighbor(self.cage(cell), &fits, rng) else {
            return false;
        };
        for member in self.dissolve(cell) {
            self.add(self.labels[other], member);
        }
        true
    }

    /// Whether the cage of `other` has room for `cells`, and none of their digits.
    #[inline(never)]
    fn can_join(&self, cells: &[usize], other: usize) -> bool {
        let other = self.cage(other);
        cells.len() + other.len() <= self.largest && self.digits(cells) & self.digits(other) == 0
    }

    /// Pairs a lone cell with a neighbour whose cage can spare it, if there is one.
    fn take_neighbor(&mut self, cell: usize, rng: &mut dyn Rng) -> bool {
        let is_spare = |other| {
            self.cage(other).len() > 2 && self.neighbors_labeled(other, self.labels[other]) == 1
        };
        let Some(spare) = self.random_neighbor(&[cell], &is_spare, rng) else {
            return false;
        };
        let rest = self.dissolve_for_mates(spare);
        rest.iter().for_each(|&member| self.add(rest[0], member));
        self.add(self.labels[cell], spare);
        true
    }

    #[inline(never)]
    fn add(&mut self, label: usize, cell: usize) {
        self.labels[cell] = label;
        self.members[label].push(cell);
    }

    /// Frees the cells in the cage of `cell`, if it has one, and returns them.
    #[inline(never)]
    fn dissolve(&mut self, cell: usize) -> Vec<usize> {
        let members = self.members.get_mut(self.labels[cell]);
        let members = members.map(core::mem::take).unwrap_or_default();
        members.iter().for_each(|&cell| self.labels[cell] = FREE);
        members
    }

    /// The same, without `cell` itself.
    #[inline(never)]
    fn dissolve_for_mates(&mut self, cell: usize) -> Vec<usize> {
        let mut mates = self.dissolve(cell);
        mates.retain(|&mate| mate != cell);
        mates
    }

    fn all(&self) -> impl Iterator<Item = &[usize]> {
        (self.members.iter().map(Vec::as_slice)).filter(|cells| !cells.is_empty())
    }

    fn cage(&self, cell: usize) -> &[usize] {
        &self.members[self.labels[cell]]
    }

    /// A random one of the neighbours of `cells` that fit. One that touches two is twice as likely.
    #[inline(never)]
    fn random_neighbor(
        &self,
        cells: &[usize],
        fits: &dyn Fn(usize) -> bool,
        rng: &mut dyn Rng,
    ) -> Option<usize> {
        let mut fitting = Vec::with_capacity(4 * cells.len());
        for &cell in cells {
            for neighbor in self.neighbors(cell) {
                if fits(neighbor) {
                    fitting.push(neighbor);
                }
            }
        }
        fitting.get(below(rng, fitting.len())).copied()
    }

    /// How many neighbours of `cell` have that label.
    #[inline(never)]
    fn neighbors_labeled(&self, cell: usize, label: usize) -> usize {
        self.neighbors(cell)
            .filter(|&other| self.labels[other] == label)
            .count()
    }

    #[inline(never)]
    fn digits(&self, cells: &[usize]) -> u32 {
        let values = self.solution.values();
        cells.iter().fold(0, |set, &cell| set | 1 << values[cell])
    }

    #[inline]
    fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let layout = self.solution.layout();
        let (size, place) = (layout.size(), layout.cell_at(cell));
        let sides = u32::from(place.row() > 0)
            | u32::from(place.column() > 0) << 1
            | u32::from(place.column() + 1 < size) << 2
            | u32::from(place.row() + 1 < size) << 3;
        let steps = [-isize::from(size), -1, 1, size.into()];
        ones(sides).map(move |side| cell.wrapping_add_signed(steps[side]))
    }
}
