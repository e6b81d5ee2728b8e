//! Lines to numbers: the reader that every format is written against.

use std::io::Read;
use std::ops::{Range, RangeInclusive};

use super::lines::{Caps, Lines};
use super::{InputError, MAX_SIDE, Place};
use crate::messages::Message;
use crate::msg;

/// The largest input, dodge with an obstacle a point in UTF-16, is under 500 MiB.
const INPUT_CAPS: Caps = Caps { line: 1 << 20, stream: 1 << 30 };
/// A route is one line, however long.
const WITNESS_CAPS: Caps = Caps { line: 256 << 20, stream: 512 << 20 };
const MAX_BLANK_BYTES: usize = 1 << 20;
const MAX_TITLE_LINES: usize = 8;
/// What stands around a board that was copied from a chat or a write-up.
const FENCE: &str = "```";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Any size that the solvers take, in any form that means one thing.
    Lenient,
    /// The contest's limits, and its format to the byte.
    Contest,
}

/// A number on a line: its name in the format, and the values it may have.
pub struct Field(pub &'static str, pub RangeInclusive<usize>);

pub struct Reader<'a> {
    pub(super) lines: Lines<'a>,
    strictness: Strictness,
    rows_read: usize,
    pub(super) title: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read, strictness: Strictness) -> Self {
        Self { lines: Lines::new(source, INPUT_CAPS), strictness, rows_read: 0, title: None }
    }

    pub fn for_witness(source: &'a mut dyn Read) -> Self {
        Self {
            lines: Lines::new(source, WITNESS_CAPS),
            strictness: Strictness::Lenient,
            rows_read: 0,
            title: None,
        }
    }

    /// The first line that was passed over as a title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The first bytes of the text, as far as they were read.
    pub fn head(&self) -> &[u8] {
        self.lines.head()
    }

    /// How many rows of a board were well formed.
    pub fn rows_read(&self) -> usize {
        self.rows_read
    }

    pub(super) fn count_row(&mut self) {
        self.rows_read += 1;
    }

    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Contest
    }

    /// A header's field: `contest` when strict, or else from `least` to the largest side.
    pub fn side(&self, name: &'static str, least: usize, contest: RangeInclusive<usize>) -> Field {
        Field(name, if self.is_strict() { contest } else { least..=MAX_SIDE })
    }

    /// Moves to the next line that is not blank, if there is one.
    pub fn next_line(&mut self) -> Result<bool, InputError> {
        let mut blank_bytes = 0;
        while self.lines.advance()? {
            if !self.lines.text().chars().all(is_separator) {
                return Ok(true);
            }
            blank_bytes += self.lines.text().len() + 1;
            if blank_bytes > MAX_BLANK_BYTES {
                return Err(self.lines.whole_line_error(msg!("input-endless-blanks")));
            }
        }
        Ok(false)
    }

    /// Moves to the next line that is not blank, which must be there to hold `what`.
    pub fn expect_line(&mut self, what: impl FnOnce() -> Message) -> Result<(), InputError> {
        if self.next_line()? {
            return Ok(());
        }
        let last = self.end_of_line();
        let place = if last.text.is_empty() {
            last
        } else {
            Place { span: 0..0, line: last.line + 1, text: String::new() }
        };
        Err(InputError::at(place, msg!("input-ends-early", what = what())))
    }

    /// Reads the first line's numbers, below any title that was pasted with it.
    pub fn header<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[usize; N], InputError> {
        if !self.next_line()? {
            return Err(InputError::at(Place::START, msg!("input-empty", format = format_of(fields))));
        }
        let error = match self.numbers(fields) {
            Err(error) if !self.is_strict() && is_title(self.lines.text()) => error,
            result => return result,
        };
        self.title = Some(self.lines.text().trim_matches(is_separator).to_owned());
        for _ in 0..MAX_TITLE_LINES {
            if !self.next_line()? {
                break;
            }
            let line = self.lines.text();
            if tokens(line).all(|token| number(&line[token]).is_some()) {
                return self.numbers(fields);
            }
            if !is_title(line) {
                break;
            }
        }
        // No header follows, so the first line was no title after all.
        Err(error)
    }

    /// Reads the current line as exactly these numbers.
    pub fn numbers<const N: usize>(&self, fields: &[Field; N]) -> Result<[usize; N], InputError> {
        plain_numbers(self.lines.text(), fields).map_or_else(|| self.any_numbers(fields), Ok)
    }

    #[cold]
    fn any_numbers<const N: usize>(&self, fields: &[Field; N]) -> Result<[usize; N], InputError> {
        let mut tokens = tokens(self.lines.text());
        let values = self.take_numbers(&mut tokens, fields)?;
        match tokens.next() {
            Some(extra) => Err(self.error(extra, msg!("input-extra-token", format = format_of(fields)))),
            None => Ok(values),
        }
    }

    /// Reads numbers from the start of the current line, and says where they end.
    pub fn leading_numbers<const N: usize>(
        &self,
        fields: &[Field; N],
    ) -> Result<([usize; N], usize), InputError> {
        let line = self.lines.text();
        let mut tokens = tokens(line);
        let values = self.take_numbers(&mut tokens, fields)?;
        Ok((values, tokens.next().map_or(line.len(), |next| next.start)))
    }

    pub(super) fn take_numbers<const N: usize>(
        &self,
        tokens: &mut impl Iterator<Item = Range<usize>>,
        fields: &[Field; N],
    ) -> Result<[usize; N], InputError> {
        let mut values = [0; N];
        for (value, Field(name, range)) in values.iter_mut().zip(fields) {
            let Some(token) = tokens.next() else {
                let message = msg!("input-missing-number", name = *name, format = format_of(fields));
                return Err(InputError::at(self.end_of_line(), message));
            };
            let message = match number(&self.lines.text()[token.clone()]) {
                Some(found) if range.contains(&found) => {
                    *value = found;
                    continue;
                }
                Some(_) if self.is_strict() => msg!("input-outside-contest"),
                Some(_) => msg!("input-out-of-range"),
                None => msg!("input-not-a-number", format = format_of(fields)),
            };
            return Err(self.error(
                token,
                message.with("name", *name).with("min", *range.start()).with("max", *range.end()),
            ));
        }
        Ok(values)
    }

    /// Checks that only blank lines are left, and the fence that closes a pasted block.
    pub fn end(&mut self) -> Result<(), InputError> {
        let mut left = self.next_line()?;
        if left && self.title.is_some() && self.lines.text().trim_matches(is_separator) == FENCE {
            left = self.next_line()?;
        }
        if left { Err(self.line_error(msg!("input-left-over"))) } else { Ok(()) }
    }

    /// An error that marks all that the current line holds.
    pub fn line_error(&self, message: Message) -> InputError {
        let line = self.lines.text();
        let end = line.trim_end_matches(is_separator).len();
        self.error(end - line[..end].trim_start_matches(is_separator).len()..end, message)
    }

    pub(super) fn error(&self, span: Range<usize>, message: Message) -> InputError {
        InputError::at(self.lines.place(span), message)
    }

    pub(super) fn end_of_line(&self) -> Place {
        let end = self.lines.text().trim_end_matches(is_separator).len();
        self.lines.place(end..end)
    }
}

