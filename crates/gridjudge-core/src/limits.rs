//! How much time, memory and how many threads a solve may use.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Bounds on one solve. [`Limits::new`] is one thread with no bounds.
///
/// ```
/// # use gridjudge_core as gridjudge;
/// use std::time::Duration;
///
/// let limits = gridjudge::Limits::new().time(Duration::from_secs(5)).threads(4);
/// # let _ = limits;
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    time: Option<Duration>,
    memory: Option<usize>,
    threads: Option<usize>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// One thread, for as long and with as much memory as it takes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after this long. It reads the clock, which `wasm32-unknown-unknown` lacks.
    pub fn time(mut self, limit: Duration) -> Self {
        self.time = Some(limit);
        self
    }

    /// Stops before the search's own tables would pass this many bytes.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Lets a hard search use up to this many threads, or one a core for 0. The answer is the same.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Stops soon after `flag` turns true.
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel = Some(flag);
        self
    }
}

/// Why a solve ended before it had proved its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// [`Limits::time`] passed.
    Time,
    /// The search would have passed [`Limits::memory`].
    Memory,
    /// The flag of [`Limits::cancel_on`] was set.
    Cancelled,
}

/// [`Limits`] with the clock running, and the solver's progress for others to watch.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
    lower_bound: AtomicU64,
    best: AtomicU64,
}

/// How many threads can run at once. Finding out reads several files.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

const NOTHING_FOUND: u64 = u64::MAX;

impl Budget {
    pub fn start(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            lower_bound: AtomicU64::new(0),
            best: AtomicU64::new(NOTHING_FOUND),
        }
    }

    pub fn unlimited() -> Self {
        Self::start(&Limits::new())
    }

    /// Whether the solver may go on. It costs one reading of the clock.
    pub fn check(&self) -> Result<(), Stop> {
        if self.limits.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Whether the solver may hold `bytes` in all.
    pub fn fits(&self, bytes: usize) -> Result<(), Stop> {
        match self.limits.memory {
            Some(limit) if bytes > limit => Err(Stop::Memory),
            _ => Ok(()),
        }
    }

    /// It may count the [`cores`], so ask only when about to use them.
    pub fn threads(&self) -> usize {
        match self.limits.threads {
            Some(0) => cores(),
            threads => threads.unwrap_or(1),
        }
    }

    /// Publishes what the solver knows of the answer so far.
    pub fn report(&self, lower_bound: u64, best: Option<u64>) {
        self.lower_bound.store(lower_bound, Relaxed);
        self.best.store(best.unwrap_or(NOTHING_FOUND), Relaxed);
    }

    /// The last lower bound and best value that were reported.
    pub fn progress(&self) -> (u64, Option<u64>) {
        let best = self.best.load(Relaxed);
        (self.lower_bound.load(Relaxed), (best != NOTHING_FOUND).then_some(best))
    }
}
