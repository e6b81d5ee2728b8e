//! Something that every sample has, and how likely it is that the problem promises it.

use std::sync::Arc;

use gridjudge_core::format::Format;
use gridjudge_core::{Case, Dice, Message};

/// A regularity that is less likely than this to be a promise is taken for an accident, and given up at once.
const ACCIDENT: f64 = 0.02;
/// People type samples, and they like order. So nothing in one is rarer than this by chance.
const BY_HAND: f64 = 0.02;

#[derive(Clone)]
pub(crate) struct Regularity {
    pub rule: Rule,
    /// As a person would put it. An assumption has its own words, and a count is put together with its like.
    pub words: Option<Message>,
    /// The chance that the problem promises it, and that right programs count on that.
    pub promise: f64,
    /// Whether it singles out one end of the board, which a reference that treats all ends alike speaks against.
    pub is_one_sided: bool,
}

#[derive(Clone)]
pub(crate) enum Rule {
    /// So many cells hold one of these symbols.
    AtLeast(String, usize),
    AtMost(String, usize),
    /// Any other rule of a description's `input`.
    Line(String),
    /// `distinct` or `increasing`, of the list on this line.
    Trait(usize, &'static str),
    /// This field of a list takes each value from the first to the last once.
    Permutation(String, [String; 2]),
    /// A line of a description's `assume`.
    Assumption(String),
    Habit(Habit),
    /// The right output is never what programs take for infinity.
    Finite,
}

impl Rule {
    /// The words of an assumption. Any other rule has none.
    pub fn terms(&self) -> Vec<&str> {
        if let Self::Assumption(text) = self { text.split(' ').collect() } else { Vec::new() }
    }
}

/// A regularity that no description can say.
#[derive(Clone)]
pub(crate) struct Habit {
    pub holds: Arc<Holds>,
    /// Brings a case nearer to keeping it. Without this, cases that keep it are found by trying.
    pub mend: Option<Arc<Mend>>,
}

type Holds = dyn Fn(&Format, &Case) -> bool + Send + Sync;
type Mend = dyn Fn(&Format, &mut Case, &mut Dice) + Send + Sync;

impl Habit {
    pub fn new(holds: impl Fn(&Format, &Case) -> bool + Send + Sync + 'static) -> Self {
        Self { holds: Arc::new(holds), mend: None }
    }

    pub fn mended_by(self, mend: impl Fn(&Format, &mut Case, &mut Dice) + Send + Sync + 'static) -> Self {
        Self { mend: Some(Arc::new(mend)), ..self }
    }
}

impl Regularity {
    pub fn new(rule: Rule, promise: f64) -> Self {
        Self { rule, words: None, promise, is_one_sided: false }
    }

    pub fn said(self, words: Message) -> Self {
        Self { words: Some(words), ..self }
    }

    pub fn is_accident(&self) -> bool {
        self.promise < ACCIDENT
    }
}

/// By Bayes' rule. `prior` is the share of such problems that promise it, and `chance` is how often samples
/// would have it without a promise.
pub(crate) fn promise(prior: f64, chance: f64) -> f64 {
    prior / (prior + (1.0 - prior) * chance.max(BY_HAND))
}
