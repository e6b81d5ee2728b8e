//! The obvious solver: breadth-first search over (point, time within the period).

use std::collections::VecDeque;

use gridjudge_core::{Grid, Move};

use super::Input;
use super::rules::{Game, PERIOD};

pub(super) fn answer(input: &Input) -> Option<u64> {
    let game = Game::new(input);
    let mut seen = Grid::filled(input.walls().rows(), input.walls().cols(), [false; PERIOD]);
    seen[input.start()][0] = true;
    let mut queue = VecDeque::from([(input.start(), 0)]);
    while let Some((ball, time)) = queue.pop_front() {
        if ball == input.goal() {
            return Some(time as u64);
        }
        for next in Move::ALL.into_iter().filter_map(|step| game.step(ball, time, step).ok()) {
            if !std::mem::replace(&mut seen[next][(time + 1) % PERIOD], true) {
                queue.push_back((next, time + 1));
            }
        }
    }
    None
}
