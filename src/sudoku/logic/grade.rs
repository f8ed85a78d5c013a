//! What rating a puzzle finds out.

use core::fmt;

use super::{Difficulty, Rating, Technique, TechniqueSet};

/// How hard a puzzle is, and why. It prints as its rating: `7.2`, or `10.5+` for "at least".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grade {
    pub(super) rating: Rating,
    pub(super) hardest: Option<Technique>,
    pub(super) techniques: TechniqueSet,
    pub(super) blanks_left: u16,
}

impl Grade {
    pub(super) const UNTRIED: Self = Self {
        rating: Rating::MIN,
        hardest: None,
        techniques: TechniqueSet::EMPTY,
        blanks_left: 0,
    };

    /// The rating of the hardest step, or a lower bound if the grade is not [exact](Self::is_exact).
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The band of its rating, and so a lower bound too if the grade is not [exact](Self::is_exact).
    pub fn difficulty(&self) -> Difficulty {
        self.rating.difficulty()
    }

    /// Whether the puzzle was solved to the end. If not, the tutor met its ceiling, ran out of
    /// budget or lacked a technique, and the puzzle is at least as hard as the rating says.
    ///
    /// That bound holds for a tutor with every technique. So it counts nothing after the first turn
    /// of a technique that was lacking, and may be below the [hardest](Self::hardest) step taken.
    /// An exact grade rates the steps that were taken, detours included.
    pub fn is_exact(&self) -> bool {
        self.blanks_left == 0
    }

    /// The technique of the hardest step that was taken, if any was.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    /// The techniques of all steps that were taken.
    pub fn techniques(&self) -> TechniqueSet {
        self.techniques
    }

    /// How many cells were still blank when the tutor stopped.
    pub fn blanks_left(&self) -> usize {
        self.blanks_left.into()
    }

    #[inline]
    pub(super) fn record(&mut self, technique: Technique, rating: Rating) {
        self.techniques = self.techniques.with(technique);
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
    }

    pub(super) fn raise_to(&mut self, rating: Rating) {
        self.rating = self.rating.max(rating);
    }

    pub(super) fn with_rating(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(super) fn with_blanks(self, blanks: usize) -> Self {
        Self {
            blanks_left: blanks as u16,
            ..self
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at_least = if self.is_exact() { "" } else { "+" };
        f.pad_integral(true, "", &alloc::format!("{}{at_least}", self.rating))
    }
}
