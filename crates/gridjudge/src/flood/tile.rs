//! A tile's place on the board, and reading its cells from there.

use std::array::from_fn;

use gridjudge_core::{Grid, Pos};

use super::cells::{Cells, SIDE};

const LAST: isize = SIDE as isize - 1;
/// What a cell off the board reads as: below no limit.
const OFF_BOARD: u8 = u8::MAX;

/// What a flood finds in one tile.
pub(crate) struct Terrain {
    /// The cells that it may enter. All must be on the board.
    pub open: Cells,
    /// The cells that it looks for, on the board or off it.
    pub goals: Cells,
}

/// The top left cell of a tile. It may lie off the board: a coordinate below zero wraps.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub(super) row: usize,
    pub(super) col: usize,
}

impl Corner {
    /// The corner that lies from this one as `to` lies from `from`.
    #[inline]
    pub fn shifted(self, from: Pos, to: Pos) -> Self {
        Self {
            row: self.row.wrapping_add(to.row).wrapping_sub(from.row),
            col: self.col.wrapping_add(to.col).wrapping_sub(from.col),
        }
    }

    /// The steps from the tile's best cell to one off the board, if nothing is in the way.
    #[inline]
    pub fn steps_off<T>(self, grid: &Grid<T>) -> usize {
        let along = |first: usize, length: usize| {
            (first as isize + 1).min(length.wrapping_sub(first) as isize - LAST)
        };
        along(self.row, grid.rows()).min(along(self.col, grid.cols())).max(0) as usize
    }

    /// Those of `places` that are in the tile.
    #[inline]
    pub fn cells(self, places: &[Pos]) -> Cells {
        let mut cells = Cells::default();
        for place in places {
            let (row, col) = (place.row.wrapping_sub(self.row), place.col.wrapping_sub(self.col));
            if row < SIDE && col < SIDE {
                cells.0[col] |= 1 << row;
            }
        }
        cells
    }

    /// For each limit, the tile's cells that are on the board and hold less.
    #[inline]
    pub fn below<T: Copy + Into<u8>, const N: usize>(self, grid: &Grid<T>, limits: [u8; N]) -> [Cells; N] {
        let rows = self.rows(grid);
        let mut sets = [Cells::default(); N];
        for (set, limit) in sets.iter_mut().zip(limits) {
            *set = cells_below(&rows, limit);
        }
        sets
    }

    /// The tile's rows, a byte a cell.
    #[inline]
    fn rows<T: Copy + Into<u8>>(self, grid: &Grid<T>) -> [[u8; SIDE]; SIDE] {
        let cols = grid.cols();
        if self.row >= grid.rows().saturating_sub(SIDE - 1) || self.col >= cols.saturating_sub(SIDE - 1) {
            return self.rows_at_edge(grid);
        }
        let cells = &grid.cells()[self.row * cols + self.col..];
        let mut rows = [[0; SIDE]; SIDE];
        for (row, bytes) in rows.iter_mut().enumerate() {
            copy(&cells[row * cols..][..SIDE], bytes);
        }
        rows
    }

    #[inline(never)]
    fn rows_at_edge<T: Copy + Into<u8>>(self, grid: &Grid<T>) -> [[u8; SIDE]; SIDE] {
        // The offsets within the tile that fall on the board.
        let on_board = |first: usize, length: usize| {
            let skip = if first < length { 0 } else { first.wrapping_neg().min(SIDE) };
            skip..(skip + length.saturating_sub(first.wrapping_add(skip))).min(SIDE)
        };
        let mut rows = [[OFF_BOARD; SIDE]; SIDE];
        let cols = on_board(self.col, grid.cols());
        if cols.is_empty() {
            return rows;
        }
        for row in on_board(self.row, grid.rows()) {
            let cells = &grid.row(self.row.wrapping_add(row))[self.col.wrapping_add(cols.start)..];
            copy(cells, &mut rows[row][cols.clone()]);
        }
        rows
    }
}

#[inline]
fn copy<T: Copy + Into<u8>>(cells: &[T], bytes: &mut [u8]) {
    for (byte, &cell) in bytes.iter_mut().zip(cells) {
        *byte = cell.into();
    }
}

fn cells_below(rows: &[[u8; SIDE]; SIDE], limit: u8) -> Cells {
    // Gathered in bytes, so that a whole row is one small vector.
    let (mut upper, mut lower) = ([0_u8; SIDE], [0_u8; SIDE]);
    for row in (0..SIDE / 2).rev() {
        for col in 0..SIDE {
            upper[col] = upper[col] << 1 | u8::from(rows[row][col] < limit);
            lower[col] = lower[col] << 1 | u8::from(rows[row + SIDE / 2][col] < limit);
        }
    }
    Cells(from_fn(|col| u16::from_le_bytes([upper[col], lower[col]])))
}
