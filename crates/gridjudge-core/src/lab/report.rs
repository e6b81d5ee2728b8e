//! What goes into a judging, and what comes out.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::run::Run;
use super::verdict::Verdict;
use crate::case::Input;
use crate::messages::Message;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub seed: u64,
    /// How long to try random inputs.
    pub stress: Duration,
    /// After this long no further designed test starts. The heaviest are run in any case.
    pub budget: Duration,
    /// With one job no thread is started.
    pub jobs: usize,
    /// The program's limit for one run, with any allowance for its language.
    pub time_limit: Duration,
    /// Whether the program has a build for [`Manner::Checked`](super::Manner::Checked).
    pub has_checked: bool,
    /// Valid inputs to try before the suite.
    pub given: &'a [Input],
    /// Once this is true no run starts, and a run that ends is thrown away.
    pub cancel: &'a AtomicBool,
    /// The time since any fixed moment. A browser has no other clock.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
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
    Given,
    Suite { total: usize },
    Stress,
    Checking,
    Heaviest,
    Shrinking { cells: usize },
    Naming,
}

/// Why a judging has no verdict.
#[derive(Debug)]
pub enum Halt<E> {
    /// The program could not be run.
    Program(E),
    /// The oracle has no answer for this input.
    Oracle { input: String, reason: Message },
}

pub struct Report<T> {
    /// Distinct inputs run, in all stages.
    pub cases: usize,
    /// How many designed tests it passed, and how many there was no time for.
    pub suite_cases: usize,
    pub left_out: usize,
    /// Distinct random inputs run in the stress stage.
    pub stress_cases: usize,
    /// Inputs that were passed over because the oracle failed on them.
    pub unanswered: usize,
    /// The longest time, with its input, and the most memory of an ordinary run that passed.
    pub slowest: Option<(Duration, Arc<Input>)>,
    pub peak_memory: Option<u64>,
    /// Where that slowest input came from, if the program has not failed.
    pub slowest_origin: Option<Origin>,
    /// For each of the problem's doubts on which the program failed: its id, and such an input.
    pub doubts: Vec<(&'static str, Arc<Input>)>,
    pub cancelled: bool,
    pub counterexample: Option<Counterexample<T>>,
}

impl<T> Report<T> {
    /// `None` if the judging was cancelled before it found a fault.
    pub fn verdict(&self) -> Option<Verdict> {
        let found = self.counterexample.as_ref().map(|found| found.verdict);
        found.or((!self.cancelled).then_some(Verdict::Accepted))
    }
}

pub struct Counterexample<T> {
    pub verdict: Verdict,
    pub input: Arc<Input>,
    pub expected: String,
    /// The failing run, which is never a warm one.
    pub run: Run<T>,
    pub origin: Origin,
    /// The input's cells before shrinking.
    pub found_cells: usize,
    /// The ids of the mistakes that together give the program's outputs.
    pub mistakes: Vec<String>,
    /// Another run on the same input that ended or printed differently.
    pub varies: Option<Run<T>>,
    /// Whether it printed the same on many inputs with differing answers. It then gets no mistake's name.
    pub ignores_input: bool,
    /// If no mistake fits: what its failures have in common, and where the right play passes its value.
    pub observations: Vec<Message>,
    /// Whether it also ran out of time or memory on a larger input.
    pub also_over_limit: bool,
    /// On how many inputs it gave the right answer, and on how many a wrong one or none.
    pub right: usize,
    pub wrong: usize,
}

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Its place among [`Options::given`].
    Given(usize),
    /// The test's name.
    Suite(String),
    /// The family's name.
    Stress(&'static str),
}
