//! A *clique* is a cell, or one digit in a house or a cage. Two candidates are rivals if they share
//! one, so a pass over the cliques stands in for a pass over all pairs of rivals.

use alloc::vec::Vec;

use crate::sudoku::logic::geometry::Geometry;
use crate::sudoku::logic::node::Node;

const NONE: u16 = u16::MAX;

/// The cliques of each of a list of candidates.
pub(super) struct Cliques {
    count: usize,
    /// Its cell, box, row and column.
    usual: Vec<[u16; 4]>,
    /// Any diagonals, window and cage. Empty if the layout has none.
    extra: Vec<[u16; 4]>,
}

impl Cliques {
    pub fn new(geometry: &Geometry, nodes: &[Node]) -> Self {
        let index = |group, digit| geometry.cell_count() + group * geometry.size + digit;
        let usual = |node: &Node| {
            let seats = &geometry.seats(node.cell())[..3];
            let place = |slot: usize| index(seats[slot].house(), node.digit()) as u16;
            [node.cell() as u16, place(0), place(1), place(2)]
        };
        let extra = |node: &Node| {
            let (mut cliques, mut count) = ([NONE; 7], 0);
            geometry.each_group(node.cell(), |group| {
                cliques[count] = index(group, node.digit()) as u16;
                count += 1;
            });
            let [_, _, _, extra @ ..] = cliques;
            extra
        };
        let has_extra = geometry.group_count() > 3 * geometry.size;
        Self {
            count: index(geometry.group_count(), 0),
            usual: nodes.iter().map(usual).collect(),
            extra: if has_extra {
                nodes.iter().map(extra).collect()
            } else {
                Vec::new()
            },
        }
    }

    /// The cliques have the numbers below this.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Visits the cliques of the candidate at `index` in the list.
    #[inline(always)]
    pub fn each(&self, index: usize, mut visit: impl FnMut(usize)) {
        for &clique in &self.usual[index] {
            visit(clique.into());
        }
        if let Some(extra) = self.extra.get(index) {
            for &clique in extra {
                if clique == NONE {
                    break;
                }
                visit(clique.into());
            }
        }
    }
}
