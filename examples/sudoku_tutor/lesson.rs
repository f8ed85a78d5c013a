//! Asks the tutor about one puzzle, and passes on what it finds as it goes.

use pencilmark::Grid;
use pencilmark::sudoku::text::Entry;
use pencilmark::sudoku::{
    Board, Candidates, Effort, Grade, HintError, InPlay, Mistake, MistakesError, Rating,
    SolveError, Step, Technique, TechniqueSet, Tutor,
};

use crate::console::answers::Answers;
use crate::played::Played;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Rate { with_effort: bool },
    Hint,
    NextDigit,
    Show(Technique),
    Explain { is_pruned: bool },
}

/// One thing to tell about a puzzle.
pub enum News {
    /// With the board as it was before it.
    Step(Box<Candidates>, Box<Step>),
    /// The step that follows applies, but is not on the way to the solution.
    NotTaken,
    /// Why there is no step, or no further one.
    Stopped(HintError),
    Grade(Grade, Option<Effort>),
    /// Nothing is wrong with `--played`, and all that follows is about this board.
    Played(Box<Candidates>),
    /// What is wrong with `--played`.
    Mistakes(Vec<Mistake>),
    /// With the pencil marks that are to blame, if they alone are.
    Unsolvable(SolveError, Vec<Mistake>),
    /// `--played` is not a board of this puzzle.
    Mismatch(anyhow::Error),
}

