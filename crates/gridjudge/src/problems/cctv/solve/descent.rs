//! Local search: turns one camera at a time, to find good layouts early.

use super::context::Context;
use super::groups::Groups;
use super::problem::{CELL, Crossing, Problem, scramble, total};

/// A camera with nothing to gain is tried the less often, the more gaps over this many it watches.
/// A sweep then stays linear however crowded the lanes are.
const GAPS_PER_TRY: u32 = 64;

/// Improves `sights`, one for each camera, until `patience` sweeps in a row gain nothing or the
/// budget ends. Turns that change nothing are taken at random, to wander across ties.
pub(super) fn descend(problem: &Problem, sights: &mut [u8], patience: usize, context: &Context) {
    let mut state = State::new(problem, sights);
    let mut rolls = 0;
    let mut roll = || {
        rolls += 1;
        scramble(rolls)
    };
    let mut idle = 0;
    while idle < patience {
        idle += 1;
        let unseen =
            state.lookers.iter().zip(&state.exposure).map(|(&lookers, &cost)| lookers == 0 && cost > 0);
        let wanting = wanting(problem, sights, unseen);
        if !wanting.contains(&true) {
            return;
        }
        for (index, camera) in problem.cameras.iter().enumerate() {
            if index % 64 == 0 && context.check().is_err() {
                return;
            }
            let gaps: u32 = state.watched[index].iter().map(|(first, end)| end - first).sum();
            if !wanting[index] && gaps > GAPS_PER_TRY && roll() % gaps >= GAPS_PER_TRY {
                continue;
            }
            let now = sights[index];
            let worth = state.worth(index, now);
            let cost = |sight: u8| camera.cost_of(sight) + total(worth, !sight);
            let choices = camera.options().iter().map(|&sight| (cost(sight), roll(), sight));
            let best = choices.min().map_or(now, |(_, _, sight)| sight);
            if cost(best) < cost(now) {
                idle = 0;
            }
            state.turn(index, now, best);
            sights[index] = best;
        }
    }
}

/// Marks the cameras that could gain by turning: those that pay more than they must, and those
/// that watch a gap that is `costly`. If there is none, the layout is a best one.
pub(super) fn wanting(problem: &Problem, sights: &[u8], costly: impl Iterator<Item = bool>) -> Vec<bool> {
    let watched = problem.per_ray(&costly.map(u32::from).collect::<Vec<_>>());
    let cameras = problem.cameras.iter().zip(sights).zip(watched);
    cameras
        .map(|((camera, &sight), watched)| watched != [0; 4] || camera.cost_of(sight) > camera.least_cost())
        .collect()
}

struct State {
    /// For each camera and direction, the range of gaps that the ray watches.
    watched: Vec<[(u32, u32); 4]>,
    /// For each gap, the gaps that cross it.
    across: Groups,
    lookers: Vec<u32>,
    /// For each gap, what it costs or would cost unseen, with the gaps across it as they are.
    exposure: Vec<u32>,
}

impl State {
    fn new(problem: &Problem, sights: &[u8]) -> Self {
        let gaps = &problem.gaps;
        let mut watched = vec![[(0, 0); 4]; problem.cameras.len()];
        let (mut first, mut end) = (0, 0);
        for (ray, place) in problem.rays.iter().zip(0..) {
            first += gaps[first..].iter().take_while(|gap| gap.end <= place).count();
            end += gaps[end..].iter().take_while(|gap| gap.start <= place).count();
            watched[ray.camera()][ray.direction()] = (first as u32, end as u32);
        }
        let pairs = problem.crossings.iter().map(Crossing::gaps).flat_map(|[a, b]| [(a, b), (b, a)]);
        let lookers = problem.lookers(sights);
        let mut exposure: Vec<u32> = gaps.iter().map(|gap| gap.weight).collect();
        pairs.clone().for_each(|(gap, other)| exposure[gap] += CELL * u32::from(lookers[other] == 0));
        Self { watched, across: Groups::new(gaps.len(), pairs), lookers, exposure }
    }

    /// For each direction, the cost of what no camera but this one sees there.
    fn worth(&self, camera: usize, sight: u8) -> [u32; 4] {
        std::array::from_fn(|direction| {
            let (first, end) = self.watched[camera][direction];
            let (gaps, own) = (first as usize..end as usize, u32::from(sight >> direction & 1));
            self.lookers[gaps.clone()]
                .iter()
                .zip(&self.exposure[gaps])
                .map(|(&lookers, &cost)| if lookers == own { cost } else { 0 })
                .sum()
        })
    }

    fn turn(&mut self, camera: usize, from: u8, to: u8) {
        for direction in (0..4).filter(|direction| (from ^ to) >> direction & 1 == 1) {
            let (first, end) = self.watched[camera][direction];
            let change = if to >> direction & 1 == 1 { 1 } else { -1 };
            for gap in first as usize..end as usize {
                let before = self.lookers[gap];
                self.lookers[gap] = before.wrapping_add_signed(change);
                if before == 0 || self.lookers[gap] == 0 {
                    for other in self.across.get(gap) {
                        self.exposure[other] =
                            self.exposure[other].wrapping_add_signed(-change * CELL.cast_signed());
                    }
                }
            }
        }
    }
}
