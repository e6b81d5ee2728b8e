//! What goes into a judging, and what comes out.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::puzzle::Puzzle;

pub struct Options<'a> {
    pub seed: u64,
    /// How long to try random cases after the suite.
    pub stress: Duration,
    pub jobs: usize,
    /// The program's limit for one case, with any allowance for its language.
    pub time_limit: Duration,
    /// Inputs to try before the suite. Those that are not valid in the contest are skipped.
    pub saved: &'a [String],
    /// Once this is true no run starts, and a run that ends is thrown away.
    pub cancel: &'a AtomicBool,
    /// Called after every run, from the thread that made it.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    /// Distinct inputs run so far.
    pub cases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Saved,
    Suite { total: usize },
    Stress,
    Shrinking { cells: usize },
    Naming,
}

/// One run of the program on one input.
#[derive(Clone, Debug)]
pub struct Run<T> {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub time: Duration,
    /// Its peak, in bytes.
    pub memory: Option<u64>,
    /// Whatever else the caller wants back with a counterexample.
    pub extra: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ended normally, so its output decides.
    Exited,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// Two crashes with the same key are the same kind of failure.
    Crash(String),
}

pub struct Report<P: Puzzle, T> {
    /// Distinct inputs run, in all stages.
    pub cases: usize,
    /// How many cases of the suite it passed before any failure.
    pub suite_cases: usize,
    /// Distinct random inputs run in the stress stage.
    pub stress_cases: usize,
    /// The longest time and the most memory of a run that passed.
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
    pub cancelled: bool,
    pub counterexample: Option<Counterexample<P, T>>,
}

pub struct Counterexample<P: Puzzle, T> {
    pub input: P::Input,
    pub expected: String,
    /// The failing run. If it [`Ending::Exited`], its answer is wrong.
    pub run: Run<T>,
    pub origin: Origin,
    /// The board's cells before shrinking.
    pub found_cells: usize,
    pub mistakes: Vec<&'static str>,
    /// Another run on the same input that ended or printed differently.
    pub varies: Option<Run<T>>,
}

/// Where the first failing input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Saved,
    /// The case's name.
    Suite(String),
    /// The family's name.
    Stress(&'static str),
}

pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Whether two outputs differ only in white space.
pub fn same_tokens(expected: &str, got: &[u8]) -> bool {
    tokens(expected.as_bytes()).eq(tokens(got))
}