pub type Tell<'a> = &'a mut dyn FnMut(News, &mut Answers<'_>);

pub struct Lesson {
    pub tutor: Tutor,
    pub ceiling: Rating,
    pub task: Task,
    pub played: Option<Played>,
}

impl Lesson {
    pub fn teach(&self, entry: &Entry, answers: &mut Answers<'_>, tell: Tell<'_>) {
        let outcome = match self.played.as_ref().map(|played| self.check(played, entry)) {
            None => self.go_on(entry.grid(), entry, answers, tell),
            Some(Ok(board)) => {
                tell(News::Played(board.clone().into()), answers);
                self.go_on(entry.grid(), &board, answers, tell)
            }
            Some(Err(news)) => return tell(news, answers),
        };
        if let Err(error) = outcome {
            tell(News::Unsolvable(error, self.blame(entry, error)), answers);
        }
    }

    /// The board as it was played, if nothing is wrong with it.
    fn check(&self, played: &Played, entry: &Entry) -> Result<Candidates, News> {
        let board = played.on(entry).map_err(News::Mismatch)?;
        Err(match self.tutor.mistakes(entry.grid(), &board) {
            Ok(mistakes) if mistakes.is_empty() => return Ok(board),
            Ok(mistakes) => News::Mistakes(mistakes),
            Err(MistakesError::Solve(error)) => News::Unsolvable(error, Vec::new()),
            Err(error) => News::Mismatch(error.into()),
        })
    }

    fn go_on(
        &self,
        puzzle: &Grid,
        start: &(impl Board + Clone + Into<Candidates>),
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let board = &InPlay::new(puzzle, start);
        match self.task {
            Task::Rate { with_effort } => self.rate(board, with_effort, answers, tell),
            Task::Hint => self.hint(board, answers, tell),
            Task::NextDigit => self.next_digit(puzzle, start.clone().into(), answers, tell),
            Task::Show(technique) => self.show(puzzle, board, technique, answers, tell),
            Task::Explain { is_pruned } => self.explain(board, is_pruned, answers, tell),
        }
    }

    fn rate(
        &self,
        board: &impl Board,
        with_effort: bool,
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let news = if with_effort {
            let (grade, effort) = self.tutor.rate_with_effort(board, answers.watch())?;
            News::Grade(grade, Some(effort))
        } else {
            News::Grade(self.tutor.rate_with_progress(board, answers.watch())?, None)
        };
        tell(news, answers);
        Ok(())
    }

    fn hint(
        &self,
        board: &impl Board,
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let mut steps = self.tutor.explain_with_progress(board, answers.watch())?;
        let before = steps.candidates();
        let step = steps.next_with_progress(answers.watch());
        tell(
            news(before, step.unwrap_or(Err(HintError::Solved))),
            answers,
        );
        Ok(())
    }

    fn next_digit(
        &self,
        puzzle: &Grid,
        mut board: Candidates,
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let found = self
            .tutor
            .next_digit_with_progress(&InPlay::new(puzzle, &board), answers.watch());
        match found {
            Err(HintError::Solve(error)) => return Err(error),
            Err(HintError::OutOfBudget(error)) => return Err(error.into()),
            Err(why) => tell(News::Stopped(why), answers),
            Ok(steps) => {
                for step in steps {
                    let before = board.clone();
                    step.apply(&mut board).expect("a step fits its own board");
                    tell(news(before, Ok(step)), answers);
                }
            }
        }
        Ok(())
    }

    fn show(
        &self,
        puzzle: &Grid,
        board: &impl Board,
        technique: Technique,
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let mut steps = self.tutor.explain_with_progress(board, answers.watch())?;
        let mut boards = vec![steps.candidates()];
        let shown = loop {
            match steps.next_with_progress(answers.watch()) {
                Some(Ok(step)) if step.technique() != technique => boards.push(steps.candidates()),
                Some(Ok(step)) => break boards.pop().map(|before| news(before, Ok(step))),
                _ => {
                    let found = boards
                        .into_iter()
                        .find_map(|it| self.any_step(puzzle, it, technique));
                    if matches!(found, Some(News::Step(..))) {
                        tell(News::NotTaken, answers);
                    }
                    break found;
                }
            }
        };
        tell(shown.unwrap_or(News::Stopped(HintError::Stuck)), answers);
        Ok(())
    }

    fn any_step(&self, puzzle: &Grid, board: Candidates, technique: Technique) -> Option<News> {
        let in_play = InPlay::new(puzzle, &board);
        let is_fit =
            |step: &Step| step.rating() <= self.ceiling && !self.is_disguise(step, &in_play);
        let steps = self.tutor.steps(&in_play, technique);
        let first = steps.map(|it| it.into_iter().find(is_fit)).transpose()?;
        Some(news(board, first))
    }

    /// Whether one easier pattern strikes out all that `step` does.
    fn is_disguise(&self, step: &Step, board: &impl Board) -> bool {
        let rating = |it| TechniqueSet::MODERN.rating_of(it);
        let limit = rating(step.technique()).min(rating(Technique::UniqueRectangle));
        let easier = TechniqueSet::MODERN.iter().filter(|&it| rating(it) < limit);
        let struck = step.eliminations();
        step.placements().is_empty()
            && easier
                .flat_map(|it| self.tutor.steps(board, it).unwrap_or_default())
                .any(|other| struck.iter().all(|it| other.eliminations().contains(it)))
    }

    fn explain(
        &self,
        board: &impl Board,
        is_pruned: bool,
        answers: &mut Answers<'_>,
        tell: Tell<'_>,
    ) -> Result<(), SolveError> {
        let mut steps = self.tutor.explain_with_progress(board, answers.watch())?;
        if is_pruned {
            steps = steps.pruned();
        }
        loop {
            let before = steps.candidates();
            let Some(step) = steps.next_with_progress(answers.watch()) else {
                tell(News::Grade(steps.grade(), None), answers);
                return Ok(());
            };
            tell(news(before, step), answers);
        }
    }

    fn blame(&self, entry: &Entry, error: SolveError) -> Vec<Mistake> {
        (entry.candidates())
            .filter(|_| !matches!(error, SolveError::OutOfBudget(_)))
            .and_then(|marks| self.tutor.mistakes(marks.grid(), marks).ok())
            .unwrap_or_default()
    }
}

fn news(before: Candidates, step: Result<Step, HintError>) -> News {
    step.map_or_else(News::Stopped, |step| News::Step(before.into(), step.into()))
}
