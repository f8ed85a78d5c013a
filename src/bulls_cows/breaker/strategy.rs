//! The ways to choose a guess.

use crate::bulls_cows::code::Turn;
use crate::bulls_cows::heuristic::Criterion;
use crate::bulls_cows::optimal::shipped;
use crate::bulls_cows::position::MOST_LISTED;
use crate::bulls_cows::rules::Rules;
use crate::{SeededRng, seeded_stream};

/// How a [`Breaker`](super::Breaker) chooses its guess.
///
/// The first two work in games of any size. The others weigh every code as a guess, so they are
/// refused when there are more than 2²⁰ codes. Among the four that look one step ahead, ties go to
/// a guess that could be the secret, and then to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest secret that is still possible.
    First,
    /// A secret that is still possible, at random. To draw from a generator of your own, use
    /// [`Breaker::random_secret`](super::Breaker::random_secret).
    Random {
        /// The same seed and turns give the same guess.
        seed: u64,
    },
    /// The guess whose largest part is smallest, as Knuth proposed.
    Minimax,
    /// The guess that leaves the fewest secrets on average.
    ExpectedSize,
    /// The guess whose score tells the most.
    Entropy,
    /// The guess that can get the most different scores.
    MostParts,
    /// A guess with the least total of guesses over all secrets. On the presets it comes at once
    /// from a stored tree, as long as the turns follow that. Otherwise it takes an exact search.
    Optimal,
}

impl Strategy {
    /// The strongest strategy that is quick to play a whole game under these rules.
    pub fn recommended(rules: Rules) -> Self {
        if shipped::text(rules).is_some() {
            Self::Optimal
        } else if rules.code_count() <= MOST_LISTED / 8 {
            Self::Entropy
        } else {
            Self::Random { seed: 0 }
        }
    }

    pub(super) fn method(self) -> Method {
        match self {
            Self::First => Method::First,
            Self::Random { seed } => Method::Random(Seed(seed)),
            Self::Minimax => Method::OneStep(Criterion::LargestPart),
            Self::ExpectedSize => Method::OneStep(Criterion::SquaredSizes),
            Self::Entropy => Method::OneStep(Criterion::Entropy),
            Self::MostParts => Method::OneStep(Criterion::MostParts),
            Self::Optimal => Method::Optimal,
        }
    }
}

/// Strategies, grouped by how they are carried out.
pub(super) enum Method {
    First,
    Random(Seed),
    OneStep(Criterion),
    Optimal,
}

#[derive(Clone, Copy)]
pub(super) struct Seed(u64);

impl Seed {
    /// A stream for each run of scores, so that a draw doesn't depend on which came before.
    pub fn rng_after(self, turns: &[Turn]) -> SeededRng {
        let stream = turns.iter().fold(0u64, |stream, turn| {
            let digit = u64::from(turn.score.id()) + 1;
            stream.wrapping_mul(67).wrapping_add(digit)
        });
        seeded_stream(self.0, stream)
    }
}
