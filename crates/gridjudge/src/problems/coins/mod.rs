//! One button moves two coins, and exactly one of them must fall off the board.
//!
//! A press moves both coins a cell the same way; a coin that faces a wall stays.
//! The answer is the fewest presses, if 10 or fewer are enough.
//!
//! ```
//! use gridjudge::{Limits, coins};
//!
//! let board: coins::Input = "3 4\n####\n#o.o\n####\n".parse()?;
//! let solution = coins::solve(&board, &Limits::new())?;
//! assert_eq!(solution.answer(), Some(1));
//! assert_eq!(coins::verify(&board, &"L R R".parse()?)?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod input;
mod mistakes;
mod play;
mod reference;
mod rules;
mod scene;
mod solve;
mod suite;
mod witness;

pub use input::Input;
pub use rules::verify;
pub use witness::Presses;

use std::str::FromStr;

use gridjudge_core::limits::Budget;
use gridjudge_core::{InputError, Limits, Outcome};

use crate::kit::built_in;
use crate::kit::typed::{self, Solver, Typed};

/// Finds the fewest presses, or proves that [`Input::max_presses`] are not enough.
///
/// # Errors
///
/// A lower bound on the presses, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Presses> {
    solve::solve(input, &Budget::start(limits))
}

impl FromStr for Input {
    type Err = InputError;

    /// Reads the contest's format, at any size and in the forms that people paste it in.
    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse(text, input::read)
    }
}

impl FromStr for Presses {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse_witness(text, witness::read)
    }
}

static PUZZLE: Typed<Input, Presses> = Typed {
    solver: Solver {
        read: input::read,
        read_witness: witness::read,
        solve: solve::solve,
        reference: reference::answer,
        verify,
        impossible: "-1",
        move_limit: Some((input::CONTEST_PRESSES, Input::with_max_presses)),
        on_map: None,
    },
    boards: suite::BOARDS,
    models: mistakes::MODELS,
    stage: scene::STAGE,
    hands: play::HANDS,
};

built_in!("coins", |description| PUZZLE.problem(description, mistakes::all()));

#[test]
fn plays_by_hand_agree_with_the_rules() {
    PUZZLE.check();
}
