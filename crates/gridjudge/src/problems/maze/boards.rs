//! Mazes whose shortest path turns back, or is one of very many. Mending opens a path where there is none.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::{Cell, Dice, Grid, terrain};

pub(super) fn families() -> [Family; 3] {
    [Family::new("rubble", 6, rubble), Family::new("hairpins", 5, hairpins), Family::new("maze", 5, passages)]
}

fn drawn(walls: Grid<bool>) -> Grid<Cell> {
    walls.map(|wall| Cell::from(!wall))
}

/// Just open enough to be crossed, so that the path is crooked.
fn rubble(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let percent = dice.within(20..=42);
    drawn(terrain::scatter(dice, rows, cols, percent))
}

/// A corridor that sweeps the rows or the columns, with a few short cuts.
fn hairpins(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let (gap, holes) = (dice.pick(&[2, 2, 3]), dice.pick(&[0, 0, 4, 12]));
    let walls = if dice.chance(50) {
        terrain::serpentine(rows, cols, gap)
    } else {
        terrain::turned(&terrain::serpentine(cols, rows, gap), 4)
    };
    drawn(walls.map(|wall| wall && !dice.chance(holes)))
}

fn passages(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let loops = dice.pick(&[0, 5, 15]);
    drawn(terrain::maze(dice, rows, cols, loops))
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("right-then-down", "2 2/11/01"),
        ("down-then-right", "2 2/10/11"),
        ("must-go-left", "5 3/111/001/111/100/111"),
        ("must-go-up", "3 5/10111/10101/11101"),
        ("edges-do-not-touch", "3 4/1101/0100/0111"),
        ("dead-end-beside-the-goal", "4 4/1111/1001/1000/1111"),
        ("short-way-and-long-way", "5 5/11111/10001/10111/10100/11111"),
    ]);
    let shapes = [[3, 6], [7, 4], [6, 6], [9, 9], [12, 17], [31, 22], [51, 51]];
    plan.sample_many("rubble", rubble, 3, &shapes);
    plan.sample_many("hairpins", hairpins, 2, &shapes);
    plan.sample_many("passages", passages, 2, &shapes);
    plan.sample("rubble", rubble, &[[100, 100]]);
    plan.sample("passages", passages, &[[100, 99], [99, 100]]);
    // The most paths, and the most copies of a cell in a queue that is marked late.
    let open = |_: &mut Dice, rows, cols| drawn(Grid::filled(rows, cols, false));
    plan.sample("open", open, &[[3, 3], [4, 5], [8, 8], [25, 25], [2, 100], [100, 2], [100, 100]]);
    let stairs = |_: &mut Dice, rows, cols| drawn(terrain::staircase(rows, cols));
    plan.sample("longest-path", stairs, &[[8, 8], [23, 23], [50, 50], [100, 100]]);
    let sweeps = |_: &mut Dice, rows, cols| drawn(terrain::serpentine(rows, cols, 2));
    plan.sample("sweeps-the-rows", sweeps, &[[5, 100], [97, 5], [97, 100]]);
    let upright = |_: &mut Dice, rows, cols| drawn(terrain::turned(&terrain::serpentine(cols, rows, 2), 4));
    plan.sample("sweeps-the-columns", upright, &[[100, 5], [5, 97], [100, 97]]);
}
