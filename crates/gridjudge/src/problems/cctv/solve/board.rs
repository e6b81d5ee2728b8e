//! From the grid to a [`Problem`], and from chosen sights back to a layout.
//!
//! Two sweeps in reading order: the first counts each lane's cameras, the second fills in the
//! rays, gaps and crossings. Both number the lanes alike: the first lane of each column, then in
//! reading order one at the start of each row and two at each wall, to its right and below it.
//! Walls fall anywhere, so the sweeps do not branch on them.

use std::hint::select_unpredictable as select;

use gridjudge_core::{Grid, Pos, Stop};

use super::context::Context;
use super::problem::{CELL, Camera, Crossing, Gap, Problem, Ray, scramble};
use crate::problems::cctv::input::{EMPTY, WALL};
use crate::problems::cctv::{Aim, Layout, Sight};

const ALL_ROUND: u8 = 5;

const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const UP: u8 = 8;

/// The independent choices that a cell offers, each a list of sights. Kind 3 is two choices, one
/// in its row and one in its column, which ties far fewer cameras together than one of four.
fn choices(cell: u8) -> &'static [&'static [u8]] {
    match cell {
        1 => &[&[RIGHT, DOWN, LEFT, UP]],
        2 => &[&[RIGHT | LEFT, DOWN | UP]],
        3 => &[&[RIGHT, LEFT], &[DOWN, UP]],
        4 => &[&[DOWN | LEFT | UP, RIGHT | LEFT | UP, RIGHT | DOWN | UP, RIGHT | DOWN | LEFT]],
        _ => &[],
    }
}

fn is_camera(cell: u8) -> bool {
    (1..=ALL_ROUND).contains(&cell)
}

/// The first two gaps stand for the lanes with no camera, and for those with one of kind 5.
const DARK: u32 = 0;
const LIT: u32 = 1;

/// What a camera of kind 5 adds to its lanes' counts: more than all the others can.
const LIT_COUNT: u32 = 1 << 13;

/// The board as a problem, and the cost of the cells that share no lane with any camera.
pub(super) fn model(grid: &Grid<u8>, context: &Context) -> Result<(Problem, i64), Stop> {
    let (mut lanes, choice_count) = count_cameras(grid, context)?;
    let mut problem = lay_out_lanes(&mut lanes, choice_count, context)?;
    let mut col_gaps = lanes[..grid.cols()].to_vec();
    let mut next = grid.cols();
    let mut crossings = vec![[DARK; 2]; grid.cols()];
    for row in 0..grid.rows() {
        context.admit(&problem)?;
        let mut row_gap = lanes[next];
        next += 1;
        let mut found = 0;
        for (&cell, col_gap) in grid.row(row).iter().zip(&mut col_gaps) {
            let mut gaps = [row_gap, *col_gap];
            let (low, high) = (row_gap.min(*col_gap), row_gap.max(*col_gap));
            problem.gaps[high as usize].weight += u32::from(cell == EMPTY && low == DARK);
            crossings[found] = gaps;
            found += usize::from(cell == EMPTY && low > LIT);
            if is_camera(cell) {
                gaps = add_camera(&mut problem, cell, gaps);
            }
            row_gap = select(cell == WALL, lanes[next], gaps[0]);
            *col_gap = select(cell == WALL, lanes[next + 1], gaps[1]);
            next += 2 * usize::from(cell == WALL);
        }
        problem.crossings.extend(crossings[..found].iter().map(|&gaps| Crossing::new(gaps, 0.0)));
    }
    let [dark_cells, _] = [DARK, LIT].map(|gap| std::mem::take(&mut problem.gaps[gap as usize].weight));
    for gap in &mut problem.gaps {
        gap.weight *= CELL;
    }
    Ok((problem, i64::from(dark_cells) * i64::from(CELL)))
}

/// The number of cameras in each lane, and the number of choices on the board.
fn count_cameras(grid: &Grid<u8>, context: &Context) -> Result<(Vec<u32>, usize), Stop> {
    let mut counts = Vec::new();
    let mut choice_count = 0;
    let mut col_lanes: Vec<usize> = (0..grid.cols()).collect();
    let mut next = grid.cols();
    for row in 0..grid.rows() {
        context.admit_bytes(size_of_val(&*counts))?;
        counts.resize(next + 1 + 2 * grid.cols() + 2, 0);
        let mut row_lane = next;
        next += 1;
        for (&cell, col_lane) in grid.row(row).iter().zip(&mut col_lanes) {
            if is_camera(cell) {
                let amount = if cell == ALL_ROUND { LIT_COUNT } else { 1 };
                counts[row_lane] += amount;
                counts[*col_lane] += amount;
                choice_count += choices(cell).len();
            }
            row_lane = select(cell == WALL, next, row_lane);
            *col_lane = select(cell == WALL, next + 1, *col_lane);
            next += 2 * usize::from(cell == WALL);
        }
    }
    // The second sweep reads two lanes ahead.
    counts.truncate(next + 2);
    Ok((counts, choice_count))
}

