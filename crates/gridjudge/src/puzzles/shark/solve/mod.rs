//! The fast solver.

use super::{Input, Meals};
use crate::limits::Budget;
use crate::{Outcome, Stop, Unproved};

pub(super) fn solve(_input: &Input, _budget: &Budget) -> Outcome<Meals> {
    Err(Unproved::new(Stop::Time, 0))
}
