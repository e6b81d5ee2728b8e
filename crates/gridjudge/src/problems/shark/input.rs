//! The sea, and its text.

use std::fmt;

use gridjudge_core::text::{Alphabet, Field, MAX_SIDE, Mark, Reader};
use gridjudge_core::{Grid, InputError, Pos, say};

use super::WORDS;
use crate::kit::boards::{check_open, check_size, write_board};

pub(super) const CONTEST_SIDES: std::ops::RangeInclusive<usize> = 2..=20;
pub(super) const LARGEST_FISH: u8 = 6;

const CELLS: Alphabet = Alphabet { symbols: b"01234569", any_case: false };
const SHARK: Mark = Mark { symbols: b"9", count: 1..=1, rule: || say!("one-shark") };

/// A valid sea. It parses from and prints as the contest's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    fish: Grid<u8>,
    start: Pos,
}

impl Input {
    /// A sea whose cells are 0 (empty) or 1 to 6 (a fish of that size), with the shark at `start`.
    ///
    /// # Errors
    ///
    /// If the sea is not a square of 1 to 4,096 cells a side, a cell is over 6,
    /// or `start` is not an empty cell.
    pub fn new(fish: Grid<u8>, start: Pos) -> Result<Self, InputError> {
        check_size(&fish, MAX_SIDE)?;
        if fish.rows() != fish.cols() {
            return Err(InputError::new(say!("not-square", rows = fish.rows(), cols = fish.cols())));
        }
        check_open(&fish, start)?;
        match fish.positions().find(|&pos| fish[pos] > LARGEST_FISH) {
            Some(pos) => Err(InputError::new(say!("input-grid-cell", pos = pos, max = LARGEST_FISH))),
            None => Ok(Self { fish, start }),
        }
    }

    /// The size of the fish in each cell, or 0. It is 0 under the shark.
    pub fn fish(&self) -> &Grid<u8> {
        &self.fish
    }

    /// Where the shark starts.
    pub fn start(&self) -> Pos {
        self.start
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Input, InputError> {
    let [side] = reader.header(&[Field("N", 1..=MAX_SIDE)], CELLS.symbols)?;
    let (digits, [sharks]) = reader.board([side, side], &CELLS, &[SHARK])?;
    let mut fish = digits.map(|digit| digit - b'0');
    fish[sharks[0]] = 0;
    Ok(Input { fish, start: sharks[0] })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.fish.rows())?;
        write_board(f, &self.fish, " ", |pos| if pos == self.start { b'9' } else { b'0' + self.fish[pos] })
    }
}
