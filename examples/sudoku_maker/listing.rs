//! The forms in which puzzles are written to standard output.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pencilmark::Grid;
use pencilmark::sudoku::text::{Format, Writer};
use pencilmark::sudoku::{Exercise, Rating, Step, Technique};

use crate::console::manners::say;
use crate::run::Made;

const CSV_HEADER: &str = "puzzle,solution,rating,difficulty,seed,index";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The solution, the puzzle and its number of blanks; or an exercise and its answer.
    Full,
    Csv,
    Json,
    /// The puzzle alone.
    Bare(Format),
}

impl Form {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let names = Format::ALL.iter().map(|format| format.name());
        PossibleValuesParser::new(["full"].into_iter().chain(names)).map(|name| {
            match name.parse() {
                Ok(Format::Csv) => Self::Csv,
                Ok(Format::Json) => Self::Json,
                Ok(format) => Self::Bare(format),
                Err(_) => Self::Full,
            }
        })
    }

    pub fn has_ratings(self) -> bool {
        matches!(self, Self::Csv | Self::Json)
    }
}

/// Writes the puzzles of a run as one text.
pub struct Listing {
    form: Form,
    seed: u64,
    writer: Option<Writer>,
    has_begun: bool,
}

impl Listing {
    pub fn new(form: Form, seed: u64) -> Self {
        Self {
            form,
            seed,
            writer: None,
            has_begun: false,
        }
    }

    /// Only a form that [has ratings](Form::has_ratings) looks at `rating`.
    pub fn write(&mut self, made: &Made, rating: Option<Rating>, out: &mut String) {
        let (grid, solution) = (made.puzzle.grid(), made.puzzle.solution());
        let (seed, index, exercise) = (self.seed, made.index, made.exercise.as_ref());
        let line = || exercise.map_or_else(|| grid.to_string(), exercise_line);
        let answer = exercise.map(|it| (it.step().technique(), results(it.step())));
        // Only an avoidable rectangle rests on which digits are givens.
        let givens = exercise
            .filter(|it| it.step().technique() == Technique::AvoidableRectangle)
            .map(|_| grid);
        let rating = rating.unwrap_or_default();
        let difficulty = rating.difficulty();
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        let either = |first, later| if has_begun { later } else { first };
        match self.form {
            Form::Full => {
                *out += either("", "\n");
                *out += &exercise.map_or_else(|| full_puzzle(grid, solution), full_exercise);
                out.extend(givens.map(|givens| format!("# Givens: {givens}\n")));
            }
            Form::Csv => {
                if !has_begun {
                    *out += CSV_HEADER;
                    *out += answer.as_ref().map_or("", |_| ",technique,answer");
                    *out += givens.map_or("\n", |_| ",played_from\n");
                }
                *out += &format!("{},{solution},{rating},{difficulty},{seed},{index}", line());
                out.extend(answer.map(|(technique, answer)| format!(",{technique},{answer}")));
                out.extend(givens.map(|givens| format!(",{givens}")));
                *out += "\n";
            }
            Form::Json => {
                *out += either("[\n", ",\n");
                *out += &format!(
                    "  {{\"puzzle\": \"{}\", \"solution\": \"{solution}\", \
                     \"rating\": {rating}, \"difficulty\": \"{difficulty}\", \
                     \"seed\": {seed}, \"index\": {index}",
                    line()
                );
                out.extend(answer.map(|(technique, answer)| {
                    format!(", \"technique\": \"{technique}\", \"answer\": \"{answer}\"")
                }));
                out.extend(givens.map(|givens| format!(", \"played_from\": \"{givens}\"")));
                *out += "}";
            }
            Form::Bare(format) => {
                let writer = self.writer.get_or_insert_with(|| Writer::new(format));
                if !has_begun && !exercise.map_or(format.suits(grid), |it| format.suits(it)) {
                    say(
                        "warning: the OpenSudoku app can't import these; it takes only classic 9x9 without pencil marks",
                    );
                }
                if !has_begun && givens.is_some() {
                    say(
                        "warning: this format does not tell givens from placed digits, as an avoidable rectangle needs; use full, csv, json or --output",
                    );
                }
                let is_line = matches!(format, Format::Line | Format::OpenSudoku);
                match exercise {
                    None => writer.write(grid, out),
                    Some(exercise) if is_line && is_better_unmarked(exercise) => {
                        writer.write(exercise.candidates().grid(), out);
                    }
                    Some(exercise) => writer.write(exercise, out),
                }
            }
        }
    }

    /// What closes the text, if it has begun.
    pub fn finish(self) -> String {
        let mut closing = String::new();
        if let Some(writer) = self.writer {
            writer.finish(&mut closing);
        } else if self.form == Form::Json && self.has_begun {
            closing += "\n]\n";
        }
        closing
    }
}

fn full_puzzle(grid: &Grid, solution: &Grid) -> String {
    let blanks = grid.blanks().count();
    let percent = 100 * blanks / grid.layout().cell_count();
    format!("Solution\n{solution:#}\nSudoku\n{grid:#}\n{blanks} blanks ( {percent} %)\n")
}

/// The answer is a comment, so that the text reads back as the position alone.
fn full_exercise(exercise: &Exercise) -> String {
    let (marks, step) = (exercise.candidates(), exercise.step());
    let answer = format!("{step:#}").replace('\n', "\n# ");
    format!("Exercise: {}\n{marks:#}\n# {answer}\n", step.technique())
}

fn exercise_line(exercise: &Exercise) -> String {
    match is_better_unmarked(exercise) {
        true => exercise.candidates().grid().to_string(),
        false => exercise.candidates().to_string(),
    }
}

/// In a line of marks, a blank with one mark looks filled, which would spoil an exercise in singles.
/// The digits alone say as much, unless a step has struck something out.
fn is_better_unmarked(exercise: &Exercise) -> bool {
    let (marks, grid) = (exercise.candidates(), exercise.candidates().grid());
    grid.blanks().any(|cell| marks.get(cell).len() == 1) && *marks == grid.candidates()
}

/// What `step` changes, as forums write it: `r4c7=5`, or `r1c2<>8 r1c3<>8`.
fn results(step: &Step) -> String {
    let placed = step.placements().iter().map(|mark| (mark, "="));
    let struck = step.eliminations().iter().map(|mark| (mark, "<>"));
    let results = (placed.chain(struck)).map(|(it, sign)| format!("{}{sign}{}", it.cell, it.digit));
    Vec::from_iter(results).join(" ")
}
