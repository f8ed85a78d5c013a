//! What a program says about each puzzle that it reads: an answer, and perhaps a complaint.

use std::io::{self, IsTerminal, Write};
use std::mem::take;
use std::ops::ControlFlow;

use pencilmark::sudoku::SolveError;
use pencilmark::sudoku::text::{Entry, Placeholder};

use super::batches::{Batch, Files};
use super::manners::{Outcome, say};
use super::parallel::Outlet;
use super::progress::Progress;
use super::threads::Threads;

/// What stands in the place of a puzzle that can't be read.
pub const INVALID: &str = Placeholder::Invalid.text();

/// What stands in the place of a puzzle whose budget has run out.
pub const GAVE_UP: &str = Placeholder::GaveUp.text();

/// What stands in the place of a solution.
pub fn verdict(error: SolveError) -> &'static str {
    match error {
        SolveError::MultipleSolutions => Placeholder::MultipleSolutions.text(),
        SolveError::NoSolution | SolveError::Conflict(_) => Placeholder::NoSolution.text(),
        _ => GAVE_UP,
    }
}

/// Text for the two streams, in its order.
#[derive(Debug, Default)]
struct Printout {
    /// For standard output.
    text: String,
    /// For standard error, each with the length that `text` had by then.
    messages: Vec<(usize, String)>,
    outcome: Outcome,
    puzzles: u64,
}

impl Printout {
    fn is_empty(&self) -> bool {
        self.text.is_empty() && self.messages.is_empty() && self.puzzles == 0
    }

    fn print(&self) -> io::Result<()> {
        let mut printed = 0;
        for (length, message) in &self.messages {
            io::stdout().write_all(&self.text.as_bytes()[printed..*length])?;
            printed = *length;
            say(message);
        }
        io::stdout().write_all(&self.text.as_bytes()[printed..])
    }
}

/// The answers to one batch, as they are being worked out.
pub struct Answers<'a> {
    printout: Printout,
    /// Hands on the printout now and then during a slow call.
    watcher: &'a mut dyn FnMut(&mut Printout) -> ControlFlow<()>,
    progress: &'a Progress,
}

impl<'a> Answers<'a> {
    /// Calls `answer` on each puzzle that could be read, and reports the others.
    pub fn for_each(
        &mut self,
        batch: &Batch<'_>,
        stand_in: Option<&str>,
        mut answer: impl FnMut(&Entry, &mut Self),
    ) {
        for puzzle in &batch.puzzles {
            match puzzle {
                Ok(puzzle) => {
                    for omission in puzzle.omissions() {
                        self.remark(
                            batch.about(puzzle, format_args!("warning: not read: {omission}")),
                        );
                    }
                    answer(puzzle, self);
                }
                Err(error) => {
                    self.fail(batch.in_file(error));
                    stand_in.into_iter().for_each(|line| self.line(line));
                }
            }
            self.printout.puzzles += 1;
        }
    }

    /// The callback for a call to the library. It prints the answers that are ready, shows the
    /// progress, and calls the work off once nobody reads the output.
    pub fn watch(&mut self) -> impl FnMut(pencilmark::Progress) -> ControlFlow<()> + use<'_, 'a> {
        let mut count = self.progress.step_counter();
        move |now| {
            count(now.steps);
            (self.watcher)(&mut self.printout)
        }
    }

    /// What is to go to standard output.
    pub fn text(&mut self) -> &mut String {
        &mut self.printout.text
    }

    /// Adds a line to standard output.
    pub fn line(&mut self, line: &str) {
        self.text().extend([line, "\n"]);
    }

    /// Adds a line to standard error.
    pub fn remark(&mut self, message: String) {
        let length = self.text().len();
        self.printout.messages.push((length, message));
    }

    /// Notes that a puzzle has failed, and why, unless its answer says so.
    pub fn fail(&mut self, message: impl Into<Option<String>>) {
        self.printout.outcome = Outcome::SomeFailed;
        message.into().into_iter().for_each(|m| self.remark(m));
    }
}

/// How the puzzles of some files are worked through.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub files: &'a Files,
    pub threads: Threads,
    /// The most puzzles in a batch.
    pub batch_size: usize,
}

impl Run<'_> {
    /// Lets `job` answer each batch, and prints the answers in order, around a progress bar.
    pub fn answer(
        self,
        job: impl Fn(&Batch<'_>, &mut Answers<'_>) + Sync,
    ) -> anyhow::Result<Outcome> {
        self.answer_and_keep(job, |()| Ok(()))
    }

    /// The same, and gives `keep` what each job returns.
    pub fn answer_and_keep<T: Send>(
        self,
        job: impl Fn(&Batch<'_>, &mut Answers<'_>) -> T + Sync,
        mut keep: impl FnMut(T) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<Outcome> {
        self.files.inputs().spare_streams()?;
        let mut batches = self.files.batches(self.batch_size);
        if !self.files.are_typed() {
            let total = io::stderr().is_terminal().then(|| self.files.estimate());
            return self.work_through(batches, total.flatten(), &job, &mut keep);
        }
        // A bar must not stand where a person types, so each batch has its own.
        say("Type or paste a puzzle, with an empty line after a block. Ctrl-D ends.");
        batches.try_fold(Outcome::AllWell, |outcome, batch| {
            Ok(outcome.max(self.work_through([batch].into_iter(), None, &job, &mut keep)?))
        })
    }

    fn work_through<'b, T: Send>(
        self,
        batches: impl Iterator<Item = Batch<'b>> + Send,
        total: Option<u64>,
        job: &(impl Fn(&Batch<'_>, &mut Answers<'_>) -> T + Sync),
        keep: &mut (impl FnMut(T) -> anyhow::Result<()> + Send),
    ) -> anyhow::Result<Outcome> {
        let progress = match total {
            Some(total) => Progress::roughly(total, "puzzles"),
            None => Progress::new(None, "puzzles"),
        };
        let work = |batch: Batch<'_>, outlet: &mut Outlet<'_, _>| {
            let mut answers = Answers {
                printout: Printout::default(),
                watcher: &mut |ready| {
                    outlet.offer(|| (!ready.is_empty()).then(|| (take(ready), None)))
                },
                progress: &progress,
            };
            let kept = job(&batch, &mut answers);
            (batch.failure.into_iter()).for_each(|failure| answers.fail(failure));
            (answers.printout, Some(kept))
        };
        let mut outcome = Outcome::AllWell;
        self.threads
            .map_in_order(batches, work, |(printout, kept)| {
                progress.suspend(|| printout.print())?;
                progress.advance(printout.puzzles);
                outcome = outcome.max(printout.outcome);
                kept.map_or(Ok(()), &mut *keep)
            })?;
        Ok(outcome)
    }
}
