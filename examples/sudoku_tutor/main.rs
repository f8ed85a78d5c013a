//! Rates Sudoku puzzles, or shows their next step, their next digit or all their steps.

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
    pub mod whole_file;
}
mod lesson;
mod played;
mod report;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::{Arg, Parser, ValueEnum};
use console::answers::{Answers, Run};
use console::batches::{Batch, Files};
use console::manners::{self, Outcome};
use console::sheet::SheetArgs;
use console::threads::Threads;
use lesson::{Lesson, Task};
use pencilmark::Budget;
use pencilmark::sudoku::print::Item;
use pencilmark::sudoku::{Rating, Reveal, Technique, TechniqueSet, Tutor};
use played::Played;
use report::{Format, Report, Style};

/// Puzzles to a job. One hard puzzle can take as long as a million easy ones, so jobs are small.
const BATCH: usize = 16;

const EXAMPLES: &str = "\
Examples:
  sudoku_tutor puzzles.txt
  echo 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 | sudoku_tutor --hint
  sudoku_tutor puzzle.txt --played so-far.txt --next --language de
  sudoku_tutor puzzle.txt --techniques modern --next
  sudoku_tutor puzzle.txt --explain --prune --output steps.svg";

/// Rates Sudoku puzzles on the scale of Sudoku Explainer, or shows how a person would solve them
///
/// For each puzzle it prints the puzzle, its rating, its difficulty and its hardest technique,
/// separated by tabs. Where a limit stops it short, 3.0+ and hard+ mean "at least". Input may be a
/// grid of pencil marks.
#[derive(Parser)]
#[command(name = "sudoku_tutor", version, after_help = EXAMPLES)]
#[command(
    mut_arg("output", |it| it.help("Also draw each step as a figure, in an .svg, .pdf or .png file; several pages of SVG or PNG become numbered files")),
    mut_arg("per_page", |it| it.help("Figures on a page [default: 1]")),
    mut_arg("language", |it| it.help("Speak en, de, es, ja, or the language of an .ftl file of your own [default: en]").help_heading(None)),
    mut_arg("solutions", hidden),
    mut_arg("solutions_title", hidden),
    mut_arg("solutions_per_page", hidden),
)]
struct Args {
    #[command(flatten)]
    files: Files,
    /// Show the next step on a grid of pencil marks
    #[arg(long, group = "task")]
    hint: bool,
    /// Show the steps that the next digit needs
    #[arg(long, group = "task")]
    next: bool,
    /// Show every step
    #[arg(long, group = "task")]
    explain: bool,
    /// Show a worked step of this technique: where the modern ladder first needs it, or else where it first applies
    #[arg(long, value_name = "TECHNIQUE", group = "task")]
    show: Option<Technique>,
    /// Leave out of --explain the steps that no digit needs
    #[arg(long, requires = "explain", conflicts_with_all = ["hint", "next", "show"])]
    prune: bool,
    /// How much of a step to show: where to look, the technique too, or all [default: step]
    #[arg(long, value_name = "place|technique|step")]
    reveal: Option<Reveal>,
    /// The player's entries, as a grid or pencil marks: name the wrong ones, or else go on from there
    #[arg(long, value_name = "FILE")]
    played: Option<PathBuf>,
    /// Keep to singles, pointing and claiming for as long as those lead anywhere
    #[arg(long, conflicts_with = "techniques")]
    beginner: bool,
    /// Add a fifth column: the seconds that the puzzle takes a typical player
    #[arg(long, conflicts_with_all = ["hint", "next", "explain", "show", "reveal", "output"])]
    effort: bool,
    /// Stop before any step that is rated above this
    #[arg(long, value_name = "RATING")]
    ceiling: Option<Rating>,
    /// Use only these techniques, such as hidden-single,naked-single,x-wing; or modern, for those
    /// that players learn today, on their own scale. modern,-als-xz leaves one out
    #[arg(long, value_name = "LIST")]
    techniques: Vec<TechniqueSet>,
    /// The inferences allowed for each puzzle, its check for one solution included [default: 4000000000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    /// Text, or a line of JSON for each puzzle
    #[arg(long, default_value = "text")]
    format: Format,
    /// When to show a hint in colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: Color,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    sheet: SheetArgs,
}

