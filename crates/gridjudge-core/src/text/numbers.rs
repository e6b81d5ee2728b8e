//! Lines of numbers.

use std::ops::{Range, RangeInclusive};

use super::error::InputError;
use super::reader::{Reader, Strictness};
use super::tokens::tokens;
use crate::msg;

/// A number on a line: its name in the format, and the values it may have.
pub struct Field(pub &'static str, pub RangeInclusive<usize>);

impl Reader<'_> {
    /// Reads `token` of the current line as the number `name`. `format` is what the whole line should hold.
    pub fn number(
        &self,
        token: Option<Range<usize>>,
        name: &str,
        range: &RangeInclusive<i64>,
        format: &dyn Fn() -> String,
    ) -> Result<i64, InputError> {
        let token = token.ok_or_else(|| self.missing(name, format))?;
        let word = &self.line()[token.clone()];
        let digits = word.strip_prefix('-').unwrap_or(word);
        let message = if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            msg!("input-not-a-number", format = format())
        } else if let Some(number) = word.parse().ok().filter(|number| range.contains(number)) {
            return Ok(number);
        } else if self.strictness == Strictness::Contest {
            msg!("input-outside-contest")
        } else {
            msg!("input-out-of-range")
        };
        Err(self
            .error(token, message.with("name", name).with("min", *range.start()).with("max", *range.end())))
    }

    pub fn missing(&self, name: &str, format: &dyn Fn() -> String) -> InputError {
        InputError::at(self.end_of_line(), msg!("input-missing-number", name = name, format = format()))
    }

    pub fn no_more(
        &self,
        extra: Option<Range<usize>>,
        format: &dyn Fn() -> String,
    ) -> Result<(), InputError> {
        extra.map_or(Ok(()), |extra| Err(self.error(extra, msg!("input-extra-token", format = format()))))
    }

    /// Reads the first line's numbers. A row of `cells` above them is no title.
    pub fn header<const N: usize>(
        &mut self,
        fields: &[Field; N],
        cells: &[u8],
    ) -> Result<[usize; N], InputError> {
        let is_cell = |symbol: char| cells.iter().any(|&cell| symbol.eq_ignore_ascii_case(&cell.into()));
        self.first_line(&|| format_of(fields), &is_cell, |reader| reader.numbers(fields))
    }

    /// Reads the current line as exactly these numbers.
    pub fn numbers<const N: usize>(&self, fields: &[Field; N]) -> Result<[usize; N], InputError> {
        plain_numbers(self.line(), fields).map_or_else(|| self.any_numbers(fields), Ok)
    }

    #[cold]
    fn any_numbers<const N: usize>(&self, fields: &[Field; N]) -> Result<[usize; N], InputError> {
        let mut tokens = tokens(self.line());
        let values = self.take_numbers(&mut tokens, fields)?;
        self.no_more(tokens.next(), &|| format_of(fields)).map(|()| values)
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
            let range = *range.start() as i64..=*range.end() as i64;
            *value = self.number(tokens.next(), name, &range, &|| format_of(fields))? as usize;
        }
        Ok(values)
    }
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
