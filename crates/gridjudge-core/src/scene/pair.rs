//! The right play beside a model of a mistake, and where they part.

use super::{FOREVER, Mark, Refusal, Replay, Role, Scene, Side, Staged};
use crate::lab::{self, Mistake};
use crate::limits::Budget;
use crate::{Solution, msg};

pub struct Pair {
    pub right: Scene,
    pub model: Scene,
    pub parting: Option<usize>,
}

impl Pair {
    /// Two scenes that part at the first step that looks different.
    pub fn new(right: Scene, model: Scene) -> Self {
        let shared = right.steps.len().min(model.steps.len());
        let parting = (0..shared).find(|&step| !alike(&right, &model, step));
        let parting = parting.or((right.steps.len() != model.steps.len()).then_some(shared));
        Self { right, model, parting }
    }
}

fn alike(one: &Scene, other: &Scene, step: usize) -> bool {
    let state = |scene: &Scene| {
        let actors: Vec<_> = scene.actors.iter().map(|actor| actor.path[step]).collect();
        let laps: Vec<_> = scene.laps.iter().map(|laps| laps.lap[step % laps.lap.len()]).collect();
        let counters: Vec<_> = scene.counters.iter().map(|counter| counter.values[step]).collect();
        // These two comment on a play, and are no part of it.
        let is_new =
            |mark: &&Mark| mark.steps.start as usize == step && !matches!(mark.role, Role::Tied | Role::Wait);
        let marks: Vec<_> = scene
            .marks
            .iter()
            .filter(is_new)
            .map(|mark| (mark.role, mark.at, mark.to, mark.facing))
            .collect();
        (actors, laps, counters, marks)
    };
    state(one) == state(other)
}

impl Replay {
    /// The right play, and the play of a model that has `mistake`.
    pub fn of_mistake<P: Staged>(
        input: &P::Input,
        solution: &Solution<P::Witness>,
        mistake: &Mistake<P::Model>,
        budget: &Budget,
    ) -> Result<Self, Refusal> {
        if !lab::is_contest::<P>(input) {
            return Err(Refusal::TooLargeToModel);
        }
        let act = lab::act_out::<P>(mistake, input);
        let Pair { right, mut model, parting } = P::beside(input, solution, &act.play, budget)?;
        let is_wrong = act.answer != solution.answer();
        // The same play can still be given the wrong value.
        let parting = parting.or(is_wrong.then(|| model.last_step()));
        let output = P::INFO.output(act.answer);
        model.verdict = Some(msg!("verdict-model", output = output.as_str()));

        let note = msg!("mistake-shown", title = lab::mistake_words::<P>(mistake.id, "title"));
        let note = match parting {
            _ if is_wrong && act.answer.is_none() => msg!("mistake-shown-stuck", note = note),
            Some(step) if is_wrong => msg!("mistake-shown-parts", note = note, step = step),
            _ => msg!("mistake-shown-harmless", note = note),
        };
        let sides = [
            (msg!("side-right"), P::INFO.output(solution.answer()), right),
            (msg!("side-model"), output, model),
        ];
        let sides = sides.into_iter().map(|(heading, answer, mut scene)| {
            if let Some(step) = parting.map(|step| step.min(scene.last_step())) {
                scene.mark(Mark::new(Role::Parting, scene.steps[step].focus).during(step as u32..FOREVER))?;
            }
            Ok(Side { heading: Some(heading), answer: Some(answer), scene })
        });
        Ok(Self {
            title: msg!("mistake-shown-title", puzzle = P::INFO.words("title"), id = mistake.id),
            sides: sides.collect::<Result<_, Refusal>>()?,
            parting,
            note: Some(note),
        })
    }
}
