//! Names the mistake, if one model gives the program's own outputs.
//!
//! A wrong name is worse than none. So a model must agree with the program on
//! every input seen, those inputs must include many on which the model is wrong,
//! and no model of another mistake may do as well.

use std::time::{Duration, Instant};

use super::family::{Recipe, Stream};
use super::mistake::shows;
use super::rig::{Rig, Sighting, Sweep, Trial};
use super::{Case, Said, Testable};

/// How many inputs on which a model is wrong are sought, and on how many the program must be wrong with it.
const TELLING_INPUTS: usize = 32;
const ENOUGH_FAILURES: usize = 10;
/// Bounds on the search for those inputs, which does not run the program.
const MOST_DRAWS: usize = 50_000;
const SEARCH_TIME: Duration = Duration::from_secs(2);
/// A program that only resembles a model shows it elsewhere: in the rest of the suite, or on these.
const OTHER_INPUTS: usize = 300;
const OTHERS_TIME: Duration = Duration::from_millis(1500);
/// Once this has passed, no further model is examined.
const BUDGET: Duration = Duration::from_secs(8);
const PATIENCE: Duration = Duration::from_millis(500);

struct Suspect<M> {
    id: &'static str,
    model: M,
    examined: bool,
}

pub(super) fn diagnose<P: Testable, T: Send, E: Send>(
    rig: &Rig<P, T, E>,
    cases: &[Case<P::Input>],
    trial: &Trial<P, T>,
) -> Option<&'static str> {
    let said = Said::of::<P, T>(&trial.run)?;
    let forms =
        P::MISTAKES.iter().flat_map(|mistake| (mistake.forms)().into_iter().map(|model| (mistake.id, model)));
    let suspects = forms.filter(|&(_, model)| P::admits(model, &trial.input, said));
    let mut inquiry = Inquiry {
        rig,
        cases,
        time_limit: rig.patience(trial.run.time, PATIENCE),
        deadline: Instant::now() + BUDGET,
        suspects: suspects.map(|(id, model)| Suspect { id, model, examined: false }).collect(),
        failures: 0,
    };
    inquiry.examine_each_mistake()?;
    inquiry.try_other_inputs();
    inquiry.examine_each_mistake()?;
    let id = inquiry.suspects[0].id;
    let is_alone = inquiry.suspects.iter().all(|suspect| suspect.id == id);
    (is_alone && inquiry.failures >= ENOUGH_FAILURES).then_some(id)
}

struct Inquiry<'a, P: Testable, T, E> {
    rig: &'a Rig<'a, P, T, E>,
    cases: &'a [Case<P::Input>],
    time_limit: Duration,
    deadline: Instant,
    /// The models that have agreed with the program so far.
    suspects: Vec<Suspect<P::Model>>,
    /// On how many unrelated boards the program has been wrong.
    failures: usize,
}

impl<P: Testable, T: Send, E: Send> Inquiry<'_, P, T, E> {
    /// Goes on until each mistake that is left has a form that was tried where
    /// it is wrong. `None` if no mistake is left, or no time.
    fn examine_each_mistake(&mut self) -> Option<()> {
        loop {
            self.weigh_evidence();
            if self.suspects.is_empty() || self.rig.stopped() {
                return None;
            }
            let is_examined = |id| self.suspects.iter().any(|other| other.id == id && other.examined);
            let Some(next) = self.suspects.iter().position(|suspect| !is_examined(suspect.id)) else {
                return Some(());
            };
            if Instant::now() >= self.deadline {
                return None;
            }
            self.suspects[next].examined = true;
            let inputs = self.telling_inputs(self.suspects[next].model);
            self.run(inputs.len(), self.deadline, |index| inputs[index].clone());
        }
    }

    /// Dismisses the models that disagree with a run since the last call.
    fn weigh_evidence(&mut self) {
        let mut sightings: Vec<Sighting<P>> = std::mem::take(&mut self.rig.log().sightings);
        // Small boards dismiss most models at little cost.
        sightings.sort_by_cached_key(|sighting| P::cells(&sighting.input));
        self.failures += sightings.iter().filter(|sighting| sighting.fresh_failure).count();
        self.suspects
            .retain(|suspect| sightings.iter().all(|seen| P::admits(suspect.model, &seen.input, seen.said)));
    }

    fn run(&self, count: usize, deadline: Instant, input: impl Fn(usize) -> P::Input + Sync) {
        let sweep = Sweep { time_limit: self.time_limit, deadline: Some(deadline), wanted: &|_| false };
        self.rig.first_failure(&sweep, 0..count, |index| Some(input(index)));
    }

    fn try_other_inputs(&self) {
        let (cases, seed) = (self.cases, self.rig.options.seed);
        self.run(cases.len() + OTHER_INPUTS, Instant::now() + OTHERS_TIME, |index| match cases.get(index) {
            Some(case) => case.input.clone(),
            None => Recipe::for_stress::<P>(seed, index - cases.len()).cook::<P>(),
        });
    }

    /// Inputs on which `model` is wrong: up to half from the suite, and the rest random.
    fn telling_inputs(&self, model: P::Model) -> Vec<P::Input> {
        let designed = self.cases.iter().map(|case| &case.input).filter(|input| shows::<P>(model, input));
        let mut inputs: Vec<P::Input> = designed.take(TELLING_INPUTS / 2).cloned().collect();
        let dice = &mut Stream::Naming.dice(self.rig.options.seed, 0);
        let mut fruitful: Vec<Recipe> = Vec::new();
        let started = Instant::now();
        for _ in 0..MOST_DRAWS {
            if inputs.len() == TELLING_INPUTS || started.elapsed() > SEARCH_TIME || self.rig.stopped() {
                break;
            }
            // A rare mistake shows in few families and shapes, so go back to those where it has.
            let recipe = if !fruitful.is_empty() && dice.chance(70) {
                Recipe { seed: dice.bits(), ..dice.pick(&fruitful) }
            } else {
                Recipe::random::<P>(dice, [3, 14])
            };
            let input = recipe.cook::<P>();
            if shows::<P>(model, &input) && !inputs.contains(&input) {
                inputs.push(input);
                fruitful.push(recipe);
            }
        }
        inputs
    }
}
