//! What every stage needs besides its problem: the budget, the threads and the tuning.

use gridjudge_core::Stop;
use gridjudge_core::limits::Budget;
use rayon_core::ThreadPoolBuilder;

use super::problem::Problem;

/// The stages' scratch arrays and copies, with the problem itself, take up to this many times its
/// bytes.
const WORKING_COPIES: usize = 3;

/// The laws of a problem and their prices take up to this many times its bytes.
pub(super) const PRICED_COPIES: usize = 6;

/// No search has work for more threads.
const MOST_THREADS: usize = 256;

/// How readily each method is used. It never changes an answer; tests vary it to force each path.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// Table entries that elimination may fill for each item of a problem.
    pub(super) entries_per_item: usize,
    /// Whether to look for clusters that can be fixed.
    pub(super) clusters: bool,
    /// Whether to look for cores before branching.
    pub(super) cores: bool,
    /// The size of problem from which threads are worth starting.
    pub(super) size_for_threads: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { entries_per_item: 400, clusters: true, cores: true, size_for_threads: 512 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    budget: &'a Budget,
    pub(super) tuning: Tuning,
    /// The size of the pool that this job runs in, or 1 if there is none.
    threads: usize,
    /// Bytes in use outside the job at hand.
    held: usize,
    /// How many jobs like this one may be running.
    jobs: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(budget: &'a Budget, tuning: Tuning) -> Self {
        Self { budget, tuning, threads: 1, held: 0, jobs: 1 }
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

    /// Runs `job` in a pool of threads, if the budget has several and problems of this `size` are
    /// worth them. If the system refuses the threads, it runs without.
    pub(super) fn with_threads<R: Send>(&self, size: usize, job: impl FnOnce(&Self) -> R + Send) -> R {
        let threads = if size < self.tuning.size_for_threads { 1 } else { self.budget.threads() };
        match (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS)).build()) {
            Some(Ok(pool)) => pool.install(|| job(&Self { threads: pool.current_num_threads(), ..*self })),
            _ => job(self),
        }
    }

    /// Runs `job` on each item and returns the results in order, so that they do not depend on the
    /// number of threads. A thread that runs out of items helps with the jobs' own.
    pub(super) fn map<T: Send, R: Send>(&self, items: Vec<T>, job: impl Fn(T, &Self) -> R + Sync) -> Vec<R> {
        if self.threads.min(items.len()) < 2 {
            return items.into_iter().map(|item| job(item, self)).collect();
        }
        let (job, inner) = (&job, &Self { jobs: self.threads.min(self.jobs * items.len()), ..*self });
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        rayon_core::scope(|scope| {
            for (item, result) in items.into_iter().zip(&mut results) {
                scope.spawn(move |_| *result = Some(job(item, inner)));
            }
        });
        results.into_iter().flatten().collect()
    }
}
