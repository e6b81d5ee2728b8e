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
mod shrink;
mod solve;
mod suite;
mod witness;

pub use input::Input;
pub use rules::verify;
pub use witness::Presses;

use gridjudge_core::limits::Budget;
use gridjudge_core::puzzle::{Info, Puzzle};
use gridjudge_core::text::Reader;
use gridjudge_core::{Catalogue, InputError, Limits, Outcome, WitnessError};

/// Finds the fewest presses, or proves that [`Input::max_presses`] are not enough.
///
/// # Errors
///
/// A lower bound on the presses, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Presses> {
    solve::solve(input, &Budget::start(limits))
}

static WORDS: Catalogue =
    Catalogue::new(Some(&gridjudge_core::WORDS), [&[include_str!("en.ftl")], &[include_str!("ko.ftl")]]);

pub(crate) struct Coins;

super::parse_as!(Coins, Presses);

impl Puzzle for Coins {
    type Input = Input;
    type Witness = Presses;

    const INFO: Info = Info {
        name: "coins",
        catalogue: &WORDS,
        number: 16197,
        korean_title: "두 동전",
        impossible: Some("-1"),
        contest_seconds: 2,
        move_limit: Some(input::CONTEST_PRESSES),
        example: include_str!("example.txt"),
        validator: include_str!("validator.cpp"),
    };

    fn read_parts(reader: &mut Reader) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn read_witness(reader: &mut Reader) -> Result<Presses, InputError> {
        witness::read(reader)
    }

    fn solve(input: &Input, budget: &Budget) -> Outcome<Presses> {
        solve::solve(input, budget)
    }

    fn reference(input: &Input) -> Option<u64> {
        reference::answer(input)
    }

    fn verify(input: &Input, witness: &Presses) -> Result<u64, WitnessError> {
        verify(input, witness)
    }

    fn with_move_limit(input: Input, limit: Option<u64>) -> Input {
        input.with_max_presses(limit)
    }
}
