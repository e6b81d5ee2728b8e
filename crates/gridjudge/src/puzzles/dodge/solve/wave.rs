//! A set of points where the ball can be, advanced a round at a time.
//!
//! Patches that lie close together in a strip form a window. Each window is swept by itself, and
//! what spills into its margins is handed to the strips beside it.

use super::block::{Bits, Block, FIRST_BIT, OWN, Patch, ROUND, TOP, WIDTH, any};
use super::board::Board;
use super::clock::Tick;
use super::sweep::{Line, sweep};
use crate::grid::Pos;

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
    pub fn advance(&mut self, board: &Board, ticks: &[Tick], mut visit: impl FnMut(Window)) {
        // Windows have a block of margin at each end, and two windows never share a block.
        for run in self.front.chunk_by(|upper, lower| lower.block <= upper.block.below(2)) {
            let first = run[0].block.above();
            let len = run[run.len() - 1].block.depth() - first.depth() + 2;
            let lines = len * (ticks.len() + 1);
            if self.layers.len() < lines {
                self.layers.resize(lines, Line::default());
            }
            let layers = &mut self.layers[..lines];
            layers[..len].fill(Line::default());
            for patch in run {
                layers[patch.block.depth() - first.depth()].0 = patch.bits;
            }
            sweep(board, first, len, ticks, layers);
            visit(Window { first, len, layers });
            for (down, Line(bits)) in layers[lines - len..].iter().enumerate() {
                split(first.below(down), bits, &mut self.streams);
            }
        }
        merge(&mut self.streams, &mut self.front);
    }
}

/// Sorts the points of a swept block by the strip that owns them.
fn split(block: Block, bits: &Bits, [left, stayed, right]: &mut [Vec<Patch>; 3]) {
    let cols = bits.iter().fold(0, |all, word| all | word);
    if cols << WIDTH & OWN != 0 {
        left.push(Patch { block: block.left(), bits: bits.map(|word| word << WIDTH & OWN) });
    }
    if cols & OWN != 0 {
        stayed.push(Patch { block, bits: bits.map(|word| word & OWN) });
    }
    if cols >> WIDTH & OWN != 0 {
        right.push(Patch { block: block.right(), bits: bits.map(|word| word >> WIDTH & OWN) });
    }
}

/// Empties the sorted streams into one sorted set.
fn merge(streams: &mut [Vec<Patch>; 3], front: &mut Vec<Patch>) {
    front.clear();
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
        let mut bits = [0; ROUND];
        for (head, next) in heads.into_iter().zip(&mut next) {
            // Masks, because a branch here could not be predicted.
            let taken = head.block == block;
            let mask = u64::from(taken).wrapping_neg();
            for (word, more) in bits.iter_mut().zip(head.bits) {
                *word |= more & mask;
            }
            *next += usize::from(taken);
        }
        debug_assert!(any(&bits));
        front.push(Patch { block, bits });
    }
    streams.iter_mut().for_each(Vec::clear);
}
