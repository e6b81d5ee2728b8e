//! Known mistakes, each with models that play as a program with that mistake would.

use super::report::tokens;
use super::{Ending, Run, Testable, suite};
use crate::messages::Message;

#[derive(Debug)]
pub struct Mistake<M> {
    pub id: &'static str,
    /// The ways that people code it, the most usual first.
    pub forms: fn() -> Vec<M>,
    /// What gives the problem's right program this mistake.
    pub patch: &'static str,
}

/// Builds a [`Mistake`] whose patch is `programs/ID.patch` beside the calling file.
#[macro_export]
macro_rules! known_mistake {
    ($id:literal, $forms:expr) => {
        $crate::lab::Mistake {
            id: $id,
            forms: || $forms,
            patch: include_str!(concat!("programs/", $id, ".patch")),
        }
    };
}

/// A model's answer, and the play by which it gets there.
#[derive(Clone, Debug)]
pub struct Act<Play> {
    pub answer: Option<u64>,
    pub play: Play,
}

/// What a run amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Answer(Option<u64>),
    /// It crashed, or printed something that is no answer to any board.
    Nonsense,
}

impl Said {
    /// `None` if the run was cut short, and so says nothing of the program's logic.
    pub(super) fn of<P: Testable, T>(run: &Run<T>) -> Option<Self> {
        let answer = || {
            let mut tokens = tokens(&run.output);
            let token = str::from_utf8(tokens.next().filter(|_| tokens.next().is_none())?).ok()?;
            let answer = token.parse().ok();
            (P::INFO.output(answer) == token).then_some(Self::Answer(answer))
        };
        match run.ending {
            Ending::Exited => Some(answer().unwrap_or(Self::Nonsense)),
            Ending::Crash(_) | Ending::OutputLimit => Some(Self::Nonsense),
            Ending::TimeLimit | Ending::MemoryLimit => None,
        }
    }
}

pub fn mistake<P: Testable>(id: &str) -> Option<&'static Mistake<P::Model>> {
    P::MISTAKES.iter().find(|mistake| mistake.id == id)
}

/// A mistake's `title`, `behaviour`, `rule` or `fix`.
pub fn mistake_words<P: Testable>(id: &str, part: &str) -> Message {
    P::INFO.words(&format!("mistake-{id}-{part}"))
}

/// Whether the model's answer is wrong on `input`.
pub(super) fn shows<P: Testable>(model: P::Model, input: &P::Input) -> bool {
    P::act(model, input).answer != P::solution(input).answer()
}

/// The play of the first form that is wrong on `input`, or of the first form if none is.
pub fn act_out<P: Testable>(mistake: &Mistake<P::Model>, input: &P::Input) -> Act<P::Play> {
    let (forms, right) = ((mistake.forms)(), P::solution(input).answer());
    let wrong = forms.iter().map(|&form| P::act(form, input)).find(|act| act.answer != right);
    wrong.unwrap_or_else(|| P::act(forms[0], input))
}

/// A small board on which the mistake's most usual form is wrong.
pub fn telling_input<P: Testable>(mistake: &Mistake<P::Model>) -> P::Input {
    let form = (mistake.forms)()[0];
    suite::<P>()
        .into_iter()
        .map(|case| case.input)
        .find(|input| shows::<P>(form, input))
        .unwrap_or_else(P::example)
}
