//! One line on a terminal that says what a long job is doing, and for how long.
//!
//! A progress crate would bring the system's libm, and loading that slows the start of every command.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridjudge_core::Message;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::ui;

const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// The line is erased when this is dropped.
pub struct ProgressLine {
    /// Dropping the sender tells the thread that the job is over.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl ProgressLine {
    /// Shows the latest `status` from `delay` on, if standard error is a terminal.
    pub fn start(delay: Duration, status: impl Fn() -> Message + Send + 'static) -> Self {
        let painter = io::stderr().is_terminal().then(|| {
            let (working, finished) = mpsc::channel();
            let thread = thread::Builder::new().spawn(move || paint(delay, &status, &finished));
            thread.ok().map(|thread| (working, thread))
        });
        Self { painter: painter.flatten() }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((working, thread)) = self.painter.take() {
            drop(working);
            let _ = thread.join();
        }
    }
}

/// With carriage returns and spaces alone, which every console takes.
fn paint(mut wait: Duration, status: &dyn Fn() -> Message, finished: &Receiver<()>) {
    let started = Instant::now();
    let mut shown = 0;
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        wait = REDRAW_EVERY;
        let line = fitted(&format!("{:>2}s {}", started.elapsed().as_secs(), ui::tr(&status())));
        ui::err(&format!("\r{}", ui::pad(&line, shown)));
        shown = line.width();
    }
    if shown > 0 {
        ui::err(&format!("\r{}\r", " ".repeat(shown)));
    }
}

/// A line that wrapped could not be written over.
fn fitted(line: &str) -> String {
    let columns = crossterm::terminal::size().ok().filter(|&(cols, _)| cols > 0).map_or(80, |(cols, _)| cols);
    let mut used = 0;
    let fits = |symbol: &char| {
        used += symbol.width().unwrap_or(0);
        used < usize::from(columns)
    };
    line.chars().take_while(fits).collect()
}
