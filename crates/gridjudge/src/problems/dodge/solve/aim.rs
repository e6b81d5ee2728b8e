//! Goal direction: sieves that drop what is too far from the goal.

use gridjudge_core::grid::Pos;

use super::block::{FIRST_BIT, Patch, ROUND, WIDTH, any};
use super::clock::PERIOD;
use super::search::Sieve;

/// The fewest moves between two points on an empty board.
pub(super) fn distance(a: Pos, b: Pos) -> u64 {
    a.steps_to(b) as u64
}

/// Keeps exactly the points from which a straight run would reach the goal by the time `latest`.
pub(super) struct InTime {
    pub goal: Pos,
    pub latest: u64,
}

impl Sieve for InTime {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        let Some(moves) = self.latest.checked_sub(time) else { return front.clear() };
        let moves = usize::try_from(moves).unwrap_or(usize::MAX / 2);
        front.retain_mut(|Patch { block, bits }| {
            let origin = block.origin();
            // The bits of the columns left of `col`.
            let left_of = |col: usize| (1 << (FIRST_BIT + col.saturating_sub(origin.col).min(WIDTH))) - 1_u64;
            for (row, word) in (origin.row..).zip(&mut *bits) {
                // In this row, the points fewer than `reach` columns from the goal are in time.
                let reach = (moves + 1).saturating_sub(row.abs_diff(self.goal.row));
                *word &= left_of(self.goal.col + reach) & !left_of((self.goal.col + 1).saturating_sub(reach));
            }
            any(bits)
        });
    }

    fn lower_bound(&self, time: u64) -> u64 {
        time.min(self.latest + 1)
    }
}

/// Keeps only the few blocks nearest the goal. A route found this way is legal, but may not be best.
pub(super) struct Beam {
    in_time: InTime,
    blocks: usize,
    /// Whether a block that was in time has been dropped.
    trimmed: bool,
    ranks: Vec<usize>,
}

impl Beam {
    /// It gives up on a route that is late by a period: such a route would save no work later.
    pub fn new(start: Pos, goal: Pos, blocks: usize) -> Self {
        let in_time = InTime { goal, latest: distance(start, goal) + PERIOD as u64 };
        Self { in_time, blocks, trimmed: false, ranks: Vec::new() }
    }

    /// Whether an arrival at `time` through this beam is the earliest there is.
    pub fn proves(&self, time: u64) -> bool {
        !self.trimmed && time <= self.in_time.latest
    }
}

impl Sieve for Beam {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>) {
        self.in_time.sift(time, front);
        if front.len() <= self.blocks {
            return;
        }
        // As the crow flies, which favours the places that leave the most ways to go on.
        let goal = self.in_time.goal;
        let rank = |patch: &Patch| {
            let origin = patch.block.origin();
            (origin.row + ROUND / 2).abs_diff(goal.row).pow(2)
                + (origin.col + WIDTH / 2).abs_diff(goal.col).pow(2)
        };
        self.ranks.clear();
        self.ranks.extend(front.iter().map(rank));
        let cut = *self.ranks.select_nth_unstable(self.blocks - 1).1;
        front.retain(|patch| rank(patch) <= cut);
        self.trimmed = true;
    }
}
