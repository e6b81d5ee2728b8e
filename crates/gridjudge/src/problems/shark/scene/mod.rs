//! What to draw: the shark's size and meals, its path to each fish, and the
//! fish that were as near and lost the tie.

mod beside;

use gridjudge_core::limits::Budget;
use gridjudge_core::messages::Message;
use gridjudge_core::scene::{Actor, FOREVER, Mark, Refusal, Role, Scene, Spot, Story, Told};
use gridjudge_core::{Pos, Solution, say};
use rustc_hash::FxHashMap;

use super::input::LARGEST_FISH;
use super::rules::{Game, START_SIZE};
use super::{Input, Meals};
use crate::kit::typed::Stagecraft;
use crate::problems::shark::WORDS;

const STEP_MILLIS: u32 = 340;

/// The way to one fish.
struct Hunt {
    /// Every cell after the shark's own. The last is the fish's.
    path: Vec<Pos>,
    /// The other fish that were as near, in reading order.
    tied: Vec<Pos>,
    /// The shark's size after the meal.
    size: usize,
}

impl Hunt {
    fn fish(&self) -> Pos {
        self.path[self.path.len() - 1]
    }

    /// Why the rules choose this fish.
    fn choice(&self) -> Message {
        let choice = match self.tied.first() {
            None => say!("caption-nearest"),
            Some(&rival) if rival.row == self.fish().row => say!("caption-leftmost", rival = rival),
            Some(&rival) => say!("caption-topmost", rival = rival),
        };
        choice.with("pos", self.fish()).with("distance", self.path.len()).with("count", self.tied.len() + 1)
    }
}

pub(super) const STAGE: Stagecraft<Input, Meals> =
    Stagecraft { scene, scene_of_play, beside: beside::pair, narrate };

fn scene(input: &Input, solution: &Solution<Meals>, budget: &Budget) -> Result<Scene, Refusal> {
    let meals = solution.witness().map_or(0, |meals| meals.iter().len());
    Refusal::check_steps(solution.answer().unwrap_or_default() as usize + meals + 1)?;
    let mut game = Game::new(input);
    let hunts = follow(&mut game, meals_of(solution), budget)?;
    explained(input, &hunts, &game)
}

fn scene_of_play(input: &Input, play: &Meals) -> Result<Scene, Refusal> {
    let mut swim = Swim::new(input, START_SIZE)?;
    for hunt in follow(&mut Game::new(input), play.iter(), &Budget::unlimited())? {
        swim.hunt(&hunt)?;
    }
    swim.finish(None)
}

fn narrate(input: &Input, solution: &Solution<Meals>) -> Story {
    let mut game = Game::new(input);
    let hunts = follow(&mut game, meals_of(solution), &Budget::unlimited()).unwrap_or_default();
    let (mut time, mut step, mut size) = (0, 0, START_SIZE);
    let lines = hunts.iter().map(|hunt| {
        time += hunt.path.len();
        let mut line = say!("narrate-eats", time = time, pos = hunt.fish());
        if let Some(&rival) = hunt.tied.first() {
            line = say!("narrate-tie", line = line, rival = rival);
        }
        let is_turning = std::mem::replace(&mut size, hunt.size) < hunt.size;
        if is_turning {
            line = say!("narrate-grows", line = line, size = size);
        }
        step += 1 + hunt.path.len();
        Told { step, is_turning, words: line }
    });
    Story { lines: lines.collect(), ending: Some(verdict(&game)) }
}

fn meals_of(solution: &Solution<Meals>) -> impl Iterator<Item = Pos> {
    solution.witness().into_iter().flat_map(Meals::iter)
}

/// Plays `meals` for as long as they are the ones that the rules choose.
fn follow(game: &mut Game, meals: impl Iterator<Item = Pos>, budget: &Budget) -> Result<Vec<Hunt>, Refusal> {
    let mut hunts = Vec::new();
    for meal in meals {
        budget.check().map_err(Refusal::Stopped)?;
        let Some(nearest) = game.nearest().filter(|nearest| nearest.fish[0] == meal) else { break };
        let path = game.path_to(meal);
        game.eat(&nearest);
        hunts.push(Hunt { path, tied: nearest.fish[1..].to_vec(), size: game.size });
    }
    Ok(hunts)
}

/// The whole play, which left the sea as in `end`, with the reason for each choice.
fn explained(input: &Input, hunts: &[Hunt], end: &Game) -> Result<Scene, Refusal> {
    let mut swim = Swim::new(input, START_SIZE)?;
    for hunt in hunts {
        swim.choose(hunt, hunt.choice())?;
        swim.hunt(hunt)?;
    }
    swim.finish(Some(verdict(end)))
}

fn verdict(end: &Game) -> Message {
    let reason = if end.fish.cells().iter().all(|&fish| fish == 0) {
        say!("verdict-empty")
    } else if end.fish.positions().any(|pos| end.is_edible(pos)) {
        say!("verdict-cut-off")
    } else {
        say!("verdict-too-small", size = end.size)
    };
    say!("verdict", reason = reason, time = end.time)
}

