//! 8 × 8 cells in a word. A byte is a column and a bit of that byte a row, so eight cells of a
//! board's row, read as one word of flags, need only a shift to take their place.

use crate::{Direction, Grid, Pos};

pub(super) const SIDE: usize = 8;
const LAST: isize = SIDE as isize - 1;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << (SIDE - 1);
/// What a cell off the board reads as: below no limit.
const OFF_BOARD: u8 = 0x7f;

/// What a flood finds in one tile.
#[derive(Default)]
pub(crate) struct Terrain {
    /// The cells that it may enter. All must be on the board.
    pub open: u64,
    /// The cells that it looks for, on the board or off it.
    pub goals: u64,
}

/// The top left cell of a tile. It may lie off the board: a coordinate below zero wraps.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    row: usize,
    col: usize,
}

impl Corner {
    /// Tile (1, 1) is the first on the board.
    #[inline]
    pub(super) fn of_tile(row: usize, col: usize) -> Self {
        Self { row: (row * SIDE).wrapping_sub(SIDE), col: (col * SIDE).wrapping_sub(SIDE) }
    }

    /// The corner that lies from this one as `to` lies from `from`.
    #[inline]
    pub fn shifted(self, from: Pos, to: Pos) -> Self {
        Self {
            row: self.row.wrapping_add(to.row).wrapping_sub(from.row),
            col: self.col.wrapping_add(to.col).wrapping_sub(from.col),
        }
    }

    /// The steps from `cell` to the tile's nearest cell, if nothing is in the way.
    #[inline]
    pub fn steps_from(self, cell: Pos) -> usize {
        let along = |first: usize, at: usize| {
            let ahead = first.wrapping_sub(at) as isize;
            ahead.max(-ahead - LAST).max(0) as usize
        };
        along(self.row, cell.row) + along(self.col, cell.col)
    }

    /// The steps from the tile's best cell to one off the board, if nothing is in the way.
    #[inline]
    pub fn steps_off<T>(self, grid: &Grid<T>) -> usize {
        let along = |first: usize, length: usize| {
            (first as isize + 1).min(length.wrapping_sub(first) as isize - LAST)
        };
        along(self.row, grid.rows()).min(along(self.col, grid.cols())).max(0) as usize
    }

    /// The bit of `cell`, or none if it is in another tile.
    #[inline]
    pub fn cell(self, cell: Pos) -> u64 {
        let (row, col) = (cell.row.wrapping_sub(self.row), cell.col.wrapping_sub(self.col));
        if row < SIDE && col < SIDE { bit(row, col) } else { 0 }
    }

    /// For each limit, the tile's cells that are on the board and hold less. All are below 128.
    #[inline]
    pub fn below<T: Copy + Into<u8>, const N: usize>(self, grid: &Grid<T>, limits: [u8; N]) -> [u64; N] {
        let rows = self.rows(grid);
        limits.map(|limit| {
            // A byte's top bit survives the subtraction exactly if the cell is below the limit.
            let ceiling = TOP_ROW * u64::from(0x7f + limit);
            rows.iter().fold(0, |bits, row| (bits >> 1) | ((ceiling - row) & BOTTOM_ROW))
        })
    }

    /// The tile's rows, a byte a cell.
    #[inline]
    fn rows<T: Copy + Into<u8>>(self, grid: &Grid<T>) -> [u64; SIDE] {
        let cols = grid.cols();
        if self.row >= grid.rows().saturating_sub(SIDE - 1) || self.col >= cols.saturating_sub(SIDE - 1) {
            return self.rows_at_edge(grid);
        }
        let cells = &grid.cells()[self.row * cols + self.col..];
        let mut rows = [0; SIDE];
        for (row, word) in rows.iter_mut().enumerate() {
            let eight = &cells[row * cols..][..SIDE];
            *word = u64::from_le_bytes(std::array::from_fn(|col| eight[col].into()));
        }
        rows
    }

    #[inline(never)]
    fn rows_at_edge<T: Copy + Into<u8>>(self, grid: &Grid<T>) -> [u64; SIDE] {
        // The offsets within the tile that fall on the board.
        let on_board = |first: usize, length: usize| {
            let skip = if first < length { 0 } else { first.wrapping_neg().min(SIDE) };
            skip..(skip + length.saturating_sub(first.wrapping_add(skip))).min(SIDE)
        };
        let mut rows = [[OFF_BOARD; SIDE]; SIDE];
        for row in on_board(self.row, grid.rows()) {
            let cells = grid.row(self.row.wrapping_add(row));
            for col in on_board(self.col, grid.cols()) {
                rows[row][col] = cells[self.col.wrapping_add(col)].into();
            }
        }
        rows.map(u64::from_le_bytes)
    }
}

#[inline]
pub(super) fn bit(row: usize, col: usize) -> u64 {
    1 << (col * SIDE + row)
}

/// The row and column of the lowest bit.
pub(super) fn first_cell(cells: u64) -> (usize, usize) {
    let bit = cells.trailing_zeros() as usize;
    (bit % SIDE, bit / SIDE)
}

/// Where cells land after one step: in their own tile, or in the next one that way.
#[derive(Clone, Copy)]
pub(super) struct Moved {
    pub within: u64,
    pub beyond: u64,
}

/// The cells moved right, down, left and up.
#[inline]
pub(super) fn moves(cells: u64) -> [Moved; 4] {
    let (top, bottom) = (cells & TOP_ROW, cells & BOTTOM_ROW);
    [
        Moved { within: cells << 8, beyond: cells >> 56 },
        Moved { within: (cells ^ bottom) << 1, beyond: bottom >> 7 },
        Moved { within: cells >> 8, beyond: cells << 56 },
        Moved { within: (cells ^ top) >> 1, beyond: top << 7 },
    ]
}

/// The neighbours of the cells that lie in the same tile.
#[inline]
pub(super) fn grow(cells: u64) -> u64 {
    let [right, down, left, up] = moves(cells);
    (right.within | left.within) | (down.within | up.within)
}

/// The direction that undoes this one, as an index into [`moves`].
#[inline]
pub(super) fn back(direction: Direction) -> usize {
    direction as usize ^ 2
}
