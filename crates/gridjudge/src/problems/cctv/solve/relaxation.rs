//! Finds good prices: the linear relaxation, solved roughly by a first-order method.
//!
//! Each camera takes a mix of its options, and each gap is unseen by some share. These move to
//! where the prices pay most, and prices rise where a law is broken (primal-dual hybrid gradient,
//! with Halpern's anchor and restarts). A step is one pass, and any point is a warm start.

use gridjudge_core::Stop;

use super::bound::Bound;
use super::context::{Context, PRICED_COPIES};
use super::laws::{Kind, Law, laws};
use super::mixer::{Mixer, in_cells, larger, looks, smaller};
use super::problem::{CELL, Problem};

/// The fewest steps between two restarts.
const SHORTEST_RUN: usize = 12;
/// Mixes move faster by this factor, and prices slower.
const PACE: f32 = 2.0;
/// The laws between neighbouring gaps seldom bind, so their prices move slower by this factor.
const NEIGHBOUR_SCALE: f32 = 0.25;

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
    context.holding(PRICED_COPIES * problem.bytes()).admit(problem)?;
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
    const STILL: Self = Self { new: 0.0, old: 1.0, anchor: 0.0 };
    const PLAIN: Self = Self { new: 1.0, old: 0.0, anchor: 0.0 };

    fn of(self, new: f32, old: f32, anchor: f32) -> f32 {
        self.new * new + self.old * old + self.anchor * anchor
    }
}

/// One number of the current point, and how fast it moves.
#[derive(Clone, Copy)]
struct Moving {
    value: f32,
    anchor: f32,
    rate: f32,
}

impl Moving {
    fn new(value: f32, rate: f32) -> Self {
        Self { value, anchor: value, rate }
    }

    /// Takes a step along `slope`, staying between 0 and `most`. Returns where it led before blending.
    fn step(&mut self, slope: f32, most: f32, blend: Blend) -> f32 {
        let new = smaller(larger(self.value + self.rate * slope, 0.0), most);
        self.value = blend.of(new, self.value, self.anchor);
        new
    }

    fn restart(&mut self) -> f32 {
        self.anchor = self.value;
        self.value
    }
}

struct Solver {
    mixers: Vec<Mixer>,
    unseen: Vec<Moving>,
    laws: Vec<(Law, Moving)>,
    crossings: Vec<Moving>,
    /// What the prices offer for each gap to be unseen.
    pulls: Vec<f32>,
    /// How much more they offer for each ray to look than for the one before it.
    offers: Vec<f32>,
    /// By camera and direction: the offers on the way to the mixes, and the looks on the way back.
    per_ray: Vec<[f32; 4]>,
    /// The mixed layout that the prices answer, which is a step ahead of the current one.
    lookers_before: Vec<f64>,
    unseen_ahead: Vec<f32>,
}

impl Solver {
    /// The rates are Pock and Chambolle's diagonal ones, with each law scaled by what is at stake.
    fn new(problem: &Problem) -> Self {
        let stakes = problem.per_gap(|gap| gap.weight, |_| CELL);
        let mut gap_loads: Vec<f32> = problem.per_gap(|_| 0, |_| CELL).into_iter().map(in_cells).collect();
        let mut offers = vec![0.0; problem.rays.len() + 1];
        let laws = laws(problem)
            .into_iter()
            .map(|law| {
                let [a, b] = law.gaps();
                let stake = in_cells(stakes[a] + stakes[b]) / 2.0;
                let scale =
                    if law.kind == Kind::Watched { stake } else { NEIGHBOUR_SCALE * larger(stake, 1.0) };
                let mut length = law.rays().len() as f32;
                for (gap, factor) in law.terms() {
                    gap_loads[gap] += scale * f32::from(factor.abs());
                    length += f32::from(factor.abs());
                }
                offers[law.rays().start] += scale;
                offers[law.rays().end] -= scale;
                (law, Moving::new(problem.gaps[a].prices[law.kind as usize], scale / (PACE * length)))
            })
            .collect();
        let mut solver = Self {
            mixers: Vec::new(),
            laws,
            unseen: problem
                .gaps
                .iter()
                .zip(gap_loads)
                .map(|(gap, load)| Moving::new(gap.unseen, PACE / larger(load, 0.01)))
                .collect(),
            crossings: problem
                .crossings
                .iter()
                .map(|crossing| Moving::new(crossing.price, 0.5 / PACE))
                .collect(),
            unseen_ahead: vec![0.0; problem.gaps.len()],
            per_ray: vec![[0.0; 4]; problem.cameras.len()],
            lookers_before: vec![0.0; problem.rays.len() + 1],
            pulls: vec![0.0; problem.gaps.len()],
            offers,
        };
        // Until the first repricing, the offers are the laws' scales, which set the mixers' rates.
        solver.charge_rays(problem);
        solver.mixers = problem
            .cameras
            .iter()
            .zip(&solver.per_ray)
            .map(|(camera, &loads)| Mixer::new(camera, loads, PACE))
            .collect();
        solver.reprice(problem, Blend::STILL);
        solver
    }

