//! The search for a first failure: the given inputs, the light tests, random inputs, and last the heavy tests.
//!
//! Small inputs go first, so that a wrong program hears of it soon and on a board that it can follow.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::log::Trial;
use super::report::{Origin, Stage};
use super::rig::{Rig, Sweep, key_of, lock};
use super::run::{Ending, Manner};
use super::stream;
use crate::case::Input;
use crate::problem::Test;

/// The most time that the checked build gets for the light tests, and for random inputs.
const CHECKED_SUITE: Duration = Duration::from_secs(3);
const CHECKED_STRESS: Duration = Duration::from_secs(1);
/// How many of the largest light tests a program that ran warm also runs as an ordinary process.
const SPOT_CHECKS: usize = 3;
/// How often a time limit that was not spent computing is put down to the machine.
const EXCUSES: usize = 2;
/// After a limit was met, small boards are searched for a plainer fault: this many, for this long.
const SMALL_BOARDS: usize = 2000;
const SMALL_SEARCH: Duration = Duration::from_millis(1500);
const SMALL_PATIENCE: Duration = Duration::from_millis(250);

pub(super) struct Found<T> {
    pub origin: Origin,
    pub trial: Trial<T>,
}

pub(super) struct Hunt<'a, T, E> {
    rig: &'a Rig<'a, T, E>,
    suite: &'a [Test<'a>],
    /// For each test: whether its turn has come, and whether it then had an input to run.
    is_reached: Vec<AtomicBool>,
    is_run: Vec<AtomicBool>,
    excuses: Cell<usize>,
    /// Of the inputs that have been among the slowest, by their hashes.
    origins: RefCell<HashMap<u64, Origin>>,
    pub stress_cases: Cell<usize>,
}

