//! What to draw: the tracks, the obstacles, the ball and where it waits; or,
//! when there is no route, the points that it can ever reach.

mod beside;

use gridjudge_core::limits::Budget;
use gridjudge_core::messages::{Localize, Message};
use gridjudge_core::scene::{Actor, FOREVER, Laps, Mark, Refusal, Role, Scene, Spot, Story, Told, way};
use gridjudge_core::{Grid, Move, Pos, Solution, say};

use super::input::MAX_TRACK;
use super::rules::{Foul, Game, lap_offset};
use super::{Input, Route, solve};
use crate::kit::typed::Stagecraft;
use crate::problems::dodge::WORDS;

const STEP_MILLIS: u32 = 420;

pub(super) const STAGE: Stagecraft<Input, Route> =
    Stagecraft { scene, scene_of_play, beside: beside::pair, narrate };

fn scene(input: &Input, solution: &Solution<Route>, budget: &Budget) -> Result<Scene, Refusal> {
    match solution.witness() {
        Some(route) => fastest(input, &route.iter().collect::<Vec<_>>()),
        None => shut_in(input, budget),
    }
}

fn scene_of_play(input: &Input, play: &Route) -> Result<Scene, Refusal> {
    let game = Game::new(input);
    let mut roll = Roll::new(input)?;
    for step in play.iter() {
        if roll.ball() == input.goal() || roll.scene.verdict.is_some() {
            break;
        }
        let foul = game.step(roll.ball(), roll.time(), step).err();
        roll.scene.verdict = foul.map(|foul| say!("verdict-lost", reason = foul.message()));
        if !matches!(foul, Some(Foul::OffBoard | Foul::Wall(_))) {
            roll.go(step, None)?;
            roll.crash(foul)?;
            roll.scene.ends_halfway = matches!(foul, Some(Foul::HeadOn(_)));
        }
    }
    if roll.ball() == input.goal() {
        roll.scene.verdict = Some(say!("verdict-arrived", time = roll.time()));
    }
    roll.finish()
}

fn narrate(input: &Input, solution: &Solution<Route>) -> Story {
    let Some(route) = solution.witness() else {
        return Story { lines: Vec::new(), ending: Some(say!("verdict-none")) };
    };
    let moves: Vec<Move> = route.iter().collect();
    let (mut ball, mut time) = (input.start(), 0);
    let legs = moves.chunk_by(PartialEq::eq).map(|leg| {
        ball = leg.iter().fold(ball, |ball, &step| after(input, ball, step));
        time += leg.len();
        let line = match leg[0] {
            Move::Go(direction) => say!("narrate-go", way = way(direction)),
            Move::Wait => say!("narrate-wait"),
        };
        let words = line.with("start", time - leg.len()).with("end", time).with("pos", ball);
        Told { step: time, is_turning: leg[0] == Move::Wait, words }
    });
    Story { lines: legs.collect(), ending: Some(say!("verdict-fastest", time = moves.len())) }
}

/// The scene of a route that is known to be the fastest.
fn fastest(input: &Input, moves: &[Move]) -> Result<Scene, Refusal> {
    Refusal::check_steps(moves.len() + 1)?;
    let game = Game::new(input);
    let mut roll = Roll::new(input)?;
    for leg in moves.split_inclusive(|&step| step != Move::Wait) {
        let onward = leg[leg.len() - 1];
        for &step in leg {
            let (pos, time) = (roll.ball(), roll.time());
            let reason = match (step, onward) {
                (Move::Wait, Move::Go(direction)) => Some(match game.step(pos, time, onward) {
                    Err(Foul::HeadOn(_)) => {
                        say!("caption-wait-head-on", pos = pos, way = way(direction))
                    }
                    Err(_) => say!("caption-wait-hit", pos = pos, way = way(direction)),
                    Ok(_) => say!("caption-wait-gap", pos = pos),
                }),
                _ => None,
            };
            roll.go(step, reason)?;
            if step == Move::Wait && (time == 0 || moves[time - 1] != Move::Wait) {
                roll.scene.hold();
            }
        }
    }
    roll.scene.verdict = Some(say!("verdict-fastest", time = moves.len()));
    roll.finish()
}

