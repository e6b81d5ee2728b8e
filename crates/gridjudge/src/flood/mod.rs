//! A breadth-first flood that moves 64 cells at a time, for the coins and shark solvers.
//!
//! The board is cut into 8 × 8 tiles of one word each: a front is a thin ring, and a square holds
//! much more of a ring than a 64-cell row does. A step touches only the tiles on the front, and
//! tiles are read from the board only as the front nears them, so a short flood is cheap on any
//! board.

mod sheet;
#[cfg(test)]
mod tests;
mod tile;

use self::sheet::{GOALS, OPEN, Sheet, WAVE};
pub(crate) use self::tile::{Corner, Terrain};
use self::tile::{back, grow, moves};
use crate::limits::Budget;
use crate::{Direction, Grid, Pos, Stop};

/// How many tiles the flood advances between two looks at the budget.
const CHECK_EVERY: usize = 1 << 13;

pub(crate) struct Flood {
    sheet: Sheet,
    distance: usize,
    /// The cells at `distance`, each with its tile.
    front: Vec<(usize, u64)>,
    /// The front before the last full step.
    behind: Vec<(usize, u64)>,
    /// Room to list the tiles that a step enters.
    entered: Vec<usize>,
    unchecked_work: usize,
}

impl Flood {
    /// The most memory that a flood of this board takes.
    pub fn bytes<T>(board: &Grid<T>) -> usize {
        let lists = 2 * size_of::<(usize, u64)>() + size_of::<usize>();
        Sheet::tile_count(board) * (Sheet::BYTES_PER_TILE + lists)
    }

    /// A flood that finds distances only.
    pub fn new<T>(board: &Grid<T>, budget: &Budget) -> Result<Self, Stop> {
        budget.fits(Self::bytes(board))?;
        Ok(Self {
            sheet: Sheet::new(board),
            distance: 0,
            front: Vec::new(),
            behind: Vec::new(),
            entered: vec![0; Sheet::tile_count(board)],
            unchecked_work: CHECK_EVERY,
        })
    }

    /// Makes the flood remember its way, for [`Self::path_to`].
    pub fn with_trail(mut self) -> Self {
        self.sheet.keep_trail();
        self
    }

    /// Forgets any earlier flood and starts one from `source`.
    pub fn start(&mut self, source: Pos, terrain: &impl Fn(Corner) -> Terrain) {
        self.sheet.load_around(source, terrain);
        let (index, cell) = self.sheet.locate(source);
        self.sheet.tiles[index][OPEN] &= !cell;
        self.sheet.record(index, cell, 0);
        self.distance = 0;
        self.front.clear();
        self.front.push((index, cell));
    }

    /// The steps taken so far.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// Whether no further step can meet a goal.
    pub fn is_over(&self) -> bool {
        self.front.is_empty() || self.sheet.has_no_goal()
    }

    /// Steps on until a step meets a goal, open or not, and returns true. Returns false once the
    /// distance is `limit` or the flood is over. `terrain` must be the one given to `start`.
    pub fn spread(
        &mut self,
        limit: usize,
        terrain: &impl Fn(Corner) -> Terrain,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        while self.distance < limit && !self.is_over() {
            self.unchecked_work += self.front.len();
            if self.unchecked_work >= CHECK_EVERY {
                self.unchecked_work = 0;
                budget.check()?;
            }
            if self.distance >= self.sheet.loaded_for() {
                self.sheet.load_more(terrain);
            }
            if let [lone] = self.front[..] {
                self.front[0].1 = self.coast(lone, limit - 1);
            }
            if self.step() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Stops spreading from the tiles that `is_useful` rejects. It must keep every tile on a path
    /// that matters: cells beyond the others are reached late or never.
    pub fn narrow(&mut self, is_useful: impl Fn(Corner) -> bool) {
        let stride = self.sheet.stride;
        self.front.retain(|&(index, _)| is_useful(Corner::of_tile(index / stride, index % stride)));
    }

    /// Moves a front that lies in one tile for as long as it neither leaves it nor meets a goal.
    ///
    /// In a corridor each step waits for the one before, so it pays to stay in registers.
    fn coast(&mut self, (index, mut cells): (usize, u64), limit: usize) -> u64 {
        let mut open = self.sheet.tiles[index][OPEN];
        let mut stops = grow(self.sheet.tiles[index][GOALS]);
        for (direction, neighbour) in Direction::ALL.into_iter().zip(self.sheet.neighbours(index)) {
            let tile = &self.sheet.tiles[neighbour];
            stops |= moves(tile[OPEN] | tile[GOALS])[back(direction)].beyond;
        }
        while cells & stops == 0 && cells != 0 && self.distance < limit {
            cells = grow(cells) & open;
            open ^= cells;
            self.distance += 1;
            self.sheet.record(index, cells, self.distance);
        }
        self.sheet.tiles[index][OPEN] = open;
        cells
    }

    /// Moves the front on by one cell. Returns whether that met a goal.
    fn step(&mut self) -> bool {
        let stride = self.sheet.stride;
        let (tiles, entered) = (&mut self.sheet.tiles[..], &mut self.entered[..]);
        let (mut count, mut goals) = (0, 0);
        // Whether a tile gains a cell is a coin toss, so it is listed without a branch.
        let mut enter = |index: usize, cells: u64| {
            let tile = &mut tiles[index];
            goals |= cells & tile[GOALS];
            let cells = cells & tile[OPEN];
            entered[count] = index;
            count += usize::from(tile[WAVE] == 0) & usize::from(cells != 0);
            tile[WAVE] |= cells;
        };
        for &(index, cells) in &self.front {
            let [right, down, left, up] = moves(cells);
            enter(index, grow(cells));
            enter(index + 1, right.beyond);
            enter(index + stride, down.beyond);
            enter(index - 1, left.beyond);
            enter(index - stride, up.beyond);
        }

        self.distance += 1;
        std::mem::swap(&mut self.front, &mut self.behind);
        self.front.clear();
        self.front.extend(entered[..count].iter().map(|&index| {
            let cells = std::mem::take(&mut tiles[index][WAVE]);
            tiles[index][OPEN] ^= cells;
            (index, cells)
        }));
        if self.sheet.keeps_trail() {
            for &(index, cells) in &self.front {
                self.sheet.record(index, cells, self.distance);
            }
        }
        goals != 0
    }

    /// Calls `meet` for each move by which the last step met a goal, with the cell it came from.
    pub fn for_each_meeting(&self, mut meet: impl FnMut(Pos, Direction)) {
        let goals = |index: usize| moves(self.sheet.tiles[index][GOALS]);
        for &(index, cells) in &self.behind {
            for (direction, neighbour) in Direction::ALL.into_iter().zip(self.sheet.neighbours(index)) {
                let back = back(direction);
                let mut origins = cells & (goals(index)[back].within | goals(neighbour)[back].beyond);
                while origins != 0 {
                    meet(self.sheet.first_cell(index, origins), direction);
                    origins &= origins - 1;
                }
            }
        }
    }

    /// The moves of a shortest path to `end`, which the flood reached at `distance`.
    pub fn path_to(&self, end: Pos, distance: usize) -> Vec<Direction> {
        self.sheet.path_to(end, distance)
    }
}
