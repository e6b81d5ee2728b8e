//! One description of an input, and all that follows from it.
//!
//! `parse` turns the description into a [`Format`]. From that come the reader,
//! the printer, the check of values, the mending of drafts, the extremes that a
//! suite must reach, the edits that shrink, the format in words and a validator
//! in C++. `docs/descriptions.md` has the language.

mod check;
mod edit;
mod expr;
mod extremes;
mod mend;
mod parse;
mod parts;
mod print;
mod read;
mod slot;
mod symbols;
mod validator;
mod word;
mod words;

pub use edit::{Edit, Edits, Weight};
pub use extremes::Extreme;
pub use parse::{MAX_CELLS, MAX_RECORDS};
pub use parts::{Axis, Format};
pub use slot::Slot;
pub use symbols::Symbols;
pub use validator::VALIDATOR_HEADER;
pub use word::Flaw;
