//! A growing shark always swims to the nearest fish that it can eat.
//!
//! It starts at size 2, crosses fish up to its own size and eats smaller ones;
//! ties go to the topmost, then the leftmost. After as many meals as its size it
//! grows by one. The answer is the time of its last meal.
//!
//! ```
//! use gridjudge::{Limits, Pos, shark};
//!
//! let sea: shark::Input = "2\n1 0\n9 1\n".parse()?;
//! let solution = shark::solve(&sea, &Limits::new())?;
//! assert_eq!(solution.answer(), Some(3));
//! assert_eq!(solution.witness().unwrap().iter().next(), Some(Pos::new(0, 0)));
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
pub use witness::Meals;

use std::str::FromStr;

use gridjudge_core::limits::Budget;
use gridjudge_core::{InputError, Limits, Outcome};

use crate::kit::built_in;
use crate::kit::typed::{self, Solver, Typed};

/// Finds every meal, and the time of the last.
///
/// # Errors
///
/// The time swum so far as a lower bound, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Meals> {
    solve::solve(input, &Budget::start(limits))
}

impl FromStr for Input {
    type Err = InputError;

    /// Reads the contest's format, at any size and in the forms that people paste it in.
    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse(text, input::read)
    }
}

impl FromStr for Meals {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse_witness(text, witness::read)
    }
}

static PUZZLE: Typed<Input, Meals> = Typed {
    solver: Solver {
        read: input::read,
        read_witness: witness::read,
        solve: solve::solve,
        reference: |input| Some(reference::answer(input)),
        verify,
        impossible: "",
        move_limit: None,
        on_map: None,
    },
    boards: suite::BOARDS,
    models: mistakes::MODELS,
    stage: scene::STAGE,
    hands: play::HANDS,
};

built_in!("shark", |description| gridjudge_core::Problem {
    advice: mistakes::ADVICE,
    ..PUZZLE.problem(description, mistakes::all())
});

#[test]
fn plays_by_hand_agree_with_the_rules() {
    PUZZLE.check();
}
