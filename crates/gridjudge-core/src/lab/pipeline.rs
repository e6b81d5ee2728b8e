//! A whole judging: saved inputs, the suite and stress, then shrinking and naming.

use std::time::{Duration, Instant};

use super::diagnose::diagnose;
use super::family::Recipe;
use super::report::tokens;
use super::rig::{Rig, Sweep, Trial};
use super::shrink::shrink;
use super::{Case, Counterexample, Ending, Options, Origin, Report, Run, Stage, Testable, is_contest, suite};
use crate::text::Strictness;

/// The least time that a run gets while others run beside it.
const SHARED_PATIENCE: Duration = Duration::from_millis(500);
/// A counterexample is run again this often, or for this long, to see whether the program varies.
const RERUNS: usize = 10;
const RERUN_TIME: Duration = Duration::from_millis(500);

/// Tests `program`, which is given an input's text and the time limit for that run.
///
/// The first `Err` from `program` ends the judging and is returned.
pub fn judge<P: Testable, T: Send, E: Send>(
    options: &Options,
    program: &(impl Fn(&str, Duration) -> Result<Run<T>, E> + Sync),
) -> Result<Report<P, T>, E> {
    let rig = Rig::<P, T, E>::new(options, program);
    let cases = suite::<P>();
    let mut counts = Counts::default();
    let found = find_failure(&rig, &cases, &mut counts);
    let counterexample = found.map(|(origin, trial)| explain(&rig, &cases, origin, trial));
    if let Some(error) = rig.take_error() {
        return Err(error);
    }
    let (cancelled, log) = (rig.stopped(), rig.log());
    Ok(Report {
        cases: log.cases(),
        suite_cases: counts.suite,
        stress_cases: counts.stress,
        slowest: log.slowest,
        peak_memory: log.peak_memory,
        cancelled,
        counterexample,
    })
}

#[derive(Default)]
struct Counts {
    suite: usize,
    stress: usize,
}

fn find_failure<P: Testable, T: Send, E: Send>(
    rig: &Rig<P, T, E>,
    cases: &[Case<P::Input>],
    counts: &mut Counts,
) -> Option<(Origin, Trial<P, T>)> {
    let options = rig.options;
    let saved =
        |index: usize| P::parse(&options.saved[index], Strictness::Lenient).ok().filter(is_contest::<P>);
    if let Some((_, trial)) = hunt(rig, options.saved.len(), None, saved) {
        return Some((Origin::Saved, trial));
    }

    rig.enter(Stage::Suite { total: cases.len() });
    let before = rig.log().cases();
    if let Some((index, trial)) = hunt(rig, cases.len(), None, |index| Some(cases[index].input.clone())) {
        counts.suite = index;
        return Some((Origin::Suite(cases[index].name.clone()), trial));
    }
    counts.suite = if rig.stopped() { rig.log().cases() - before } else { cases.len() };

    rig.enter(Stage::Stress);
    let before = rig.log().cases();
    // A time too long for the clock is no deadline at all.
    let deadline = Instant::now().checked_add(options.stress);
    let draw = |index| Recipe::for_stress::<P>(options.seed, index);
    let found = hunt(rig, usize::MAX, deadline, |index| Some(draw(index).cook::<P>()));
    counts.stress = rig.log().cases() - before;
    found.map(|(index, trial)| (Origin::Stress(draw(index).family.name), trial))
}

/// The first failure among `count` inputs.
///
/// Runs that share the machine get a short time limit. One that passes it is
/// run again alone with the whole limit, and only that run can be too slow.
fn hunt<P: Testable, T: Send, E: Send>(
    rig: &Rig<P, T, E>,
    count: usize,
    deadline: Option<Instant>,
    input: impl Fn(usize) -> Option<P::Input> + Sync,
) -> Option<(usize, Trial<P, T>)> {
    let mut start = 0;
    loop {
        let slowest = rig.log().slowest;
        let sweep = Sweep { time_limit: rig.patience(slowest, SHARED_PATIENCE), deadline, wanted: &|_| true };
        let (index, mut trial) = rig.first_failure(&sweep, start..count, &input)?;
        if trial.run.ending == Ending::TimeLimit {
            trial = rig.run(trial.input, rig.options.time_limit)?;
        }
        if trial.failure().is_some() {
            return Some((index, trial));
        }
        start = index + 1;
    }
}

fn explain<P: Testable, T: Send, E: Send>(
    rig: &Rig<P, T, E>,
    cases: &[Case<P::Input>],
    origin: Origin,
    found: Trial<P, T>,
) -> Counterexample<P, T> {
    let found_cells = P::cells(&found.input);
    let trial = shrink(rig, found);
    rig.enter(Stage::Naming);
    let varies = different_run(rig, &trial);
    let mistakes =
        if varies.is_none() { diagnose(rig, cases, &trial).into_iter().collect() } else { Vec::new() };
    let Trial { input, expected, run } = trial;
    Counterexample { input, expected, run, origin, found_cells, mistakes, varies }
}

/// Another run on the same input that does not do the same. Meeting a limit
/// depends on the machine too, so it is no sign that the program varies.
fn different_run<P: Testable, T: Send, E: Send>(rig: &Rig<P, T, E>, trial: &Trial<P, T>) -> Option<Run<T>> {
    let is_own_doing = |run: &Run<T>| matches!(run.ending, Ending::Exited | Ending::Crash(_));
    if !is_own_doing(&trial.run) {
        return None;
    }
    let differs = |run: &Run<T>| {
        let prints_otherwise =
            run.ending == Ending::Exited && !tokens(&run.output).eq(tokens(&trial.run.output));
        is_own_doing(run) && (run.ending != trial.run.ending || prints_otherwise)
    };
    let (started, time_limit) = (Instant::now(), rig.patience(trial.run.time, SHARED_PATIENCE));
    (0..RERUNS)
        .take_while(|_| started.elapsed() < RERUN_TIME)
        .map_while(|_| rig.run(trial.input.clone(), time_limit))
        .map(|again| again.run)
        .find(differs)
}
