//! The game, one second at a time.

use gridjudge_core::messages::{Localize, Message};
use gridjudge_core::{Grid, Move, Pos, WitnessError, say};

use super::WORDS;
use super::input::MAX_TRACK;
use super::{Input, Obstacle, Route};

/// Laps take 4, 8, 12, 16 or 20 seconds, so the board repeats after this many.
pub(super) const PERIOD: usize = 240;

/// How far below and right of its corner an obstacle of this side is at `time`.
pub(super) fn lap_offset(side: usize, time: usize) -> Pos {
    let along = time % side;
    match time / side % 4 {
        0 => Pos::new(0, along),
        1 => Pos::new(along, side),
        2 => Pos::new(side, side - along),
        _ => Pos::new(side - along, 0),
    }
}

impl Obstacle {
    /// Where it is at a whole second.
    pub(super) fn at(self, time: usize) -> Pos {
        let (corner, offset) = (self.corner(), lap_offset(self.side(), time));
        Pos::new(corner.row + offset.row, corner.col + offset.col)
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foul {
    OffBoard,
    Wall(Pos),
    /// The ball and the obstacle swap places, so they meet halfway.
    HeadOn(Obstacle),
    /// The obstacle is on this point when the second ends.
    Hit(Obstacle, Pos),
}

impl Localize for Foul {
    fn message(&self) -> Message {
        match *self {
            Self::OffBoard => say!("off-board"),
            Self::Wall(pos) => say!("into-wall", pos = pos),
            Self::HeadOn(obstacle) => {
                say!("head-on", side = obstacle.side(), corner = obstacle.corner())
            }
            Self::Hit(obstacle, pos) => {
                say!("hit", pos = pos, side = obstacle.side(), corner = obstacle.corner())
            }
        }
    }
}

/// A board with its obstacles filed by corner, so that a step costs the same however many there are.
pub(super) struct Game<'a> {
    input: &'a Input,
    /// Bit `side` is set where an obstacle of that side has its corner.
    sides: Grid<u8>,
}

impl<'a> Game<'a> {
    pub fn new(input: &'a Input) -> Self {
        let mut sides = Grid::filled(input.walls().rows(), input.walls().cols(), 0);
        for obstacle in input.obstacles() {
            sides[obstacle.corner()] |= 1 << obstacle.side();
        }
        Self { input, sides }
    }

    /// The obstacles on `pos` at `time`, with exact twins counted once.
    pub fn obstacles_on(&self, pos: Pos, time: usize) -> impl Iterator<Item = Obstacle> {
        (1..=MAX_TRACK).filter_map(move |side| {
            let offset = lap_offset(side, time);
            let corner = Pos::new(pos.row.checked_sub(offset.row)?, pos.col.checked_sub(offset.col)?);
            (self.sides[corner] >> side & 1 == 1).then(|| Obstacle::new(side, corner))
        })
    }

    /// Where a ball that is on `from` at `time` is a second later.
    pub fn step(&self, from: Pos, time: usize, step: Move) -> Result<Pos, Foul> {
        let to = match step {
            Move::Go(direction) => self.input.walls().neighbour(from, direction).ok_or(Foul::OffBoard)?,
            Move::Wait => from,
        };
        if self.input.walls()[to] {
            return Err(Foul::Wall(to));
        }
        if let Some(obstacle) = self.obstacles_on(to, time).find(|obstacle| obstacle.at(time + 1) == from) {
            return Err(Foul::HeadOn(obstacle));
        }
        match self.obstacles_on(to, time + 1).next() {
            Some(obstacle) => Err(Foul::Hit(obstacle, to)),
            None => Ok(to),
        }
    }
}

/// Replays `route`, and returns the time at which it reaches the goal.
///
/// # Errors
///
/// The first move that loses or comes after the goal, or that the route ends elsewhere.
pub fn verify(input: &Input, route: &Route) -> Result<u64, WitnessError> {
    let game = Game::new(input);
    let mut ball = input.start();
    for (time, step) in route.iter().enumerate() {
        if ball == input.goal() {
            return Err(WitnessError::at(time, say!("already-there")));
        }
        ball = game.step(ball, time, step).map_err(|foul| WitnessError::at(time, foul.message()))?;
    }
    if ball != input.goal() {
        return Err(WitnessError::unfinished(say!("not-there", pos = ball, goal = input.goal())));
    }
    Ok(route.iter().len() as u64)
}
