//! The clues of the modern variants: where they may stand, and what they tell.
//!
//! | File | Answers |
//! |---|---|
//! | `kind`, `kinds` | Which digits can carry a clue, and which clue is it? |
//! | `form`, `line` | Which cells can a clue lie on? |
//! | `room` | Is that place free? |
//! | `spread` | Is a part of the grid bare? |
//! | `proposal`, `piece` | What might be added to a puzzle? |
//! | `quick_logic`, `marks`, `crossing` | What would that tell a solver? |
//! | `completion` | Is a solution left? |
//! | `limits` | What can't be made at all? |

mod completion;
mod crossing;
mod form;
mod kind;
mod kinds;
mod limits;
mod line;
mod marks;
mod piece;
mod proposal;
mod quick_logic;
mod room;
mod spread;

pub(super) use completion::{Completion, random_grid};
pub(super) use kind::Kind;
pub(super) use kinds::GIVEN;
pub(super) use limits::{can_call_for, check_fillable, check_variants, fewest_givens, hardest};
pub(super) use marks::Marks;
pub(super) use piece::{KnownRules, Piece};
pub(super) use proposal::Proposer;
pub(super) use quick_logic::QuickLogic;
pub(super) use room::Room;
pub(super) use spread::Spread;
