//! Drops the points that a wave has no need to visit again.
//!
//! A point is *calm* if neither it nor an open neighbour is on a track. Some best route reaches
//! each calm point on it as early as can be, since any waiting can be done one point further on.
//! So a calm point counts once. Any other point counts once in each phase of the period.

use std::array::from_fn;

use super::block::{Bits, Block, Patch, ROUND, any};
use super::board::Board;
use super::search::Sieve;

pub(super) struct Seen<'a> {
    board: &'a Board,
    /// Made when the wave first comes to a block.
    blocks: Vec<Option<Box<Record>>>,
    bytes: usize,
}

#[derive(Clone)]
struct Record {
    near_tracks: Bits,
    unseen_calm: Bits,
    /// What was seen in each phase. Empty if the whole block is calm.
    by_phase: Vec<Bits>,
}

impl Record {
    fn new(board: &Board, block: Block) -> Self {
        let near_tracks = board.near_tracks(block);
        let phases = if any(&near_tracks) { board.phases } else { 0 };
        Self { near_tracks, unseen_calm: near_tracks.map(|word| !word), by_phase: vec![[0; ROUND]; phases] }
    }

    /// Notes the points that `arrived`, and returns those that count.
    fn admit(&mut self, phase: usize, arrived: Bits) -> Bits {
        let mut fresh = from_fn(|row| arrived[row] & self.unseen_calm[row]);
        self.unseen_calm = from_fn(|row| self.unseen_calm[row] & !arrived[row]);
        if let Some(seen) = self.by_phase.get_mut(phase) {
            fresh = from_fn(|row| fresh[row] | arrived[row] & self.near_tracks[row] & !seen[row]);
            *seen = from_fn(|row| seen[row] | arrived[row]);
        }
        fresh
    }
}

impl<'a> Seen<'a> {
    pub fn new(board: &'a Board) -> Self {
        let blocks = vec![None; board.blocks()];
        Self { board, bytes: size_of_val(blocks.as_slice()), blocks }
    }
}

impl Sieve for Seen<'_> {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        let phase = (time / ROUND as u64 % self.board.phases as u64) as usize;
        front.retain_mut(|Patch { block, bits }| {
            let record = self.blocks[self.board.index(*block)].get_or_insert_with(|| {
                let record = Record::new(self.board, *block);
                self.bytes += size_of::<Record>() + size_of_val(record.by_phase.as_slice());
                Box::new(record)
            });
            *bits = record.admit(phase, *bits);
            any(bits)
        });
    }

    fn lower_bound(&self, time: u64) -> u64 {
        time
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}
