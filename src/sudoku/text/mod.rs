//! Reading and writing puzzles as text.

mod entry;
mod error;
mod read;
mod rules;
mod size;
mod write;

pub use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
pub use read::{Reader, read};
pub use write::{Format, ParseFormatError, Writer};