#[derive(Clone, Copy)]
struct State {
    pos: Pos,
    size: usize,
    time: u64,
    meals: u64,
    faces_left: bool,
}

/// A scene in the making. It takes hunts on trust, so that it can show wrong ones too.
struct Swim<'a> {
    input: &'a Input,
    scene: Scene,
    /// The shark at each step so far.
    states: Vec<State>,
    eaten_at: FxHashMap<Pos, u32>,
}

impl<'a> Swim<'a> {
    fn new(input: &'a Input, size: usize) -> Result<Self, Refusal> {
        let scene = Scene::new(input.fish().clone().map(|_| Role::Water), STEP_MILLIS);
        let mut swim = Self { input, scene, states: Vec::new(), eaten_at: FxHashMap::default() };
        let state = State { pos: input.start(), size, time: 0, meals: 0, faces_left: false };
        swim.step(say!("caption-start", pos = state.pos, size = size), state)?;
        Ok(swim)
    }

    fn now(&self) -> State {
        self.states[self.states.len() - 1]
    }

    fn step(&mut self, caption: Message, state: State) -> Result<u32, Refusal> {
        self.states.push(state);
        self.scene.step(caption, state.pos)
    }

    /// A step that takes no time, in which the fish, the way to it and its rivals appear.
    fn choose(&mut self, hunt: &Hunt, caption: Message) -> Result<(), Refusal> {
        let step = self.step(caption, self.now())?;
        self.scene.hold();
        let until_eaten = step..step + hunt.path.len() as u32;
        self.scene.mark(Mark::new(Role::Target, hunt.fish()).during(until_eaten.clone()))?;
        for &rival in &hunt.tied {
            self.scene.mark(Mark::new(Role::Tied, rival).during(until_eaten.clone()))?;
        }
        let mut from = self.now().pos;
        for (passed, &to) in (step + 1..).zip(&hunt.path) {
            self.scene.mark(Mark::new(Role::Path, from).reaching(to).during(step..passed))?;
            from = to;
        }
        Ok(())
    }

    /// A step for each cell on the way. The last is the meal.
    fn hunt(&mut self, hunt: &Hunt) -> Result<(), Refusal> {
        let fish = hunt.fish();
        for (index, &pos) in hunt.path.iter().enumerate() {
            let before = self.now();
            let faces_left =
                if pos.col == before.pos.col { before.faces_left } else { pos.col < before.pos.col };
            let state = State { pos, time: before.time + 1, faces_left, ..before };
            if index + 1 < hunt.path.len() {
                self.step(say!("caption-swims", pos = fish), state)?;
                continue;
            }
            let mut caption = match self.input.fish()[fish] {
                0 => say!("caption-eats-nothing", pos = fish),
                size => say!("caption-eats", pos = fish, fish = size),
            };
            let grows = hunt.size > before.size;
            if grows {
                caption = say!("caption-grows", meal = caption, size = hunt.size);
            }
            let step = self.step(caption, State { size: hunt.size, meals: before.meals + 1, ..state })?;
            self.eaten_at.entry(fish).or_insert(step);
            self.scene.mark(
                Mark::new(Role::Visited, fish).labelled(before.meals as u32 + 1).during(step..FOREVER),
            )?;
            if grows {
                self.scene.hold();
            }
        }
        Ok(())
    }

    /// Each fish is drawn as what it is to the shark: in the way, harmless, or food.
    fn stock(&mut self) -> Result<(), Refusal> {
        let first_step_of_size = |size| self.states.iter().position(|state| state.size >= size);
        let since: Vec<u32> = (0..=usize::from(LARGEST_FISH) + 1)
            .map(|size| first_step_of_size(size).map_or(FOREVER, |step| step as u32))
            .collect();
        let sea = self.input.fish();
        for pos in sea.positions().filter(|&pos| sea[pos] > 0) {
            let size = usize::from(sea[pos]);
            let gone = self.eaten_at.get(&pos).copied().unwrap_or(FOREVER);
            let bounds = [0, since[size], since[size + 1], FOREVER].map(|step| step.min(gone));
            for (role, span) in [Role::Threat, Role::Peer, Role::Prey].into_iter().zip(bounds.windows(2)) {
                self.scene.mark(Mark::new(role, pos).labelled(size as u32).during(span[0]..span[1]))?;
            }
        }
        Ok(())
    }

    fn finish(mut self, verdict: Option<Message>) -> Result<Scene, Refusal> {
        self.stock()?;
        let states = || self.states.iter();
        self.scene.count(say!("counter-time"), states().map(|state| state.time));
        self.scene.count(say!("counter-size"), states().map(|state| state.size as u64));
        self.scene.count(say!("counter-meals"), states().map(|state| state.meals));
        self.scene.actors.push(Actor {
            labels: states().map(|state| state.size.into()).collect(),
            mirrored: states().map(|state| state.faces_left).collect(),
            ..Actor::new(Role::Hunter, None, states().map(|state| Spot::from(state.pos)).collect())
        });
        self.scene.verdict = verdict;
        Ok(self.scene.finished())
    }
}
