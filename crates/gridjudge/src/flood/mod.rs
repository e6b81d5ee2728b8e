//! A breadth-first flood that moves 256 cells at a time, for the solvers' searches among walls.
//!
//! The board is cut into square tiles of one vector each: a front is a thin ring, and a square holds
//! much more of a ring than a row does. Before each *round* of a few steps, the tiles that the front
//! can get to in it are woken, so a step itself has nothing to decide. A tile is read from the board
//! when it first wakes, so a short flood is cheap on any board.

#![expect(clippy::inline_always, reason = "hot code must be compiled with its caller's instruction set")]

mod cells;
mod round;
mod sheet;
#[cfg(test)]
mod tests;
mod tile;

use fearless_simd::{Level, Simd, dispatch};

use self::cells::Cells;
use self::round::Awake;
use self::sheet::{Sheet, Spot, front, lap};
pub(crate) use self::tile::{Corner, Terrain};
use gridjudge_core::limits::Budget;
use gridjudge_core::{Direction, Grid, Pos, Stop};

/// How many tiles the flood wakes between two looks at the budget.
const CHECK_EVERY: usize = 1 << 12;

pub(crate) struct Flood {
    level: Level,
    sheet: Sheet,
    distance: usize,
    /// The distance at which this round ends.
    round_end: usize,
    /// No other tile has a cell in either front.
    awake: Vec<Awake>,
    /// Room to list the sites that wake, and which of them are listed so far.
    listed: Vec<u32>,
    is_listed: Vec<bool>,
    /// The goals that the last meeting step met.
    met: Vec<Spot>,
    unchecked_work: usize,
}

impl Flood {
    /// The most memory that a flood of this board takes.
    pub fn bytes<T>(board: &Grid<T>) -> usize {
        Sheet::site_count(board) * (Sheet::BYTES_PER_SITE + size_of::<(Awake, u32, bool)>())
    }

    /// A flood that finds distances only.
    pub fn new<T>(board: &Grid<T>, budget: &Budget) -> Result<Self, Stop> {
        budget.fits(Self::bytes(board))?;
        Ok(Self {
            level: Level::new(),
            sheet: Sheet::new(board),
            distance: 0,
            round_end: 0,
            awake: Vec::new(),
            listed: vec![0; Sheet::site_count(board)],
            is_listed: vec![false; Sheet::site_count(board)],
            met: Vec::new(),
            unchecked_work: CHECK_EVERY,
        })
    }

    /// Makes the flood remember its way, for [`Self::path_to`].
    pub fn with_trail(mut self) -> Self {
        self.sheet.keep_trail();
        self
    }

    /// Forgets any earlier flood and starts one from all the `sources` at once.
    pub fn start(&mut self, sources: &[Pos], terrain: &dyn Fn(Corner) -> Terrain) {
        self.sheet.forget();
        self.awake.clear();
        (self.distance, self.round_end) = (0, 0);
        for &source in sources {
            let (site, col, bit) = self.sheet.locate(Spot::of(source));
            let tile = self.sheet.read(site, terrain);
            self.sheet.tiles[tile].open[col] &= !bit;
            self.sheet.tiles[tile].fronts[front(0)][col] |= bit;
            if let Some(trail) = self.sheet.trail.get_mut(tile) {
                trail[lap(0)][col] |= bit;
            }
            if self.awake.iter().all(|awake| awake.tile as usize != tile) {
                self.awake.push(Awake::alone(site, tile));
            }
        }
    }

    /// The steps taken so far.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// Whether the front has died out. That shows up to a round late.
    pub fn is_over(&self) -> bool {
        self.awake.is_empty()
    }

    /// Steps on until a step meets a goal, open or not, and returns true. Returns false once the
    /// distance is `limit` or the flood is over. `terrain` must be the one given to `start`.
    pub fn spread(
        &mut self,
        limit: usize,
        terrain: &dyn Fn(Corner) -> Terrain,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        dispatch!(self.level, simd => self.spread_with(simd, limit, terrain, budget))
    }

    #[inline(always)]
    fn spread_with<S: Simd>(
        &mut self,
        simd: S,
        limit: usize,
        terrain: &dyn Fn(Corner) -> Terrain,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        while self.distance < limit && !self.is_over() {
            if self.distance == self.round_end {
                self.unchecked_work += self.awake.len();
                if self.unchecked_work >= CHECK_EVERY {
                    self.unchecked_work = 0;
                    budget.check()?;
                }
                self.begin_round(simd, limit, terrain);
            }
            if self.steps(simd, limit.min(self.round_end)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The tiles that the front is in or near.
    pub fn tiles(&self) -> impl Iterator<Item = Corner> {
        self.awake.iter().map(|awake| self.sheet.corner(awake.site as usize))
    }

    /// Stops spreading from the tiles that `is_useful` rejects. Cells beyond them are reached late or
    /// never.
    pub fn narrow(&mut self, is_useful: impl Fn(Corner) -> bool) {
        for awake in &self.awake {
            if !is_useful(self.sheet.corner(awake.site as usize)) {
                let tile = awake.tile as usize;
                let dropped = std::mem::take(&mut self.sheet.tiles[tile].fronts[front(self.distance)]);
                // Their neighbours may be reached late, and a path back must not turn off into them.
                if let Some(trail) = self.sheet.trail.get_mut(tile) {
                    let reached = &mut trail[lap(self.distance)];
                    *reached = (Cells(*reached) ^ Cells(dropped)).0;
                }
            }
        }
    }

    /// Calls `meet` for each move by which the last step met a goal, with the cell it came from.
    pub fn for_each_meeting(&self, mut meet: impl FnMut(Pos, Direction)) {
        for goal in &self.met {
            for direction in Direction::ALL {
                let from = goal.before(direction);
                if self.sheet.holds(from, |tile| &self.sheet.tiles[tile].fronts[front(self.distance - 1)]) {
                    meet(from.cell(), direction);
                }
            }
        }
    }

    /// The moves of a shortest path onto a goal that the last step met.
    pub fn path_to_goal(&self) -> Vec<Direction> {
        let mut meeting = None;
        self.for_each_meeting(|cell, direction| meeting = Some((cell, direction)));
        let (cell, last) = meeting.expect("the last step met a goal");
        let mut path = self.path_to(cell, self.distance - 1);
        path.push(last);
        path
    }

    /// The moves of a shortest path to `end`, which the flood reached at `distance`.
    pub fn path_to(&self, end: Pos, distance: usize) -> Vec<Direction> {
        self.sheet.path_to(end, distance)
    }
}
