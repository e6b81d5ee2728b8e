//! The SIMD kernel: a run of blocks in one strip, taken through the seconds of one round.

use fearless_simd::{prelude::*, u64x8};

use super::block::{Bits, Block, ROUND, is_empty, load};
use super::board::Board;
use super::clock::Tick;

/// A block's points, on one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line(pub Bits);

/// `layers` holds the `len` blocks from `first` down, once for the start and once for the end of
/// each tick. Fills every layer from the one before. No ball may be able to leave the blocks.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    board: &Board,
    first: Block,
    len: usize,
    ticks: &[Tick],
    layers: &mut [Line],
) {
    let open = board.open(first, len);
    let none = u64x8::splat(simd, 0);
    let (start, ends) = layers.split_at_mut(len);
    // Obstacles are most of the work, and do not matter to a ball that cannot get to a track.
    let tracks = board.tracks(first, len);
    if !meet(simd, start, tracks) {
        let mut before = &*start;
        for after in ends.chunks_exact_mut(len) {
            step(
                simd,
                open,
                before,
                after,
                #[inline(always)]
                |_| [none; 4],
            );
            before = after;
        }
        if !meet(simd, before, tracks) {
            return;
        }
    }
    let mut before = &*start;
    for (tick, after) in ticks.iter().zip(ends.chunks_exact_mut(len)) {
        let movers = |side| Movers::new(board, side, tick, first, len);
        let sides = [movers(1), movers(2), movers(3), movers(4), movers(5)];
        step(
            simd,
            open,
            before,
            after,
            #[inline(always)]
            |block| {
                let mut arriving = [none; 4];
                for side in &sides {
                    let points = load(simd, &side.corners[block]) << side.cols;
                    for (arriving, &mask) in arriving.iter_mut().zip(&side.heading) {
                        *arriving |= points & mask;
                    }
                }
                arriving
            },
        );
        before = after;
    }
}

#[inline(always)]
fn meet<S: Simd>(simd: S, balls: &[Line], points: &[Bits]) -> bool {
    let mut common = u64x8::splat(simd, 0);
    for (balls, points) in balls.iter().zip(points) {
        common |= load(simd, &balls.0) & load(simd, points);
    }
    !is_empty(common)
}

/// The obstacles of one side at the end of a second.
struct Movers<'a> {
    /// Already moved down; still to be moved right by `cols`.
    corners: &'a [Bits],
    cols: u32,
    /// All ones at the heading they came by. Masking with it needs no branch and no indexed store.
    heading: [u64; 4],
}

impl<'a> Movers<'a> {
    #[inline(always)]
    fn new(board: &'a Board, side: usize, tick: &Tick, first: Block, len: usize) -> Self {
        static MASKS: [[u64; 4]; 4] = [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0, 0, 0, !0]];
        let place = tick[side - 1];
        Self {
            corners: board.corners(side, place.row, first, len),
            cols: u32::from(place.col),
            heading: MASKS[place.heading as usize],
        }
    }
}

/// One second. `arriving` gives, by heading, the points of a block that obstacles move onto.
#[inline(always)]
fn step<S: Simd>(
    simd: S,
    open: &[Bits],
    before: &[Line],
    after: &mut [Line],
    arriving: impl Fn(usize) -> [u64x8<S>; 4],
) {
    let none = u64x8::splat(simd, 0);
    // A block is finished one turn late, when the balls that move up into it are known.
    let (mut reached, mut safe, mut last_up, mut last_down) = (none, none, none, none);
    for block in 0..open.len() {
        let [from_left, from_above, from_right, from_below] = arriving(block);
        let balls = load(simd, &before[block].0);
        // A ball cannot leave towards an obstacle that is coming from there.
        let right = balls & !from_right;
        let down = balls & !from_below;
        let left = balls & !from_left;
        let up = balls & !from_above;
        if block > 0 {
            ((reached | last_up.slide::<1>(up)) & safe).store_array(&mut after[block - 1].0);
        }
        reached = balls | right << 1 | left >> 1 | last_down.slide::<{ ROUND - 1 }>(down);
        safe = load(simd, &open[block]) & !(from_left | from_above | from_right | from_below);
        (last_up, last_down) = (up, down);
    }
    ((reached | last_up.slide::<1>(none)) & safe).store_array(&mut after[open.len() - 1].0);
}
