//! A snake eats, grows and turns on schedule until it hits the edge or itself: a simulation with a queue.

mod boards;
mod play;

use gridjudge_core::problem::Play;
use gridjudge_core::{Case, Cell, Direction, Pos, Problem};

use crate::kit::{built_in, mistakes};

const APPLE: Cell = 1;
const LEFT: i64 = b'L' as i64;
const RIGHT: i64 = b'D' as i64;

built_in!("snake", |description| Problem {
    model: Some(Box::new(play::play as Play)),
    plan: Some(Box::new(boards::plan)),
    ..Problem::new(description, answer).with_families(boards::families()).with_mistakes(mistakes![
        "tail-moves-first",
        "apples-from-zero" * 3,
        "turns-early",
        "times-are-gaps",
        "apple-stays" * 2,
        "stops-with-the-turns" * 4,
        "apples-transposed",
        "turns-swapped",
    ])
});

fn turned(heading: Direction, is_left: bool) -> Direction {
    Direction::ALL[(heading as usize + if is_left { 3 } else { 1 }) % 4]
}

/// The snake lies on the cells that its head entered in the last `length` seconds.
fn answer(case: &Case) -> String {
    let (mut entered, mut turns) = (case.grid.clone().map(|_| None), case.lists[1].iter().peekable());
    let (mut head, mut heading, mut length, mut time) = (Pos::new(0, 0), Direction::Right, 1, 0);
    loop {
        entered[head] = Some(time);
        time += 1;
        let is_free = |&next: &Pos| entered[next].is_none_or(|then| time - then > length);
        let Some(next) = case.grid.neighbour(head, heading).filter(is_free) else { return time.to_string() };
        head = next;
        length += i64::from(case.grid[head] == APPLE && entered[head].is_none());
        if let Some(turn) = turns.next_if(|turn| turn[0] == time) {
            heading = turned(heading, turn[1] == LEFT);
        }
    }
}
