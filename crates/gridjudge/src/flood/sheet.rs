//! A flood's tiles: where they lie, when they are read from the board, and the way back.

use std::ops::Range;

use super::tile::{self, Corner, SIDE, Terrain};
use crate::{Direction, Grid, Pos};

/// A tile's words. An array, because a vector of zeroed arrays costs nothing until it is touched.
type Words = [u64; 3];
/// The cells that the flood may enter and has not.
pub(super) const OPEN: usize = 0;
pub(super) const GOALS: usize = 1;
/// The cells that the step under way enters.
pub(super) const WAVE: usize = 2;

pub(super) struct Sheet {
    /// The tiles row by row, with a ring of tiles that lie off the board.
    pub tiles: Vec<Words>,
    pub stride: usize,
    /// For each tile, the cells reached at a distance whose second bit is 0, and 1. A grid is
    /// bipartite, so the neighbours of a cell at distance d lie at d - 1 or d + 1, and that bit
    /// tells them apart. Empty if no path is wanted.
    trail: Vec<[u64; 2]>,
    source: Pos,
    /// The tiles up to this many from the source's are loaded; the others hold anything.
    radius: usize,
    all_loaded: bool,
    any_goal: bool,
}

impl Sheet {
    pub const BYTES_PER_TILE: usize = size_of::<Words>() + size_of::<[u64; 2]>();

    pub fn tile_count<T>(board: &Grid<T>) -> usize {
        tiles_along(board.rows()) * tiles_along(board.cols())
    }

    pub fn new<T>(board: &Grid<T>) -> Self {
        Self {
            tiles: vec![[0; 3]; Self::tile_count(board)],
            stride: tiles_along(board.cols()),
            trail: Vec::new(),
            source: Pos { row: 0, col: 0 },
            radius: 0,
            all_loaded: false,
            any_goal: false,
        }
    }

    /// Starts afresh with the tiles next to `source`.
    pub fn load_around(&mut self, source: Pos, terrain: &impl Fn(Corner) -> Terrain) {
        (self.source, self.any_goal) = (source, false);
        self.load(2, &[0..0, 0..0], terrain);
    }

    pub fn load_more(&mut self, terrain: &impl Fn(Corner) -> Terrain) {
        self.load(2 * self.radius, &self.square(self.radius), terrain);
    }

    /// A front nearer to the source than this lies in loaded tiles whose neighbours are loaded.
    #[inline]
    pub fn loaded_for(&self) -> usize {
        if self.all_loaded { usize::MAX } else { (self.radius - 1) * SIDE + 1 }
    }

    #[inline]
    pub fn has_no_goal(&self) -> bool {
        self.all_loaded && !self.any_goal
    }

    /// Loads the tiles up to `radius` from the source's, except those in `loaded`.
    #[inline(never)]
    fn load(&mut self, radius: usize, loaded: &[Range<usize>; 2], terrain: &impl Fn(Corner) -> Terrain) {
        let [rows, cols] = self.square(radius);
        self.radius = radius;
        self.all_loaded = rows.len() * cols.len() == self.tiles.len();
        for row in rows {
            let skip = if loaded[0].contains(&row) { loaded[1].clone() } else { cols.end..cols.end };
            for part in [cols.start..skip.start, skip.end..cols.end] {
                let first = row * self.stride;
                if let Some(trail) = self.trail.get_mut(first + part.start..first + part.end) {
                    trail.fill([0; 2]);
                }
                for col in part {
                    let Terrain { open, goals } = terrain(Corner::of_tile(row, col));
                    self.tiles[first + col] = [open, goals, 0];
                    self.any_goal |= goals != 0;
                }
            }
        }
    }

    /// The rows and columns of the tiles up to `radius` from the source's.
    fn square(&self, radius: usize) -> [Range<usize>; 2] {
        let around = |cell: usize, tiles: usize| {
            let centre = cell / SIDE + 1;
            centre.saturating_sub(radius)..tiles.min(centre + radius + 1)
        };
        [around(self.source.row, self.tiles.len() / self.stride), around(self.source.col, self.stride)]
    }

    /// The tiles to the right, below, to the left and above.
    #[inline]
    pub fn neighbours(&self, index: usize) -> [usize; 4] {
        [index + 1, index + self.stride, index - 1, index - self.stride]
    }

    /// A cell's tile, and its bit there.
    pub fn locate(&self, cell: Pos) -> (usize, u64) {
        self.locate_from_ring(cell.row + SIDE, cell.col + SIDE)
    }

    /// The same for coordinates that count from the ring, so that none is below zero.
    #[inline]
    fn locate_from_ring(&self, row: usize, col: usize) -> (usize, u64) {
        (row / SIDE * self.stride + col / SIDE, tile::bit(row % SIDE, col % SIDE))
    }

    /// The cell of the lowest bit in `cells`.
    pub fn first_cell(&self, index: usize, cells: u64) -> Pos {
        let (row, col) = tile::first_cell(cells);
        Pos { row: (index / self.stride - 1) * SIDE + row, col: (index % self.stride - 1) * SIDE + col }
    }

    pub fn keep_trail(&mut self) {
        self.trail = vec![[0; 2]; self.tiles.len()];
    }

    #[inline]
    pub fn keeps_trail(&self) -> bool {
        !self.trail.is_empty()
    }

    #[inline]
    pub fn record(&mut self, index: usize, cells: u64, distance: usize) {
        if let Some(planes) = self.trail.get_mut(index) {
            planes[plane(distance)] |= cells;
        }
    }

    pub fn path_to(&self, end: Pos, distance: usize) -> Vec<Direction> {
        let (mut row, mut col) = (end.row + SIDE, end.col + SIDE);
        let mut path = vec![Direction::Right; distance];
        for (nearer, step) in path.iter_mut().enumerate().rev() {
            let origins = [(row, col - 1), (row - 1, col), (row, col + 1), (row + 1, col)];
            let way = origins.iter().position(|&(row, col)| {
                let (index, cell) = self.locate_from_ring(row, col);
                self.trail[index][plane(nearer)] & cell != 0
            });
            let way = way.expect("a cell on the trail was entered from another");
            (*step, (row, col)) = (Direction::ALL[way], origins[way]);
        }
        path
    }
}

fn tiles_along(cells: usize) -> usize {
    cells.div_ceil(SIDE) + 2
}

#[inline]
fn plane(distance: usize) -> usize {
    distance >> 1 & 1
}
