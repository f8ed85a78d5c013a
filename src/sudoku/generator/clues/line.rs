//! Lines as a setter draws them: they run straight more often than not, bend a few times and never
//! sharply, and don't curl back on themselves.

use super::form::{step_between, touches};
use crate::rng::Dice;
use crate::sudoku::grid::{Cell, Direction, Layout};

/// The cells with which a line may go on, to be drawn one by one.
pub struct NextCells {
    /// Each with its odds, which are 0 once it is drawn.
    options: [(Cell, usize); 8],
}

impl NextCells {
    /// Those of `line`, which is to have `length` cells.
    pub fn of(line: &[Cell], length: usize, layout: &Layout) -> Self {
        let (last, earlier) = (line[line.len() - 1], &line[..line.len() - 1]);
        let heading = earlier.last().map(|&before| step_between(before, last));
        let is_bend = |it: &&[Cell]| step_between(it[0], it[1]) != step_between(it[1], it[2]);
        let may_bend =
            line.windows(3).filter(is_bend).count() < length / 2 - usize::from(length > 7);
        let option = |direction: Direction| {
            let next = layout.moved(last, direction.step())?;
            // Only the inside of a bend may touch the line, and only at a corner.
            let far_back = &earlier[..earlier.len().saturating_sub(1)];
            let is_clear = !far_back.iter().any(|&cell| touches(cell, next));
            is_clear.then(|| (next, odds(heading, direction, may_bend)))
        };
        Self {
            options: Direction::ALL.map(|direction| option(direction).unwrap_or((last, 0))),
        }
    }

    pub fn draw(&mut self, dice: &mut Dice) -> Option<Cell> {
        let mut roll = dice.roll(self.options.iter().map(|it| it.1).sum());
        for (cell, odds) in &mut self.options {
            if roll < *odds {
                *odds = 0;
                return Some(*cell);
            }
            roll -= *odds;
        }
        None
    }
}

/// The odds of a step in `direction`, for a line whose last step was `heading`.
fn odds(heading: Option<[i8; 2]>, direction: Direction, may_bend: bool) -> usize {
    let (step, is_diagonal) = (direction.step(), direction.is_diagonal());
    let Some(heading) = heading else {
        return if is_diagonal { 1 } else { 2 };
    };
    match heading[0] * step[0] + heading[1] * step[1] {
        _ if heading == step => 8,
        _ if !may_bend => 0,
        ..0 => 0,
        0 if !is_diagonal => 3,
        _ => 1,
    }
}
