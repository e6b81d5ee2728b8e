//! A whole judging: the hunt for a failure, then shrinking and naming.

use std::sync::Arc;
use std::time::Duration;

use super::diagnose::{Diagnosis, diagnose};
use super::hunt::{Found, Hunt};
use super::log::Trial;
use super::marks::mark;
use super::report::{Counterexample, Extent, Halt, Options, Report, Stage};
use super::rig::Rig;
use super::run::{Ending, Manner, Request, Run};
use super::shrink::shrink;
use super::verdict::{Failure, Verdict};
use crate::case::Input;
use crate::problem::{LIGHT_SIZE, Problem, Test, same_words};

/// A counterexample is run again this often, or for this long, to see whether the program varies.
const RERUNS: usize = 10;
/// However busy the machine is, unless the program is slow.
const LEAST_RERUNS: usize = 5;
const RERUN_TIME: Duration = Duration::from_millis(300);
/// A hang costs its whole wait each time, so it gets longer, in shorter runs.
const HANG_RERUN_TIME: Duration = Duration::from_secs(1);
const RERUN_PATIENCE: Duration = Duration::from_millis(120);

/// Tests `program`. Its first `Err` ends the judging.
pub fn judge<T: Send, E: Send>(
    problem: &Problem,
    options: &Options,
    program: &(impl Fn(Request) -> Result<Run<T>, E> + Sync),
) -> Result<Report<T>, Halt<E>> {
    let rig = Rig::new(problem, options, program);
    let suite = problem.suite();
    let hunt = Hunt::new(&rig, &suite);
    let found = hunt.first_failure().break_value();
    let counterexample = found.map(|found| {
        let is_limit = found.trial.failure.as_ref().is_some_and(Failure::is_limit);
        match is_limit.then(|| hunt.plainer_failure()).flatten() {
            Some(plainer) => Counterexample { also_over_limit: true, ..explain(&rig, &suite, plainer) },
            None => explain(&rig, &suite, found),
        }
    });
    let marks = (options.extent == Extent::EveryTest).then(|| mark(&rig, &suite));
    let cancelled = options.cancel.load(std::sync::atomic::Ordering::Relaxed);
    if let Some(halt) = rig.take_halt() {
        return Err(halt);
    }
    if counterexample.is_none() && !cancelled && options.extent != Extent::Given && !hunt.made_an_input() {
        return Err(Halt::NoInput);
    }
    let slowest = rig.log().slowest.take();
    let slowest_key = slowest.as_ref().map(|(_, input)| rig.key(input));
    let mut log = rig.log();
    Ok(Report {
        tested: log.tested(marks.map_or_else(|| hunt.left_out(), |marks| marks.not_run)),
        marks,
        unanswered: log.unanswered.len(),
        slowest_origin: slowest_key.and_then(|key| log.origin(key)),
        slowest,
        peak_memory: log.peak_memory,
        wide_gap: log.wide_gap.take(),
        cancelled,
        counterexample,
    })
}

/// An input, and the run that failed on it.
pub type Failed<T> = (Arc<Input>, Run<T>);

/// Only the hunt of a judging, with at least this many distinct random inputs if the problem has so many.
pub fn first_failure<T: Send, E: Send>(
    problem: &Problem,
    options: &Options,
    least_random: usize,
    program: &(impl Fn(Request) -> Result<Run<T>, E> + Sync),
) -> Result<Option<Failed<T>>, Halt<E>> {
    let (rig, suite) = (Rig::new(problem, options, program), problem.suite());
    let mut hunt = Hunt::new(&rig, &suite);
    hunt.least_random = least_random;
    let found = hunt.first_failure().break_value().map(|Found { trial, .. }| (trial.input, trial.run));
    rig.take_halt().map_or(Ok(found), Err)
}

