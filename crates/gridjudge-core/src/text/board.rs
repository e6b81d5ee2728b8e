//! Rows of one-character cells, with or without spaces between them.

use std::fmt::{self, Write};
use std::ops::{Range, RangeInclusive};

use super::reader::{is_separator, tokens};
use super::{InputError, Reader};
use crate::messages::Message;
use crate::{Grid, Pos, msg};

/// The cells that a board may have.
pub struct Alphabet {
    pub symbols: &'static [u8],
    /// Whether a letter in the other case stands for the same cell.
    pub any_case: bool,
}

/// Cells that a board must have a certain number of, such as its one start.
pub struct Mark {
    pub symbols: &'static [u8],
    pub count: RangeInclusive<usize>,
    pub rule: fn() -> Message,
}

/// For each byte, the symbol that it stands for, or [`NO_CELL`].
type Table = [u8; 256];
const NO_CELL: u8 = 0;

impl Alphabet {
    fn table(&self) -> Table {
        let mut table = [NO_CELL; 256];
        for &symbol in self.symbols {
            table[usize::from(symbol)] = symbol;
            if self.any_case {
                table[usize::from(symbol.to_ascii_lowercase())] = symbol;
                table[usize::from(symbol.to_ascii_uppercase())] = symbol;
            }
        }
        table
    }

    fn is_numeric(&self) -> bool {
        self.symbols.iter().all(u8::is_ascii_digit)
    }

    fn listed(&self) -> String {
        self.symbols.iter().map(|&symbol| char::from(symbol).to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl Reader<'_> {
    /// Reads a board's symbols, and where those of each mark are.
    pub fn board<const N: usize>(
        &mut self,
        [rows, cols]: [usize; 2],
        alphabet: &Alphabet,
        marks: &[Mark; N],
    ) -> Result<(Grid<u8>, [Vec<Pos>; N]), InputError> {
        let table = alphabet.table();
        let mut cells = Vec::new();
        let mut found = [const { Vec::new() }; N];
        for row in 0..rows {
            self.expect_line(|| msg!("input-what-row", row = row + 1, rows = rows))?;
            if !push_clean_row(self.lines.text(), cols, &table, &mut cells) {
                cells.truncate(row * cols);
                self.push_any_row(cols, alphabet, &table, &mut cells)?;
            }
            self.count_row();
            for (mark, places) in marks.iter().zip(&mut found) {
                self.find_mark(mark, row, &cells[row * cols..], places)?;
            }
        }
        for (mark, places) in marks.iter().zip(&found) {
            if places.len() < *mark.count.start() {
                return Err(self.line_error(msg!(
                    "input-mark-missing",
                    rule = (mark.rule)(),
                    found = places.len()
                )));
            }
        }
        Ok((Grid::from_cells(rows, cols, cells).expect("every row is whole"), found))
    }

    fn push_any_row(
        &self,
        cols: usize,
        alphabet: &Alphabet,
        table: &Table,
        cells: &mut Vec<u8>,
    ) -> Result<(), InputError> {
        let line = self.lines.text();
        let bad_cell =
            |span: Range<usize>| self.error(span, msg!("input-bad-cell", allowed = alphabet.listed()));
        // Among spaced digits, `10` is a ten and not two cells.
        if alphabet.is_numeric()
            && tokens(line).nth(1).is_some()
            && let Some(long) = tokens(line).find(|token| token.len() > 1)
        {
            return Err(bad_cell(long));
        }
        let mut found = 0;
        for span in cell_spans(line) {
            // The first byte of any other character is not ASCII, and so no cell.
            match table[usize::from(line.as_bytes()[span.start])] {
                NO_CELL => return Err(bad_cell(span)),
                _ if found == cols => {
                    let message = msg!("input-long-row", expected = cols, found = cell_spans(line).count());
                    return Err(self.error(span.start..self.end_of_line().span.end, message));
                }
                symbol => cells.push(symbol),
            }
            found += 1;
        }
        if found < cols {
            return Err(InputError::at(
                self.end_of_line(),
                msg!("input-short-row", expected = cols, found = found),
            ));
        }
        Ok(())
    }

    fn find_mark(
        &self,
        mark: &Mark,
        row: usize,
        cells: &[u8],
        places: &mut Vec<Pos>,
    ) -> Result<(), InputError> {
        if !mark.symbols.iter().any(|&symbol| memchr::memchr(symbol, cells).is_some()) {
            return Ok(());
        }
        for (col, span) in cell_spans(self.lines.text()).enumerate() {
            if mark.symbols.contains(&cells[col]) {
                if places.len() == *mark.count.end() {
                    return Err(self.error(span, msg!("input-mark-extra", rule = (mark.rule)())));
                }
                places.push(Pos::new(row, col));
            }
        }
        Ok(())
    }
}

/// The fast path, for a row that is packed or has one space between cells. It
/// may push part of a row before it returns false.
fn push_clean_row(line: &str, cols: usize, table: &Table, cells: &mut Vec<u8>) -> bool {
    let bytes = line.trim_ascii_end().as_bytes();
    let symbol = |byte: u8| table[usize::from(byte)];
    let start = cells.len();
    if bytes.len() == cols {
        cells.extend(bytes.iter().map(|&byte| symbol(byte)));
    } else if let (pairs, &[last]) = bytes.as_chunks::<2>()
        && pairs.len() + 1 == cols
    {
        cells.extend(pairs.iter().map(|&[byte, gap]| if gap == b' ' { symbol(byte) } else { NO_CELL }));
        cells.push(symbol(last));
    } else {
        return false;
    }
    memchr::memchr(NO_CELL, &cells[start..]).is_none()
}

fn cell_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    line.char_indices()
        .filter(|&(_, symbol)| !is_separator(symbol))
        .map(|(at, symbol)| at..at + symbol.len_utf8())
}

/// Checks the size of a grid that did not come through a header.
pub fn check_size<T>(grid: &Grid<T>, max: usize) -> Result<(), InputError> {
    if [grid.rows(), grid.cols()].iter().all(|side| (1..=max).contains(side)) {
        Ok(())
    } else {
        Err(InputError::new(msg!("input-grid-size", rows = grid.rows(), cols = grid.cols(), max = max)))
    }
}

/// Checks a piece's place that did not come from a board's text. `blocked` is
/// at its default, `false` or 0, where a piece may stand.
pub fn check_open<T: Default + PartialEq>(blocked: &Grid<T>, pos: Pos) -> Result<(), InputError> {
    match blocked.get(pos) {
        Some(cell) if *cell == T::default() => Ok(()),
        Some(_) => Err(InputError::new(msg!("input-place-blocked", pos = pos))),
        None => Err(InputError::new(msg!(
            "input-place-outside",
            pos = pos,
            rows = blocked.rows(),
            cols = blocked.cols()
        ))),
    }
}

/// Writes a line for each row of `grid`, with `gap` between the cells' symbols.
pub fn write_board<T>(
    out: &mut impl Write,
    grid: &Grid<T>,
    gap: &str,
    symbol: impl Fn(Pos) -> u8,
) -> fmt::Result {
    let mut line = String::new();
    for row in 0..grid.rows() {
        line.clear();
        for col in 0..grid.cols() {
            line.push(symbol(Pos::new(row, col)).into());
            line.push_str(if col + 1 < grid.cols() { gap } else { "\n" });
        }
        out.write_str(&line)?;
    }
    Ok(())
}
