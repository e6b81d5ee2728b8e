//! Rows of one-character cells, read a byte a cell for boards far past contest size.

use std::ops::{Range, RangeInclusive};

use super::error::InputError;
use super::reader::Reader;
use super::tokens::{cell_spans, tokens};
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
        let mut spans = cell_spans(line);
        let before = cells.len();
        for span in spans.by_ref().take(cols) {
            // The first byte of any other character is not ASCII, and so no cell.
            match table[usize::from(line.as_bytes()[span.start])] {
                NO_CELL => return Err(bad_cell(span)),
                symbol => cells.push(symbol),
            }
        }
        let extra = spans.next();
        self.check_row_length(cols, cells.len() - before + extra.iter().count() + spans.count(), extra)
    }

    /// `extra` is the first cell too many, if there is one.
    pub fn check_row_length(
        &self,
        expected: usize,
        found: usize,
        extra: Option<Range<usize>>,
    ) -> Result<(), InputError> {
        let end = self.end_of_line();
        match extra {
            Some(extra) => Err(self.error(
                extra.start..end.span.end,
                msg!("input-long-row", expected = expected, found = found),
            )),
            None if found < expected => {
                Err(InputError::at(end, msg!("input-short-row", expected = expected, found = found)))
            }
            None => Ok(()),
        }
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
