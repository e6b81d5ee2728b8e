//! A flood's tiles: where they lie, when they are read from the board, and the way back.

use gridjudge_core::{Direction, Grid, Pos};

use super::cells::{Columns, SIDE};
use super::tile::{Corner, Terrain};

/// Sites lie this many deep round the board: a ring where goals can be, and its neighbours.
const RINGS: usize = 2;

/// The number of the tile that stands for all that are not read. It never has a cell.
const BLANK: u32 = 0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Tile {
    /// The cells at the flood's distance, and those of the step before. See [`front`].
    pub fronts: [Columns; 2],
    /// The cells that the flood may enter and has not.
    pub open: Columns,
    pub goals: Columns,
}

/// Which of a tile's fronts has the cells at `distance`.
#[inline]
pub(super) fn front(distance: usize) -> usize {
    distance % 2
}

/// The cells of a tile that the flood has reached, by their distance modulo 3. The neighbours of a
/// cell at distance d lie at d - 1, d or d + 1, and that tells them apart.
pub(super) type Trail = [Columns; 3];

#[inline]
pub(super) fn lap(distance: usize) -> usize {
    distance % 3
}

/// A cell, counted from the corner of the sheet, so that none off the board is below zero.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    row: usize,
    col: usize,
}

impl Spot {
    pub fn of(cell: Pos) -> Self {
        Self { row: cell.row + RINGS * SIDE, col: cell.col + RINGS * SIDE }
    }

    /// It must be on the board.
    pub fn cell(self) -> Pos {
        Pos { row: self.row - RINGS * SIDE, col: self.col - RINGS * SIDE }
    }

    /// Where a step in `direction` that ends here began.
    #[inline]
    pub fn before(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self { row: self.row.wrapping_add_signed(-down), col: self.col.wrapping_add_signed(-right) }
    }
}

/// The board as *sites*, row by row, with a tile for each site that the flood has come near.
pub(super) struct Sheet {
    pub stride: usize,
    /// For each site, the number of its tile.
    numbers: Vec<u32>,
    /// In the order that they were read, which keeps those of the front together in the cache.
    pub tiles: Vec<Tile>,
    /// For each tile, its site.
    sites: Vec<usize>,
    /// For each tile, or empty if no path is wanted.
    pub trail: Vec<Trail>,
}

impl Sheet {
    pub const BYTES_PER_SITE: usize = size_of::<Tile>() + size_of::<(Trail, u32, usize)>();

    pub fn site_count<T>(board: &Grid<T>) -> usize {
        sites_along(board.rows()) * sites_along(board.cols())
    }

    pub fn new<T>(board: &Grid<T>) -> Self {
        let count = Self::site_count(board);
        // Room costs nothing until it is touched, and growing would touch it twice.
        let mut tiles = Vec::with_capacity(count);
        tiles.push(Tile::default());
        Self {
            stride: sites_along(board.cols()),
            numbers: vec![BLANK; count],
            tiles,
            sites: vec![0],
            trail: Vec::new(),
        }
    }

    pub fn keep_trail(&mut self) {
        self.trail.reserve_exact(self.numbers.len());
        self.trail.resize(self.tiles.len(), Trail::default());
    }

    pub fn forget(&mut self) {
        self.sites.drain(1..).for_each(|site| self.numbers[site] = BLANK);
        self.tiles.truncate(1);
        self.trail.truncate(1);
    }

    /// The number of a site's tile, which is read from the board if it has not been.
    #[inline]
    pub fn read(&mut self, site: usize, terrain: &dyn Fn(Corner) -> Terrain) -> usize {
        if self.numbers[site] == BLANK {
            self.add_tile(site, terrain);
        }
        self.numbers[site] as usize
    }

    #[cold]
    fn add_tile(&mut self, site: usize, terrain: &dyn Fn(Corner) -> Terrain) {
        let Terrain { open, goals } = terrain(self.corner(site));
        self.numbers[site] = self.tiles.len() as u32;
        self.tiles.push(Tile { open: open.0, goals: goals.0, ..Tile::default() });
        self.sites.push(site);
        if !self.trail.is_empty() {
            self.trail.push(Trail::default());
        }
    }

    #[inline]
    pub fn corner(&self, site: usize) -> Corner {
        let Spot { row, col } = self.spot(site, 0, 0);
        Corner { row: row.wrapping_sub(RINGS * SIDE), col: col.wrapping_sub(RINGS * SIDE) }
    }

    /// The sites to the right, below, to the left and above.
    #[inline]
    pub fn neighbours(&self, site: usize) -> [usize; 4] {
        [site + 1, site + self.stride, site - 1, site - self.stride]
    }

    #[inline]
    pub fn number(&self, site: usize) -> u32 {
        self.numbers[site]
    }

    /// A cell's site, its column there, and its bit in that column.
    #[inline]
    pub fn locate(&self, Spot { row, col }: Spot) -> (usize, usize, u16) {
        (row / SIDE * self.stride + col / SIDE, col % SIDE, 1 << (row % SIDE))
    }

    #[inline]
    pub fn spot(&self, site: usize, row: usize, col: usize) -> Spot {
        Spot { row: site / self.stride * SIDE + row, col: site % self.stride * SIDE + col }
    }

    /// Whether `spot` is in the set that `set_of` gives for the number of its tile.
    #[inline]
    pub fn holds<'a>(&self, spot: Spot, set_of: impl Fn(usize) -> &'a Columns) -> bool {
        let (site, col, bit) = self.locate(spot);
        set_of(self.numbers[site] as usize)[col] & bit != 0
    }

    pub fn path_to(&self, end: Pos, distance: usize) -> Vec<Direction> {
        let mut at = Spot::of(end);
        let mut path = vec![Direction::Right; distance];
        for (nearer, step) in path.iter_mut().enumerate().rev() {
            let came_by =
                |&way: &Direction| self.holds(at.before(way), |tile| &self.trail[tile][lap(nearer)]);
            *step = Direction::ALL.into_iter().find(came_by).expect("a cell on the trail was entered");
            at = at.before(*step);
        }
        path
    }
}

fn sites_along(cells: usize) -> usize {
    cells.div_ceil(SIDE) + 2 * RINGS
}
