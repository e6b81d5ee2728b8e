//! The user's language and the two output streams.
//!
//! Colour is written freely, and dropped here unless the stream is a terminal
//! that wants it.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use gridjudge_core::{Lang, Message, msg};
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
pub const STRONG: Style = Style::new().bold();

static LANG: OnceLock<Lang> = OnceLock::new();

/// Overrides the locale, if no message has been put into words yet.
pub fn choose_lang(lang: Lang) {
    let _ = LANG.set(lang);
}

pub fn lang() -> Lang {
    *LANG.get_or_init(|| {
        sys_locale::get_locale().and_then(|locale| Lang::of_locale(&locale)).unwrap_or_default()
    })
}

/// The message in the user's language.
pub fn tr(message: &Message) -> String {
    message.text(lang())
}

/// Someone else's few lines as one message. In a single argument their breaks would be escaped.
pub fn lines<'a>(lines: impl Iterator<Item = &'a str>) -> Message {
    let joined = lines
        .map(|line| msg!("literal", text = line))
        .reduce(|first, rest| msg!("two-lines", first = first, rest = rest));
    joined.unwrap_or_else(|| msg!("literal", text = ""))
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a result that may hold colour.
pub fn out(text: &str) -> Result<(), Failure> {
    write_result(anstream::stdout(), text.as_bytes())
}

/// Writes a result byte for byte.
pub fn out_plain(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    write_result(io::stdout(), bytes.as_ref())
}

/// Writes one JSON object on a line.
pub fn out_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    // In pieces, since a witness may run to megabytes.
    let mut stream = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let written = serde_json::to_writer(&mut stream, value).map_err(io::Error::from);
    checked(written.and_then(|()| stream.write_all(b"\n")).and_then(|()| stream.flush()))
}

fn write_result(mut stream: impl Write, bytes: &[u8]) -> Result<(), Failure> {
    checked(stream.write_all(bytes).and_then(|()| stream.flush()))
}

fn checked(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        // A reader such as `head` may leave early; that is its right.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(msg!("stdout-failed", reason = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn err(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn note(message: &Message) {
    err(&format!("{}: {}\n", paint(ACCENT, tr(&msg!("label-note"))), tr(message)));
}

/// The columns that prose should fill.
pub fn width() -> usize {
    const COMFORTABLE: usize = 88;
    let terminal = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    terminal
        .filter(|&(cols, _)| cols >= 20)
        .map_or(COMFORTABLE, |(cols, _)| COMFORTABLE.min(usize::from(cols) - 1))
}

/// Each line of `text` broken at spaces to fit [`width`], indented, and ended.
pub fn wrap(text: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(width())
        .initial_indent(&indent)
        .subsequent_indent(&indent)
        // A flag or a path must stay in one piece, to be copied.
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    text.lines().map(|line| textwrap::fill(line, &options) + "\n").collect()
}

/// `text` with spaces after it to fill `columns`, where Hangul takes two.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
