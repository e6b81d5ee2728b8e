//! What a typed puzzle hands over: functions on its input `I` and its witness `W`.

use std::fmt::Display;

use gridjudge_core::problem::game::{Action, Brush, Controls, Played};
use gridjudge_core::problem::{Plan, Slips};
use gridjudge_core::scene::{Pair, Refusal, Scene, Story};
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Budget, Grid, InputError, Message, Outcome, Pos, Solution, WitnessError};

use crate::kit::sketch::{Family, Sketch};

/// An input prints as the contest's format, and a witness as the text that its reader takes.
pub trait Text: Display + Clone + Send + Sync + 'static {}

impl<T: Display + Clone + Send + Sync + 'static> Text for T {}

type Read<T> = fn(&mut Reader) -> Result<T, InputError>;
type OnMap<I> = fn(Grid<bool>, Pos, Pos, Option<&mut Reader>) -> Result<I, InputError>;
type SetLimit<I> = fn(I, Option<u64>) -> I;
type Staged<T> = Result<T, Refusal>;

pub struct Typed<I: 'static, W: 'static> {
    pub solver: Solver<I, W>,
    pub boards: Boards<I>,
    pub models: Models<I>,
    pub stage: Stagecraft<I, W>,
    pub hands: Hands<I, W>,
}

pub struct Solver<I, W> {
    /// Reads the parts of an input of any size, and leaves what follows them.
    pub read: Read<I>,
    pub read_witness: Read<W>,
    pub solve: fn(&I, &Budget) -> Outcome<W>,
    pub reference: fn(&I) -> Option<u64>,
    pub verify: fn(&I, &W) -> Result<u64, WitnessError>,
    /// What the contest prints when there is no answer.
    pub impossible: &'static str,
    /// The most moves that the rules allow, and how to change that.
    pub move_limit: Option<(u64, SetLimit<I>)>,
    pub on_map: Option<OnMap<I>>,
}

pub struct Boards<I> {
    pub families: &'static [Family],
    pub plan: fn(&mut Plan<Sketch>),
    /// The input that a sketch draws, if it draws one. Pieces that do not fit are left out.
    pub from_sketch: fn(Sketch) -> Option<I>,
}

pub enum Says {
    Answer(Option<u64>),
    /// Such a program may crash or print anything.
    Anything,
}

/// Plain searches, meant for contest sizes.
pub struct Models<I> {
    pub says: fn(&I, Slips) -> Says,
    /// Whether the slips allow another answer too, as when ties may fall either way.
    pub also_admits: fn(&I, Slips, u64) -> bool,
}

pub struct Stagecraft<I, W> {
    /// The right play, or the reason that there is none.
    pub scene: fn(&I, &Solution<W>, &Budget) -> Staged<Scene>,
    /// Any play, up to its first move that loses or is not allowed.
    pub scene_of_play: fn(&I, &W) -> Staged<Scene>,
    /// The right play, and a model's by its own rules.
    pub beside: fn(&I, &Solution<W>, Slips) -> Staged<Pair>,
    pub narrate: fn(&I, &Solution<W>) -> Story,
}

pub struct Hands<I, W> {
    pub controls: Controls,
    pub play: fn(&I, &[Action]) -> Result<Played<W>, Message>,
    pub par: fn(&Solution<W>) -> Option<u64>,
    /// The rows and columns that can be pointed at.
    pub size: fn(&I) -> [usize; 2],
    pub paint: fn(&I, Brush, Pos) -> Result<I, InputError>,
    pub blank: fn([usize; 2]) -> Result<I, InputError>,
}

pub(super) fn read_whole<I>(reader: &mut Reader, read: Read<I>) -> Result<I, InputError> {
    let input = read(reader)?;
    reader.end().map(|()| input)
}

pub fn parse<I>(text: &str, read: Read<I>) -> Result<I, InputError> {
    read_whole(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient), read)
}

pub fn parse_witness<W>(text: &str, read: Read<W>) -> Result<W, InputError> {
    read(&mut Reader::for_witness(&mut text.as_bytes()))
}

/// A copy of `grid` with `value` at `pos`.
pub fn with_cell<T: Clone>(grid: &Grid<T>, pos: Pos, value: T) -> Grid<T> {
    let mut grid = grid.clone();
    grid[pos] = value;
    grid
}

impl<I, W> Solver<I, W> {
    pub(super) fn valid(&self, text: &str) -> I {
        parse(text, self.read).expect("what the description accepts, the typed reader does")
    }

    /// Solves with no limits, for inputs known to be small.
    pub fn solution(&self, input: &I) -> Solution<W> {
        (self.solve)(input, &Budget::unlimited())
            .unwrap_or_else(|_| unreachable!("an unlimited solve ends with a proof"))
    }

    pub(super) fn output(&self, answer: Option<u64>) -> String {
        answer.map_or_else(|| self.impossible.to_owned(), |value| value.to_string())
    }
}
