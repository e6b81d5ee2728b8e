//! One file's result, and the words that every report of a class has for it.

use std::path::{Path, PathBuf};

use gridjudge_core::lab::Verdict;
use gridjudge_core::{Problem, msg, printable};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::failure::Failure;
use crate::judging::{Exam, Judgement, Tally, json};
use crate::{files, ui};

pub struct Entry {
    pub path: PathBuf,
    /// A failure means that it could not be judged.
    pub judged: Result<Judgement, Failure>,
    pub tally: Tally,
}

impl Entry {
    pub fn new(path: &Path, judged: Result<(Judgement, Option<Tally>), Failure>, exam: &Exam) -> Self {
        let tally = judged.as_ref().ok().and_then(|(_, tally)| *tally).unwrap_or_else(|| exam.missed());
        Self { path: path.to_owned(), judged: judged.map(|(judgement, _)| judgement), tally }
    }

    /// Composed, since macOS stores Hangul in parts that other systems show apart.
    pub fn name(&self) -> String {
        printable(&files::shown(&self.path)).nfc().collect()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judged.as_ref().ok()?.verdict
    }

    pub fn verdict_words(&self) -> String {
        ui::tr(&self.verdict().map_or_else(|| msg!("grade-not-judged"), Verdict::title))
    }

    pub fn language(&self) -> &'static str {
        self.judged
            .as_ref()
            .ok()
            .and_then(|judgement| judgement.language)
            .map_or("", |language| language.title())
    }

    /// Such as `97/120`, or `12+/120` if some tests were not run.
    pub fn score(&self) -> String {
        let Tally { passed, not_run, total, .. } = self.tally;
        format!("{passed}{}/{total}", if not_run > 0 { "+" } else { "" })
    }

    pub fn seconds(&self) -> String {
        self.tally.slowest.map(|time| format!("{:.3}", time.as_secs_f64())).unwrap_or_default()
    }

    pub fn mistake_ids(&self) -> String {
        let named = self.judged.iter().flat_map(|judgement| &judgement.mistakes);
        named.map(|named| named.id.as_str()).collect::<Vec<_>>().join(" + ")
    }

    /// In a line: its mistakes, or else why it gave no answer.
    pub fn cause(&self) -> String {
        let judgement = match &self.judged {
            Ok(judgement) => judgement,
            Err(failure) => return ui::tr(&failure.details().message),
        };
        let titles: Vec<String> = judgement.mistakes.iter().map(|named| ui::tr(&named.title)).collect();
        let reason = judgement.counterexample.as_ref().and_then(|found| found.outcome.reason.as_ref());
        if titles.is_empty() { reason.map(ui::tr).unwrap_or_default() } else { titles.join("; ") }
    }

    pub fn json(&self, problem: &Problem) -> Value {
        let mut object = match &self.judged {
            Ok(judgement) => json::of_judgement(judgement),
            Err(failure) => json::of_failure(failure, Some(problem.name()), Some(&files::shown(&self.path))),
        };
        object["designed_tests"] = serde_json::json!(self.tally);
        object["slowest_seconds"] = self.tally.slowest.map(|time| time.as_secs_f64()).into();
        object
    }
}
