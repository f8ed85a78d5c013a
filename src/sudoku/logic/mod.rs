//! Solving as a person does: hints, explanations and ratings.
//!
//! A `position` shows the pencil `marks`. Each of the `techniques` and `chains` is given a `scan` of
//! it, and reports what it finds there. A `ladder` lists them from the easiest, and a `path` climbs
//! it afresh after every step. Rating only applies the findings; for a hint, a `story` turns one
//! into a [`Step`] with a [`Reason`]. `clues` has what they need of the modern variants. Each `scale`
//! has a ladder of its own, and the modern one's techniques share a `survey` and the search for
//! `alternating` chains. No words are made here.

mod alternating;
mod by_color;
mod candidate;
mod chains;
mod clues;
mod effort;
mod error;
mod explanation;
mod flow;
mod focus;
mod givens;
mod grade;
mod known_sums;
mod ladder;
mod mark;
mod marks;
mod mistakes;
mod needs;
mod only_solution;
mod path;
mod position;
mod pruning;
mod rating;
pub mod reason;
mod rough_band;
#[cfg(feature = "serde")]
mod saved;
mod scale;
mod scan;
mod screen;
mod sift;
#[cfg(test)]
mod sketch;
mod step;
mod step_grid;
mod story;
mod stuck;
mod survey;
mod sweep;
mod technique;
mod technique_set;
mod techniques;
mod tight_groups;
mod tutor;

pub(crate) use clues::{MediumRule, RuleRoom};
pub use effort::{Effort, ParseEffortError};
pub use error::HintError;
pub use explanation::Explanation;
pub use focus::{Focus, Reveal};
pub use grade::Grade;
pub use mark::{Claim, Link, Mark};
pub use mistakes::{Mistake, MistakesError};
pub use rating::{Difficulty, ParseRatingError, Rating};
pub use reason::Reason;
pub(crate) use rough_band::{RoughBand, rough_band};
pub(crate) use scale::Scale;
pub use step::Step;
pub use step_grid::StepGrid;
pub use technique::Technique;
pub(crate) use technique::Trait;
pub use technique_set::{TechniqueSet, Techniques};
pub use tutor::Tutor;
