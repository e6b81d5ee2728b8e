//! Cameras are turned so that they leave as few cells unseen as they can.
//!
//! Kind 1 looks one way, 2 two opposite ways, 3 two ways at a right angle, 4
//! three ways and 5 all four. Sight passes through cameras and stops at walls.
//!
//! ```
//! use gridjudge::{Limits, cctv};
//!
//! let office: cctv::Input = "2 3\n1 0 0\n0 6 0\n".parse()?;
//! let solution = cctv::solve(&office, &Limits::new())?;
//! assert_eq!(solution.answer(), Some(2));
//! assert_eq!(cctv::verify(&office, &"0 0 down".parse()?)?, 3);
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
pub use witness::{Aim, Layout, Sight};

use std::str::FromStr;

use gridjudge_core::limits::Budget;
use gridjudge_core::{InputError, Limits, Outcome};

use crate::kit::built_in;
use crate::kit::typed::{self, Solver, Typed};

/// Finds the layout with the fewest blind cells. A crowded board can take
/// exponential time, so set [`Limits::time`] for boards that you do not know.
///
/// # Errors
///
/// The best layout found and a lower bound, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Layout> {
    solve::solve(input, &Budget::start(limits))
}

impl FromStr for Input {
    type Err = InputError;

    /// Reads the contest's format, at any size and in the forms that people paste it in.
    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse(text, input::read)
    }
}

impl FromStr for Layout {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse_witness(text, witness::read)
    }
}

static PUZZLE: Typed<Input, Layout> = Typed {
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

built_in!("cctv", |description| PUZZLE.problem(description, mistakes::all()));

#[test]
fn plays_by_hand_agree_with_the_rules() {
    PUZZLE.check();
}
