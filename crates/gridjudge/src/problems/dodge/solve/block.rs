//! How points map to bits.
//!
//! The board is cut into upright strips of [`WIDTH`] columns, and each strip into blocks of
//! [`ROUND`] rows. A row of a block is one word, so a block is one 512-bit vector. The word also
//! shows the columns beside the strip, as many as a round needs, so a round never looks outside it:
//!
//! ```text
//! bit 0      5         13                  56        64
//!     | corners | margin | the strip's own  | margin |
//! ```
//!
//! The ball can spill into the margins. The five bits further left hold the corners of obstacles
//! whose tracks reach into the margin.

use fearless_simd::{prelude::*, u64x8};
use gridjudge_core::grid::Pos;

use crate::dodge::input::MAX_TRACK;

/// Seconds in a round. Also the rows in a block, so in a round the ball leaves by one block at most.
pub(super) const ROUND: usize = 8;
/// The bit of a strip's first column.
pub(super) const FIRST_BIT: usize = MAX_TRACK + ROUND;
/// Columns in a strip.
pub(super) const WIDTH: usize = 64 - FIRST_BIT - ROUND;
/// The bits of a strip's own columns.
pub(super) const OWN: u64 = ((1 << WIDTH) - 1) << FIRST_BIT;
/// Blank rows above the board: a block of margin, and one for the corners that the margin looks up.
pub(super) const TOP: usize = 2 * ROUND;

/// A set of points in one block, a word for each row.
pub(super) type Bits = [u64; ROUND];

/// Whether the set has a point.
pub(super) fn any(bits: &Bits) -> bool {
    bits.iter().fold(0, |all, word| all | word) != 0
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, bits: &Bits) -> u64x8<S> {
    u64x8::load_array_ref(simd, bits)
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(points: u64x8<S>) -> bool {
    points.simd_eq(0).all_true()
}

/// A block's place. Blocks sort by strip, then from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Block(usize);

impl Block {
    /// Sorts after every block of a board.
    pub const END: Self = Self(usize::MAX);
    const STRIDE: usize = 1 << 16;

    pub fn of(point: Pos) -> Self {
        Self(point.col / WIDTH * Self::STRIDE + (point.row + TOP) / ROUND)
    }

    pub fn strip(self) -> usize {
        self.0 / Self::STRIDE
    }

    /// How many blocks, blank ones included, lie above this one.
    pub fn depth(self) -> usize {
        self.0 % Self::STRIDE
    }

    /// The top left point. The block must lie on the board.
    pub fn origin(self) -> Pos {
        Pos { row: self.depth() * ROUND - TOP, col: self.strip() * WIDTH }
    }

    /// The points that `bits` stand for in this block and its margins.
    pub fn points(self, bits: Bits) -> impl Iterator<Item = Pos> {
        (self.depth() * ROUND..).zip(bits).flat_map(move |(row, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(Pos { row: row - TOP, col: self.strip() * WIDTH + bit - FIRST_BIT })
            })
        })
    }

    pub fn above(self) -> Self {
        Self(self.0 - 1)
    }

    pub fn below(self, blocks: usize) -> Self {
        Self(self.0 + blocks)
    }

    pub fn left(self) -> Self {
        Self(self.0 - Self::STRIDE)
    }

    pub fn right(self) -> Self {
        Self(self.0 + Self::STRIDE)
    }
}

/// The part of a set of points that lies in one block. A whole set is a sorted list of patches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    pub block: Block,
    /// Never empty, and only within [`OWN`].
    pub bits: Bits,
}

impl Patch {
    pub fn of(point: Pos) -> Self {
        let mut bits = [0; ROUND];
        bits[point.row % ROUND] = 1 << (FIRST_BIT + point.col % WIDTH);
        Self { block: Block::of(point), bits }
    }
}

/// Some point that is in both sets. The cost follows the size of `small`.
pub(super) fn common_point(small: &[Patch], large: &[Patch]) -> Option<Pos> {
    small.iter().find_map(|patch| {
        let other = &large[large.binary_search_by_key(&patch.block, |p| p.block).ok()?];
        let bits = std::array::from_fn(|row| patch.bits[row] & other.bits[row]);
        patch.block.points(bits).next()
    })
}
