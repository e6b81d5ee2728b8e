//! Advice for slips that are about the language, the input and output, or the limits, and not the rules.
//!
//! Each hint rests on what a run did, or on a trial in which one change made the program right.
//! A word in the source may suggest a trial, but never gives a hint by itself.

mod files;
mod habits;
mod limits;
mod output;
mod probe;
mod task;

use gridjudge_core::lab::Verdict;
use gridjudge_core::problem::Strain;
use gridjudge_core::{Message, msg};

use self::probe::{Found, Probe};
use super::trial::Trial;
use crate::languages::{Crash, Source};

#[derive(Default)]
pub struct Advice {
    pub hints: Vec<Message>,
    /// Whether they account for the failure, so that no other cause need be offered.
    pub is_proved: bool,
}

impl Advice {
    fn proved(hints: impl IntoIterator<Item = Message>) -> Option<Self> {
        let hints: Vec<Message> = hints.into_iter().collect();
        (!hints.is_empty()).then_some(Self { hints, is_proved: true })
    }

    fn likely(hints: impl IntoIterator<Item = Message>) -> Self {
        Self { hints: hints.into_iter().collect(), is_proved: false }
    }
}

pub fn for_failure(trial: &Trial, found: &Found, source: Option<&Source>) -> Advice {
    // A trial proves nothing of a program that varies by itself.
    if !found.mistakes.is_empty() || found.varies.is_some() || found.verdict == Verdict::OutputFormat {
        return Advice::default();
    }
    let probe = Probe::new(trial, found, source);
    let run = found.run.extra.run();
    let crash = run.and_then(|run| Crash::find(trial.built.artifact.language, &run.stderr));
    let causes: [&dyn Fn() -> Option<Advice>; 5] = [
        &|| Advice::proved(files::used(&probe)),
        &|| Advice::proved(task::case_count(&probe)),
        &|| Advice::proved(output::misprinted(&probe)),
        &|| Advice::proved(habits::of_own_machine(&probe)),
        &|| Advice::proved(task::other_problem(&probe)),
    ];
    // A program that is only short of time or memory reads and prints as it should.
    let is_strained =
        matches!(found.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && !probe.fails_most();
    let proved = causes.iter().filter(|_| !is_strained).find_map(|cause| cause());
    proved.unwrap_or_else(|| match (found.verdict, crash) {
        // Some runtimes pass a limit while they report a full stack.
        (Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit, Some(crash))
            if crash.hint("").is_some() =>
        {
            Advice::likely(for_crash(&probe, &crash))
        }
        (Verdict::TimeLimit, _) => Advice::likely(limits::time(&probe)),
        (Verdict::MemoryLimit, _) => Advice::likely(limits::memory(&probe)),
        (Verdict::OutputLimit, _) => Advice::likely([msg!("hint-flood")]),
        (Verdict::RuntimeError, None) => Advice::likely(output::exit_code(found)),
        (Verdict::WrongAnswer, Some(crash)) if output::is_cut_short(found) => {
            let died = msg!("hint-quiet-crash", words = crash.words.as_str());
            Advice { hints: [died].into_iter().chain(for_crash(&probe, &crash)).collect(), is_proved: true }
        }
        (Verdict::WrongAnswer, _) => Advice::proved(output::unchanging(&probe)).unwrap_or_default(),
        _ => Advice::default(),
    })
}

fn for_crash(probe: &Probe, crash: &Crash) -> Vec<Message> {
    let problem = probe.trial.problem;
    let usual = crash.hint(problem.name());
    let is_deep = usual.as_ref().is_some_and(|hint| hint.id().ends_with("recursion"));
    let own = if is_deep { problem.advice(Strain::Stack, &probe.found.input) } else { Vec::new() };
    usual.into_iter().chain(own).collect()
}
