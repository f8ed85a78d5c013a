//! Colourings and remote pairs. The colours are named as figures show them.

use alloc::format;
use alloc::string::String;

use super::Words;
use crate::sudoku::grid::{Cell, DigitSet};
use crate::sudoku::logic::reason::{Cluster, ColorRule};
use crate::sudoku::logic::{Mark, Step};

impl Words {
    pub(super) fn remote_pair(&self, cells: &[Cell], digits: DigitSet) -> String {
        let [odd, even] = [0, 1].map(|first| self.or(cells.iter().skip(first).step_by(2)));
        let (cells, digits) = (self.and(cells), self.all_digits(digits));
        say!(self, "remote-pair", cells, digits, odd, even)
    }

    pub(super) fn coloring(&self, clusters: &[Cluster], rule: ColorRule, step: &Step) -> String {
        let colors = || clusters.iter().flat_map(|cluster| &cluster.colors);
        let digits: DigitSet = colors().flatten().map(|mark| mark.digit).collect();
        let name = |mark: Mark| match digits.len() {
            1 => format!("{}", mark.cell),
            _ => self.mark(mark),
        };
        let members = |color: usize| {
            let marks = colors().nth(color).into_iter().flatten();
            self.and(marks.map(|&mark| name(mark)))
        };
        let [blue, orange, purple, teal] = [0, 1, 2, 3].map(members);
        let digit = self.all_digits(digits);
        let start = match (clusters.len(), digits.len()) {
            (2.., _) => say!(
                self,
                "colors-two-clusters",
                digit,
                blue,
                orange,
                purple,
                teal
            ),
            (_, 1) => say!(self, "colors-one-digit", digit, blue, orange),
            _ => say!(self, "colors-medusa", blue, orange),
        };
        let seen = |victim: Mark, color: usize| {
            let members = colors().nth(color)?;
            let mut weak = step.links().iter().filter(|it| !it.is_strong());
            let link = weak.find(|it| it.to.mark == victim && members.contains(&it.from.mark));
            let in_cell = members.iter().copied().find(|it| it.cell == victim.cell);
            link.map(|it| it.from.mark).or(in_cell).map(name)
        };
        let sights = step.eliminations().iter().filter_map(|&mark| {
            let (victim, orange) = (name(mark), seen(mark, 1)?);
            Some(match rule {
                ColorRule::Trap => say!(self, "colors-seen", victim, blue = seen(mark, 0)?, orange),
                _ => say!(
                    self,
                    "colors-seen-across",
                    victim,
                    orange,
                    teal = seen(mark, 3)?
                ),
            })
        });
        match rule {
            ColorRule::Trap => self.aside(say!(self, "colors-trap", start), sights),
            ColorRule::Clash(rivals) => say!(
                self,
                "colors-clash",
                start,
                rivals = self.and(rivals.map(name))
            ),
            ColorRule::Empties(cell) => say!(self, "colors-empties", start, cell),
            ColorRule::Bridge(rivals) => {
                let rivals = self.and(rivals.map(name));
                self.aside(say!(self, "colors-bridge", start, rivals), sights)
            }
            ColorRule::SeesBoth(clashes) => {
                let [rivals, others] = clashes.map(|pair| self.and(pair.map(name)));
                say!(self, "colors-sees-both", start, rivals, others)
            }
        }
    }
}