/// Makes the gaps and room for the rays, and replaces each lane's count by its first gap.
fn lay_out_lanes(lanes: &mut [u32], choice_count: usize, context: &Context) -> Result<Problem, Stop> {
    let counts = || lanes.iter().map(|&count| if count < LIT_COUNT { count as usize } else { 0 });
    let ray_count = 2 * counts().sum::<usize>();
    let gap_count = 2 + ray_count / 2 + counts().filter(|&count| count > 0).count();
    context.admit_bytes(
        choice_count * size_of::<Camera>() + ray_count * size_of::<Ray>() + gap_count * size_of::<Gap>(),
    )?;
    let mut gaps = Vec::with_capacity(gap_count);
    gaps.extend([Gap::default(); 2]);
    let mut first = 0;
    for (index, lane) in lanes.iter_mut().enumerate() {
        context.pace(index)?;
        let count = *lane;
        *lane = select(count == 0, DARK, LIT);
        if (1..LIT_COUNT).contains(&count) {
            *lane = gaps.len() as u32;
            gaps.extend((first..=first + count).map(|start| Gap {
                start,
                end: start + count,
                ..Gap::default()
            }));
            first += 2 * count;
        }
    }
    Ok(Problem {
        cameras: Vec::with_capacity(choice_count),
        rays: vec![Ray::default(); ray_count],
        gaps,
        crossings: Vec::new(),
    })
}

/// Adds the camera that ends `gaps`, in its row and in its column. Returns the gaps after it.
fn add_camera(problem: &mut Problem, kind: u8, gaps: [u32; 2]) -> [u32; 2] {
    let first = problem.cameras.len();
    for sights in choices(kind) {
        problem.cameras.push(Camera::new(problem.cameras.len() as u32, sights));
    }
    std::array::from_fn(|axis| {
        if gaps[axis] == LIT {
            return LIT;
        }
        let camera = if axis == 0 { first } else { problem.cameras.len() - 1 };
        let watchers = problem.gaps[gaps[axis] as usize].watchers();
        // Directions 0 and 1 go forward along a row and a column; 2 and 3 go back.
        problem.rays[watchers.start] = Ray::new(camera, axis + 2);
        problem.rays[watchers.end] = Ray::new(camera, axis);
        gaps[axis] + 1
    })
}

/// The layout that `sights`, one for each choice, describes. A choice that has not been made,
/// being 0 or missing, takes an arbitrary sight.
pub(super) fn layout(grid: &Grid<u8>, sights: &[u8]) -> Layout {
    let mut next = 0;
    let mut aims = Vec::new();
    for row in 0..grid.rows() {
        for (col, &cell) in grid.row(row).iter().enumerate() {
            if is_camera(cell) {
                aims.push(Aim::new(Pos { row, col }, Sight(next_sight(cell, sights, &mut next))));
            }
        }
    }
    Layout::from_iter(aims)
}

/// The sight of the next camera, whose first choice has the number `next`.
fn next_sight(kind: u8, sights: &[u8], next: &mut usize) -> u8 {
    let mut sight = if kind == ALL_ROUND { RIGHT | DOWN | LEFT | UP } else { 0 };
    for options in choices(kind) {
        let chosen = sights.get(*next).copied().filter(|&chosen| chosen != 0);
        sight |= chosen.unwrap_or_else(|| options[scramble(*next) as usize % options.len()]);
        *next += 1;
    }
    sight
}

/// The number of cells that [`layout`] leaves blind, in one sweep.
pub(super) fn blind_cells(grid: &Grid<u8>, sights: &[u8]) -> u64 {
    let mut next = 0;
    let mut blind = 0;
    // For each column's open lane: whether a camera looks down it, and its cells unseen so far.
    let mut cols = vec![(false, 0_u64); grid.cols()];
    let mut seen = vec![0; grid.cols()];
    for row in 0..grid.rows() {
        let cells = grid.row(row);
        let mut from_left = 0;
        for (&cell, seen) in cells.iter().zip(&mut seen) {
            let sight = if cell == EMPTY { 0 } else { next_sight(cell, sights, &mut next) };
            from_left = if cell == WALL { 0 } else { from_left | sight & RIGHT };
            *seen = sight | from_left;
        }
        let mut from_right = false;
        for ((&cell, &seen), (from_above, unseen)) in cells.iter().zip(&seen).zip(&mut cols).rev() {
            if cell == WALL {
                blind += *unseen;
                (from_right, *from_above, *unseen) = (false, false, 0);
            } else if cell == EMPTY {
                *unseen += u64::from(seen == 0 && !from_right && !*from_above);
            } else {
                from_right |= seen & LEFT != 0;
                *from_above |= seen & DOWN != 0;
                *unseen *= u64::from(seen & UP == 0);
            }
        }
    }
    blind + cols.iter().map(|&(_, unseen)| unseen).sum::<u64>()
}
