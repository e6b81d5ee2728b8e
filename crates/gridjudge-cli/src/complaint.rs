//! A failure in words, on standard error.

use std::fmt::Write;

use gridjudge_core::text::Place;
use gridjudge_core::{msg, printable};

use crate::failure::{Details, Failure, Status};
use crate::ui::{self, paint};

/// Prints the error, and gives the status to exit with.
pub fn print(failure: &Failure) -> Status {
    let Details { status, message, source, hints } = failure.details();
    let mut text = format!("{}: {}\n", paint(ui::BAD, ui::tr(&msg!("label-error"))), ui::tr(message));
    if let Some((name, place)) = source {
        text += &snippet(name, place);
    }
    for hint in hints {
        let _ = writeln!(text, "{}: {}", paint(ui::ACCENT, ui::tr(&msg!("label-hint"))), ui::tr(hint));
    }
    ui::err(&text);
    *status
}

/// The line with its place marked, under `name:line:column`, which editors link.
fn snippet(name: &str, place: &Place) -> String {
    let excerpt = place.excerpt();
    let number = place.line.to_string();
    let gutter = " ".repeat(number.len());
    let bar = paint(ui::ACCENT, "|");
    format!(
        "{gutter}{} {}:{number}:{}\n{number} {bar} {}{}{}\n{gutter} {bar} {}\n",
        paint(ui::ACCENT, "-->"),
        printable(name),
        place.column(),
        excerpt.before,
        paint(ui::BAD, &excerpt.marked),
        excerpt.after,
        paint(ui::BAD, excerpt.underline()),
    )
}
