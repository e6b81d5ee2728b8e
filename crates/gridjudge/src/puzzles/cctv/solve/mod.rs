//! The fast solver.

use super::{Input, Layout};
use crate::limits::Budget;
use crate::{Outcome, Stop, Unproved};

pub(super) fn solve(_input: &Input, _budget: &Budget) -> Outcome<Layout> {
    Err(Unproved::new(Stop::Time, 0))
}
