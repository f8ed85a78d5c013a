//! One puzzle on a sheet.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt::Display;

use crate::bulls_cows::riddle::{Card, Riddle};
use crate::language::capitalized;
use crate::sudoku::print::Figure;
use crate::sudoku::text::Description;
use crate::sudoku::{Board, Difficulty, Exercise, Grid, Puzzle, Step, Technique, Words};

/// One puzzle on a [`Sheet`](super::Sheet), with its solution and its label if it has them.
///
/// A [`Puzzle`] turns into an item with its solution and its difficulty. A [`Grid`] or a [`Figure`]
/// turns into one with neither: nothing is solved behind your back. An [`Exercise`] has its technique
/// as its label, and its step as its answer. A [`Riddle`] or a [`Card`] has
/// its secret and its difficulty.
///
/// ```
/// use pencilmark::Generator;
/// use pencilmark::sudoku::print::{Item, Sheet};
///
/// let puzzle = Generator::new().generate(&mut pencilmark::seeded(7))?;
/// let sheet = Sheet::new([Item::from(puzzle).label("Friday")]);
/// assert!(sheet.to_svg()?[0].contains("Friday"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Item {
    pub(super) content: Content,
    label: Option<Label>,
    pub(super) description: Option<Box<Description>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "the larger is the usual one")]
pub(super) enum Content {
    Sudoku(Figure, Option<Answer>),
    Riddle(Card),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Label {
    Text(String),
    /// The variant, and the difficulty if it is known. They are put into the sheet's language.
    Difficulty(Difficulty),
    Technique(Technique),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Solution(Grid),
    Step(Box<Step>),
}

impl Item {
    /// An item for a [`Grid`], or for [`Candidates`](crate::sudoku::Candidates) with their marks.
    pub fn new(puzzle: &impl Board) -> Self {
        Figure::new(puzzle).into()
    }

    /// The full grid to print as its answer. The sheet checks that it solves the puzzle.
    /// A riddle keeps its secret.
    pub fn solution(mut self, solution: Grid) -> Self {
        if let Content::Sudoku(_, answer) = &mut self.content {
            *answer = Some(Answer::Solution(solution));
        }
        self
    }

    /// The text above the grid, opposite its number: a name or a date, say.
    pub fn label(mut self, label: impl Display) -> Self {
        self.label = Some(Label::Text(label.to_string()));
        self
    }

    /// Labels it with its difficulty, after its variant if it has one: `Hard`, `Killer · Easy`.
    /// That is in the sheet's [language](super::Sheet::language).
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.label = Some(Label::Difficulty(difficulty));
        self
    }

    /// What its setter says of a Sudoku. The title and the author take the place of any label but a
    /// text of your own, and the ruleset is printed with the sheet's [rules](super::Sheet::rules).
    pub fn description(mut self, description: Description) -> Self {
        self.description = Some(description.into());
        self
    }

    pub(super) fn label_in(&self, words: &Words) -> Option<String> {
        let credit = self.description.as_ref().map(|it| words.credit(it));
        let has_own_text = matches!(self.label, Some(Label::Text(_)));
        if let Some(credit) = credit.filter(|it| !it.is_empty() && !has_own_text) {
            return Some(credit);
        }
        Some(match (self.label.as_ref()?, &self.content) {
            (Label::Text(text), _) => text.clone(),
            (Label::Difficulty(it), Content::Sudoku(figure, _)) => {
                words.caption(figure.layout(), Some(*it))
            }
            (Label::Difficulty(it), Content::Riddle(_)) => capitalized(&words.difficulty(*it)),
            (Label::Technique(it), _) => words.technique(*it),
        })
    }
}

impl From<Figure> for Item {
    fn from(figure: Figure) -> Self {
        Self {
            content: Content::Sudoku(figure, None),
            label: None,
            description: None,
        }
    }
}

impl From<Card> for Item {
    fn from(card: Card) -> Self {
        Self {
            content: Content::Riddle(card),
            label: None,
            description: None,
        }
    }
}

impl From<Riddle> for Item {
    fn from(riddle: Riddle) -> Self {
        Card::new(riddle).into()
    }
}

impl From<&Riddle> for Item {
    fn from(riddle: &Riddle) -> Self {
        riddle.clone().into()
    }
}

impl From<&Grid> for Item {
    fn from(puzzle: &Grid) -> Self {
        Self::new(puzzle)
    }
}

impl From<Grid> for Item {
    fn from(puzzle: Grid) -> Self {
        Self::new(&puzzle)
    }
}

impl From<&Puzzle> for Item {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            label: Some(Label::Difficulty(puzzle.difficulty())),
            ..Self::new(puzzle.grid()).solution(puzzle.solution().clone())
        }
    }
}

impl From<Puzzle> for Item {
    fn from(puzzle: Puzzle) -> Self {
        Self::from(&puzzle)
    }
}

impl From<&Exercise> for Item {
    fn from(exercise: &Exercise) -> Self {
        let answer = Answer::Step(exercise.step().clone().into());
        // Only an avoidable rectangle rests on which digits are givens.
        let givens = match exercise.step().technique() {
            Technique::AvoidableRectangle => exercise.puzzle(),
            _ => exercise.candidates().grid(),
        };
        Self {
            content: Content::Sudoku(Figure::new(exercise).givens(givens), Some(answer)),
            label: Some(Label::Technique(exercise.step().technique())),
            description: None,
        }
    }
}

impl From<Exercise> for Item {
    fn from(exercise: Exercise) -> Self {
        Self::from(&exercise)
    }
}

impl From<&Item> for Item {
    fn from(item: &Item) -> Self {
        item.clone()
    }
}
