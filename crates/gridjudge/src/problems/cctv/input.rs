//! The office, and its text.

use std::fmt;

use gridjudge_core::text::{Alphabet, Field, MAX_SIDE, Reader};
use gridjudge_core::{Grid, InputError, Pos, say};

use super::WORDS;
use crate::kit::boards::{check_size, write_board};

pub(super) const CONTEST_SIDE: usize = 8;
pub(super) const CONTEST_CAMERAS: usize = 8;
pub(super) const EMPTY: u8 = 0;
pub(super) const WALL: u8 = 6;

const CELLS: Alphabet = Alphabet { symbols: b"0123456", any_case: false };

/// A valid office. It parses from and prints as the contest's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    grid: Grid<u8>,
}

impl Input {
    /// An office whose cells are 0 (empty), 1 to 5 (a camera of that kind) or 6 (a wall).
    ///
    /// # Errors
    ///
    /// If a side is not 1 to 4,096 cells, or a cell is over 6.
    pub fn new(grid: Grid<u8>) -> Result<Self, InputError> {
        check_size(&grid, MAX_SIDE)?;
        match grid.positions().find(|&pos| grid[pos] > WALL) {
            Some(pos) => Err(InputError::new(say!("input-grid-cell", pos = pos, max = WALL))),
            None => Ok(Self { grid }),
        }
    }

    /// The cells, as [`Input::new`] takes them.
    pub fn grid(&self) -> &Grid<u8> {
        &self.grid
    }

    /// The kind of the camera at `pos`, if there is one.
    pub(super) fn camera_at(&self, pos: Pos) -> Option<u8> {
        self.grid.get(pos).copied().filter(|&cell| cell != EMPTY && cell != WALL)
    }

    /// Each camera's place and kind, in reading order.
    pub(super) fn cameras(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.grid.positions().filter_map(|pos| Some((pos, self.camera_at(pos)?)))
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Input, InputError> {
    let size = reader.header(&["N", "M"].map(|name| Field(name, 1..=MAX_SIDE)), CELLS.symbols)?;
    let (digits, []) = reader.board(size, &CELLS, &[])?;
    Ok(Input { grid: digits.map(|digit| digit - b'0') })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.grid.rows(), self.grid.cols())?;
        write_board(f, &self.grid, " ", |pos| b'0' + self.grid[pos])
    }
}
