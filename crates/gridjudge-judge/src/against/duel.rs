//! The program and the reference on one made-up input, outside the lab.

use std::collections::HashSet;
use std::time::Duration;

use gridjudge_core::lab::{Ending, Failure, Halt, Manner, Request, Verdict};
use gridjudge_core::problem::Recipe;
use gridjudge_core::{Dice, Input};
use gridjudge_guess::{Guess, Loosening, Order};

use super::answers::Answers;
use super::stranger::Stranger;
use crate::program::{Program, Run};
use crate::settings::Settings;

/// A run on a small input that takes longer than this is as good as stuck.
const SMALL_PATIENCE: Duration = Duration::from_secs(1);
/// A search for a least number of turns ends after this long, however slow the programs are.
const LONGEST_SEARCH: Duration = Duration::from_secs(10);
/// So many boards show whether the sides are given in an order.
const TELLING_OBLONGS: usize = 8;

pub(super) struct Duel<'a, P> {
    pub stranger: &'a Stranger,
    pub program: &'a P,
    pub settings: &'a Settings<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Same,
    Differs(Verdict),
    /// One of the two ran out of time on an input that may be too hard.
    Slow,
    /// The reference has no answer to rely on.
    Unknown,
}

/// The inputs that a search has tried.
#[derive(Default)]
pub(super) struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, text: &str) -> bool {
        self.0.insert(Dice::named(text).bits())
    }
}

pub(super) fn is_oblong(input: &Input) -> bool {
    input.cases.iter().any(|case| case.shape()[1] != case.shape()[2])
}

impl<P: Program> Duel<'_, P> {
    /// Counts for this `time`, and up to `least` however busy the machine is. Under a second of stress asks for that share.
    pub fn turns(&self, time: Duration, least: usize) -> impl Iterator<Item = usize> {
        let (settings, start) = (self.settings, (self.settings.clock)());
        let least = (least as f64 * settings.stress.as_secs_f64().min(1.0)) as usize;
        (0..).take_while(move |&turn| {
            let allowed = if turn < least { time.max(LONGEST_SEARCH) } else { time };
            (settings.clock)().saturating_sub(start) < allowed && !settings.is_cancelled()
        })
    }

    fn run(&self, input: &str, manner: Manner) -> Result<Run, Halt<P::Error>> {
        let limits = self.program.facts().limits;
        let time_limit = limits.stretched(limits.time.min(SMALL_PATIENCE));
        self.program
            .run(Request { input, time_limit, manner, seed: self.settings.seed })
            .map_err(Halt::Program)
    }

    /// How the program fails on an input, if it does.
    pub fn failure(&self, text: &str, expected: &str) -> Result<Option<Failure>, Halt<P::Error>> {
        let run = self.run(text, Manner::Quick)?;
        // A checker may well fail on an input that is not valid, which says nothing of the program.
        let failure = Failure::of(&self.stranger.problem, text, expected, &run).ok().flatten();
        Ok(failure.filter(|_| !self.settings.is_cancelled()))
    }

    /// Whether the program's checked build finds a defect.
    pub fn is_defective(&self, text: &str) -> Result<bool, Halt<P::Error>> {
        Ok(self.program.facts().has_checked
            && matches!(self.run(text, Manner::Checked)?.ending, Ending::Defect(_)))
    }

    pub fn compare(&self, text: &str) -> Result<Comparison, Halt<P::Error>> {
        let Stranger { answers, samples, .. } = self.stranger;
        let expected = match answers.plain(text) {
            Ok(expected) => expected,
            Err(silence) => return Ok(if silence.is_limit { Comparison::Slow } else { Comparison::Unknown }),
        };
        // Speed is not in question, but a hang on a small input is.
        let is_small = self.program.facts().limits.slowness.is_none()
            && samples.iter().any(|sample| text.len() <= sample.text.len());
        Ok(match self.failure(text, &expected)? {
            None => Comparison::Same,
            Some(failure) if failure.is_limit() && !is_small => Comparison::Slow,
            Some(_) if answers.wary(text).is_err() => Comparison::Unknown,
            Some(failure) => Comparison::Differs(failure.verdict),
        })
    }

    /// Whether the two differ on many oblong boards with the sides in this `order`, and on none in the other.
    pub fn has_sides_the_wrong_way(&self, guess: &Guess, order: Order) -> Result<bool, Halt<P::Error>> {
        let loosenings = guess.loosenings();
        let tally = |order| match loosenings.iter().find(|loosening| loosening.order() == Some(order)) {
            Some(loosening) => self.on_oblongs(guess, loosening),
            None => Ok([0, 0]),
        };
        let [agreed, differing] = tally(order.other())?;
        if differing > 0 || agreed < TELLING_OBLONGS {
            return Ok(false);
        }
        tally(order).map(|[agreed, differing]| 3 * differing >= agreed)
    }

    /// On how many the two agree, and on how many they differ.
    fn on_oblongs(&self, guess: &Guess, order: &Loosening) -> Result<[usize; 2], Halt<P::Error>> {
        let oracle = self.stranger.answers.oracle(Answers::plain);
        let Some(problem) = self.stranger.variant(guess, &[order], oracle) else { return Ok([0, 0]) };
        let (dice, mut tally) = (&mut Dice::new(self.settings.seed), [0, 0]);
        let inputs =
            (0..6 * TELLING_OBLONGS).filter_map(|_| Recipe::for_stress(&problem, dice, false).cook(&problem));
        for input in inputs.filter(is_oblong) {
            match self.compare(&problem.print(&input))? {
                Comparison::Same => tally[0] += 1,
                Comparison::Differs(_) => tally[1] += 1,
                Comparison::Slow | Comparison::Unknown => {}
            }
        }
        Ok(tally)
    }
}
