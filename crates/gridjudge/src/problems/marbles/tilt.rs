//! One tilt as learners write it: each marble rolls alone, and if they meet, the one from behind steps back.

use gridjudge_core::problem::Slips;
use gridjudge_core::{Cell, Direction, Grid, Pos};

use super::solve::{HOLE, MARBLES, WALL};

pub(super) const RED: usize = 0;
pub(super) const BLUE: usize = 1;

/// The tilts in which the marble in front is the one that steps back.
const WRONG_WAYS: [&str; 9] = ["RDLU", "R", "D", "L", "U", "RL", "DU", "RD", "LU"];
/// Those, and always the same marble.
pub(super) const STEPS_BACK: usize = WRONG_WAYS.len() + 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    GoesOn,
    Won,
    BlueSinks,
    BothSink,
}

pub(super) struct Table<'a> {
    grid: &'a Grid<Cell>,
    follows: Option<usize>,
    shares_cell: bool,
    steps_back: Option<usize>,
    starts_block: Option<usize>,
    rolls_over: Option<usize>,
}

impl<'a> Table<'a> {
    pub fn new(grid: &'a Grid<Cell>, slips: Slips) -> Self {
        Self {
            grid,
            follows: slips.form("blue-follows"),
            shares_cell: slips.has("same-cell"),
            steps_back: slips.form("wrong-one-steps-back"),
            starts_block: slips.form("start-cells-block"),
            rolls_over: slips.form("rolls-over-hole"),
        }
    }

    pub fn is_sunk(&self, pos: Pos) -> bool {
        self.grid[pos] == HOLE
    }

    pub fn blocks(&self, marble: usize, pos: Pos) -> bool {
        match (self.grid[pos], self.starts_block) {
            (WALL, _) => true,
            (_, None) => false,
            (cell, Some(0)) => MARBLES.contains(&cell),
            (cell, Some(1)) => cell == MARBLES[1 - marble],
            (cell, Some(form)) => cell == MARBLES[form - 2],
        }
    }

    fn roll(&self, marble: usize, mut pos: Pos, way: Direction) -> Pos {
        // The last two forms are of one marble only.
        let rolls_over = self.rolls_over.is_some_and(|form| form < 2 || form - 2 == marble);
        while let Some(next) = self.grid.neighbour(pos, way).filter(|&next| !self.blocks(marble, next)) {
            pos = next;
            if self.is_sunk(pos) && !rolls_over {
                break;
            }
        }
        pos
    }

    pub fn tilt(&self, from: [Pos; 2], way: Direction) -> ([Pos; 2], Outcome) {
        let mut to = [RED, BLUE].map(|marble| self.roll(marble, from[marble], way));
        let behind = if from[RED].steps_to(to[RED]) > from[BLUE].steps_to(to[BLUE]) { RED } else { BLUE };
        // One form looks for the hole only after it has parted the marbles.
        let (rolled_to, looks_late) = (to, self.rolls_over == Some(1));
        if to[RED] == to[BLUE] && !self.shares_cell && (looks_late || !self.is_sunk(to[RED])) {
            let marble = match self.steps_back {
                Some(form) if form >= WRONG_WAYS.len() => form - WRONG_WAYS.len(),
                Some(form) if WRONG_WAYS[form].contains(way.letter()) => 1 - behind,
                _ => behind,
            };
            let back = Direction::ALL[(way as usize + 2) % 4];
            to[marble] = self.grid.neighbour(to[marble], back).unwrap_or(to[marble]);
        }
        let outcome = match if looks_late { to } else { rolled_to }.map(|pos| self.is_sunk(pos)) {
            [false, false] => Outcome::GoesOn,
            [false, true] => Outcome::BlueSinks,
            [true, false] => Outcome::Won,
            [true, true] if self.follows.is_some_and(|form| form == 0 || behind == BLUE) => Outcome::Won,
            [true, true] => Outcome::BothSink,
        };
        (to, outcome)
    }
}
