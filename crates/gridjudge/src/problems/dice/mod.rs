//! A die rolls over a map and trades numbers with it: a simulation of six faces.

mod boards;
mod die;
mod play;

use gridjudge_core::problem::Play;
use gridjudge_core::{Case, Direction, Pos, Problem};

use crate::kit::{built_in, mistakes};

/// What the commands 1 to 4 mean.
const COMMANDS: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Up, Direction::Down];

built_in!("dice", |description| Problem {
    model: Some(Box::new(play::play as Play)),
    plan: Some(Box::new(boards::plan)),
    ..Problem::new(description, answer).with_families(boards::families()).with_mistakes(mistakes![
        "x-is-the-column" * 5,
        "top-face-only" * die::TOP_ONLY_FORMS,
        "wrong-cycle" * die::WRONG_ROLLS.len(),
        "cell-not-cleared",
        "skipped-command-acts" * play::SKIP_FORMS.len(),
        "command-order" * play::ORDER_FORMS,
    ])
});

/// The faces keep their numbers, opposite ones add up to 5, and three of them give the die's position.
fn answer(case: &Case) -> String {
    let [row, col] = case.numbers().map(|number| number as usize);
    let (mut map, mut here, mut values) = (case.grid.clone(), Pos::new(row, col), [0; 6]);
    let (mut top, mut north, mut east, mut lines) = (0, 1, 2, Vec::new());
    for command in &case.lists[0] {
        let way = COMMANDS[command[0] as usize - 1];
        let Some(next) = map.neighbour(here, way) else { continue };
        here = next;
        match way {
            Direction::Right => (top, east) = (5 - east, top),
            Direction::Left => (top, east) = (east, 5 - top),
            Direction::Up => (top, north) = (5 - north, top),
            Direction::Down => (top, north) = (north, 5 - top),
        }
        match map[here] {
            0 => map[here] = values[5 - top],
            _ => values[5 - top] = std::mem::take(&mut map[here]),
        }
        lines.push(values[top].to_string());
    }
    lines.join("\n")
}
