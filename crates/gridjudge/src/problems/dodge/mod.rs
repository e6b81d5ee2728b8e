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
mod input;
mod mistakes;
mod play;
mod reference;
mod rules;
mod scene;
mod shrink;
mod solve;
mod suite;
mod witness;

pub use input::{Input, Obstacle};
pub use rules::verify;
pub use witness::Route;

use gridjudge_core::limits::Budget;
use gridjudge_core::puzzle::{Info, OnMap, Puzzle};
use gridjudge_core::text::Reader;
use gridjudge_core::{Catalogue, InputError, Limits, Outcome, WitnessError};

/// Finds the fastest route, or proves that there is none.
///
/// # Errors
///
/// A lower bound on the time, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Route> {
    solve::solve(input, &Budget::start(limits))
}

static WORDS: Catalogue =
    Catalogue::new(Some(&gridjudge_core::WORDS), [&[include_str!("en.ftl")], &[include_str!("ko.ftl")]]);

pub(crate) struct Dodge;

super::parse_as!(Dodge, Route);

impl Puzzle for Dodge {
    type Input = Input;
    type Witness = Route;

    const INFO: Info = Info {
        name: "dodge",
        catalogue: &WORDS,
        number: 14744,
        korean_title: "갓게임",
        impossible: Some("INF"),
        contest_seconds: 2,
        move_limit: None,
        example: include_str!("example.txt"),
        validator: include_str!("validator.cpp"),
    };
    const ON_MAP: Option<OnMap<Input>> = Some(input::on_map);

    fn read_parts(reader: &mut Reader) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn read_witness(reader: &mut Reader) -> Result<Route, InputError> {
        witness::read(reader)
    }

    fn solve(input: &Input, budget: &Budget) -> Outcome<Route> {
        solve::solve(input, budget)
    }

    fn reference(input: &Input) -> Option<u64> {
        reference::answer(input)
    }

    fn verify(input: &Input, witness: &Route) -> Result<u64, WitnessError> {
        verify(input, witness)
    }
}
