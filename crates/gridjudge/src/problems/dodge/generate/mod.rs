//! Random boards, by family. Each takes N and M, so it has one more point a side.

mod course;

use crate::kit::sketch::{Family, Sketch};
use gridjudge_core::dice::Dice;
use gridjudge_core::terrain::{self, any_way_round, cell_where, long_path, scatter, two_cells};
use gridjudge_core::{Grid, Pos};

use super::input::MAX_TRACK;
use super::rules::PERIOD;
use super::{Input, Obstacle};
use course::{Course, place};

pub(super) const FAMILIES: &[Family] = &[
    Family { name: "random", share: 4, make: random },
    Family { name: "maze", share: 2, make: maze },
    Family { name: "corridor", share: 2, make: corridor },
    Family { name: "gauntlet", share: 5, make: gauntlet },
    Family { name: "gates", share: 3, make: gates },
    Family { name: "ambush", share: 5, make: ambush },
    Family { name: "swarm", share: 1, make: swarm },
    Family { name: "sealed", share: 1, make: sealed },
];

const ALL_SIDES: &[usize] = &[1, 2, 3, 4, 5];
/// Keeps a gauntlet along the longest corridor of the largest board to seconds.
const MOST_TRIES: usize = 10_000_000;

/// The sides that one board's tracks have: often all that fit, sometimes just one or the large ones.
fn some_sides(dice: &mut Dice, rows: usize, cols: usize) -> &'static [usize] {
    let fitting = &ALL_SIDES[..MAX_TRACK.min(rows).min(cols)];
    let first = dice.below(fitting.len());
    match dice.below(5) {
        0 => &fitting[first..=first],
        1 => &fitting[first..],
        _ => fitting,
    }
}

/// A course between the ends of a long path through `walls`, and that path.
fn end_to_end(dice: &mut Dice, mut walls: Grid<bool>, trims: bool) -> (Course, Vec<Pos>) {
    let mut path = long_path(dice, &walls);
    if path.len() < 2.max(walls.rows().midpoint(walls.cols())) {
        walls = walls.map(|_| false);
        path = long_path(dice, &walls);
    }
    if trims {
        path.truncate(path.len() - dice.below(path.len() / 3));
        path.drain(..dice.below(path.len() / 3));
    }
    (Course::new(walls, path[0], path[path.len() - 1]), path)
}

/// Like [`end_to_end`], but now and then the ends are moved in, so that the ball has somewhere wrong to go.
fn along(dice: &mut Dice, walls: Grid<bool>) -> (Course, Vec<Pos>) {
    let trims = dice.chance(25);
    end_to_end(dice, walls, trims)
}

/// Walls of any kind, for a board of this N and M.
fn any_walls(dice: &mut Dice, rows: usize, cols: usize) -> Grid<bool> {
    any_way_round(dice, rows + 1, cols + 1, |dice, rows, cols| match dice.below(6) {
        0 => terrain::maze(dice, rows, cols, 10),
        1 => terrain::corridor(dice, rows, cols),
        2 => one_lane(dice, rows, cols),
        3 => scatter(dice, rows, cols, 0),
        _ => scatter(dice, rows, cols, 25),
    })
}

/// One open row. Tracks of every side can cross it or run along it.
fn one_lane(dice: &mut Dice, rows: usize, cols: usize) -> Grid<bool> {
    let (lane, niches) = (dice.below(rows), dice.pick(&[0, 15]));
    Grid::from_fn(rows, cols, |pos| pos.row != lane && !(pos.row.abs_diff(lane) == 1 && dice.chance(niches)))
}

fn with_traffic(dice: &mut Dice, mut course: Course, sides: &[usize], most_percent: usize) -> Sketch {
    let tries = 2 + dice.below(course.room() * most_percent / 100 + 2);
    course.sprinkle(dice, sides, tries);
    course.finish(dice)
}

pub(super) fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let percent = dice.pick(&[0, 10, 20, 30]);
    let walls = scatter(dice, rows + 1, cols + 1, percent);
    let [start, goal] = two_cells(dice, &walls);
    let sides = some_sides(dice, rows, cols);
    with_traffic(dice, Course::new(walls, start, goal), sides, 100)
}

pub(super) fn maze(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let loops = dice.pick(&[0, 5, 20]);
    let walls =
        any_way_round(dice, rows + 1, cols + 1, |dice, rows, cols| terrain::maze(dice, rows, cols, loops));
    let ((course, _), sides) = (along(dice, walls), some_sides(dice, rows, cols));
    with_traffic(dice, course, sides, 30)
}

pub(super) fn corridor(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = terrain::corridor(dice, rows + 1, cols + 1);
    let ((course, _), sides) = (along(dice, walls), some_sides(dice, rows, cols));
    with_traffic(dice, course, sides, 20)
}

/// Follows `path` with pauses and retreats, which the obstacles then make necessary.
fn dawdle(dice: &mut Dice, course: &mut Course, path: &[Pos]) {
    let (pauses, retreats) = (dice.pick(&[0, 10, 30]), dice.pick(&[0, 0, 10, 20]));
    let longest_wait = dice.pick(&[2, 8, 20, PERIOD]);
    course.wait(dice.below(longest_wait));
    let mut index = 0;
    while index + 1 < path.len() {
        if dice.chance(pauses) {
            course.wait(dice.within(1..=3));
        }
        index = if index > 0 && dice.chance(retreats) { index - 1 } else { index + 1 };
        course.go(path[index]);
    }
}

