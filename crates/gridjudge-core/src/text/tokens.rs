//! What a line is made of, as people type and paste it.

use std::ops::Range;

/// What stands around a board that was copied from a chat or a write-up.
pub(super) const FENCE: &str = "```";

/// Spaces of any width, a spreadsheet's commas and quotes, byte-order marks, and
/// the Ctrl-Z that ends old Windows files.
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '"' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The stretches of `line` between separators.
pub fn tokens(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(|symbol| !is_separator(symbol))?;
        end = line[start..].find(is_separator).map_or(line.len(), |length| start + length);
        Some(start..end)
    })
}

/// Each character of `line` that is no separator.
pub fn cell_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    line.char_indices()
        .filter(|&(_, symbol)| !is_separator(symbol))
        .map(|(at, symbol)| at..at + symbol.len_utf8())
}

/// Whether `line` is prose. A mistyped header or a row of a board is not:
/// passing over either could make the lines below it read as another board.
pub(super) fn is_title(line: &str, is_on_board: &dyn Fn(char) -> bool) -> bool {
    let line = line.trim_matches(is_separator);
    // Hangul in CP949 reads as a run of these.
    if line.contains("\u{fffd}\u{fffd}") {
        return true;
    }
    let is_cell = |symbol: char| symbol.is_ascii_digit() || is_on_board(symbol) || is_separator(symbol);
    if line.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        let is_word = |word: &str| word.len() > 3 || (word.len() > 1 && !word.chars().all(is_cell));
        return line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
    }
    // Where letters are cells, `Input 1` is still no row.
    let is_row = line.chars().all(|symbol| is_on_board(symbol) || is_separator(symbol));
    line.starts_with(FENCE) || (line.contains(char::is_alphabetic) && !is_row)
}
