//! How a command ends: its exit status, and the error that it reports.

use std::process::ExitCode;

use gridjudge_core::text::Place;
use gridjudge_core::{InputError, Localize, Message, msg};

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
pub struct Details {
    pub status: Status,
    pub message: Message,
    /// A file's name, and the place in it.
    pub source: Option<(String, Place)>,
    pub hints: Vec<Message>,
}

impl Failure {
    pub fn new(message: Message) -> Self {
        Self(Box::new(Details { status: Status::BadInput, message, source: None, hints: Vec::new() }))
    }

    pub fn in_file(name: &str, error: &InputError) -> Self {
        let mut failure = Self::new(error.message());
        failure.0.source = error.place().map(|place| (name.to_owned(), place.clone()));
        // What another encoding becomes, and the zero halves of UTF-16 without its mark.
        let is_garbled = error.place().is_some_and(|place| place.text.contains(['\u{fffd}', '\0']));
        failure.hint(is_garbled.then(|| msg!("file-not-utf8")))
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

    pub fn details(&self) -> &Details {
        &self.0
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
}
