//! What the page asks to have judged. The sources stay in the sandbox, which has compiled them.

use std::time::Duration;

use gridjudge_core::Problem;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Submission {
    pub program: Program,
    /// A built-in problem's name.
    pub puzzle: Option<String>,
    /// For any other problem.
    pub reference: Option<Program>,
    #[serde(default)]
    pub samples: Vec<Sample>,
    pub seed: u64,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    /// It may be left empty.
    pub output: String,
}

#[derive(Deserialize)]
pub struct Program {
    pub language: Language,
    /// About how many times longer a run takes here than on the real judge.
    pub slowness: f64,
    pub rejection: Option<Rejection>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
}

/// Why a source cannot be run at all.
#[derive(Deserialize)]
#[serde(tag = "ending", rename_all = "kebab-case")]
pub enum Rejection {
    Syntax { detail: String, line: Option<u32> },
    Unsupported { detail: String },
}

impl Program {
    /// The real judge's limit, whose allowance is the same for both languages.
    pub fn judge_limit(problem: &Problem) -> Duration {
        problem.about().time * 3 + Duration::from_secs(2)
    }

    /// The time here in which it does at least as much as within that limit.
    pub fn limit(&self, problem: &Problem) -> Duration {
        Self::judge_limit(problem).mul_f64(self.slowness.clamp(1.0, 10.0))
    }
}
