//! Boards on which few sequences make the largest block. On others a wrong move is hidden by a right one.

use std::sync::{Arc, OnceLock};

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::{self, any_cell};
use gridjudge_core::{Cell, Dice, Grid, Pos};

use super::solve::outlook;

pub(super) fn families() -> [Family; 4] {
    [
        Family::new("crowded", 16, crowded),
        Family::new("chain", 8, chain),
        Family::new("narrow", 8, narrow),
        Family::new("alike", 5, alike),
    ]
}

/// A few neighbouring values, so that there are rows of three and joins that lead to joins.
fn crowded(dice: &mut Dice, side: usize, _: usize) -> Grid<Cell> {
    let (values, empty) = (dice.within(2..=5), dice.pick(&[0, 10, 25, 50]));
    let least = if dice.chance(70) { 1 } else { dice.within(1..=11 - values) };
    Grid::from_fn(side, side, |_| if dice.chance(empty) { 0 } else { 1 << (least + dice.below(values)) })
}

/// One value, about as often as the largest block needs if it is to double in nearly every move.
fn alike(dice: &mut Dice, side: usize, _: usize) -> Grid<Cell> {
    let (block, count) = (1 << dice.within(1..=10), dice.pick(&[8, 16, 16, 32]) + dice.below(4));
    let mut grid = Grid::filled(side, side, 0);
    shuffled(dice, side).into_iter().take(count).for_each(|pos| grid[pos] = block);
    grid
}

fn shuffled(dice: &mut Dice, side: usize) -> Vec<Pos> {
    let mut places: Vec<Pos> = Grid::filled(side, side, ()).positions().collect();
    dice.shuffle(&mut places);
    places
}

/// Two equal blocks and one of each larger value, among smaller ones: each join needs the one before.
fn chain(dice: &mut Dice, side: usize, _: usize) -> Grid<Cell> {
    let (least, clutter) = (dice.within(1..=5), dice.pick(&[0, 20, 60]));
    let mut grid =
        Grid::from_fn(side, side, |_| if dice.chance(clutter) { 1 << dice.within(1..=least) } else { 0 });
    for (link, pos) in shuffled(dice, side).into_iter().take(dice.within(4..=7)).enumerate() {
        grid[pos] = 1 << (least + link.saturating_sub(1));
    }
    grid
}

/// Changes a board a little at a time, towards fewer sequences that make its largest block.
fn narrowed(dice: &mut Dice, side: usize, steps: usize) -> Grid<Cell> {
    let ways = |grid: &Grid<Cell>| {
        let (best, ways) = outlook(grid);
        // Unless two joins lead to it, there is little to get wrong.
        if grid.cells().iter().all(|&block| 4 * block <= 1 << best) { ways } else { usize::MAX }
    };
    let mut grid = crowded(dice, side, side);
    let mut fewest = ways(&grid);
    for _ in 0..steps {
        // A last join can always be made from either side.
        if fewest <= 2 {
            break;
        }
        let (mut changed, one, other) = (grid.clone(), any_cell(dice, &grid), any_cell(dice, &grid));
        changed[one] = grid[other];
        changed[other] = if dice.chance(70) { grid[one] } else { dice.pick(&[0, (grid[other] / 2).max(2)]) };
        let ways = ways(&changed);
        if ways <= fewest {
            (grid, fewest) = (changed, ways);
        }
    }
    grid
}

fn narrow(dice: &mut Dice, side: usize, _: usize) -> Grid<Cell> {
    narrowed(dice, side, 200 / (side * side))
}

/// No two neighbours are equal but the last two, which are the largest.
fn locked_but_the_last(side: usize) -> Grid<Cell> {
    Grid::from_fn(side, side, |pos| {
        if pos.row + 1 == side && pos.col + 2 >= side { 1024 } else { 2 << ((pos.row + 2 * pos.col) % 5) }
    })
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("one-cell", "1/1024"),
        ("one-block", "2/0 0/0 2"),
        ("nothing-moves", "2/2 4/4 2"),
        ("largest-never-joins", "2/2 2/0 64"),
        ("join-across-a-gap", "3/8 0 8/2 4 2/4 2 4"),
        ("block-between-equals", "3/8 2 8/2 4 2/8 2 8"),
    ]);
    let six_joins = |pos: Pos| if pos.row == 0 { 1 << pos.col.max(1) } else { 0 };
    plan.add("six-joins-in-a-row", Grid::from_fn(7, 7, six_joins));
    // Five doublings, but only if the first move is along the rows.
    let doubling = |pos: Pos| if pos.row < 4 && pos.col != 2 * pos.row { 2 } else { 0 };
    for turn in [0, 4] {
        plan.add(
            format!("doubles-in-every-move-{turn}"),
            terrain::turned(&Grid::from_fn(9, 9, doubling), turn),
        );
    }
    plan.sample_many("crowded", crowded, 5, &[[3, 3], [4, 4], [6, 6]]);
    plan.sample_many("chain", chain, 4, &[[3, 3], [4, 4], [7, 7]]);
    plan.sample_many("alike", alike, 6, &[[5, 5], [6, 6], [8, 8]]);
    // One board turned four ways tests each direction's code alike.
    for (number, side) in (1..).zip([3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6])
    {
        let board = Arc::new(OnceLock::new());
        for turn in [0, 3, 5, 6] {
            let board = Arc::clone(&board);
            plan.defer(format!("narrow-{number}-turned-{turn}"), side * side, move |_| {
                terrain::turned(board.get_or_init(|| narrowed(&mut Dice::new(number), side, 60)), turn)
            });
        }
    }
    for turn in [0, 4] {
        plan.add(format!("only-the-last-two-join-{turn}"), terrain::turned(&locked_but_the_last(20), turn));
    }
    plan.add("largest-answer", Grid::filled(20, 20, 1024));
    plan.sample_many("crowded", crowded, 2, &[[11, 11], [19, 19], [20, 20]]);
    plan.sample_many("chain", chain, 3, &[[20, 20]]);
}
