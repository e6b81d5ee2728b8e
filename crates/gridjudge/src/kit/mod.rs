//! What the built-in problems are made with. It names none of them.

pub(crate) mod boards;
mod built_in;
pub(crate) mod ripening;
pub(crate) mod search;
pub(crate) mod sketch;
mod ties;
pub(crate) mod typed;

pub use built_in::BuiltIn;
pub(crate) use built_in::{built_in, mistakes};
pub(crate) use ties::WithTies;
