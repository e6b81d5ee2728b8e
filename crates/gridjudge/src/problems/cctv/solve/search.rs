//! The order in which the methods are tried.

use gridjudge_core::Stop;

use super::clusters::fix_clusters;
use super::components::Components;
use super::context::Context;
use super::descent::descend;
use super::dominance::reduce;
use super::elimination::eliminate;
use super::problem::{Camera, Problem};
use super::relaxation::{Effort, relax};
use super::{branch, cores};

/// Clusters are tried again while they fix at least one camera in this many.
const CAMERAS_PER_FIX: usize = 16;

/// With more crossings than this for each camera, cores merge into one at once.
const CROSSINGS_PER_CAMERA: usize = 8;

/// Does all that is quick: dominance, then elimination of each narrow part. Adds the cost of what
/// it settles to `settled`, writes those cameras' sights, and returns the wide parts, largest last.
pub(super) fn simplify(
    problem: Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<Vec<Problem>, Stop> {
    let mut wide = Vec::new();
    let mut pending = vec![(problem, context.tuning.clusters)];
    while let Some((mut problem, try_clusters)) = pending.pop() {
        reduce(&mut problem, settled, sights, context)?;
        for mut part in eliminate_narrow_parts(problem, settled, sights, context)? {
            match if try_clusters { fix_clusters(&mut part, context) } else { Ok(0) } {
                // Without room for clusters, local search can still find a good layout.
                Ok(0) | Err(Stop::Memory) => wide.push(part),
                fixed => {
                    let try_again = fixed? * CAMERAS_PER_FIX >= part.cameras.len();
                    pending.push((part, try_again));
                }
            }
        }
    }
    wide.sort_by_key(Problem::size);
    Ok(wide)
}

/// Returns the other parts.
#[expect(clippy::needless_pass_by_value, reason = "the whole is freed before its parts are worked on")]
fn eliminate_narrow_parts(
    problem: Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<Vec<Problem>, Stop> {
    let mut wide = Vec::new();
    if problem.cameras.is_empty() {
        return Ok(wide);
    }
    let context = &context.holding(problem.bytes());
    let mut components = Components::new(&problem, context)?;
    for index in 0..components.count() {
        context.check()?;
        let part = components.extract(index);
        match eliminate(&part, sights, context) {
            Ok(Some(cost)) => *settled += cost,
            Ok(None) | Err(Stop::Memory) => wide.push(part),
            Err(stop) => return Err(stop),
        }
    }
    Ok(wide)
}

/// Solves `problem` to within `precision`, and writes the best layout's sights.
pub(super) fn solve_wide(
    problem: Problem,
    precision: Precision,
    sights: &mut [u8],
    context: &Context,
) -> Result<Best, Stop> {
    let mut search = Search::new(problem, precision);
    search.estimate(context, &mut |_| {})?;
    search.finish(context, &mut |_| {})?;
    search.record(sights);
    Ok(search.best)
}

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

/// What is known of a wide problem. It stays true when the budget ends.
pub(super) struct Search {
    problem: Problem,
    ids: Vec<u32>,
    pub(super) best: Best,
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

pub(super) fn favourites(problem: &Problem) -> Vec<u8> {
    problem.cameras.iter().map(Camera::favourite).collect()
}

impl Search {
    pub(super) fn new(mut problem: Problem, precision: Precision) -> Self {
        let sights = favourites(&problem);
        let lower_bound = problem.cameras.iter().map(Camera::least_cost).sum();
        let best = Best { cost: problem.cost_of(&sights), sights, lower_bound, precision };
        Self { ids: problem.renumber(), problem, best }
    }

    pub(super) fn size(&self) -> usize {
        self.problem.size()
    }

    /// Finds a good layout and a good bound, in a bounded number of passes.
    pub(super) fn estimate(&mut self, context: &Context, report: &mut dyn FnMut(&Best)) -> Result<(), Stop> {
        context.check()?;
        self.best.polish(&self.problem, self.best.sights.clone(), 2, context);
        report(&self.best);
        for (steps, tolerance) in [(32, 0.1), (400, 0.02)] {
            if self.best.is_proved() {
                break;
            }
            let bound =
                relax(&mut self.problem, Effort { limit: self.best.limit(), tolerance, steps }, context)?;
            self.best.raise(bound.value);
            self.best.polish(&self.problem, favourites(&self.problem), 3, context);
            report(&self.best);
        }
        Ok(())
    }

    /// Closes the distance between the two. `report` hears of progress.
    pub(super) fn finish(&mut self, context: &Context, report: &mut dyn FnMut(&Best)) -> Result<(), Stop> {
        let sparse = self.problem.crossings.len() <= CROSSINGS_PER_CAMERA * self.problem.cameras.len();
        if !self.best.is_proved() && sparse && context.tuning.cores {
            cores::tighten(&self.problem, &mut self.best, context, report)?;
        }
        if !self.best.is_proved() {
            branch::exhaust(&self.problem, &mut self.best, context, report)?;
        }
        Ok(())
    }

    /// Writes the best layout's sights under the cameras' ids.
    pub(super) fn record(&self, sights: &mut [u8]) {
        for (&id, &sight) in self.ids.iter().zip(&self.best.sights) {
            sights[id as usize] = sight;
        }
    }
}
