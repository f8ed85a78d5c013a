//! What each thing that a player does costs, in milliseconds on a 9x9 grid.
//!
//! The four prices are fitted to players' times, and `docs/effort.md` gives the method. Seeded
//! puzzles of an effort depend on them, so they stay as they are.

use core::ops::AddAssign;

use super::Effort;
use crate::sudoku::grid::Layout;
use crate::sudoku::logic::{Difficulty, Rating, Technique, TechniqueSet};

/// Checking a digit and writing it in.
const ENTRY: u64 = 3500;
/// Looking at one blank in search of a single.
const GLANCE: u64 = 630;
/// Writing the pencil marks of one blank.
const MARKING: u64 = 2700;
/// A step rated 0.0, if there were one.
const STEP: u64 = 22_000;

/// The tenths of a rating over which the price of a step doubles.
const DOUBLING: u64 = 25;
/// Past this rating, chains branch. Players' times end there, and a tenth counts as three.
const LAST_PLAIN_CHAIN: Rating = *Difficulty::Expert.ratings().end();

/// How readily singles catch the eye. Those of several singles add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prominence(u32);

impl Prominence {
    pub const NONE: Self = Self(0);
    /// What is seen at once: a hidden single in a box.
    pub const PLAIN: Self = Self(20);
    /// A hidden single in a line, or the last blank of a cage.
    pub const HALF: Self = Self(10);
    /// A naked single, once the pencil marks are written.
    pub const FAINT: Self = Self(4);
    /// It stands for the chance of another way forward, which keeps any search from being endless.
    const LUCK: Self = Self(4);
}

impl AddAssign for Prominence {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

pub(super) fn entries(blanks: usize) -> u64 {
    ENTRY * blanks as u64
}

/// Finding one single among so many blanks.
pub(super) fn search(blanks: usize, on_offer: Prominence) -> u64 {
    let whole_grid = GLANCE * blanks as u64;
    whole_grid * u64::from(Prominence::PLAIN.0) / u64::from(on_offer.0 + Prominence::LUCK.0)
}

pub(super) fn marking(blanks: usize) -> u64 {
    MARKING * blanks as u64
}

/// A step that only reads a clue and its placed digits is routine, so such steps add up. One that
/// places a digit is found as the last blank of a cage is, and any other is like marking a blank.
pub(super) fn reading(technique: Technique, rating: Rating, blanks: usize) -> Option<u64> {
    let is_plain =
        TechniqueSet::CLUES.contains(technique) && rating.difficulty() == Difficulty::Easy;
    is_plain.then(|| match technique {
        Technique::ClueSingle => search(blanks, Prominence::HALF),
        _ => MARKING,
    })
}

/// One step on its own. From one doubling to the next, the price rises in a straight line.
pub(super) fn step(rating: Rating) -> u64 {
    let beyond = rating.tenths().saturating_sub(LAST_PLAIN_CHAIN.tenths());
    let tenths = u64::from(rating.tenths()) + 2 * u64::from(beyond);
    (STEP * (DOUBLING + tenths % DOUBLING) / DOUBLING) << (tenths / DOUBLING)
}

/// Steps cost the root of the sum of their squares. The tutor takes many that a player would pass
/// over, and which ones depends on how the puzzle is turned, so the hardest must count the most.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Steps {
    squares: u128,
}

impl Steps {
    pub fn add(&mut self, rating: Rating) {
        self.squares += u128::from(step(rating)).pow(2);
    }

    pub fn price(self) -> u64 {
        self.squares.isqrt() as u64
    }
}

/// Whatever a player does means reading houses, so it takes longer where those are longer.
pub(super) fn on_layout(millis: u64, layout: &Layout) -> Effort {
    Effort::from_millis(millis * u64::from(layout.size()) / 9)
}

/// The highest rating of a step that on its own takes no longer than `limit`.
pub(super) fn hardest_within(limit: Effort, layout: &Layout) -> Rating {
    let ratings = (0..=u8::MAX).map(Rating::from_tenths);
    let within = ratings.take_while(|&rating| on_layout(step(rating), layout) <= limit);
    within.last().unwrap_or(Rating::MIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tenth_of_a_rating_raises_the_price_of_a_step() {
        let prices = (0..=u8::MAX).map(Rating::from_tenths).map(step);
        assert!(prices.is_sorted_by(|one, next| one < next));
    }

    #[test]
    fn four_like_steps_cost_twice_as_much_as_one() {
        let mut steps = Steps::default();
        (0..4).for_each(|_| steps.add(Rating::MAX));
        assert_eq!(steps.price(), 2 * step(Rating::MAX));
    }
}
