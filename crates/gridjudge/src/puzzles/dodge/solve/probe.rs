//! Quick proofs of `INF`, from the goal's side, that spare a full wave from the start.

use super::aim::distance;
use super::block::Patch;
use super::clock::Clock;
use super::search::{Search, Sieve};
use super::seen::Seen;
use crate::{Pos, Stop};

/// True if there is certainly no route; false if a cheap look cannot tell.
pub(super) fn is_cut_off(search: &mut Search, start: Pos, goal: Pos) -> Result<bool, Stop> {
    // Obstacles or walls may shut the goal into a pocket.
    if dies_out(search, goal, start, search.board.blocks() / 2, u64::MAX)? {
        return Ok(true);
    }
    if !search.board.has_obstacles() {
        return Ok(false);
    }
    // Walls may shut off a region of any size. Without obstacles a wave is several times cheaper,
    // except in a maze, which shows by taking long.
    let walls = search.board.without_obstacles();
    let mut flood = search.on(&walls);
    let walled_off = dies_out(&mut flood, goal, start, usize::MAX, 2 * distance(start, goal));
    search.work += flood.work;
    walled_off
}

/// Whether a wave backwards from the goal ends within its ration without meeting the start. The
/// ball can wait at both ends, so it does not matter at which time the wave sets out.
fn dies_out(search: &mut Search, goal: Pos, start: Pos, patches: usize, seconds: u64) -> Result<bool, Stop> {
    let mut sieve = Rationed { seen: Seen::new(search.board), patches, seconds, gave_up: false };
    Ok(search.run(Clock::Backward, goal, start, &mut sieve)?.is_none() && !sieve.gave_up)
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
