//! The search for a first failure: the given inputs, the light tests, random inputs, and last the heavy tests.
//!
//! Small inputs go first, so that a wrong program hears of it soon and on a board that it can follow.
//! No clock decides which given or designed inputs are run: a program that has no failure has run them all.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::log::{Entry, Trial};
use super::report::{Extent, Origin, Stage};
use super::rig::{Rig, Sweep};
use super::run::Manner;
use super::stream;
use super::warm::upheld;
use crate::case::Input;
use crate::format::Axis;
use crate::problem::{LIGHT_SIZE, Test};
use crate::text::Strictness;

/// The least number of distinct random inputs, however slow the program or busy the machine.
/// Less than a second of stress asks for that share of it.
const LEAST_RANDOM: usize = 300;
/// Likewise, where even the smallest input is heavy.
const LEAST_HEAVY_RANDOM: usize = 10;
/// A problem may not have so many, so the search ends after this many draws for each.
const DRAWS_FOR_EACH: usize = 10;
/// The checked build gets a third of the time and of the least number, and at most this long.
const CHECKED_STRESS: Duration = Duration::from_secs(1);
/// How many of the largest light tests a program that ran warm also runs as an ordinary process.
const SPOT_CHECKS: usize = 3;
/// After a limit was met, small boards are searched for a plainer fault: this many, for this long.
const SMALL_BOARDS: usize = 2000;
const SMALL_SEARCH: Duration = Duration::from_millis(1500);
const SMALL_PATIENCE: Duration = Duration::from_millis(250);
/// It ends after this many, if the program has not yet finished on any input.
const HOPELESS_RUNS: usize = 6;

pub(super) struct Found<T> {
    pub origin: Origin,
    pub trial: Trial<T>,
}

pub(super) struct Hunt<'a, T, E> {
    rig: &'a Rig<'a, T, E>,
    suite: &'a [Test<'a>],
    /// For each test, whether its turn has come.
    is_reached: Vec<AtomicBool>,
    pub least_random: usize,
}

