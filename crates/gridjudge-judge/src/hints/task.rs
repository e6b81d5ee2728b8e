//! A program that is right for another task: another judge's format, or another problem.

use std::cell::Cell;

use gridjudge_core::lab::Ending;
use gridjudge_core::problem::Venue;
use gridjudge_core::{Problem, msg};

use super::output::without_labels;
use super::probe::{Probe, Sample, nearly_all, printed};
use crate::judgement::{Hint, Pointer};
use crate::program::Run;

/// A program that meets a limit on this many problems' examples, and finishes none, does so whatever it reads.
const HOPELESS_RUNS: usize = 5;

/// It wants a first line with the number of cases where there is none, or the reverse.
pub fn case_count(probe: &Probe) -> Vec<Hint> {
    let problem = probe.trial.problem;
    let is_meant = probe.fails_most() && problem.about().venue == Venue::Baekjoon;
    let Some(key) = is_meant.then(|| probe.key()).flatten() else { return Vec::new() };
    if *problem.format().tried_cases().end() > 1 {
        let is_cured = probe.is_cured(|sample| {
            let answers = sample.input.cases.iter().map(|case| {
                probe
                    .output(problem.print(&case.clone().into()).strip_prefix("1\n")?)
                    .map(|output| output + "\n")
            });
            answers.collect()
        });
        return Vec::from_iter(is_cured.then(|| Hint::pointing(msg!("hint-no-case-count"), Pointer::Rules)));
    }
    let counted = |sample: &Sample| probe.output(&format!("1\n{}", sample.text));
    if !probe.is_cured(|sample| counted(sample).map(|output| without_labels(&output).1)) {
        return Vec::new();
    }
    let label = counted(key).and_then(|output| without_labels(&output).0.map(str::to_owned));
    let label = label.map(|label| msg!("hint-case-label", label = label).into());
    [Hint::pointing(msg!("hint-case-count"), Pointer::Rules)].into_iter().chain(label).collect()
}

/// Nearly every problem is dismissed by one run, on its example.
pub fn other_problem(probe: &Probe) -> Option<Hint> {
    let asked = probe.trial.problem;
    probe.key().filter(|_| probe.fails_most())?;
    let (runs, over_limit) = (Cell::new(0), Cell::new(0));
    let is_right = |sample: &Sample| {
        let run = probe.run_quick(&sample.text);
        let is_over = |run: &Run| matches!(run.ending, Ending::TimeLimit | Ending::MemoryLimit);
        runs.set(runs.get() + 1);
        over_limit.set(over_limit.get() + usize::from(run.as_ref().is_some_and(is_over)));
        sample.is_answered_by(printed(run))
    };
    let may_finish = |_: &&Problem| over_limit.get() < runs.get().max(HOPELESS_RUNS);
    let solves = |other: &&Problem| {
        other
            .example()
            .and_then(|example| Sample::of(other, example))
            .is_some_and(|example| is_right(&example))
            && nearly_all(&Sample::several(other), is_right)
    };
    let mut others = (probe.trial.settings.others)();
    // A function can be tried only with the same types.
    let types = |problem: &Problem| {
        let signature = problem.format().signature()?;
        Some((
            signature.name.clone(),
            signature.result,
            signature.parameters.iter().map(|one| one.kind).collect::<Vec<_>>(),
        ))
    };
    others.retain(|other| {
        other.name() != asked.name()
            && other.about().venue == asked.about().venue
            && types(other) == types(asked)
    });
    // Time may run out on a program that hangs on what it cannot read.
    others.sort_by_key(|other| !is_mentioned(probe, other));
    let other = others.into_iter().take_while(may_finish).find(solves)?;
    let text = msg!("hint-other-puzzle", other = other.name(), title = other.title(), asked = asked.name());
    Some(Hint::pointing(text, Pointer::Problem(other.name().to_owned())))
}

fn is_mentioned(probe: &Probe, problem: &Problem) -> bool {
    let number = problem.about().number.map(|number| number.to_string());
    let mut marks = number.as_deref().into_iter().chain([problem.name()]);
    probe
        .trial
        .facts
        .source
        .as_ref()
        .is_some_and(|source| marks.any(|mark| source.name.contains(mark) || source.text.contains(mark)))
}
