//! Closes a large problem whose relaxation fails only here and there.
//!
//! Keep some gaps and crossings exact, and replace the rest by their prices. That is still a lower
//! bound, and it falls apart into small *cores*, each solved by itself. Wherever the cores' layout
//! costs more than the prices account for, more is made exact, and those cores are solved again.
//! When no such place is left, the layout costs what the bound says, to within the cores' slack.

use std::ops::Range;

use gridjudge_core::Stop;

use super::best::{Best, Precision, SolveWide};
use super::bound::Prices;
use super::components::Components;
use super::context::{Context, PRICED_COPIES};
use super::laws::Law;
use super::problem::{CELL, Gap, Problem, favourites};
use super::simplify::simplify;

/// Prices are rounded to multiples of this, so that a core's bound need only come this close.
const GRAIN: u32 = CELL / 32;

/// The last fraction of a cell is most of a core's search, and the whole bound may fall short by
/// almost a step. A round hands its cores this share of what is left of that, the largest most.
const SHARE_OF_SLACK: f64 = 0.75;

/// Improves `best` until it is proved, or until one core is most of the problem.
pub(super) fn tighten(
    problem: &Problem,
    best: &mut Best,
    solve_wide: SolveWide,
    context: &Context,
    report: &mut dyn FnMut(&Best),
) -> Result<(), Stop> {
    let context = &context.holding(PRICED_COPIES * problem.bytes());
    context.admit(problem)?;
    // Cores are searched as this problem is, so they must be smaller for that to end.
    let most = problem.size() * 3 / 4;
    let mut terms = Terms::new(problem);
    let mut sights = favourites(problem);
    // Each core's lower bound, and how far that is below its layout's cost, under its first camera.
    let (mut bounds, mut shortfalls) = (vec![0; sights.len()], vec![0; sights.len()]);
    loop {
        let (cores, rest) = terms.changed_cores(context)?;
        for camera in cores.iter().flat_map(|core| &core.cameras) {
            (bounds[camera.id as usize], shortfalls[camera.id as usize]) = (0, 0);
        }
        let spare = (best.precision.step() - 1 - shortfalls.iter().sum::<i64>()) as f64 * SHARE_OF_SLACK;
        let weight = |core: &Problem| (core.size() as f64).powi(2);
        let grains_per_weight = spare / f64::from(GRAIN) / cores.iter().map(weight).sum::<f64>();
        let solve = |core: Problem, context: &Context| {
            let slack = (weight(&core) * grains_per_weight) as i64;
            solve_core(core, most, slack, solve_wide, context)
        };
        for solved in context.map(cores, solve) {
            let Some(core) = solved? else { return Ok(()) };
            for (&id, sight) in core.ids.iter().zip(core.sights) {
                sights[id as usize] = sight;
            }
            (bounds[core.ids[0] as usize], shortfalls[core.ids[0] as usize]) = (core.bound, core.shortfall);
        }
        best.polish(problem, sights.clone(), 1, context);
        best.raise(rest + bounds.iter().sum::<i64>());
        report(best);
        if best.is_proved() || !terms.make_exact(&sights) {
            return Ok(());
        }
    }
}

/// The problem's gaps and crossings, each either priced or exact.
struct Terms<'a> {
    problem: &'a Problem,
    /// Exact crossings, and the laws of exact gaps, have no price.
    prices: Prices,
    exact_gaps: Vec<bool>,
    exact_crossings: Vec<bool>,
    /// Marks a camera of each core that has changed since it was solved.
    changed: Vec<bool>,
}

