//! The input as bit planes: the open points, those on tracks, and the corners of each side's tracks.
//!
//! That is all a search reads, about a byte a point. A plane holds strip after strip, each from top
//! to bottom, so the obstacles of one side in any second are a load from a few rows up and a shift.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u64x8};
use gridjudge_core::grid::{Grid, Pos};
use gridjudge_core::limits::{Budget, Stop};

use super::block::{Bits, Block, FIRST_BIT, OWN, ROUND, TOP, WIDTH, load};
use super::clock::{Tick, phases};
use crate::dodge::input::MAX_TRACK;
use crate::dodge::{Input, Obstacle};

/// Obstacles sorted between two looks at the deadline.
const BATCH: usize = 1 << 16;

pub(super) struct Board {
    /// The SIMD instructions to search with.
    pub level: Level,
    /// The rounds after which this board's obstacles are all back where they started.
    pub phases: usize,
    /// Words in a strip.
    height: usize,
    open: Vec<u64>,
    /// Empty on a board without obstacles.
    corners: [Vec<u64>; MAX_TRACK],
    /// The open points that an obstacle passes.
    tracks: Vec<u64>,
}

impl Board {
    pub fn new(input: &Input, level: Level, budget: &Budget) -> Result<Self, Stop> {
        Self::bare(input, level, budget)?.with(input.obstacles(), budget)
    }

    /// The board without its obstacles.
    pub fn bare(input: &Input, level: Level, budget: &Budget) -> Result<Self, Stop> {
        let walls = input.walls();
        let height = TOP + walls.rows().next_multiple_of(ROUND) + ROUND;
        let words = height * walls.cols().div_ceil(WIDTH);
        budget.check()?;
        budget.fits(2 * words * size_of::<u64>())?;
        let mut open = vec![0; words];
        dispatch!(level, simd => pack_open(simd, walls, height, &mut open));
        Ok(Self { level, phases: 1, height, open, corners: Default::default(), tracks: vec![0; words] })
    }

    pub fn with(mut self, obstacles: &[Obstacle], budget: &Budget) -> Result<Self, Stop> {
        if obstacles.is_empty() {
            return Ok(self);
        }
        // Lists that grow by doubling may take twice their length.
        let planes = (2 + MAX_TRACK) * size_of_val(self.open.as_slice());
        budget.fits(planes + 2 * size_of::<Corner>() * obstacles.len())?;
        let by_strip = sort_by_strip(obstacles, self.open.len() / self.height, budget)?;
        self.corners = from_fn(|_| vec![0; self.open.len()]);
        let mut present = [false; MAX_TRACK];
        for (strip, corners) in by_strip.into_iter().enumerate() {
            budget.check()?;
            for Corner { row, bit, plane } in corners {
                let word = strip * self.height + TOP + usize::from(row);
                self.corners[usize::from(plane)][word] |= 1 << bit;
                present[usize::from(plane)] = true;
            }
        }
        self.phases = phases(present);
        for plane in &mut self.corners {
            budget.check()?;
            share_margins(plane, self.height);
        }
        dispatch!(self.level, simd => self.draw_tracks(simd));
        Ok(self)
    }

    #[inline(always)]
    fn draw_tracks<S: Simd>(&mut self, simd: S) {
        for word in (ROUND..self.open.len()).step_by(ROUND) {
            let mut tracks = u64x8::splat(simd, 0);
            for side in 1..=MAX_TRACK {
                let corners = &self.corners[side - 1][word - side..][..side + ROUND];
                let top_and_bottom =
                    u64x8::from_slice(simd, &corners[side..]) | u64x8::from_slice(simd, &corners[..ROUND]);
                for along in 0..=side {
                    let left = u64x8::from_slice(simd, &corners[along..][..ROUND]);
                    tracks |= top_and_bottom << along as u32 | left | left << side as u32;
                }
            }
            let open = load(simd, &self.open.as_chunks().0[word / ROUND]);
            (tracks & open).store_array(&mut self.tracks.as_chunks_mut().0[word / ROUND]);
        }
    }

    pub fn bytes(&self) -> usize {
        (2 * self.open.len() + MAX_TRACK * self.corners[0].len()) * size_of::<u64>()
    }

    /// How many blocks there are, blank ones included.
    pub fn blocks(&self) -> usize {
        self.open.len() / ROUND
    }

    /// Whether a wave over the whole board costs about as little as a beam, which then saves nothing.
    pub fn is_small(&self) -> bool {
        self.blocks() <= 32
    }

