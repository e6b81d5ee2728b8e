//! Random boards, by family.
//!
//! A family, a size and a seed give the same bytes for ever. So a generator uses
//! only [`Dice`] and whole numbers, and never a solver's choice among equal plays.

use super::{Sketch, Testable};
use crate::dice::Dice;
use crate::messages::Message;

/// The largest size that every family can make.
pub const MAX_SIZE: usize = crate::text::MAX_SIDE;

/// One kind of random board.
#[derive(Debug)]
pub struct Family {
    pub name: &'static str,
    /// How often stress draws from it, against the puzzle's other families.
    pub share: usize,
    /// Makes a valid board from the numbers of its first line. A square puzzle uses only the first.
    pub make: fn(&mut Dice, usize, usize) -> Sketch,
}

pub fn family<P: Testable>(name: &str) -> Option<&'static Family> {
    P::FAMILIES.iter().find(|family| family.name == name)
}

/// What the family's boards are like.
pub fn family_words<P: Testable>(family: &Family) -> Message {
    P::INFO.words(&format!("family-{}", family.name))
}

/// The family's board for this seed. `size` is brought within what the puzzle allows.
pub fn generate<P: Testable>(family: &'static Family, size: usize, seed: u64) -> P::Input {
    let size = size.clamp(*P::CONTEST_SIDES.start(), MAX_SIZE);
    Recipe { family, shape: [size, size], seed }.cook::<P>()
}

/// The separate uses of one judging's seed.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stress,
    Tiny,
    Walk,
    Naming,
}

impl Stream {
    /// Each item has its own dice, so that any thread can make any of them.
    pub fn dice(self, seed: u64, index: usize) -> Dice {
        Dice::new(Dice::new(seed).bits() ^ (self as u64) << 60 ^ index as u64)
    }
}

/// All that decides a random board.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub family: &'static Family,
    pub shape: [usize; 2],
    pub seed: u64,
}

impl Recipe {
    /// Mostly small boards, which run fast and show most faults. The first ones are all
    /// small: a slow program gets no further, and the suite has tried it on large ones.
    pub fn for_stress<P: Testable>(seed: u64, index: usize) -> Self {
        const SMALL_AT_FIRST: usize = 200;
        let mut dice = Stream::Stress.dice(seed, index);
        let largest = *P::CONTEST_SIDES.end();
        let sides = match dice.below(if index < SMALL_AT_FIRST { 80 } else { 100 }) {
            0..20 => [0, 4],
            20..55 => [3, 7],
            55..80 => [5, 12],
            80..92 => [0, largest],
            _ => [largest - 1, largest],
        };
        Self::random::<P>(&mut dice, sides)
    }

    /// The board at `index` of `count` that grow from the smallest to a few cells a side.
    pub fn tiny<P: Testable>(seed: u64, index: usize, count: usize) -> Self {
        let side = 2 + 4 * index / count;
        Self::random::<P>(&mut Stream::Tiny.dice(seed, index), [side - 2, side])
    }

    /// Any family, with sides between the two of `sides` as far as the contest allows.
    pub fn random<P: Testable>(dice: &mut Dice, sides: [usize; 2]) -> Self {
        let (smallest, largest) = P::CONTEST_SIDES.into_inner();
        let [low, high] = sides.map(|side| side.clamp(smallest, largest));
        let mut shape = [dice.within(low..=high), dice.within(low..=high)];
        if !P::LEGEND.square && dice.chance(20) {
            shape[dice.below(2)] = dice.within(smallest..=high.min(4));
        }
        let mut shares = P::FAMILIES.iter().flat_map(|family| std::iter::repeat_n(family, family.share));
        let family = shares.nth(dice.below(shares.clone().count())).expect("a puzzle has a family");
        Self { family, shape, seed: dice.bits() }
    }

    pub fn sketch(self) -> Sketch {
        (self.family.make)(&mut Dice::new(self.seed), self.shape[0], self.shape[1])
    }

    pub fn cook<P: Testable>(self) -> P::Input {
        P::from_sketch(self.sketch()).expect("a family makes valid boards")
    }
}
