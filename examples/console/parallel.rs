//! Spreads a stream of jobs over threads, and hands on the results in order, in bounded memory.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::sync::{Condvar, Mutex};

/// How many results may wait for an earlier, slower job, beside one for each thread.
const WAITING: usize = 64;

/// The `--threads` flag.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Threads {
    /// The number asked for, or the number of cores.
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, |n| n.get().into())
    }

    /// Calls `work` on each job and `emit` on each result, in the order of the jobs, until `emit`
    /// fails. Every thread takes its turn at reading, working and writing, so none sits idle.
    pub fn map_in_order<Job, Done: Send>(
        self,
        jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(Job) -> Done + Sync,
        emit: impl FnMut(Done) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<()> {
        let threads = self.count();
        if threads == 1 {
            return jobs.map(work).try_for_each(emit);
        }
        let jobs = Mutex::new(jobs.fuse().enumerate());
        let next_job = || jobs.lock().unwrap().next();
        let queue = Mutex::new(Queue::new(emit));
        let moved = Condvar::new();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build()?.broadcast(|_| {
            while let Some((place, job)) = next_job() {
                let done = work(job);
                let mut queue = queue.lock().unwrap();
                queue.push(place, done);
                moved.notify_all();
                while queue.status.is_ok() && queue.waiting.len() > threads + WAITING {
                    queue = moved.wait(queue).unwrap();
                }
                if queue.status.is_err() {
                    break;
                }
            }
        });
        queue.into_inner().unwrap().status
    }
}

/// Holds results back until all earlier ones have been emitted.
struct Queue<Done, Emit> {
    waiting: BTreeMap<usize, Done>,
    next: usize,
    emit: Emit,
    status: anyhow::Result<()>,
}

impl<Done, Emit: FnMut(Done) -> anyhow::Result<()>> Queue<Done, Emit> {
    fn new(emit: Emit) -> Self {
        Self {
            waiting: BTreeMap::new(),
            next: 0,
            emit,
            status: Ok(()),
        }
    }

    fn push(&mut self, place: usize, done: Done) {
        self.waiting.insert(place, done);
        while self.status.is_ok()
            && let Some(done) = self.waiting.remove(&self.next)
        {
            self.status = (self.emit)(done);
            self.next += 1;
        }
    }
}
