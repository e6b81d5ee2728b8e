//! Games that are steered, since a snake that turns at random leaves the board before its length matters.

use std::collections::VecDeque;

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::{Case, Cell, Dice, Direction, Grid, Pos};

use super::{APPLE, LEFT, RIGHT, turned};

const MOST_APPLES: usize = 100;
const MOST_TURNS: usize = 100;
const LATEST_TURN: i64 = 10_000;

pub(super) fn families() -> [Family; 2] {
    [Family::new("wander", 16, wander), Family::new("laps", 6, laps)]
}

/// A game that is written down as it is played.
struct Game {
    apples: Grid<Cell>,
    turns: Vec<[i64; 2]>,
    /// Cells on which an apple can no longer be put, as it would have been eaten earlier.
    is_trodden: Grid<bool>,
    snake: VecDeque<Pos>,
    heading: Direction,
    time: i64,
}

impl Game {
    fn new(side: usize) -> Self {
        let (apples, snake) = (Grid::filled(side, side, 0), [Pos::new(0, 0)].into());
        let is_trodden = Grid::from_fn(side, side, |pos| pos == Pos::new(0, 0));
        Self { apples, turns: Vec::new(), is_trodden, snake, heading: Direction::Right, time: 0 }
    }

    fn ahead(&self, way: Direction) -> Option<Pos> {
        self.apples.neighbour(self.snake[0], way)
    }

    /// Moves one cell, and finds an apple there if it `is_hungry` and there can be one.
    fn go(&mut self, way: Direction, is_hungry: bool) {
        if way != self.heading {
            self.turns.push([self.time, if way == turned(self.heading, true) { LEFT } else { RIGHT }]);
        }
        (self.heading, self.time) = (way, self.time + 1);
        let Some(head) = self.ahead(way) else { return };
        if !std::mem::replace(&mut self.is_trodden[head], true)
            && is_hungry
            && self.snake.len() <= MOST_APPLES
        {
            self.apples[head] = APPLE;
        } else {
            self.snake.pop_back();
        }
        self.snake.push_front(head);
    }

    fn finish(mut self) -> Case {
        if self.turns.is_empty() {
            self.turns.push([LATEST_TURN, LEFT]);
        }
        Case::from(self.apples).with_list(Vec::<[i64; 2]>::new()).with_list(self.turns)
    }
}

/// It keeps alive for a while, and then runs into itself or passes just behind its tail.
fn wander(dice: &mut Dice, side: usize, _: usize) -> Case {
    let mut game = Game::new(side);
    let (hunger, length) = (dice.pick(&[30, 60, 100]), dice.within(3..=(3 * side).min(MOST_APPLES + 1)));
    let (straight, seconds) =
        (dice.pick(&[0, 40, 100 - 200 / side.max(3)]), dice.within(3..=12 * side) as i64);
    game.go(Direction::Right, dice.chance(hunger));
    while game.turns.len() < MOST_TURNS && game.time < 2 * seconds {
        let mut ways = [game.heading, turned(game.heading, true), turned(game.heading, false)];
        dice.shuffle(&mut ways[1..]);
        if !dice.chance(straight) {
            dice.shuffle(&mut ways);
        }
        let place = |way| game.ahead(way).map(|pos| game.snake.iter().rev().position(|&part| part == pos));
        // The nearer to the tail it is hit, the more the exact length matters.
        let nearest = ways.into_iter().filter_map(|way| Some((place(way)??, way))).min();
        let safe = ways.into_iter().find(|&way| place(way) == Some(None));
        match (safe, nearest) {
            (_, Some((from_tail, way))) if safe.is_none() || (game.time > seconds && from_tail < 2) => {
                game.go(way, false);
                break;
            }
            (Some(way), _) => game.go(way, game.snake.len() < length && dice.chance(hunger)),
            (None, _) => break,
        }
    }
    // Apples off the route, and turns after the end, must change nothing.
    let (decoys, mut spare) = (dice.pick(&[0, 0, 10, 50]), MOST_APPLES + 1 - game.snake.len());
    for pos in game.apples.positions() {
        if spare > 0 && !game.is_trodden[pos] && dice.chance(decoys) {
            (game.apples[pos], spare) = (APPLE, spare - 1);
        }
    }
    for _ in 0..dice.pick(&[0, 0, 1, 3]).min(MOST_TURNS - game.turns.len().min(MOST_TURNS)) {
        game.time += dice.within(1..=side) as i64;
        game.turns.push([game.time, dice.pick(&[LEFT, RIGHT])]);
    }
    game.finish()
}