fn explain<T: Send, E: Send>(
    rig: &Rig<T, E>,
    suite: &[Test],
    Found { origin, trial }: Found<T>,
) -> Counterexample<T> {
    let found_input = Arc::clone(&trial.input);
    let mut trial = defect_behind(rig, &trial).unwrap_or(trial);
    // What hangs only sometimes would pass for mended after any edit.
    let mut varies = if trial.run.ending == Ending::TimeLimit { different_run(rig, &trial) } else { None };
    if varies.is_none() {
        // A checked run that meets a limit takes long, and on a light input has shown all that it can.
        let is_seen = trial.failure.as_ref().is_some_and(Failure::is_limit)
            && rig.problem.size(&trial.input) <= LIGHT_SIZE;
        trial = shrink(rig, trial);
        if let Some(defect) = (!is_seen).then(|| defect_behind(rig, &trial)).flatten() {
            trial = shrink(rig, defect);
        }
    }
    rig.enter(Stage::Naming);
    if matches!(trial.run.ending, Ending::Exited | Ending::Crash(_)) {
        varies = different_run(rig, &trial);
    }
    let verdict = trial.verdict();
    // One who only wants an input shrunk takes the mistakes away.
    let is_wanted = rig.options.extent != Extent::Given || !rig.problem.mistakes.is_empty();
    let is_nameable =
        is_wanted && varies.is_none() && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let Diagnosis { mistakes, ignores_input, observations } =
        if is_nameable { diagnose(rig, suite, &trial) } else { Diagnosis::default() };
    let (right, wrong) = rig.log().right_and_wrong();
    let Trial { input, expected, run, .. } = trial;
    let also_over_limit = false;
    Counterexample {
        verdict,
        input,
        expected,
        run,
        origin,
        found_input,
        mistakes,
        varies,
        ignores_input,
        observations,
        also_over_limit,
        right,
        wrong,
    }
}

/// What the checked build finds on an input that the plain one fails. That is the cause, and the rest is luck.
fn defect_behind<T: Send, E: Send>(rig: &Rig<T, E>, trial: &Trial<T>) -> Option<Trial<T>> {
    let is_worth_a_look = rig.options.has_checked && !matches!(trial.run.ending, Ending::Defect(_));
    let time_limit = match trial.run.ending {
        Ending::TimeLimit => rig.patience(Duration::ZERO, RERUN_TIME),
        Ending::MemoryLimit => rig.patience(trial.run.time, RERUN_TIME),
        _ => rig.options.time_limit,
    };
    is_worth_a_look
        .then(|| rig.run(Arc::clone(&trial.input), time_limit, Manner::Checked))?
        .filter(|checked| checked.failure.is_some())
}

/// Another run on the same input that does not do the same.
fn different_run<T: Send, E: Send>(rig: &Rig<T, E>, trial: &Trial<T>) -> Option<Run<T>> {
    let hung = trial.run.ending == Ending::TimeLimit;
    let printed = |run: &Run<T>| same_words(&String::from_utf8_lossy(&run.output));
    let differs = |run: &Run<T>| match (&run.ending, &trial.run.ending) {
        // Ending just in time is only the machine's mood.
        (Ending::Exited, Ending::TimeLimit) => run.time * 2 < rig.options.time_limit,
        (Ending::Exited, Ending::Exited) => printed(run) != printed(&trial.run),
        (Ending::Exited | Ending::Crash(_), before) => !hung && run.ending != *before,
        _ => false,
    };
    let usual = if hung { rig.log().fastest.unwrap_or_default() } else { trial.run.time };
    let (deadline, time_limit) =
        (rig.after(if hung { HANG_RERUN_TIME } else { RERUN_TIME }), rig.patience(usual, RERUN_PATIENCE));
    (1..=RERUNS)
        .take_while(|&attempt| rig.now() < deadline || attempt <= LEAST_RERUNS && usual < RERUN_TIME)
        .map_while(|attempt| rig.run_again(Arc::clone(&trial.input), time_limit, Manner::Fresh, attempt))
        .map(|again| again.run)
        .find(differs)
}
