//! Chooses the ray to branch on.
//!
//! The relaxation goes wrong where it pays less for a gap or a crossing than its mixes would cost
//! if each camera drew an option by chance. A ray's share of that *regret* is the first guess at
//! how far the bound will rise, and the rises seen so far correct the guess.

use gridjudge_core::Stop;

use super::context::Context;
use super::mixer::looks;
use super::problem::{CELL, Problem, Ray};

/// One side of a split.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub(super) ray: Ray,
    pub(super) looks: bool,
    /// The id of the ray's camera, which is the same at every node.
    id: u32,
    /// Never 0, so that it can be divided by.
    guess: f32,
}

/// The two sides of every ray that may or may not look.
pub(super) fn candidates(problem: &Problem, context: &Context) -> Result<Vec<[Decision; 2]>, Stop> {
    let shares: Vec<[f32; 4]> =
        problem.cameras.iter().map(|camera| looks(camera.options(), camera.mix)).collect();
    let regrets = problem.per_ray(&regrets(problem, &shares, context)?);
    let mut splits = Vec::new();
    for (index, camera) in problem.cameras.iter().enumerate() {
        let regrets = regrets[index].map(|regret| regret as f32 / CELL as f32);
        for ray in (0..4).map(|direction| Ray::new(index, direction)) {
            let looking = camera.options().iter().filter(|&&sight| ray.is_in(sight)).count();
            if (1..camera.options().len()).contains(&looking) {
                // With two options, deciding one ray decides them all.
                let regret = if camera.options().len() == 2 {
                    regrets.iter().sum()
                } else {
                    2.0 * regrets[ray.direction()]
                };
                let share = shares[index][ray.direction()].clamp(0.001, 0.999);
                let side = |looks: bool, moved: f32| Decision {
                    ray,
                    looks,
                    id: camera.id,
                    guess: (regret + 0.01) * moved,
                };
                splits.push([side(false, share), side(true, 1.0 - share)]);
            }
        }
    }
    Ok(splits)
}

/// For each gap, its regret and that of its crossings.
fn regrets(problem: &Problem, shares: &[[f32; 4]], context: &Context) -> Result<Vec<u32>, Stop> {
    let mut chances = Vec::with_capacity(problem.gaps.len());
    for (index, gap) in problem.gaps.iter().enumerate() {
        context.pace(index)?;
        let watchers = problem.rays[gap.watchers()].iter();
        chances.push(watchers.map(|ray| 1.0 - shares[ray.camera()][ray.direction()]).product::<f32>());
    }
    let regret = |weight: u32, chance: f32, paid: f32| (weight as f32 * (chance - paid.max(0.0))) as u32;
    let mut regrets = problem.per_gap(
        |_| 0,
        |crossing| {
            let [a, b] = crossing.gaps();
            regret(CELL, chances[a] * chances[b], problem.gaps[a].unseen + problem.gaps[b].unseen - 1.0)
        },
    );
    for ((sum, gap), chance) in regrets.iter_mut().zip(&problem.gaps).zip(chances) {
        *sum += regret(gap.weight, chance, gap.unseen);
    }
    Ok(regrets)
}

#[derive(Clone, Copy, Default)]
struct Record {
    risen: f32,
    guessed: f32,
}

/// How the guesses have turned out.
pub(super) struct History {
    /// By camera id, direction and side.
    records: Vec<[[Record; 2]; 4]>,
    overall: Record,
}

impl History {
    pub(super) fn new(camera_count: usize) -> Self {
        Self { records: vec![Default::default(); camera_count], overall: Record { risen: 1.0, guessed: 1.0 } }
    }

    pub(super) fn learn(&mut self, decision: Decision, rise: i64) {
        let own =
            &mut self.records[decision.id as usize][decision.ray.direction()][usize::from(decision.looks)];
        for record in [own, &mut self.overall] {
            record.risen += rise.max(0) as f32 / CELL as f32;
            record.guessed += decision.guess;
        }
    }

    /// The split with the largest product of expected rises.
    pub(super) fn choose(&self, splits: Vec<[Decision; 2]>) -> Option<[Decision; 2]> {
        let scored = splits.into_iter().map(|split| (self.expect(split[0]) * self.expect(split[1]), split));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, split)| split)
    }

    /// The overall record counts as half a try of each ray.
    fn expect(&self, decision: Decision) -> f32 {
        let own = self.records[decision.id as usize][decision.ray.direction()][usize::from(decision.looks)];
        let prior = decision.guess / 2.0;
        decision.guess * (own.risen + prior * self.overall.risen / self.overall.guessed)
            / (own.guessed + prior)
    }
}
