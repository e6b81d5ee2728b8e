//! The separate uses of one judging's seed.

use crate::dice::Dice;
use crate::problem::{Problem, Recipe};

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stress,
    Tiny,
    Walk,
    Naming,
    Mend,
}

impl Stream {
    /// Each item has its own dice, so that any thread can make any of them.
    pub fn dice(self, seed: u64, index: usize) -> Dice {
        Dice::new(Dice::new(seed).bits() ^ (self as u64) << 60 ^ index as u64)
    }
}

/// The first ones are all small: a slow program gets no further, and the suite has tried it on large ones.
pub(super) fn stress(problem: &Problem, seed: u64, index: usize) -> Recipe {
    const SMALL_AT_FIRST: usize = 200;
    Recipe::for_stress(problem, &mut Stream::Stress.dice(seed, index), index >= SMALL_AT_FIRST)
}

/// The board at `index` of `count` that grow from the smallest to a few cells a side.
pub(super) fn tiny(problem: &Problem, seed: u64, index: usize, count: usize) -> Recipe {
    let side = 2 + 4 * index / count;
    Recipe::random(problem, &mut Stream::Tiny.dice(seed, index), [side - 2, side])
}
