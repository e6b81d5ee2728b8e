//! The lower bound that a set of prices proves, in integers.
//!
//! A gap or crossing of cost `w`, with `n` of its watchers looking, costs at least `p * (1 - n)`
//! for any price `p` from 0 to `w`. That is a sum over single cameras, so each can be minimised
//! alone. Any prices give a true bound: floating point only ever chooses them.

use super::problem::{CELL, Camera, Crossing, Gap, Problem};

pub(super) fn gap_price(gap: &Gap) -> u32 {
    fixed_point(gap.price).min(gap.weight)
}

pub(super) fn crossing_price(crossing: &Crossing) -> u32 {
    fixed_point(crossing.price).min(CELL)
}

fn fixed_point(cells: f32) -> u32 {
    (cells * CELL as f32) as u32
}

/// Replaces gaps and crossings by their prices. Returns the cameras, whose costs now include the
/// prices, and the constant that goes with them.
pub(super) fn charge(problem: &Problem) -> (Vec<Camera>, i64) {
    let prices = problem.gaps.iter().map(gap_price).chain(problem.crossings.iter().map(crossing_price));
    let mut constant: i64 = prices.map(i64::from).sum();
    let mut cameras = problem.cameras.clone();
    for (camera, charges) in
        cameras.iter_mut().zip(problem.per_ray(&problem.per_gap(gap_price, crossing_price)))
    {
        for (cost, charge) in camera.cost.iter_mut().zip(charges) {
            *cost += charge;
            constant -= i64::from(charge);
        }
    }
    (cameras, constant)
}

pub(super) struct Bound {
    pub(super) value: i64,
    charged: Vec<Camera>,
}

impl Bound {
    pub(super) fn new(problem: &Problem) -> Self {
        let (charged, constant) = charge(problem);
        Self { value: constant + charged.iter().map(Camera::least_cost).sum::<i64>(), charged }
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
