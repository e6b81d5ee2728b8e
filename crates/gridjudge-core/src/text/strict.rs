//! The exact contest format: the bytes that the parsed input prints as.

use std::fmt::Display;

use super::{InputError, Place, Reader};
use crate::messages::Message;
use crate::msg;

impl Reader<'_> {
    /// When strict, checks that the text was exactly `input`'s own.
    pub fn check_exact(&self, input: &impl Display) -> Result<(), InputError> {
        if !self.is_strict() {
            return Ok(());
        }
        let (exact, given) = (input.to_string(), self.head());
        if exact.as_bytes() == given {
            return Ok(());
        }
        let agreed = exact.bytes().zip(given).take_while(|(expected, found)| expected == *found).count();
        let line_start = exact[..agreed].rfind('\n').map_or(0, |at| at + 1);
        let rest = String::from_utf8_lossy(&given[line_start..]);
        let text = rest.split('\n').next().unwrap_or_default().to_owned();
        // What agrees is ASCII, so the difference starts on a character.
        let at = agreed - line_start;
        let span = at..at + text[at..].chars().next().map_or(0, char::len_utf8);
        let place = Place { line: exact[..agreed].matches('\n').count() + 1, text, span };
        let (expected, found) =
            (describe(exact[agreed..].chars().next()), describe(rest[at..].chars().next()));
        Err(InputError::at(place, msg!("input-not-exact", expected = expected, found = found)))
    }
}

fn describe(symbol: Option<char>) -> Message {
    match symbol {
        None => msg!("symbol-end"),
        Some('\n') => msg!("symbol-line-feed"),
        Some('\r') => msg!("symbol-carriage-return"),
        Some(' ') => msg!("symbol-space"),
        Some('\t') => msg!("symbol-tab"),
        Some('\u{feff}') => msg!("symbol-byte-order-mark"),
        Some('\0' | char::REPLACEMENT_CHARACTER) => msg!("symbol-other-encoding"),
        Some(other) if other.is_ascii_graphic() => msg!("symbol-plain", symbol = other),
        Some(other) => msg!("symbol-plain", symbol = format!("U+{:04X}", u32::from(other))),
    }
}
