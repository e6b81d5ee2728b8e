//! Drops the points that a wave has no need to visit again.
//!
//! A point is *safe* if it is on no track. The ball can wait there, so some best route reaches each
//! safe point on it as early as can be, and waits only to cross a track. So a point counts once,
//! unless it is *restless*: on a track or beside one. A restless point counts once in each phase of
//! the period, until its tracks are [`Spent`].

use fearless_simd::{dispatch, prelude::*};

use super::block::{Patch, ROUND, is_empty, load};
use super::board::Board;
use super::record::Records;
use super::search::Sieve;
use super::spent::Spent;

/// Most blocks are spent within this many idle rounds, and so never need a table of phases.
const IDLE_BEFORE_PHASES: u32 = 6;

pub(super) struct Seen<'a> {
    records: Records<'a>,
    spent: Option<Spent>,
}

impl<'a> Seen<'a> {
    /// Keeps a best route to every safe point.
    pub fn new(board: &'a Board) -> Self {
        Self { records: Records::new(board), spent: Some(Spent::default()) }
    }

    /// Keeps a route to every point on a track as well.
    pub fn with_tracks(board: &'a Board) -> Self {
        Self { records: Records::new(board), spent: None }
    }

    /// Notes the points of `patch`, and leaves in it those that count. False if none do.
    #[inline(always)]
    fn admit<S: Simd>(&mut self, simd: S, round: u64, phase: usize, patch: &mut Patch) -> bool {
        let record = self.records.of(patch.block);
        let (arrived, unseen) = (load(simd, &patch.bits), load(simd, &record.unseen));
        let (new, mut again) = (arrived & unseen, arrived & load(simd, &record.restless));
        (unseen & !arrived).store_array(&mut record.unseen);
        if let Some(seen) = record.by_phase.get_mut(phase) {
            let before = load(simd, seen);
            again &= !before;
            (before | arrived).store_array(seen);
        }
        (new | again).store_array(&mut patch.bits);
        if !is_empty(new) {
            record.idle = 0;
            return true;
        }
        if is_empty(again) {
            return false;
        }
        record.idle += 1;
        let needs_phases = record.idle >= IDLE_BEFORE_PHASES && record.by_phase.is_empty();
        if round >= record.next_try
            && let Some(spent) = &mut self.spent
            && spent.retire(simd, &mut self.records, round, patch)
        {
            return false;
        }
        if needs_phases {
            self.records.add_phases(patch.block);
        }
        true
    }

    #[inline(always)]
    fn admit_all<S: Simd>(&mut self, simd: S, round: u64, front: &mut Vec<Patch>) {
        let phase = (round % self.records.board.phases as u64) as usize;
        let mut kept = 0;
        for index in 0..front.len() {
            let mut patch = front[index];
            if self.admit(simd, round, phase, &mut patch) {
                front[kept] = patch;
                kept += 1;
            }
        }
        front.truncate(kept);
    }
}

impl Sieve for Seen<'_> {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        dispatch!(self.records.board.level, simd => self.admit_all(simd, time / ROUND as u64, front));
    }

    fn lower_bound(&self, time: u64) -> u64 {
        time
    }

    fn bytes(&self) -> usize {
        self.records.bytes
    }
}
