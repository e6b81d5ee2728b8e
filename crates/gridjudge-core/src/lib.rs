//! What every gridjudge problem is made of, and the lab that tests a program on one.
//! It names no problem, starts no process and draws no picture.
//!
//! This crate serves gridjudge's own crates and may change in any release. The
//! `gridjudge` crate exports what is stable.

// Only the items that `gridjudge` exports are held to these.
#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

pub mod dice;
#[warn(missing_docs)]
pub mod direction;
mod escape;
#[warn(missing_docs)]
pub mod grid;
pub mod lab;
pub mod limits;
pub mod messages;
#[warn(missing_docs)]
pub mod outcome;
pub mod play;
pub mod puzzle;
pub mod scene;
pub mod text;

pub use dice::Dice;
pub use direction::{Direction, Move};
pub use escape::printable;
pub use grid::{Grid, Pos};
pub use limits::{Budget, Limits, Stop, cores};
pub use messages::{Arg, Catalogue, Lang, Localize, Message};
pub use outcome::{Outcome, Solution, Unproved, WitnessError};
pub use puzzle::{Info, Puzzle};
pub use text::InputError;

/// The words that every other catalogue falls back on.
pub static WORDS: Catalogue = catalogue![None; "input", "scene"];
