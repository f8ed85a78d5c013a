//! The forms that serde reads and writes. Loading goes through the constructors, so it checks what
//! they check. A value states its rules once and holds its codes as text.

mod rules_form;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Breaker, Code, Game, Guess, Rules, Score, Secret, Tree, Turn};
use crate::spelling::saved_as_text;
use rules_form::RulesForm;

pub(super) type Loaded<T> = Result<T, Box<dyn Error>>;

/// Stores a type as another, given the way there and the way back.
macro_rules! stored_as {
    ($type:ty, $form:ty, $save:expr, $load:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let save: fn(&Self) -> $form = $save;
                save(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($form) -> Loaded<Self> = $load;
                load(<$form>::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    };
}
pub(super) use stored_as;

saved_as_text!(Secret);
saved_as_text!(Guess);
stored_as!(Rules, RulesForm, RulesForm::save, RulesForm::load);
stored_as!(Code, CodeForm, CodeForm::save, CodeForm::load);
stored_as!(Game, GameForm, GameForm::save, GameForm::load);
stored_as!(Breaker, BreakerForm, BreakerForm::save, BreakerForm::load);
stored_as!(Tree, TreeForm, TreeForm::save, TreeForm::load);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CodeForm {
    rules: Rules,
    code: String,
}

impl CodeForm {
    fn save(code: &Code) -> Self {
        Self {
            rules: code.rules(),
            code: code.to_string(),
        }
    }

    fn load(self) -> Loaded<Code> {
        Ok(self.rules.parse(&self.code)?)
    }
}

/// Scores follow from the secret, so they are not stored.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameForm {
    rules: RulesForm,
    secret: String,
    tries: usize,
    guesses: Vec<String>,
}

impl GameForm {
    fn save(game: &Game) -> Self {
        let guesses = game.turns().iter().map(|turn| turn.guess.to_string());
        Self {
            rules: RulesForm {
                rules: game.rules(),
                consistent: game.is_consistent(),
            },
            secret: game.secret().to_string(),
            tries: game.tries(),
            guesses: guesses.collect(),
        }
    }

    fn load(self) -> Loaded<Game> {
        let RulesForm { rules, consistent } = self.rules;
        let mut game = Game::new(rules.parse(&self.secret)?, self.tries);
        for guess in &self.guesses {
            game.guess(rules.parse(guess)?)?;
        }
        // Hard mode may have been turned on in the middle of the game.
        Ok(game.consistent(consistent))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TurnForm {
    guess: String,
    bulls: u8,
    cows: u8,
}

impl TurnForm {
    pub fn save(turns: &[Turn]) -> Vec<Self> {
        let save = |turn: &Turn| Self {
            guess: turn.guess.to_string(),
            bulls: turn.score.bulls,
            cows: turn.score.cows,
        };
        turns.iter().map(save).collect()
    }

    pub fn turn(&self, rules: Rules) -> Loaded<Turn> {
        Ok(Turn {
            guess: rules.parse(&self.guess)?,
            score: Score::new(self.bulls, self.cows),
        })
    }

    fn load(rules: Rules, turns: &[Self]) -> Loaded<Breaker> {
        let mut breaker = Breaker::new(rules);
        for form in turns {
            let Turn { guess, score } = form.turn(rules)?;
            breaker.record(guess, score)?;
        }
        Ok(breaker)
    }
}

/// The budget is a setting of the program and not of the game, so it is not stored.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BreakerForm {
    rules: RulesForm,
    turns: Vec<TurnForm>,
}

impl BreakerForm {
    fn save(breaker: &Breaker) -> Self {
        Self {
            rules: RulesForm {
                rules: breaker.rules(),
                consistent: breaker.is_consistent(),
            },
            turns: TurnForm::save(breaker.turns()),
        }
    }

    fn load(self) -> Loaded<Breaker> {
        let RulesForm { rules, consistent } = self.rules;
        Ok(TurnForm::load(rules, &self.turns)?.consistent(consistent))
    }
}

/// The same fields as the tree's text form has.
#[derive(Serialize, Deserialize)]
struct TreeForm {
    version: u32,
    rules: Rules,
    after: Vec<TurnForm>,
    guesses: Vec<String>,
}

impl TreeForm {
    fn save(tree: &Tree) -> Self {
        Self {
            version: Tree::VERSION,
            rules: tree.rules(),
            after: TurnForm::save(tree.start()),
            guesses: tree.choices().map(|guess| guess.to_string()).collect(),
        }
    }

    fn load(self) -> Loaded<Tree> {
        Tree::check_version(self.version)?;
        let start = TurnForm::load(self.rules, &self.after)?.so_far;
        let guesses = self.guesses.iter().map(String::as_str);
        Ok(Tree::replay(&start, guesses)?)
    }
}
