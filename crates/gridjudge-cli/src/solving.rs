//! Running a solver for a person: with limits, progress and Ctrl-C.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridjudge::internal::{Budget, Localize, msg};
use gridjudge::{Limits, Stop, Unproved};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{Failure, Status};
use crate::interrupt::{self, Graceful};
use crate::ui;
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
        let budget = &Budget::start(&limits);
        if !io::stderr().is_terminal() {
            return work(budget);
        }
        thread::scope(|scope| {
            // Dropping the sender is the signal that the work is over.
            let (_working, finished) = mpsc::channel();
            scope.spawn(move || show_progress(budget, &finished));
            work(budget)
        })
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn show_progress(budget: &Budget, finished: &Receiver<()>) {
    let still_working_after =
        |millis| finished.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout);
    if !still_working_after(300) {
        return;
    }
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{msg} ({elapsed})").expect("the template is valid"));
    while still_working_after(100) {
        bar.set_message(ui::tr(&match budget.progress() {
            (0, None) => msg!("solve-progress"),
            (low, None) => msg!("solve-progress-at-least", low = low),
            (low, Some(best)) => msg!("solve-progress-between", low = low, best = best),
        }));
    }
    bar.finish_and_clear();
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
