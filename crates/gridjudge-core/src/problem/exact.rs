//! The extra of a problem with a fast solver: witnesses, budgets, huge boards and maps.

use std::fmt::Display;

use crate::grid::{Grid, Pos};
use crate::limits::Budget;
use crate::outcome::{Outcome, Unproved, WitnessError};
use crate::scene::{Refusal, Scene};
use crate::text::{InputError, Reader};

/// A witness prints as the text that [`Board::verify`] reads.
pub type Solved = Outcome<Box<dyn Display>>;

/// Reads and makes boards of any size, which never pass through a general grid.
pub trait Exact: Send + Sync {
    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Board>, InputError>;

    /// A board from a map's walls, a start, a goal and the text of what moves on it, if the problem takes maps.
    fn on_map(
        &self,
        walls: Grid<bool>,
        ends: [Pos; 2],
        movers: Option<&mut Reader>,
    ) -> Option<Result<Box<dyn Board>, InputError>>;

    /// Whether the family makes boards of any size, and the same bytes for a seed in every release.
    fn has_family(&self, name: &str) -> bool;

    /// The board of such a family. `size` is the number on its first line.
    fn generate(&self, family: &str, size: usize, seed: u64) -> Option<Box<dyn Board>>;

    /// What the contest wants printed for an answer, or for there being none.
    fn output(&self, answer: Option<u64>) -> String;

    /// The most moves that the rules allow, if they set a limit.
    fn move_limit(&self) -> Option<u64>;
}

/// It prints as the contest's format.
pub trait Board: Display {
    /// Replaces [`Exact::move_limit`].
    fn with_move_limit(self: Box<Self>, limit: Option<u64>) -> Box<dyn Board>;

    fn solve(&self, budget: &Budget) -> Solved;

    /// The answer by the obvious slow method.
    fn reference(&self) -> Option<u64>;

    /// Reads a witness, and gives the value that it reaches.
    fn verify(&self, witness: &mut Reader) -> Result<Result<u64, WitnessError>, InputError>;

    /// Solves, for showing.
    fn stage(&self, budget: &Budget) -> Result<Staged, Unproved<()>>;
}

/// The answer, and the right play or the reason that it cannot be shown.
type Staged = (Option<u64>, Result<Scene, Refusal>);
