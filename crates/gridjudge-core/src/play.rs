//! Playing a puzzle and drawing its board by hand.
//!
//! A game is an input and a list of [`Action`]s, and [`Playable::play`] is a
//! pure function of the two. So undo only has to drop the last action.

use std::cmp::Ordering;

use serde::Serialize;

use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::scene::Role;
use crate::{Direction, Grid, InputError, Move, Pos, Solution};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Presses one of [`Playable::BUTTONS`].
    Press(Move),
    /// Points at a cell.
    Point(Pos),
}

impl Action {
    /// Reads a button's letter, such as `R`, or a cell, such as `3,4`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((row, col)) = text.split_once(',') {
            return Some(Self::Point(Pos::new(row.parse().ok()?, col.parse().ok()?)));
        }
        Move::ALL.into_iter().find(|&step| text == letter(step)).map(Self::Press)
    }

    /// The move that this means for a piece on `piece`: pointing sends it that way.
    pub fn move_from(self, piece: Pos) -> Move {
        let target = match self {
            Self::Press(step) => return step,
            Self::Point(target) => target,
        };
        let is_upright = target.row.abs_diff(piece.row) > target.col.abs_diff(piece.col);
        match (is_upright, target.row.cmp(&piece.row), target.col.cmp(&piece.col)) {
            (true, Ordering::Less, _) => Move::Go(Direction::Up),
            (true, ..) => Move::Go(Direction::Down),
            (false, _, Ordering::Less) => Move::Go(Direction::Left),
            (false, _, Ordering::Greater) => Move::Go(Direction::Right),
            (false, _, Ordering::Equal) => Move::Wait,
        }
    }
}

/// The text that [`Action::parse`] reads as a press of this button.
pub fn letter(button: Move) -> String {
    button.letter().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The score counts as it stands, and the player may go on to better it.
    Standing,
    Won,
    Lost,
}

/// A game after some actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played<W> {
    /// The play so far, with the move that lost it.
    pub witness: W,
    pub status: Status,
    /// Lower is better. The message `P-score` says what it counts.
    pub score: u64,
    /// What went wrong with the last action.
    pub setback: Option<Message>,
}

/// A tool for drawing boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    /// The id of its name, which may mention `$number`.
    pub label: &'static str,
    /// How its button looks.
    pub role: Role,
    /// What it puts down, as the input format would say it.
    pub symbol: u8,
    /// Whether a drag paints each cell that it crosses, or only the first.
    pub drags: bool,
}

impl Brush {
    pub const fn new(label: &'static str, role: Role, symbol: u8) -> Self {
        Self { label, role, symbol, drags: true }
    }

    pub const fn stamp(label: &'static str, role: Role, symbol: u8) -> Self {
        Self { label, role, symbol, drags: false }
    }

    /// The digit that it puts down, or 0.
    pub fn number(self) -> u8 {
        if self.symbol.is_ascii_digit() { self.symbol - b'0' } else { 0 }
    }

    pub fn name(self, words: &'static crate::Catalogue) -> Message {
        words.say(self.label).with("number", self.number())
    }
}

/// A board made to be played.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The ids of its words are `P-stage-NAME` and `P-stage-NAME-hint`.
    pub name: &'static str,
    pub input: &'static str,
}

/// The message `P-how-to-play` explains the actions.
pub trait Playable: Puzzle {
    /// A puzzle without buttons is played by pointing alone.
    const BUTTONS: &[Move] = &[];
    const BRUSHES: &[Brush];
    /// From easy to hard.
    const STAGES: &[Stage] = &[];
    /// Whether a board has as many rows as columns.
    const SQUARE: bool = false;

    /// The game after `actions`, or why one of them cannot be done. Those after the end are ignored.
    fn play(input: &Self::Input, actions: &[Action]) -> Result<Played<Self::Witness>, Message>;

    /// The best [`Played::score`] that wins.
    fn par(solution: &Solution<Self::Witness>) -> Option<u64> {
        solution.answer()
    }

    /// The rows and columns that can be pointed at.
    fn size(input: &Self::Input) -> [usize; 2];

    /// The board with `brush` put down on `pos`, which is within [`Playable::size`].
    fn paint(input: &Self::Input, brush: Brush, pos: Pos) -> Result<Self::Input, InputError>;

    /// A board with nothing on it but the pieces that it must have. Sides are at least 2.
    fn blank(size: [usize; 2]) -> Result<Self::Input, InputError>;
}

/// A copy of `grid` with `value` at `pos`.
pub fn with_cell<T: Clone>(grid: &Grid<T>, pos: Pos, value: T) -> Grid<T> {
    let mut grid = grid.clone();
    grid[pos] = value;
    grid
}

/// Actions from words such as `R 3,4`, for tests.
pub fn actions(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|word| Action::parse(word).unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn actions_are_letters_or_cells() {
        assert_eq!(Action::parse("W"), Some(Action::Press(Move::Wait)));
        assert_eq!(Action::parse("3,14"), Some(Action::Point(Pos::new(3, 14))));
        for junk in ["", "RR", "x", "3,", "-1,2", "1,2,3"] {
            assert_eq!(Action::parse(junk), None, "{junk}");
        }
    }

    #[test]
    fn pointing_moves_along_the_longer_way() {
        let moves =
            actions("0,4 9,6 4,0 6,9 5,5").into_iter().map(|to| to.move_from(Pos::new(5, 5)).letter());
        assert_eq!(moves.collect::<String>(), "UDLRW");
    }
}
