//! The report as one JSON object. `docs/judge.md` describes the fields.

use gridjudge::problems::Complete;
use serde::Serialize;

use super::Trial;
use super::verdict::Verdict;
use crate::failure::Failure;
use crate::languages::escaped;
use crate::process::MIB;
use crate::{files, ui};

/// The most characters of a program's or a compiler's output that a field holds.
const LONGEST_TEXT: usize = 4096;

#[derive(Default, Serialize)]
struct Report<'a> {
    puzzle: &'static str,
    verdict: Option<&'static str>,
    cases: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistakes: &'a [&'static str],
    reason: Option<String>,
    interrupted: bool,
    slowest_seconds: Option<f64>,
    peak_memory_mib: Option<f64>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    cells: usize,
    expected: &'a str,
    got: String,
    stderr: String,
    varies: bool,
    file: Option<String>,
}

pub fn print_trial<P: Complete>(trial: &Trial<P>) -> Result<(), Failure> {
    let report = &trial.report;
    let found = report.counterexample.as_ref();
    let accepted = trial.verdict() == Some(Verdict::Accepted);
    ui::out_json(&Report {
        puzzle: P::INFO.name,
        verdict: trial.verdict().map(Verdict::id),
        cases: report.cases,
        seed: trial.seed,
        counterexample: found.map(|found| Counterexample {
            input: found.input.to_string(),
            cells: P::cells(&found.input),
            expected: &found.expected,
            got: beginning(&escaped(found.run.output.trim_ascii())),
            stderr: end(&trial.built.artifact.readable(&found.run.extra.stderr)),
            varies: found.varies.is_some(),
            file: trial.file.as_deref().map(files::shown),
        }),
        mistakes: found.map_or(&[], |found| &found.mistakes),
        reason: found.and_then(|found| trial.reason(&found.run.extra)).as_ref().map(ui::tr),
        interrupted: report.cancelled,
        slowest_seconds: accepted.then_some(report.slowest.as_secs_f64()),
        peak_memory_mib: report.peak_memory.filter(|_| accepted).map(|bytes| bytes as f64 / MIB as f64),
    })
}

pub fn print_compile_error<P: Complete>(seed: u64, said: &str) -> Result<(), Failure> {
    let verdict = Some(Verdict::CompileError.id());
    ui::out_json(&Report {
        puzzle: P::INFO.name,
        verdict,
        seed,
        reason: Some(beginning(said)),
        ..Report::default()
    })
}

fn beginning(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

fn end(text: &str) -> String {
    text.chars().skip(text.chars().count().saturating_sub(LONGEST_TEXT)).collect()
}
