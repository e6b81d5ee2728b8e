//! The exact contest format: the bytes that the parsed input prints as.

use super::error::{InputError, Place};
use super::reader::{Reader, Strictness};
use crate::messages::Message;
use crate::msg;

impl Reader<'_> {
    /// When strict, checks that the text was exactly what its values print as.
    pub fn check_exact(&self, print: impl FnOnce() -> String) -> Result<(), InputError> {
        if self.strictness == Strictness::Lenient {
            return Ok(());
        }
        let (exact, given) = (print(), self.head());
        if exact.as_bytes() == given {
            return Ok(());
        }
        let agreed = exact.bytes().zip(given).take_while(|(expected, found)| expected == *found).count();
        let line_start = exact[..agreed].rfind('\n').map_or(0, |at| at + 1);
        let rest = String::from_utf8_lossy(&given[line_start..given.len().min(agreed + 200)]);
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
