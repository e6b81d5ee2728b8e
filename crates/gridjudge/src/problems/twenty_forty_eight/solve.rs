//! The right answer: every sequence of moves that change the board.

use gridjudge_core::{Cell, Direction, Grid};

pub(super) const MOVES: usize = 5;

/// Each block's exponent in reading order, and 0 for an empty cell.
pub(super) fn powers(grid: &Grid<Cell>) -> Vec<u8> {
    grid.cells().iter().map(|block| block.checked_ilog2().unwrap_or(0) as u8).collect()
}

/// The index of each cell of a row or column, by how far it is from the side that `way` moves towards.
pub(super) fn line(side: usize, way: Direction, number: usize) -> impl Fn(usize) -> usize + Copy {
    let (first, step) = match way {
        Direction::Left => (number * side, 1),
        Direction::Right => (number * side + side - 1, -1),
        Direction::Up => (number, side as isize),
        Direction::Down => ((side - 1) * side + number, -(side as isize)),
    };
    move |far| first.wrapping_add_signed(far as isize * step)
}

/// The largest block's exponent, and how many sequences end with it.
pub(super) fn outlook(grid: &Grid<Cell>) -> (u8, usize) {
    let mut boards = powers(grid);
    boards.resize(boards.len() * (MOVES + 1), 0);
    let mut best = (0, 0);
    explore(grid.rows(), &mut boards, &mut best);
    best
}

/// `boards` is the current one, and then room for one more for each move that is left.
fn explore(side: usize, boards: &mut [u8], best: &mut (u8, usize)) {
    let (board, later) = boards.split_at_mut(side * side);
    let largest = board.iter().copied().fold(0, u8::max);
    *best = (*best).max((largest, 0));
    best.1 += usize::from(largest == best.0);
    if later.is_empty() {
        return;
    }
    for way in Direction::ALL {
        let next = &mut later[..side * side];
        next.fill(0);
        for at in (0..side).map(|number| line(side, way, number)) {
            let (mut packed, mut single) = (0, 0);
            for block in (0..side).map(|far| board[at(far)]).filter(|&block| block != 0) {
                if block == single {
                    (next[at(packed - 1)], single) = (block + 1, 0);
                } else {
                    (next[at(packed)], single) = (block, block);
                    packed += 1;
                }
            }
        }
        if next != board {
            explore(side, later, best);
        }
    }
}
