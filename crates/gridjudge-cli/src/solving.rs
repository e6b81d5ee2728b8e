//! Running a solver for a person: with limits, progress and Ctrl-C.

use std::sync::Arc;
use std::time::Duration;

use gridjudge::{Limits, Stop, Unproved};
use gridjudge_core::{Budget, Localize, Message, msg};

use crate::failure::{Failure, Status};
use crate::interrupt::{self, Graceful};
use crate::progress::ProgressLine;
use crate::usage::values::{self, TimeLimit};

#[derive(clap::Args)]
pub struct LimitArgs {
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::time_limit)]
    time_limit: TimeLimit,
    #[arg(long, value_name = "MIB", default_value = "2048", value_parser = values::positive)]
    memory_limit: usize,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    threads: Option<usize>,
}

impl LimitArgs {
    /// Runs `work` within the limits, and shows its progress if it takes a while.
    pub fn run<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        let mut limits = Limits::new()
            .memory(self.memory_limit.saturating_mul(1 << 20))
            .threads(self.threads.unwrap_or(0))
            .cancel_on(interrupt::flag());
        if let TimeLimit(Some(time)) = self.time_limit {
            limits = limits.time(time);
        }
        let _graceful = Graceful::begin();
        let budget = Arc::new(Budget::start(&limits));
        let watched = Arc::clone(&budget);
        let _progress = ProgressLine::start(Duration::from_millis(300), move || status(&watched));
        work(&budget)
    }
}

fn status(budget: &Budget) -> Message {
    match budget.progress() {
        (0, None) => msg!("solve-progress"),
        (low, None) => msg!("solve-progress-at-least", low = low),
        (low, Some(best)) => msg!("solve-progress-between", low = low, best = best),
    }
}

/// The error for a solve that stopped early, with its bounds and the flag that would help.
pub fn failure<W>(unproved: &Unproved<W>) -> Failure {
    let failure = Failure::new(unproved.message()).status(Status::Unproved);
    match unproved.stop() {
        Stop::Cancelled => failure.status(Status::Interrupted),
        Stop::Memory => failure.hint(msg!("solve-more-memory")),
        _ => failure.hint(msg!("solve-more-time")),
    }
}