/// For the flags of a sheet that mean nothing to a figure.
fn hidden(flag: Arg) -> Arg {
    flag.hide(true)
}

#[derive(Clone, Copy, ValueEnum)]
enum Color {
    Auto,
    Always,
    Never,
}

fn main() -> ExitCode {
    manners::exit(manners::arguments::<Args>().run())
}

impl Args {
    fn run(&self) -> anyhow::Result<Outcome> {
        let mut inputs = self.files.inputs();
        inputs.0.extend(self.played.clone());
        inputs.spare_streams()?;
        let printer = match self.sheet.for_figures() {
            Some(sheet) => sheet.prepare(inputs, self.threads)?,
            None => None,
        };
        let lesson = Lesson {
            tutor: self.tutor(),
            ceiling: self.ceiling.unwrap_or(Rating::MAX),
            task: self.task(printer.is_some()),
            played: self.played.as_deref().map(Played::read).transpose()?,
        };
        let style = Style {
            task: lesson.task,
            format: self.format,
            language: self.sheet.language(),
            reveal: self.reveal.unwrap_or_default(),
            is_colorful: self.is_colorful(),
            draws_figures: printer.is_some(),
        };
        let run = Run {
            files: &self.files,
            threads: self.threads,
            batch_size: BATCH,
        };
        let job = |batch: &Batch<'_>, answers: &mut Answers<'_>| {
            answer_all(&lesson, &style, batch, answers)
        };
        let Some(printer) = printer else {
            return run.answer(|batch, answers| drop(job(batch, answers)));
        };
        let mut figures = Vec::new();
        let outcome = run.answer_and_keep(job, |more| {
            figures.extend(more);
            Ok(printer.check_count(figures.len() as u64)?)
        })?;
        ensure!(!figures.is_empty(), "there is no step to draw");
        printer.print(figures, None, outcome)?;
        Ok(outcome)
    }

    fn tutor(&self) -> Tutor {
        let mut tutor = if self.beginner {
            Tutor::beginner()
        } else {
            Tutor::new()
        };
        if !self.techniques.is_empty() {
            tutor = tutor.techniques(TechniqueSet::from_iter(
                self.techniques.iter().flat_map(|it| it.iter()),
            ));
        } else if !self.beginner
            && self
                .show
                .is_some_and(|it| TechniqueSet::MODERN.contains(it))
        {
            tutor = tutor.techniques(TechniqueSet::MODERN);
        }
        tutor = tutor.ceiling(self.ceiling.unwrap_or(Rating::MAX));
        let budget = self.budget.map(Budget::steps);
        budget.into_iter().fold(tutor, Tutor::budget)
    }

    /// A flag that is about steps asks for a hint, unless another asks for more.
    fn task(&self, draws_figures: bool) -> Task {
        if self.explain {
            Task::Explain {
                is_pruned: self.prune,
            }
        } else if let Some(technique) = self.show {
            Task::Show(technique)
        } else if self.next {
            Task::NextDigit
        } else if self.hint || self.reveal.is_some() || draws_figures {
            Task::Hint
        } else {
            Task::Rate {
                with_effort: self.effort,
            }
        }
    }

    fn is_colorful(&self) -> bool {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        match self.color {
            Color::Auto => io::stdout().is_terminal() && !is_refused,
            Color::Always => true,
            Color::Never => false,
        }
    }
}

/// Gives the figures of the steps, if any are wanted.
fn answer_all(
    lesson: &Lesson,
    style: &Style,
    batch: &Batch<'_>,
    answers: &mut Answers<'_>,
) -> Vec<Item> {
    let mut figures = Vec::new();
    answers.for_each(batch, Some(&style.unreadable()), |entry, answers| {
        let mut report = Report::new(style, batch, entry);
        lesson.teach(entry, answers, &mut |news, answers| {
            report.add(news, answers)
        });
        figures.extend(report.finish(answers));
    });
    figures
}
