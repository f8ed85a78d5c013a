//! The form of a riddle that serde reads and writes. Loading solves it again.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::solved::Riddle;
use crate::bulls_cows::Rules;
use crate::bulls_cows::stored::{Loaded, TurnForm, stored_as};

stored_as!(Riddle, RiddleForm, RiddleForm::save, RiddleForm::load);

/// The secret and the difficulty follow from the clues, so they are not stored.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RiddleForm {
    rules: Rules,
    clues: Vec<TurnForm>,
}

impl RiddleForm {
    fn save(riddle: &Riddle) -> Self {
        Self {
            rules: riddle.rules(),
            clues: TurnForm::save(riddle.clues()),
        }
    }

    fn load(self) -> Loaded<Riddle> {
        let clues = self.clues.iter().map(|clue| clue.turn(self.rules));
        let clues: Vec<_> = clues.collect::<Loaded<_>>()?;
        Ok(Riddle::new(self.rules, clues)?)
    }
}
