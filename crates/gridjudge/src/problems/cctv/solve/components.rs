//! Splits a problem into parts that share no gap or crossing, and so are solved apart.

use gridjudge_core::Stop;

use super::context::Context;
use super::groups::Groups;
use super::problem::{Crossing, Gap, Problem, Ray};

pub(super) struct Components<'a> {
    whole: &'a Problem,
    count: usize,
    cameras: Groups,
    gaps: Groups,
    crossings: Groups,
    /// Each camera's and each gap's index within its part.
    camera_index: Vec<u32>,
    gap_index: Vec<u32>,
}

impl<'a> Components<'a> {
    /// Every gap that costs anything must have a watcher.
    pub(super) fn new(whole: &'a Problem, context: &Context) -> Result<Self, Stop> {
        let mut matters = whole.per_gap(|gap| gap.weight, |_| 1);
        // A gap that costs nothing still carries laws between the gaps on either side of it.
        let mut last = 0;
        for gap in 0..matters.len() {
            if matters[gap] > 0 {
                if matters[last] > 0 && whole.gaps[gap].start < whole.gaps[last].end {
                    matters[last..gap].fill(1);
                }
                last = gap;
            }
        }
        Self::joined_by(whole, matters, context)
    }

    /// Only the gaps for which `matters` is not 0 join cameras and belong to a part.
    pub(super) fn joined_by(whole: &'a Problem, matters: Vec<u32>, context: &Context) -> Result<Self, Stop> {
        let gaps = (0..whole.gaps.len()).filter(|&gap| matters[gap] > 0);

        let mut sets = DisjointSets((0..whole.cameras.len() as u32).collect());
        let mut joined_to = 0;
        for (index, gap) in gaps.clone().enumerate() {
            context.pace(index)?;
            let watchers = whole.gaps[gap].watchers();
            for place in joined_to.max(watchers.start + 1)..watchers.end {
                sets.join(whole.rays[place - 1].camera(), whole.rays[place].camera());
            }
            joined_to = watchers.end;
        }
        for (index, crossing) in whole.crossings.iter().enumerate() {
            context.pace(index)?;
            let [a, b] = crossing.gaps().map(|gap| whole.first_watcher(gap));
            sets.join(a, b);
        }
        let (count, part) = sets.into_labels();

        let part_of = |gap: usize| part[whole.first_watcher(gap)] as usize;
        let cameras = Groups::new(count, part.iter().map(|&part| part as usize).zip(0..));
        let gaps = Groups::new(count, gaps.map(|gap| (part_of(gap), gap)));
        context.check()?;
        let crossings =
            Groups::new(count, whole.crossings.iter().map(|crossing| part_of(crossing.gaps()[0])).zip(0..));
        let (camera_index, gap_index) = (part, matters);
        Ok(Self { whole, count, cameras, gaps, crossings, camera_index, gap_index })
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// The cameras of one part, as indices into the whole.
    pub(super) fn cameras(&self, part: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cameras.get(part)
    }

    pub(super) fn extract(&mut self, part: usize) -> Problem {
        let whole = self.whole;
        for (camera, index) in self.cameras.get(part).zip(0..) {
            self.camera_index[camera] = index;
        }
        let mut rays = Vec::new();
        let mut gaps = Vec::with_capacity(self.gaps.get(part).len());
        let mut copied_to = 0;
        for index in self.gaps.get(part) {
            let gap = whole.gaps[index];
            let fresh = &whole.rays[copied_to.max(gap.start) as usize..gap.end as usize];
            rays.extend(
                fresh.iter().map(|ray| Ray::new(self.camera_index[ray.camera()] as usize, ray.direction())),
            );
            copied_to = gap.end;
            self.gap_index[index] = gaps.len() as u32;
            let end = rays.len() as u32;
            gaps.push(Gap { start: end - (gap.end - gap.start), end, ..gap });
        }
        let moved = |crossing: Crossing| {
            Crossing::new(crossing.gaps().map(|gap| self.gap_index[gap]), crossing.price)
        };
        Problem {
            cameras: self.cameras.get(part).map(|camera| whole.cameras[camera]).collect(),
            rays,
            gaps,
            crossings: self.crossings.get(part).map(|crossing| moved(whole.crossings[crossing])).collect(),
        }
    }
}

/// Each item's parent, which is never a later item.
struct DisjointSets(Vec<u32>);

impl DisjointSets {
    fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] as usize != item {
            self.0[item] = self.0[self.0[item] as usize];
            item = self.0[item] as usize;
        }
        item
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
    }

    /// The number of sets, and the set of each item.
    fn into_labels(self) -> (usize, Vec<u32>) {
        let (mut count, mut labels) = (0, self.0);
        for item in 0..labels.len() {
            let parent = labels[item] as usize;
            labels[item] = if parent == item { count } else { labels[parent] };
            count += u32::from(parent == item);
        }
        (count as usize, labels)
    }
}
