//! The model of a problem that has a greedy mistake, whose output depends on how a program settles ties.

use gridjudge_core::Case;
use gridjudge_core::problem::{Model, Play, Printed, Slips};
use gridjudge_core::scene::{Pair, Refusal, Scene, Story, Trace};

pub(crate) struct WithTies {
    /// It settles them in one way.
    pub play: Play,
    /// Whether another way prints this.
    pub also_admits: fn(&Case, Slips, &str) -> bool,
}

impl Model for WithTies {
    fn printed(&self, case: &Case, slips: Slips) -> Printed {
        self.play.printed(case, slips)
    }

    fn also_admits(&self, case: &Case, slips: Slips, said: &str) -> bool {
        (self.also_admits)(case, slips, said)
    }

    fn scene(&self, case: &Case, trace: &dyn Fn() -> Trace) -> Result<Scene, Refusal> {
        self.play.scene(case, trace)
    }

    fn pair(&self, case: &Case, slips: Slips, trace: &dyn Fn() -> Trace) -> Result<Pair, Refusal> {
        self.play.pair(case, slips, trace)
    }

    fn story(&self, case: &Case) -> Story {
        self.play.story(case)
    }
}
