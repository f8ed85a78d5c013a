//! The clues of the modern variants: where they may stand, and what they tell.
//!
//! | File | Answers |
//! |---|---|
//! | `kind`, `kinds` | Which digits can carry a clue, and which clue is it? |
//! | `form`, `line` | Which cells can a clue lie on? |
//! | `room` | Is that place free? |
//! | `spread` | Is a part of the grid bare? |
//! | `proposal` | What might be added to a puzzle? |
//! | `quick_logic` | What would that tell a solver? |
//! | `completion` | Is a solution left? |
//! | `limits` | What can't be made at all? |

mod completion;
mod form;
mod kind;
mod kinds;
mod limits;
mod line;
mod proposal;
mod quick_logic;
mod room;
mod spread;

pub(super) use completion::{Completion, random_grid};
pub(super) use kind::Kind;
pub(super) use kinds::GIVEN;
pub(super) use limits::{check_variants, fewest_givens};
pub(super) use proposal::{Piece, Proposer};
pub(super) use quick_logic::{Marks, QuickLogic};
pub(super) use room::Room;
pub(super) use spread::Spread;
