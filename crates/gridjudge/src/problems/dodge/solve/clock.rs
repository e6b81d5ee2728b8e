//! Where obstacles stand in each second. Those of one side move in lockstep, so one offset from
//! the track's corner places them all.

use gridjudge_core::Direction;

use super::block::ROUND;
use crate::dodge::input::MAX_TRACK;

/// Every lap (4, 8, 12, 16 or 20 seconds) divides this, so the whole board repeats after it.
pub(super) const PERIOD: usize = 240;

/// The fewest whole rounds in which obstacles of the `present` sides all complete their laps.
pub(super) fn phases(present: [bool; MAX_TRACK]) -> usize {
    // What each side needs alone. These have no common factor.
    const ROUNDS: [usize; MAX_TRACK] = [1, 1, 3, 2, 5];
    ROUNDS.into_iter().zip(present).filter_map(|(rounds, present)| present.then_some(rounds)).product()
}

pub(super) const fn opposite(direction: Direction) -> Direction {
    Direction::ALL[(direction as usize + 2) % 4]
}

/// An obstacle's offset from the corner of its track, and its heading.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub row: u8,
    pub col: u8,
    pub heading: Direction,
}

/// Where an obstacle is at `time`, and the way it is about to move.
pub(super) const fn place(side: usize, time: usize) -> Place {
    let (heading, along) = (Direction::ALL[time / side % 4], time % side);
    let (row, col) = match heading {
        Direction::Right => (0, along),
        Direction::Down => (along, side),
        Direction::Left => (side, side - along),
        Direction::Up => (side - along, 0),
    };
    Place { row: row as u8, col: col as u8, heading }
}

/// One second: for each side, where its obstacles end up and the way they came.
pub(super) type Tick = [Place; MAX_TRACK];

/// The way time runs. The rules read the same backwards, so one search serves both.
#[derive(Clone, Copy, Debug)]
pub(super) enum Clock {
    Forward,
    Backward,
}

impl Clock {
    /// The rest of the round, once `elapsed` seconds have passed this way since a multiple of the period.
    pub fn round_after(self, elapsed: u64) -> &'static [Tick] {
        static FORWARD: [Tick; PERIOD] = Clock::Forward.period();
        static BACKWARD: [Tick; PERIOD] = Clock::Backward.period();
        let ticks = match self {
            Self::Forward => &FORWARD,
            Self::Backward => &BACKWARD,
        };
        let first = (elapsed % PERIOD as u64) as usize;
        &ticks[first..(first + 1).next_multiple_of(ROUND)]
    }

    /// The seconds of one period, starting from time 0.
    const fn period(self) -> [Tick; PERIOD] {
        let mut ticks = [[place(1, 0); MAX_TRACK]; PERIOD];
        let mut index = 0;
        while index < PERIOD * MAX_TRACK {
            let (second, side) = (index / MAX_TRACK, index % MAX_TRACK + 1);
            ticks[second][side - 1] = match self {
                Self::Forward => Place { heading: place(side, second).heading, ..place(side, second + 1) },
                Self::Backward => {
                    let end = place(side, PERIOD - 1 - second);
                    Place { heading: opposite(end.heading), ..end }
                }
            };
            index += 1;
        }
        ticks
    }
}
