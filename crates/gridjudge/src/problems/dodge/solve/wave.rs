//! A set of points where the ball can be, advanced a round at a time.
//!
//! Patches that lie close together in a strip form a window. Each window is swept by itself, and
//! what spills into its margins is handed to the strips beside it.

use fearless_simd::{dispatch, prelude::*, u64x8};
use gridjudge_core::grid::Pos;

use super::block::{Bits, Block, FIRST_BIT, OWN, Patch, ROUND, TOP, WIDTH, is_empty, load};
use super::board::Board;
use super::clock::Tick;
use super::sweep::{Line, sweep};

/// Where the ball can be in `len` blocks from `first` down, in each second of a round.
#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub first: Block,
    pub len: usize,
    /// `len` lines for the start of the round, and as many for the end of each second.
    pub layers: &'a [Line],
}

impl Window<'_> {
    /// Whether the ball can be on `point` after `seconds` of the round.
    pub fn holds(&self, seconds: usize, point: Pos) -> bool {
        let row = point.row.wrapping_add(TOP).wrapping_sub(self.first.depth() * ROUND);
        let bit = point.col.wrapping_add(FIRST_BIT).wrapping_sub(self.first.strip() * WIDTH);
        row < self.len * ROUND
            && bit < 64
            && self.layers[seconds * self.len + row / ROUND].0[row % ROUND] >> bit & 1 == 1
    }

    /// Each block, with the points where the ball can be at some time in the round.
    pub fn ever(&self) -> impl Iterator<Item = (Block, Bits)> {
        (0..self.len).map(|down| {
            let lines = self.layers[down..].iter().step_by(self.len);
            (
                self.first.below(down),
                lines.fold([0; ROUND], |all, line| std::array::from_fn(|row| all[row] | line.0[row])),
            )
        })
    }
}

#[derive(Default)]
pub(super) struct Wave {
    /// The points, sorted by block.
    pub front: Vec<Patch>,
    layers: Vec<Line>,
    /// What moved a strip to the left, stayed, and moved to the right. Each comes out sorted.
    streams: [Vec<Patch>; 3],
}

impl Wave {
    pub fn restart(&mut self, point: Pos) {
        self.front.clear();
        self.front.push(Patch::of(point));
    }

    pub fn bytes(&self) -> usize {
        let patches = self.front.capacity() + self.streams.iter().map(Vec::capacity).sum::<usize>();
        patches * size_of::<Patch>() + self.layers.capacity() * size_of::<Line>()
    }

    /// Moves the front on by `ticks`, at most a round, and shows every window to `visit`.
    pub fn advance(&mut self, board: &Board, ticks: &[Tick], visit: &mut dyn FnMut(Window)) {
        dispatch!(board.level, simd => self.advance_with(simd, board, ticks, visit));
    }

    #[inline(always)]
    fn advance_with<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        ticks: &[Tick],
        visit: &mut dyn FnMut(Window),
    ) {
        // A window has a block of margin at each end that is not walled off. No two share a block.
        for run in self.front.chunk_by(|upper, lower| lower.block <= upper.block.below(2)) {
            let (top, bottom) = (&run[0], &run[run.len() - 1]);
            let first =
                if may_cross(top, board.seam_above(top.block)) { top.block.above() } else { top.block };
            let sinks = may_cross(bottom, board.seam_above(bottom.block.below(1)));
            let len = bottom.block.depth() - first.depth() + 1 + usize::from(sinks);
            let lines = len * (ticks.len() + 1);
            if self.layers.len() < lines {
                self.layers.resize(lines, Line::default());
            }
            let layers = &mut self.layers[..lines];
            layers[..len].fill(Line::default());
            for patch in run {
                layers[patch.block.depth() - first.depth()].0 = patch.bits;
            }
            sweep(simd, board, first, len, ticks, layers);
            visit(Window { first, len, layers });
            for (down, Line(bits)) in layers[lines - len..].iter().enumerate() {
                split(first.below(down), load(simd, bits), &mut self.streams);
            }
        }
        merge(simd, &mut self.streams, &mut self.front);
    }
}

/// Whether a ball of `patch` is near enough to an open column of a `seam` to cross it in a round.
#[inline(always)]
fn may_cross(patch: &Patch, seam: u64) -> bool {
    let mut cols = patch.bits.iter().fold(0, |cols, row| cols | row);
    // Seven steps sideways, and the eighth across.
    for steps in [1, 2, 4] {
        cols |= cols << steps | cols >> steps;
    }
    cols & seam != 0
}

/// Sorts the points of a swept block by the strip that owns them.
#[inline(always)]
fn split<S: Simd>(block: Block, points: u64x8<S>, [left, stayed, right]: &mut [Vec<Patch>; 3]) {
    let (to_left, own, to_right) = (points << WIDTH as u32 & OWN, points & OWN, points >> WIDTH as u32 & OWN);
    if !is_empty(to_left) {
        left.push(Patch { block: block.left(), bits: to_left.into() });
    }
    if !is_empty(own) {
        stayed.push(Patch { block, bits: own.into() });
    }
    if !is_empty(to_right) {
        right.push(Patch { block: block.right(), bits: to_right.into() });
    }
}

/// Empties the sorted streams into one sorted set.
#[inline(always)]
fn merge<S: Simd>(simd: S, streams: &mut [Vec<Patch>; 3], front: &mut Vec<Patch>) {
    front.clear();
    if streams[0].is_empty() && streams[2].is_empty() {
        return std::mem::swap(front, &mut streams[1]);
    }
    for stream in &mut *streams {
        stream.push(Patch { block: Block::END, bits: [0; ROUND] });
    }
    let mut next = [0; 3];
    loop {
        let heads = [&streams[0][next[0]], &streams[1][next[1]], &streams[2][next[2]]];
        let block = heads[0].block.min(heads[1].block).min(heads[2].block);
        if block == Block::END {
            break;
        }
        let mut points = u64x8::splat(simd, 0);
        for (head, next) in heads.into_iter().zip(&mut next) {
            // Masks, because a branch here could not be predicted.
            let taken = head.block == block;
            points |= load(simd, &head.bits) & u64::from(taken).wrapping_neg();
            *next += usize::from(taken);
        }
        front.push(Patch { block, bits: points.into() });
    }
    streams.iter_mut().for_each(Vec::clear);
}
