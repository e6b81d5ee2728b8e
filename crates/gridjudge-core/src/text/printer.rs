//! Printing the millions of short items of a witness, which `write!` takes ten times as long over.

use std::fmt;

use crate::Pos;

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
        self.number(place.row);
        self.symbol(' ');
        self.number(place.col);
    }

    /// Four digits cover every board, and are stored at once whatever their count.
    #[inline]
    fn number(&mut self, number: usize) {
        if number > 9999 {
            return self.0.extend(number.to_string().bytes());
        }
        let n = number as u32;
        let digits = (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        let zeros = (digits | (1 << 24)).trailing_zeros() / 8;
        self.0.extend_from_slice(&((digits | u32::from_le_bytes(*b"0000")) >> (8 * zeros)).to_le_bytes());
        self.0.truncate(self.0.len() - zeros as usize);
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
        let places = || (0..12_000).map(|n| Pos::new(n, 11_999 - n));
        let fast = fmt::from_fn(|f| Printer::each(f, places(), Printer::place)).to_string();
        assert_eq!(fast, places().map(|at| format!("{} {}", at.row, at.col)).collect::<Vec<_>>().concat());
    }
}
