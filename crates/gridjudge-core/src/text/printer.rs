//! Printing the millions of short items of a witness, which `write!` is several times slower at.

use std::fmt;

use super::MAX_SIDE;
use crate::Pos;

/// The digits of each coordinate that a board can have, the first in the lowest byte.
static NUMERALS: [u32; MAX_SIDE + 1] = {
    let mut numerals = [b'0' as u32; MAX_SIDE + 1];
    let mut number = 1;
    while number <= MAX_SIDE {
        let last = b'0' as u32 + number as u32 % 10;
        numerals[number] =
            if number < 10 { last } else { numerals[number / 10] | (last << (8 * number.ilog10())) };
        number += 1;
    }
    numerals
};

/// Gathers ASCII text, and hands it to a formatter in pieces that stay in the cache.
pub struct Printer(Vec<u8>);

impl Printer {
    const PIECE_BYTES: usize = 16 << 10;

    /// Writes to `f` what `print` makes of each of `items`.
    pub fn each<T>(
        f: &mut fmt::Formatter<'_>,
        items: impl IntoIterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) -> fmt::Result {
        let mut printer = Self(Vec::new());
        for item in items {
            print(&mut printer, item);
            if printer.0.len() >= Self::PIECE_BYTES {
                printer.hand_over(f)?;
            }
        }
        printer.hand_over(f)
    }

    /// Adds an ASCII character.
    #[inline]
    pub fn symbol(&mut self, symbol: char) {
        debug_assert!(symbol.is_ascii());
        self.0.push(symbol as u8);
    }

    /// Adds the row and the column, with a space between them.
    #[inline]
    pub fn place(&mut self, place: Pos) {
        let (Some(&row), Some(&col)) = (NUMERALS.get(place.row), NUMERALS.get(place.col)) else {
            return self.0.extend(format!("{} {}", place.row, place.col).bytes());
        };
        let length = |numeral: u32| 4 - numeral.leading_zeros() as usize / 8;
        let end = self.0.len() + length(row) + 1 + length(col);
        // One store of a fixed size is faster than a copy of the right one.
        let text = u128::from(row) | ((u128::from(b' ') | (u128::from(col) << 8)) << (8 * length(row)));
        self.0.extend_from_slice(&text.to_le_bytes());
        self.0.truncate(end);
    }

    fn hand_over(&mut self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)?;
        self.0.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_every_number_as_the_standard_library_does() {
        let places = || (0..5000).flat_map(|n| [Pos::new(n, n / 7), Pos::new(n / 7, n)]);
        let fast = fmt::from_fn(|f| Printer::each(f, places(), Printer::place)).to_string();
        assert_eq!(fast, places().map(|at| format!("{} {}", at.row, at.col)).collect::<Vec<_>>().concat());
    }
}
