//! How a command ends: its exit status, and the error that it reports.

use std::fmt::Write;
use std::process::ExitCode;

use gridjudge::InputError;
use gridjudge_core::printable;
use gridjudge_core::text::Place;
use gridjudge_core::{Localize, Message, msg};

use crate::ui::{self, paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// The program or the witness is wrong.
    Wrong = 1,
    BadInput = 2,
    /// Out of time or memory before the answer was proved.
    Unproved = 3,
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What every command returns.
pub type Finished = Result<Status, Failure>;

/// An error for the user. Its status is [`Status::BadInput`] unless it is set.
#[derive(Debug)]
pub struct Failure(Box<Details>);

#[derive(Debug)]
struct Details {
    status: Status,
    message: Message,
    /// A file's name, and the place in it.
    source: Option<(String, Place)>,
    hints: Vec<Message>,
}

impl Failure {
    pub fn new(message: Message) -> Self {
        Self(Box::new(Details { status: Status::BadInput, message, source: None, hints: Vec::new() }))
    }

    pub fn in_file(name: &str, error: &InputError) -> Self {
        let mut failure = Self::new(error.message());
        failure.0.source = error.place().map(|place| (name.to_owned(), place.clone()));
        failure
    }

    pub fn status(mut self, status: Status) -> Self {
        self.0.status = status;
        self
    }

    /// Adds a way forward, or none for `None`.
    pub fn hint(mut self, hint: impl Into<Option<Message>>) -> Self {
        self.0.hints.extend(hint.into());
        self
    }

    /// Prints the error, and gives the status to exit with.
    pub fn report(self) -> Status {
        let Details { status, message, source, hints } = *self.0;
        let mut text = format!("{}: {}\n", paint(ui::BAD, ui::tr(&msg!("label-error"))), ui::tr(&message));
        if let Some((name, place)) = source {
            text += &snippet(&name, &place);
        }
        for hint in hints {
            let _ = writeln!(text, "{}: {}", paint(ui::ACCENT, ui::tr(&msg!("label-hint"))), ui::tr(&hint));
        }
        ui::err(&text);
        status
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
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
