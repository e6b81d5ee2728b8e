//! Why a request could not be met, in a form that the page can show in place.

use gridjudge::InputError;
use gridjudge_core::scene::{Words, words};
use gridjudge_core::{Localize, Message, msg};
use serde::Serialize;

#[derive(Serialize)]
pub struct Trouble {
    #[serde(rename = "problem")]
    message: Words,
    hint: Option<Words>,
    place: Option<Box<Place>>,
    /// The names of other problems, whose input the text seems to be.
    lookalikes: Vec<String>,
}

/// Its line and column count from 1.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    /// The text before the fault, the fault, and the text after it.
    excerpt: [String; 3],
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

impl Trouble {
    pub fn bad_request() -> Self {
        msg!("web-bad-request").into()
    }

    pub fn with_hint(self, hint: Option<&Message>) -> Self {
        Self { hint: hint.map(words), ..self }
    }

    pub fn with_lookalikes(self, lookalikes: Vec<String>) -> Self {
        Self { lookalikes, ..self }
    }
}

impl From<Message> for Trouble {
    fn from(message: Message) -> Self {
        Self { message: words(&message), hint: None, place: None, lookalikes: Vec::new() }
    }
}

impl From<InputError> for Trouble {
    fn from(error: InputError) -> Self {
        let Some(place) = error.place() else { return error.message().into() };
        let (line, column, excerpt) = (place.line, place.column(), place.excerpt());
        let place = Place { line, column, excerpt: [excerpt.before, excerpt.marked, excerpt.after] };
        let message = msg!("input-at", line = line, column = column, problem = error.message());
        Self { place: Some(Box::new(place)), ..message.into() }
    }
}
