//! Runs batches of jobs, on several threads if asked, with the same outcome as on one.
//!
//! While a batch runs the memo is read-only, and each job starts with empty notes. Afterwards the
//! jobs' findings and steps are booked in the order of the jobs. So no job sees another of its
//! batch, and the results, the memo and the point where the budget runs out never depend on timing.

use alloc::vec::Vec;

use super::candidates::Width;
use super::memo::{Findings, Memo, Notes};
use super::table::Table;
use super::worker::Worker;
#[cfg(feature = "std")]
use crate::order::Order;
use crate::{Budget, OutOfBudget};

/// The job with a given number.
type Jobs<'a, T> = dyn Fn(&mut Worker, usize) -> Result<T, OutOfBudget> + Sync + 'a;

pub(super) struct Crew<'a> {
    shared: Shared<'a>,
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    threads: usize,
    /// One for each thread that has been needed.
    notes: Vec<Notes>,
    pub steps: u64,
}

/// What all threads read.
struct Shared<'a> {
    table: &'a Table,
    memo: Memo,
    budget: Budget,
}

struct Report<T> {
    result: Result<T, OutOfBudget>,
    steps: u64,
    findings: Findings,
}

impl<'a> Crew<'a> {
    pub fn new(table: &'a Table, threads: usize) -> Self {
        let memo = Memo::new();
        Self {
            shared: Shared {
                table,
                memo,
                budget: Budget::UNLIMITED,
            },
            threads,
            notes: [Notes::new()].into(),
            steps: 0,
        }
    }

    /// Sets what all jobs from now on may spend.
    pub fn allow(&mut self, budget: Budget) {
        self.shared.budget = budget;
    }

    /// Runs one job on this thread.
    pub fn run<T>(
        &mut self,
        width: Width,
        job: impl FnOnce(&mut Worker) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let mut budget = self.shared.budget;
        let report = (self.shared).work(width, &mut self.notes[0], &mut budget, job);
        self.book(report)
    }

    /// Runs the jobs `0..count`.
    pub fn run_batch<T: Send>(
        &mut self,
        width: Width,
        count: usize,
        jobs: &Jobs<T>,
    ) -> Result<Vec<T>, OutOfBudget> {
        let reports = self.reports(width, count, jobs);
        let mut results = Vec::with_capacity(count);
        for (_, report) in reports {
            results.push(self.book(report)?);
        }
        Ok(results)
    }

    #[cfg(not(feature = "std"))]
    fn reports<T>(&mut self, width: Width, count: usize, jobs: &Jobs<T>) -> Vec<Numbered<T>> {
        let mut numbers = 0..count;
        (self.shared).shift(width, &mut self.notes[0], &mut || numbers.next(), jobs)
    }

    #[cfg(feature = "std")]
    fn reports<T: Send>(&mut self, width: Width, count: usize, jobs: &Jobs<T>) -> Vec<Numbered<T>> {
        use core::sync::atomic::{AtomicUsize, Ordering};

        /// A search is over by then, or is long enough to repay the starting of threads.
        const ALONE_FOR: u64 = 1_000_000;
        let extra = if self.steps < ALONE_FOR {
            0
        } else {
            count.min(self.threads) - 1
        };
        self.notes
            .resize_with(self.notes.len().max(1 + extra), Notes::new);
        let (shared, next) = (&self.shared, AtomicUsize::new(0));
        let shift = |notes: &mut Notes| {
            let mut numbers = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&n| n < count);
            shared.shift(width, notes, &mut numbers, jobs)
        };
        let (own, others) = self.notes.split_at_mut(1);
        let mut reports = std::thread::scope(|scope| {
            // If a thread can't be started, the others do its part.
            let spawn = |notes| std::thread::Builder::new().spawn_scoped(scope, || shift(notes));
            let mut threads = Vec::new();
            for notes in &mut others[..extra] {
                if let Ok(thread) = spawn(notes) {
                    threads.push(thread);
                }
            }
            let mut reports = shift(&mut own[0]);
            for thread in threads {
                reports.append(
                    &mut thread
                        .join()
                        .unwrap_or_else(|p| std::panic::resume_unwind(p)),
                );
            }
            reports
        });
        reports.order_by_key(|&(number, _)| number);
        reports
    }

    fn book<T>(&mut self, report: Report<T>) -> Result<T, OutOfBudget> {
        let left = self.shared.budget.get();
        let result = self.shared.budget.spend(report.steps).and(report.result);
        self.steps += left - self.shared.budget.get();
        if result.is_ok() {
            self.shared.memo.learn(report.findings);
        }
        result
    }
}

type Numbered<T> = (usize, Report<T>);

impl Shared<'_> {
    /// One thread's part of a batch. Its budget is never less than is truly left for a job, as it
    /// is charged only for earlier ones.
    fn shift<T>(
        &self,
        width: Width,
        notes: &mut Notes,
        next_number: &mut dyn FnMut() -> Option<usize>,
        jobs: &Jobs<T>,
    ) -> Vec<Numbered<T>> {
        let mut budget = self.budget;
        let mut reports = Vec::new();
        while let Some(n) = next_number() {
            reports.push((n, self.work(width, notes, &mut budget, |w| jobs(w, n))));
        }
        reports
    }

    fn work<T>(
        &self,
        width: Width,
        notes: &mut Notes,
        budget: &mut Budget,
        job: impl FnOnce(&mut Worker) -> Result<T, OutOfBudget>,
    ) -> Report<T> {
        notes.wipe();
        let mut worker = Worker {
            table: self.table,
            width,
            memo: &self.memo,
            notes,
            findings: Findings::default(),
            budget: *budget,
        };
        let result = job(&mut worker);
        let steps = budget.get() - worker.budget.get();
        *budget = worker.budget;
        Report {
            result,
            steps,
            findings: worker.findings,
        }
    }
}
