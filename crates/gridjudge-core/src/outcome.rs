//! What `solve` and `verify` hand back.

use std::error::Error;
use std::fmt;

use crate::messages::{Lang, Localize, Message};
use crate::{Stop, msg};

/// A proved answer, or what was known when the solve had to stop.
pub type Outcome<W> = Result<Solution<W>, Unproved<W>>;

/// The same outcome, with its witness converted.
#[doc(hidden)]
pub fn map_witness<W, V>(outcome: Outcome<W>, convert: impl Fn(W) -> V) -> Outcome<V> {
    match outcome {
        Ok(Solution(found)) => Ok(Solution(found.map(|(value, witness)| (value, convert(witness))))),
        Err(unproved) => Err(unproved.map(convert)),
    }
}

/// A proved answer, with a witness of type `W` unless the puzzle is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<W>(Option<(u64, W)>);

impl<W> Solution<W> {
    #[doc(hidden)]
    pub fn reached(answer: u64, witness: W) -> Self {
        Self(Some((answer, witness)))
    }

    #[doc(hidden)]
    pub fn impossible() -> Self {
        Self(None)
    }

    /// The answer, or `None` where the contest prints `INF` or `-1`.
    pub fn answer(&self) -> Option<u64> {
        self.0.as_ref().map(|(answer, _)| *answer)
    }

    /// The play that reaches the answer.
    pub fn witness(&self) -> Option<&W> {
        self.0.as_ref().map(|(_, witness)| witness)
    }
}

/// A solve that met one of its [`Limits`](crate::Limits) first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unproved<W> {
    stop: Stop,
    lower_bound: u64,
    best: Option<(u64, W)>,
}

impl<W> Unproved<W> {
    #[doc(hidden)]
    pub fn new(stop: Stop, lower_bound: u64) -> Self {
        Self { stop, lower_bound, best: None }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_best(mut self, value: u64, witness: W) -> Self {
        self.best = Some((value, witness));
        self
    }

    #[doc(hidden)]
    pub fn map<V>(self, convert: impl Fn(W) -> V) -> Unproved<V> {
        let best = self.best.map(|(value, witness)| (value, convert(witness)));
        Unproved { stop: self.stop, lower_bound: self.lower_bound, best }
    }

    /// The limit that it met.
    pub fn stop(&self) -> Stop {
        self.stop
    }

    /// The answer, if there is one, is at least this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// The best value found and its witness. The answer may be smaller.
    pub fn best(&self) -> Option<(u64, &W)> {
        self.best.as_ref().map(|(value, witness)| (*value, witness))
    }
}

impl<W> Localize for Unproved<W> {
    fn message(&self) -> Message {
        let stop = match self.stop {
            Stop::Time => msg!("stop-time"),
            Stop::Memory => msg!("stop-memory"),
            Stop::Cancelled => msg!("stop-cancelled"),
        };
        match self.best {
            Some((best, _)) => msg!("unproved-between", stop = stop, low = self.lower_bound, best = best),
            None => msg!("unproved-at-least", stop = stop, low = self.lower_bound),
        }
    }
}

impl<W> fmt::Display for Unproved<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().text(Lang::En))
    }
}

impl<W: fmt::Debug> Error for Unproved<W> {}

/// The first place where a witness breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WitnessError {
    step: Option<usize>,
    reason: Message,
}

impl WitnessError {
    /// The witness's entry at `index`, counted from 0, is illegal.
    #[doc(hidden)]
    pub fn at(index: usize, reason: Message) -> Self {
        Self { step: Some(index + 1), reason }
    }

    /// Every step is legal, but the game is not over.
    #[doc(hidden)]
    pub fn unfinished(reason: Message) -> Self {
        Self { step: None, reason }
    }

    /// Whether the play is refused only for being longer than the rules allow.
    #[doc(hidden)]
    pub fn is_past_limit(&self) -> bool {
        self.reason.id() == "past-limit"
    }

    /// The illegal step, counted from 1, or `None` if the witness only ends too soon.
    pub fn step(&self) -> Option<usize> {
        self.step
    }
}

impl Localize for WitnessError {
    fn message(&self) -> Message {
        match self.step {
            Some(step) => msg!("witness-illegal", step = step, reason = self.reason.clone()),
            None => msg!("witness-unfinished", reason = self.reason.clone()),
        }
    }
}

impl fmt::Display for WitnessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().text(Lang::En))
    }
}

impl Error for WitnessError {}
