//! A typed puzzle's solver, with its types erased.

use std::fmt::{self, Display};

use gridjudge_core::format::Axis;
use gridjudge_core::outcome::map_witness;
use gridjudge_core::problem::{Board, Exact, Solved};
use gridjudge_core::scene::{Refusal, Scene};
use gridjudge_core::text::{MAX_SIDE, Reader};
use gridjudge_core::{Budget, Dice, Grid, InputError, Pos, Unproved, WitnessError};

use super::adapter::Adapter;
use super::parts::{Text, Typed, read_whole};

struct Loaded<I: 'static, W: 'static> {
    typed: &'static Typed<I, W>,
    input: I,
}

impl<I: Text, W: Text> Adapter<I, W> {
    fn board(&self, input: I) -> Box<dyn Board> {
        Box::new(Loaded { typed: self.typed, input })
    }
}

impl<I: Text, W: Text> Exact for Adapter<I, W> {
    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Board>, InputError> {
        read_whole(reader, self.typed.solver.read).map(|input| self.board(input))
    }

    fn on_map(
        &self,
        walls: Grid<bool>,
        [start, goal]: [Pos; 2],
        movers: Option<&mut Reader>,
    ) -> Option<Result<Box<dyn Board>, InputError>> {
        Some(self.typed.solver.on_map?(walls, start, goal, movers).map(|input| self.board(input)))
    }

    fn has_family(&self, name: &str) -> bool {
        self.typed.boards.families.iter().any(|family| family.name == name)
    }

    fn generate(&self, name: &str, size: usize, seed: u64) -> Option<Box<dyn Board>> {
        let family = self.typed.boards.families.iter().find(|family| family.name == name)?;
        let size = size.clamp(*self.description.format.sizes(Axis::Row).start(), MAX_SIDE);
        (self.typed.boards.from_sketch)((family.make)(&mut Dice::new(seed), size, size))
            .map(|input| self.board(input))
    }

    fn output(&self, answer: Option<u64>) -> String {
        self.typed.solver.output(answer)
    }

    fn move_limit(&self) -> Option<u64> {
        self.typed.solver.move_limit.map(|(limit, _)| limit)
    }
}

impl<I: Text, W> Display for Loaded<I, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input.fmt(f)
    }
}

fn erased<W: Text>(witness: W) -> Box<dyn Display> {
    Box::new(witness)
}

impl<I: Text, W: Text> Board for Loaded<I, W> {
    fn with_move_limit(self: Box<Self>, limit: Option<u64>) -> Box<dyn Board> {
        match self.typed.solver.move_limit {
            Some((_, set)) => Box::new(Self { input: set(self.input, limit), typed: self.typed }),
            None => self,
        }
    }

    fn solve(&self, budget: &Budget) -> Solved {
        map_witness((self.typed.solver.solve)(&self.input, budget), erased)
    }

    fn reference(&self) -> Option<u64> {
        (self.typed.solver.reference)(&self.input)
    }

    fn verify(&self, witness: &mut Reader) -> Result<Result<u64, WitnessError>, InputError> {
        (self.typed.solver.read_witness)(witness)
            .map(|witness| (self.typed.solver.verify)(&self.input, &witness))
    }

    fn stage(&self, budget: &Budget) -> Result<(Option<u64>, Result<Scene, Refusal>), Unproved<()>> {
        let solution =
            (self.typed.solver.solve)(&self.input, budget).map_err(|unproved| unproved.map(drop))?;
        Ok((solution.answer(), (self.typed.stage.scene)(&self.input, &solution, budget)))
    }
}
