//! Rooms in which the robot runs long, backs far, and leaves some floor dirty.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::{self, awkward_cell};
use gridjudge_core::{Case, Cell, Dice, Grid, Pos};

use super::{DIRTY, WALL, cleaned};

pub(super) fn families() -> [Family; 2] {
    [Family::new("furnished", 8, furnished), Family::new("long-run", 6, long_run)]
}

/// A room with a wall round `inside`, in whose terms `start` is given.
fn room(inside: &Grid<bool>, start: Pos, heading: usize) -> Case {
    let mut grid = Grid::filled(inside.rows() + 2, inside.cols() + 2, WALL);
    for pos in inside.positions() {
        grid[Pos::new(pos.row + 1, pos.col + 1)] = if pos == start { DIRTY } else { Cell::from(inside[pos]) };
    }
    Case::from(grid).with_numbers([start.row + 1, start.col + 1, heading].map(|number| number as i64))
}

fn furnished(dice: &mut Dice, rows: usize, cols: usize) -> Case {
    let percent = dice.pick(&[0, 3, 8, 15, 25]);
    let inside = terrain::scatter(dice, rows - 2, cols - 2, percent);
    room(&inside, awkward_cell(dice, &inside), dice.below(4))
}

/// Most runs end early, so this is the longest of several.
fn long_run(dice: &mut Dice, rows: usize, cols: usize) -> Case {
    let percent = dice.pick(&[2, 6, 12, 20]);
    let rooms = (0..12).map(|_| {
        let inside = terrain::scatter(dice, rows - 2, cols - 2, percent);
        room(&inside, awkward_cell(dice, &inside), dice.below(4))
    });
    rooms.max_by_key(cleaned).expect("there are twelve")
}

fn winding(dice: &mut Dice, rows: usize, cols: usize) -> Case {
    let inside = terrain::corridor(dice, rows - 2, cols - 2);
    room(&inside, terrain::long_path(dice, &inside)[0], dice.below(4))
}

/// The robot cleans a whole side of the room, and backs all the way along it to the last dirty cell.
fn long_way_back(heading: usize) -> Case {
    let corner = Grid::from_fn(48, 48, |pos| pos.row > 0 && pos != Pos::new(1, 0));
    let (way, row, col) = [(3, 47, 47), (6, 47, 0), (0, 0, 0), (5, 0, 47)][heading];
    room(&terrain::turned(&corner, way), Pos::new(row, col), heading)
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("one-cell", "3 3/1 1 0/1 1 1/1 0 1/1 1 1"),
        ("dirty-only-ahead", "3 4/1 1 1/1 1 1 1/1 0 0 1/1 1 1 1"),
        ("dirty-only-behind", "3 4/1 1 3/1 1 1 1/1 0 0 1/1 1 1 1"),
        ("backs-past-the-start", "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1"),
        ("closed-room-next-door", "3 5/1 1 1/1 1 1 1 1/1 0 1 0 1/1 1 1 1 1"),
    ]);
    let open = |rows, cols| Grid::filled(rows, cols, false);
    for heading in 0..4 {
        let cross = Grid::from_fn(5, 7, |pos| pos.row != 1 && pos.col != 2);
        plan.add(format!("crossing-heading-{heading}"), room(&cross, Pos::new(1, 2), heading));
        plan.add(format!("open-heading-{heading}"), room(&open(3, 4), Pos::new(1, 1), heading));
        plan.defer(format!("long-way-back-heading-{heading}"), 2500, move |_| long_way_back(heading));
        for (name, start) in [("middle", Pos::new(24, 24)), ("last-corner", Pos::new(47, 47))] {
            plan.defer(format!("empty-from-the-{name}-heading-{heading}"), 2500, move |_| {
                room(&open(48, 48), start, heading)
            });
        }
    }
    plan.sample_many("long-run", long_run, 6, &[[4, 5], [5, 5], [6, 5], [6, 8], [9, 7], [14, 19], [50, 50]]);
    plan.sample_many("furnished", furnished, 3, &[[4, 50], [50, 4], [5, 6], [31, 50], [50, 29]]);
    plan.sample_many("winding", winding, 2, &[[7, 8], [50, 50]]);
}
