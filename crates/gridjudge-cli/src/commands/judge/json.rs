//! The report as one JSON object. `docs/judge.md` describes the fields.

use std::path::Path;

use gridjudge_core::Problem;
use gridjudge_core::lab::Verdict;
use serde::Serialize;

use crate::failure::Failure;
use crate::judging::Trial;
use crate::languages::escaped;
use crate::process::MIB;
use crate::{files, ui};

/// The most characters of a program's or a compiler's output that a field holds.
const LONGEST_TEXT: usize = 4096;

#[derive(Default, Serialize)]
struct Report<'a> {
    puzzle: &'a str,
    verdict: Option<&'static str>,
    cases: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistakes: &'a [String],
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

pub fn print_trial(trial: &Trial, file: Option<&Path>) -> Result<(), Failure> {
    let report = &trial.report;
    let found = report.counterexample.as_ref();
    let accepted = report.verdict() == Some(Verdict::Accepted);
    ui::out_json(&Report {
        puzzle: trial.problem.name(),
        verdict: report.verdict().map(Verdict::id),
        cases: report.cases,
        seed: trial.seed,
        counterexample: found.map(|found| Counterexample {
            input: trial.problem.print(&found.input),
            cells: found.input.cells(),
            expected: &found.expected,
            got: beginning(&escaped(found.run.output.trim_ascii())),
            stderr: end(&trial.stderr(&found.run.extra)),
            varies: found.varies.is_some(),
            file: file.map(files::shown),
        }),
        mistakes: found.map_or(&[], |found| &found.mistakes),
        reason: found.and_then(|found| trial.reason(&found.run.extra)).as_ref().map(ui::tr),
        interrupted: report.cancelled,
        slowest_seconds: report.slowest.as_ref().filter(|_| accepted).map(|(time, _)| time.as_secs_f64()),
        peak_memory_mib: report.peak_memory.filter(|_| accepted).map(|bytes| bytes as f64 / MIB as f64),
    })
}

pub fn print_compile_error(problem: &Problem, seed: u64, said: &str) -> Result<(), Failure> {
    let verdict = Some(Verdict::CompileError.id());
    ui::out_json(&Report {
        puzzle: problem.name(),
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
