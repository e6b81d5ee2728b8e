//! A short depth-first look for a route that never waits or turns back.
//!
//! No route can beat such a one, and on an easy board it is found for less than a wave would cost.

use gridjudge_core::{Direction, Move, Pos};

use super::aim::distance;
use super::board::Board;
use super::clock::{Clock, opposite};
use super::route::{go, moved};

/// Steps forwards or back for each move of the route. A dash that needs more is seldom through soon.
const PATIENCE: usize = 3;

/// A route of the straight distance. `None` does not show that there is none.
pub(super) fn dash(board: &Board, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    let length = distance(start, goal) as usize;
    let upright = if start.row < goal.row { Direction::Down } else { Direction::Up };
    let sideways = if start.col < goal.col { Direction::Right } else { Direction::Left };
    // On such a route the time and the row fix the point. Rows that share a bit only cost chances.
    let mut tried = vec![0_u64; length];
    let mut headings = Vec::with_capacity(length);
    let mut ball = start;
    for _ in 0..=PATIENCE * length {
        if ball == goal {
            return Some(headings.into_iter().map(Move::Go).collect());
        }
        let time = headings.len();
        let tick = &Clock::Forward.round_after(time as u64)[0];
        let mut ways = [(ball.row.abs_diff(goal.row), upright), (ball.col.abs_diff(goal.col), sideways)];
        // Shortening the longer side first keeps both ways open for longest.
        if ways[0].0 < ways[1].0 {
            ways.reverse();
        }
        let way_on = ways.into_iter().filter(|&(left, _)| left > 0).find_map(|(_, heading)| {
            let next = go(board, ball, heading, tick)?;
            (tried[time] >> (next.row % 64) & 1 == 0).then_some((heading, next))
        });
        ball = if let Some((heading, next)) = way_on {
            tried[time] |= 1 << (next.row % 64);
            headings.push(heading);
            next
        } else {
            moved(ball, opposite(headings.pop()?), 1)?
        };
    }
    None
}
