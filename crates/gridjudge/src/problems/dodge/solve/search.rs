//! The one search loop. What a search is for is decided by its [`Sieve`].

use gridjudge_core::grid::Pos;
use gridjudge_core::limits::{Budget, Stop};

use super::block::{Patch, ROUND};
use super::board::Board;
use super::clock::Clock;
use super::trail::Trail;
use super::wave::Wave;

/// Patches advanced between two looks at the budget: some tens of microseconds.
const WORK_PER_CHECK: u64 = 256;

/// Thins the front after every round.
pub(super) trait Sieve {
    fn sift(&mut self, time: u64, front: &mut Vec<Patch>);

    /// What is proved of the answer when the wave has not arrived by `time`.
    fn lower_bound(&self, _time: u64) -> u64 {
        0
    }

    /// The memory it holds.
    fn bytes(&self) -> usize {
        0
    }
}

/// The time at which a wave reached its target, and what is needed to trace the way there.
pub(super) struct Arrival {
    pub time: u64,
    pub trail: Trail,
}

pub(super) struct Search<'a> {
    pub board: &'a Board,
    pub wave: Wave,
    /// Proved so far: no route is shorter.
    pub lower_bound: u64,
    /// The length of the best route found.
    pub best: Option<u64>,
    /// Patches advanced so far.
    pub work: u64,
    pub budget: &'a Budget,
    next_check: u64,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, budget: &'a Budget, lower_bound: u64) -> Self {
        Self { board, wave: Wave::default(), lower_bound, best: None, work: 0, next_check: 0, budget }
    }

    /// Spreads a wave from `start` until it reaches `goal` or the sieve leaves nothing of it.
    pub fn run(&mut self, start: Pos, goal: Pos, sieve: &mut dyn Sieve) -> Result<Option<Arrival>, Stop> {
        let mut trail = Trail::new(self.board.blocks());
        let time = self.spread(Clock::Forward, start, goal, sieve, Some(&mut trail))?;
        Ok(time.map(|time| Arrival { time, trail }))
    }

    /// Whether a wave that runs backwards in time from `goal` gets to `start`.
    pub fn reaches_back(&mut self, goal: Pos, start: Pos, sieve: &mut dyn Sieve) -> Result<bool, Stop> {
        Ok(self.spread(Clock::Backward, goal, start, sieve, None)?.is_some())
    }

    /// The time at which the wave reaches `goal`, if it does.
    pub fn spread(
        &mut self,
        clock: Clock,
        start: Pos,
        goal: Pos,
        sieve: &mut dyn Sieve,
        mut trail: Option<&mut Trail>,
    ) -> Result<Option<u64>, Stop> {
        let mut time = 0;
        self.wave.restart(start);
        while !self.wave.front.is_empty() {
            let mut held = sieve.bytes();
            if let Some(trail) = &mut trail {
                trail.offer(time, &self.wave.front);
                held += trail.bytes();
            }
            self.spend(self.wave.front.len(), held)?;
            let mut arrival = usize::MAX;
            self.wave.advance(self.board, clock.round_after(time), &mut |window| {
                // No track touches the goal, so a ball that gets there is still there at the end.
                if window.holds(ROUND, goal) {
                    let early = (0..ROUND).take_while(|&seconds| !window.holds(seconds, goal));
                    arrival = arrival.min(early.count());
                }
            });
            if arrival <= ROUND {
                return Ok(Some(time + arrival as u64));
            }
            time += ROUND as u64;
            sieve.sift(time, &mut self.wave.front);
            self.lower_bound = self.lower_bound.max(sieve.lower_bound(time));
        }
        Ok(None)
    }

    /// Accounts for work on some `patches`, with `bytes` held besides the board and the wave.
    pub fn spend(&mut self, patches: usize, bytes: usize) -> Result<(), Stop> {
        self.work += patches as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + WORK_PER_CHECK;
        self.budget.report(self.lower_bound, self.best);
        self.budget.check()?;
        self.fits(bytes)
    }

    /// Whether `bytes` can be held besides the board and the wave.
    pub fn fits(&self, bytes: usize) -> Result<(), Stop> {
        self.budget.fits(bytes.saturating_add(self.board.bytes() + self.wave.bytes()))
    }
}
