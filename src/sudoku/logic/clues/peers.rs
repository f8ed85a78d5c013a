//! Whether a step on a sum rests on the fact that cells which see each other differ. It does not if
//! it would hold with any digit in any cell.

use alloc::collections::BTreeMap;

use crate::sudoku::grid::{Cell, DigitSet};
use crate::sudoku::logic::reason::{Equation, Holding, Limit, Reason, Ways};

/// A larger sum is taken to need its peers, as it has too many totals to go through.
const MOST_WEIGHT: u32 = 32;

/// `reason`, whose equation has peers only if it needs them. The grid has `all` these digits.
pub(super) fn with_peers_if_needed(mut reason: Reason, all: DigitSet) -> Reason {
    match &mut reason {
        Reason::ClueTotal {
            rest,
            limits,
            ways: Some(ways),
            ..
        } => {
            limits
                .iter()
                .for_each(|it| heed_peers_in(rest, &it.given, ways, all));
        }
        Reason::ClueTotal { rest, limits, .. } => heed_peers_for(rest, limits, all),
        Reason::ClueLimits { part, limits } => {
            (part.equation.iter_mut()).for_each(|it| heed_peers_for(it, limits, all));
        }
        Reason::ClueWays { part, given, ways }
        | Reason::ClueNeeds {
            part,
            given,
            ways: Some(ways),
            ..
        } => {
            (part.equation.iter_mut()).for_each(|it| heed_peers_in(it, given, ways, all));
        }
        Reason::ClueNeeds {
            part,
            given,
            digit,
            cells,
            others,
            ..
        } => {
            if let Some(equation) = part.equation.as_mut().filter(|it| it.has_peers) {
                equation.has_peers = (*others | *digit).iter().any(|digit| {
                    let options = |cell| {
                        if cells.contains(&cell) {
                            all - digit
                        } else {
                            all
                        }
                    };
                    count(equation, given, options) > 0
                });
            }
        }
        _ => {}
    }
    reason
}

/// Lets `equation` keep its peers only if one of `limits` could be broken without them.
pub(super) fn heed_peers_for(equation: &mut Equation, limits: &[Limit], all: DigitSet) {
    let is_breakable = |Limit { given, leaves }: &Limit| {
        leaves.iter().any(|left| {
            let options = |cell| {
                if cell == left.cell {
                    all - left.digits
                } else {
                    all
                }
            };
            count(equation, given, options) > 0
        })
    };
    equation.has_peers = equation.has_peers && limits.iter().any(is_breakable);
}

/// The same if there would be more `ways` without them.
fn heed_peers_in(equation: &mut Equation, given: &[Holding], ways: &Ways, all: DigitSet) {
    if let (Ways::Fillings(ways), true) = (ways, equation.has_peers) {
        equation.has_peers = count(equation, given, |_| all) > ways.len();
    }
}

/// The ways to meet `equation` from what is `given` and the `options` of each cell, with repeats.
fn count(equation: &Equation, given: &[Holding], options: impl Fn(Cell) -> DigitSet) -> usize {
    let weights = equation.terms.iter().map(|it| it.0.unsigned_abs());
    if weights.fold(0, u32::saturating_add) > MOST_WEIGHT {
        return usize::MAX;
    }
    let mut ways_to = BTreeMap::from([(0, 1_usize)]);
    for &(weight, cell) in &equation.terms {
        let facts = given.iter().filter(|it| it.cell == cell);
        let digits = facts.fold(options(cell), |digits, it| digits & it.digits);
        for (total, ways) in core::mem::take(&mut ways_to) {
            for digit in digits {
                let known = ways_to
                    .entry(total + weight * i32::from(digit.get()))
                    .or_insert(0);
                *known = known.saturating_add(ways);
            }
        }
    }
    ways_to.retain(|total, _| (equation.least..=equation.most).contains(total));
    ways_to.into_values().fold(0, usize::saturating_add)
}