/// Spaces of any width, a spreadsheet's commas and quotes, byte-order marks, and
/// the Ctrl-Z that ends old Windows files.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '"' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The stretches of `line` between separators.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(|symbol| !is_separator(symbol))?;
        end = line[start..].find(is_separator).map_or(line.len(), |length| start + length);
        Some(start..end)
    })
}

/// The fast path, for a line that is only the fields' digits with one space between them.
#[inline]
fn plain_numbers<const N: usize>(line: &str, fields: &[Field; N]) -> Option<[usize; N]> {
    let mut bytes = line.trim_ascii_end().bytes();
    let mut values = [0_usize; N];
    for (value, Field(_, range)) in values.iter_mut().zip(fields) {
        let mut length = 0;
        for byte in bytes.by_ref().take_while(|&byte| byte != b' ') {
            *value = value.wrapping_mul(10).wrapping_add(char::from(byte).to_digit(10)? as usize);
            length += 1;
        }
        // Nine digits cannot wrap.
        if !(1..=9).contains(&length) || !range.contains(value) {
            return None;
        }
    }
    bytes.next().is_none().then_some(values)
}

/// A whole number. One that is negative or huge becomes `usize::MAX`, which no field takes.
fn number(token: &str) -> Option<usize> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| token.parse().unwrap_or(usize::MAX))
}

/// Whether `line` is prose. A mistyped header or a row of a board is not:
/// passing over either could make the lines below it read as another board.
fn is_title(line: &str) -> bool {
    let line = line.trim_matches(is_separator);
    // Hangul in CP949 reads as a run of these.
    if line.contains("\u{fffd}\u{fffd}") {
        return true;
    }
    let is_cell =
        |symbol: char| symbol.is_ascii_digit() || ".#oOsSeE".contains(symbol) || is_separator(symbol);
    if line.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        let is_word = |word: &str| word.len() > 1 && !word.chars().all(is_cell);
        return line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
    }
    line.starts_with(FENCE) || line.chars().any(|symbol| symbol.is_alphabetic() && !is_cell(symbol))
}

fn format_of(fields: &[Field]) -> String {
    fields.iter().map(|field| field.0).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_reads_numbers_as_the_general_one_does() {
        let pieces = ["0", "7", "30", "18446744073709551617", " ", " ", "\t", ",", "-", "+", "x", "\u{a0}"];
        let fields = [Field("a", 1..=77), Field("b", 0..=300)];
        let mut fast = 0;
        for code in 0..pieces.len().pow(4) {
            let line: String = (0..4).map(|at| pieces[code / pieces.len().pow(at) % pieces.len()]).collect();
            let mut source = line.as_bytes();
            let mut reader = Reader::new(&mut source, Strictness::Lenient);
            reader.lines.advance().unwrap();
            assert_eq!(reader.numbers(&fields), reader.any_numbers(&fields), "{line:?}");
            fast += usize::from(plain_numbers(&line, &fields).is_some());
        }
        assert!(fast > 20);
    }
}
