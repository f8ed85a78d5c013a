//! Cells with a known sum, and the search for a way to make it.

use alloc::vec::Vec;

use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::logic::bits::{lowest, ones};
use crate::sudoku::logic::geometry::Geometry;
use crate::sudoku::logic::position::{Node, Position};

/// The digits tried in the search for one filling, after which it is taken to exist.
const PATIENCE: u32 = 2_000;

/// Blanks that must add up to `total`.
pub struct Sum<'a> {
    geometry: &'a Geometry,
    pub blanks: Vec<usize>,
    pub total: usize,
    /// The digits of the filled cells.
    pub placed: u32,
    all_differ: bool,
}

impl<'a> Sum<'a> {
    /// What is left of `total` for the blanks among `cells`.
    pub fn new(position: Position<'a>, cells: &[usize], total: usize) -> Self {
        let (geometry, values) = (position.geometry, position.marks.values());
        let blanks: Vec<_> = cells
            .iter()
            .copied()
            .filter(|&cell| values[cell] == 0)
            .collect();
        let values = cells.iter().map(|&cell| usize::from(values[cell]));
        let sees_earlier = |index: usize| {
            blanks[..index]
                .iter()
                .all(|&cell| geometry.sees(cell, blanks[index]))
        };
        Self {
            geometry,
            total: total.saturating_sub(values.clone().sum()),
            placed: values.fold(0, |set, value| set | 1 << value) >> 1,
            all_differ: (0..blanks.len()).all(sees_earlier),
            blanks,
        }
    }

    /// The candidates of each blank.
    pub fn marks(&self, position: Position<'_>) -> Vec<u32> {
        self.blanks
            .iter()
            .map(|&cell| position.digits(cell))
            .collect()
    }

    /// The candidates that are in no filling which takes each blank's digit from its `options`.
    pub fn misfits(
        &self,
        position: Position<'_>,
        options: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<Node>, OutOfBudget> {
        let mut misfits = Vec::new();
        let mut untried = self.marks(position);
        let mut trial = options.to_vec();
        for (index, &cell) in self.blanks.iter().enumerate() {
            while untried[index] != 0 {
                let digit = lowest(untried[index]);
                untried[index] &= !(1 << digit);
                trial.copy_from_slice(options);
                trial[index] = 1 << digit;
                match self.fill(&mut trial, budget)? {
                    Some(false) => misfits.push(Node::new(cell, digit)),
                    Some(true) => {
                        (untried.iter_mut().zip(&trial)).for_each(|(left, used)| *left &= !used)
                    }
                    None => {}
                }
            }
        }
        Ok(misfits)
    }

    /// Whether the `options` allow a filling, which then replaces them; `None` if it is hard to say.
    pub fn fill(
        &self,
        options: &mut [u32],
        budget: &mut Budget,
    ) -> Result<Option<bool>, OutOfBudget> {
        let mut patience = PATIENCE;
        let answer = self.fill_from(0, self.total, options, &mut patience);
        budget.spend(u64::from(PATIENCE - patience) * options.len() as u64)?;
        Ok(answer)
    }

    fn fill_from(
        &self,
        index: usize,
        total: usize,
        options: &mut [u32],
        patience: &mut u32,
    ) -> Option<bool> {
        if index == options.len() {
            return Some(total == 0);
        }
        if !self.is_within_reach(&options[index..], total) {
            return Some(false);
        }
        let mut before = [0; 25];
        let before = &mut before[..options.len()];
        before.copy_from_slice(options);
        for digit in ones(before[index]).take_while(|&digit| digit < total) {
            *patience = patience.checked_sub(1)?;
            options[index] = 1 << digit;
            for later in index + 1..options.len() {
                let clashes =
                    self.all_differ || self.geometry.sees(self.blanks[index], self.blanks[later]);
                options[later] = before[later] & !(u32::from(clashes) << digit);
            }
            if self.fill_from(index + 1, total - digit - 1, options, patience)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether `total` lies between the least and the most that the cells can make.
    fn is_within_reach(&self, options: &[u32], total: usize) -> bool {
        if options.contains(&0) {
            return false;
        }
        let highest = |set: u32| set.ilog2() as usize;
        let cells = options.len();
        let least: usize = options.iter().map(|&set| lowest(set) + 1).sum();
        let most: usize = options.iter().map(|&set| highest(set) + 1).sum();
        let different = || {
            let digits = ones(options.iter().fold(0, |all, set| all | set)).map(|digit| digit + 1);
            let Some(spare) = digits.clone().count().checked_sub(cells) else {
                return false;
            };
            (digits.clone().take(cells).sum()..=digits.skip(spare).sum()).contains(&total)
        };
        (least..=most).contains(&total) && (!self.all_differ || different())
    }
}
