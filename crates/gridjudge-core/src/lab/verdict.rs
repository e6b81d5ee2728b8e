//! Whether a run passed, and what its failure is called.

use super::run::{Ending, Run};
use crate::messages::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    OutputFormat,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    UndefinedBehaviour,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::OutputFormat => "output-format",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::CompileError => "compile-error",
        }
    }

    pub fn title(self) -> Message {
        msg!(format!("verdict-{}", self.id()))
    }
}

/// A kind of failure. Shrinking keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub verdict: Verdict,
    key: String,
}

impl Failure {
    pub fn of<T>(run: &Run<T>, expected: &str) -> Option<Self> {
        let (verdict, key) = match &run.ending {
            Ending::Exited if !same_tokens(expected, &run.output) => (Verdict::WrongAnswer, ""),
            Ending::Exited if misplaced_space(expected, &run.output).is_some() => (Verdict::OutputFormat, ""),
            Ending::Exited => return None,
            Ending::TimeLimit => (Verdict::TimeLimit, ""),
            Ending::MemoryLimit => (Verdict::MemoryLimit, ""),
            Ending::OutputLimit => (Verdict::OutputLimit, ""),
            Ending::Crash(key) => (Verdict::RuntimeError, key.as_str()),
            Ending::Defect(key) => (Verdict::UndefinedBehaviour, key.as_str()),
        };
        Some(Self { verdict, key: key.to_owned() })
    }

    /// Whether the program only ran out of something, and so may have the right logic.
    pub fn is_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Whether two outputs differ only in white space.
pub fn same_tokens(expected: &str, got: &[u8]) -> bool {
    tokens(expected.as_bytes()).eq(tokens(got))
}

/// The first line of `got`, counted from 0, that is blank or starts with a space before the output has ended.
/// The online judge forgives all other white space. If the right output has such a line, so may any.
pub fn misplaced_space(expected: &str, got: &[u8]) -> Option<usize> {
    let first = |text: &[u8]| {
        let text = text.trim_ascii_end();
        let is_loose = |line: &[u8]| line.first().is_none_or(u8::is_ascii_whitespace);
        text.split(|&byte| byte == b'\n').position(is_loose).filter(|_| !text.is_empty())
    };
    first(got).filter(|_| first(expected.as_bytes()).is_none())
}
