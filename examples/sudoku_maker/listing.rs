//! The forms in which puzzles are written to standard output.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pencilmark::sudoku::text::{Format, Writer};
use pencilmark::sudoku::{Puzzle, Rating};

const CSV_HEADER: &str = "puzzle,solution,rating,difficulty,seed,index\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The solution, the puzzle and its number of blanks.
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

/// A puzzle of a run, with its rating if anyone is to see it.
pub struct Made {
    pub index: u64,
    pub puzzle: Puzzle,
    pub rating: Option<Rating>,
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

    pub fn write(&mut self, made: &Made, out: &mut String) {
        let (grid, solution) = (made.puzzle.grid(), made.puzzle.solution());
        let (seed, index) = (self.seed, made.index);
        let rating = made.rating.unwrap_or_default();
        let difficulty = rating.difficulty();
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        let either = |first, later| if has_begun { later } else { first };
        match self.form {
            Form::Full => {
                let blanks = grid.blanks().count();
                let percent = 100 * blanks / grid.layout().cell_count();
                *out += either("", "\n");
                *out += &format!("Solution\n{solution:#}\nSudoku\n{grid:#}\n");
                *out += &format!("{blanks} blanks ( {percent} %)\n");
            }
            Form::Csv => {
                *out += either(CSV_HEADER, "");
                *out += &format!("{grid},{solution},{rating},{difficulty},{seed},{index}\n");
            }
            Form::Json => {
                *out += either("[\n", ",\n");
                *out += &format!(
                    "  {{\"puzzle\": \"{grid}\", \"solution\": \"{solution}\", \
                     \"rating\": {rating}, \"difficulty\": \"{difficulty}\", \
                     \"seed\": {seed}, \"index\": {index}}}"
                );
            }
            Form::Bare(format) => {
                let writer = self.writer.get_or_insert_with(|| Writer::new(format));
                writer.write(grid, out);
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
