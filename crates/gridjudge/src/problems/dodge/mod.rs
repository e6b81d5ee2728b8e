//! A ball crosses a board among obstacles that circle square tracks.
//!
//! Each second the ball waits or glides to a neighbouring point. It loses if it
//! is where an obstacle is at any instant, halfway along an edge included. The
//! answer is the least time to reach the goal.
//!
//! ```
//! use gridjudge::{Limits, dodge};
//!
//! let board: dodge::Input = "1 3\nS..E\n#..#\n1\n1 0 1\n".parse()?;
//! let solution = dodge::solve(&board, &Limits::new())?;
//! assert_eq!(solution.answer(), Some(3));
//! assert_eq!(dodge::verify(&board, &"wait R R R".parse()?)?, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod guarantee;
mod input;
mod mistakes;
mod play;
mod reference;
mod rules;
mod scene;
mod solve;
mod suite;
mod witness;

pub use input::{Input, Obstacle};
pub use rules::verify;
pub use witness::Route;

use std::str::FromStr;

use gridjudge_core::limits::Budget;
use gridjudge_core::{InputError, Limits, Outcome, Problem};

use crate::kit::built_in;
use crate::kit::typed::{self, Solver, Typed};

/// Finds the fastest route, or proves that there is none.
///
/// # Errors
///
/// A lower bound on the time, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Route> {
    solve::solve(input, &Budget::start(limits))
}

impl FromStr for Input {
    type Err = InputError;

    /// Reads the contest's format, at any size and in the forms that people paste it in.
    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse(text, input::read)
    }
}

impl FromStr for Route {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        typed::parse_witness(text, witness::read)
    }
}

static PUZZLE: Typed<Input, Route> = Typed {
    solver: Solver {
        read: input::read,
        read_witness: witness::read,
        solve: solve::solve,
        reference: reference::answer,
        verify,
        impossible: "INF",
        move_limit: None,
        on_map: Some(input::on_map),
    },
    boards: suite::BOARDS,
    models: mistakes::MODELS,
    stage: scene::STAGE,
    hands: play::HANDS,
};

built_in!("dodge", |description| Problem {
    require: Some(Box::new(guarantee::TracksKeepClear)),
    ..PUZZLE.problem(description, mistakes::all())
});

#[test]
fn plays_by_hand_agree_with_the_rules() {
    PUZZLE.check();
}
