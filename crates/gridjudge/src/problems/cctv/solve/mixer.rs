//! One camera in the relaxation: a mix of its options, and the step that improves it.

use super::problem::{CELL, Camera};

/// Each sight as a vector of ones and zeros.
const LOOKS: [[f32; 4]; 16] = {
    let mut looks = [[0.0; 4]; 16];
    let mut bit = 0;
    while bit < 64 {
        looks[bit / 4][bit % 4] = ((bit / 4) >> (bit % 4) & 1) as f32;
        bit += 1;
    }
    looks
};

pub(super) fn in_cells(cost: u32) -> f32 {
    cost as f32 / CELL as f32
}

/// How much a camera looks in each direction.
pub(super) fn looks(sights: &[u8], mix: [f32; 4]) -> [f32; 4] {
    sights.iter().zip(mix).fold([0.0; 4], |sum, (&sight, share)| {
        std::array::from_fn(|direction| sum[direction] + share * LOOKS[usize::from(sight & 15)][direction])
    })
}

pub(super) struct Mixer {
    pub(super) mix: [f32; 4],
    /// Each option's own gain, times `rate`; hugely negative where there is no option.
    gain: [f32; 4],
    pub(super) sights: [u8; 4],
    rate: f32,
}

impl Mixer {
    /// `loads` says how hard the prices can pull on each ray; the harder, the shorter the steps.
    pub(super) fn new(camera: &Camera, loads: [f32; 4], pace: f32) -> Self {
        let load = if camera.options().len() == 2 {
            loads.iter().sum::<f32>() / 2.0
        } else {
            loads.into_iter().fold(0.0, larger)
        };
        let mut mixer =
            Self { mix: [0.0; 4], gain: [-1e9; 4], sights: [0; 4], rate: pace / larger(load, 0.01) };
        for (option, &sight) in camera.options().iter().enumerate() {
            mixer.mix[option] = camera.mix[option];
            mixer.gain[option] =
                (camera.least_cost() - camera.cost_of(sight)) as f32 / CELL as f32 * mixer.rate;
            mixer.sights[option] = sight;
        }
        mixer
    }

    /// The mix after a step towards the rays' `charges`, put back among the mixes that sum to 1.
    pub(super) fn moved(&self, charges: [f32; 4]) -> [f32; 4] {
        let free: [f32; 4] = std::array::from_fn(|option| {
            let look = LOOKS[usize::from(self.sights[option] & 15)];
            let charge =
                (look[0] * charges[0] + look[1] * charges[1]) + (look[2] * charges[2] + look[3] * charges[3]);
            self.mix[option] + self.gain[option] + self.rate * charge
        });
        // Every share falls by one level, or to 0. The level is the largest, over k, of what the k
        // highest shares would each have to give up.
        let sorted = |a: f32, b: f32| (larger(a, b), smaller(a, b));
        let ((high_a, low_a), (high_b, low_b)) = (sorted(free[0], free[1]), sorted(free[2], free[3]));
        let ((first, middle_a), (middle_b, fourth)) = (sorted(high_a, high_b), sorted(low_a, low_b));
        let (one, three) = (first - 1.0, first - 1.0 + middle_a + middle_b);
        let two = one + larger(middle_a, middle_b);
        let level = larger(larger(one, two / 2.0), larger(three * (1.0 / 3.0), (three + fourth) / 4.0));
        free.map(|share| larger(0.0, share - level))
    }
}

// Unlike `f32::max` and `f32::min`, which must mind NaN, these are one instruction each.
pub(super) fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

pub(super) fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
