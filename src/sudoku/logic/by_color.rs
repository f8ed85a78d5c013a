//! The candidates of a step that a picture colours apart.

use alloc::vec;
use alloc::vec::Vec;

use super::reason::{AlmostLockedSet, Reason};
use super::{Mark, Step};
use crate::sudoku::grid::Cell;

impl Step {
    /// Its [candidates](Self::candidates) in parts that deserve a colour each, or nothing if all are
    /// alike. They are the colours of a colouring, a fish and its fins, almost locked sets, or the cells
    /// of a remote pair by turns. Figures show the first four as blue, orange, purple and teal, which is
    /// what sentences call them. A candidate may be in several parts.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Technique, TechniqueSet, Tutor};
    ///
    /// let grid: Grid =
    ///     "..........1...5.94.7..16..5.8769......5..4.....65..82.6.84....74..1....9.........".parse()?;
    /// let tutor = Tutor::new().techniques(TechniqueSet::MODERN);
    /// let exercise = tutor.exercise(&grid, Technique::SimpleColoring)?.unwrap();
    /// assert_eq!(exercise.step().candidates_by_color().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates_by_color(&self) -> Vec<Vec<Mark>> {
        use Reason::*;
        let those = |is_in: &dyn Fn(&Mark) -> bool| -> Vec<Mark> {
            self.candidates.iter().copied().filter(is_in).collect()
        };
        let at = |cells: &[Cell]| those(&|mark| cells.contains(&mark.cell));
        let of_sets = |sets: &[AlmostLockedSet]| sets.iter().map(|set| at(&set.cells)).collect();
        match &self.reason {
            Coloring { clusters, .. } => clusters.iter().flat_map(|it| it.colors.clone()).collect(),
            FinnedFish { fins, .. } => vec![those(&|it| !fins.contains(&it.cell)), at(fins)],
            EmptyRectangle { pair, .. } => vec![those(&|it| !pair.contains(&it.cell)), at(pair)],
            RemotePair { cells, .. } => {
                let turn = |first| Vec::from_iter(cells.iter().copied().skip(first).step_by(2));
                vec![at(&turn(0)), at(&turn(1))]
            }
            SueDeCoq { core, wings, .. } => {
                vec![at(core), at(&wings[0].cells), at(&wings[1].cells)]
            }
            LinkedSets { sets, .. } => of_sets(sets),
            DoublyLinkedSets { sets, .. } => of_sets(sets),
            DeathBlossom { stem, petals, .. } => {
                let petals = petals.iter().map(|petal| at(&petal.set.cells));
                [at(&[*stem])].into_iter().chain(petals).collect()
            }
            SetChain { sets, .. } | SetLoop { sets, .. } => {
                let is_apart = |it: &Mark| !sets.iter().any(|set| set.cells.contains(&it.cell));
                [vec![those(&is_apart)], of_sets(sets)].concat()
            }
            _ => Vec::new(),
        }
    }
}
