//! Runs the program on many inputs at once, and remembers what it did.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Ending, Options, Progress, Run, Said, Stage, Testable, same_tokens};

/// A program that passes this many random cases has passed the suite, which
/// every known mistake fails. Keeping more for diagnosis would only cost memory.
const MOST_STRESS_SIGHTINGS: usize = 300;

pub(super) type Program<'a, T, E> = dyn Fn(&str, Duration) -> Result<Run<T>, E> + Sync + 'a;

/// An input, its answer, and what the program did with it.
pub(super) struct Trial<P: Testable, T> {
    pub input: P::Input,
    pub expected: String,
    pub run: Run<T>,
}

impl<P: Testable, T> Trial<P, T> {
    /// How it failed, if it did. [`Ending::Exited`] is a wrong answer.
    pub fn failure(&self) -> Option<&Ending> {
        let passed = self.run.ending == Ending::Exited && same_tokens(&self.expected, &self.run.output);
        (!passed).then_some(&self.run.ending)
    }
}

/// What the program said on an input: the evidence for a diagnosis.
pub(super) struct Sighting<P: Testable> {
    pub input: P::Input,
    pub said: Said,
    /// It was wrong, on a board that is not an edit of another.
    pub fresh_failure: bool,
}

pub(super) struct Log<P: Testable> {
    /// How each distinct input failed, or `None` if it passed, by the hash of its text.
    failures: HashMap<u64, Option<Ending>>,
    pub sightings: Vec<Sighting<P>>,
    pub stage: Stage,
    /// These three are over the runs that passed.
    pub fastest: Option<Duration>,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
}

impl<P: Testable> Log<P> {
    pub fn cases(&self) -> usize {
        self.failures.len()
    }

    fn record<T>(&mut self, key: u64, trial: &Trial<P, T>) {
        let (run, failure) = (&trial.run, trial.failure());
        if failure.is_none() {
            self.fastest = Some(self.fastest.map_or(run.time, |fastest| fastest.min(run.time)));
            self.slowest = self.slowest.max(run.time);
            self.peak_memory = self.peak_memory.max(run.memory);
        }
        let is_news =
            matches!(self.failures.insert(key, failure.cloned()), None | Some(Some(Ending::TimeLimit)));
        let is_spare = self.stage == Stage::Stress && self.sightings.len() >= MOST_STRESS_SIGHTINGS;
        if let Some(said) = Said::of::<P, T>(run).filter(|_| is_news && (failure.is_some() || !is_spare)) {
            let fresh_failure = failure.is_some() && !matches!(self.stage, Stage::Shrinking { .. });
            self.sightings.push(Sighting { input: trial.input.clone(), said, fresh_failure });
        }
    }
}

/// How a run of many inputs is bounded, and what ends it.
pub(super) struct Sweep<'a> {
    /// For each run.
    pub time_limit: Duration,
    /// No run starts after this.
    pub deadline: Option<Instant>,
    pub wanted: &'a (dyn Fn(&Ending) -> bool + Sync),
}

pub(super) struct Rig<'a, P: Testable, T, E> {
    pub options: &'a Options<'a>,
    program: &'a Program<'a, T, E>,
    log: Mutex<Log<P>>,
    error: Mutex<Option<E>>,
}

fn lock<V>(mutex: &Mutex<V>) -> MutexGuard<'_, V> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn key_of(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

impl<'a, P: Testable, T: Send, E: Send> Rig<'a, P, T, E> {
    pub fn new(options: &'a Options<'a>, program: &'a Program<'a, T, E>) -> Self {
        let log = Log {
            failures: HashMap::new(),
            sightings: Vec::new(),
            stage: Stage::Saved,
            fastest: None,
            slowest: Duration::ZERO,
            peak_memory: None,
        };
        Self { options, program, log: Mutex::new(log), error: Mutex::new(None) }
    }

    pub fn log(&self) -> MutexGuard<'_, Log<P>> {
        lock(&self.log)
    }

    pub fn enter(&self, stage: Stage) {
        self.log().stage = stage;
    }

    /// Whether the user cancelled, or the program could not be run.
    pub fn stopped(&self) -> bool {
        self.options.cancel.load(Relaxed) || lock(&self.error).is_some()
    }

    pub fn take_error(&self) -> Option<E> {
        lock(&self.error).take()
    }

    /// A time limit well above `usual`, so that a run which passes it is probably stuck.
    pub fn patience(&self, usual: Duration, at_least: Duration) -> Duration {
        (usual * 4).max(at_least).min(self.options.time_limit)
    }

    /// One run, on this thread. `None` if the judging has stopped.
    pub fn run(&self, input: P::Input, time_limit: Duration) -> Option<Trial<P, T>> {
        self.run_text(&input.to_string(), input, time_limit)
    }

    fn run_text(&self, text: &str, input: P::Input, time_limit: Duration) -> Option<Trial<P, T>> {
        if self.stopped() {
            return None;
        }
        let result = (self.program)(text, time_limit);
        if self.stopped() {
            return None;
        }
        let run = result.map_err(|error| *lock(&self.error) = Some(error)).ok()?;
        let trial = Trial { expected: P::INFO.output(P::solution(&input).answer()), input, run };
        let progress = {
            let mut log = self.log();
            log.record(key_of(text), &trial);
            Progress { stage: log.stage, cases: log.cases() }
        };
        (self.options.progress)(progress);
        Some(trial)
    }

    /// Runs `input(index)` for each index on all jobs, up to the first wanted failure.
    ///
    /// Indexes are handed out in order and the lowest failing one wins, so the
    /// result does not depend on the number of jobs. An input whose result is
    /// known not to be wanted is not run again.
    pub fn first_failure(
        &self,
        sweep: &Sweep,
        indexes: Range<usize>,
        input: impl Fn(usize) -> Option<P::Input> + Sync,
    ) -> Option<(usize, Trial<P, T>)> {
        let (next, end) = (AtomicUsize::new(indexes.start), AtomicUsize::new(indexes.end));
        let is_wanted = |failure: Option<&Ending>| failure.is_some_and(sweep.wanted);
        let work = || {
            while !self.stopped() && sweep.deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                }
                let Some(input) = input(index) else { continue };
                let text = input.to_string();
                let key = key_of(&text);
                if self.log().failures.get(&key).is_some_and(|known| !is_wanted(known.as_ref())) {
                    continue;
                }
                let trial = self.run_text(&text, input, sweep.time_limit)?;
                if is_wanted(trial.failure()) {
                    end.fetch_min(index, Relaxed);
                    return Some((index, trial));
                }
            }
            None
        };
        thread::scope(|scope| {
            // Fewer workers will do if the system has no more threads to give.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.options.jobs.min(indexes.len())).map_while(spawn).collect();
            let own = work();
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().filter_map(join).chain(own).min_by_key(|&(index, _)| index)
        })
    }
}
