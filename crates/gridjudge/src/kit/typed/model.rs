//! A typed puzzle's mistakes and scenes. It stages its own, since they must also serve boards of any size.

use gridjudge_core::problem::{Model, Printed, Slips};
use gridjudge_core::scene::{Pair, Refusal, Scene, Story, Trace};
use gridjudge_core::{Budget, Case};

use super::adapter::Adapter;
use super::parts::{Says, Text};

impl<I: Text, W: Text> Model for Adapter<I, W> {
    fn printed(&self, case: &Case, slips: Slips) -> Printed {
        match (self.typed.models.says)(&self.typed_input(case), slips) {
            Says::Answer(answer) => Some(self.typed.solver.output(answer)),
            Says::Anything => None,
        }
    }

    fn also_admits(&self, case: &Case, slips: Slips, said: &str) -> bool {
        said.parse()
            .is_ok_and(|answer| (self.typed.models.also_admits)(&self.typed_input(case), slips, answer))
    }

    fn scene(&self, case: &Case, _: &dyn Fn() -> Trace) -> Result<Scene, Refusal> {
        let input = self.typed_input(case);
        (self.typed.stage.scene)(&input, &self.typed.solver.solution(&input), &Budget::unlimited())
    }

    fn pair(&self, case: &Case, slips: Slips, _: &dyn Fn() -> Trace) -> Result<Pair, Refusal> {
        let input = self.typed_input(case);
        (self.typed.stage.beside)(&input, &self.typed.solver.solution(&input), slips)
    }

    fn story(&self, case: &Case) -> Story {
        let input = self.typed_input(case);
        (self.typed.stage.narrate)(&input, &self.typed.solver.solution(&input))
    }
}
