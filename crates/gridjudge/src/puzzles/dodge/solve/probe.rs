//! Quick proofs of `INF`, from the goal's side, that spare a full wave from the start.
//!
//! The ball can wait at both ends, so it does not matter at which time a probe sets out.

use super::aim::{Beam, distance};
use super::block::Patch;
use super::dash::dash;
use super::search::{Search, Sieve};
use super::seen::Seen;
use crate::{Pos, Stop};

/// A way round walls need not be a good one, so the beam that looks for it can be narrow.
const BEAM_BLOCKS: usize = 6;

/// True if the walls of a board without obstacles leave no route; false if a cheap look cannot tell.
pub(super) fn is_walled_off(bare: &mut Search, start: Pos, goal: Pos) -> Result<bool, Stop> {
    let mut beam = Beam::new(goal, start, BEAM_BLOCKS);
    if dash(bare.board, goal, start).is_some()
        || !bare.board.is_small() && bare.reaches_back(goal, start, &mut beam)?
    {
        return Ok(false);
    }
    // Without obstacles a wave is cheap, except in a maze, which shows by taking long.
    dies_out(bare, goal, start, usize::MAX, 2 * distance(start, goal))
}

/// True if the goal is shut into a pocket; false if a cheap look cannot tell.
pub(super) fn is_shut_in(search: &mut Search, start: Pos, goal: Pos) -> Result<bool, Stop> {
    dies_out(search, goal, start, search.board.blocks() / 2, u64::MAX)
}

/// Whether a wave backwards from the goal ends within its ration without meeting the start.
fn dies_out(search: &mut Search, goal: Pos, start: Pos, patches: usize, seconds: u64) -> Result<bool, Stop> {
    let mut sieve = Rationed { seen: Seen::new(search.board), patches, seconds, gave_up: false };
    Ok(!search.reaches_back(goal, start, &mut sieve)? && !sieve.gave_up)
}

/// Like [`Seen`], but gives up after a number of patches or seconds.
struct Rationed<'a> {
    seen: Seen<'a>,
    patches: usize,
    seconds: u64,
    gave_up: bool,
}

impl Sieve for Rationed<'_> {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        self.seen.sift(time, front);
        self.patches = self.patches.saturating_sub(front.len());
        if !front.is_empty() && (self.patches == 0 || time > self.seconds) {
            self.gave_up = true;
            front.clear();
        }
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
    }
}
