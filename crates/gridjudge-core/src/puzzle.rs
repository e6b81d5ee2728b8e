//! The slots that every puzzle fills, so that nothing else has to name one.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::limits::Budget;
use crate::messages::Message;
use crate::text::{Reader, Strictness};
use crate::{Grid, InputError, Outcome, Pos, Solution, WitnessError};

/// What identifies a puzzle. Its words are in the catalogue, under ids that start with `name`.
#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    pub catalogue: &'static crate::Catalogue,
    /// The number and title under which learners know the problem.
    pub number: u32,
    pub korean_title: &'static str,
    /// What the contest prints when there is no answer, if that can happen.
    pub impossible: Option<&'static str>,
    /// The contest's time limit.
    pub contest_seconds: u64,
    /// The most moves that the rules allow, if they set a limit.
    pub move_limit: Option<u64>,
    /// A small input in the exact contest format.
    pub example: &'static str,
    /// A C++ program that checks an input without this library, for problem packages.
    pub validator: &'static str,
}

impl Info {
    /// The `validator.h` that every [`Info::validator`] includes.
    pub const VALIDATOR_HEADER: &str = include_str!("validator.h");
    /// The contest's memory limit, the same for every puzzle.
    pub const CONTEST_MIB: u64 = 512;

    /// The puzzle's `title`, `summary`, `rules`, `format`, `output`, `limits` or `witness`.
    pub fn words(&self, part: &str) -> Message {
        self.catalogue.say(part.to_owned())
    }

    /// What the contest wants printed for `answer`, without the newline.
    pub fn output(&self, answer: Option<u64>) -> String {
        answer.map_or_else(|| self.impossible.unwrap_or_default().to_owned(), |value| value.to_string())
    }
}

/// Builds an input from a map's walls, a start, a goal and the text of what moves on it.
pub type OnMap<I> = fn(Grid<bool>, Pos, Pos, Option<&mut Reader>) -> Result<I, InputError>;

/// A puzzle's text formats, rules and solvers.
pub trait Puzzle: Sized + 'static {
    /// Prints as the exact contest format.
    type Input: Clone + Debug + Display + Eq + Hash + Send + Sync;
    /// Prints as the text that [`Puzzle::read_witness`] reads.
    type Witness: Clone + Debug + Display + Eq + Send + Sync;

    const INFO: Info;
    /// Set if the puzzle can be played on a `.map` file.
    const ON_MAP: Option<OnMap<Self::Input>> = None;

    /// Reads the parts of an input, and leaves what follows them to the caller.
    fn read_parts(reader: &mut Reader) -> Result<Self::Input, InputError>;
    fn read_witness(reader: &mut Reader) -> Result<Self::Witness, InputError>;
    fn solve(input: &Self::Input, budget: &Budget) -> Outcome<Self::Witness>;
    /// The answer by the obvious slow method.
    fn reference(input: &Self::Input) -> Option<u64>;
    /// The value that `witness` achieves.
    fn verify(input: &Self::Input, witness: &Self::Witness) -> Result<u64, WitnessError>;

    /// Replaces [`Info::move_limit`], for a puzzle that has one.
    fn with_move_limit(input: Self::Input, _limit: Option<u64>) -> Self::Input {
        input
    }

    /// Reads a whole input.
    fn read(reader: &mut Reader) -> Result<Self::Input, InputError> {
        let input = Self::read_parts(reader)?;
        reader.end()?;
        reader.check_exact(&input)?;
        Ok(input)
    }

    fn parse(text: &str, strictness: Strictness) -> Result<Self::Input, InputError> {
        Self::read(&mut Reader::new(&mut text.as_bytes(), strictness))
    }

    fn parse_witness(text: &str) -> Result<Self::Witness, InputError> {
        Self::read_witness(&mut Reader::for_witness(&mut text.as_bytes()))
    }

    fn example() -> Self::Input {
        Self::parse(Self::INFO.example, Strictness::Contest).expect("the example is valid")
    }

    /// Solves with no limits, for inputs known to be small.
    fn solution(input: &Self::Input) -> Solution<Self::Witness> {
        Self::solve(input, &Budget::unlimited()).expect("an unlimited solve ends with a proof")
    }
}
