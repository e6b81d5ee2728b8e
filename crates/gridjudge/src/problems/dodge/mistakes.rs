//! Dodge as wrong programs play it: one breadth-first search, with a rule changed.

use std::collections::VecDeque;

use gridjudge_core::problem::{Mistake, Slips};
use gridjudge_core::{Direction, Grid, Move, Pos};

use super::Input;
use super::input::MAX_TRACK;
use super::rules::{PERIOD, lap_offset};
use crate::kit::mistakes;
use crate::kit::typed::{Models, Says};

pub(super) fn all() -> impl IntoIterator<Item = Mistake> {
    mistakes![
        "misses-head-on",
        "never-waits",
        "counter-clockwise",
        "visited-ignores-time" * 3,
        "short-period" * 16
    ]
}

pub(super) const MODELS: Models<Input> = Models {
    says: |input, slips| {
        Says::Answer(Some(Model::of(slips).act(input).moves.len() as u64).filter(|&time| time > 0))
    },
    also_admits: |_, _, _| false,
};

#[derive(Clone, Copy, Debug)]
pub struct Model {
    head_on: bool,
    waits: bool,
    counter_clockwise: bool,
    entry: Entry,
    period: usize,
    wrap: Wrap,
}

/// How often the ball may come to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    /// Once in each second of the period.
    EachPhase,
    /// Once. Waiting counts as coming again.
    Once,
    /// Likewise, but nobody marked the start.
    OnceButStart,
    OnceThenWait,
}

/// What the obstacles do in the last second of a period that is too short for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wrap {
    /// They set off as they should, and turn up at their corners.
    Arrive,
    /// They go straight to their corners.
    Jump,
    /// They finish their step, and are at their corners when the next second begins.
    AfterStep,
    /// They go on as they should. Only the visited marks repeat too soon.
    Never,
}

#[derive(Clone, Debug)]
pub struct Play {
    /// Empty if it finds no route.
    pub(super) moves: Vec<Move>,
    pub(super) counter_clockwise: bool,
}

/// The bit for "an obstacle of this side is here at this time". The five laps fill 60 bits.
fn phase_bit(side: usize, time: usize) -> u64 {
    1 << (2 * side * (side - 1) + time % (4 * side))
}

impl Model {
    pub(super) fn of(slips: Slips) -> Self {
        let short = slips.form("short-period");
        let entries = [Entry::Once, Entry::OnceButStart, Entry::OnceThenWait];
        Self {
            head_on: !slips.has("misses-head-on"),
            waits: !slips.has("never-waits"),
            counter_clockwise: slips.has("counter-clockwise"),
            entry: slips.form("visited-ignores-time").map_or(Entry::EachPhase, |form| entries[form]),
            period: short.map_or(PERIOD, |form| [20, 60, 80, 120][form % 4]),
            wrap: [Wrap::Arrive, Wrap::Jump, Wrap::AfterStep, Wrap::Never][short.map_or(3, |form| form / 4)],
        }
    }

    fn offset(self, side: usize, time: usize) -> Pos {
        let offset = lap_offset(side, time);
        if self.counter_clockwise { Pos::new(offset.col, offset.row) } else { offset }
    }

    /// For each of [`Move::ALL`], the phase bits of its target that forbid it at `time`.
    fn dangers(self, time: usize) -> [u64; 5] {
        let now = if self.wrap == Wrap::Never { time } else { time % self.period };
        let wrapped = (now + 1) % self.period;
        let (heading_for, arriving) = match self.wrap {
            Wrap::Arrive => (now + 1, wrapped),
            Wrap::Jump => (wrapped, wrapped),
            Wrap::AfterStep | Wrap::Never => (now + 1, now + 1),
        };
        let comes_against = |side, direction: Direction| {
            let (here, next, (down, right)) =
                (self.offset(side, now), self.offset(side, heading_for), direction.offset());
            here == Pos::new(next.row.wrapping_add_signed(down), next.col.wrapping_add_signed(right))
        };
        Move::ALL.map(|step| {
            let meets =
                |side| self.head_on && matches!(step, Move::Go(direction) if comes_against(side, direction));
            let danger =
                |side| phase_bit(side, arriving) | if meets(side) { phase_bit(side, now) } else { 0 };
            (1..=MAX_TRACK).map(danger).sum()
        })
    }

    fn phases(self, input: &Input) -> Grid<u64> {
        let mut phases = Grid::filled(input.walls().rows(), input.walls().cols(), 0);
        for obstacle in input.obstacles() {
            let (side, corner) = (obstacle.side(), obstacle.corner());
            for time in 0..4 * side {
                let offset = self.offset(side, time);
                phases[Pos::new(corner.row + offset.row, corner.col + offset.col)] |= phase_bit(side, time);
            }
        }
        phases
    }

    fn route(self, input: &Input) -> Option<Vec<Move>> {
        let (walls, phases) = (input.walls(), self.phases(input));
        let mut entered = Grid::filled(walls.rows(), walls.cols(), false);
        entered[input.start()] = self.entry != Entry::OnceButStart;
        // For each point and phase, the move that first led there.
        let mut came = vec![None; walls.cells().len() * self.period];
        let state = |pos: Pos, time: usize| {
            time % self.period * walls.cells().len() + pos.row * walls.cols() + pos.col
        };
        came[state(input.start(), 0)] = Some(Move::Wait);
        let mut queue = VecDeque::from([(input.start(), 0)]);
        let mut dangers = (0, self.dangers(0));
        while let Some((ball, time)) = queue.pop_front() {
            if ball == input.goal() {
                return Some(trace_back(ball, time, |pos, time| came[state(pos, time)]));
            }
            if dangers.0 != time {
                dangers = (time, self.dangers(time));
            }
            for (step, danger) in Move::ALL.into_iter().zip(dangers.1) {
                let to = match step {
                    Move::Go(direction) => walls.neighbour(ball, direction).filter(|&to| !walls[to]),
                    Move::Wait => self.waits.then_some(ball),
                };
                let Some(to) = to.filter(|&to| phases[to] & danger == 0) else { continue };
                let may_return =
                    self.entry == Entry::EachPhase || (self.entry == Entry::OnceThenWait && to == ball);
                if (may_return || !entered[to]) && came[state(to, time + 1)].is_none() {
                    entered[to] = true;
                    came[state(to, time + 1)] = Some(step);
                    queue.push_back((to, time + 1));
                }
            }
        }
        None
    }

    pub(super) fn act(self, input: &Input) -> Play {
        Play { moves: self.route(input).unwrap_or_default(), counter_clockwise: self.counter_clockwise }
    }
}

fn trace_back(mut ball: Pos, end: usize, came: impl Fn(Pos, usize) -> Option<Move>) -> Vec<Move> {
    let mut moves = vec![Move::Wait; end];
    for time in (0..end).rev() {
        if let Some(Move::Go(direction)) = came(ball, time + 1) {
            let (down, right) = direction.offset();
            ball = Pos::new(ball.row.wrapping_add_signed(-down), ball.col.wrapping_add_signed(-right));
            moves[time] = Move::Go(direction);
        }
    }
    moves
}
