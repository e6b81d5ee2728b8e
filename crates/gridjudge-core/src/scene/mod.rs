//! What to draw. Each puzzle turns a play into a [`Scene`], and a [`Replay`] of
//! one or two scenes is all that any renderer sees.

mod json;
mod look;
mod model;
mod pair;
mod palette;
mod replay;
mod role;
pub mod words;

pub use json::{Style, Words, style, words};
pub use look::rounded_box;
pub use look::{CELL, Label, Look, Part, Stroke};
pub use model::{Actor, Counter, FOREVER, HOLD_MILLIS, Laps, MAX_MARKS, MAX_STEPS, Mark, Scene, Spot, Step};
pub use pair::Pair;
pub use palette::{Colour, Ink, Theme};
pub use replay::{Replay, Side};
pub use role::Role;

use crate::lab::Testable;
use crate::limits::Budget;
use crate::messages::{Localize, Message};
use crate::{Solution, Stop, Unproved, msg};

/// A puzzle that can be shown.
pub trait Staged: Testable {
    /// The right play, or the reason that there is none.
    fn scene(
        input: &Self::Input,
        solution: &Solution<Self::Witness>,
        budget: &Budget,
    ) -> Result<Scene, Refusal>;

    /// Any play, up to its first move that loses or is not allowed. It solves
    /// nothing and gives nothing away, and a further move only adds steps.
    fn scene_of_play(input: &Self::Input, play: &Self::Witness) -> Result<Scene, Refusal>;

    /// The right play, and a model's by its own rules.
    fn beside(
        input: &Self::Input,
        solution: &Solution<Self::Witness>,
        play: &Self::Play,
        budget: &Budget,
    ) -> Result<Pair, Refusal>;

    /// The right play in at most eight short lines, for a board of contest size.
    fn narrate(input: &Self::Input, solution: &Solution<Self::Witness>) -> Vec<Message>;
}

/// Why there is no scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Over [`MAX_STEPS`].
    TooLong,
    /// Over [`MAX_MARKS`].
    TooCrowded,
    /// A mistake's model is a plain search, which only a contest's board suits.
    TooLargeToModel,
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
            Self::Stopped(_) => msg!("show-stopped"),
        }
    }
}
