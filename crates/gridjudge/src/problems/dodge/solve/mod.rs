//! The exact solver: a breadth-first search over points and seconds, 512 bits at a time.
//!
//! **Idea.** The points where the ball can be at one time are a set of bits, the *front*. A second
//! is a few shifts and masks, and a *round* of eight seconds is applied only to the blocks that
//! hold part of the front. After each round a *sieve* drops the points that cannot matter, and the
//! choice of sieve makes each of the searches in [`earliest`]. The [`walls`] are asked first.
//!
//! **Why it is right.** Every point of a front can really be reached at that time, so an arrival is
//! a legal route. It is returned only when it equals the straight distance, or when the sieve is
//! one that keeps a best route. The board repeats every 240 seconds, so under [`Seen`] the front
//! runs out, which proves that there is no route.
//!
//! **Cost.** Building the [`Board`] is linear in the input. An easy board then costs a [`dash()`], or
//! a band along its route. On a hard one a block is swept for a few rounds each time the front crosses
//! it, and for about a period where the tracks are too crowded to be [`spent`].

#![expect(clippy::inline_always, reason = "hot code must be compiled with its caller's instruction set")]

mod aim;
mod block;
mod board;
mod clock;
mod dash;
mod probe;
mod record;
mod route;
mod search;
mod seen;
mod spent;
mod sweep;
#[cfg(test)]
mod tests;
mod trail;
mod walls;
mod wave;

use std::array::from_fn;

use fearless_simd::Level;
use gridjudge_core::limits::{Budget, Stop};
use gridjudge_core::{Grid, Outcome, Pos, Solution, Unproved};

use self::aim::{Beam, InTime, distance};
use self::block::ROUND;
use self::board::Board;
use self::clock::Clock;
use self::dash::dash;
use self::search::{Arrival, Search, Sieve};
use self::seen::Seen;
use super::{Input, Route};

/// A narrower scout often misses the best route; a wider one seldom does better.
const SCOUT_BLOCKS: usize = 16;

pub(super) fn solve(input: &Input, budget: &Budget) -> Outcome<Route> {
    solve_with(Level::new(), input, budget)
}

fn solve_with(level: Level, input: &Input, budget: &Budget) -> Outcome<Route> {
    let (start, goal) = (input.start(), input.goal());
    let straight = distance(start, goal);
    let unproved = |stop| Unproved::new(stop, straight);
    let bare = Board::bare(input, level, budget).map_err(unproved)?;
    let mut among_walls = Search::new(&bare, budget, straight);
    if input.obstacles().is_empty() {
        return match walls::route(&mut among_walls, input) {
            Ok(Some(moves)) => Ok(Solution::reached(moves.len() as u64, Route::from(moves))),
            Ok(None) => Ok(Solution::impossible()),
            Err(stop) => Err(Unproved::new(stop, among_walls.lower_bound)),
        };
    }
    if walls::part_the_ends(&mut among_walls, input).map_err(unproved)? {
        return Ok(Solution::impossible());
    }
    let board = bare.with(input.obstacles(), budget).map_err(unproved)?;
    if let Some(moves) = dash(&board, start, goal) {
        return Ok(Solution::reached(straight, Route::from(moves)));
    }
    let mut search = Search::new(&board, budget, straight);
    match earliest(&mut search, start, goal) {
        Ok(Some(arrival)) => match route::trace(&mut search, goal, &arrival) {
            Ok(moves) => Ok(Solution::reached(arrival.time, Route::from(moves))),
            Err(stop) => Err(Unproved::new(stop, arrival.time)),
        },
        Ok(None) => Ok(Solution::impossible()),
        Err(stop) => Err(Unproved::new(stop, search.lower_bound)),
    }
}

/// The earliest arrival, by the cheapest search that proves it.
fn earliest(search: &mut Search, start: Pos, goal: Pos) -> Result<Option<Arrival>, Stop> {
    if search.board.is_small() {
        return search.run(start, goal, &mut Seen::new(search.board));
    }

    // Send a scout straight for the goal.
    let straight = distance(start, goal);
    let mut beam = Beam::new(start, goal, SCOUT_BLOCKS);
    if let Some(scout) = search.run(start, goal, &mut beam)? {
        search.best = Some(scout.time);
        if scout.time == straight || beam.proves(scout.time) {
            return Ok(Some(scout));
        }
        // Only a point that is ahead of the scout's time can be on a better route.
        let mut ahead = InTime { goal, latest: scout.time - 1 };
        let better = search.run(start, goal, &mut ahead)?;
        return Ok(Some(better.filter(|better| better.time < scout.time).unwrap_or(scout)));
    }

    if probe::is_shut_in(search, start, goal)? {
        return Ok(None);
    }
    search.run(start, goal, &mut Seen::new(search.board))
}

/// The points that the ball can be on at some time.
pub(super) fn reachable(input: &Input, budget: &Budget) -> Result<Grid<bool>, Stop> {
    let board = Board::new(input, Level::new(), budget)?;
    let mut search = Search::new(&board, budget, 0);
    let mut seen = Seen::with_tracks(&board);
    let mut reached = Grid::filled(input.walls().rows(), input.walls().cols(), false);
    // As the windows of each block show them, margins and all.
    let mut shown = vec![[0; ROUND]; board.blocks()];
    let held = reached.cells().len() + size_of_val(shown.as_slice());
    let mut time = 0;
    search.wave.restart(input.start());
    while !search.wave.front.is_empty() {
        search.spend(search.wave.front.len(), held + seen.bytes())?;
        search.wave.advance(&board, Clock::Forward.round_after(time), &mut |window| {
            for (block, bits) in window.ever() {
                let shown = &mut shown[board.index(block)];
                for point in block.points(from_fn(|row| bits[row] & !shown[row])) {
                    reached[point] = true;
                }
                *shown = from_fn(|row| shown[row] | bits[row]);
            }
        });
        time += ROUND as u64;
        seen.sift(time, &mut search.wave.front);
    }
    Ok(reached)
}
