//! Depth-first search through one puzzle.

use super::packed::{Packed, unpack_solution};
use super::sparse::SparseSearch;
use super::stack::Stack;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{BoardRef, Grid};
use crate::sudoku::solver::general;
use crate::sudoku::solver::tally::Engine;
use crate::vector::Cpu;

/// More guesses than the hardest proper puzzles need. A search that goes on for longer is lost in
/// a sparse grid, whose contradiction lies somewhere that it does not look.
pub(super) const PATIENCE: u64 = 1024;

/// Each solution is a question of its own, and a step is a guess.
#[derive(Clone, Debug)]
pub(crate) struct Backtracker {
    cpu: Cpu,
    open: Stack,
    /// The solution that was found last.
    found: Packed,
    has_found: bool,
    has_marks: bool,
    /// It has all the branches, once this search has got lost among pencil marks.
    sparse: Option<SparseSearch>,
}

/// Why a run of guesses ended.
pub(super) enum Stop {
    Solved,
    Exhausted,
    OutOfGuesses,
}

impl Backtracker {
    /// A search with nothing to find until it is [started](Self::start).
    #[inline(always)]
    pub fn new(cpu: Cpu) -> Self {
        Self {
            cpu,
            open: Stack::new(),
            found: Packed::filled_with(crate::vector::Quad::ZERO),
            has_found: false,
            has_marks: false,
            sparse: None,
        }
    }

    /// Starts afresh from `board`. Any but a classic one has no solution here.
    pub fn start(&mut self, board: BoardRef<'_>) {
        self.open.clear();
        (self.has_found, self.has_marks) = (false, board.marks.is_some());
        self.sparse = None;
        if let Some(packed) = Packed::of(board) {
            *self.open.push() = packed;
        }
    }

    /// For a search that was not started on pencil marks.
    #[inline(always)]
    pub(super) fn start_from(&mut self, packed: Packed) {
        self.open.clear();
        *self.open.push() = packed;
    }

    /// Gives away the largest branch, unless it is the only one.
    #[cfg(feature = "std")]
    pub fn split_off(&mut self) -> Option<Self> {
        let mut other = Self {
            has_marks: self.has_marks,
            ..Self::new(self.cpu)
        };
        if let Some(sparse) = &mut self.sparse {
            other.sparse = Some(sparse.split_off()?);
            return Some(other);
        }
        let branches = self.open.drain();
        let (given, kept) = branches.split_at(usize::from(branches.len() > 1));
        kept.iter().for_each(|&branch| *self.open.push() = branch);
        *other.open.push() = *given.first()?;
        Some(other)
    }

    /// Says why it came back, and how many of the `guesses` are left.
    #[inline(always)]
    fn explore(&mut self, mut guesses: u64) -> (Stop, u64) {
        while let Some(&(mut packed)) = self.open.pop() {
            loop {
                let report = packed.pass();
                if report.failed.any() {
                    break;
                } else if !report.settled.any() {
                    continue;
                } else if packed.full().any() {
                    (self.found, self.has_found) = (packed, true);
                    return (Stop::Solved, guesses);
                } else if guesses == 0 {
                    *self.open.push() = packed;
                    return (Stop::OutOfGuesses, 0);
                }
                guesses -= 1;
                let mut guessed = packed;
                guessed.guess(0, packed.choose(), self.open.push());
                packed = guessed;
            }
        }
        (Stop::Exhausted, guesses)
    }

    /// The guesses so far would only slow the sparse search, so it starts without them where that
    /// yields no solution twice.
    #[cold]
    fn hand_over(&mut self) {
        let mut branches = self.open.drain();
        if !self.has_found {
            branches = Packed::covering(&branches).into_iter().collect();
        }
        self.sparse = Some(SparseSearch::new(branches));
    }

    /// Lets the general engine, which learns from its failures, drop branches from the top of the
    /// stack until one has a solution. The solutions and their order stay as they were.
    #[cold]
    fn drop_dead_branches(&mut self, meter: &Meter<'_>) -> Result<(), OutOfBudget> {
        while let Some(&branch) = self.open.pop() {
            let outcome = general::LearningSearch::new(&branch.to_candidates()).next(meter);
            if outcome != Ok(None) {
                *self.open.push() = branch;
                return outcome.map(drop);
            }
        }
        Ok(())
    }
}

impl Engine for Backtracker {
    fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        meter.next_question();
        loop {
            if let Some(sparse) = &mut self.sparse {
                let solution = sparse.next(self.cpu, meter)?;
                return Ok(solution.map(|it| self.found = it).is_some());
            }
            let allowed = meter.left().min(PATIENCE);
            let (stop, unused) = self.cpu.vectorize_widest(
                #[inline(always)]
                || self.explore(allowed),
            );
            meter.spend(allowed - unused)?;
            match stop {
                Stop::Solved => return Ok(true),
                Stop::Exhausted => return Ok(false),
                Stop::OutOfGuesses if allowed < PATIENCE => return Err(OutOfBudget),
                Stop::OutOfGuesses if self.has_marks => self.hand_over(),
                Stop::OutOfGuesses => self.drop_dead_branches(meter)?,
            }
        }
    }

    fn solution(&self) -> Grid {
        unpack_solution(&self.found.cells)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::budget::Budget;
    use crate::rng::{below, seeded};
    use crate::sudoku::Solver;
    use crate::sudoku::grid::{AsBoard, Candidates, Cell, Digit};

    /// The empty grid less random marks, which leave it some hundreds of solutions.
    fn sparse_marks(seed: u64) -> Candidates {
        let (rng, solver) = (&mut seeded(seed), Solver::new());
        let solution = crate::Generator::new().full_grid(rng).unwrap();
        let mut board = Grid::default().candidates();
        while solver.count(&board, 500) == Ok(500) {
            for _ in 0..10 {
                let cell = Cell::new(below(rng, 9) as u8, below(rng, 9) as u8);
                let digit = Digit::from_index(below(rng, 9));
                if solution.get(cell) != Some(digit) {
                    board.remove(cell, digit);
                }
            }
        }
        board
    }

    #[test]
    fn the_sparse_search_can_take_over_at_any_time_and_weigh_what_is_left() {
        let meter = &Meter::silent(Budget::UNLIMITED);
        let rest = |search: &mut dyn Engine| {
            Vec::from_iter(core::iter::from_fn(|| search.next(meter).unwrap()))
        };
        for seed in 0..8 {
            let board = sparse_marks(seed);
            let mut search = Backtracker::new(Cpu::detect());
            search.start(board.board());
            let mut found =
                Vec::from_iter((0..seed % 4).filter_map(|_| search.next(meter).unwrap()));
            found.extend(search.next(&Meter::silent(Budget::steps(2))).ok().flatten());
            search.hand_over();
            found.extend(search.next(meter).unwrap());
            search.sparse.as_mut().unwrap().weigh_branches();
            #[cfg(feature = "std")]
            found.extend(search.split_off().iter_mut().flat_map(|part| rest(part)));
            found.extend(rest(&mut search));
            found.sort();
            let mut expected = rest(&mut general::LearningSearch::new(&board));
            expected.sort();
            assert_eq!(found, expected);
        }
    }
}
