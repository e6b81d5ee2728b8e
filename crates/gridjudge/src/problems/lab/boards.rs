//! Labs in which the choice of walls matters. On most random ones nothing can be saved.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::{self, any_cell, awkward_cell};
use gridjudge_core::{Cell, Dice, Grid, Pos};

use super::cells::{EMPTY, VIRUS, WALL};

pub(super) fn families() -> [Family; 2] {
    [Family::new("rooms", 24, rooms), Family::new("doors", 12, doors)]
}

/// Walls enough to make rooms. They also keep the number of choices low, so slow programs get many boards.
fn rooms(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let percent = dice.within(10..=35) + rows * cols / 3;
    let mut grid = terrain::scatter(dice, rows, cols, percent).map(Cell::from);
    let most = dice.pick(&[2, 3, 4, 10]).min(rows * cols / 4);
    for _ in 0..dice.within(2..=most) {
        let pos = awkward_cell(dice, &grid);
        grid[pos] = VIRUS;
    }
    grid
}

/// A straight or slanting wall with a few doors, and the viruses on one side of it.
fn doors(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    terrain::any_way_round(dice, rows, cols, |dice, rows, cols| {
        let (slant, line) = (dice.below(2), dice.within(1..=rows - 1));
        let side = |pos: Pos| (pos.row + slant * pos.col).cmp(&line);
        let mut grid =
            Grid::from_fn(rows, cols, |pos| Cell::from(side(pos).is_eq() || dice.chance(rows * cols / 2)));
        for (cell, count) in [(EMPTY, dice.within(2..=5)), (VIRUS, 3)] {
            for _ in 0..count {
                let fits = |pos| if cell == EMPTY { side(pos).is_eq() } else { side(pos).is_lt() };
                let pos = terrain::cell_where(dice, &grid, fits).unwrap_or_else(|| any_cell(dice, &grid));
                grid[pos] = cell;
            }
        }
        grid
    })
}

/// Each virus has a corridor of its own, so none of the ten can be left out.
fn ten_corridors(pos: Pos) -> Cell {
    match (pos.row, pos.col) {
        (0 | 2 | 4 | 6, 0 | 5) | (1 | 7, 3) => VIRUS,
        (0 | 2 | 4 | 6, 1 | 6 | 7) | (1 | 7, 4) => EMPTY,
        _ => WALL,
    }
}

/// Three viruses, each shut in but for a corner of the largest lab, which is the one best place for its wall.
fn corner_doors(pos: Pos) -> Cell {
    match (pos.row, pos.col) {
        (0 | 7, 6) | (7, 1) => VIRUS,
        (0 | 7, 5) | (1 | 6, 6) | (6, 1) | (7, 2) | (0..6, 1..6) => WALL,
        _ => EMPTY,
    }
}

/// A wall with a gap of three. The best walls bulge towards the viruses, and the middle one touches only the others.
fn wide_door(pos: Pos) -> Cell {
    match (pos.row, pos.col) {
        (0, _) => VIRUS,
        (4, 0 | 4) => WALL,
        _ => EMPTY,
    }
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("only-three-empty-cells", "3 3/2 0 1/1 0 1/1 0 2"),
        ("nothing-can-be-saved", "3 3/2 0 2/0 2 0/2 0 2"),
        ("walls-take-safe-cells", "3 3/2 2 1/1 1 0/0 0 0"),
        ("two-safe-rooms", "3 5/0 0 2 0 0/0 1 2 1 0/0 1 0 1 0"),
        ("walls-slant-left", "3 4/2 2 0 0/2 0 0 0/0 0 0 0"),
        ("walls-slant-right", "3 4/0 0 2 2/0 0 0 2/0 0 0 0"),
        ("walls-in-the-last-row", "4 3/0 0 0/0 0 0/0 0 0/2 2 2"),
        ("walls-in-one-column", "3 4/2 0 0 0/2 0 0 0/2 0 0 0"),
        ("first-three-cells", "3 4/0 2 0 2/1 0 1 1/0 0 0 0"),
        ("last-three-cells", "4 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 1/0 2 2 2 0"),
        ("virus-behind-a-virus", "3 5/2 2 0 0 0/1 0 1 0 1/2 0 0 0 2"),
    ]);
    plan.sample_many("rooms", rooms, 5, &[[3, 4], [4, 3], [4, 5], [5, 5], [3, 8], [8, 3], [6, 7]]);
    plan.sample_many("doors", doors, 4, &[[4, 4], [5, 4], [5, 6]]);
    plan.sample_many("rooms", rooms, 4, &[[8, 8]]);
    plan.sample_many("doors", doors, 2, &[[8, 8]]);
    for way in [0, 3] {
        plan.add(format!("ten-viruses-{way}"), terrain::turned(&Grid::from_fn(8, 8, ten_corridors), way));
    }
    for way in [0, 3, 5, 6] {
        plan.add(format!("doors-in-corners-{way}"), terrain::turned(&Grid::from_fn(8, 8, corner_doors), way));
        plan.add(format!("walls-bulge-{way}"), terrain::turned(&Grid::from_fn(6, 5, wide_door), way));
    }
    // The virus cannot be held, and takes nearly the whole lab.
    plan.defer("outbreak", 20_000, |dice| {
        let mut grid = terrain::scatter(dice, 8, 8, 8).map(Cell::from);
        for pos in grid.positions().filter(|pos| pos.steps_to(Pos::new(3, 3)) <= 2) {
            grid[pos] = if pos.col == 3 && pos.row % 2 == 0 { VIRUS } else { EMPTY };
        }
        grid
    });
    // The most choices and the largest answer, with the right walls among the last choices.
    plan.defer("open-floor", 37_820, |_| {
        Grid::from_fn(8, 8, |pos| if pos.row == 7 && pos.col >= 6 { VIRUS } else { EMPTY })
    });
}
