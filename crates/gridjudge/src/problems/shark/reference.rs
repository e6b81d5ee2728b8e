//! The obvious solver: one breadth-first search for each meal.

use super::Input;
use super::rules::Game;

pub(super) fn answer(input: &Input) -> u64 {
    let mut game = Game::new(input);
    while let Some(nearest) = game.nearest() {
        game.eat(&nearest);
    }
    game.time
}
