//! Drops options that another option beats whatever the other cameras do.
//!
//! Turning a camera from sight `a` to sight `b` surely gains the cells that it alone can see in
//! the directions that `b` adds. It loses at most the cells that are not surely seen in the
//! directions that `a` gives up. If the gain is no less than the loss, some best layout does
//! without `a`. Dropping an option only raises other cameras' sure gains and lowers their possible
//! losses, so a whole round may use the figures from its start.

use gridjudge_core::Stop;

use super::context::Context;
use super::problem::{Camera, Problem};
use super::tidy::tidy;

/// Rounds end once they drop less than one option for this many cameras. What is left of a slow
/// chain of consequences is narrow, and elimination finishes it in linear time.
const CAMERAS_PER_DROP: usize = 64;

/// Shrinks `problem`, and moves part of its least cost to `settled`. Cameras that are left with
/// one option leave it, and their sights are written to `sights`.
pub(super) fn reduce(
    problem: &mut Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<(), Stop> {
    tidy(problem, settled, sights, context)?;
    loop {
        let stakes = problem.stakes();
        let mut dropped = 0;
        for (index, (camera, stakes)) in problem.cameras.iter_mut().zip(stakes).enumerate() {
            context.pace(index)?;
            dropped += drop_dominated(camera, stakes);
        }
        if dropped > 0 {
            tidy(problem, settled, sights, context)?;
        }
        if dropped * CAMERAS_PER_DROP <= problem.cameras.len() {
            return Ok(());
        }
    }
}

fn drop_dominated(camera: &mut Camera, stakes: [u32; 4]) -> usize {
    let gain = totals(camera.cost);
    let loss = totals(std::array::from_fn(|direction| camera.cost[direction] + stakes[direction]));
    let beats = |b: u8, a: u8| gain[usize::from(b & !a & 15)] >= loss[usize::from(a & !b & 15)];
    // Each option is tried against the others that remain, so one of two equals stays.
    let mut remain = camera.options().iter().fold(0_u16, |set, sight| set | 1 << sight);
    for &a in camera.options() {
        remain &= !(1 << a);
        let beaten =
            camera.options().iter().fold(false, |beaten, &b| beaten | (remain >> b & 1 == 1) & beats(b, a));
        remain |= u16::from(!beaten) << a;
    }
    camera.retain(|sight| remain >> sight & 1 == 1)
}

/// For each sight, the sum of `values` over its directions.
fn totals(values: [u32; 4]) -> [u32; 16] {
    let pairs = |a: u32, b: u32| [0, a, b, a + b];
    let (low, high) = (pairs(values[0], values[1]), pairs(values[2], values[3]));
    std::array::from_fn(|sight| low[sight % 4] + high[sight / 4])
}
