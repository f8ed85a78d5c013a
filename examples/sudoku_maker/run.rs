//! Which puzzles of which seed to make, and making them on several threads.

use std::mem::take;
use std::num::NonZeroU64;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use pencilmark::sudoku::{Exercise, GenerateError, Puzzle, Rating, Technique, Tutor};
use pencilmark::{Generator, seeded_stream};

use crate::console::manners::{WrongCall, say};
use crate::console::parallel::Outlet;
use crate::console::progress::Progress;
use crate::console::seed::seed_or_fresh;
use crate::console::threads::Threads;
use crate::sieve::Sieve;

/// A puzzle takes from microseconds to seconds, so batches grow until one takes this long.
const BATCH_TIME: Duration = Duration::from_millis(5);

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct RunArgs {
    /// Make the puzzles of this seed, to get the same ones again [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: NonZeroU64,
    /// Begin with this puzzle of the seed, counted from 0, to split or resume a run
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    start: u64,
    /// Pass over repeats; and over turned or relabelled ones too, for as long as there are others
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    pub threads: Threads,
}

impl RunArgs {
    pub fn with(
        &self,
        generator: Generator,
        exercise: Option<Technique>,
    ) -> Result<Run, WrongCall> {
        let past_the_end = || WrongCall(format!("--start plus --count exceeds {}", u64::MAX));
        let end = self.start.checked_add(self.count.get());
        if self.distinct && self.start > 0 {
            say(
                "warning: --distinct knows nothing of other runs, so this one may repeat their puzzles",
            );
        }
        Ok(Run {
            seed: seed_or_fresh(self.seed),
            indices: self.start..end.ok_or_else(past_the_end)?,
            is_distinct: self.distinct,
            threads: self.threads,
            generator,
            exercise,
        })
    }
}

/// Some puzzles of one seed.
pub struct Run {
    pub seed: u64,
    indices: Range<u64>,
    /// Whether repeats are passed over, and made up for with later indices.
    is_distinct: bool,
    threads: Threads,
    generator: Generator,
    exercise: Option<Technique>,
}

/// One puzzle of a run.
pub struct Made {
    pub index: u64,
    pub puzzle: Puzzle,
    /// The position that is shown in its place.
    pub exercise: Option<Exercise>,
    /// If it was ordered on the modern ladder.
    pub modern_rating: Option<Rating>,
}

impl Made {
    /// On the ladder that it was ordered on.
    pub fn rating(&self) -> Rating {
        self.modern_rating.unwrap_or_else(|| self.puzzle.rating())
    }
}

impl Run {
    pub fn count(&self) -> u64 {
        self.indices.end - self.indices.start
    }

    pub fn start(&self) -> u64 {
        self.indices.start
    }

    /// Passes each puzzle through `prepare` on the thread that made it, and on to `emit` in order.
    /// It stops at the first puzzle that can't be made.
    pub fn make<T: Send>(
        &self,
        prepare: impl Fn(Made) -> T + Sync,
        mut emit: impl FnMut(Vec<T>, &Progress) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<()> {
        let progress = Progress::new(Some(self.count()), "puzzles");
        let emit = |batch: Vec<T>| {
            let count = batch.len() as u64;
            emit(batch, &progress).map(|()| progress.advance(count))
        };
        match self.is_distinct {
            true => self.make_distinct(&progress, prepare, emit),
            false => self.make_each(self.indices.clone(), &progress, prepare, emit),
        }
    }

    /// Each round makes as many more as are still lacking.
    fn make_distinct<T: Send>(
        &self,
        progress: &Progress,
        prepare: impl Fn(Made) -> T + Sync,
        mut emit: impl FnMut(Vec<T>) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<()> {
        let (mut sieve, mut indices) = (Sieve::default(), self.indices.clone());
        while !indices.is_empty() {
            let prepare = |made: Made| (made.puzzle.clone(), prepare(made));
            self.make_each(indices.clone(), progress, prepare, |batch| {
                let mut new = Vec::new();
                let outcome = batch.into_iter().try_for_each(|(puzzle, prepared)| {
                    new.extend(sieve.passes(&puzzle, progress)?.then_some(prepared));
                    Ok(())
                });
                emit(new).and(outcome)
            })?;
            indices = indices.end..indices.end.saturating_add(self.count() - sieve.passed);
        }
        ensure!(
            sieve.passed == self.count(),
            "the seed has no more puzzles; lower --start"
        );
        Ok(())
    }

    fn make_each<T: Send>(
        &self,
        mut rest: Range<u64>,
        progress: &Progress,
        prepare: impl Fn(Made) -> T + Sync,
        mut emit: impl FnMut(Vec<T>) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<()> {
        let batch_size = AtomicU64::new(1);
        let batches = std::iter::from_fn(|| {
            let start = rest.start;
            rest.start = rest.end.min(start.saturating_add(batch_size.load(Relaxed)));
            (start < rest.start).then_some(start..rest.start)
        });
        let work = |batch: Range<u64>, outlet: &mut Outlet<'_, _>| {
            let (began, size) = (Instant::now(), batch.end - batch.start);
            let mut made = Vec::new();
            let outcome = batch.into_iter().try_for_each(|index| {
                let mut count = progress.step_counter();
                let puzzle = self.puzzle(index, |now| {
                    count(now.steps);
                    outlet.offer(|| (!made.is_empty()).then(|| (take(&mut made), Ok(()))))
                })?;
                let exercise = self.exercise(index, &puzzle)?;
                made.push(prepare(Made {
                    index,
                    modern_rating: self.modern_rating(&puzzle)?,
                    puzzle,
                    exercise,
                }));
                anyhow::Ok(())
            });
            let is_quick = began.elapsed() < BATCH_TIME;
            batch_size.store(if is_quick { size * 2 } else { size.div_ceil(2) }, Relaxed);
            (made, outcome)
        };
        self.threads
            .map_in_order(batches, work, |(made, outcome)| emit(made).and(outcome))
    }

    fn puzzle(
        &self,
        index: u64,
        watch: impl FnMut(pencilmark::Progress) -> ControlFlow<()>,
    ) -> anyhow::Result<Puzzle> {
        let puzzle =
            (self.generator).generate_with_progress(&mut seeded_stream(self.seed, index), watch);
        puzzle.map_err(|error| {
            let flag = match error {
                GenerateError::OutOfBudget { .. } => " with --budget",
                _ => "",
            };
            anyhow!("puzzle {index} of seed {}: {error}{flag}", self.seed)
        })
    }

    pub fn is_modern(&self) -> bool {
        self.generator.tutor() != Tutor::new()
    }

    fn modern_rating(&self, puzzle: &Puzzle) -> anyhow::Result<Option<Rating>> {
        let grade = self
            .is_modern()
            .then(|| self.generator.tutor().rate(puzzle));
        Ok(grade.transpose()?.map(|it| it.rating()))
    }

    fn exercise(&self, index: u64, puzzle: &Puzzle) -> anyhow::Result<Option<Exercise>> {
        let find = |technique| {
            let exercise = self.generator.tutor().exercise(puzzle, technique)?;
            exercise.with_context(|| format!("the tutor solves it without {technique}"))
        };
        let exercise = self.exercise.map(find).transpose();
        exercise.with_context(|| format!("puzzle {index} of seed {}", self.seed))
    }
}
