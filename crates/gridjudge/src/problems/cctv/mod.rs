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
mod shrink;
mod solve;
mod suite;
mod witness;

pub use input::Input;
pub use rules::verify;
pub use witness::{Aim, Layout, Sight};

use gridjudge_core::limits::Budget;
use gridjudge_core::puzzle::{Info, Puzzle};
use gridjudge_core::text::Reader;
use gridjudge_core::{Catalogue, InputError, Limits, Outcome, WitnessError};

/// Finds the layout with the fewest blind cells. A crowded board can take
/// exponential time, so set [`Limits::time`] for boards that you do not know.
///
/// # Errors
///
/// The best layout found and a lower bound, if the search meets one of `limits` first.
pub fn solve(input: &Input, limits: &Limits) -> Outcome<Layout> {
    solve::solve(input, &Budget::start(limits))
}

static WORDS: Catalogue =
    Catalogue::new(Some(&gridjudge_core::WORDS), [&[include_str!("en.ftl")], &[include_str!("ko.ftl")]]);

pub(crate) struct Cctv;

super::parse_as!(Cctv, Layout);

impl Puzzle for Cctv {
    type Input = Input;
    type Witness = Layout;

    const INFO: Info = Info {
        name: "cctv",
        catalogue: &WORDS,
        number: 15683,
        korean_title: "감시",
        impossible: None,
        contest_seconds: 1,
        move_limit: None,
        example: include_str!("example.txt"),
        validator: include_str!("validator.cpp"),
    };

    fn read_parts(reader: &mut Reader) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn read_witness(reader: &mut Reader) -> Result<Layout, InputError> {
        witness::read(reader)
    }

    fn solve(input: &Input, budget: &Budget) -> Outcome<Layout> {
        solve::solve(input, budget)
    }

    fn reference(input: &Input) -> Option<u64> {
        Some(reference::answer(input))
    }

    fn verify(input: &Input, witness: &Layout) -> Result<u64, WitnessError> {
        verify(input, witness)
    }
}
