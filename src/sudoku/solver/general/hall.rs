//! Finding a house whose cells can't all get different digits.
//!
//! Thirteen cells that share twelve digits are plainly stuck, but learning clauses takes
//! exponential time to see it. A matching of cells to digits, built by augmenting paths, sees it at
//! once (Hall's theorem). That costs too much to do at each guess, so it is done at each restart.

use super::fact::STRIDE;
use super::position::Position;
use super::rules::Rules;
use crate::sudoku::bits::ones;

/// Whether each house can give every digit a place of its own.
pub(super) fn houses_can_be_filled(rules: &Rules, position: &Position) -> bool {
    (0..rules.house_count).all(|house| {
        let mut matching = Matching {
            position,
            row: (house * STRIDE) as u16,
            digit_in: [0; STRIDE],
            used: 0,
        };
        (0..rules.size).all(|digit| matching.seat(digit, &mut 0))
    })
}

struct Matching<'a> {
    position: &'a Position,
    row: u16,
    /// The digit in each slot that is `used`.
    digit_in: [u8; STRIDE],
    used: u32,
}

impl Matching<'_> {
    /// Finds `digit` a slot that was not `tried`, moving other digits on if it must.
    fn seat(&mut self, digit: usize, tried: &mut u32) -> bool {
        let slots = self.position.places(self.row, digit) & !*tried;
        *tried |= slots;
        let slot = ones(slots & !self.used)
            .next()
            .or_else(|| ones(slots).find(|&slot| self.seat(self.digit_in[slot].into(), tried)));
        if let Some(slot) = slot {
            self.digit_in[slot] = digit as u8;
            self.used |= 1 << slot;
        }
        slot.is_some()
    }
}
