//! Makes Sudoku puzzles to order, as text or ready to print.

#[path = "../console"]
mod console {
    pub mod inputs;
    pub mod manners;
    pub mod output;
    pub mod parallel;
    pub mod progress;
    pub mod seed;
    pub mod sheet;
    pub mod staging;
    pub mod threads;
    pub mod whole_file;
}
mod listing;
mod order;
mod run;
mod sieve;
mod variant_name;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use console::manners::{self, Outcome, say};
use console::sheet::{Origin, Printer, SheetArgs};
use listing::{Form, Listing};
use order::Order;
use pencilmark::sudoku::Rating;
use pencilmark::sudoku::print::Item;
use run::{Made, Run, RunArgs};

const EXAMPLES: &str = "\
Examples:
  sudoku_maker
  sudoku_maker --difficulty hard --symmetry half-turn --seed 7
  sudoku_maker --difficulty any --count 1000 --format line > puzzles.txt
  sudoku_maker --technique x-wing --count 10 --format csv
  sudoku_maker --technique x-wing --exercise --count 4 --output x-wings.svg
  sudoku_maker --size 6 --variant jigsaw
  sudoku_maker --variant thermo,kropki --count 4 --output modern.svg
  sudoku_maker --difficulty easy --count 12 --per-page 6 --output sheet.svg";

/// Makes Sudoku puzzles to order, each with exactly one solution
///
/// The seed goes to standard error. The same seed and options give the same puzzles on every
/// machine.
#[derive(Parser)]
#[command(name = "sudoku_maker", version, after_help = EXAMPLES)]
struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// How to write the puzzles; full, csv and json include the solutions
    #[arg(long, value_parser = Form::parser(), ignore_case = true)]
    #[arg(default_value = "full", conflicts_with = "output")]
    format: Form,
    #[command(flatten)]
    order: Order,
    #[command(flatten)]
    sheet: SheetArgs,
}

fn main() -> ExitCode {
    manners::exit(
        manners::arguments::<Args>()
            .make()
            .map(|()| Outcome::AllWell),
    )
}

impl Args {
    fn make(&self) -> anyhow::Result<()> {
        let printer = self.sheet.prepare(self.order.inputs(), self.run.threads)?;
        let run = self
            .run
            .with(self.order.generator()?, self.order.exercise())?;
        (printer.iter()).try_for_each(|printer| printer.check_count(run.count()))?;
        say(format_args!("Seed {}", run.seed));
        if run.is_modern() {
            say("Ratings and difficulties are on the modern ladder.");
        }
        match printer {
            Some(printer) => print(&run, &printer),
            None => list(&run, self.format),
        }
    }
}

/// After a failure the text still ends properly, with the puzzles that came before it.
fn list(run: &Run, form: Form) -> anyhow::Result<()> {
    let remarks = form == Form::Full || run.count() == 1;
    let is_rated = remarks || form.has_ratings();
    let crosses_bar = remarks || io::stdout().is_terminal();
    let mut listing = Listing::new(form, run.seed);
    let outcome = run.make(
        |made| (is_rated.then(|| made.rating()), made),
        |batch, progress| {
            let mut show = || show(&batch, &mut listing, remarks);
            // Moving the bar aside makes it flicker.
            if crosses_bar {
                progress.suspend(show)
            } else {
                show()
            }
        },
    );
    let closed = io::stdout().write_all(listing.finish().as_bytes());
    outcome.and(closed.map_err(Into::into))
}

/// With `remarks`, each puzzle is followed by its rating on standard error.
fn show(
    batch: &[(Option<Rating>, Made)],
    listing: &mut Listing,
    remarks: bool,
) -> anyhow::Result<()> {
    let mut text = String::new();
    for (rating, made) in batch {
        listing.write(made, *rating, &mut text);
        if let Some(rating) = rating.filter(|_| remarks) {
            io::stdout().write_all(std::mem::take(&mut text).as_bytes())?;
            say(format_args!("Rating {rating}, {}", rating.difficulty()));
        }
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn print(run: &Run, printer: &Printer) -> anyhow::Result<()> {
    let mut items = Vec::new();
    run.make(item, |batch, _| {
        items.extend(batch);
        Ok(())
    })?;
    let (seed, start) = (run.seed, run.start());
    printer.print(items, Some(Origin { seed, start }), Outcome::AllWell)
}

fn item(made: Made) -> Item {
    match (made.exercise, made.modern_rating) {
        (Some(exercise), _) => exercise.into(),
        (None, Some(rating)) => Item::from(made.puzzle).difficulty(rating.difficulty()),
        (None, None) => made.puzzle.into(),
    }
}
