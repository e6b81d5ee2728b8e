//! Testing a program: the suite, stress, shrinking and diagnosis.
//!
//! [`judge`] is the whole pipeline, over a closure that runs the program. It
//! hunts for a failure (`pipeline`), makes it small (`shrink`) and looks for a
//! known mistake that explains it (`diagnose`), all through one `rig`. What it
//! needs to know of a puzzle is [`Testable`].

mod diagnose;
mod edit;
mod family;
mod mistake;
mod pipeline;
mod report;
mod rig;
mod shrink;
mod sketch;
mod suite;
pub mod terrain;

use std::fmt::Debug;
use std::ops::RangeInclusive;

pub use family::{Family, MAX_SIZE, family, family_words, generate};
pub use mistake::{Act, Mistake, Said, act_out, mistake, mistake_words, telling_input};
pub use pipeline::judge;
pub use report::{Counterexample, Ending, Options, Origin, Progress, Report, Run, Stage, same_tokens};
pub use sketch::{Legend, Sketch};
pub use suite::{Case, Plan, suite};

pub use crate::known_mistake;
pub use sketch::Piece;

use crate::puzzle::Puzzle;
use crate::text::Strictness;

/// What a puzzle gives the lab: its boards, how to take one apart, and its known mistakes.
pub trait Testable: Puzzle {
    /// One form of one mistake: the rules as a wrong program has them.
    type Model: Copy + Debug + Send + Sync;
    /// What a model does on a board.
    type Play: Clone + Debug;

    /// What the numbers of an input's first line may be in the contest.
    const CONTEST_SIDES: RangeInclusive<usize>;
    const LEGEND: Legend;
    /// The first is the default.
    const FAMILIES: &'static [Family];
    const MISTAKES: &'static [Mistake<Self::Model>];
    /// A right solution in C++ that stands alone.
    const RIGHT_PROGRAM: &'static str;

    /// Adds the designed cases.
    fn plan(plan: &mut Plan);
    fn sketch(input: &Self::Input) -> Sketch;
    /// The input that `sketch` draws, if it draws one. Pieces that do not fit are left out.
    fn from_sketch(sketch: Sketch) -> Option<Self::Input>;
    /// Plays by the model's rules. It is a plain search, meant for contest sizes.
    fn act(model: Self::Model, input: &Self::Input) -> Act<Self::Play>;

    /// Whether a program with this mistake may have said that. A model that
    /// leaves something open, such as how ties fall, admits more than one answer.
    fn admits(model: Self::Model, input: &Self::Input, said: Said) -> bool {
        said == Said::Answer(Self::act(model, input).answer)
    }

    /// How many cells the board has.
    fn cells(input: &Self::Input) -> usize {
        Self::sketch(input).cells.cells().len()
    }
}

/// Whether `input` keeps to the contest's limits.
pub fn is_contest<P: Puzzle>(input: &P::Input) -> bool {
    P::parse(&input.to_string(), Strictness::Contest).is_ok()
}
