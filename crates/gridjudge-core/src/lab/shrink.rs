//! Makes a failing input small, and keeps it valid and failing in the same way.
//!
//! Edits that simplify are taken for as long as one still fails. Where that ends
//! is often not small, so fresh tiny boards are tried too, and then a random walk
//! among failing boards of the same size, from which a cut may be possible again.
//! Each phase has a number of tries, which makes the result depend on the seed
//! alone, and a deadline, which only slow programs meet.

use std::time::{Duration, Instant};

use super::edit::Edit;
use super::family::{Recipe, Stream};
use super::rig::{Rig, Sweep, Trial};
use super::sketch::Weight;
use super::{Ending, Sketch, Stage, Testable, is_contest};

const BUDGET: Duration = Duration::from_secs(3);
/// A board this small can be followed by hand, so it is worth less waiting. So is
/// a time limit, where every success costs a wait and the result must be confirmed.
const SMALL_CELLS: usize = 25;
const SHORT_BUDGET: Duration = Duration::from_millis(1500);
const PATIENCE: Duration = Duration::from_millis(250);

const TINY_BOARDS: usize = 400;
const WALK_STEPS: usize = 60;
const TRIES_PER_STEP: usize = 16;

pub(super) fn shrink<P: Testable, T: Send, E: Send>(rig: &Rig<P, T, E>, found: Trial<P, T>) -> Trial<P, T> {
    let kind = found.run.ending.clone();
    let is_slow = kind == Ending::TimeLimit;
    let usual = if is_slow { rig.log().fastest.unwrap_or_default() } else { found.run.time };
    let mut shrinker = Shrinker {
        rig,
        time_limit: rig.patience(usual, PATIENCE),
        kind,
        started: Instant::now(),
        sketch: P::sketch(&found.input),
        best: None,
    };
    shrinker.announce();
    shrinker.descend();
    shrinker.try_tiny_boards();
    shrinker.walk();
    match shrinker.best {
        // The short runs only suggested that it is stuck there.
        Some(best) if is_slow => {
            rig.run(best.input, rig.options.time_limit).filter(|alone| alone.run.ending == Ending::TimeLimit)
        }
        best => best,
    }
    .unwrap_or(found)
}

struct Shrinker<'a, P: Testable, T, E> {
    rig: &'a Rig<'a, P, T, E>,
    kind: Ending,
    time_limit: Duration,
    started: Instant,
    /// The simplest failing board so far, and its trial unless it is the one that was found.
    sketch: Sketch,
    best: Option<Trial<P, T>>,
}

impl<P: Testable, T: Send, E: Send> Shrinker<'_, P, T, E> {
    fn weight(&self) -> Weight {
        self.sketch.weight(&P::LEGEND)
    }

    fn announce(&self) {
        self.rig.enter(Stage::Shrinking { cells: self.weight().cells });
    }

    fn keep(&mut self, trial: Trial<P, T>) {
        self.sketch = P::sketch(&trial.input);
        self.best = Some(trial);
        self.announce();
    }

    /// The first of `count` boards that is valid and fails in the same way.
    fn first(
        &self,
        count: usize,
        board: impl Fn(usize) -> Option<Sketch> + Sync,
    ) -> Option<(usize, Trial<P, T>)> {
        let is_short = self.kind == Ending::TimeLimit || self.weight().cells <= SMALL_CELLS;
        let deadline = Some(self.started + if is_short { SHORT_BUDGET } else { BUDGET });
        let kind = &self.kind;
        let sweep = Sweep { time_limit: self.time_limit, deadline, wanted: &|ending| ending == kind };
        self.rig
            .first_failure(&sweep, 0..count, |index| P::from_sketch(board(index)?).filter(is_contest::<P>))
    }

    /// Takes simplifying edits until none is left. After a success it goes on from
    /// the same place in the list, since the edits before it have just been refused.
    fn descend(&mut self) {
        let mut place = 0;
        loop {
            let (sketch, weight) = (&self.sketch, self.weight());
            let edits = Edit::simplifying(sketch, &P::LEGEND);
            let start = if place < edits.len() { place } else { 0 };
            let edited = |index: usize| {
                let edited = edits[(start + index) % edits.len()].apply(sketch, &P::LEGEND)?;
                (edited.weight(&P::LEGEND) < weight).then_some(edited)
            };
            let Some((index, trial)) = self.first(edits.len(), edited) else { return };
            place = (start + index) % edits.len();
            self.keep(trial);
            // A smaller board has another list, and its cuts come first.
            if self.weight().cells < weight.cells {
                place = 0;
            }
        }
    }

    fn try_tiny_boards(&mut self) {
        let (seed, cells) = (self.rig.options.seed, self.weight().cells);
        let tiny = |index| {
            let sketch = Recipe::tiny::<P>(seed, index, TINY_BOARDS).sketch();
            (sketch.cells.cells().len() < cells).then_some(sketch)
        };
        if let Some((_, trial)) = self.first(TINY_BOARDS, tiny) {
            self.keep(trial);
            self.descend();
        }
    }

    fn walk(&mut self) {
        let seed = self.rig.options.seed;
        let mut here = self.sketch.clone();
        let (mut step, mut last_step) = (0, WALK_STEPS);
        while step < last_step {
            let nearby = |index: usize| {
                let dice = &mut Stream::Walk.dice(seed, step * TRIES_PER_STEP + index);
                let moved = Edit::sideways(dice, &here, &P::LEGEND).apply(&here, &P::LEGEND)?;
                let may_stay = index >= TRIES_PER_STEP / 2;
                if may_stay {
                    Some(moved)
                } else {
                    Edit::any_cut(dice, &moved, &P::LEGEND).apply(&moved, &P::LEGEND)
                }
            };
            if let Some((_, trial)) = self.first(TRIES_PER_STEP, nearby) {
                here = P::sketch(&trial.input);
                if here.weight(&P::LEGEND) < self.weight() {
                    self.keep(trial);
                    self.descend();
                    here = self.sketch.clone();
                    last_step = step + WALK_STEPS;
                }
            }
            step += 1;
        }
    }
}
