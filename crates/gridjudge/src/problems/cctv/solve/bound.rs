//! The lower bound that a set of prices proves, in integers.
//!
//! Take from a layout's cost each [law](super::laws)'s slack times a price that is not negative,
//! and count each crossing as only `price * (unseen + unseen - 1)`, at a price of at most one cell.
//! What is left is no more than the cost, and is a sum over single cameras and single gaps, each
//! of which is minimised alone. Any prices give a true bound: floating point only chooses them.

use super::laws::{Kind, Law, laws};
use super::problem::{CELL, Camera, Problem};

/// No price is higher, and prices lift no ray's cost higher, so that a camera's costs add up in 32
/// bits. Charging a ray less than its due only weakens the bound.
const DEAREST: i64 = 1 << 29;

pub(super) struct Prices {
    pub(super) laws: Vec<(Law, i64)>,
    pub(super) crossings: Vec<i64>,
}

impl Prices {
    /// The prices that the relaxation left in `problem`, rounded to multiples of `grain`.
    pub(super) fn new(problem: &Problem, grain: u32) -> Self {
        let grains_per_cell = (CELL / grain) as f32;
        let round = |price: f32, most: i64| {
            (i64::from((price * grains_per_cell + 0.5) as u32) * i64::from(grain)).min(most)
        };
        let with_price =
            |law: Law| (law, round(problem.gaps[law.gaps()[0]].prices[law.kind as usize], DEAREST));
        let mut prices = Self {
            laws: laws(problem).into_iter().map(with_price).collect(),
            crossings: problem
                .crossings
                .iter()
                .map(|crossing| round(crossing.price, i64::from(CELL)))
                .collect(),
        };
        // At the best prices no balance is negative, and a gap that is at all unseen has none.
        let balances = prices.balances(problem);
        for (law, price) in prices.laws.iter_mut().filter(|(law, _)| law.kind == Kind::Watched) {
            let gap = law.gaps()[0];
            if balances[gap] < 0 || problem.gaps[gap].unseen > 0.01 {
                *price = (*price + balances[gap]).max(0);
            }
        }
        prices
    }

    /// For each gap, what being unseen still costs under these prices.
    pub(super) fn balances(&self, problem: &Problem) -> Vec<i64> {
        let mut balances: Vec<i64> = problem.gaps.iter().map(|gap| i64::from(gap.weight)).collect();
        for (crossing, price) in problem.crossings.iter().zip(&self.crossings) {
            for gap in crossing.gaps() {
                balances[gap] += price;
            }
        }
        for (law, price) in &self.laws {
            for (gap, factor) in law.terms() {
                balances[gap] -= i64::from(factor) * price;
            }
        }
        balances
    }

    /// The cameras with the prices added to their costs, and the rest of the bound.
    pub(super) fn charge(&self, problem: &Problem) -> (Vec<Camera>, i64) {
        let mut rest = self.balances(problem).iter().map(|&balance| balance.min(0)).sum::<i64>()
            - self.crossings.iter().sum::<i64>();
        let mut steps = vec![0; problem.rays.len() + 1];
        for (law, price) in &self.laws {
            steps[law.rays().start] += price;
            steps[law.rays().end] -= price;
            rest += i64::from(law.floor) * price;
        }
        let mut cameras = problem.cameras.clone();
        let mut charge = 0;
        for (ray, step) in problem.rays.iter().zip(steps) {
            charge += step;
            rest -= charge;
            let cost = &mut cameras[ray.camera()].cost[ray.direction()];
            *cost = (i64::from(*cost) + charge).min(DEAREST) as u32;
        }
        (cameras, rest)
    }
}

pub(super) struct Bound {
    pub(super) value: i64,
    charged: Vec<Camera>,
}

impl Bound {
    pub(super) fn new(problem: &Problem) -> Self {
        let (charged, rest) = Prices::new(problem, 1).charge(problem);
        Self { value: rest + charged.iter().map(Camera::least_cost).sum::<i64>(), charged }
    }

    /// Drops each option that alone would lift the bound over `limit`, and returns how many.
    pub(super) fn drop_costly_options(&self, problem: &mut Problem, limit: i64) -> usize {
        let cameras = problem.cameras.iter_mut().zip(&self.charged);
        cameras
            .map(|(camera, charged)| {
                let most = charged.least_cost() + limit - self.value;
                camera.retain(|sight| charged.cost_of(sight) <= most)
            })
            .sum()
    }
}
