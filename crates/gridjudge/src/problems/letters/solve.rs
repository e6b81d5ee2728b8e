//! The right answer, and how hard a board is for a plain search.

use gridjudge_core::{Cell, Grid};

/// The board's side with a frame round it.
const SPAN: usize = 22;
const START: usize = SPAN + 1;

pub(super) fn bit(letter: Cell) -> u32 {
    1 << (letter - Cell::from(b'A'))
}

/// Each cell's letter as a bit. The frame holds the first letter, which no walk enters again.
struct Board([u32; SPAN * SPAN]);

impl Board {
    fn new(grid: &Grid<Cell>) -> Self {
        let mut bits = [bit(grid.cells()[0]); SPAN * SPAN];
        grid.positions().for_each(|pos| bits[START + pos.row * SPAN + pos.col] = bit(grid[pos]));
        Self(bits)
    }

    /// Calls `enter` with the end and the letters of each walk, and goes on from those that it accepts.
    fn walk(&self, at: usize, used: u32, enter: &mut impl FnMut(usize, u32) -> bool) {
        if enter(at, used) {
            for next in [at + 1, at + SPAN, at - 1, at - SPAN] {
                if used & self.0[next] == 0 {
                    self.walk(next, used | self.0[next], enter);
                }
            }
        }
    }
}

pub(super) fn longest_walk(grid: &Grid<Cell>) -> u32 {
    let board = Board::new(grid);
    let letters = board.0.iter().fold(0, |all, bit| all | bit).count_ones();
    // The letters with which each cell was last entered. The same again can lead to nothing new.
    let (mut last, mut best) = ([0; SPAN * SPAN], 0);
    board.walk(START, board.0[START], &mut |at, used| {
        best = best.max(used.count_ones());
        best < letters && std::mem::replace(&mut last[at], used) != used
    });
    best
}

pub(super) fn has_more_walks_than(grid: &Grid<Cell>, limit: usize) -> bool {
    let (board, mut walks) = (Board::new(grid), 0);
    board.walk(START, board.0[START], &mut |_, _| {
        walks += 1;
        walks <= limit
    });
    walks > limit
}
