//! Which step shows, and when the next is due.

use std::time::{Duration, Instant};

use gridjudge_core::msg;
use gridjudge_core::scene::{HOLD_MILLIS, Replay};

use crate::ui;

const SPEEDS: [f64; 10] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0, 1024.0];
const NORMAL: usize = 2;
/// After a longer stall, such as a laptop's sleep, the play goes on from where it was.
const MAX_LAG: Duration = Duration::from_millis(250);

pub struct Playback<'a> {
    replay: &'a Replay,
    step: usize,
    speed: usize,
    /// When the step on show began, unless it is paused.
    since: Option<Instant>,
}

impl<'a> Playback<'a> {
    pub fn start(replay: &'a Replay) -> Self {
        Self { replay, step: 0, speed: NORMAL, since: Some(Instant::now()) }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    fn has_ended(&self) -> bool {
        self.step == self.replay.last_step()
    }

    /// When the next step is due, if one is.
    pub fn due(&self) -> Option<Instant> {
        let rests = self.step == 0 || self.replay.holds(self.step);
        let millis = self.replay.step_millis() + if rests { HOLD_MILLIS } else { 0 };
        let stay = Duration::from_millis(millis.into()).div_f64(SPEEDS[self.speed]);
        self.since.filter(|_| !self.has_ended()).map(|since| since + stay)
    }

    /// Takes the steps that are due, and says whether there were any.
    pub fn catch_up(&mut self, now: Instant) -> bool {
        let before = self.step;
        while let Some(due) = self.due().filter(|&due| due <= now) {
            self.step += 1;
            self.since = Some(if now - due > MAX_LAG { now } else { due });
        }
        self.step != before
    }

    pub fn play_or_pause(&mut self) {
        let is_playing = self.due().is_some();
        if self.has_ended() {
            self.step = 0;
        }
        self.since = (!is_playing).then(Instant::now);
    }

    pub fn step_by(&mut self, steps: isize) {
        self.step = self.step.saturating_add_signed(steps).min(self.replay.last_step());
        self.since = None;
    }

    pub fn speed_by(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
        self.since = self.since.map(|_| Instant::now());
    }

    pub fn state(&self) -> String {
        let state = match self.since {
            _ if self.has_ended() => msg!("player-ended"),
            Some(_) => msg!("player-playing"),
            None => msg!("player-paused"),
        };
        format!("{}  x{}", ui::tr(&state), SPEEDS[self.speed])
    }
}
