//! What every stage needs besides its problem: the budget, the threads and the tuning.

use std::sync::{Mutex, PoisonError};

use super::problem::Problem;
use crate::Stop;
use crate::limits::Budget;

/// The stages' scratch arrays and copies, with the problem itself, take up to this many times its
/// bytes.
const WORKING_COPIES: usize = 3;

/// The laws of a problem and their prices take up to this many times its bytes.
pub(super) const PRICED_COPIES: usize = 6;

/// How readily each method is used. It never changes an answer; tests vary it to force each path.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// Table entries that elimination may fill for each item of a problem.
    pub(super) entries_per_item: usize,
    /// Whether to look for clusters that can be fixed.
    pub(super) clusters: bool,
    /// Whether to look for cores before branching.
    pub(super) cores: bool,
    /// The size of problem, summed over a batch of jobs, for which threads are worth starting.
    pub(super) size_for_threads: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { entries_per_item: 400, clusters: true, cores: true, size_for_threads: 4096 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    budget: &'a Budget,
    pub(super) tuning: Tuning,
    /// This job's share of the threads, or all of them. Counting those is slow, so it is put off.
    threads: Option<usize>,
    /// Bytes in use outside the job at hand.
    held: usize,
    /// How many jobs like this one may be running.
    jobs: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(budget: &'a Budget, tuning: Tuning) -> Self {
        Self { budget, tuning, threads: None, held: 0, jobs: 1 }
    }

    pub(super) fn check(&self) -> Result<(), Stop> {
        self.budget.check()
    }

    /// Checks the budget now and then in a loop of tiny steps.
    pub(super) fn pace(&self, step: usize) -> Result<(), Stop> {
        if step % 1024 == 1023 { self.check() } else { Ok(()) }
    }

    /// Checks that there is time left, and room to work on `problem`.
    pub(super) fn admit(&self, problem: &Problem) -> Result<(), Stop> {
        self.admit_bytes(problem.bytes())
    }

    pub(super) fn admit_bytes(&self, bytes: usize) -> Result<(), Stop> {
        self.check()?;
        self.budget.fits(self.held.saturating_add(bytes.saturating_mul(WORKING_COPIES * self.jobs)))
    }

    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        self.budget.fits(self.held.saturating_add(bytes)).is_ok()
    }

    /// The context for a job that runs while its caller keeps `bytes`.
    pub(super) fn holding(&self, bytes: usize) -> Self {
        Self { held: self.held + bytes * self.jobs, ..*self }
    }

    /// Runs `job` on parts of very different sizes, smallest first. The largest is the likeliest
    /// to be hard, so it comes last and has all the threads to itself.
    pub(super) fn map_parts<T: Send, R: Send>(
        &self,
        mut parts: Vec<T>,
        size: impl Fn(&T) -> usize,
        job: impl Fn(T, &Self) -> R + Sync,
    ) -> Vec<R> {
        parts.sort_by_key(&size);
        let largest = parts.pop();
        let others = parts.iter().map(size).sum();
        let mut results = self.map(parts, others, &job);
        results.extend(largest.map(|part| job(part, self)));
        results
    }

    /// Runs `job` on each item and returns the results in order, so that they do not depend on the
    /// number of threads. `size` is that of all the items' problems together.
    pub(super) fn map<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        size: usize,
        job: impl Fn(T, &Self) -> R + Sync,
    ) -> Vec<R> {
        let worth_it = items.len() > 1 && size >= self.tuning.size_for_threads;
        let threads = if worth_it { self.threads.unwrap_or_else(|| self.budget.threads()) } else { 1 };
        let workers = threads.min(items.len());
        if workers < 2 {
            return items.into_iter().map(|item| job(item, self)).collect();
        }
        let inner = Self { threads: Some(threads / workers), jobs: self.jobs * workers, ..*self };
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let queue = Mutex::new(items.into_iter().zip(&mut results));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((item, result)) = next() {
                *result = Some(job(item, &inner));
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..workers {
                // If the system refuses a thread, the others do its share.
                drop(std::thread::Builder::new().spawn_scoped(scope, work));
            }
            work();
        });
        results.into_iter().flatten().collect()
    }
}
