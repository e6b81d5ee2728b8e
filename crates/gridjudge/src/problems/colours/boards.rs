//! Pictures whose two counts differ, and regions as large or as many as they can be.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::{Cell, Dice, Grid, Pos, terrain};

use super::{BLUE, GREEN, RED};

pub(super) fn families() -> [Family; 2] {
    [Family::new("mottled", 6, mottled), Family::new("winding", 2, winding)]
}

/// Red and green at random, and blue for the walls.
fn speckled(dice: &mut Dice, walls: Grid<bool>) -> Grid<Cell> {
    let green = dice.pick(&[15, 50, 50, 85]);
    walls.map(|wall| match wall {
        true => BLUE,
        false if dice.chance(green) => GREEN,
        false => RED,
    })
}

fn mottled(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let percent = dice.within(20..=60);
    let walls = terrain::scatter(dice, rows, cols, percent);
    speckled(dice, walls)
}

fn winding(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let walls = terrain::corridor(dice, rows, cols);
    speckled(dice, walls)
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("one-green-cell", "1/G"),
        ("one-blue-cell", "1/B"),
        ("red-before-green", "2/RG/BB"),
        ("green-before-red", "2/GR/BB"),
        ("red-green-red", "3/RGR/BBB/GRG"),
        ("only-a-diagonal", "2/RB/BG"),
        ("opposite-edges", "3/BRB/GBG/BRB"),
        ("reached-by-going-left-and-up", "3/GBG/GBG/GGG"),
        ("region-inside-a-region", "3/RRR/RGR/RRR"),
    ]);
    plan.sample_many("mottled", mottled, 4, &[3, 4, 6, 10, 23, 51].map(|side| [side, side]));
    plan.sample_many("winding", winding, 2, &[[7, 7], [20, 20], [100, 100]]);
    plan.sample("mottled", mottled, &[[99, 99], [100, 100]]);
    let drawn = |colour: fn(Pos) -> Cell| move |_: &mut Dice, rows, cols| Grid::from_fn(rows, cols, colour);
    plan.sample("one-region", drawn(|_| GREEN), &[[25, 25], [51, 51], [100, 100]]);
    plan.sample(
        "one-region-when-merged",
        drawn(|pos| [RED, GREEN][(pos.row + pos.col) % 2]),
        &[[4, 4], [100, 100]],
    );
    plan.sample("most-regions", drawn(|pos| [RED, BLUE][(pos.row + pos.col) % 2]), &[[4, 4], [100, 100]]);
}
