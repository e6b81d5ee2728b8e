//! Ends the wait at tracks that lead nowhere new.
//!
//! Tracks that touch form a *tangle*, which the ball enters only to reach a safe point on its rim.
//! Once the wave has reached them all, the tangle is *spent*: a later crossing gains nothing. That
//! is mostly a few seconds after the wave came, where seeing every phase would take a whole period.

use fearless_simd::{prelude::*, u64x8};

use super::block::{Block, OWN, Patch, ROUND, WIDTH, is_empty, load};
use super::record::Records;

/// The most patches that one try floods.
const LONGEST_TRY: usize = 64;
/// What a try earns by succeeding: the rounds of a period, which it may save.
const REWARD: usize = 30;
/// Past this debt, tries are rare.
const MOST_DEBT: usize = 256;

#[derive(Default)]
pub(super) struct Spent {
    /// Track points that the flood has still to go on from.
    pending: Vec<Patch>,
    /// To be made restless again if the try fails.
    retired: Vec<Patch>,
    /// Patches flooded and not yet paid for. A crowded board is all one tangle, where tries fail.
    debt: usize,
}

impl Spent {
    /// Floods the tangles under and beside `patch`. If all are spent, neither they nor the patch
    /// are restless any more. False if that could not be shown.
    #[inline(always)]
    pub fn retire<S: Simd>(&mut self, simd: S, records: &mut Records, round: u64, patch: &Patch) -> bool {
        if self.debt > MOST_DEBT {
            self.debt -= 1;
            return false;
        }
        self.pending.clear();
        self.retired.clear();
        self.pending.push(*patch);
        let is_spent = loop {
            let Some(Patch { block, bits }) = self.pending.pop() else { break true };
            if self.retired.len() == LONGEST_TRY || !self.flood(simd, records, block, load(simd, &bits)) {
                break false;
            }
        };
        self.debt += self.retired.len();
        if is_spent {
            self.debt = self.debt.saturating_sub(REWARD);
            return true;
        }
        // The longer the tangle, the longer the wave takes to leave it.
        let next_try = round + 1 + self.retired.len() as u64 / 4;
        for Patch { block, bits } in &self.retired {
            let record = records.of(*block);
            (load(simd, &record.restless) | load(simd, bits)).store_array(&mut record.restless);
            record.next_try = next_try;
        }
        false
    }

    /// Retires `seeds` and the tracks that they touch in this block. False if an unseen point is near.
    #[inline(always)]
    fn flood<S: Simd>(&mut self, simd: S, records: &mut Records, block: Block, seeds: u64x8<S>) -> bool {
        let board = records.board;
        let record = records.of(block);
        let restless = load(simd, &record.restless);
        let mut flooded = seeds & restless;
        if is_empty(flooded) {
            return true;
        }
        let tracks = load(simd, &board.tracks(block, 1)[0]) & restless;
        let none = u64x8::splat(simd, 0);
        let near = loop {
            let near =
                flooded << 1 | flooded >> 1 | flooded.slide::<1>(none) | none.slide::<{ ROUND - 1 }>(flooded);
            if is_empty(near & tracks & !flooded) {
                break near;
            }
            flooded |= near & tracks;
        };
        (restless & !flooded).store_array(&mut record.restless);
        self.retired.push(Patch { block, bits: flooded.into() });

        let open = board.open(block.above(), 3);
        let (above, here, below) = (load(simd, &open[0]), load(simd, &open[1]), load(simd, &open[2]));
        let up = none.slide::<1>(flooded) & above;
        let down = flooded.slide::<{ ROUND - 1 }>(none) & below;
        let (left, right) = ((near & here) << WIDTH as u32 & OWN, (near & here) >> WIDTH as u32 & OWN);
        is_empty(near & load(simd, &record.unseen))
            && (is_empty(up) || self.enter(records, block.above(), up))
            && (is_empty(down) || self.enter(records, block.below(1), down))
            && (is_empty(left) || self.enter(records, block.left(), left))
            && (is_empty(right) || self.enter(records, block.right(), right))
    }

    /// Takes the flood over to some `points` of another block. False if one of them is unseen.
    #[inline(always)]
    fn enter<S: Simd>(&mut self, records: &mut Records, block: Block, points: u64x8<S>) -> bool {
        let simd = points.simd;
        let tracks = points & load(simd, &records.board.tracks(block, 1)[0]);
        let record = records.of(block);
        if !is_empty(tracks & load(simd, &record.restless)) {
            self.pending.push(Patch { block, bits: tracks.into() });
        }
        is_empty(points & load(simd, &record.unseen))
    }
}
