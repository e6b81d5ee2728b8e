//! A whole judging: the hunt for a failure, then shrinking and naming.

use std::sync::Arc;
use std::time::Duration;

use super::diagnose::{Diagnosis, diagnose};
use super::hunt::{Found, Hunt};
use super::log::Trial;
use super::report::{Counterexample, Halt, Options, Report, Stage};
use super::rig::Rig;
use super::run::{Ending, Manner, Request, Run};
use super::shrink::shrink;
use super::verdict::{Failure, Verdict, same_tokens};
use crate::problem::{Problem, Test};

/// A counterexample is run again this often, or for this long, to see whether the program varies.
const RERUNS: usize = 10;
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
    let (tests_run, left_out) = hunt.run_and_left_out();
    let counterexample = found.map(|found| {
        let is_limit = found.trial.failure.as_ref().is_some_and(Failure::is_limit);
        match is_limit.then(|| hunt.plainer_failure()).flatten() {
            Some(plainer) => Counterexample { also_over_limit: true, ..explain(&rig, &suite, plainer) },
            None => explain(&rig, &suite, found),
        }
    });
    let cancelled = options.cancel.load(std::sync::atomic::Ordering::Relaxed);
    if let Some(halt) = rig.take_halt() {
        return Err(halt);
    }
    let mut log = rig.log();
    let failed_a_test =
        counterexample.as_ref().is_some_and(|found| matches!(found.origin, super::Origin::Suite(_)));
    Ok(Report {
        cases: log.cases(),
        suite_cases: tests_run.saturating_sub(failed_a_test.into()),
        left_out,
        stress_cases: hunt.stress_cases.get(),
        unanswered: log.unanswered,
        slowest_origin: log.slowest.as_ref().and_then(|(_, input)| hunt.origin_of(input)),
        slowest: log.slowest.take(),
        peak_memory: log.peak_memory,
        doubts: std::mem::take(&mut log.doubts),
        cancelled,
        counterexample,
    })
}

fn explain<T: Send, E: Send>(
    rig: &Rig<T, E>,
    suite: &[Test],
    Found { origin, trial }: Found<T>,
) -> Counterexample<T> {
    let found_cells = trial.input.cells();
    let mut trial = defect_behind(rig, &trial).unwrap_or(trial);
    // What hangs only sometimes would pass for mended after any edit.
    let mut varies = if trial.run.ending == Ending::TimeLimit { different_run(rig, &trial) } else { None };
    if varies.is_none() {
        trial = shrink(rig, trial);
        if let Some(defect) = defect_behind(rig, &trial) {
            trial = shrink(rig, defect);
        }
    }
    rig.enter(Stage::Naming);
    if matches!(trial.run.ending, Ending::Exited | Ending::Crash(_)) {
        varies = different_run(rig, &trial);
    }
    let verdict = trial.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict);
    let is_nameable = varies.is_none() && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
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
        found_cells,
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
        _ => rig.options.time_limit,
    };
    is_worth_a_look
        .then(|| rig.run(Arc::clone(&trial.input), time_limit, Manner::Checked))?
        .filter(|checked| checked.failure.is_some())
}

/// Another run on the same input that does not do the same.
fn different_run<T: Send, E: Send>(rig: &Rig<T, E>, trial: &Trial<T>) -> Option<Run<T>> {
    let hung = trial.run.ending == Ending::TimeLimit;
    let printed = String::from_utf8_lossy(&trial.run.output);
    let differs = |run: &Run<T>| match (&run.ending, &trial.run.ending) {
        // Ending just in time is only the machine's mood.
        (Ending::Exited, Ending::TimeLimit) => run.time * 2 < rig.options.time_limit,
        (Ending::Exited, Ending::Exited) => {
            !same_tokens(&printed, String::from_utf8_lossy(&run.output).as_bytes())
        }
        (Ending::Exited | Ending::Crash(_), before) => !hung && run.ending != *before,
        _ => false,
    };
    let usual = if hung { rig.log().fastest.unwrap_or_default() } else { trial.run.time };
    let (deadline, time_limit) =
        (rig.after(if hung { HANG_RERUN_TIME } else { RERUN_TIME }), rig.patience(usual, RERUN_PATIENCE));
    (0..RERUNS)
        .take_while(|_| rig.now() < deadline)
        .map_while(|_| rig.run(Arc::clone(&trial.input), time_limit, Manner::Fresh))
        .map(|again| again.run)
        .find(differs)
}
