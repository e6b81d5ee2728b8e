//! The fast solver.

use super::{Input, Presses};
use crate::limits::Budget;
use crate::{Outcome, Stop, Unproved};

pub(super) fn solve(_input: &Input, _budget: &Budget) -> Outcome<Presses> {
    Err(Unproved::new(Stop::Time, 0))
}
