//! When each step of a picture that plays by itself is reached, and left.

use gridjudge_core::scene::{HOLD_MILLIS, Replay};

const OPENING_MILLIS: u32 = 1400;
const CLOSING_MILLIS: u32 = 4000;
/// Nobody reads the captions of a longer play, so it runs faster and never rests.
const LEISURELY_STEPS: usize = 90;
const HURRIED_MILLIS: u32 = 200;

pub struct Timeline {
    /// For each step, in milliseconds.
    pub stays: Vec<[u32; 2]>,
    pub step_millis: u32,
}

impl Timeline {
    pub fn new(replay: &Replay) -> Self {
        let last = replay.last_step();
        let leisurely = last <= LEISURELY_STEPS;
        let step_millis = if leisurely { replay.step_millis() } else { HURRIED_MILLIS };
        let mut now = 0;
        let stays = (0..=last).map(|step| {
            let rest = match step {
                _ if step == last => CLOSING_MILLIS,
                0 => OPENING_MILLIS,
                _ if replay.parting == Some(step) => 2 * HOLD_MILLIS,
                _ if leisurely && replay.holds(step) => HOLD_MILLIS,
                _ => 0,
            };
            let stay = [now, now + rest];
            now += rest + step_millis;
            stay
        });
        Self { stays: stays.collect(), step_millis }
    }

    pub fn total(&self) -> u32 {
        self.stays[self.stays.len() - 1][1]
    }

    /// When the marks and words of `step` appear, which is halfway to it.
    pub fn switch_to(&self, step: usize) -> u32 {
        self.stays[step][0].saturating_sub(self.step_millis / 2)
    }
}
