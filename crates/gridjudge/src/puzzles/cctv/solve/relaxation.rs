//! Finds good prices: the linear relaxation, solved roughly by a first-order method.
//!
//! Each camera takes a mix of its options. Mixes move towards the rays with high prices, and
//! prices rise where less than one watcher looks (primal-dual hybrid gradient, with Halpern's
//! anchor and restarts). A step is one pass over the problem, and any point is a warm start.

use super::bound::Bound;
use super::context::Context;
use super::mixer::{Mixer, in_cells, larger, looks, smaller};
use super::problem::{CELL, Problem};
use crate::Stop;

/// The fewest steps between two restarts.
const SHORTEST_RUN: usize = 12;
/// Mixes move faster by this factor, and prices slower.
const BALANCE: f32 = 2.0;

/// When to stop.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// A bound above this ends the search.
    pub(super) limit: i64,
    /// The bound is good enough once it can rise by no more than this share of its way to `limit`.
    pub(super) tolerance: f64,
    pub(super) steps: usize,
}

/// Improves the mixes and prices of `problem`, and returns the bound of the prices it ends with.
pub(super) fn relax(problem: &mut Problem, effort: Effort, context: &Context) -> Result<Bound, Stop> {
    let mut solver = Solver::new(problem);
    let mut steps = 0;
    loop {
        let run = SHORTEST_RUN.max(steps / 2);
        for step in 1..=run {
            context.check()?;
            // The last step of a run lands on a feasible point, which anchors the next run.
            let pull = 1.0 / (step + 1) as f32;
            solver.step(
                problem,
                if step == run {
                    Blend::PLAIN
                } else {
                    Blend { new: 2.0 * (1.0 - pull), old: pull - 1.0, anchor: pull }
                },
            );
        }
        steps += run;
        solver.store(problem);
        let bound = Bound::new(problem);
        let room = solver.mixed_cost(problem) * f64::from(CELL) - bound.value as f64;
        if bound.value > effort.limit
            || steps >= effort.steps
            || room <= effort.tolerance * (effort.limit - bound.value) as f64
        {
            return Ok(bound);
        }
    }
}

/// The weights with which a step's result, its start and the anchor make the next point.
#[derive(Clone, Copy)]
struct Blend {
    new: f32,
    old: f32,
    anchor: f32,
}

impl Blend {
    const PLAIN: Self = Self { new: 1.0, old: 0.0, anchor: 0.0 };

    fn of(self, new: f32, old: f32, anchor: f32) -> f32 {
        self.new * new + self.old * old + self.anchor * anchor
    }
}

#[derive(Clone, Copy)]
struct Price {
    value: f32,
    rate: f32,
}

/// The current point. The anchor is the one stored in the problem.
struct Solver {
    mixers: Vec<Mixer>,
    gap_prices: Vec<Price>,
    crossing_prices: Vec<Price>,
    /// For each gap, its price and those of its crossings.
    charges: Vec<f32>,
    /// For each gap, how many watchers look.
    lookers: Vec<f32>,
    per_ray: Vec<[f32; 4]>,
    prefix: Vec<f64>,
}

impl Solver {
    /// The rates are Pock and Chambolle's diagonal ones, for terms scaled by their weights.
    fn new(problem: &Problem) -> Self {
        let price = |value: f32, weight: f32, watchers: usize| Price {
            value: value.min(weight),
            rate: weight / (BALANCE * watchers as f32),
        };
        let watchers = |gap: usize| problem.gaps[gap].watchers().len();
        let gap_prices: Vec<_> = problem
            .gaps
            .iter()
            .map(|gap| price(gap.price, in_cells(gap.weight), gap.watchers().len()))
            .collect();
        let crossing_prices: Vec<_> = problem
            .crossings
            .iter()
            .map(|crossing| price(crossing.price, 1.0, crossing.gaps().map(watchers).iter().sum()))
            .collect();
        let mut charges: Vec<f32> = gap_prices.iter().map(|price| price.value).collect();
        for (crossing, price) in problem.crossings.iter().zip(&crossing_prices) {
            for gap in crossing.gaps() {
                charges[gap] += price.value;
            }
        }
        Self {
            mixers: problem
                .cameras
                .iter()
                .zip(problem.stakes())
                .map(|(camera, stakes)| Mixer::new(camera, stakes, BALANCE))
                .collect(),
            gap_prices,
            crossing_prices,
            charges,
            lookers: vec![0.0; problem.gaps.len()],
            per_ray: vec![[0.0; 4]; problem.cameras.len()],
            prefix: vec![0.0; problem.rays.len() + 1],
        }
    }

