//! Advice for slips that are about the language, the input and output, or the limits, and not the rules.
//!
//! Each hint rests on what a run did, or on a trial in which one change made the program right.
//! A word in the source may suggest a trial, but never gives a hint by itself.

mod advice;
mod calls;
mod files;
mod habits;
mod limits;
mod output;
mod probe;
mod task;

pub use advice::Advice;
use gridjudge_core::lab::Verdict;
use gridjudge_core::msg;
use gridjudge_core::problem::{Free, Strain, Venue};
pub use output::quote;

use self::probe::Probe;
use crate::crashes::{Cause, Crash};
use crate::judgement::{Hint, Pointer};
use crate::trial::{Found, Trial};

pub fn for_failure(trial: &Trial, found: &Found) -> Advice {
    // A trial proves nothing of a program that varies by itself.
    if found.varies.is_some() || found.verdict == Verdict::OutputFormat {
        return Advice::default();
    }
    let probe = Probe::new(trial, found);
    if !found.mistakes.is_empty() {
        // A function's author sees no loop over cases, so the mistake's name alone explains little.
        let keeps_state = found.mistakes.iter().any(|id| id == Free::StateKept.id());
        let stale =
            (keeps_state && trial.facts.signature.is_some()).then(|| calls::stale_state(&probe)).flatten();
        return Advice::proved(stale).unwrap_or_default();
    }
    let of_a_program: [&dyn Fn() -> Option<Advice>; 7] = [
        &|| Advice::proved(files::used(&probe)),
        &|| Advice::proved(output::unread(&probe)).map(|advice| Advice { is_beyond_edits: true, ..advice }),
        &|| Advice::proved(task::case_count(&probe)),
        &|| Advice::proved(output::misprinted(&probe)),
        &|| Advice::proved(habits::of_own_machine(&probe)),
        &|| Advice::proved(task::other_problem(&probe)),
        &|| Advice::proved(calls::stale_state(&probe)),
    ];
    let of_a_function: [&dyn Fn() -> Option<Advice>; 3] = [
        &|| Advice::proved(calls::stale_state(&probe)),
        &|| Advice::proved(calls::misreturned(&probe)),
        &|| Advice::proved(task::other_problem(&probe)),
    ];
    let is_function = trial.facts.signature.is_some();
    let causes: &[_] = if is_function { &of_a_function } else { &of_a_program };
    // A program that is only short of time or memory reads and prints as it should.
    let is_strained =
        matches!(found.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && !probe.fails_most();
    let proved = causes.iter().filter(|_| !is_strained).find_map(|cause| cause());
    proved.unwrap_or_else(|| match (found.verdict, &found.run.extra.crash) {
        _ if found.run.extra.is_stack_full => Advice::likely(for_cause(&probe, Cause::Recursion)),
        // Some runtimes pass a limit while they report a full stack.
        (Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit, Some(crash))
            if crash.cause.is_some() =>
        {
            Advice::likely(for_crash(&probe, crash))
        }
        (Verdict::TimeLimit, _) => limits::time(&probe),
        (Verdict::MemoryLimit, _) => limits::memory(&probe),
        (Verdict::OutputLimit, _) if is_function => Advice::likely([msg!("hint-flood-of-prints")]),
        (Verdict::OutputLimit, _) => Advice::likely([msg!("hint-flood")]),
        (Verdict::RuntimeError, None) => Advice::likely(output::exit_code(&probe)),
        (Verdict::WrongAnswer, Some(crash)) if output::is_cut_short(found) => {
            let died = msg!("hint-quiet-crash", words = crash.words.as_str());
            Advice::proved([vec![died.into()], for_crash(&probe, crash)].concat()).unwrap_or_default()
        }
        (Verdict::WrongAnswer, _) if !is_function => {
            Advice::proved(output::unchanging(&probe)).unwrap_or_default()
        }
        _ => Advice::default(),
    })
}

fn for_crash(probe: &Probe, crash: &Crash) -> Vec<Hint> {
    match habits::empty_line(probe, crash) {
        Some(hint) => vec![hint.into()],
        None => crash.cause.map(|cause| for_cause(probe, cause)).unwrap_or_default(),
    }
}

fn for_cause(probe: &Probe, cause: Cause) -> Vec<Hint> {
    let (site, is_function) = (probe.trial.facts.venue, probe.trial.facts.signature.is_some());
    let text = match cause {
        // A function reads nothing.
        Cause::Format if is_function => return Vec::new(),
        Cause::RecursionLimit if site == Venue::LeetCode => Cause::Recursion.advice(),
        Cause::Recursion | Cause::RecursionLimit if site == Venue::Swea => msg!("hint-small-stack"),
        _ => cause.advice(),
    };
    let pointer = match cause {
        Cause::Format => Some(Pointer::Rules),
        Cause::Module => Some(Pointer::OwnFolder),
        _ => None,
    };
    let is_deep = matches!(cause, Cause::Recursion | Cause::RecursionLimit);
    let own =
        if is_deep { probe.trial.problem.advice(Strain::Stack, &probe.found.input) } else { Vec::new() };
    [Hint { text, pointer }].into_iter().chain(own.into_iter().map(Hint::from)).collect()
}