/// The ball stays on its start while every obstacle goes round at least once.
fn shut_in(input: &Input, budget: &Budget) -> Result<Scene, Refusal> {
    let reach = solve::reachable(input, budget).map_err(Refusal::Stopped)?;
    let mut roll = Roll::new(input)?;
    let mut count = 0usize;
    for pos in reach.positions().filter(|&pos| reach[pos]) {
        roll.scene.tiles[pos] = Role::Reach;
        count += 1;
    }
    let caption = say!("caption-reach", count = count);
    roll.scene.steps[0].caption = caption.clone();
    for _ in 0..roll.scene.laps.iter().map(|laps| laps.lap.len()).max().unwrap_or(0) {
        roll.scene.step(caption.clone(), input.start())?;
        roll.path.push(input.start());
    }
    roll.scene.verdict = Some(say!("verdict-none"));
    Ok(roll.cast())
}

fn after(input: &Input, ball: Pos, step: Move) -> Pos {
    match step {
        Move::Go(direction) => input.walls().neighbour(ball, direction).unwrap_or(ball),
        Move::Wait => ball,
    }
}

/// A scene in the making. It takes moves on trust, so that it can show wrong ones too.
struct Roll<'a> {
    input: &'a Input,
    scene: Scene,
    /// The ball's place at each second so far.
    path: Vec<Pos>,
}

impl<'a> Roll<'a> {
    fn new(input: &'a Input) -> Result<Self, Refusal> {
        let tiles: Grid<Role> = input.walls().clone().map(|wall| if wall { Role::Wall } else { Role::Point });
        let mut scene = Scene::new(tiles, STEP_MILLIS);
        scene.laps = (1..=MAX_TRACK).filter_map(|side| laps(input, side)).collect();
        scene.mark(Mark::new(Role::Start, input.start()))?;
        scene.mark(Mark::new(Role::Goal, input.goal()))?;
        scene.step(say!("caption-start", pos = input.start(), goal = input.goal()), input.start())?;
        Ok(Self { input, scene, path: vec![input.start()] })
    }

    fn time(&self) -> usize {
        self.path.len() - 1
    }

    fn ball(&self) -> Pos {
        self.path[self.time()]
    }

    fn go(&mut self, step: Move, caption: Option<Message>) -> Result<(), Refusal> {
        let pos = after(self.input, self.ball(), step);
        let caption = caption.unwrap_or_else(|| match step {
            Move::Go(direction) => say!("caption-go", way = way(direction), pos = pos),
            Move::Wait => say!("caption-wait", pos = pos),
        });
        self.scene.step(caption, pos)?;
        self.path.push(pos);
        Ok(())
    }

    /// Marks where the last move met an obstacle, if it did.
    fn crash(&mut self, foul: Option<Foul>) -> Result<(), Refusal> {
        let at = match foul {
            Some(Foul::HeadOn(_)) => Spot::from(self.path[self.time() - 1]).halfway_to(self.ball().into()),
            Some(Foul::Hit(_, pos)) => pos.into(),
            _ => return Ok(()),
        };
        self.scene.mark(Mark::new(Role::Crash, at).during(self.time() as u32..FOREVER))
    }

    /// The scene, with the seconds waited marked on each place of waiting.
    fn finish(mut self) -> Result<Scene, Refusal> {
        let mut time = 0;
        for stay in self.path.chunk_by(PartialEq::eq) {
            let seconds = stay.len() as u32 - 1;
            if seconds > 0 {
                self.scene
                    .mark(Mark::new(Role::Wait, stay[0]).labelled(seconds).during(time + seconds..FOREVER))?;
            }
            time += seconds + 1;
        }
        Ok(self.cast())
    }

    fn cast(mut self) -> Scene {
        self.scene.count(say!("counter-time"), 0..self.path.len() as u64);
        let trail = self.path.iter().any(|&pos| pos != self.path[0]).then_some(Role::Trail);
        self.scene.actors.push(Actor::new(
            Role::Ball,
            trail,
            self.path.into_iter().map(Spot::from).collect(),
        ));
        self.scene.finished()
    }
}

fn laps(input: &Input, side: usize) -> Option<Laps> {
    let obstacles = input.obstacles().iter().filter(|obstacle| obstacle.side() == side);
    let mut origins: Vec<Spot> = obstacles.map(|obstacle| obstacle.corner().into()).collect();
    origins.sort_unstable();
    origins.dedup();
    let lap = (0..4 * side).map(|time| lap_offset(side, time).into()).collect();
    (!origins.is_empty()).then_some(Laps { role: Role::Obstacle, track: Role::Track, lap, origins })
}
