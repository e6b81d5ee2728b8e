//! The exact solver.
//!
//! **Idea.** Choosing the cameras' sights is NP-hard, but on most boards nearly every camera has a
//! plainly best sight, and the rest interact in small groups. Each stage settles what it can and
//! hands on a smaller [`problem`]:
//!
//! 1. [`board`] builds the model, in linear time and space.
//! 2. [`dominance`] drops sights that are never better than another.
//! 3. [`components`] splits what is left, and [`elimination`] solves the narrow parts.
//! 4. [`clusters`] fixes whole groups of cameras in a wide part, which then returns to step 2.
//! 5. [`relaxation`] prices the [`laws`] for a [`bound`], and [`descent`] finds a layout.
//! 6. If the two differ, [`cores`] solves just the places where the prices fall short.
//! 7. Failing that, [`branch`] and bound repeats steps 2 to 5 at every node.
//!
//! **Why it is right.** Steps 2 to 4 keep at least one best layout. The others end only when a
//! layout's cost meets a lower bound, and both are computed in integers.
//!
//! **Cost.** Close to linear in the cells while steps 1 to 4 suffice; exponential at worst.

mod best;
mod board;
mod bound;
mod branch;
mod bucket;
mod clusters;
mod components;
mod context;
mod cores;
mod descent;
mod dominance;
mod elimination;
mod groups;
mod laws;
mod mixer;
mod problem;
mod relaxation;
mod search;
mod simplify;
mod splits;
#[cfg(test)]
mod tests;
mod tidy;

use std::sync::{Mutex, PoisonError};

use gridjudge_core::limits::Budget;
use gridjudge_core::{Grid, Outcome, Solution, Stop, Unproved};

use super::{Input, Layout};
use best::{Best, Precision};
use context::{Context, Tuning};
use problem::CELL;
use search::Search;

pub(super) fn solve(input: &Input, budget: &Budget) -> Outcome<Layout> {
    solve_with(input.grid(), budget, Tuning::default())
}

fn solve_with(grid: &Grid<u8>, budget: &Budget, tuning: Tuning) -> Outcome<Layout> {
    let (mut lower_bound, mut sights) = (0, Vec::new());
    let ending = minimise(grid, budget, tuning, &mut lower_bound, &mut sights);
    let (lower_bound, layout) = (cells(lower_bound), board::layout(grid, &sights));
    match ending.map_err(|stop| (stop, board::blind_cells(grid, &sights))) {
        Err((stop, blind)) if blind > lower_bound => {
            Err(Unproved::new(stop, lower_bound).with_best(blind, layout))
        }
        _ => Ok(Solution::reached(lower_bound, layout)),
    }
}

fn cells(cost: i64) -> u64 {
    cost as u64 / u64::from(CELL)
}

/// Raises `lower_bound` and improves `sights` until they meet. Both hold if it stops before that.
fn minimise(
    grid: &Grid<u8>,
    budget: &Budget,
    tuning: Tuning,
    lower_bound: &mut i64,
    sights: &mut Vec<u8>,
) -> Result<(), Stop> {
    let context = Context::new(budget, tuning);
    let (problem, dark) = board::model(grid, &context)?;
    *lower_bound = dark;
    budget.report(cells(dark), None);
    *sights = vec![0; problem.cameras.len()];
    let wide = simplify::simplify(problem, lower_bound, sights, &context)?;

    let context = context.holding(wide.iter().map(problem::Problem::bytes).sum());
    let to_the_cell = Precision::exact(i64::from(CELL));
    let mut searches: Vec<Search> = wide.into_iter().map(|part| Search::new(part, to_the_cell)).collect();
    let ending = run_searches(&mut searches, *lower_bound, budget, &context);
    for search in &searches {
        *lower_bound += search.best.lower_bound;
        search.record(sights);
    }
    ending
}

/// Estimates every part before it finishes any, so that a hard one leaves the others with bounds.
fn run_searches(
    searches: &mut [Search],
    settled: i64,
    budget: &Budget,
    context: &Context,
) -> Result<(), Stop> {
    let range = |best: &Best| [best.lower_bound, best.cost];
    let sum = |end: usize| settled + searches.iter().map(|search| range(&search.best)[end]).sum::<i64>();
    let totals = Mutex::new([sum(0), sum(1)]);
    [Search::estimate, Search::finish].into_iter().try_for_each(|stage| {
        let open: Vec<&mut Search> = searches.iter_mut().filter(|search| !search.best.is_proved()).collect();
        let run = |search: &mut Search, context: &Context| {
            let mut known = range(&search.best);
            stage(search, context, &mut |best| {
                let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
                *totals = [0, 1].map(|end| totals[end] + range(best)[end] - known[end]);
                known = range(best);
                budget.report(cells(totals[0]), Some(cells(totals[1])));
            })
        };
        let size = open.iter().map(|search| search.size()).sum();
        context.with_threads(size, |context| context.map(open, run)).into_iter().collect()
    })
}
