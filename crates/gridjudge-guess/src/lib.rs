//! From a problem's samples to a description that is safe to judge on.
//!
//! A real problem has guarantees that its samples do not state, and on an input that breaks one
//! two right programs may differ. So a [`Guess`] keeps every regularity that may be a promise, and
//! says for each [`Loosening`] how likely that is.
//!
//! `sample` cuts a file into words, and `search` finds the `layout` that reads them all at the least
//! `cost`. `ranges`, with `places` and `alphabet`, makes that an `outline` of a description, and
//! `notice` adds and weighs each `regularity`. `limits` widens an outline to the statement's ranges,
//! `widen` to sizes that nearly every problem allows, and `loosen` gives regularities up. `building` makes a
//! problem of it with `families` and `habits` of its own, `probes` let a right program test its layout, and
//! `words` notes it down. For a function, `arguments` makes the outline from its examples.
//!
//! It runs no program, reads no file or clock and starts no thread. It serves gridjudge's own
//! crates, and may change in any release.

#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod alphabet;
mod arguments;
mod building;
mod census;
mod cost;
mod families;
mod guess;
mod habits;
mod layout;
mod limits;
mod loosen;
mod notice;
mod outline;
mod places;
mod probes;
mod ranges;
mod regularity;
mod sample;
mod search;
mod widen;
mod words;

pub use arguments::Stated;
pub use guess::{Doubt, Guess, Misfit};
pub use loosen::{Loosening, Order};
pub use outline::Heading;
pub use probes::Probe;
pub use sample::Sample;
pub use widen::Widening;

pub static WORDS: gridjudge_core::Catalogue =
    gridjudge_core::catalogue![Some(&gridjudge_core::WORDS); "guess"];
