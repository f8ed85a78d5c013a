//! Lists the ways to make the sum of a cage, where they are few enough to read.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::sudoku::logic::bits::ones;
use crate::sudoku::logic::story::list;

const MOST_WAYS: usize = 6;

/// The digits tried, after which the ways go unlisted.
const PATIENCE: u32 = 2_000;

/// Says how blanks make `total` from different digits among their `options`. If those are each
/// blank's own marks, it matters which digit goes where.
pub fn tell(options: &[u32], total: usize, by_marks: bool) -> String {
    let mut listing = Listing {
        is_ordered: by_marks,
        terms: String::new(),
        ways: Vec::new(),
        patience: PATIENCE,
    };
    let ways = listing.extend(options, total, !0);
    match (ways.map(|()| list(&listing.ways, "or")), by_marks) {
        (Some(ways), true) => format!("In that order, their candidates allow only {ways}"),
        (Some(ways), false) => format!("With no digit twice in the cage, that can only be {ways}"),
        (None, true) => "Not all their candidates are part of such a sum".into(),
        (None, false) => "With no digit twice in the cage, not every digit fits such a sum".into(),
    }
}

struct Listing {
    is_ordered: bool,
    /// Each with a `+` before it.
    terms: String,
    ways: Vec<String>,
    patience: u32,
}

impl Listing {
    /// Adds each way to go on from the terms so far with `free` digits, or gives up with `None`.
    fn extend(&mut self, options: &[u32], total: usize, free: u32) -> Option<()> {
        let Some((first, rest)) = options.split_first() else {
            if total == 0 {
                self.ways.push(self.terms.trim_start_matches('+').into());
            }
            return (self.ways.len() <= MOST_WAYS).then_some(());
        };
        for digit in ones(first & free).take_while(|&digit| digit < total) {
            self.patience = self.patience.checked_sub(1)?;
            // Where order does not matter, terms rise, so that each set comes once.
            let still_free = if self.is_ordered {
                !(1 << digit)
            } else {
                !1 << digit
            };
            let before = self.terms.len();
            self.terms += &format!("+{}", digit + 1);
            self.extend(rest, total - digit - 1, free & still_free)?;
            self.terms.truncate(before);
        }
        Some(())
    }
}
