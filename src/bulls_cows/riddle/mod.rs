//! Bulls and Cows on paper: a few guesses with their scores, from which the secret follows.
//!
//! ```
//! use pencilmark::bulls_cows::Rules;
//! use pencilmark::bulls_cows::riddle::{Difficulty, Generator, Words};
//!
//! let generator = Generator::new(Rules::DEFAULT).difficulty(Difficulty::Easy);
//! let riddle = generator.generate(&mut pencilmark::seeded(7))?;
//! println!("{riddle:#}");
//! for step in riddle.steps() {
//!     println!("{}", Words::default().step(&riddle, &step));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | make a riddle | [`Generator`] |
//! | solve one of your own | [`Riddle::new`], or [`read()`] for text |
//! | explain it | [`Riddle::steps`] and [`Words`] |
//! | play it | [`Riddle::misfits`] and [`Riddle::hint`] |
//! | draw or print it | [`Card`], a [`Sheet`](crate::sheet::Sheet) or a [`Chapter`](crate::book::Chapter) |

mod card;
mod difficulty;
mod error;
mod generator;
mod logic;
mod play;
mod read;
mod solved;
#[cfg(feature = "serde")]
mod stored;
mod words;

pub use card::{Card, Scores};
pub use difficulty::Difficulty;
pub use error::RiddleError;
pub use generator::{GenerateError, Generator};
pub use logic::{Count, Fact, Reason, Share, Step};
pub use play::{Hint, Misfit};
pub use read::{Entry, ReadError, ReadErrorKind, read};
pub use solved::Riddle;
pub use words::{Noun, Words};
