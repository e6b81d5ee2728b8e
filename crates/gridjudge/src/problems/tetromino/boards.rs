//! Boards on which one shape in one place wins, or large cells tempt that are no piece.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::awkward_cell;
use gridjudge_core::{Cell, Dice, Grid, Pos};

use super::shapes::{SHAPES, Shape, laid};

pub(super) fn families() -> [Family; 3] {
    [Family::new("planted", 14, planted), Family::new("decoys", 6, decoys), Family::new("noise", 6, noise)]
}

fn up_to(dice: &mut Dice, rows: usize, cols: usize, most: usize) -> Grid<Cell> {
    Grid::from_fn(rows, cols, |_| dice.within(1..=most) as Cell)
}

fn noise(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let most = dice.pick(&[9, 99, 1000, 1000]);
    if dice.chance(25) { nearly_full(dice, rows, cols) } else { up_to(dice, rows, cols, most) }
}

/// Sums just under the most, which leave a bound no slack.
fn nearly_full(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    up_to(dice, rows, cols, 3).map(|short| 1001 - short)
}

/// Lays `shape` as near to `wanted` as it fits.
fn plant(grid: &mut Grid<Cell>, shape: &Shape, wanted: Pos, mut value: impl FnMut() -> Cell) {
    let [height, width] = shape.iter().fold([1, 1], |[height, width], &(down, right)| {
        [height.max(down as usize + 1), width.max(right as usize + 1)]
    });
    let pos = Pos::new(wanted.row.min(grid.rows() - height), wanted.col.min(grid.cols() - width));
    laid(grid, shape, pos).into_iter().flatten().for_each(|pos| grid[pos] = value());
}

fn planted(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let (low, high) = dice.pick(&[(1, 2), (4, 9), (300, 1000), (990, 1000)]);
    let mut grid = up_to(dice, rows, cols, low);
    let (shape, pos) = (dice.pick(&SHAPES), awkward_cell(dice, &grid));
    plant(&mut grid, &shape, pos, || dice.within(low + 1..=high) as Cell);
    grid
}

/// Large cells close together, which may touch by a corner, across an edge of the board, or not at all.
fn decoys(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let mut grid = up_to(dice, rows, cols, 9);
    let (corner, reach) = (awkward_cell(dice, &grid), dice.within(3..=4));
    for _ in 0..dice.within(3..=8) {
        let pos = Pos::new((corner.row + dice.below(reach)) % rows, (corner.col + dice.below(reach)) % cols);
        grid[pos] = dice.within(50..=99) as Cell;
    }
    grid
}

pub(super) fn plan(plan: &mut Plan) {
    const LAST: usize = usize::MAX;
    plan.draw(&[
        ("plus", "4 4/1 1000 1 1/1000 1000 1000 1/1 1000 1 1/1 1 1 1"),
        ("plus-with-a-small-centre", "4 4/1 1 1 1/1 1 9 1/1 8 2 7/1 1 6 1"),
        ("diagonal", "4 4/9 1 1 1/1 9 1 1/1 1 9 1/1 1 1 9"),
        ("across-the-edges", "4 4/9 1 1 9/1 1 1 1/1 1 1 1/9 1 1 9"),
        ("largest-cell-stands-alone", "4 4/9 1 1 1/1 1 1 1/1 1 8 8/1 1 8 8"),
        ("ends-joined-by-small-cells", "4 4/2 2 2 2/9 1 1 9/2 2 2 2/2 2 2 2"),
        ("line-of-five", "4 5/1 1 1 1 1/1 1 1 1 1/1 1 1 1 1/5 6 7 8 9"),
    ]);
    for (number, shape) in (1..).zip(SHAPES) {
        for (name, [rows, cols], wanted) in [
            ("top-left", [4, 4], Pos::new(0, 0)),
            ("bottom-right", [4, 4], Pos::new(LAST, LAST)),
            ("top-right", [4, 6], Pos::new(0, LAST)),
            ("bottom-left", [6, 4], Pos::new(LAST, 0)),
            ("far-right", [4, 500], Pos::new(1, LAST)),
            ("far-down", [500, 4], Pos::new(LAST, 1)),
        ] {
            plan.defer(format!("shape-{number}-{name}"), rows * cols, move |dice| {
                let mut grid = up_to(dice, rows, cols, 4);
                plant(&mut grid, &shape, wanted, || dice.within(6..=9) as Cell);
                grid
            });
        }
    }
    plan.sample_many("decoys", decoys, 4, &[[4, 4], [5, 6], [7, 5]]);
    plan.sample_many("nearly-full", nearly_full, 4, &[[4, 4], [5, 7]]);
    plan.sample_many("noise", noise, 3, &[[5, 5], [6, 8], [13, 11]]);
    // Values of every size, so that a search which prunes by the largest cell is as quick as on the real judge.
    let best_is_last = |dice: &mut Dice, rows, cols| {
        let mut grid = up_to(dice, rows, cols, 999);
        plant(&mut grid, &SHAPES[10], Pos::new(LAST, LAST), || 1000);
        grid
    };
    plan.sample("best-is-last", best_is_last, &[[500, 500]]);
}
