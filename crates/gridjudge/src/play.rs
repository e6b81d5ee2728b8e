//! Playing a puzzle move by move.

use crate::puzzle::Puzzle;

pub trait Playable: Puzzle {}
