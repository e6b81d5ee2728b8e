//! The sets of inputs on which a difference can be a verdict: those like the samples, and those around them.

use std::sync::Arc;

use gridjudge_core::lab::Verdict;
use gridjudge_core::text::Strictness;
use gridjudge_core::{Input, Problem};
use gridjudge_guess::{Guess, Widening};

pub(super) struct Scope {
    /// `None` for the guess as the samples have it.
    pub widening: Option<Widening>,
    pub guess: Arc<Guess>,
    pub problem: Problem,
}

impl Scope {
    /// `None` if the input lies outside it.
    pub fn read(&self, text: &str) -> Option<Input> {
        self.problem.parse(text, Strictness::Lenient).ok()
    }

    /// An input of another scope, as this one holds it. A square's second side is a number of its own,
    /// and an oblong's is not, so only their text is the same.
    pub fn adopt(&self, input: &Input, from: &Self) -> Option<Input> {
        self.problem.format().read_text(&from.problem.print(input)).ok()
    }

    /// For a wider scope. A right program may have no room or time for more than the statement allows.
    /// It still gives no wrong answer.
    pub fn counts(&self, verdict: Verdict) -> bool {
        let is_crash = matches!(verdict, Verdict::RuntimeError | Verdict::UndefinedBehaviour);
        verdict == Verdict::WrongAnswer || (is_crash && self.widening == Some(Widening::Shapes))
    }
}

/// The narrowest of `scopes` that allows the input, if such a failure counts there.
pub(super) fn allowing<'a>(scopes: &'a [Scope], text: &str, verdict: Verdict) -> Option<(&'a Scope, Input)> {
    let read = |scope: &'a Scope| Some((scope, scope.read(text)?));
    scopes.iter().find_map(read).filter(|(scope, _)| scope.counts(verdict))
}
