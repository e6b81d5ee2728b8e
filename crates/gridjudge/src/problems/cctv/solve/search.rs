//! The order in which the methods for a wide problem are tried.

use gridjudge_core::Stop;

use super::best::{Best, Precision};
use super::context::Context;
use super::problem::{Camera, Problem, favourites};
use super::relaxation::{Effort, relax};
use super::{branch, cores};

/// With more crossings than this for each camera, cores merge into one at once.
const CROSSINGS_PER_CAMERA: usize = 8;

/// Solves `problem` to within `precision`, and writes the best layout's sights.
fn solve_wide(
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

/// What is known of a wide problem. It stays true when the budget ends.
pub(super) struct Search {
    problem: Problem,
    ids: Vec<u32>,
    pub(super) best: Best,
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
            cores::tighten(&self.problem, &mut self.best, solve_wide, context, report)?;
        }
        if !self.best.is_proved() {
            branch::exhaust(&self.problem, &mut self.best, solve_wide, context, report)?;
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
