//! What each mode makes of a batch of puzzles.

use pencilmark::sudoku::text::{Entry, Format, Writer};
use pencilmark::sudoku::{Difficulty, SolveError, Tutor, print};
use pencilmark::{Budget, Solver};

use crate::console::answers::{Answers, GAVE_UP, INVALID, verdict};
use crate::console::batches::Batch;

/// Without `--limit` a count stops here, since an empty 9x9 would take millions of years.
const COUNT_GUARD: u64 = 10_000_000;

/// Up to this size, even the empty grid is counted to its end.
const LARGEST_UNGUARDED: u8 = 6;

/// Classic puzzles are first tried together, with no more guesses than this for each.
const QUICK: Budget = Budget::steps(1000);

const NOT_FOR_OPENSUDOKU: &str =
    "warning: the OpenSudoku app can't import this; it takes only classic 9x9 without pencil marks";

const ONLY_TOLD: &str = "its ruleset is not understood, and may hold a rule that it needs";

pub fn solver(budget: Option<Budget>) -> Solver {
    budget.into_iter().fold(Solver::new(), Solver::budget)
}

pub fn solve(solver: Solver, budget: Option<Budget>, batch: &Batch<'_>, answers: &mut Answers<'_>) {
    let mut writer = Writer::new(Format::Line);
    let is_classic = |puzzle: &&Entry| puzzle.grid().layout().is_classic();
    let quick = solver.budget(budget.unwrap_or(QUICK).min(QUICK));
    let mut tries = quick.solve_unique_batch(batch.puzzles.iter().flatten().filter(is_classic));
    answers.for_each(batch, Some(INVALID), |puzzle, answers| {
        let solution = match is_classic(&puzzle).then(|| tries.next()).flatten() {
            None | Some(Err(SolveError::OutOfBudget(_))) => {
                solver.solve_unique_with_progress(puzzle, answers.watch())
            }
            Some(solution) => solution,
        };
        match solution {
            Ok(solution) => writer.write_in(&solution, puzzle.symbols(), answers.text()),
            Err(error) => report_failure(error, puzzle, batch, answers),
        }
    })
}

/// Puts the verdict in the place of an answer, and says more where there is more to say.
pub fn report_failure(
    error: SolveError,
    puzzle: &Entry,
    batch: &Batch<'_>,
    answers: &mut Answers<'_>,
) {
    answers.fail(match error {
        SolveError::Conflict(_) => Some(batch.about(puzzle, error)),
        SolveError::OutOfBudget(_) => {
            Some(batch.about(puzzle, format_args!("{error} with --budget")))
        }
        _ => (puzzle.description().filter(|it| !it.ruleset.is_empty()))
            .map(|_| batch.about(puzzle, ONLY_TOLD)),
    });
    answers.line(verdict(error));
}

pub fn count(solver: Solver, limit: Option<u64>, batch: &Batch<'_>, answers: &mut Answers<'_>) {
    answers.for_each(batch, Some(INVALID), |puzzle, answers| {
        let is_guarded = limit.is_none() && puzzle.grid().layout().size() > LARGEST_UNGUARDED;
        let limit = limit.or(is_guarded.then_some(COUNT_GUARD));
        match solver.count_with_progress(puzzle, limit.unwrap_or(u64::MAX), answers.watch()) {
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

pub fn canonical(batch: &Batch<'_>, answers: &mut Answers<'_>) {
    let mut writer = Writer::new(Format::Line);
    answers.for_each(batch, Some(INVALID), |puzzle, answers| {
        match puzzle.grid().canonical() {
            Ok(grid) => {
                if puzzle.candidates().is_some() {
                    answers.remark(batch.about(puzzle, "its pencil marks are left out"));
                }
                writer.write(&grid, answers.text());
            }
            Err(error) => {
                answers.fail(batch.about(puzzle, error));
                answers.line(INVALID);
            }
        }
    })
}

/// Only lines and links have a place for a puzzle that can't be read.
pub fn convert(writer: &mut Writer, batch: &Batch<'_>, answers: &mut Answers<'_>) {
    let format = writer.format();
    let is_listed = matches!(format, Format::Line | Format::FPuzzles | Format::SudokuPad);
    let stand_in = is_listed.then_some(INVALID);
    answers.for_each(batch, stand_in, |puzzle, answers| {
        if format == Format::OpenSudoku && !format.suits(puzzle) {
            answers.remark(batch.about(puzzle, NOT_FOR_OPENSUDOKU));
        }
        if let Err(error) = writer.try_write(puzzle, answers.text()) {
            answers.fail(batch.about(puzzle, error));
            answers.line(INVALID);
        }
    })
}

/// A puzzle without a single solution is printed all the same, with no answer and no difficulty.
/// One that came with a title has that as its label.
pub fn for_print(
    solver: Solver,
    wants_solutions: bool,
    batch: &Batch<'_>,
    answers: &mut Answers<'_>,
) -> Vec<print::Item> {
    // All that is past Expert is Extreme, so the slowest techniques are never needed.
    let tutor = Tutor::new().ceiling(*Difficulty::Expert.ratings().end());
    let mut entries = Vec::new();
    answers.for_each(batch, None, |puzzle, answers| {
        let mut entry = print::Item::new(puzzle);
        let solution = solver.solve_unique_with_progress(puzzle, answers.watch());
        match solution {
            Ok(solution) => {
                let difficulty = tutor
                    .rate_with_progress(puzzle, answers.watch())
                    .map(|grade| grade.difficulty());
                entry = difficulty.into_iter().fold(entry, print::Item::difficulty);
                entry = entry.solution(solution);
            }
            Err(error) if wants_solutions => {
                answers.fail(batch.about(puzzle, format_args!("{error}; it gets no answer")));
            }
            Err(_) => {}
        }
        let description = puzzle.description().cloned();
        entries.push(
            description
                .into_iter()
                .fold(entry, print::Item::description),
        );
    });
    entries
}