pub(super) fn gauntlet(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = any_walls(dice, rows, cols);
    let ((mut course, path), sides) = (along(dice, walls), some_sides(dice, rows, cols));
    dawdle(dice, &mut course, &path);
    for _ in 0..MOST_TRIES.min(path.len() * dice.pick(&[2, 5, 12, 40])) {
        course.add(course.through(dice.pick(sides), dice.pick(&path), dice.below(PERIOD)));
    }
    course.finish(dice)
}

pub(super) fn gates(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = if rows.max(cols) <= 20 && dice.chance(60) {
        any_way_round(dice, rows + 1, cols + 1, one_lane)
    } else {
        terrain::corridor(dice, rows + 1, cols + 1)
    };
    let (spacing, width) = (dice.within(12..=40), dice.within(1..=if rows.min(cols) < 12 { 4 } else { 1 }));
    gated(dice, walls, spacing, width)
}

/// Every `spacing` points the route waits for most of a period. In each stretch, the `width`
/// points that can hold up an early ball longest are crossed by every other large track.
pub(super) fn gated(dice: &mut Dice, walls: Grid<bool>, spacing: usize, width: usize) -> Sketch {
    let (mut course, path) = end_to_end(dice, walls, false);
    let mut stretches = Vec::new();
    for stretch in path[1..].chunks(spacing) {
        stretches.push((course.time(), stretch));
        course.wait(PERIOD - 1 - dice.below(PERIOD / 8));
        for &pos in stretch {
            course.go(pos);
        }
    }
    let sides = &ALL_SIDES[2..];
    let mut gates = Vec::new();
    for (reached, stretch) in stretches {
        let can_block = |pos, time| sides.iter().any(|&side| course.through(side, pos, time).is_some());
        let delay =
            |(&pos, early)| ((early..early + PERIOD).take_while(|&time| can_block(pos, time)).count(), pos);
        let mut delays: Vec<(usize, Pos)> = stretch.iter().zip(reached + 1..).map(delay).collect();
        delays.sort_unstable();
        gates.extend(delays.iter().rev().take(width).map(|&(_, pos)| pos));
    }
    // With a gate at its very door the ball cannot pace up and down, and must stand still.
    if dice.chance(30) {
        course.guard(ALL_SIDES, path[1]);
    }
    for gate in gates {
        course.guard(sides, gate);
    }
    course.finish(dice)
}

pub(super) fn ambush(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = any_walls(dice, rows, cols);
    let ((mut course, path), sides) = (along(dice, walls), &ALL_SIDES[..MAX_TRACK.min(rows).min(cols)]);
    for _ in 0..=dice.below(2 + path.len() / 4) {
        let index = dice.below(path.len() - 1);
        let (from, to, time) = (path[index], path[index + 1], index + dice.pick(&[0, 0, 0, 1, 2]));
        let coming = sides.iter().filter_map(|&side| course.through(side, to, time));
        let Some(first) = coming.max_by_key(|&piece| (place(piece, time + 1) == from, dice.bits())) else {
            continue;
        };
        course.add(Some(first));
        for _ in 0..dice.below(3) {
            let side = dice.pick(sides);
            course.add(match dice.below(5) {
                0 => course.allowed(side, first.corner()),
                1 => course.through(side, from, time + 1),
                2 => course.through(first.size(), to, time + 1),
                _ => course.through(side, to, time),
            });
        }
    }
    if dice.chance(15) {
        course.add_twins(dice, 2);
    }
    course.finish(dice)
}

pub(super) fn swarm(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let percent = dice.pick(&[0, 15]);
    let walls = scatter(dice, rows + 1, cols + 1, percent);
    let ((mut course, path), sides) = (along(dice, walls), some_sides(dice, rows, cols));
    dawdle(dice, &mut course, &path);
    course.sprinkle(dice, sides, 3 * course.room());
    course.add_twins(dice, usize::MAX);
    course.finish(dice)
}

pub(super) fn sealed(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let percent = dice.pick(&[0, 0, 10]);
    let mut walls = scatter(dice, rows + 1, cols + 1, percent);
    let [near, goal] = two_cells(dice, &walls);
    let from_goal = |pos: Pos| pos.row.abs_diff(goal.row).max(pos.col.abs_diff(goal.col));
    let start = cell_where(dice, &walls, |pos| from_goal(pos) > 1).unwrap_or(near);
    let radius = dice.within(1..=3).min(from_goal(start) - 1).max(1);
    let ring: Vec<Pos> = walls.positions().filter(|&pos| from_goal(pos) == radius).collect();
    let door = dice.chance(60).then(|| dice.pick(&ring));
    for &pos in &ring {
        walls[pos] = Some(pos) != door;
    }
    let (mut course, sides) = (Course::new(walls, start, goal), some_sides(dice, rows, cols));
    if let Some(door) = door {
        course.guard(sides, door);
    }
    with_traffic(dice, course, sides, 10)
}

/// No obstacles, and the ends as far apart as `walls` allow.
pub(super) fn bare(dice: &mut Dice, walls: Grid<bool>) -> Sketch {
    end_to_end(dice, walls, false).0.finish(dice)
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let (start, goal) = (sketch.find(b'S').next()?, sketch.find(b'E').next()?);
    let bare = Input::new(sketch.cells.map(|cell| cell == b'#'), start, goal, Vec::new()).ok()?;
    let obstacles = sketch.pieces.iter().map(|piece| Obstacle::new(piece.size(), piece.corner()));
    let fitting = obstacles.filter(|&obstacle| bare.fault(obstacle).is_none()).take(bare.max_obstacles());
    Input::new(bare.walls().clone(), start, goal, fitting.collect()).ok()
}
