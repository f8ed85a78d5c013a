//! The rule of 45 over the sums of clues. The digits of a house have a known total, and each sum
//! that takes more cells out of that equation than it brings in is set off against it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Clues, Equation, Form, Part};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, HouseId, Test};

/// No puzzle for people has more, and each is tried on every house.
const MOST_SUMS: usize = 1000;

/// Where a part of the form [`Form::Total`] comes from.
#[derive(Clone, Debug)]
pub(super) struct Total {
    pub house: HouseId,
    /// The places of parts.
    pub sums: Vec<usize>,
}

/// Cells, each with a weight of 1 or -1, and what they make.
type PlainSum = (Vec<(CellId, i32)>, i32);

impl Clues {
    pub(super) fn add_totals(&mut self) {
        let parts = self.parts.iter().enumerate();
        let sums = parts.filter_map(|(place, part)| Some((place, self.plain_sum(part)?)));
        let sums = Vec::from_iter(sums.take(MOST_SUMS));
        let geometry = self.layout.geometry();
        for house in geometry.houses() {
            let lies_mostly_inside = |(_, (terms, _)): &&(usize, PlainSum)| {
                2 * terms
                    .iter()
                    .filter(|it| geometry.is_in(it.0, house))
                    .count()
                    > terms.len()
            };
            let mut near = sums.iter().filter(lies_mostly_inside).peekable();
            if near.peek().is_none() {
                continue;
            }
            let mut weights =
                BTreeMap::from_iter(geometry.members(house).iter().map(|&it| (it, 1)));
            let mut total = (1..=geometry.size() as i32).sum();
            let near = near.filter(|(_, sum)| set_off(sum, &mut weights, &mut total));
            let sums = Vec::from_iter(near.map(|&(place, _)| place));
            let (cells, weights): (Vec<_>, _) = weights.into_iter().unzip();
            if let (Some(&first), false) = (sums.first(), cells.is_empty()) {
                self.parts.push(Part {
                    form: Form::Total,
                    equation: Some(Equation::new(geometry, &cells, weights, &(total..=total))),
                    cells,
                    primitive: self.parts[first].primitive,
                });
                self.totals.push(Total { house, sums });
            }
        }
    }

    /// Where the part at `place` comes from, if it is a total.
    pub(super) fn total_at(&self, place: usize) -> Option<&Total> {
        (self.totals).get(place.checked_sub(self.parts.len() - self.totals.len())?)
    }

    /// A part as an exact sum of a few cells. A table is one if all its pairs have one sum.
    pub(super) fn plain_sum(&self, part: &Part) -> Option<PlainSum> {
        let primitive = &self.layout.primitives()[part.primitive];
        if let (Form::Pair, Test::Pair(table)) = (part.form, &primitive.test) {
            let rows = self.layout.digits().iter().map(|it| (it, table.after(it)));
            let mut sums = (rows.filter(|(_, seconds)| !seconds.is_empty()))
                .map(|(first, it)| it.is_single().then(|| first.get() + it.lowest().get()));
            let sum = sums.next()??;
            let terms = part.cells.iter().map(|&cell| (cell, 1));
            return (sums.all(|it| it == Some(sum))).then(|| (terms.collect(), sum.into()));
        }
        let (terms, total) = primitive.as_equation()?;
        let terms = terms.map(|(cell, is_taken)| (cell, if is_taken { -1 } else { 1 }));
        (part.cells.len() <= self.layout.size().into()).then(|| (terms.collect(), total))
    }
}

/// Takes a sum from an equation, or adds it, if that leaves fewer cells. Says whether it did.
fn set_off((terms, sum): &PlainSum, weights: &mut BTreeMap<CellId, i32>, total: &mut i32) -> bool {
    let gain = |sign: i32| {
        let gain_of = |(cell, weight): &(CellId, i32)| match weights.get(cell) {
            Some(&own) => i32::from(own == sign * weight),
            None => -1,
        };
        terms.iter().map(gain_of).sum::<i32>()
    };
    let Some(sign) = [1, -1].into_iter().find(|&sign| gain(sign) > 0) else {
        return false;
    };
    for &(cell, weight) in terms {
        *weights.entry(cell).or_insert(0) -= sign * weight;
    }
    weights.retain(|_, weight| *weight != 0);
    *total -= sign * sum;
    true
}
