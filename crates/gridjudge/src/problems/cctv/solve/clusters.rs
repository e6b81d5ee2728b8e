//! Dominance for many cameras at once.
//!
//! Take a set of cameras and a *plan* for them, and weigh the gaps against the plan. One that the
//! plan leaves unseen counts with all its crossings. One that it sees counts with none, and not at
//! all if a camera outside the set may see it too. If the plan is still best, then following it
//! never costs more, whatever the other cameras do.
//!
//! Without crossings the set falls apart into *clusters* that share no lane, and these are narrow
//! even on an open board, where every row meets every column.

use gridjudge_core::Stop;

use super::components::Components;
use super::context::Context;
use super::descent::{descend, wanting};
use super::elimination::eliminate;
use super::problem::{CELL, Camera, Gap, Problem, favourites};
use super::tidy::tidy;

/// How often the set may shrink. Each round is a pass over the whole problem, so they also end
/// when only a small part of it is left to gain.
const ROUNDS: usize = 32;

/// Leaves one option to each camera that can safely follow a plan, and returns how many they are.
pub(super) fn fix_clusters(problem: &mut Problem, context: &Context) -> Result<usize, Stop> {
    context.admit(problem)?;
    let count = problem.cameras.len();
    let most = problem.per_gap(|gap| gap.weight, |_| CELL);
    let mut plan = favourites(problem);
    for_each_cluster(problem, &vec![true; count], most.iter().copied(), context, |cluster, ids| {
        let mut sights: Vec<u8> = ids.iter().map(|&id| plan[id as usize]).collect();
        if eliminate(cluster, &mut sights, context)?.is_none() {
            descend(cluster, &mut sights, 8, context);
        }
        ids.iter().zip(sights).for_each(|(&id, sight)| plan[id as usize] = sight);
        Ok(())
    })?;

    // The set starts as all the cameras, and loses those that have a reason to leave the plan.
    let mut inside = vec![true; count];
    let mut fixed = Vec::new();
    for _ in 0..ROUNDS {
        let sights = |of: &dyn Fn(usize) -> u8| (0..count).map(of).collect::<Vec<u8>>();
        let planned = problem.lookers(&sights(&|camera| if inside[camera] { plan[camera] } else { 0 }));
        let outsiders = problem.lookers(&sights(&|camera| if inside[camera] { 0 } else { u8::MAX }));
        let weights =
            problem.gaps.iter().enumerate().map(|(index, gap)| match (planned[index], outsiders[index]) {
                (0, _) => most[index],
                (_, 0) => gap.weight,
                _ => 0,
            });
        let mut staying = vec![false; count];
        for_each_cluster(problem, &inside, weights, context, |cluster, ids| {
            let sights: Vec<u8> = ids.iter().map(|&id| plan[id as usize]).collect();
            let doubts = doubts(cluster, &sights, context)?;
            if doubts.contains(&true) {
                ids.iter().zip(doubts).for_each(|(&id, doubt)| staying[id as usize] = !doubt);
            } else {
                fixed.extend_from_slice(ids);
            }
            Ok(())
        })?;
        inside = staying;
        if inside.iter().filter(|&&inside| inside).count() * 8 <= count {
            break;
        }
    }
    for &camera in &fixed {
        problem.cameras[camera as usize].retain(|sight| sight == plan[camera as usize]);
    }
    Ok(fixed.len())
}

/// Calls `visit` with each cluster of the cameras that are `inside`, and their indices.
fn for_each_cluster(
    problem: &Problem,
    inside: &[bool],
    weights: impl Iterator<Item = u32>,
    context: &Context,
    mut visit: impl FnMut(&Problem, &[u32]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let cameras = problem.cameras.iter().zip(inside).zip(0..);
    let mut uncrossed = Problem {
        cameras: cameras
            .map(|((&camera, &inside), id)| if inside { camera.with_id(id) } else { Camera::new(id, &[0]) })
            .collect(),
        rays: problem.rays.clone(),
        gaps: problem.gaps.iter().zip(weights).map(|(&gap, weight)| Gap { weight, ..gap }).collect(),
        crossings: Vec::new(),
    };
    tidy(&mut uncrossed, &mut 0, &mut vec![0; inside.len()], context)?;
    // A gap of no weight still joins its watchers: one may count on another to follow the plan.
    let mut clusters = Components::joined_by(&uncrossed, vec![1; uncrossed.gaps.len()], context)?;
    (0..clusters.count()).try_for_each(|index| {
        context.pace(index)?;
        let mut cluster = clusters.extract(index);
        let ids = cluster.renumber();
        visit(&cluster, &ids)
    })
}

/// Marks cameras that may do better than `plan`. It marks none only if the plan is best: to gain
/// anything, some camera that is [`wanting`] has to turn.
fn doubts(cluster: &Problem, plan: &[u8], context: &Context) -> Result<Vec<bool>, Stop> {
    let unseen = cluster.lookers(plan).into_iter().zip(&cluster.gaps);
    let wanting = wanting(cluster, plan, unseen.map(|(lookers, gap)| lookers == 0 && gap.weight > 0));
    if !wanting.contains(&true) {
        return Ok(wanting);
    }
    let mut best = plan.to_vec();
    Ok(match eliminate(cluster, &mut best, context)? {
        Some(least) if least == cluster.cost_of(plan) => vec![false; plan.len()],
        Some(_) => best
            .iter()
            .zip(plan)
            .zip(wanting)
            .map(|((best, plan), wanting)| best != plan && wanting)
            .collect(),
        None => wanting,
    })
}
