//! What the sandbox does for the lab: it runs programs, tells the time, and passes on news.

use std::time::Duration;

use gridjudge_core::{lab, msg};
use gridjudge_judge::{Crash, Evidence, Runtime};
use gridjudge_source::site::without_caller_frames;
use serde::{Deserialize, Serialize};

/// How long after its limit a run that cannot be interrupted is given up.
pub const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Program,
    Reference,
    /// What [`Host::build`] made, by its number.
    #[serde(untagged)]
    #[cfg_attr(test, allow(dead_code, reason = "only a browser builds one"))]
    Copy(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Exited,
    Crash,
    /// Undefined behaviour.
    Defect,
    Output,
    /// These three are the browser's limits, which the real judge may not share.
    Time,
    Memory,
    Stack,
    /// It asked for something that the browser has not.
    Unsupported,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub ending: Ending,
    /// The kind of a crash or of a defect, or what is unsupported.
    pub detail: String,
    pub output: String,
    pub stderr: String,
    pub line: Option<u32>,
    pub millis: f64,
    /// Whether it asked for input.
    pub has_read: bool,
}

/// What the browser has not, and a run asked for.
pub struct Unsupported(pub String);

impl Run {
    /// A function that `is_called` has results among its prints.
    pub fn for_judge(self, runtime: Runtime, is_called: bool) -> gridjudge_judge::Run {
        let ending = match self.ending {
            Ending::Exited => lab::Ending::Exited,
            Ending::Crash | Ending::Unsupported => lab::Ending::Crash(self.detail.clone()),
            Ending::Defect => lab::Ending::Defect(self.detail.clone()),
            Ending::Output => lab::Ending::OutputLimit,
            Ending::Time => lab::Ending::TimeLimit,
            // After a limit, unlike a crash, the lab goes on to look for a plainer fault.
            Ending::Memory | Ending::Stack => lab::Ending::MemoryLimit,
        };
        let has_own_exit_code = self.detail.starts_with("exit(");
        let last_words =
            self.stderr.lines().last().filter(|_| self.ending == Ending::Crash && !has_own_exit_code);
        let mut extra = Evidence {
            reason: match self.ending {
                Ending::Crash => Some(msg!("found-crash", kind = self.detail)),
                Ending::Defect => Some(msg!("found-defect", kind = self.detail)),
                Ending::Output => Some(msg!("found-flood")),
                _ => None,
            },
            has_own_exit_code,
            is_stack_full: self.ending == Ending::Stack,
            crash: last_words.and_then(|line| Crash::of_line(runtime, line)),
            line: self.line,
            stderr: if is_called { without_caller_frames(&self.stderr) } else { self.stderr },
            ..Evidence::default()
        };
        let output =
            if is_called { extra.results_in(self.output.as_bytes()) } else { self.output.into_bytes() };
        let time = from_millis(self.millis);
        lab::Run { ending, output, time, processor_time: time, memory: None, is_warm: false, extra }
    }
}

pub fn from_millis(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}

pub trait Host: Send + Sync {
    /// `if_stuck` is the reply, as JSON, that the page is to give if the run has not ended after `patience`.
    fn run(&self, role: Role, input: &str, limit: Duration, if_stuck: &str, patience: Duration) -> Run;

    /// Another Python program, unless it has a syntax error.
    fn build(&self, source: &str) -> Option<Role>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Words for the user, as JSON.
    fn progress(&self, words: &str);
}
