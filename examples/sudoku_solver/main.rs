//! Solves Sudoku puzzles, counts their solutions, converts them or prints them.

#[path = "../console"]
mod console {
    pub mod answers;
    pub mod batches;
    pub mod inputs;
    pub mod manners;
    pub mod output;
    pub mod parallel;
    pub mod progress;
    pub mod sheet;
    pub mod staging;
    pub mod threads;
    #[cfg(feature = "fonts")]
    pub mod whole_file;
}
mod jobs;
mod setting;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::answers::{Answers, Run};
use console::batches::{Batch, Files};
use console::manners::{self, Outcome};
use console::sheet::{Printer, SheetArgs};
use console::threads::Threads;
use pencilmark::sudoku::text::{Format, Writer};
use pencilmark::{Budget, Solver};

/// Puzzles to a job, where each takes microseconds.
const BATCH: usize = 1024;

/// Puzzles to a job, where one may take long.
const SMALL_BATCH: usize = 16;

const EXAMPLES: &str = "\
Examples:
  sudoku_solver puzzles.txt
  echo 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 | sudoku_solver
  sudoku_solver puzzles.txt | sudoku_solver --convert boxed
  sudoku_solver --count --limit 1000 puzzles.csv
  sudoku_solver --true-candidates draft.txt | sudoku_solver --convert boxed
  sudoku_solver --output sheet.svg puzzles.sdk";

/// Solves Sudoku puzzles of any size and variant, written in any usual form
///
/// It prints a line for each puzzle, in order: the solution, `no solution`, `multiple solutions`,
/// or `invalid` for one that can't be read. The exit code is 1 if any line is not a solution.
#[derive(Parser)]
#[command(name = "sudoku_solver", version, after_help = EXAMPLES)]
struct Args {
    #[command(flatten)]
    files: Files,
    /// Print the number of solutions instead
    #[arg(long, group = "job", conflicts_with = "output")]
    count: bool,
    /// With --count: stop at this many solutions, and print that number
    #[arg(long, value_name = "N", requires = "count")]
    #[arg(conflicts_with_all = ["canonical", "convert", "output"])]
    #[arg(conflicts_with_all = ["true_candidates", "spare_clues", "conflicting_clues"])]
    limit: Option<u64>,
    /// Print pencil marks instead: in each cell, the digits that some solution has there
    #[arg(long, group = "job", conflicts_with = "output")]
    true_candidates: bool,
    /// Print the clues of which any one could go without a change of solution, or `none`
    #[arg(long, group = "job", conflicts_with = "output")]
    spare_clues: bool,
    /// Print a few clues that by themselves have no solution, or `solvable`
    #[arg(long, group = "job", conflicts_with = "output")]
    conflicting_clues: bool,
    /// Print each puzzle's minlex form, which equivalent puzzles share
    #[arg(long, group = "job", conflicts_with = "output")]
    canonical: bool,
    /// Print the puzzles themselves, unsolved, in this format
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
    #[arg(group = "job", conflicts_with = "output")]
    convert: Option<Format>,
    /// The guesses allowed for each puzzle; past them it prints `gave up`
    /// [default: 10000000 for each solution]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    sheet: SheetArgs,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

fn main() -> ExitCode {
    manners::exit(manners::arguments::<Args>().run())
}

impl Args {
    fn run(&self) -> anyhow::Result<Outcome> {
        let budget = self.budget.map(Budget::steps);
        let solver = jobs::solver(budget);
        if let Some(printer) = self.sheet.prepare(self.files.inputs(), self.threads)? {
            self.print(solver, &printer)
        } else if let Some(format) = self.convert {
            self.convert(format)
        } else if self.count {
            self.search(SMALL_BATCH, |solver, batch, out| {
                jobs::count(solver, self.limit, batch, out)
            })
        } else if let Some(job) = self.setters_job() {
            (self.in_batches(SMALL_BATCH)).answer(|batch, out| job(solver, batch, out))
        } else if self.canonical {
            self.in_batches(BATCH).answer(jobs::canonical)
        } else {
            self.search(BATCH, |solver, batch, out| {
                jobs::solve(solver, budget, batch, out)
            })
        }
    }

    fn setters_job(&self) -> Option<setting::Job> {
        let jobs: [(bool, setting::Job); 3] = [
            (self.true_candidates, setting::true_candidates),
            (self.spare_clues, setting::spare_clues),
            (self.conflicting_clues, setting::conflicting_clues),
        ];
        jobs.into_iter()
            .find_map(|(is_asked, job)| is_asked.then_some(job))
    }

    fn in_batches(&self, batch_size: usize) -> Run<'_> {
        Run {
            files: &self.files,
            threads: self.threads,
            batch_size,
        }
    }

    /// One batch at a time may spread a hard puzzle over all threads, since it may be the only one.
    /// Under `--budget` none does, as that would change which puzzles run out.
    fn search(
        &self,
        batch_size: usize,
        job: impl Fn(Solver, &Batch<'_>, &mut Answers<'_>) + Sync,
    ) -> anyhow::Result<Outcome> {
        let solver = jobs::solver(self.budget.map(Budget::steps));
        let threads = self.budget.map_or(self.threads.count(), |_| 1);
        let on_all_threads = Mutex::new(solver.threads(threads));
        self.in_batches(batch_size).answer(|batch, out| {
            let turn = on_all_threads.try_lock();
            job(*turn.as_deref().unwrap_or(&solver), batch, out)
        })
    }

    /// All files become one text, so one writer takes them in turn.
    fn convert(&self, format: Format) -> anyhow::Result<Outcome> {
        let writer = Mutex::new(Writer::new(format));
        let run = Run {
            threads: Threads::ONE,
            ..self.in_batches(BATCH)
        };
        let outcome =
            run.answer(|batch, out| jobs::convert(&mut writer.lock().unwrap(), batch, out))?;
        let mut closing = String::new();
        writer.into_inner().unwrap().finish(&mut closing);
        io::stdout().write_all(closing.as_bytes())?;
        Ok(outcome)
    }

    fn print(&self, solver: Solver, printer: &Printer) -> anyhow::Result<Outcome> {
        let mut items = Vec::new();
        let outcome = self.in_batches(SMALL_BATCH).answer_and_keep(
            |batch, out| jobs::for_print(solver, printer.wants_solutions(), batch, out),
            |more| {
                items.extend(more);
                Ok(printer.check_count(items.len() as u64)?)
            },
        )?;
        anyhow::ensure!(!items.is_empty(), "there is no puzzle to print");
        printer.print(items, None, outcome)?;
        Ok(outcome)
    }
}
