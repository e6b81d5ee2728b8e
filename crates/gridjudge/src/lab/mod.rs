//! Testing a program: the suite, stress, shrinking and diagnosis.

use crate::puzzle::Puzzle;

pub trait Testable: Puzzle {}
