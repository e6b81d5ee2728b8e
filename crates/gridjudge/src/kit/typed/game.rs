//! A typed puzzle played and drawn by hand, on boards as text.

use gridjudge_core::problem::game::{Action, Brush, Controls, Game, Played};
use gridjudge_core::scene::{Refusal, Scene};
use gridjudge_core::{Budget, InputError, Localize, Message, Pos};

use super::adapter::Adapter;
use super::parts::{Text, parse, parse_witness};

impl<I: Text, W: Text> Adapter<I, W> {
    fn parsed(&self, board: &str) -> Result<I, Message> {
        parse(board, self.typed.solver.read).map_err(|error| error.message())
    }
}

impl<I: Text, W: Text> Game for Adapter<I, W> {
    fn controls(&self) -> Controls {
        self.typed.hands.controls
    }

    fn play(&self, board: &str, actions: &[Action]) -> Result<Played<Result<Scene, Refusal>>, Message> {
        let input = self.parsed(board)?;
        let Played { play, status, score, setback } = (self.typed.hands.play)(&input, actions)?;
        Ok(Played { play: (self.typed.stage.scene_of_play)(&input, &play), status, score, setback })
    }

    fn look(&self, board: &str) -> Result<Scene, Message> {
        let nothing = parse_witness("", self.typed.solver.read_witness).map_err(|error| error.message())?;
        (self.typed.stage.scene_of_play)(&self.parsed(board)?, &nothing).map_err(|refusal| refusal.message())
    }

    fn par(&self, board: &str, budget: &Budget) -> Result<Option<u64>, Message> {
        let solution =
            (self.typed.solver.solve)(&self.parsed(board)?, budget).map_err(|unproved| unproved.message())?;
        Ok((self.typed.hands.par)(&solution))
    }

    fn paint(&self, board: &str, brush: Brush, cells: &[Pos]) -> Result<(String, Option<Message>), Message> {
        let (mut input, mut setback) = (self.parsed(board)?, None);
        let [rows, cols] = (self.typed.hands.size)(&input);
        for &pos in cells.iter().filter(|pos| pos.row < rows && pos.col < cols) {
            match (self.typed.hands.paint)(&input, brush, pos) {
                Ok(painted) => input = painted,
                Err(error) => setback = Some(error.message()),
            }
        }
        Ok((input.to_string(), setback))
    }

    fn blank(&self, size: [usize; 2]) -> Result<String, InputError> {
        (self.typed.hands.blank)(size).map(|input| input.to_string())
    }
}
