//! The library's errors, as the package's `PencilmarkError`.

use std::fmt::Display;

use pencilmark::OutOfBudget;
use pencilmark::bulls_cows::riddle::{self, RiddleError};
use pencilmark::bulls_cows::{self, BreakerError, CodeError, RecordError, RulesError};
use pencilmark::sudoku::print::PrintError;
use pencilmark::sudoku::text::{ReadError, WriteError};
use pencilmark::sudoku::{
    Conflict, GameError, GenerateError, GridError, HintError, OpenGameError, SolveError,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An error's `cause`. `package/error.ts` says what each means.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    Argument,
    Unreadable { line: u64, column: Option<usize> },
    Incomplete,
    Unwritable,
    Conflict { conflict: Conflict },
    NoSolution,
    MultipleSolutions,
    OutOfBudget,
    Solved,
    Stuck,
    Impossible,
    ShareCode,
    SavedGame,
    Move,
    Print,
    Code,
    Score,
    Contradiction { turns: Vec<usize> },
    Inconsistent { turn: usize },
    Ambiguous { secrets: Vec<String>, more: bool },
    Rules,
    TooLarge,
}

impl Kind {
    pub fn because(self, message: impl Display) -> Failure {
        Failure {
            message: message.to_string(),
            cause: self,
        }
    }
}

#[derive(Serialize)]
pub struct Failure {
    message: String,
    cause: Kind,
}

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromJson)]
    fn error_from_json(json: &str) -> JsValue;
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        error_from_json(&crate::json::write(&failure).unwrap_or_default())
    }
}

macro_rules! kinds {
    ($($type:ty => $kind:expr,)*) => {$(
        impl From<$type> for Failure {
            fn from(error: $type) -> Self {
                let kind: fn(&$type) -> Kind = $kind;
                kind(&error).because(error)
            }
        }
    )*};
}

kinds! {
    OutOfBudget => |_| Kind::OutOfBudget,
    GridError => |_| Kind::Argument,
    GameError => |_| Kind::Move,
    PrintError => |_| Kind::Print,
    ReadError => |error| Kind::Unreadable { line: error.line(), column: error.column() },
    WriteError => |_| Kind::Unwritable,
    SolveError => unsolved,
    HintError => |error| match error {
        HintError::Solve(error) => unsolved(error),
        HintError::Solved => Kind::Solved,
        HintError::OutOfBudget(_) => Kind::OutOfBudget,
        _ => Kind::Stuck,
    },
    GenerateError => |error| match error {
        GenerateError::OutOfBudget { .. } => Kind::OutOfBudget,
        _ => Kind::Impossible,
    },
    OpenGameError => |error| match error {
        OpenGameError::Solve(error) => unsolved(error),
        _ => Kind::ShareCode,
    },
    RulesError => |_| Kind::Rules,
    CodeError => |_| Kind::Code,
    bulls_cows::GameError => |error| match *error {
        bulls_cows::GameError::Inconsistent { index, .. } => Kind::Inconsistent { turn: index },
        _ => Kind::Move,
    },
    RecordError => |error| match error {
        RecordError::Contradiction { turns } => Kind::Contradiction { turns: turns.clone() },
        _ => Kind::Score,
    },
    BreakerError => |error| match error {
        BreakerError::OutOfBudget(_) => Kind::OutOfBudget,
        BreakerError::TooManyCodes { .. }
        | BreakerError::TooManySecrets { .. }
        | BreakerError::TableTooLarge { .. } => Kind::TooLarge,
        _ => Kind::Impossible,
    },
    riddle::ReadError => |error| Kind::Unreadable { line: error.line as u64, column: None },
    riddle::GenerateError => |error| match error {
        riddle::GenerateError::OutOfBudget(_) => Kind::OutOfBudget,
        _ => Kind::Impossible,
    },
    RiddleError => |error| match error {
        RiddleError::Conflict { clues } => Kind::Contradiction { turns: clues.clone() },
        RiddleError::Ambiguous { secrets, has_more } => Kind::Ambiguous {
            secrets: secrets.iter().map(ToString::to_string).collect(),
            more: *has_more,
        },
        RiddleError::OutOfBudget(_) => Kind::OutOfBudget,
        _ => Kind::Argument,
    },
}

fn unsolved(error: &SolveError) -> Kind {
    match *error {
        SolveError::Conflict(conflict) => Kind::Conflict { conflict },
        SolveError::MultipleSolutions => Kind::MultipleSolutions,
        SolveError::OutOfBudget(_) => Kind::OutOfBudget,
        _ => Kind::NoSolution,
    }
}
