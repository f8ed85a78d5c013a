//! Telling a clue from the others of its kind, by where a player sees it.

use alloc::string::String;

use super::Words;
use crate::sudoku::grid::{Cell, Constraint, ConstraintKind, Direction, House};
use crate::sudoku::logic::reason::CluePart;

impl Words {
    /// A clue outside goes by its number and its place, a line by its ends, and any other by the
    /// two cells that are read or else by its first.
    pub(super) fn clue_name(&self, part: &CluePart) -> String {
        let (kind, named) = (part.clue.kind(), part.clue.named_cells());
        let (clue, is_pair) = (self.clue(kind), part.cells.len() == 2);
        match (&part.clue, &named[..]) {
            (
                &(Constraint::Sandwich {
                    sum,
                    first,
                    direction,
                }
                | Constraint::XSum {
                    sum,
                    first,
                    direction,
                }
                | Constraint::LittleKiller {
                    sum,
                    first,
                    direction,
                }),
                _,
            ) => self.clue_outside(clue, sum, first, direction),
            (
                &Constraint::Skyscraper {
                    count,
                    first,
                    direction,
                },
                _,
            ) => self.clue_outside(clue, count.into(), first, direction),
            (_, [first, .., last]) if is_line(kind) && (!is_pair || named.len() == 2) => {
                say!(self, "part-line", clue, first, last)
            }
            _ if is_pair => say!(self, "part-at", clue, cell = self.and(&part.cells)),
            _ => say!(
                self,
                "part-at",
                clue,
                cell = self.and(named.first().or(part.cells.first()))
            ),
        }
    }

    fn clue_outside(&self, clue: String, number: u16, first: Cell, direction: Direction) -> String {
        let (row, column) = (House::Row(first.row()), House::Column(first.column()));
        let beside = |id, house| say!(self, id, clue, number, house = self.house(house));
        let aslant = |way| {
            say!(
                self,
                "part-aslant",
                clue,
                number,
                first,
                way = say!(self, way)
            )
        };
        match direction {
            Direction::Right => beside("part-left-of", row),
            Direction::Left => beside("part-right-of", row),
            Direction::Down => beside("part-above", column),
            Direction::Up => beside("part-below", column),
            Direction::UpLeft => aslant("part-up-left"),
            Direction::UpRight => aslant("part-up-right"),
            Direction::DownLeft => aslant("part-down-left"),
            Direction::DownRight => aslant("part-down-right"),
        }
    }
}

fn is_line(kind: ConstraintKind) -> bool {
    use ConstraintKind::*;
    matches!(
        kind,
        Thermometer
            | SlowThermometer
            | Palindrome
            | Renban
            | Nabner
            | Whispers
            | RegionSum
            | Entropic
            | Modular
            | Zipper
            | Between
            | DoubleArrow
            | Arrow
    )
}
