//! The model that every stage works on: cameras, their rays, gaps and crossings.
//!
//! A *lane* is a run of cells between two walls, along a row or a column. Its cameras cut it into
//! *gaps*. A gap is seen when one of its *watchers* looks: a later camera looking back, or an
//! earlier one looking forward. With a lane's backward rays listed before its forward rays, the
//! watchers of each gap are one range of that list, so a sum over them is a difference of two
//! prefix sums and no pass costs more than the size of the model.

use std::ops::Range;

/// The cost of one blind cell. Costs are fixed-point so that bounds, which split a cell's cost
/// among cameras, are exact integers too. One ray's worth, 4,096 cells, is 2^28.
pub(super) const CELL: u32 = 1 << 16;

/// A camera that still has a choice. Sights are masks of directions.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// Where its chosen sight is recorded.
    pub(super) id: u32,
    options: [u8; 4],
    option_count: u8,
    /// What it costs, whatever the other cameras do, not to look in each direction.
    pub(super) cost: [u32; 4],
    /// The relaxation's last mix of the options, kept as a warm start.
    pub(super) mix: [f32; 4],
}

impl Camera {
    pub(super) fn new(id: u32, sights: &[u8]) -> Self {
        let options = std::array::from_fn(|option| sights.get(option).copied().unwrap_or(0));
        Self { id, options, option_count: sights.len() as u8, cost: [0; 4], mix: [0.0; 4] }
    }

    pub(super) fn with_id(self, id: u32) -> Self {
        Self { id, ..self }
    }

    pub(super) fn options(&self) -> &[u8] {
        &self.options[..usize::from(self.option_count)]
    }

    /// Drops the options that `keep` refuses, and returns how many went.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(u8) -> bool) -> usize {
        let before = self.options().len();
        let mut kept = 0;
        for option in 0..before {
            (self.options[kept], self.mix[kept]) = (self.options[option], self.mix[option]);
            kept += usize::from(keep(self.options[option]));
        }
        self.option_count = kept as u8;
        before - kept
    }

    /// The part of the cost that depends on this camera alone.
    pub(super) fn cost_of(&self, sight: u8) -> i64 {
        total(self.cost, !sight)
    }

    pub(super) fn least_cost(&self) -> i64 {
        self.options().iter().map(|&sight| self.cost_of(sight)).min().unwrap_or(0)
    }

    /// The option with the largest share of the mix, or an arbitrary one while there is no mix.
    pub(super) fn favourite(&self) -> u8 {
        let count = self.options().len();
        let any = scramble(self.id as usize) as usize % count;
        self.options[(0..count)
            .fold(any, |best, option| if self.mix[option] > self.mix[best] { option } else { best })]
    }
}

/// A number that looks random. Cameras that face any old way see far more than ones that agree.
pub(super) fn scramble(number: usize) -> u32 {
    let mixed = (number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}

/// The sum of `values` over the directions in `sight`.
pub(super) fn total(values: [u32; 4], sight: u8) -> i64 {
    (0..4).map(|direction| i64::from(values[direction] * u32::from(sight >> direction & 1))).sum()
}

/// One camera looking in one direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Ray(u32);

impl Ray {
    pub(super) fn new(camera: usize, direction: usize) -> Self {
        Self((camera * 4 + direction) as u32)
    }

    pub(super) fn camera(self) -> usize {
        self.0 as usize / 4
    }

    pub(super) fn direction(self) -> usize {
        self.0 as usize % 4
    }

    pub(super) fn is_in(self, sight: u8) -> bool {
        sight >> self.direction() & 1 == 1
    }
}

/// Cells of a lane that have the same watchers.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub(super) start: u32,
    pub(super) end: u32,
    /// The cost of its cells that nothing can see from the side, paid when no watcher looks.
    pub(super) weight: u32,
    /// How much of it the relaxation last left unseen.
    pub(super) unseen: f32,
    /// The relaxation's last price, in cells, for each kind of law at this gap.
    pub(super) prices: [f32; 4],
}

impl Gap {
    /// Its watchers' places in [`Problem::rays`].
    pub(super) fn watchers(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A cell that lies in two gaps, and costs [`CELL`] when neither is seen.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    gaps: [u32; 2],
    /// The relaxation's last price for the cell, from 0 to 1.
    pub(super) price: f32,
}

impl Crossing {
    pub(super) fn new(gaps: [u32; 2], price: f32) -> Self {
        Self { gaps, price }
    }

