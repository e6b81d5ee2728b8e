//! Known mistakes, and the model that plays as a program with some of them would.

use std::borrow::Cow;

use super::extras::Oracle;
use super::free::Free;
use crate::case::Case;
use crate::scene::{Pair, Refusal, Scene, Story, Trace};

/// Its words are `mistake-ID-title`, `-behaviour`, `-rule` and `-fix`. Ids are per problem.
pub struct Mistake {
    pub id: Cow<'static, str>,
    pub known: Known,
}

/// How a mistake's outputs are known.
pub enum Known {
    /// The problem's model plays it, in `forms` ways that people code it, the most usual first.
    /// `patch` turns the problem's right program into one with the mistake.
    Played { forms: usize, patch: &'static str },
    /// They follow from the right answers.
    Free(Free),
    /// A program has it.
    Program(Box<dyn Oracle>),
}

impl Mistake {
    pub fn forms(&self) -> usize {
        if let Known::Played { forms, .. } = self.known { forms } else { 1 }
    }

    pub fn is_played(&self) -> bool {
        matches!(self.known, Known::Played { .. })
    }
}

/// The mistakes that a play is to make, each with its form.
#[derive(Clone, Copy, Debug)]
pub struct Slips<'a>(pub &'a [(&'a str, usize)]);

impl Slips<'_> {
    pub const NONE: Self = Self(&[]);

    /// It compares names, so ask once and not in a loop.
    pub fn has(self, id: &str) -> bool {
        self.form(id).is_some()
    }

    pub fn form(self, id: &str) -> Option<usize> {
        self.0.iter().find(|(known, _)| *known == id).map(|&(_, form)| form)
    }
}

/// A case's output, or `None` where such a program may crash or print anything.
pub type Printed = Option<String>;

/// Plays one case, rightly or with slips, and tells the trace what happens. It must always end, and soon.
pub type Play = fn(&Case, Slips, &mut Trace) -> Printed;

/// What a problem's plays print, and how they look. A [`Play`] is all of it.
pub trait Model: Send + Sync {
    fn printed(&self, case: &Case, slips: Slips) -> Printed;

    /// Whether `said` is another output that these slips allow, where they leave something open such as ties.
    fn also_admits(&self, _case: &Case, _slips: Slips, _said: &str) -> bool {
        false
    }

    /// The right play. `trace` makes a trace that starts from the case's still picture.
    fn scene(&self, case: &Case, trace: &dyn Fn() -> Trace) -> Result<Scene, Refusal>;

    fn pair(&self, case: &Case, slips: Slips, trace: &dyn Fn() -> Trace) -> Result<Pair, Refusal>;

    fn story(&self, case: &Case) -> Story;
}

impl Model for Play {
    fn printed(&self, case: &Case, slips: Slips) -> Printed {
        self(case, slips, &mut Trace::off())
    }

    fn scene(&self, case: &Case, trace: &dyn Fn() -> Trace) -> Result<Scene, Refusal> {
        traced(*self, case, Slips::NONE, trace()).into_scene()
    }

    fn pair(&self, case: &Case, slips: Slips, trace: &dyn Fn() -> Trace) -> Result<Pair, Refusal> {
        Ok(Pair::new(self.scene(case, trace)?, traced(*self, case, slips, trace()).into_scene()?))
    }

    fn story(&self, case: &Case) -> Story {
        traced(*self, case, Slips::NONE, Trace::listening()).into_story()
    }
}

fn traced(play: Play, case: &Case, slips: Slips, mut trace: Trace) -> Trace {
    play(case, slips, &mut trace);
    trace
}
