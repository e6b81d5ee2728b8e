//! From how a process ended to the lab's terms, and from those to a verdict.

use gridjudge::problems::Complete;
use gridjudge_core::{Message, lab, msg};

use super::Trial;
use crate::process::{Ending, Exit, MIB, OUTPUT_LIMIT, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub fn title(self) -> Message {
        msg!(format!("verdict-{}", self.id()))
    }
}

pub fn for_lab(mut run: Run) -> lab::Run<Run> {
    let ending = match run.ending {
        Ending::Exited(Exit::Code(0)) => lab::Ending::Exited,
        // Every uncaught exception has the same exit code, so its name keeps them apart while shrinking.
        Ending::Exited(exit) => lab::Ending::Crash(format!("{exit:?} {}", exception(&run.stderr))),
        // The lab throws a cancelled run away.
        Ending::OverTime | Ending::Cancelled => lab::Ending::TimeLimit,
        Ending::OverMemory => lab::Ending::MemoryLimit,
        Ending::OverOutput => lab::Ending::OutputLimit,
    };
    lab::Run {
        ending,
        output: std::mem::take(&mut run.stdout),
        time: run.time,
        memory: Some(run.memory.at_most),
        extra: run,
    }
}

/// The last word such as `IndexError` or `NullPointerException`, or nothing.
fn exception(stderr: &[u8]) -> &str {
    let is_name = |word: &&[u8]| {
        word.first().is_some_and(u8::is_ascii_uppercase)
            && (word.ends_with(b"Error") || word.ends_with(b"Exception"))
    };
    stderr
        .rsplit(|byte| !byte.is_ascii_alphabetic())
        .find(is_name)
        .and_then(|word| str::from_utf8(word).ok())
        .unwrap_or_default()
}

impl<P: Complete> Trial<'_, P> {
    /// `None` if the testing was interrupted before it found a fault.
    pub fn verdict(&self) -> Option<Verdict> {
        let Some(found) = &self.report.counterexample else {
            return (!self.report.cancelled).then_some(Verdict::Accepted);
        };
        Some(match found.run.ending {
            lab::Ending::Exited => Verdict::WrongAnswer,
            lab::Ending::TimeLimit => Verdict::TimeLimit,
            lab::Ending::MemoryLimit => Verdict::MemoryLimit,
            lab::Ending::OutputLimit => Verdict::OutputLimit,
            lab::Ending::Crash(_) => Verdict::RuntimeError,
        })
    }

    /// Why a run gave no answer, or `None` if it ended as it should.
    pub fn reason(&self, run: &Run) -> Option<Message> {
        Some(match run.ending {
            Ending::Exited(Exit::Code(0)) | Ending::Cancelled => return None,
            Ending::Exited(exit) => exit.message(),
            Ending::OverTime => msg!("judge-over-time", seconds = self.limits.time.as_secs_f64().to_string()),
            Ending::OverMemory => {
                msg!("judge-over-memory", mib = self.args.memory(self.built.artifact.language) / MIB)
            }
            Ending::OverOutput => msg!("judge-over-output", mib = OUTPUT_LIMIT / MIB),
        })
    }
}