    pub(super) fn gaps(&self) -> [usize; 2] {
        self.gaps.map(|gap| gap as usize)
    }
}

/// Choose an option for each camera so that the cameras, gaps and crossings cost least.
#[derive(Clone, Default)]
pub(super) struct Problem {
    pub(super) cameras: Vec<Camera>,
    /// Each ray appears at most once.
    pub(super) rays: Vec<Ray>,
    /// Neither `start` nor `end` ever decreases from one gap to the next.
    pub(super) gaps: Vec<Gap>,
    pub(super) crossings: Vec<Crossing>,
}

impl Problem {
    /// The number of items that one pass over the problem visits.
    pub(super) fn size(&self) -> usize {
        self.cameras.len() + self.rays.len() + self.gaps.len() + self.crossings.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.cameras)
            + size_of_val(&*self.rays)
            + size_of_val(&*self.gaps)
            + size_of_val(&*self.crossings)
    }

    /// A camera that watches `gap`, which must have one.
    pub(super) fn first_watcher(&self, gap: usize) -> usize {
        self.rays[self.gaps[gap].start as usize].camera()
    }

    /// For each gap, how many of its watchers look. `sights` has one entry for each camera.
    pub(super) fn lookers(&self, sights: &[u8]) -> Vec<u32> {
        let before = self.lookers_before(sights);
        self.gaps.iter().map(|gap| before[gap.end as usize] - before[gap.start as usize]).collect()
    }

    /// For each place in `rays` and for their end, how many earlier rays look.
    pub(super) fn lookers_before(&self, sights: &[u8]) -> Vec<u32> {
        let mut before = Vec::with_capacity(self.rays.len() + 1);
        let mut count = 0;
        before.push(0);
        before.extend(self.rays.iter().map(|ray| {
            count += u32::from(ray.is_in(sights[ray.camera()]));
            count
        }));
        before
    }

    /// For each gap, `of_gap` plus `of_crossing` for every crossing in it.
    pub(super) fn per_gap(
        &self,
        of_gap: impl Fn(&Gap) -> u32,
        of_crossing: impl Fn(&Crossing) -> u32,
    ) -> Vec<u32> {
        let mut sums: Vec<u32> = self.gaps.iter().map(of_gap).collect();
        for crossing in &self.crossings {
            let amount = of_crossing(crossing);
            for gap in crossing.gaps() {
                sums[gap] += amount;
            }
        }
        sums
    }

    /// For each camera and direction, the sum of `per_gap` over the gaps that this ray watches.
    pub(super) fn per_ray(&self, per_gap: &[u32]) -> Vec<[u32; 4]> {
        let mut steps = vec![0_u32; self.rays.len() + 1];
        for (gap, &amount) in self.gaps.iter().zip(per_gap) {
            steps[gap.start as usize] = steps[gap.start as usize].wrapping_add(amount);
            steps[gap.end as usize] = steps[gap.end as usize].wrapping_sub(amount);
        }
        let mut sums = vec![[0; 4]; self.cameras.len()];
        let mut sum = 0_u32;
        for (ray, step) in self.rays.iter().zip(steps) {
            sum = sum.wrapping_add(step);
            sums[ray.camera()][ray.direction()] = sum;
        }
        sums
    }

    /// For each camera and direction, the cost of all the gaps and crossings that the ray watches.
    pub(super) fn stakes(&self) -> Vec<[u32; 4]> {
        self.per_ray(&self.per_gap(|gap| gap.weight, |_| CELL))
    }

    pub(super) fn cost_of(&self, sights: &[u8]) -> i64 {
        let lookers = self.lookers(sights);
        let cameras = self.cameras.iter().zip(sights).map(|(camera, &sight)| camera.cost_of(sight));
        let gaps = self
            .gaps
            .iter()
            .zip(&lookers)
            .filter(|(_, count)| **count == 0)
            .map(|(gap, _)| i64::from(gap.weight));
        let crossings =
            self.crossings.iter().filter(|crossing| crossing.gaps().iter().all(|&gap| lookers[gap] == 0));
        cameras.chain(gaps).chain(crossings.map(|_| i64::from(CELL))).sum()
    }

    /// Numbers the cameras from 0, and returns the ids that they had.
    pub(super) fn renumber(&mut self) -> Vec<u32> {
        self.cameras.iter_mut().zip(0..).map(|(camera, id)| std::mem::replace(&mut camera.id, id)).collect()
    }
}

pub(super) fn favourites(problem: &Problem) -> Vec<u8> {
    problem.cameras.iter().map(Camera::favourite).collect()
}
