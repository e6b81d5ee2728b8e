//! The quick methods, which settle most cameras without a search.

use gridjudge_core::Stop;

use super::clusters::fix_clusters;
use super::components::Components;
use super::context::Context;
use super::dominance::reduce;
use super::elimination::eliminate;
use super::problem::Problem;

/// Clusters are tried again while they fix at least one camera in this many.
const CAMERAS_PER_FIX: usize = 16;

/// Does all that is quick: dominance, then elimination of each narrow part. Adds the cost of what
/// it settles to `settled`, writes those cameras' sights, and returns the wide parts, largest last.
pub(super) fn simplify(
    problem: Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<Vec<Problem>, Stop> {
    let mut wide = Vec::new();
    let mut pending = vec![(problem, context.tuning.clusters)];
    while let Some((mut problem, try_clusters)) = pending.pop() {
        reduce(&mut problem, settled, sights, context)?;
        for mut part in eliminate_narrow_parts(problem, settled, sights, context)? {
            match if try_clusters { fix_clusters(&mut part, context) } else { Ok(0) } {
                // Without room for clusters, local search can still find a good layout.
                Ok(0) | Err(Stop::Memory) => wide.push(part),
                fixed => {
                    let try_again = fixed? * CAMERAS_PER_FIX >= part.cameras.len();
                    pending.push((part, try_again));
                }
            }
        }
    }
    wide.sort_by_key(Problem::size);
    Ok(wide)
}

/// Returns the other parts.
#[expect(clippy::needless_pass_by_value, reason = "the whole is freed before its parts are worked on")]
fn eliminate_narrow_parts(
    problem: Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<Vec<Problem>, Stop> {
    let mut wide = Vec::new();
    if problem.cameras.is_empty() {
        return Ok(wide);
    }
    let context = &context.holding(problem.bytes());
    let mut components = Components::new(&problem, context)?;
    for index in 0..components.count() {
        context.check()?;
        let part = components.extract(index);
        match eliminate(&part, sights, context) {
            Ok(Some(cost)) => *settled += cost,
            Ok(None) | Err(Stop::Memory) => wide.push(part),
            Err(stop) => return Err(stop),
        }
    }
    Ok(wide)
}
