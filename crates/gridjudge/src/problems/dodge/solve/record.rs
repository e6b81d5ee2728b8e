//! What a wave remembers of the blocks that it has come to.

use std::array::from_fn;

use super::block::{Bits, Block, OWN, ROUND};
use super::board::Board;

#[derive(Clone)]
pub(super) struct Record {
    /// The open points, on no track, that the wave has not reached.
    pub unseen: Bits,
    /// The points that are worth another visit.
    pub restless: Bits,
    /// What was seen in each phase. Empty until it is needed.
    pub by_phase: Vec<Bits>,
    /// Rounds in the front since the wave last reached an unseen point here.
    pub idle: u32,
    /// The first round in which to ask again whether its tracks are spent.
    pub next_try: u64,
}

pub(super) struct Records<'a> {
    pub board: &'a Board,
    pub bytes: usize,
    blocks: Vec<Option<Box<Record>>>,
}

impl<'a> Records<'a> {
    pub fn new(board: &'a Board) -> Self {
        let blocks = vec![None; board.blocks()];
        Self { board, bytes: size_of_val(blocks.as_slice()), blocks }
    }

    #[inline(always)]
    pub fn of(&mut self, block: Block) -> &mut Record {
        match &mut self.blocks[self.board.index(block)] {
            Some(record) => record,
            slot => {
                self.bytes += size_of::<Record>();
                slot.insert(blank(self.board, block))
            }
        }
    }

    pub fn add_phases(&mut self, block: Block) {
        self.bytes += self.board.phases * size_of::<Bits>();
        self.of(block).by_phase = vec![[0; ROUND]; self.board.phases];
    }
}

#[cold]
fn blank(board: &Board, block: Block) -> Box<Record> {
    let (open, tracks) = (board.open(block, 1)[0], board.tracks(block, 1)[0]);
    Box::new(Record {
        unseen: from_fn(|row| open[row] & !tracks[row] & OWN),
        restless: board.near_tracks(block),
        by_phase: Vec::new(),
        idle: 0,
        next_try: 0,
    })
}
