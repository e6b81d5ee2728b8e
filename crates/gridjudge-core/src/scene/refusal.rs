//! The limits of a scene.

use crate::limits::Stop;
use crate::messages::{Localize, Message};
use crate::msg;
use crate::outcome::Unproved;

/// More steps than anyone can watch, and few enough to hold in memory.
pub const MAX_STEPS: usize = 200_000;
/// The most marks that a scene holds.
pub const MAX_MARKS: usize = 1_000_000;

/// Why there is no scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Over [`MAX_STEPS`].
    TooLong,
    /// Over [`MAX_MARKS`].
    TooCrowded,
    /// A mistake's model is a plain search, which only a contest's board suits.
    TooLargeToModel,
    /// The mistake is known by its outputs alone.
    NoModel,
    /// The budget ran out while the reason for the answer was being found.
    Stopped(Stop),
}

impl Refusal {
    pub fn check_steps(steps: usize) -> Result<(), Self> {
        if steps > MAX_STEPS { Err(Self::TooLong) } else { Ok(()) }
    }
}

impl<W> From<Unproved<W>> for Refusal {
    fn from(unproved: Unproved<W>) -> Self {
        Self::Stopped(unproved.stop())
    }
}

impl Localize for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::TooLong => msg!("show-too-long", limit = MAX_STEPS),
            Self::TooCrowded => msg!("show-too-crowded", limit = MAX_MARKS),
            Self::TooLargeToModel => msg!("show-too-large-to-model"),
            Self::NoModel => msg!("show-no-model"),
            Self::Stopped(_) => msg!("show-stopped"),
        }
    }
}
