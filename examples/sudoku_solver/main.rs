//! Solves Sudoku puzzles, counts their solutions, converts them or prints them.

#[path = "../console/mod.rs"]
mod console;
mod jobs;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::Outcome;
use console::answers::{Answers, Output};
use console::input::{Batch, Files};
use console::parallel::Threads;
use console::sheet::{Printer, SheetArgs};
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
    limit: Option<u64>,
    /// Print each puzzle's minlex form, which equivalent puzzles share
    #[arg(long, group = "job", conflicts_with = "output")]
    canonical: bool,
    /// Print the puzzles themselves, unsolved, in this format
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
    #[arg(group = "job", conflicts_with = "output")]
    convert: Option<Format>,
    /// The guesses allowed for each solution; past them it prints `gave up` [default: 10000000]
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
    console::exit(Args::parse().run())
}

impl Args {
    fn run(&self) -> anyhow::Result<Outcome> {
        let budget = self.budget.map(Budget::steps);
        let solver = budget.into_iter().fold(Solver::new(), Solver::budget);
        if let Some(printer) = self.sheet.prepare()? {
            self.print(solver, &printer)
        } else if let Some(format) = self.convert {
            self.convert(format)
        } else if self.count {
            self.answer(SMALL_BATCH, |batch| jobs::count(solver, self.limit, batch))
        } else if self.canonical {
            self.answer(BATCH, jobs::canonical)
        } else {
            self.answer(BATCH, |batch| jobs::solve(solver, batch))
        }
    }

    fn answer(
        &self,
        batch_size: usize,
        job: impl Fn(&Batch<'_>) -> Answers + Sync,
    ) -> anyhow::Result<Outcome> {
        let mut output = Output::new(&self.files);
        let batches = self.files.batches(batch_size);
        (self.threads).map_in_order(batches, |batch| job(&batch), |done| output.show(done))?;
        Ok(output.finish())
    }

    /// All files become one text, so one writer takes them in turn.
    fn convert(&self, format: Format) -> anyhow::Result<Outcome> {
        let mut output = Output::new(&self.files);
        let mut writer = Writer::new(format);
        for batch in self.files.batches(BATCH) {
            output.show(jobs::convert(&mut writer, &batch))?;
        }
        let mut closing = Answers::default();
        writer.finish(&mut closing.text);
        output.show(closing)?;
        Ok(output.finish())
    }

    fn print(&self, solver: Solver, printer: &Printer) -> anyhow::Result<Outcome> {
        let mut output = Output::new(&self.files);
        let mut entries = Vec::new();
        let wants_solutions = printer.wants_solutions();
        self.threads.map_in_order(
            self.files.batches(SMALL_BATCH),
            |batch| jobs::for_print(solver, wants_solutions, &batch),
            |(more, answers)| {
                entries.extend(more);
                output.show(answers)
            },
        )?;
        let outcome = output.finish();
        anyhow::ensure!(!entries.is_empty(), "there is no puzzle to print");
        printer.print(entries, None)?;
        Ok(outcome)
    }
}
