//! Playing a puzzle and drawing its board by hand.
//!
//! A game is an input and a list of [`Action`]s, and [`Game::play`] is a
//! pure function of the two. So undo only has to drop the last action.

use std::cmp::Ordering;

use serde::Serialize;

use crate::limits::Budget;
use crate::messages::Message;
use crate::scene::{Refusal, Role, Scene};
use crate::{Direction, InputError, Move, Pos};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Presses one of [`Controls::buttons`].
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
    pub play: W,
    pub status: Status,
    /// Lower is better. The message `score` says what it counts.
    pub score: u64,
    /// What went wrong with the last action.
    pub setback: Option<Message>,
}

/// What a drag does with a brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drag {
    /// It paints each cell that it crosses.
    Paints,
    /// It paints only the first.
    Stamps,
    /// It moves a piece to where it ends, and leaves all else as it was.
    Carries,
}

/// What tells which piece is meant, where a board has several of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    /// Where this drag began. A piece there is the one that moves.
    pub from: Option<Pos>,
    /// Where the drag before it ended. Otherwise a piece there stays.
    pub placed: Option<Pos>,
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
    pub drag: Drag,
    pub grip: Grip,
}

impl Brush {
    pub const fn new(label: &'static str, role: Role, symbol: u8) -> Self {
        Self { label, role, symbol, drag: Drag::Paints, grip: Grip { from: None, placed: None } }
    }

    pub const fn stamp(label: &'static str, role: Role, symbol: u8) -> Self {
        Self { drag: Drag::Stamps, ..Self::new(label, role, symbol) }
    }

    pub const fn piece(label: &'static str, role: Role, symbol: u8) -> Self {
        Self { drag: Drag::Carries, ..Self::new(label, role, symbol) }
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
    /// The ids of its words are `stage-NAME` and `stage-NAME-hint`.
    pub name: &'static str,
    pub input: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Controls {
    /// A game without buttons is played by pointing alone.
    pub buttons: &'static [Move],
    pub brushes: &'static [Brush],
    /// From easy to hard.
    pub stages: &'static [Stage],
}

/// Playing and drawing by hand, on boards as text. The message `how-to-play` explains the actions.
pub trait Game: Send + Sync {
    fn controls(&self) -> Controls;

    /// The game after `actions`, or why one of them cannot be done. Those after the end are ignored.
    /// The scene gives nothing away, and a further action only adds steps.
    fn play(&self, board: &str, actions: &[Action]) -> Result<Played<Result<Scene, Refusal>>, Message>;

    /// The board before any action.
    fn look(&self, board: &str) -> Result<Scene, Message>;

    /// The best [`Played::score`] that wins.
    fn par(&self, board: &str, budget: &Budget) -> Result<Option<u64>, Message>;

    /// The board with `brush` put down on `cells`, and why it could not go on one of them.
    fn paint(&self, board: &str, brush: Brush, cells: &[Pos]) -> Result<(String, Option<Message>), Message>;

    /// A board with nothing on it but the pieces that it must have. Sides are at least 2.
    fn blank(&self, size: [usize; 2]) -> Result<String, InputError>;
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
