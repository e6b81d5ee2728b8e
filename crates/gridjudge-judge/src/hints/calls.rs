//! Slips in how a function is called, and in how it gives its result.

use gridjudge_core::lab::Verdict;
use gridjudge_core::problem::Venue;
use gridjudge_core::{Input, Message, escaped, msg};

use super::output::quote;
use super::probe::{Probe, Sample, nearly_all, printed};
use crate::program::Circumstance;

/// It fails on several cases together, and is right on each in a process of its own.
pub fn stale_state(probe: &Probe) -> Option<Message> {
    const MOST_CASES: usize = 4;
    let (problem, cases) = (probe.trial.problem, &probe.found.input.cases);
    (2..=MOST_CASES).contains(&cases.len()).then_some(())?;
    probe.key()?;
    let is_right_alone = |alone: Input| {
        let sample = problem.accepts(&alone).then(|| Sample::of(problem, alone)).flatten();
        let fresh = |text: &str| printed(probe.run(probe.trial.program, Circumstance::Usual, text));
        sample.is_some_and(|sample| sample.is_answered_by(fresh(&sample.text)))
    };
    cases.iter().all(|case| is_right_alone(case.clone().into())).then_some(())?;
    match probe.trial.facts.venue {
        Venue::LeetCode => Some(msg!("hint-state-between-calls")),
        Venue::Swea => Some(msg!("hint-state-between-cases")),
        Venue::Baekjoon | Venue::Programmers => None,
    }
}

/// It gives no result, or leaves its argument as it was, whatever the input.
pub fn misreturned(probe: &Probe) -> Option<Message> {
    let (found, signature) = (probe.found, probe.trial.facts.signature.as_ref()?);
    (found.verdict == Verdict::WrongAnswer).then_some(())?;
    let got = escaped(&found.run.output);
    let Some(changed) = signature.in_place() else {
        let is_nothing = |got: &str| matches!(got.lines().next(), None | Some("null" | "undefined"));
        let printed = found.run.extra.prints.lines().last().filter(|line| probe.is_answer(line.as_bytes()));
        return match printed {
            _ if !is_nothing(&got) => quoted_answer(probe, &got),
            Some(_) => Some(msg!("hint-prints-its-result")),
            None if got.is_empty() => Some(msg!("hint-exits-early")),
            None => Some(msg!("hint-returns-nothing")),
        };
    };
    let is_untouched = |sample: &Sample| {
        let given = sample.text.lines().skip(changed).step_by(signature.parameters.len());
        let run = probe.run(probe.trial.program, Circumstance::Usual, &sample.text);
        run.is_some_and(|run| escaped(&run.output).lines().eq(given))
    };
    let name = signature.parameters[changed].name.as_str();
    (probe.key().is_some_and(is_untouched) && nearly_all(probe.samples(), is_untouched))
        .then(|| msg!("hint-not-in-place", name = name))
}

/// It has the right value, but as text where a number is wanted.
fn quoted_answer(probe: &Probe, got: &str) -> Option<Message> {
    probe
        .is_answer(got.replace('"', "").as_bytes())
        .then(|| msg!("hint-text-for-number", got = quote(got.trim())))
}
