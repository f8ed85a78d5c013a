//! What each mode makes of a batch of puzzles.

use pencilmark::Solver;
use pencilmark::sudoku::text::{Entry, Format, Writer};
use pencilmark::sudoku::{Difficulty, SolveError, Tutor, print};

use crate::console::answers::{Answers, GAVE_UP, INVALID, verdict};
use crate::console::input::Batch;

/// Without `--limit` a count stops here, since an empty 9x9 would take millions of years.
const COUNT_GUARD: u64 = 10_000_000;

/// Up to this size, even the empty grid is counted to its end.
const LARGEST_UNGUARDED: u8 = 6;

pub fn solve(solver: Solver, batch: &Batch<'_>) -> Answers {
    let mut writer = Writer::new(Format::Line);
    let mut solutions = solver.solve_unique_batch(batch.puzzles.iter().flatten());
    for_each(batch, Some(INVALID), |puzzle, answers| {
        match solutions.next().expect("a result for each puzzle") {
            Ok(solution) => writer.write(&solution, &mut answers.text),
            Err(error) => {
                let says_more =
                    matches!(error, SolveError::Conflict(_) | SolveError::OutOfBudget(_));
                answers.fail(says_more.then(|| batch.about(puzzle, error)));
                answers.line(verdict(error));
            }
        }
    })
}

pub fn count(solver: Solver, limit: Option<u64>, batch: &Batch<'_>) -> Answers {
    for_each(batch, Some(INVALID), |puzzle, answers| {
        let is_guarded = limit.is_none() && puzzle.grid().layout().size() > LARGEST_UNGUARDED;
        let limit = limit.or(is_guarded.then_some(COUNT_GUARD));
        match solver.count(puzzle, limit.unwrap_or(u64::MAX)) {
            Ok(COUNT_GUARD) if is_guarded => {
                answers.fail(batch.about(puzzle, "stopped counting; --limit N allows more"));
                answers.line(&format!("at least {COUNT_GUARD}"));
            }
            Ok(0) => {
                if let Some(clash) = puzzle.grid().conflicts().first() {
                    answers.remark(batch.about(puzzle, clash));
                }
                answers.line("0");
            }
            Ok(count) => answers.line(&count.to_string()),
            Err(error) => {
                answers.fail(batch.about(puzzle, error));
                answers.line(GAVE_UP);
            }
        }
    })
}

pub fn canonical(batch: &Batch<'_>) -> Answers {
    let mut writer = Writer::new(Format::Line);
    for_each(batch, Some(INVALID), |puzzle, answers| {
        match puzzle.grid().canonical() {
            Ok(grid) => writer.write(&grid, &mut answers.text),
            Err(error) => {
                answers.fail(batch.about(puzzle, error));
                answers.line(INVALID);
            }
        }
    })
}

/// Only the line form has a place for a puzzle that can't be read.
pub fn convert(writer: &mut Writer, batch: &Batch<'_>) -> Answers {
    let stand_in = (writer.format() == Format::Line).then_some(INVALID);
    for_each(batch, stand_in, |puzzle, answers| {
        writer.write(puzzle, &mut answers.text);
    })
}

/// A puzzle without a single solution is printed all the same, with no answer and no label.
pub fn for_print(
    solver: Solver,
    wants_solutions: bool,
    batch: &Batch<'_>,
) -> (Vec<print::Item>, Answers) {
    // All that is past Expert is Extreme, so the slowest techniques are never needed.
    let tutor = Tutor::new().ceiling(*Difficulty::Expert.ratings().end());
    let mut entries = Vec::new();
    let answers = for_each(batch, None, |puzzle, answers| {
        let mut entry = print::Item::new(puzzle);
        match solver.solve_unique(puzzle) {
            Ok(solution) => {
                let difficulty = tutor.rate(puzzle).map(|grade| grade.difficulty());
                entry = difficulty.into_iter().fold(entry, print::Item::difficulty);
                entry = entry.solution(solution);
            }
            Err(error) if wants_solutions => {
                answers.fail(batch.about(puzzle, format_args!("{error}; it gets no answer")));
            }
            Err(_) => {}
        }
        entries.push(entry);
    });
    (entries, answers)
}

/// Calls `answer` on each puzzle that could be read, and reports the others.
fn for_each(
    batch: &Batch<'_>,
    stand_in: Option<&str>,
    mut answer: impl FnMut(&Entry, &mut Answers),
) -> Answers {
    let mut answers = Answers::to(batch);
    for puzzle in &batch.puzzles {
        match puzzle {
            Ok(puzzle) => answer(puzzle, &mut answers),
            Err(error) => {
                answers.fail(batch.in_file(error));
                stand_in.into_iter().for_each(|line| answers.line(line));
            }
        }
    }
    answers
}
