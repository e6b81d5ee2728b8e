//! What to draw: both coins, the wall that holds one, and the one that falls.
//! For -1, the longer way if there is one, or else why there is none.

mod beside;

use std::collections::VecDeque;

use gridjudge_core::limits::Budget;
use gridjudge_core::messages::Message;
use gridjudge_core::scene::{Actor, FOREVER, Mark, Refusal, Role, Scene, Spot, Story, Told, way};
use gridjudge_core::{Direction, Grid, Pos, Solution, Stop, say};

use super::rules::slide;
use super::{Input, Presses, solve};
use crate::kit::typed::Stagecraft;
use crate::problems::coins::WORDS;

const STEP_MILLIS: u32 = 520;
const NAMES: [char; 2] = ['A', 'B'];

/// A button, and where the coins are after it: `None` for one that fell.
type Press = (Direction, [Option<Pos>; 2]);

pub(super) const STAGE: Stagecraft<Input, Presses> =
    Stagecraft { scene, scene_of_play, beside: beside::pair, narrate };

fn scene(input: &Input, solution: &Solution<Presses>, budget: &Budget) -> Result<Scene, Refusal> {
    Reason::find(input, solution, budget)?.scene(input)
}

fn scene_of_play(input: &Input, play: &Presses) -> Result<Scene, Refusal> {
    let presses = by_the_rules(input, play.iter());
    let mut scene = stage(input, &presses)?;
    scene.verdict = match presses.last().map(|(_, coins)| coins) {
        Some([None, None]) => Some(say!("verdict-lost", reason = say!("both-fell"))),
        Some([None, _] | [_, None]) => Some(say!("verdict-fell", presses = presses.len())),
        _ => None,
    };
    Ok(scene)
}

fn narrate(input: &Input, solution: &Solution<Presses>) -> Story {
    let Ok(reason) = Reason::find(input, solution, &Budget::unlimited()) else {
        return Story::default();
    };
    let presses = if solution.answer().is_some() { by_the_rules(input, reason.presses) } else { Vec::new() };
    let mut lines = vec![Told { step: 0, is_turning: false, words: opening(input) }];
    let mut coins = input.coins().map(Some);
    let mut done = 0;
    for run in presses.chunk_by(|one, next| one.0 == next.0) {
        let (direction, after) = run[run.len() - 1];
        let caption = caption(input, coins, (direction, after));
        let words = match run.len() {
            1 => say!("narrate-press", index = done + 1, caption = caption),
            count => say!("narrate-presses", first = done + 1, last = done + count, caption = caption),
        };
        // The play turns where a wall holds a coin.
        let is_turning = coins.iter().zip(after).any(|(before, after)| *before == after);
        (coins, done) = (after, done + run.len());
        lines.push(Told { step: done, is_turning, words });
    }
    Story { lines, ending: Some(reason.verdict) }
}

/// The presses that explain an answer, and what they show.
struct Reason {
    presses: Vec<Direction>,
    verdict: Message,
    /// Where the coins can go, if that is the reason.
    pen: Option<Grid<bool>>,
}

impl Reason {
    fn find(input: &Input, solution: &Solution<Presses>, budget: &Budget) -> Result<Self, Refusal> {
        let shown_by = |presses: Vec<Direction>, verdict| Ok(Self { presses, verdict, pen: None });
        if let Some(presses) = solution.witness() {
            return shown_by(
                presses.iter().collect(),
                say!("verdict-fewest", presses = presses.iter().len()),
            );
        }
        if let Some(limit) = input.max_presses() {
            match solve::solve(&input.clone().with_max_presses(None), budget).as_ref().map(Solution::witness)
            {
                Ok(None) => {}
                Ok(Some(longer)) => {
                    let verdict = say!("verdict-too-many", presses = longer.iter().len(), limit = limit);
                    return shown_by(longer.iter().collect(), verdict);
                }
                Err(unproved) if unproved.stop() == Stop::Cancelled => {
                    return Err(Refusal::Stopped(Stop::Cancelled));
                }
                Err(_) => return shown_by(Vec::new(), say!("verdict-unsettled", limit = limit)),
            }
        }
        // No coin ever falls alone, so a way out for one is a way out for both.
        match way_out(input) {
            Ok(presses) => shown_by(presses, say!("verdict-together")),
            Err(pen) => Ok(Self { presses: Vec::new(), verdict: say!("verdict-walled-in"), pen: Some(pen) }),
        }
    }

