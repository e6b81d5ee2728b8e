//! What a search knows: its best layout, and a lower bound.

use gridjudge_core::Stop;

use super::context::Context;
use super::descent::descend;
use super::problem::Problem;

/// A whole search, which a method is given for the smaller problems that it splits off.
pub(super) type SolveWide = fn(Problem, Precision, &mut [u8], &Context) -> Result<Best, Stop>;

/// How close a lower bound must come to a layout's cost.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    /// Every layout's cost is a multiple of this.
    pub(super) grain: i64,
    /// The bound may stay short by this many grains.
    pub(super) slack: i64,
}

impl Precision {
    pub(super) fn exact(grain: i64) -> Self {
        Self { grain, slack: 0 }
    }

    /// The least gain that is worth a search.
    pub(super) fn step(self) -> i64 {
        (1 + self.slack) * self.grain
    }
}

/// The best layout found, and how far from the least cost it can be.
pub(super) struct Best {
    pub(super) sights: Vec<u8>,
    pub(super) cost: i64,
    pub(super) lower_bound: i64,
    pub(super) precision: Precision,
}

impl Best {
    /// The most that a layout worth a search can cost.
    pub(super) fn limit(&self) -> i64 {
        self.cost - self.precision.step()
    }

    pub(super) fn is_proved(&self) -> bool {
        self.lower_bound > self.limit()
    }

    pub(super) fn raise(&mut self, bound: i64) {
        let grain = self.precision.grain;
        let rounded = (bound + grain - 1).div_euclid(grain) * grain;
        self.lower_bound = self.lower_bound.max(rounded.min(self.cost));
    }

    pub(super) fn offer(&mut self, cost: i64, sights: Vec<u8>) {
        if cost < self.cost {
            (self.cost, self.sights) = (cost, sights);
        }
    }

    /// Offers what local search makes of `sights`.
    pub(super) fn polish(
        &mut self,
        problem: &Problem,
        mut sights: Vec<u8>,
        patience: usize,
        context: &Context,
    ) {
        descend(problem, &mut sights, patience, context);
        self.offer(problem.cost_of(&sights), sights);
    }
}
