//! What is printed about one puzzle: `text` or `json`, complaints, and figures.

mod json;
mod text;

use std::fmt::Display;

use clap::ValueEnum;
use pencilmark::Language;
use pencilmark::sudoku::print::{Figure, Item};
use pencilmark::sudoku::text::{Entry, Format as Notation, Writer};
use pencilmark::sudoku::{Candidates, Mistake, Reveal, SolveError, Step, Symbols, Words};
use serde_json::{Map, Value, json};

use crate::console::answers::{Answers, INVALID};
use crate::console::batches::Batch;
use crate::lesson::{News, Task};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// What the flags say about all reports.
pub struct Style {
    pub task: Task,
    pub format: Format,
    pub language: Language,
    pub reveal: Reveal,
    pub is_colorful: bool,
    pub draws_figures: bool,
}

impl Style {
    /// What stands in the place of a puzzle that can't be read.
    pub fn unreadable(&self) -> String {
        match self.format {
            Format::Text => [INVALID, self.gap()].concat(),
            Format::Json => json!({"puzzle": null, "error": INVALID}).to_string(),
        }
    }

    /// What follows the text about a puzzle.
    fn gap(&self) -> &'static str {
        if matches!(self.task, Task::Rate { .. }) {
            ""
        } else {
            "\n"
        }
    }
}

pub struct Report<'a> {
    style: &'a Style,
    batch: &'a Batch<'a>,
    entry: &'a Entry,
    /// The board that is rated or explained in the place of `entry`.
    played: Option<Candidates>,
    /// The alphabet of its sentences, its grids and its figures.
    symbols: Symbols,
    words: Words,
    steps_so_far: usize,
    /// The line of JSON, which is printed at the end.
    object: Map<String, Value>,
    figures: Vec<Item>,
}

impl<'a> Report<'a> {
    pub fn new(style: &'a Style, batch: &'a Batch<'a>, entry: &'a Entry) -> Self {
        let symbols = entry.symbols();
        Self {
            style,
            batch,
            entry,
            played: None,
            symbols,
            words: Words::new(style.language.clone()).symbols(symbols),
            steps_so_far: 0,
            object: Map::new(),
            figures: Vec::new(),
        }
    }

    pub fn add(&mut self, news: News, answers: &mut Answers<'_>) {
        match &news {
            News::Step(board, step) => {
                self.steps_so_far += 1;
                if self.style.draws_figures {
                    self.figures.push(self.figure(board, step));
                }
            }
            News::Played(board) => {
                self.played = Some(Candidates::clone(board));
                if matches!(self.style.task, Task::Rate { .. }) {
                    answers.remark(self.say("tutor-no-mistake", &[]));
                }
            }
            News::NotTaken => answers.remark(self.say("tutor-not-taken", &[])),
            News::Stopped(_) | News::Grade(..) => {}
            News::Mistakes(_) => answers.fail(None),
            News::Unsolvable(error, blamed) => {
                answers.fail(self.batch.about(self.entry, self.complaint(*error, blamed)))
            }
            News::Mismatch(error) => answers.fail(self.batch.about(self.entry, error)),
        }
        match self.style.format {
            Format::Text => self.text(&news).iter().for_each(|it| answers.line(it)),
            Format::Json => self.add_json(&news),
        }
    }

    /// Ends the report, and gives its figures.
    pub fn finish(mut self, answers: &mut Answers<'_>) -> Vec<Item> {
        match self.style.format {
            Format::Text => answers.text().push_str(self.style.gap()),
            Format::Json => {
                self.object.insert("puzzle".into(), self.puzzle().into());
                answers.line(&Value::from(self.object).to_string());
            }
        }
        self.figures
    }

    fn puzzle(&self) -> String {
        let mut line = String::new();
        let mut writer = Writer::new(Notation::Line);
        match &self.played {
            // Marks that only follow from the digits would make the line nine times as long.
            Some(board) if *board == board.grid().candidates() => {
                writer.write_in(board.grid(), self.symbols, &mut line)
            }
            Some(board) => writer.write_in(board, self.symbols, &mut line),
            None => writer.write_in(self.entry, self.symbols, &mut line),
        }
        line.trim_end().into()
    }

    fn figure(&self, board: &Candidates, step: &Step) -> Item {
        let figure = Figure::new(board).givens(self.entry.grid());
        let figure = figure.symbols(self.symbols).coordinates(true);
        let technique = format!(
            "{} {}",
            step.rating(),
            self.words.technique(step.technique())
        );
        match self.style.reveal {
            Reveal::Place => Item::from(figure.focus(step.focus())),
            Reveal::Technique => Item::from(figure.focus(step.focus())).label(technique),
            _ => Item::from(figure.hint(step)).label(technique),
        }
    }

    fn complaint(&self, error: SolveError, blamed: &[Mistake]) -> String {
        let why = self.words.error(error);
        if blamed.is_empty() {
            return why;
        }
        let mistakes: Vec<_> = blamed.iter().map(|&it| self.mistake(it)).collect();
        let mistakes = mistakes.join(&self.say("list-semicolon", &[]));
        self.say(
            "tutor-marks-to-blame",
            &[("why", &why), ("mistakes", &mistakes)],
        )
    }

    fn mistake(&self, mistake: Mistake) -> String {
        self.words.mistake_hint(mistake, self.style.reveal)
    }

    fn say(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        (self.style.language.message(id, variables)).expect("English has every message")
    }
}
