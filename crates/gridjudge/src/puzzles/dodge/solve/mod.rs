//! The fast solver.

use super::{Input, Route};
use crate::limits::Budget;
use crate::{Outcome, Stop, Unproved};

pub(super) fn solve(_input: &Input, _budget: &Budget) -> Outcome<Route> {
    Err(Unproved::new(Stop::Time, 0))
}
