//! Exact solvers for four grid puzzles: [`dodge`], [`coins`], [`cctv`] and [`shark`].
//!
//! Each puzzle's module has the same three things: an `Input` that is parsed
//! from text or built from a [`Grid`], `solve`, which returns the answer with a
//! witness, and `verify`, which replays a witness without the solver's help.
//!
//! ```
//! use gridjudge::{Limits, shark};
//!
//! let sea: shark::Input = "3\n9 0 2\n3 0 0\n1 0 1\n".parse()?;
//! let solution = shark::solve(&sea, &Limits::new())?;
//! assert_eq!(solution.answer(), Some(8));
//! assert_eq!(shark::verify(&sea, solution.witness().unwrap())?, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A replayed witness proves that a value can be reached, not that it is the
//! best. Optimality rests on the solvers' agreement with plain reference
//! solvers and with independent peers.

// These lints count the hidden `internal` as exported, so the public modules turn them back on.
#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod dice;
#[warn(missing_docs)]
mod direction;
mod flood;
#[warn(missing_docs)]
mod grid;
mod lab;
mod limits;
mod messages;
#[warn(missing_docs)]
mod outcome;
mod play;
mod puzzle;
mod puzzles;
mod render;
mod scene;
#[cfg(test)]
mod simd_levels;
mod text;

pub use direction::{Direction, Move};
pub use grid::{Grid, Pos};
pub use limits::{Limits, Stop};
pub use outcome::{Outcome, Solution, Unproved, WitnessError};
pub use puzzles::{cctv, coins, dodge, shark};
pub use text::InputError;

/// What the command-line tool and the playground are built from. It is not part
/// of the library's interface and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::dice::Dice;
    pub use crate::limits::{Budget, cores};
    pub use crate::messages::{Arg, Lang, Localize, Message};
    pub use crate::msg;
    pub use crate::puzzle::{Info, Puzzle};
    pub use crate::puzzles::{Complete, Kind, Task};

    pub mod lab {
        pub use crate::lab::*;
    }
    pub mod play {
        pub use crate::play::*;
    }
    pub mod render {
        pub use crate::render::*;
    }
    pub mod scene {
        pub use crate::scene::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