    /// A number below [`Self::blocks`] that no other block has.
    pub fn index(&self, block: Block) -> usize {
        block.strip() * (self.height / ROUND) + block.depth()
    }

    fn locate(&self, point: Pos) -> (usize, usize) {
        (point.col / WIDTH * self.height + TOP + point.row, FIRST_BIT + point.col % WIDTH)
    }

    /// The open points of `len` blocks from `first` down.
    #[inline]
    pub fn open(&self, first: Block, len: usize) -> &[Bits] {
        &self.open.as_chunks().0[self.index(first)..][..len]
    }

    /// The columns that are open on both sides of a block's upper edge.
    #[inline]
    pub fn seam_above(&self, block: Block) -> u64 {
        let word = self.index(block) * ROUND;
        self.open[word - 1] & self.open[word]
    }

    /// The corners of one side's tracks, moved down by `rows`, in `len` blocks from `first` down.
    #[inline]
    pub fn corners(&self, side: usize, rows: u8, first: Block, len: usize) -> &[Bits] {
        &self.corners[side - 1][self.index(first) * ROUND - usize::from(rows)..].as_chunks().0[..len]
    }

    /// The open points on tracks in `len` blocks from `first` down.
    #[inline]
    pub fn tracks(&self, first: Block, len: usize) -> &[Bits] {
        &self.tracks.as_chunks().0[self.index(first)..][..len]
    }

    pub fn is_open(&self, point: Pos) -> bool {
        let (word, bit) = self.locate(point);
        self.open[word] >> bit & 1 == 1
    }

    /// The ways by which obstacles move onto the open `point` in this second: a bit for each heading.
    #[inline]
    pub fn arriving(&self, point: Pos, tick: &Tick) -> u64 {
        let (word, bit) = self.locate(point);
        if self.tracks[word] >> bit & 1 == 1 { self.arriving_at(word, bit, tick) } else { 0 }
    }

    fn arriving_at(&self, word: usize, bit: usize, tick: &Tick) -> u64 {
        let mut headings = 0;
        for (end, corners) in tick.iter().zip(&self.corners) {
            headings |= (corners[word - usize::from(end.row)] << end.col >> bit & 1) << end.heading as u8;
        }
        headings
    }

    /// The points of a block that are on a track, or next to an open point that is.
    pub fn near_tracks(&self, block: Block) -> Bits {
        let rows = &self.tracks[self.index(block) * ROUND - 1..][..ROUND + 2];
        from_fn(|row| {
            let own = rows[row + 1];
            (rows[row] | own << 1 | own | own >> 1 | rows[row + 2]) & OWN
        })
    }
}

/// An obstacle, within its strip.
struct Corner {
    row: u16,
    bit: u8,
    plane: u8,
}

/// Setting bits in the order of the input would miss the cache every time on a large board.
fn sort_by_strip(obstacles: &[Obstacle], strips: usize, budget: &Budget) -> Result<Vec<Vec<Corner>>, Stop> {
    let share = obstacles.len() / strips;
    let mut by_strip: Vec<_> = (0..strips).map(|_| Vec::with_capacity(share + share / 4)).collect();
    for batch in obstacles.chunks(BATCH) {
        budget.check()?;
        for obstacle in batch {
            let Pos { row, col } = obstacle.corner();
            by_strip[col / WIDTH].push(Corner {
                row: row as u16,
                bit: (FIRST_BIT + col % WIDTH) as u8,
                plane: obstacle.side() as u8 - 1,
            });
        }
    }
    Ok(by_strip)
}

#[inline(always)]
fn pack_open<S: Simd>(simd: S, walls: &Grid<bool>, height: usize, open: &mut [u64]) {
    // One row as bytes, with wall on both sides for the outer margins.
    let mut line = vec![1_u8; FIRST_BIT + walls.cols() + 64];
    for row in 0..walls.rows() {
        for (byte, &wall) in line[FIRST_BIT..].iter_mut().zip(walls.row(row)) {
            *byte = u8::from(wall);
        }
        for (strip, words) in open.chunks_exact_mut(height).enumerate() {
            let bytes = u8x64::from_slice(simd, &line[strip * WIDTH..][..64]);
            words[TOP + row] = bytes.simd_eq(0).to_bitmask();
        }
    }
}

/// Fills each strip's margins from its neighbours.
fn share_margins(plane: &mut [u64], height: usize) {
    for seam in (height..plane.len()).step_by(height) {
        let (left, right) = plane[seam - height..seam + height].split_at_mut(height);
        for (left, right) in left.iter_mut().zip(right) {
            (*left, *right) = (*left | *right << WIDTH, *right | *left >> WIDTH);
        }
    }
}
