//! The board, and its text.

use std::fmt;

use gridjudge_core::text::{Alphabet, Field, MAX_SIDE, Mark, Reader};
use gridjudge_core::{Grid, InputError, Pos, say};

use super::WORDS;
use crate::kit::boards::{check_open, check_size, write_board};

pub(super) const CONTEST_SIDE: usize = 20;
/// A rule of the puzzle, at any size of board.
pub(super) const CONTEST_PRESSES: u64 = 10;

const CELLS: Alphabet = Alphabet { symbols: b".#o", any_case: true };
const COINS: Mark = Mark { symbols: b"o", count: 2..=2, rule: || say!("two-coins") };

/// A valid board and its limit on presses. It parses from and prints as the
/// contest's format, which does not hold the limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    walls: Grid<bool>,
    coins: [Pos; 2],
    max_presses: Option<u64>,
}

impl Input {
    /// A board whose walls are true in `walls`, with a limit of 10 presses.
    ///
    /// # Errors
    ///
    /// If a side is not 1 to 4,096 cells, or the coins are not on two open cells.
    pub fn new(walls: Grid<bool>, mut coins: [Pos; 2]) -> Result<Self, InputError> {
        check_size(&walls, MAX_SIDE)?;
        for coin in coins {
            check_open(&walls, coin)?;
        }
        if coins[0] == coins[1] {
            return Err(InputError::new(say!("same-cell")));
        }
        coins.sort_unstable();
        Ok(Self { walls, coins, max_presses: Some(CONTEST_PRESSES) })
    }

    /// The same board with another limit on presses, or with none.
    #[must_use]
    pub fn with_max_presses(self, max_presses: Option<u64>) -> Self {
        Self { max_presses, ..self }
    }

    /// True at each wall.
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// Where the coins start, in reading order.
    pub fn coins(&self) -> [Pos; 2] {
        self.coins
    }

    /// The most presses that count as a way.
    pub fn max_presses(&self) -> Option<u64> {
        self.max_presses
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Input, InputError> {
    let size = reader.header(&["N", "M"].map(|name| Field(name, 1..=MAX_SIDE)), CELLS.symbols)?;
    let (cells, [coins]) = reader.board(size, &CELLS, &[COINS])?;
    Input::new(cells.map(|cell| cell == b'#'), [coins[0], coins[1]])
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.walls.rows(), self.walls.cols())?;
        write_board(f, &self.walls, "", |pos| match pos {
            _ if self.coins.contains(&pos) => b'o',
            _ if self.walls[pos] => b'#',
            _ => b'.',
        })
    }
}