impl<'a, T: Send, E: Send> Hunt<'a, T, E> {
    pub fn new(rig: &'a Rig<'a, T, E>, suite: &'a [Test<'a>]) -> Self {
        let format = rig.problem.format();
        let sides = [Axis::Layer, Axis::Row, Axis::Col].map(|axis| *format.sides(axis).start());
        let smallest = format.tried_cases().start().saturating_mul(sides.iter().product());
        let least = if smallest > LIGHT_SIZE { LEAST_HEAVY_RANDOM } else { LEAST_RANDOM };
        let least_random = (least as f64 * rig.options.stress.as_secs_f64().min(1.0)).ceil() as usize;
        Self { rig, suite, is_reached: suite.iter().map(|_| false.into()).collect(), least_random }
    }

    pub fn left_out(&self) -> usize {
        self.is_reached.iter().filter(|flag| !flag.load(Relaxed)).count()
    }

    /// Whether the program was run on anything but the given inputs and the examples.
    pub fn made_an_input(&self) -> bool {
        let (rig, problem) = (self.rig, self.rig.problem);
        let examples =
            problem.examples.iter().filter_map(|text| problem.parse(text, Strictness::Lenient).ok());
        let given = rig.options.given.iter().map(|input| rig.key(input));
        let handed_in: HashSet<u64> = examples.map(|input| rig.key(&input)).chain(given).collect();
        let log = rig.log();
        log.entries().count() > handed_in.iter().filter(|&&key| log.entry(key).is_some()).count()
    }

    pub fn first_failure(&self) -> ControlFlow<Found<T>> {
        self.try_everything()?;
        // What passed warm before the program was seen to differ there must pass again.
        if self.rig.log().is_cold() { self.try_everything() } else { Continue(()) }
    }

    fn try_everything(&self) -> ControlFlow<Found<T>> {
        let (rig, options) = (self.rig, self.rig.options);
        let given = |manner| {
            let input = |index: usize| Some(options.given[index].clone());
            self.search(manner, options.given.len(), &|_| true, input, Origin::Given)
        };
        rig.enter(Stage::Given);
        given(Manner::Fresh)?;
        if options.extent == Extent::Given {
            return Continue(());
        }

        let all: Vec<usize> = (0..self.suite.len()).collect();
        let (light, heavy) = all.split_at(self.suite.partition_point(Test::is_light));
        rig.enter(Stage::Suite { total: light.len() });
        self.run_tests(Manner::Quick, light)?;
        if options.has_checked {
            rig.enter(Stage::Checking);
            given(Manner::Checked)?;
            self.run_tests(Manner::Checked, light)?;
        }

        let least = self.least_random;
        rig.enter(Stage::Stress);
        self.stress(Manner::Quick, options.stress, least)?;
        if options.has_checked {
            rig.enter(Stage::Checking);
            self.stress(
                Manner::Checked,
                CHECKED_STRESS.min(options.stress / 3),
                least.min(LEAST_RANDOM) / 3,
            )?;
        }

        let slowest_warm = rig.log().slowest_warm.clone();
        let spot_checks = if slowest_warm.is_empty() { 0 } else { SPOT_CHECKS };
        let largest_first: Vec<usize> = all.iter().copied().rev().take(heavy.len() + spot_checks).collect();
        rig.enter(Stage::Heaviest { total: largest_first.len() + slowest_warm.len() });
        self.run_tests(Manner::Fresh, &largest_first)?;
        let again = |index: usize| Some(Input::clone(&slowest_warm[index].1));
        let origin = |index: usize| {
            let key = rig.key(&slowest_warm[index].1);
            rig.log().origin(key).unwrap_or_else(|| Origin::Suite("slowest".into()))
        };
        self.search(Manner::Fresh, slowest_warm.len(), &|_| true, again, origin)?;
        if options.has_checked {
            rig.enter(Stage::Checking);
            self.run_tests(Manner::Checked, heavy)?;
        }
        Continue(())
    }

    fn run_tests(&self, manner: Manner, order: &[usize]) -> ControlFlow<Found<T>> {
        let (suite, is_reached) = (self.suite, &self.is_reached);
        let input = |index: usize| {
            is_reached[order[index]].store(true, Relaxed);
            suite[order[index]].input()
        };
        self.search(manner, order.len(), &|_| true, input, |index| {
            Origin::Suite(suite[order[index]].name.clone())
        })
    }

    fn stress(&self, manner: Manner, time: Duration, least: usize) -> ControlFlow<Found<T>> {
        let (rig, problem, seed) = (self.rig, self.rig.problem, self.rig.options.seed);
        let is_random = |entry: &&Entry| matches!(entry.origin, Some(Origin::Stress(_)));
        let tried = || match (manner, rig.log()) {
            (Manner::Checked, log) => log.checked.values().filter(is_random).count(),
            (_, log) => log.entries().filter(is_random).count(),
        };
        let deadline = rig.after(time);
        self.search(
            manner,
            usize::MAX,
            &|index| rig.now() < deadline || index < least * DRAWS_FOR_EACH && tried() < least,
            |index| stream::stress(problem, seed, index).cook(problem),
            |index| Origin::Stress(problem.families[stream::stress(problem, seed, index).family].name),
        )
    }

    fn search(
        &self,
        manner: Manner,
        count: usize,
        goes_on: &(dyn Fn(usize) -> bool + Sync),
        input: impl Fn(usize) -> Option<Input> + Sync,
        origin: impl Fn(usize) -> Origin + Sync,
    ) -> ControlFlow<Found<T>> {
        let (rig, time_limit) = (self.rig, self.rig.options.time_limit);
        let sweep = Sweep { manner, time_limit, goes_on, wanted: &|_| true, origin: &|at| Some(origin(at)) };
        let mut start = 0;
        loop {
            let failures = rig.failures(&sweep, start..count, &input);
            let Some(&(first, _)) = failures.first() else { return Continue(()) };
            for (index, trial) in failures {
                let Some(trial) = upheld(rig, trial) else { continue };
                let is_limit = trial.failure.as_ref().is_some_and(super::Failure::is_limit);
                if manner == Manner::Fresh && !is_limit && !rig.log().slowest_warm.is_empty() {
                    // The same input may have passed warm, so warm runs could not shrink it.
                    rig.log().go_cold();
                }
                return Break(Found { origin: origin(index), trial });
            }
            start = first + 1;
        }
    }

    /// A failure on a small board that is no matter of time or memory.
    pub fn plainer_failure(&self) -> Option<Found<T>> {
        let (rig, problem, seed) = (self.rig, self.rig.problem, self.rig.options.seed);
        rig.enter(Stage::Stress);
        let time_limit = rig.patience(rig.log().fastest.unwrap_or_default(), SMALL_PATIENCE);
        let light = self.suite.partition_point(Test::is_light);
        // In turns: the designed tests that were not reached, and tiny random boards.
        let tiny = |index: usize| stream::tiny(problem, seed, index * 37 % SMALL_BOARDS, SMALL_BOARDS);
        let left: Vec<usize> = (0..light).filter(|&at| !self.is_reached[at].load(Relaxed)).collect();
        let (suite, is_reached) = (self.suite, &self.is_reached);
        let test = |index: usize| left.get(index / 4).copied().filter(|_| index % 4 == 3);
        let input = |index| match test(index) {
            Some(at) => {
                is_reached[at].store(true, Relaxed);
                suite[at].input()
            }
            None => tiny(index).cook(problem),
        };
        let origin = |index| match test(index) {
            Some(at) => Origin::Suite(suite[at].name.clone()),
            None => Origin::Stress(problem.families[tiny(index).family].name),
        };
        let (deadline, has_finished) = (rig.after(SMALL_SEARCH), || rig.log().right_and_wrong() != (0, 0));
        let sweep = Sweep {
            manner: Manner::Quick,
            time_limit,
            goes_on: &|index| rig.now() < deadline && (index < HOPELESS_RUNS || has_finished()),
            wanted: &|failure| !failure.is_limit(),
            origin: &|index| Some(origin(index)),
        };
        let (index, trial) = rig.first_failure(&sweep, 0..SMALL_BOARDS, input)?;
        let trial = rig.confirmed(trial).filter(|trial| trial.failure.as_ref().is_some_and(sweep.wanted))?;
        Some(Found { origin: origin(index), trial })
    }
}
