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
//! An [`InputError`] points at its place:
//!
//! ```
//! let error = "2\n9 0\n0 7\n".parse::<gridjudge::shark::Input>().unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
//! ```
//!
//! A replayed witness proves that a value can be reached, not that it is the
//! best. Optimality rests on the solvers' agreement with plain reference
//! solvers and with independent peers.

mod flood;
mod kit;
pub mod problems;
#[cfg(test)]
mod simd_levels;

use gridjudge_core::WORDS;
pub use gridjudge_core::{
    Direction, Grid, InputError, Limits, Move, Outcome, Pos, Solution, Stop, Unproved, WitnessError,
};
pub use problems::{cctv, coins, dodge, shark};
