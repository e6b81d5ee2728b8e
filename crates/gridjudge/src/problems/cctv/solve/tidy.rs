//! Removes from a problem what its cameras' remaining options already decide.

use gridjudge_core::Stop;

use super::context::Context;
use super::laws::Kind;
use super::problem::{CELL, Crossing, Gap, Problem, Ray};

const WATCHED: usize = Kind::Watched as usize;

/// Stand-ins for the new index of a gap that is surely unseen, or surely seen.
const UNSEEN: u32 = u32::MAX - 1;
const SEEN: u32 = u32::MAX;

/// Adds the cost of what goes to `settled`, and writes the sights of the cameras that go. Gaps with
/// the same watchers are merged, and the weight of a gap with one watcher moves to that camera.
pub(super) fn tidy(
    problem: &mut Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<(), Stop> {
    let before = tidy_cameras_and_rays(problem, settled, sights, context)?;

    let gaps = &mut problem.gaps;
    let mut moved_to = Vec::with_capacity(gaps.len());
    let mut kept = 0;
    for index in 0..gaps.len() {
        context.pace(index)?;
        let gap = gaps[index];
        let (first, last) = (before[gap.start as usize], before[gap.end as usize]);
        let (start, end) = (first.open, last.open);
        moved_to.push(if first.sure != last.sure {
            SEEN
        } else if start == end {
            *settled += i64::from(gap.weight);
            UNSEEN
        } else {
            if kept > 0 && (gaps[kept - 1].start, gaps[kept - 1].end) == (start, end) {
                gaps[kept - 1].weight += gap.weight;
                // The laws between neighbours are now those after the later gap.
                let watched = gaps[kept - 1].prices[WATCHED] + gap.prices[WATCHED];
                gaps[kept - 1].prices = gap.prices;
                gaps[kept - 1].prices[WATCHED] = watched;
            } else {
                gaps[kept] = Gap { start, end, ..gap };
                kept += 1;
            }
            kept as u32 - 1
        });
    }
    gaps.truncate(kept);

    context.check()?;
    problem.crossings.retain_mut(|crossing| {
        let [a, b] = crossing.gaps().map(|gap| moved_to[gap]);
        match (a.min(b), a.max(b)) {
            (_, SEEN) => {}
            (UNSEEN, _) => *settled += i64::from(CELL),
            (gap, UNSEEN) => {
                gaps[gap as usize].weight += CELL;
            }
            _ => *crossing = Crossing::new([a, b], crossing.price),
        }
        a.max(b) < UNSEEN
    });

    for gap in gaps.iter_mut().filter(|gap| gap.watchers().len() == 1) {
        let ray = problem.rays[gap.start as usize];
        problem.cameras[ray.camera()].cost[ray.direction()] += gap.weight;
        gap.prices[WATCHED] = (gap.prices[WATCHED] - gap.weight as f32 / CELL as f32).max(0.0);
        gap.weight = 0;
    }
    Ok(())
}

/// How many of the rays before some place are still undecided, and how many surely look.
#[derive(Clone, Copy, Default)]
struct RayCount {
    open: u32,
    sure: u32,
}

/// Keeps the undecided cameras and rays, and returns the counts before each old place of a ray.
fn tidy_cameras_and_rays(
    problem: &mut Problem,
    settled: &mut i64,
    sights: &mut [u8],
    context: &Context,
) -> Result<Vec<RayCount>, Stop> {
    let mut fates = Vec::with_capacity(problem.cameras.len());
    let mut kept = 0;
    for index in 0..problem.cameras.len() {
        context.pace(index)?;
        let camera = problem.cameras[index];
        let (may, must) =
            camera.options().iter().fold((0, u8::MAX), |(may, must), sight| (may | sight, must & sight));
        fates.push((kept as u32, may & !must, must));
        if may == must {
            sights[camera.id as usize] = must;
            *settled += camera.cost_of(must);
        } else {
            problem.cameras[kept] = camera;
            kept += 1;
        }
    }
    problem.cameras.truncate(kept);

    let mut before = Vec::with_capacity(problem.rays.len() + 1);
    let mut count = RayCount::default();
    for index in 0..problem.rays.len() {
        context.pace(index)?;
        before.push(count);
        let ray = problem.rays[index];
        let (camera, open, sure) = fates[ray.camera()];
        problem.rays[count.open as usize] = Ray::new(camera as usize, ray.direction());
        count.open += u32::from(ray.is_in(open));
        count.sure += u32::from(ray.is_in(sure));
    }
    before.push(count);
    problem.rays.truncate(count.open as usize);
    Ok(before)
}