    fn step(&mut self, problem: &Problem, blend: Blend) {
        self.charge_rays(problem);
        for ((mixer, ray), camera) in self.mixers.iter_mut().zip(&mut self.per_ray).zip(&problem.cameras) {
            let (old, new) = (mixer.mix, mixer.moved(*ray));
            *ray = looks(&mixer.sights, std::array::from_fn(|option| 2.0 * new[option] - old[option]));
            mixer.mix = std::array::from_fn(|option| blend.of(new[option], old[option], camera.mix[option]));
        }
        for ((unseen, &pull), ahead) in self.unseen.iter_mut().zip(&self.pulls).zip(&mut self.unseen_ahead) {
            let old = unseen.value;
            *ahead = 2.0 * unseen.step(pull, 1.0, blend) - old;
        }
        self.count_lookers(problem);
        self.reprice(problem, blend);
    }

    /// Moves the prices, and sums them into `pulls` and `offers`.
    fn reprice(&mut self, problem: &Problem, blend: Blend) {
        self.offers.fill(0.0);
        for (pull, gap) in self.pulls.iter_mut().zip(&problem.gaps) {
            *pull = -in_cells(gap.weight);
        }
        for (law, price) in &mut self.laws {
            price.step(shortfall(law, &self.lookers_before, &self.unseen_ahead), f32::MAX, blend);
            self.offers[law.rays().start] += price.value;
            self.offers[law.rays().end] -= price.value;
            for (gap, factor) in law.terms() {
                self.pulls[gap] += f32::from(factor) * price.value;
            }
        }
        for (crossing, price) in problem.crossings.iter().zip(&mut self.crossings) {
            let [a, b] = crossing.gaps();
            price.step(self.unseen_ahead[a] + self.unseen_ahead[b] - 1.0, 1.0, blend);
            self.pulls[a] -= price.value;
            self.pulls[b] -= price.value;
        }
    }

    /// From `offers` to `per_ray`.
    fn charge_rays(&mut self, problem: &Problem) {
        self.per_ray.fill([0.0; 4]);
        let mut sum = 0.0;
        for (ray, &change) in problem.rays.iter().zip(&self.offers) {
            sum += f64::from(change);
            self.per_ray[ray.camera()][ray.direction()] = sum as f32;
        }
    }

    /// From `per_ray` to `lookers_before`.
    fn count_lookers(&mut self, problem: &Problem) {
        let mut sum = 0.0;
        for (ray, prefix) in problem.rays.iter().zip(&mut self.lookers_before[1..]) {
            sum += f64::from(self.per_ray[ray.camera()][ray.direction()]);
            *prefix = sum;
        }
    }

    fn store(&mut self, problem: &mut Problem) {
        for (camera, mixer) in problem.cameras.iter_mut().zip(&self.mixers) {
            camera.mix = mixer.mix;
        }
        for (gap, unseen) in problem.gaps.iter_mut().zip(&mut self.unseen) {
            gap.unseen = unseen.restart();
        }
        for (law, price) in &mut self.laws {
            problem.gaps[law.gaps()[0]].prices[law.kind as usize] = price.restart();
        }
        for (crossing, price) in problem.crossings.iter_mut().zip(&mut self.crossings) {
            crossing.price = price.restart();
        }
    }

    /// The relaxed cost of the stored point, in cells, with its broken laws paid for. It estimates
    /// the best bound that any prices prove.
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
        for (unseen, gap) in self.unseen_ahead.iter_mut().zip(&problem.gaps) {
            *unseen = gap.unseen;
        }
        let gaps = problem.gaps.iter().map(|gap| in_cells(gap.weight) * gap.unseen);
        let laws = self.laws.iter().map(|(law, price)| {
            price.value * larger(shortfall(law, &self.lookers_before, &self.unseen_ahead), 0.0)
        });
        let crossings = problem.crossings.iter().map(|crossing| {
            larger(crossing.gaps().iter().map(|&gap| self.unseen_ahead[gap]).sum::<f32>() - 1.0, 0.0)
        });
        sum + gaps.chain(laws).chain(crossings).map(f64::from).sum::<f64>()
    }
}

/// By how much a mixed layout breaks `law`.
fn shortfall(law: &Law, lookers_before: &[f64], unseen: &[f32]) -> f32 {
    let lookers = (lookers_before[law.rays().end] - lookers_before[law.rays().start]) as f32;
    law.terms()
        .iter()
        .fold(f32::from(law.floor) - lookers, |rest, &(gap, factor)| rest - f32::from(factor) * unseen[gap])
}
