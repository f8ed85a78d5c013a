//! The puzzles that have been found, and what earlier lines have said about the next one.

use alloc::collections::VecDeque;

use super::LIMIT;
use super::line::Place;
use crate::sudoku::grid::Grid;
use crate::sudoku::text::entry::Position;
use crate::sudoku::text::rules::Rules;
use crate::sudoku::text::{Entry, ReadError, ReadErrorKind, size};

/// What a title, a key or a column name calls the grid that it stands over.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Label {
    #[default]
    Other,
    Puzzle,
    Solution,
    /// The `[State]` of a SadMan file: the game so far.
    State,
}

impl Label {
    /// The label that `name` is, in any case.
    pub(super) fn of_name(name: &str) -> Self {
        const PUZZLE: &[&str] = &[
            "puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid", "board", "data",
        ];
        const SOLUTION: &[&str] = &["solution", "solutions", "answer", "answers", "solved"];
        let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        match (is_among(PUZZLE), is_among(SOLUTION)) {
            (true, _) => Self::Puzzle,
            (_, true) => Self::Solution,
            _ => Self::Other,
        }
    }

    /// Goes by the first word, as in `Solution to no. 12`.
    pub(super) fn of_title(title: &str) -> Self {
        if title.trim().eq_ignore_ascii_case("[state]") {
            return Self::State;
        }
        let mut words = title.split(|c: char| !c.is_ascii_alphabetic());
        (words.find(|word| !word.is_empty())).map_or(Self::Other, Self::of_name)
    }
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    ready: VecDeque<Result<Entry, ReadError>>,
    pub(super) label: Label,
    /// Rules for the next grid, with the place where they start.
    rules: Option<(Place, Result<Rules, ReadError>)>,
    /// The last puzzle was written in one line.
    pub(super) follows_line: bool,
    follows_nine: bool,
    has_any: bool,
    /// The last grid that was left out as a solution, and how many have been.
    solution: Option<Entry>,
    solutions: u64,
}

impl Findings {
    #[inline]
    pub(super) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.ready.pop_front()
    }

    /// Whether the next grid is no more than what its cells say.
    pub(super) fn is_neutral(&self) -> bool {
        self.rules.is_none() && matches!(self.label, Label::Other | Label::Puzzle)
    }

    /// Takes a classic grid from one line, when [neutral](Self::is_neutral).
    #[inline]
    pub(super) fn add_plain(&mut self, grid: Grid, line: u64) {
        self.ready.push_back(Ok(Entry::new(grid, line)));
        (self.has_any, self.follows_nine, self.follows_line) = (true, true, true);
    }

    /// Takes `+rules` for the next grid. A fault in them becomes that grid's error.
    pub(super) fn add_rules(&mut self, text: &str, place: Place) {
        let (start, rules) = self.rules.get_or_insert((place, Ok(Rules::default())));
        let added = match rules {
            Err(_) => return,
            Ok(_) if place.offset - start.offset > LIMIT as u64 => Err(ReadErrorKind::TooLong),
            Ok(rules) => rules.add(text),
        };
        if let Err(kind) = added {
            *rules = Err(kind.on(place.line));
        }
    }

    /// The size of the next grid, if its rules fix it.
    pub(super) fn stated_size(&self) -> Option<usize> {
        self.rules.as_ref()?.1.as_ref().ok()?.size()
    }

    /// Takes the grid that `read` makes under the waiting rules.
    pub(super) fn add(&mut self, line: u64, read: &dyn Fn(&Rules) -> Result<Position, ReadError>) {
        let is_sized = self.stated_size().is_some();
        let rules = self.rules.take().map_or(Ok(Rules::default()), |(_, r)| r);
        let entry = match rules.and_then(|rules| read(&rules)) {
            Ok(position) => Entry { position, line },
            Err(error) => return self.refuse(error),
        };
        let (grid, size) = (entry.grid(), entry.grid().layout().size());
        match core::mem::take(&mut self.label) {
            Label::State if self.has_any => {}
            Label::Solution if !grid.values().contains(&0) => {
                self.solution = Some(entry);
                self.solutions += 1;
            }
            _ if !is_sized && size::is_doubtful(grid, self.follows_nine) => {
                let shape = grid.layout().box_shape();
                let (height, width) = shape.map_or((0, 0), |shape| (shape.height, shape.width));
                self.refuse(ReadErrorKind::DoubtfulSize { height, width }.on(line));
            }
            _ => {
                self.follows_nine |= size == 9;
                self.has_any = true;
                self.ready.push_back(Ok(entry));
            }
        }
    }

    /// Takes an error in the place of a grid.
    pub(super) fn refuse(&mut self, error: ReadError) {
        (self.rules, self.label, self.has_any) = (None, Label::Other, true);
        self.ready.push_back(Err(error));
    }

    /// Ends the text, and forgets all but the puzzles.
    pub(super) fn finish(&mut self, last_line: u64) {
        if let Some((start, rules)) = self.rules.take() {
            let unused = ReadErrorKind::UnusedRules.on(start.line);
            self.refuse(rules.err().unwrap_or(unused));
        }
        if !self.has_any {
            // A solution that stands alone is what the text is about.
            let alone = self.solution.take().filter(|_| self.solutions == 1);
            let nothing = ReadErrorKind::NoPuzzle.on(last_line.max(1));
            self.ready.push_back(alone.ok_or(nothing));
        }
        *self = Self {
            ready: core::mem::take(&mut self.ready),
            ..Self::default()
        };
    }
}