    fn step(&mut self, problem: &Problem, blend: Blend) {
        self.charge_rays(problem);
        for ((mixer, ray), camera) in self.mixers.iter_mut().zip(&mut self.per_ray).zip(&problem.cameras) {
            let (old, new) = (mixer.mix, mixer.moved(*ray));
            *ray = looks(&mixer.sights, std::array::from_fn(|option| 2.0 * new[option] - old[option]));
            mixer.mix = std::array::from_fn(|option| blend.of(new[option], old[option], camera.mix[option]));
        }
        self.count_lookers(problem);
        let reprice = |price: &mut Price, lookers: f32, most: f32, anchor: f32| {
            let new = larger(0.0, price.value + price.rate * (1.0 - lookers));
            price.value = blend.of(smaller(new, most), price.value, anchor);
            price.value
        };
        for (((gap, price), charge), &lookers) in
            problem.gaps.iter().zip(&mut self.gap_prices).zip(&mut self.charges).zip(&self.lookers)
        {
            *charge = reprice(price, lookers, in_cells(gap.weight), gap.price);
        }
        for (crossing, price) in problem.crossings.iter().zip(&mut self.crossing_prices) {
            let [a, b] = crossing.gaps();
            let charge = reprice(price, self.lookers[a] + self.lookers[b], 1.0, crossing.price);
            self.charges[a] += charge;
            self.charges[b] += charge;
        }
    }

    /// From `charges` to `per_ray`.
    fn charge_rays(&mut self, problem: &Problem) {
        self.prefix.fill(0.0);
        for (gap, &charge) in problem.gaps.iter().zip(&self.charges) {
            self.prefix[gap.start as usize] += f64::from(charge);
            self.prefix[gap.end as usize] -= f64::from(charge);
        }
        self.per_ray.fill([0.0; 4]);
        let mut sum = 0.0;
        for (ray, change) in problem.rays.iter().zip(&self.prefix) {
            sum += change;
            self.per_ray[ray.camera()][ray.direction()] = sum as f32;
        }
    }

    /// From `per_ray` to `lookers`.
    fn count_lookers(&mut self, problem: &Problem) {
        let mut sum = 0.0;
        self.prefix[0] = 0.0;
        for (ray, prefix) in problem.rays.iter().zip(&mut self.prefix[1..]) {
            sum += f64::from(self.per_ray[ray.camera()][ray.direction()]);
            *prefix = sum;
        }
        for (gap, lookers) in problem.gaps.iter().zip(&mut self.lookers) {
            *lookers = (self.prefix[gap.end as usize] - self.prefix[gap.start as usize]) as f32;
        }
    }

    fn store(&self, problem: &mut Problem) {
        for (camera, mixer) in problem.cameras.iter_mut().zip(&self.mixers) {
            camera.mix = mixer.mix;
        }
        for (gap, price) in problem.gaps.iter_mut().zip(&self.gap_prices) {
            gap.price = price.value;
        }
        for (crossing, price) in problem.crossings.iter_mut().zip(&self.crossing_prices) {
            crossing.price = price.value;
        }
    }

    /// The relaxed cost of the stored mixes, in cells. No prices prove more.
    fn mixed_cost(&mut self, problem: &Problem) -> f64 {
        let mut sum = 0.0;
        for (camera, ray) in problem.cameras.iter().zip(&mut self.per_ray) {
            *ray = looks(camera.options(), camera.mix);
            sum += camera
                .cost
                .iter()
                .zip(*ray)
                .map(|(&cost, look)| f64::from(in_cells(cost) * (1.0 - look)))
                .sum::<f64>();
        }
        self.count_lookers(problem);
        let unseen = |lookers: f32| larger(0.0, 1.0 - lookers);
        let gaps = problem
            .gaps
            .iter()
            .zip(&self.lookers)
            .map(|(gap, &lookers)| in_cells(gap.weight) * unseen(lookers));
        let crossings = problem
            .crossings
            .iter()
            .map(|crossing| unseen(crossing.gaps().iter().map(|&gap| self.lookers[gap]).sum()));
        sum + gaps.chain(crossings).map(f64::from).sum::<f64>()
    }
}