impl<'a> Terms<'a> {
    fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            prices: Prices::new(problem, GRAIN),
            exact_gaps: vec![false; problem.gaps.len()],
            exact_crossings: vec![false; problem.crossings.len()],
            changed: vec![true; problem.cameras.len()],
        }
    }

    /// The cores that have changed, and the part of the bound that is in no core.
    fn changed_cores(&self, context: &Context) -> Result<(Vec<Problem>, i64), Stop> {
        let problem = self.problem;
        let (cameras, rest) = self.prices.charge(problem);
        let gaps = problem.gaps.iter().zip(self.prices.balances(problem)).zip(&self.exact_gaps);
        let crossings = problem.crossings.iter().zip(&self.exact_crossings);
        let exact = Problem {
            cameras,
            rays: problem.rays.clone(),
            gaps: gaps
                .map(|((&gap, balance), &exact)| {
                    if exact {
                        Gap { weight: balance as u32, ..gap }
                    } else {
                        Gap { weight: 0, prices: [0.0; 4], ..gap }
                    }
                })
                .collect(),
            crossings: crossings.filter_map(|(&crossing, &exact)| exact.then_some(crossing)).collect(),
        };
        let mut components = Components::new(&exact, context)?;
        let mut cores = Vec::new();
        for index in 0..components.count() {
            context.pace(index)?;
            if components.cameras(index).any(|camera| self.changed[camera]) {
                cores.push(components.extract(index));
            }
        }
        // The pool takes the last first, so a large core does not start late and leave threads idle.
        cores.sort_by_key(Problem::size);
        Ok((cores, rest))
    }

    /// Makes exact whatever costs more under `sights` than the prices account for. Returns whether
    /// there was any such thing.
    fn make_exact(&mut self, sights: &[u8]) -> bool {
        let problem = self.problem;
        let before = problem.lookers_before(sights);
        let lookers = |rays: Range<usize>| i64::from(before[rays.end] - before[rays.start]);
        let unseen = |gap: usize| i64::from(lookers(problem.gaps[gap].watchers()) == 0);

        let balances = self.prices.balances(problem).into_iter().enumerate();
        let mut turning: Vec<bool> = balances
            .map(|(gap, balance)| !self.exact_gaps[gap] && balance * unseen(gap) > balance.min(0))
            .collect();
        for ((crossing, price), exact) in
            problem.crossings.iter().zip(&mut self.prices.crossings).zip(&mut self.exact_crossings)
        {
            let [a, b] = crossing.gaps();
            if !*exact && i64::from(CELL) * unseen(a) * unseen(b) > *price * (unseen(a) + unseen(b) - 1) {
                (*exact, *price, turning[a], turning[b]) = (true, 0, true, true);
            }
        }
        let priced = || self.prices.laws.iter().filter(|(_, price)| *price > 0).map(|(law, _)| law);
        for law in priced() {
            let terms = law.terms().map(|(gap, factor)| i64::from(factor) * unseen(gap));
            turning[law.gaps()[0]] |= lookers(law.rays()) + terms[0] + terms[1] > i64::from(law.floor);
        }
        // Gaps that share a priced law turn exact together.
        for [a, b] in priced().chain(priced().rev()).map(Law::gaps) {
            let either = turning[a] || turning[b];
            (turning[a], turning[b]) = (either, either);
        }

        for (law, price) in &mut self.prices.laws {
            *price *= i64::from(!turning[law.gaps()[0]]);
        }
        self.changed.fill(false);
        for gap in (0..turning.len()).filter(|&gap| turning[gap]) {
            self.exact_gaps[gap] = true;
            for ray in &problem.rays[problem.gaps[gap].watchers()] {
                self.changed[ray.camera()] = true;
            }
        }
        turning.contains(&true)
    }
}

struct Solved {
    ids: Vec<u32>,
    sights: Vec<u8>,
    bound: i64,
    /// What the sights cost beyond the bound.
    shortfall: i64,
}

/// Leaves the bound short by at most `slack` grains. Gives up on a core that has a wide part whose
/// size is over `most`.
fn solve_core(
    mut core: Problem,
    most: usize,
    mut slack: i64,
    solve_wide: SolveWide,
    context: &Context,
) -> Result<Option<Solved>, Stop> {
    context.check()?;
    let ids = core.renumber();
    let mut solved = Solved { sights: vec![0; ids.len()], ids, bound: 0, shortfall: 0 };
    for part in simplify(core, &mut solved.bound, &mut solved.sights, context)?.into_iter().rev() {
        if part.size() > most {
            return Ok(None);
        }
        let grain = i64::from(GRAIN);
        let best = solve_wide(part, Precision { grain, slack }, &mut solved.sights, context)?;
        solved.bound += best.lower_bound;
        solved.shortfall += best.cost - best.lower_bound;
        slack -= (best.cost - best.lower_bound) / grain;
    }
    Ok(Some(solved))
}
