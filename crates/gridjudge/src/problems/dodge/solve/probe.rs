//! A quick proof of `INF`, from the goal's side, that spares a full wave from the start.
//!
//! The ball can wait at both ends, so it does not matter at which time the probe sets out.

use gridjudge_core::{Pos, Stop};

use super::block::Patch;
use super::search::{Search, Sieve};
use super::seen::Seen;

/// True if the goal is shut into a pocket; false if a cheap look cannot tell.
pub(super) fn is_shut_in(search: &mut Search, start: Pos, goal: Pos) -> Result<bool, Stop> {
    let patches = search.board.blocks() / 2;
    let mut sieve = Rationed { seen: Seen::new(search.board), patches, gave_up: false };
    Ok(!search.reaches_back(goal, start, &mut sieve)? && !sieve.gave_up)
}

/// Like [`Seen`], but gives up after a number of patches.
struct Rationed<'a> {
    seen: Seen<'a>,
    patches: usize,
    gave_up: bool,
}

impl Sieve for Rationed<'_> {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        self.seen.sift(time, front);
        self.patches = self.patches.saturating_sub(front.len());
        if !front.is_empty() && self.patches == 0 {
            self.gave_up = true;
            front.clear();
        }
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
    }
}
