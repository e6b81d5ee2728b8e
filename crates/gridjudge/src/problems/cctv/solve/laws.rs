//! Linear inequalities that every layout obeys. They are what the relaxation relaxes to.
//!
//! They speak of `unseen`, 1 for a gap that no watcher sees and otherwise 0, and of the number of
//! rays that look in some range. With [`Kind::Watched`] alone, a camera that looks half left and
//! half right serves both sides at once; the laws between neighbouring gaps rule that out.

use std::ops::Range;

use super::problem::Problem;

/// What a law says of a gap and the next one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The gap is unseen, or a watcher looks.
    Watched,
    /// The camera between them cannot look both ways. So one is unseen, or a watcher of both looks.
    Either,
    /// If the next is unseen, so is this one, unless a watcher of this one alone looks.
    Back,
    /// If this one is unseen, so is the next, unless a watcher of the next alone looks.
    Forward,
}

/// `lookers in rays + sum of factor * unseen >= floor`.
#[derive(Clone, Copy)]
pub(super) struct Law {
    pub(super) kind: Kind,
    rays: [u32; 2],
    gaps: [u32; 2],
    factors: [i8; 2],
    pub(super) floor: i8,
}

impl Law {
    fn new(kind: Kind, gap: u32, rays: [u32; 2]) -> Self {
        let (factors, floor) = match kind {
            Kind::Watched => ([1, 0], 1),
            Kind::Either => ([1, 1], 1),
            Kind::Back => ([1, -1], 0),
            Kind::Forward => ([-1, 1], 0),
        };
        Self { kind, rays, gaps: [gap, gap + u32::from(kind != Kind::Watched)], factors, floor }
    }

    /// Places in [`Problem::rays`].
    pub(super) fn rays(&self) -> Range<usize> {
        self.rays[0] as usize..self.rays[1] as usize
    }

    /// The first keeps this law's price. A law of one gap names it twice.
    pub(super) fn gaps(&self) -> [usize; 2] {
        self.gaps.map(|gap| gap as usize)
    }

    /// Each gap with its factor.
    pub(super) fn terms(&self) -> [(usize, i8); 2] {
        [0, 1].map(|term| (self.gaps[term] as usize, self.factors[term]))
    }
}

/// The laws of `problem`, in the order of their gaps.
pub(super) fn laws(problem: &Problem) -> Vec<Law> {
    let mut laws = Vec::with_capacity(2 * problem.gaps.len());
    for (gap, index) in problem.gaps.iter().zip(0..) {
        laws.push(Law::new(Kind::Watched, index, [gap.start, gap.end]));
        let Some(next) = problem.gaps.get(index as usize + 1).filter(|next| next.start < gap.end) else {
            continue;
        };
        let (mut leaving, mut joining) = ([gap.start, next.start], [gap.end, next.end]);
        let rays = |[start, end]: [u32; 2]| &problem.rays[start as usize..end as usize];
        if let (&[back], &[forward]) = (rays(leaving), rays(joining))
            && back.camera() == forward.camera()
        {
            let options = problem.cameras[back.camera()].options();
            if !options.iter().any(|&sight| back.is_in(sight) && forward.is_in(sight)) {
                laws.push(Law::new(Kind::Either, index, [next.start, gap.end]));
            } else if options.iter().all(|&sight| back.is_in(sight) == forward.is_in(sight)) {
                // It sees both gaps or neither, so it never tells them apart.
                (leaving, joining) = ([0, 0], [0, 0]);
            }
        }
        laws.extend([Law::new(Kind::Back, index, leaving), Law::new(Kind::Forward, index, joining)]);
    }
    laws
}