    fn scene(self, input: &Input) -> Result<Scene, Refusal> {
        let mut scene = stage(input, &by_the_rules(input, self.presses))?;
        if let Some(pen) = self.pen {
            pen.positions().filter(|&pos| pen[pos]).for_each(|pos| scene.tiles[pos] = Role::Reach);
        }
        scene.verdict = Some(self.verdict);
        Ok(scene)
    }
}

/// The fewest presses that take some coin off the board, or else every cell that one can reach.
fn way_out(input: &Input) -> Result<Vec<Direction>, Grid<bool>> {
    let walls = input.walls();
    let mut entered = Grid::filled(walls.rows(), walls.cols(), None);
    let mut queue = VecDeque::from(input.coins());
    input.coins().into_iter().for_each(|coin| entered[coin] = Some(Direction::Right));
    while let Some(mut pos) = queue.pop_front() {
        for press in Direction::ALL {
            let Some(next) = slide(input, pos, press) else {
                let mut presses = vec![press];
                while let Some(press) = entered[pos].filter(|_| !input.coins().contains(&pos)) {
                    presses.push(press);
                    pos = slide(input, pos, Direction::ALL[(press as usize + 2) % 4]).unwrap_or(pos);
                }
                presses.reverse();
                return Ok(presses);
            };
            if entered[next].is_none() {
                entered[next] = Some(press);
                queue.push_back(next);
            }
        }
    }
    Err(entered.map(|press| press.is_some()))
}

/// What the buttons really do, up to the first fall.
fn by_the_rules(input: &Input, buttons: impl IntoIterator<Item = Direction>) -> Vec<Press> {
    let mut coins = input.coins().map(Some);
    let presses = buttons.into_iter().map_while(|button| {
        coins = [coins[0]?, coins[1]?].map(|coin| slide(input, coin, button));
        Some((button, coins))
    });
    presses.collect()
}

fn opening(input: &Input) -> Message {
    say!("caption-start", first = input.coins()[0], second = input.coins()[1])
}

fn is_held(input: &Input, coin: Pos, button: Direction) -> bool {
    slide(input, coin, button) == Some(coin)
}

fn caption(input: &Input, before: [Option<Pos>; 2], (button, after): Press) -> Message {
    let [first, second] = [0, 1].map(|coin| {
        let fate = match after[coin] {
            None => say!("caption-coin-falls"),
            Some(pos) if Some(pos) != before[coin] => say!("caption-coin-moves", pos = pos),
            Some(pos) if is_held(input, pos, button) => say!("caption-coin-held"),
            Some(_) => say!("caption-coin-stays"),
        };
        fate.with("coin", NAMES[coin])
    });
    say!("caption-press", way = way(button), first = first, second = second)
}

/// Takes the coins' places on trust, so that it can show wrong ones too.
fn stage(input: &Input, presses: &[Press]) -> Result<Scene, Refusal> {
    Refusal::check_steps(presses.len() + 1)?;
    let tiles = input.walls().clone().map(|wall| if wall { Role::Wall } else { Role::Floor });
    let mut scene = Scene::new(tiles, STEP_MILLIS);
    scene.margin = 1;
    // A view that cannot hold both coins follows the one that falls.
    let followed = presses.last().and_then(|(_, coins)| coins.iter().position(Option::is_none)).unwrap_or(0);
    let mut coins = input.coins().map(Some);
    let mut spots = input.coins().map(Spot::from);
    let mut paths = spots.map(|spot| vec![spot]);
    scene.step(opening(input), spots[followed])?;
    for &(button, after) in presses {
        let step = scene.steps.len() as u32;
        for coin in 0..2 {
            match (coins[coin], after[coin]) {
                (Some(_), None) => {
                    spots[coin] = spots[coin].beyond(button);
                    scene.mark(Mark::new(Role::Fallen, spots[coin]).during(step..FOREVER))?;
                }
                (Some(from), Some(to)) if from == to && is_held(input, to, button) => {
                    scene.mark(Mark::new(Role::Held, to).facing(button).during(step..step + 1))?;
                }
                (_, to) => spots[coin] = to.map_or(spots[coin], Spot::from),
            }
            paths[coin].push(spots[coin]);
        }
        scene.step(caption(input, coins, (button, after)), spots[followed])?;
        scene.hold();
        coins = after;
    }
    scene.count(say!("counter-presses"), 0..=presses.len() as u64);
    let actors = [(Role::TokenA, Role::TrailA), (Role::TokenB, Role::TrailB)].into_iter().zip(paths);
    scene.actors = actors.map(|((role, trail), path)| Actor::new(role, Some(trail), path)).collect();
    Ok(scene.finished())
}
