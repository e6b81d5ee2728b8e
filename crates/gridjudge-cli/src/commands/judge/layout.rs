//! The pieces that a report is laid out from.

use gridjudge_core::{Message, printable};
use unicode_width::UnicodeWidthStr;

use crate::ui::{self, paint};

const LINE_LENGTH: usize = 200;

/// The parts that have something to say, with an empty line between them.
pub fn page(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn heading(title: &Message) -> String {
    paint(ui::STRONG, ui::tr(title)) + "\n"
}

pub fn prose<'a>(messages: impl IntoIterator<Item = &'a Message>, indent: usize) -> String {
    messages.into_iter().map(|message| ui::wrap(&ui::tr(message), indent)).collect()
}

/// Paragraphs under a heading, or nothing if there are none.
pub fn section(title: &Message, paragraphs: &[Message]) -> String {
    if paragraphs.is_empty() { String::new() } else { heading(title) + &prose(paragraphs, 2) }
}

/// Labels, each beside its lines, which are never wrapped. A label without lines is left out.
pub fn table(rows: &[(Message, Vec<String>)]) -> String {
    let rows: Vec<_> = rows
        .iter()
        .filter(|(_, lines)| !lines.is_empty())
        .map(|(label, lines)| (ui::tr(label), lines))
        .collect();
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
    let next_line = format!("\n{}", " ".repeat(width));
    rows.iter()
        .map(|(label, lines)| paint(ui::STRONG, ui::pad(label, width)) + &lines.join(&next_line) + "\n")
        .collect()
}

/// The first and last lines of someone else's text, each cut short and safe for a terminal.
pub fn excerpt(text: &str, first: usize, last: usize) -> Vec<String> {
    let safe = |line: &&str| {
        let line = line.trim_end().replace('\t', "    ");
        match line.char_indices().nth(LINE_LENGTH) {
            Some((end, _)) => format!("{}...", printable(&line[..end])),
            None => printable(&line).into_owned(),
        }
    };
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() <= first + last + 1 {
        return lines.iter().map(safe).collect();
    }
    let (head, tail) = (&lines[..first], &lines[lines.len() - last..]);
    head.iter().chain(&["..."]).chain(tail).map(safe).collect()
}
