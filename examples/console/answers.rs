//! What a program says about each puzzle that it reads: an answer, and perhaps a complaint.

use std::io::{self, IsTerminal, Write};

use pencilmark::sudoku::SolveError;

use super::input::{Batch, Files};
use super::progress::Progress;
use super::{Outcome, say};

/// What stands in the place of a puzzle that can't be read.
pub const INVALID: &str = "invalid";

/// What stands in the place of a puzzle whose budget has run out.
pub const GAVE_UP: &str = "gave up";

/// What stands in the place of a solution.
pub fn verdict(error: SolveError) -> &'static str {
    match error {
        SolveError::MultipleSolutions => "multiple solutions",
        SolveError::NoSolution | SolveError::Conflict(_) => "no solution",
        _ => GAVE_UP,
    }
}

/// All that is to be printed for one batch.
#[derive(Debug, Default)]
pub struct Answers {
    /// For standard output.
    pub text: String,
    /// For standard error, each with the length that `text` had by then.
    messages: Vec<(usize, String)>,
    failure: Option<String>,
    outcome: Outcome,
    puzzles: usize,
}

impl Answers {
    /// No answers yet, but already any failure of the batch's file.
    pub fn to(batch: &Batch<'_>) -> Self {
        Self {
            failure: batch.failure.clone(),
            puzzles: batch.puzzles.len(),
            ..Self::default()
        }
    }

    /// Adds a line to standard output.
    pub fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    /// Adds a line to standard error.
    pub fn remark(&mut self, message: String) {
        self.messages.push((self.text.len(), message));
    }

    /// Notes that a puzzle has failed, and why, unless its answer says so.
    pub fn fail(&mut self, message: impl Into<Option<String>>) {
        self.outcome = Outcome::SomeFailed;
        message.into().into_iter().for_each(|m| self.remark(m));
    }

    fn print(&self) -> io::Result<()> {
        let mut printed = 0;
        for (length, message) in &self.messages {
            io::stdout().write_all(&self.text.as_bytes()[printed..*length])?;
            printed = *length;
            say(message);
        }
        io::stdout().write_all(&self.text.as_bytes()[printed..])?;
        self.failure.iter().for_each(say);
        Ok(())
    }
}

/// Prints [`Answers`] around a progress bar, and remembers how the run has gone.
pub struct Output {
    progress: Progress,
    outcome: Outcome,
}

impl Output {
    /// Where a person types the puzzles, it says so and shows no bar.
    pub fn new(files: &Files) -> Self {
        let total = io::stderr().is_terminal().then(|| files.estimate());
        let mut progress = match total.flatten() {
            Some(total) => Progress::roughly(total, "puzzles"),
            None => Progress::new(None, "puzzles"),
        };
        if files.are_typed() {
            say("Type or paste a puzzle, with an empty line after a block. Ctrl-D ends.");
            progress.hide();
        }
        Self {
            progress,
            outcome: Outcome::AllWell,
        }
    }

    /// Prints the answers and the messages, in their order.
    pub fn show(&mut self, answers: Answers) -> anyhow::Result<()> {
        self.progress.suspend(|| answers.print())?;
        self.progress.advance(answers.puzzles as u64);
        self.outcome = match answers.failure {
            Some(_) => Outcome::SomeFailed,
            None => self.outcome.max(answers.outcome),
        };
        Ok(())
    }

    /// Wipes the bar.
    pub fn finish(self) -> Outcome {
        self.outcome
    }
}