impl<'a, T: Send, E: Send> Hunt<'a, T, E> {
    pub fn new(rig: &'a Rig<'a, T, E>, suite: &'a [Test<'a>]) -> Self {
        let flags = || suite.iter().map(|_| false.into()).collect();
        Self {
            rig,
            suite,
            is_reached: flags(),
            is_run: flags(),
            excuses: EXCUSES.into(),
            origins: RefCell::default(),
            stress_cases: 0.into(),
        }
    }

    /// How many tests were run, and how many were not reached.
    pub fn run_and_left_out(&self) -> (usize, usize) {
        let count = |flags: &[AtomicBool]| flags.iter().filter(|flag| flag.load(Relaxed)).count();
        (count(&self.is_run), self.suite.len() - count(&self.is_reached))
    }

    pub fn origin_of(&self, slow_input: &Input) -> Option<Origin> {
        self.origins.borrow().get(&key_of(slow_input)).cloned()
    }

    pub fn first_failure(&self) -> ControlFlow<Found<T>> {
        let (rig, options) = (self.rig, self.rig.options);
        let (halfway, end) =
            (rig.after(options.budget / 2), rig.after(options.budget).saturating_add(options.stress));
        let given = |index: usize| Some(options.given[index].clone());
        self.search(Manner::Fresh, options.given.len(), Duration::MAX, given, Origin::Given)?;

        let light: Vec<usize> = (0..self.suite.partition_point(Test::is_light)).collect();
        rig.enter(Stage::Suite { total: light.len() });
        self.run_tests(Manner::Quick, &light, halfway)?;
        if options.has_checked {
            rig.enter(Stage::Checking);
            self.search(Manner::Checked, options.given.len(), Duration::MAX, given, Origin::Given)?;
            // Arrays are overrun on the smallest boards and on the largest.
            let from_both_ends: Vec<usize> =
                light.iter().zip(light.iter().rev()).flat_map(|(&a, &b)| [a, b]).collect();
            self.run_tests(Manner::Checked, &from_both_ends[..light.len()], rig.after(CHECKED_SUITE))?;
        }

        rig.enter(Stage::Stress);
        let before = rig.log().cases();
        let stressed = self.stress(Manner::Quick, options.stress);
        self.stress_cases.set(rig.log().cases().saturating_sub(before));
        stressed?;
        if options.has_checked {
            rig.enter(Stage::Checking);
            self.stress(Manner::Checked, CHECKED_STRESS.min(options.stress / 3))?;
        }

        rig.enter(Stage::Heaviest);
        let largest_first: Vec<usize> = (0..self.suite.len()).rev().collect();
        let (heavy, light) = largest_first.split_at(self.suite.len() - light.len());
        let ran_warm = !rig.log().slowest_warm.is_empty();
        let always = if ran_warm { heavy.len() + SPOT_CHECKS } else { heavy.len() }.min(largest_first.len());
        self.run_tests(Manner::Fresh, &largest_first[..always], end.max(rig.after(options.budget / 4)))?;
        let left: Vec<usize> =
            light.iter().copied().filter(|&index| !self.is_reached[index].load(Relaxed)).collect();
        self.run_tests(Manner::Quick, &left, end)?;
        let slowest = rig.log().slowest_warm.clone();
        let again = |index: usize| Some(Input::clone(&slowest[index].1));
        self.search(Manner::Fresh, slowest.len(), end.max(rig.after(options.budget / 8)), again, |_| {
            Origin::Suite("slowest".into())
        })?;
        if options.has_checked {
            self.run_tests(Manner::Checked, heavy, rig.after(CHECKED_SUITE))?;
        }
        Continue(())
    }

    fn run_tests(&self, manner: Manner, order: &[usize], deadline: Duration) -> ControlFlow<Found<T>> {
        let (suite, is_reached, is_run) = (self.suite, &self.is_reached, &self.is_run);
        let input = |index: usize| {
            let input = suite[order[index]].input();
            if manner != Manner::Checked {
                is_reached[order[index]].store(true, Relaxed);
                is_run[order[index]].store(input.is_some(), Relaxed);
            }
            input
        };
        self.search(manner, order.len(), deadline, input, |index| {
            Origin::Suite(suite[order[index]].name.clone())
        })
    }

    fn stress(&self, manner: Manner, time: Duration) -> ControlFlow<Found<T>> {
        let (problem, seed) = (self.rig.problem, self.rig.options.seed);
        let origin =
            |index| Origin::Stress(problem.families[stream::stress(problem, seed, index).family].name);
        self.search(
            manner,
            usize::MAX,
            self.rig.after(time),
            |index| stream::stress(problem, seed, index).cook(problem),
            origin,
        )
    }

    fn search(
        &self,
        manner: Manner,
        count: usize,
        deadline: Duration,
        input: impl Fn(usize) -> Option<Input> + Sync,
        origin: impl Fn(usize) -> Origin,
    ) -> ControlFlow<Found<T>> {
        let sweep = Sweep { manner, time_limit: self.rig.options.time_limit, deadline, wanted: &|_| true };
        let indexes = Mutex::new(HashMap::new());
        let input = |index| {
            let input = input(index)?;
            let key = key_of(&input);
            lock(&indexes).entry(key).or_insert(index);
            Some(input)
        };
        let mut start = 0;
        while let Some((index, trial)) = self.rig.first_failure(&sweep, start..count, input) {
            if manner == Manner::Fresh && !self.rig.log().slowest_warm.is_empty() {
                // The same input may have passed warm, so warm runs could not shrink it.
                self.rig.go_cold();
            }
            if let Some(trial) = self.rig.confirmed(trial).and_then(|trial| self.unexcused(trial)) {
                return Break(Found { origin: origin(index), trial });
            }
            start = index + 1;
        }
        let log = self.rig.log();
        for key in log.slowest.iter().chain(&log.slowest_warm).map(|(_, input)| key_of(&**input)) {
            if let Some(&index) = lock(&indexes).get(&key) {
                self.origins.borrow_mut().entry(key).or_insert_with(|| origin(index));
            }
        }
        Continue(())
    }

    /// The trial if it still fails. Load on the machine may excuse time spent waiting, never time spent computing.
    fn unexcused(&self, mut trial: Trial<T>) -> Option<Trial<T>> {
        let limit = self.rig.options.time_limit;
        if trial.run.ending == Ending::TimeLimit
            && trial.run.processor_time < limit.mul_f32(0.8)
            && self.excuses.get() > 0
        {
            self.excuses.set(self.excuses.get() - 1);
            trial = self.rig.run(trial.input, limit, Manner::Fresh)?;
        }
        trial.failure.is_some().then_some(trial)
    }

    /// A failure on a small board that is no matter of time or memory.
    pub fn plainer_failure(&self) -> Option<Found<T>> {
        let (rig, problem, seed) = (self.rig, self.rig.problem, self.rig.options.seed);
        rig.enter(Stage::Stress);
        let time_limit = rig.patience(rig.log().fastest.unwrap_or_default(), SMALL_PATIENCE);
        let sweep = Sweep {
            manner: Manner::Quick,
            time_limit,
            deadline: rig.after(SMALL_SEARCH),
            wanted: &|failure| !failure.is_limit(),
        };
        let light = self.suite.partition_point(Test::is_light);
        // In turns: the designed tests that were not reached, and tiny random boards.
        let tiny = |index: usize| stream::tiny(problem, seed, index * 37 % SMALL_BOARDS, SMALL_BOARDS);
        let left: Vec<&Test> =
            (0..light).filter(|&at| !self.is_reached[at].load(Relaxed)).map(|at| &self.suite[at]).collect();
        let test = |index: usize| left.get(index / 4).filter(|_| index % 4 == 3);
        let input = |index| test(index).map_or_else(|| tiny(index).cook(problem), |test| test.input());
        let (index, trial) = rig.first_failure(&sweep, 0..SMALL_BOARDS, input)?;
        let origin = match test(index) {
            Some(test) => Origin::Suite(test.name.clone()),
            None => Origin::Stress(problem.families[tiny(index).family].name),
        };
        let trial = rig.confirmed(trial).filter(|trial| trial.failure.as_ref().is_some_and(sweep.wanted))?;
        Some(Found { origin, trial })
    }
}
