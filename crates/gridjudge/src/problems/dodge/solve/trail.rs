//! Copies of the front from some of the rounds, for tracing the route back.
//!
//! A gap between two copies costs a small search later, which grows with the square of the gap. So
//! wide fronts are copied seldom and narrow ones often. Long routes, which are mostly corridors, are
//! copied less often too, and a trail that grows too long is thinned.

use super::block::{Patch, ROUND};

/// The trail may hold this many patches for each block of the board: about 14 bytes a point.
const PATCHES_PER_BLOCK: usize = 64;

/// The most rounds between two copies, before any thinning.
const LONGEST_GAP: usize = 8;

pub(super) struct Trail {
    patches: Vec<Patch>,
    /// The time of each copy, and where it starts in `patches`. The first is of time 0.
    copies: Vec<(u64, usize)>,
    /// Doubles each time the trail is thinned.
    stretch: usize,
    next_time: u64,
    limit: usize,
}

impl Trail {
    pub fn new(blocks: usize) -> Self {
        let limit = blocks * PATCHES_PER_BLOCK;
        Self { patches: Vec::new(), copies: Vec::new(), stretch: 1, next_time: 0, limit }
    }

    pub fn bytes(&self) -> usize {
        self.patches.capacity() * size_of::<Patch>() + self.copies.capacity() * size_of::<(u64, usize)>()
    }

    /// Copies the front if a copy is due.
    pub fn offer(&mut self, time: u64, front: &[Patch]) {
        if time < self.next_time {
            return;
        }
        if self.patches.len() + front.len() > self.limit {
            self.thin();
        }
        self.copies.push((time, self.patches.len()));
        self.patches.extend_from_slice(front);
        let weight = front.len() / 2 + (self.copies.len() / 8).min(16);
        let rounds = weight.isqrt().clamp(1, LONGEST_GAP) * self.stretch;
        self.next_time = time + (rounds * ROUND) as u64;
    }

    /// Drops every second copy.
    fn thin(&mut self) {
        let (count, mut kept) = (self.copies.len(), 0);
        for index in (0..count).step_by(2) {
            let (time, start) = self.copies[index];
            let end = self.copies.get(index + 1).map_or(self.patches.len(), |next| next.1);
            self.patches.copy_within(start..end, kept);
            self.copies[index / 2] = (time, kept);
            kept += end - start;
        }
        self.copies.truncate(count.div_ceil(2));
        self.patches.truncate(kept);
        self.stretch *= 2;
    }

    /// The copies with their times, latest first.
    pub fn backwards(&self) -> impl Iterator<Item = (u64, &[Patch])> {
        let mut end = self.patches.len();
        self.copies
            .iter()
            .rev()
            .map(move |&(time, start)| (time, &self.patches[start..std::mem::replace(&mut end, start)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_core::Pos;

    #[test]
    fn a_long_trail_stays_small_and_keeps_true_copies() {
        let front = |round: usize| vec![Patch::of(Pos::new(round, 0)); 1 + round % 3];
        let mut trail = Trail::new(1);
        for round in 0..1000 {
            trail.offer((round * ROUND) as u64, &front(round));
            assert!(trail.patches.len() <= PATCHES_PER_BLOCK + 3);
        }
        let rounds: Vec<_> = trail.backwards().map(|(time, _)| time as usize / ROUND).collect();
        for ((_, copy), &round) in trail.backwards().zip(&rounds) {
            assert_eq!(copy, front(round));
        }
        assert_eq!(rounds.last(), Some(&0));
        assert!(rounds[0] > 900 && rounds.windows(2).all(|pair| (1..=128).contains(&(pair[0] - pair[1]))));
    }
}
