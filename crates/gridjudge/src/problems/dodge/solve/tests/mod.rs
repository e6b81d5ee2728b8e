//! The solver against the reference and the rules, on boards that cross strips and blocks.

mod answers;
mod limits;
mod waves;

use std::ops::RangeInclusive;

use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Grid, Pos};

use crate::dodge::{Input, Obstacle, verify};

/// The answer, after checking that the route is legal and takes that long.
fn checked_answer(input: &Input) -> Option<u64> {
    let solution = super::solve(input, &Budget::unlimited()).unwrap();
    assert_eq!(solution.witness().map(|route| verify(input, route).unwrap()), solution.answer(), "{input}");
    solution.answer()
}

/// Opens both ends, and adds those of `tries` random obstacles that are legal.
fn with_obstacles(
    dice: &mut Dice,
    mut walls: Grid<bool>,
    ends: [Pos; 2],
    tries: usize,
    sides: &[usize],
) -> Input {
    for end in ends {
        walls[end] = false;
    }
    let bare = Input::new(walls.clone(), ends[0], ends[1], Vec::new()).unwrap();
    let obstacles = (0..tries.min(bare.max_obstacles()))
        .map(|_| Obstacle::new(dice.pick(sides), random_point(dice, &walls)))
        .filter(|&obstacle| bare.fault(obstacle).is_none())
        .collect();
    Input::new(walls, ends[0], ends[1], obstacles).unwrap()
}

fn random_point(dice: &mut Dice, walls: &Grid<bool>) -> Pos {
    Pos::new(dice.below(walls.rows()), dice.below(walls.cols()))
}

/// Walls and obstacles from none to crowded. Half of the boards have their ends in opposite corners.
fn random_board(dice: &mut Dice, rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> Input {
    let (rows, cols) = (dice.within(rows), dice.within(cols));
    let closed = dice.pick(&[0, 5, 10, 20, 30]);
    let walls = Grid::from_fn(rows, cols, |_| dice.chance(closed));
    let ends = if dice.chance(50) {
        let start = Pos::new(dice.pick(&[0, rows - 1]), dice.pick(&[0, cols - 1]));
        [start, Pos::new(rows - 1 - start.row, cols - 1 - start.col)]
    } else {
        [random_point(dice, &walls), random_point(dice, &walls)]
    };
    let tries = rows * cols * dice.pick(&[0, 1, 5, 15, 30, 60, 100]) / 100;
    let mut sides = [1, 2, 3, 4, 5];
    dice.shuffle(&mut sides);
    let kinds = dice.pick(&[1, 2, 3, 5, 5]);
    with_obstacles(dice, walls, ends, tries, &sides[..kinds])
}

/// One corridor of the given width that winds over a square board, by rows or by columns.
fn serpentine(dice: &mut Dice, size: usize, width: usize, tries: usize) -> Input {
    let upright = dice.chance(50);
    let walls = Grid::from_fn(size, size, |Pos { row, col }| {
        let (across, along) = if upright { (col, row) } else { (row, col) };
        let from_turn = if (across / (width + 1)).is_multiple_of(2) { size - 1 - along } else { along };
        across % (width + 1) == width && from_turn >= width
    });
    let mut ends = [Pos::new(0, 0), Pos::new(size - 1, size - 1)];
    dice.shuffle(&mut ends);
    with_obstacles(dice, walls, ends, tries, &[1, 2, 3, 4, 5])
}
