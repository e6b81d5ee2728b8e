//! Traces the route, one leg for each copy in the trail, starting at the goal.
//!
//! From the known end of a leg a wave runs backwards in time to the copy before it. A point in both
//! can be reached from the start and leads to the leg's end. The backward wave is kept second by
//! second, so walking forwards from that point only has to stay inside it.
//!
//! Long routes are mostly straight corridors, so a straight leg is tried first.

use gridjudge_core::grid::Pos;
use gridjudge_core::limits::Stop;
use gridjudge_core::{Direction, Move};

use super::block::{Block, Patch, ROUND, common_point};
use super::board::Board;
use super::clock::{Clock, PERIOD, Tick, opposite};
use super::search::{Arrival, Search};
use super::sweep::Line;
use super::wave::Window;

pub(super) fn trace(search: &mut Search, goal: Pos, arrival: &Arrival) -> Result<Vec<Move>, Stop> {
    // Where the length is past the address space, it is past the budget too.
    let index = |time: u64| usize::try_from(time).unwrap_or(usize::MAX);
    let held = arrival.trail.bytes().saturating_add(index(arrival.time).saturating_mul(size_of::<Move>()));
    search.fits(held)?;
    let mut moves = vec![Move::Wait; index(arrival.time)];
    let mut cone = Cone::default();
    let (mut end, mut end_time) = (goal, arrival.time);
    for (time, front) in arrival.trail.backwards() {
        search.spend(1, held)?;
        let (done, later) = moves.split_at_mut(index(end_time));
        let leg = &mut done[index(time)..];
        let straight = later.first().and_then(|&next| coast(search.board, front, time, end, next, leg));
        end = if let Some(start) = straight {
            start
        } else {
            cone.spread(search, end, end_time, time, held)?;
            let start = common_point(&search.wave.front, front).expect("the wave came through this copy");
            cone.walk(search.board, start, time, leg);
            start
        };
        end_time = time;
    }
    Ok(moves)
}

/// Fills `leg` with the move `same` and returns where it starts, if that is a legal way from a
/// point of `front` at `time` to `end`.
fn coast(board: &Board, front: &[Patch], time: u64, end: Pos, same: Move, leg: &mut [Move]) -> Option<Pos> {
    let Move::Go(heading) = same else { return None };
    let start = moved(end, opposite(heading), leg.len())?;
    common_point(&[Patch::of(start)], front)?;
    let mut ball = start;
    let ticks = (time..).step_by(ROUND).flat_map(|time| Clock::Forward.round_after(time));
    for tick in ticks.take(leg.len()) {
        ball = go(board, ball, heading, tick)?;
    }
    leg.fill(same);
    Some(start)
}

/// The points that lead to the end of a leg, in every second of the leg.
#[derive(Default)]
struct Cone {
    /// Latest first.
    windows: Vec<Stored>,
    layers: Vec<Line>,
}

/// A [`Window`] whose layers start at `offset` in the cone's.
struct Stored {
    /// The earliest time it covers, which is its last layer.
    time: u64,
    first: Block,
    len: usize,
    offset: usize,
}

impl Cone {
    fn spread(
        &mut self,
        search: &mut Search,
        end: Pos,
        mut time: u64,
        until: u64,
        held: usize,
    ) -> Result<(), Stop> {
        self.windows.clear();
        self.layers.clear();
        search.wave.restart(end);
        while time > until {
            search.spend(search.wave.front.len(), held + self.layers.capacity() * size_of::<Line>())?;
            let ticks = Clock::Backward.round_after(time.next_multiple_of(PERIOD as u64) - time);
            time -= ticks.len() as u64;
            search.wave.advance(search.board, ticks, &mut |Window { first, len, layers }| {
                self.windows.push(Stored { time, first, len, offset: self.layers.len() });
                self.layers.extend_from_slice(layers);
            });
        }
        Ok(())
    }

    /// Fills in the moves of the leg that starts on `ball` at `time`.
    fn walk(&self, board: &Board, mut ball: Pos, time: u64, moves: &mut [Move]) {
        let rounds = self.windows.chunk_by(|a, b| a.time == b.time).rev();
        for ((windows, moves), time) in rounds.zip(moves.chunks_mut(ROUND)).zip((time..).step_by(ROUND)) {
            let window = windows
                .iter()
                .map(|&Stored { first, len, offset, .. }| Window {
                    first,
                    len,
                    layers: &self.layers[offset..],
                })
                .find(|window| window.holds(moves.len(), ball))
                .expect("the ball is inside the cone");
            let ticks = Clock::Forward.round_after(time);
            let seconds_left = (0..moves.len()).rev();
            for ((slot, tick), left) in moves.iter_mut().zip(ticks).zip(seconds_left) {
                (*slot, ball) = next_move(board, ball, tick, |point| window.holds(left, point));
            }
        }
    }
}

/// A legal move onto a point that `leads_on`. Waiting comes first, so that the ball does not fidget.
fn next_move(board: &Board, ball: Pos, tick: &Tick, leads_on: impl Fn(Pos) -> bool) -> (Move, Pos) {
    if leads_on(ball) {
        return (Move::Wait, ball);
    }
    let way_on = Direction::ALL.into_iter().find_map(|heading| {
        let next = moved(ball, heading, 1)?;
        (leads_on(next) && !meets_head_on(board, ball, heading, tick)).then_some((Move::Go(heading), next))
    });
    way_on.expect("every point of the cone has a way on")
}

/// Where a move takes the ball, if it is legal.
#[inline]
pub(super) fn go(board: &Board, ball: Pos, heading: Direction, tick: &Tick) -> Option<Pos> {
    let next = moved(ball, heading, 1)?;
    let is_clear = board.is_open(next) && board.arriving(next, tick) == 0;
    (is_clear && !meets_head_on(board, ball, heading, tick)).then_some(next)
}

fn meets_head_on(board: &Board, ball: Pos, heading: Direction, tick: &Tick) -> bool {
    board.arriving(ball, tick) >> opposite(heading) as u8 & 1 == 1
}

/// `None` above the board or to its left.
pub(super) fn moved(from: Pos, heading: Direction, steps: usize) -> Option<Pos> {
    let ((down, right), steps) = (heading.offset(), steps as isize);
    Some(Pos::new(from.row.checked_add_signed(down * steps)?, from.col.checked_add_signed(right * steps)?))
}
