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
mod shrink;
mod solve;
mod suite;
mod witness;

pub use input::Input;
pub use rules::verify;
pub use witness::Meals;

use gridjudge_core::limits::Budget;
use gridjudge_core::puzzle::{Info, Puzzle};
use gridjudge_core::text::Reader;
use gridjudge_core::{Catalogue, InputError, Limits, Outcome, WitnessError};

/// Finds every meal, and the time of the last.
///
/// # Errors
///
/// The time swum so far as a lower bound, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Meals> {
    solve::solve(input, &Budget::start(limits))
}

static WORDS: Catalogue =
    Catalogue::new(Some(&gridjudge_core::WORDS), [&[include_str!("en.ftl")], &[include_str!("ko.ftl")]]);

pub(crate) struct Shark;

super::parse_as!(Shark, Meals);

impl Puzzle for Shark {
    type Input = Input;
    type Witness = Meals;

    const INFO: Info = Info {
        name: "shark",
        catalogue: &WORDS,
        number: 16236,
        korean_title: "아기 상어",
        impossible: None,
        contest_seconds: 2,
        move_limit: None,
        example: include_str!("example.txt"),
        validator: include_str!("validator.cpp"),
    };

    fn read_parts(reader: &mut Reader) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn read_witness(reader: &mut Reader) -> Result<Meals, InputError> {
        witness::read(reader)
    }

    fn solve(input: &Input, budget: &Budget) -> Outcome<Meals> {
        solve::solve(input, budget)
    }

    fn reference(input: &Input) -> Option<u64> {
        Some(reference::answer(input))
    }

    fn verify(input: &Input, witness: &Meals) -> Result<u64, WitnessError> {
        verify(input, witness)
    }
}
