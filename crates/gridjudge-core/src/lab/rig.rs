//! Runs the program on many inputs at once, and compares what it prints with the oracle's answers.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::log::{Known, Log, Trial};
use super::report::{Halt, Options, Progress, Stage};
use super::run::{Ending, Manner, Request, Run};
use super::verdict::Failure;
use crate::case::Input;
use crate::problem::{Doubt, Problem};

pub(super) type Program<'a, T, E> = dyn Fn(Request) -> Result<Run<T>, E> + Sync + 'a;

/// How a run of many inputs is bounded, and what ends it.
pub(super) struct Sweep<'a> {
    pub manner: Manner,
    /// For each run.
    pub time_limit: Duration,
    /// No run starts after this, by the clock.
    pub deadline: Duration,
    pub wanted: &'a (dyn Fn(&Failure) -> bool + Sync),
}

pub(super) struct Rig<'a, T, E> {
    pub problem: &'a Problem,
    pub options: &'a Options<'a>,
    program: &'a Program<'a, T, E>,
    is_cold: AtomicBool,
    log: Mutex<Log>,
    halt: Mutex<Option<Halt<E>>>,
}

pub(super) fn lock<V>(mutex: &Mutex<V>) -> MutexGuard<'_, V> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn key_of(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a, T: Send, E: Send> Rig<'a, T, E> {
    pub fn new(problem: &'a Problem, options: &'a Options<'a>, program: &'a Program<'a, T, E>) -> Self {
        Self { problem, options, program, is_cold: false.into(), log: Log::new().into(), halt: None.into() }
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        lock(&self.log)
    }

    pub fn enter(&self, stage: Stage) {
        self.log().enter(stage);
    }

    pub fn now(&self) -> Duration {
        (self.options.clock)()
    }

    /// The clock's time when `wait` has passed.
    pub fn after(&self, wait: Duration) -> Duration {
        self.now().saturating_add(wait)
    }

    /// Whether the user cancelled, or the program or the oracle could not be run.
    pub fn stopped(&self) -> bool {
        self.options.cancel.load(Relaxed) || lock(&self.halt).is_some()
    }

    pub fn take_halt(&self) -> Option<Halt<E>> {
        lock(&self.halt).take()
    }

    /// A time limit well above `usual`, so that a run which passes it is probably stuck.
    pub fn patience(&self, usual: Duration, at_least: Duration) -> Duration {
        (usual * 4).max(at_least).min(self.options.time_limit)
    }

    /// Whether the program failed on `input`, if it has been run on it.
    pub fn has_failed(&self, input: &Input) -> Option<bool> {
        let key = key_of(&self.problem.print(input));
        self.log().plain.get(&key).map(|known| known.failure.is_some())
    }

    /// The trial of an ordinary process on the same input. If it fails otherwise, no run is warm from now on.
    pub fn confirmed(&self, trial: Trial<T>) -> Option<Trial<T>> {
        if !trial.run.is_warm {
            return Some(trial);
        }
        let fresh = self.run(Arc::clone(&trial.input), self.options.time_limit, Manner::Fresh)?;
        // Runtimes word a crash by how the program was started, so its key may differ.
        let verdict = |trial: &Trial<T>| trial.failure.as_ref().map(|failure| failure.verdict);
        if verdict(&fresh) != verdict(&trial) {
            self.go_cold();
        }
        Some(fresh)
    }

    pub fn go_cold(&self) {
        self.is_cold.store(true, Relaxed);
        self.log().forget_warm_runs();
    }

    /// One run, on this thread. `None` if the judging has stopped or the input has no answer.
    pub fn run(&self, input: Arc<Input>, time_limit: Duration, manner: Manner) -> Option<Trial<T>> {
        let text = self.problem.print(&input);
        self.run_text(Request { input: &text, time_limit, manner: self.allowed(manner) }, input)
    }

    fn allowed(&self, manner: Manner) -> Manner {
        if manner == Manner::Quick && self.is_cold.load(Relaxed) { Manner::Fresh } else { manner }
    }

    fn answer(&self, input: &Input, text: &str) -> Option<String> {
        match self.problem.oracle.answer(input, text) {
            Ok(expected) => return Some(expected),
            Err(_) if self.stopped() => {}
            Err(error) if error.is_fatal => {
                *lock(&self.halt) = Some(Halt::Oracle { input: text.to_owned(), reason: error.reason });
            }
            Err(_) => self.log().unanswered += 1,
        }
        None
    }

    fn run_text(&self, request: Request, input: Arc<Input>) -> Option<Trial<T>> {
        let doubts: Vec<&Doubt> = self.problem.doubts_about(&input).collect();
        if self.stopped()
            || doubts.iter().any(|doubt| self.log().doubts.iter().any(|(id, _)| *id == doubt.id))
        {
            return None;
        }
        let expected = self.answer(&input, request.input)?;
        let result = (self.program)(request);
        if self.stopped() {
            return None;
        }
        let run = result.map_err(|error| *lock(&self.halt) = Some(Halt::Program(error))).ok()?;
        let is_checked = request.manner == Manner::Checked;
        let failure =
            Failure::of(&run, &expected).filter(|_| !is_checked || matches!(run.ending, Ending::Defect(_)));
        let trial = Trial { input, expected, run, failure };

        let mut log = self.log();
        let excuses = |doubt: &&&Doubt| {
            trial.failure.as_ref().is_some_and(|failure| failure.is_limit() || !doubt.only_limits)
        };
        if let Some(doubt) = doubts.iter().find(excuses) {
            // A run that was given less than the whole limit shows nothing.
            let is_fair =
                request.time_limit == self.options.time_limit || trial.run.ending != Ending::TimeLimit;
            if is_fair && log.doubts.iter().all(|(id, _)| *id != doubt.id) {
                log.doubts.push((doubt.id, trial.input));
            }
            return None;
        }
        if is_checked {
            log.checked
                .insert(key_of(request.input), Known { failure: trial.failure.clone(), is_warm: false });
        } else {
            log.record(key_of(request.input), &trial);
        }
        let progress = Progress { stage: log.stage, cases: log.cases() };
        drop(log);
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
        input: impl Fn(usize) -> Option<Input> + Sync,
    ) -> Option<(usize, Trial<T>)> {
        let (next, end) = (AtomicUsize::new(indexes.start), AtomicUsize::new(indexes.end));
        let is_wanted = |failure: &Option<Failure>| failure.as_ref().is_some_and(sweep.wanted);
        let work = || {
            while !self.stopped() && self.now() < sweep.deadline {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                }
                let Some(input) = input(index) else { continue };
                let (text, manner) = (self.problem.print(&input), self.allowed(sweep.manner));
                let key = key_of(&text);
                let is_settled =
                    |known: &Known| !(is_wanted(&known.failure) || known.is_warm && manner == Manner::Fresh);
                let log = self.log();
                if if manner == Manner::Checked { &log.checked } else { &log.plain }
                    .get(&key)
                    .is_some_and(is_settled)
                {
                    continue;
                }
                drop(log);
                let request = Request { input: &text, time_limit: sweep.time_limit, manner };
                if let Some(trial) =
                    self.run_text(request, input.into()).filter(|trial| is_wanted(&trial.failure))
                {
                    end.fetch_min(index, Relaxed);
                    return Some((index, trial));
                }
            }
            None
        };
        let jobs = self.options.jobs.min(indexes.len());
        if jobs <= 1 {
            return work();
        }
        thread::scope(|scope| {
            // Fewer workers will do if the system has no more threads to give.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..jobs).map_while(spawn).collect();
            let own = work();
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().filter_map(join).chain(own).min_by_key(|&(index, _)| index)
        })
    }
}
