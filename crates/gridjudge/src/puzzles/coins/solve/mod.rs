//! The fast coins solver: a flood from each coin, and a search over pairs only if the coins tie.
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

use self::board::Board;
use super::{Input, Presses};
use crate::flood::{Corner, Flood, Terrain};
use crate::limits::Budget;
use crate::{Direction, Outcome, Pos, Solution, Stop, Unproved};

/// How many steps a flood takes between two narrowings.
const NARROW_EVERY: usize = 16;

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
        // The coin that looks nearer goes first: its way out often rules the other one out.
        let [mut near, mut far] = self.coins;
        if self.board.straight_way_out(far) < self.board.straight_way_out(near) {
            (near, far) = (far, near);
        }
        self.raise_bound(self.board.straight_way_out(near));
        // Walking the rim pays only where the flood might be larger than it.
        let is_long = self.limit.saturating_mul(self.limit) > self.board.rim_length();
        if self.lower_bound > self.limit || (is_long && self.board.is_caged()) {
            return Ok(None);
        }

        let mut flood = Flood::new(self.board.walls(), self.budget)?.with_trail();
        // A tight limit keeps a flood to a narrow wedge, so first hope for few detours.
        let hope = self.lower_bound + self.lower_bound / 6 + 16;
        let mut first = self.way_out(&mut flood, near, hope.min(self.limit))?;
        if first.is_none() && hope < self.limit {
            first = self.way_out(&mut flood, near, self.limit)?;
        }
        let to_beat = first.as_ref().map_or(self.limit, |way| way.len() - 1);
        let Some(way) = self.way_out(&mut flood, far, to_beat)?.or(first) else {
            return Ok(None);
        };
        if self.board.drops(near, &way) && self.board.drops(far, &way) {
            self.raise_bound(way.len());
            return tied::part(self, &mut flood);
        }
        Ok(Some(way))
    }

    /// The fewest presses that drop this coin, if `limit` presses are enough.
    fn way_out(&self, flood: &mut Flood, coin: Pos, limit: usize) -> Result<Option<Vec<Direction>>, Stop> {
        if self.board.straight_way_out(coin) > limit {
            return Ok(None);
        }
        // Only the tiles on some way out within the limit are read, and the flood leaves a tile
        // once its detours have put that way past the limit.
        let walls = self.board.walls();
        let terrain = |tile: Corner| {
            let is_on_a_way = tile.steps_from(coin) + tile.steps_off(walls) <= limit;
            if is_on_a_way { self.board.terrain(tile) } else { Terrain::default() }
        };
        flood.start(coin, &terrain);
        while !flood.spread(limit.min(flood.distance() + NARROW_EVERY), &terrain, self.budget)? {
            let presses_left = limit - flood.distance();
            if presses_left == 0 || flood.is_over() {
                return Ok(None);
            }
            flood.narrow(|tile| tile.steps_off(walls) <= presses_left);
        }
        let mut exit = None;
        flood.for_each_meeting(|cell, direction| exit = Some((cell, direction)));
        Ok(exit.map(|(cell, last)| {
            let mut way = flood.path_to(cell, flood.distance() - 1);
            way.push(last);
            way
        }))
    }

    fn raise_bound(&mut self, presses: usize) {
        if presses > self.lower_bound {
            self.lower_bound = presses;
            self.budget.report(presses as u64, None);
        }
    }
}