/// It goes round a rectangle of these steps down and across, from the top row, and grows to `length` on the way.
fn round(side: usize, [down, across]: [usize; 2], lead: usize, length: usize, turns: usize) -> Case {
    let mut game = Game::new(side);
    let clockwise = Direction::ALL;
    let anticlockwise = [Direction::Down, Direction::Right, Direction::Up, Direction::Left];
    let ways = if lead.is_multiple_of(2) { clockwise } else { anticlockwise };
    let edges = ways.into_iter().cycle().map(|way| (way, if way.offset().0 == 0 { across } else { down }));
    for (way, steps) in std::iter::once((Direction::Right, lead)).chain(edges) {
        if game.turns.len() == turns {
            break;
        }
        (0..steps).for_each(|_| game.go(way, game.snake.len() < length));
    }
    game.finish()
}

/// The snake is as long as its lap, or just short of that.
fn laps(dice: &mut Dice, side: usize, _: usize) -> Case {
    let steps = [(); 2].map(|()| dice.within(1..=(side - 1).min(25)));
    let length = 2 * (steps[0] + steps[1]) + 1 - dice.pick(&[0, 1, 1, 2, 2, 3]);
    let turns = dice.pick(&[4, 5, 6, 9, 14, MOST_TURNS]);
    round(side, steps, dice.below(side - steps[1]), length, turns)
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("no-apples", "2/0/1/1 D"),
        ("turns-off-the-top", "3/0/1/1 L"),
        ("turn-comes-too-late", "2/0/1/2 D"),
        ("latest-turn", "3/1/3 3/1/10000 L"),
        ("leaves-on-the-left", "3/0/2/1 D/2 D"),
        ("meets-its-tail", "2/3/1 2/2 2/2 1/4/1 D/2 D/3 D/4 D"),
        ("meets-its-tail-away-from-the-edge", "3/3/1 2/2 2/2 1/4/1 D/2 D/3 D/4 D"),
        ("just-misses-its-tail", "3/2/1 2/2 2/8/1 D/2 D/3 D/4 D/5 D/6 D/7 D/8 D"),
        ("apple-in-the-last-corner", "3/3/3 3/2 3/3 2/6/1 D/3 L/4 L/5 L/6 L/7 L"),
    ]);
    plan.sample_many("wander", wander, 8, &[3, 4, 5, 7, 12].map(|side| [side, side]));
    plan.sample_many("wander", wander, 3, &[[20, 20], [50, 50], [100, 100]]);
    plan.sample_many("laps", laps, 4, &[[3, 3], [5, 5], [9, 9], [30, 30]]);
    for (name, side, steps, lead, length) in [
        ("longest-snake-just-fits", 30, [25, 26], 3, MOST_APPLES + 1),
        ("long-snake-meets-its-tail", 30, [25, 25], 2, MOST_APPLES),
        ("last-apple-decides", 51, [1, 49], 0, MOST_APPLES),
        ("longest-snake-meets-itself", 30, [25, 25], 4, MOST_APPLES + 1),
        ("laps-of-the-edge", 51, [50, 50], 0, MOST_APPLES + 1),
        ("longest-game", 100, [99, 99], 0, MOST_APPLES + 1),
        ("meets-its-tail-in-the-last-column", 100, [2, 2], 97, 8),
    ] {
        plan.defer(name, side * side, move |_| round(side, steps, lead, length, MOST_TURNS));
    }
    // The exact length decides these, so an apple that is lost, or found in another cell, shows.
    for (name, steps, lead, length, decoys) in [
        ("decoys-in-the-last-column", [2, 2], 0, 7, (0..50).map(|row| Pos::new(row, 99)).collect::<Vec<_>>()),
        ("decoys-in-the-first-column", [2, 2], 97, 7, (1..50).map(|row| Pos::new(row, 0)).collect()),
        ("decoys-in-the-last-row", [2, 2], 0, 7, (0..50).map(|col| Pos::new(99, col)).collect()),
        ("one-decoy-among-the-most-apples", [25, 25], 0, MOST_APPLES, vec![Pos::new(1, 1)]),
    ] {
        plan.defer(name, 100 * 100, move |_| {
            let mut case = round(100, steps, lead, length, MOST_TURNS);
            for &pos in &decoys {
                case.grid[pos] = APPLE;
            }
            case
        });
    }
    plan.sample("coils-in-the-last-corner", coil_in_the_last_corner, &[[6, 6], [40, 40], [100, 100]]);
}

/// It finds its only apples in the last two rows and columns, and needs all three to meet its tail.
fn coil_in_the_last_corner(_: &mut Dice, side: usize, _: usize) -> Case {
    use Direction::{Down, Left, Right, Up};
    let mut game = Game::new(side);
    for way in [Right, Down] {
        (2..side).for_each(|_| game.go(way, false));
    }
    for way in [Down, Right, Up, Left, Down, Right, Up] {
        game.go(way, true);
    }
    game.finish()
}
