//! A set of the 16 × 16 cells of one tile, which fills a 256-bit vector.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{prelude::*, u16x16};

pub(super) const SIDE: usize = 16;

/// A lane is a column and a bit of that lane a row, so the cells of a board's row take their places
/// side by side.
pub(super) type Columns = [u16; SIDE];

#[derive(Clone, Copy, Default)]
pub(crate) struct Cells(pub(super) Columns);

macro_rules! cellwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|col| self.0[col].$method(other.0[col])))
            }
        }
    )*};
}

cellwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self([!0; SIDE])
    }
}

impl Cells {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; SIDE]
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, cells: &Columns) -> u16x16<S> {
    u16x16::load_array_ref(simd, cells)
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(cells: u16x16<S>) -> bool {
    cells.simd_eq(0).all_true()
}

/// The cells of a tile that are next to one of its `own`, or to one in the tiles around it.
#[inline(always)]
pub(super) fn beside<S: Simd>(own: u16x16<S>, [right, below, left, above]: [u16x16<S>; 4]) -> u16x16<S> {
    const LAST: usize = SIDE - 1;
    let sideways = own.slide::<1>(right) | left.slide::<LAST>(own);
    sideways | (own << 1 | own >> 1) | (below << LAST as u32 | above >> LAST as u32)
}
