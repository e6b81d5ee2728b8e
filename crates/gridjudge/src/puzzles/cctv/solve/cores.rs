//! Closes a large problem whose relaxation fails only here and there.
//!
//! Keep some gaps and crossings exact, and replace the rest by their prices. That is still a lower
//! bound, and it falls apart into small *cores*, each solved exactly. Where the cores' layout
//! costs more than a price accounts for, that term is made exact too, and its core is solved
//! again. When no such term is left, the layout costs what the bound says.

use super::bound::{charge, crossing_price, gap_price};
use super::components::Components;
use super::context::Context;
use super::problem::{CELL, Gap, Problem};
use super::search::{Best, favourites, simplify, solve_wide};
use crate::Stop;

/// Prices are rounded to multiples of this, so that a core's bound need only come this close.
const GRAIN: u32 = CELL / 8;

/// Improves `best` until it is proved, or until one core is most of the problem.
pub(super) fn tighten(
    problem: &Problem,
    best: &mut Best,
    context: &Context,
    report: &mut dyn FnMut(&Best),
) -> Result<(), Stop> {
    let context = &context.holding(3 * problem.bytes());
    context.admit(problem)?;
    let mut terms = Terms::new(problem);
    let mut sights = favourites(problem);
    // Each core's cost, under its first camera.
    let mut costs = vec![0; sights.len()];
    loop {
        let stale = terms.stale_cores(context)?;
        let size = stale.iter().map(Problem::size).sum();
        for solved in context.map(stale, size, |core, context| solve_core(core, sights.len() / 2, context)) {
            let Some(core) = solved? else { return Ok(()) };
            for (&id, sight) in core.ids.iter().zip(core.sights) {
                (sights[id as usize], costs[id as usize]) = (sight, 0);
            }
            costs[core.ids[0] as usize] = core.cost;
        }
        best.polish(problem, sights.clone(), 1, context);
        best.raise(terms.constant + costs.iter().sum::<i64>());
        report(best);
        if best.is_proved() {
            return Ok(());
        }
        terms.make_exact_where_underpriced(&sights);
    }
}

/// The problem's gaps and crossings, each either priced or exact.
struct Terms {
    priced: Problem,
    /// Its cameras' costs include the prices, and `constant` is what goes with them.
    exact: Problem,
    constant: i64,
    /// Marks a camera of each core that has changed since it was solved.
    changed: Vec<bool>,
}

impl Terms {
    fn new(problem: &Problem) -> Self {
        let coarse = |price: u32| ((price + GRAIN / 2) / GRAIN * GRAIN) as f32 / CELL as f32;
        let mut priced = problem.clone();
        priced.gaps.iter_mut().for_each(|gap| gap.price = coarse(gap_price(gap)));
        priced.crossings.iter_mut().for_each(|crossing| crossing.price = coarse(crossing_price(crossing)));
        let (cameras, constant) = charge(&priced);
        let gaps = problem.gaps.iter().map(|&gap| Gap { weight: 0, price: 0.0, ..gap }).collect();
        let exact = Problem { cameras, rays: problem.rays.clone(), gaps, crossings: Vec::new() };
        Self { priced, exact, constant, changed: vec![true; problem.cameras.len()] }
    }

    fn stale_cores(&self, context: &Context) -> Result<Vec<Problem>, Stop> {
        let mut components = Components::new(&self.exact, context)?;
        let mut stale = Vec::new();
        for index in 0..components.count() {
            context.pace(index)?;
            if components.cameras(index).any(|camera| self.changed[camera]) {
                stale.push(components.extract(index));
            }
        }
        Ok(stale)
    }

    fn make_exact_where_underpriced(&mut self, sights: &[u8]) {
        let Self { priced, exact, changed, .. } = self;
        let lookers = priced.lookers(sights);
        let underpriced = |weight: u32, price: u32, lookers: u32| {
            if lookers == 0 { price < weight } else { lookers > 1 && price > 0 }
        };
        changed.fill(false);
        for (index, gap) in priced.gaps.iter_mut().enumerate() {
            if underpriced(gap.weight, gap_price(gap), lookers[index]) {
                exact.gaps[index] = *gap;
                gap.weight = 0;
                changed[exact.first_watcher(index)] = true;
            }
        }
        priced.crossings.retain(|crossing| {
            let [a, b] = crossing.gaps();
            let moves = underpriced(CELL, crossing_price(crossing), lookers[a] + lookers[b]);
            if moves {
                exact.crossings.push(*crossing);
                changed[exact.first_watcher(a)] = true;
            }
            !moves
        });
        (self.exact.cameras, self.constant) = charge(&self.priced);
    }
}

struct Solved {
    ids: Vec<u32>,
    sights: Vec<u8>,
    cost: i64,
}

/// Gives up on a core that has a wide part of more than `most` cameras.
fn solve_core(mut core: Problem, most: usize, context: &Context) -> Result<Option<Solved>, Stop> {
    context.check()?;
    let ids = core.renumber();
    let (mut sights, mut cost) = (vec![0; ids.len()], 0);
    for part in simplify(core, &mut cost, &mut sights, context)?.into_iter().rev() {
        if part.cameras.len() > most {
            return Ok(None);
        }
        cost += solve_wide(part, i64::from(GRAIN), &mut sights, context)?;
    }
    Ok(Some(Solved { ids, sights, cost }))
}
