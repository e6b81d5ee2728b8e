//! The fast coins solver: one flood from both coins, and a search over pairs only if the coins tie.
//!
//! **Idea.** No answer is smaller than the presses that the nearer coin needs to fall alone. A
//! flood finds those presses. Unless they drop the other coin too, they are the answer. Otherwise
//! the coins are tied, and [`tied`] searches pairs of cells for the first press that parts them.
//!
//! **Why it is right.** The coins never block each other, so each moves as if it were alone.
//! While the nearer coin walks its shortest way out, the other cannot fall before the last press.
//!
//! **Cost.** Near-linear in the cells, however many pairs are tied. Nothing far beyond the answer
//! or the press limit is read, so with the contest's limit the size of the board does not matter.

mod board;
mod chains;
mod pairs;
#[cfg(test)]
mod tests;
mod tied;

use gridjudge_core::limits::Budget;
use gridjudge_core::{Direction, Outcome, Pos, Solution, Stop, Unproved};

use self::board::Board;
use super::{Input, Presses};
use crate::flood::{Corner, Flood};

/// How many steps a flood takes between two narrowings.
const NARROW_EVERY: usize = 16;

/// A scout drops the tiles that are this many steps further from the edge than its best.
const LEAD: usize = 32;

/// With the edge this near, a flood all round costs less than a scout and its proof.
const TOO_NEAR_TO_SCOUT: usize = 64;

pub(super) fn solve(input: &Input, budget: &Budget) -> Outcome<Presses> {
    let limit = input.max_presses().and_then(|limit| usize::try_from(limit).ok());
    let mut search = Search {
        board: Board::new(input.walls()),
        coins: input.coins(),
        limit: limit.unwrap_or(usize::MAX),
        budget,
        lower_bound: 1,
    };
    match search.fewest_presses() {
        Ok(Some(presses)) => Ok(Solution::reached(presses.len() as u64, Presses::from(presses))),
        Ok(None) => Ok(Solution::impossible()),
        Err(stop) => Err(Unproved::new(stop, search.lower_bound as u64)),
    }
}

/// Which tiles a flood goes on from.
#[derive(Clone, Copy)]
enum Aim {
    /// All from which the edge can be reached within the limit, so it finds a shortest way.
    InTime,
    /// Only those nearest the edge. It is quick, but may find a longer way or none.
    Lead,
}

struct Search<'a> {
    board: Board<'a>,
    coins: [Pos; 2],
    limit: usize,
    budget: &'a Budget,
    /// No answer is smaller than this.
    lower_bound: usize,
}

impl Search<'_> {
    fn fewest_presses(&mut self) -> Result<Option<Vec<Direction>>, Stop> {
        let [first, second] = self.coins;
        self.raise_bound(self.board.straight_way_out(first).min(self.board.straight_way_out(second)));
        // Walking the rim pays only where the flood might be larger than it.
        let is_long = self.limit.saturating_mul(self.limit) > self.board.rim_length();
        if self.lower_bound > self.limit || (is_long && self.board.is_caged()) {
            return Ok(None);
        }

        let mut flood = Flood::new(self.board.walls(), self.budget)?.with_trail();
        let scout = if self.lower_bound > TOO_NEAR_TO_SCOUT {
            self.way_out(&mut flood, self.limit, Aim::Lead)?
        } else {
            None
        };
        // A tight limit keeps a flood to a narrow wedge.
        let to_beat = scout.as_ref().map_or(self.limit, |way| way.len() - 1);
        let Some(way) = self.way_out(&mut flood, to_beat, Aim::InTime)?.or(scout) else {
            return Ok(None);
        };
        if self.board.drops(first, &way) && self.board.drops(second, &way) {
            self.raise_bound(way.len());
            return tied::part(self, &mut flood);
        }
        Ok(Some(way))
    }

    /// Presses that drop a coin, if the flood finds some within `limit`.
    fn way_out(&self, flood: &mut Flood, limit: usize, aim: Aim) -> Result<Option<Vec<Direction>>, Stop> {
        let walls = self.board.walls();
        let terrain = |tile: Corner| self.board.terrain(tile);
        flood.start(&self.coins, &terrain);
        while !flood.spread(limit.min(flood.distance() + NARROW_EVERY), &terrain, self.budget)? {
            let presses_left = limit - flood.distance();
            if presses_left == 0 || flood.is_over() {
                return Ok(None);
            }
            let farthest = match aim {
                Aim::InTime => presses_left,
                Aim::Lead => {
                    flood.tiles().map(|tile| tile.steps_off(walls) + LEAD).fold(presses_left, usize::min)
                }
            };
            flood.narrow(|tile| tile.steps_off(walls) <= farthest);
        }
        Ok(Some(flood.path_to_goal()))
    }

    fn raise_bound(&mut self, presses: usize) {
        if presses > self.lower_bound {
            self.lower_bound = presses;
            self.budget.report(presses as u64, None);
        }
    }
}
