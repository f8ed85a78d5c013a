//! Random jigsaw regions, with a solution.
//!
//! Many [`Map`]s have no solution, above all small ones. One that the [`walk`] does not soon fill is
//! traded on.

use rand::Rng;

use super::map::Map;
use super::placements::Placements;
use super::{sound_rng, walk};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::rng::below;
use crate::sudoku::generator::clues;
use crate::sudoku::grid::{Grid, Layout};

/// The trades that are tried for each cell, at first and after a map is turned down.
const FIRST_TRADES: usize = 24;
const LATER_TRADES: usize = 2;
/// The tries at filling a map under rules of the whole grid, before another is drawn.
const FILLS_PER_MAP: usize = 16;

/// A full grid whose layout is a random jigsaw of connected regions. `size` is from 4 to 25.
pub(crate) fn random_jigsaw(
    size: u8,
    diagonals: bool,
    rng: &mut dyn Rng,
    meter: &Meter<'_>,
) -> Result<Grid, OutOfBudget> {
    let rng = &mut sound_rng(rng);
    let mut map = Map::blocks(size.into(), below(rng, 2) == 0);
    let mut trades = FIRST_TRADES;
    let placements = diagonals
        .then(|| Placements::of_small_grid(size.into()))
        .flatten();
    // That is enough for most maps that have a solution at all.
    let moves = u32::from(size).pow(4);
    loop {
        meter.spend(1)?;
        for _ in 0..trades * usize::from(size).pow(2) {
            map.trade(rng);
        }
        trades = LATER_TRADES;
        if !map.looks_like_a_jigsaw() {
            continue;
        }
        let labels = map.labels();
        if placements.as_ref().is_some_and(|it| !it.can_fill(&labels)) {
            walk::pass_over(moves, rng, meter)?;
            continue;
        }
        let mut layout = Layout::jigsaw(&labels).expect("trades keep the sizes of the regions");
        if diagonals {
            layout = layout.with_diagonals();
        }
        let board = Grid::empty(layout).candidates();
        if let Some(grid) = walk::complete(&board, moves, rng, meter)? {
            return Ok(grid);
        }
    }
}

/// The same with the size, the diagonals and the constraints of `rules`. Few maps have a solution
/// under those, so a compact one is filled first, and then traded in ways that keep its solution.
pub(crate) fn jigsaw_under_rules(
    rules: &Layout,
    rng: &mut dyn Rng,
    steps: &Meter<'_>,
) -> Result<Grid, OutOfBudget> {
    let (rng, cells) = (&mut sound_rng(rng), rules.cell_count());
    let layout_of = |map: &Map| {
        let plain = Layout::jigsaw(&map.labels()).expect("trades keep the sizes of the regions");
        let plain = if rules.has_diagonals() {
            plain.with_diagonals()
        } else {
            plain
        };
        let constraints = rules.constraints().iter().cloned();
        plain
            .with_constraints(constraints)
            .expect("rules of the whole grid fit any regions")
    };
    let mut most_trades = 0;
    loop {
        steps.spend(10 * cells as u64)?;
        let mut map = Map::blocks(rules.size().into(), below(rng, 2) == 0);
        (0..below(rng, most_trades)).for_each(|_| map.trade(rng));
        most_trades = (most_trades + cells / 8).min(LATER_TRADES * cells);
        if let Some(solution) = clues::random_grid(&layout_of(&map), FILLS_PER_MAP, rng, steps)? {
            (0..FIRST_TRADES * cells).for_each(|_| map.trade_alike(&solution, rng));
            if map.looks_like_a_jigsaw() {
                return Ok(solution.on(&layout_of(&map)));
            }
        }
    }
}
