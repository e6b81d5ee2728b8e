//! Judging a problem that is known only by a right program, and by samples or a generator.
//!
//! A [`Stranger`] takes its `answers` from a [`Reference`], whose `reading` of inputs tests the guessed layout.
//! A difference between the two programs is a verdict only within a `scope`, and with enough `support`.
//! If the program passes, a `duel` tries it at the sizes `around` the samples', and then on inputs that are
//! unlike them, where what differs are `leads`. All that the judging rests on is [`Assumed`].

mod answers;
mod around;
mod duel;
mod function;
mod leads;
mod policy;
mod reading;
mod scope;
mod stranger;
mod support;

pub use crate::assumed::{Assumed, Lead, Speed, doubt_words};
pub use answers::{Answer, Reference, Silence};
pub use function::function_of;
pub use stranger::{Acquaintance, Inputs, Known, Stranger, Unmet};
