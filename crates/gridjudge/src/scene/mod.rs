//! What to draw.

use crate::puzzle::Puzzle;

pub trait Staged: Puzzle {}
