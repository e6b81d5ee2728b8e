//! From how a process ended to the lab's terms.

use std::time::Duration;

use gridjudge_core::lab;

use crate::languages::{Crash, Defect, Language};
use crate::process::{Ending, Exit, Run};

/// What the lab hands back with a counterexample.
pub enum Evidence {
    /// Its output has moved into the lab's run.
    Plain(Run),
    Checked(Option<Defect>),
}

impl Evidence {
    pub fn run(&self) -> Option<&Run> {
        if let Self::Plain(run) = self { Some(run) } else { None }
    }

    pub fn defect(&self) -> Option<&Defect> {
        if let Self::Checked(defect) = self { defect.as_ref() } else { None }
    }

    pub(super) fn of_run(mut run: Run, language: Option<Language>) -> lab::Run<Self> {
        let ending = match run.ending {
            Ending::Exited(Exit::Code(0)) => lab::Ending::Exited,
            // Every uncaught exception has the same exit code, so its name keeps them apart while shrinking.
            Ending::Exited(exit) => {
                let name = Crash::find(language, &run.stderr).map(|crash| crash.name).unwrap_or_default();
                lab::Ending::Crash(format!("{exit:?} {name}"))
            }
            // The lab throws a cancelled run away.
            Ending::OverTime | Ending::Cancelled => lab::Ending::TimeLimit,
            Ending::OverMemory => lab::Ending::MemoryLimit,
            Ending::OverOutput => lab::Ending::OutputLimit,
        };
        lab::Run {
            ending,
            output: std::mem::take(&mut run.stdout),
            time: run.time,
            processor_time: run.cpu,
            memory: (!run.is_warm).then_some(run.memory.at_most),
            is_warm: run.is_warm,
            extra: Self::Plain(run),
        }
    }

    pub(super) fn of_check(defect: Option<Defect>) -> lab::Run<Self> {
        lab::Run {
            ending: defect
                .as_ref()
                .map_or(lab::Ending::Exited, |defect| lab::Ending::Defect(defect.kind.to_owned())),
            output: Vec::new(),
            time: Duration::ZERO,
            processor_time: Duration::ZERO,
            memory: None,
            is_warm: false,
            extra: Self::Checked(defect),
        }
    }
}
