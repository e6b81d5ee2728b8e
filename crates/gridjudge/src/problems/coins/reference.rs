//! The obvious solver: breadth-first search over pairs of cells.

use std::collections::{HashSet, VecDeque};

use gridjudge_core::Direction;

use super::Input;
use super::rules::slide;

pub(super) fn answer(input: &Input) -> Option<u64> {
    let mut seen = HashSet::from([input.coins()]);
    let mut queue = VecDeque::from([(input.coins(), 0)]);
    while let Some((coins, presses)) = queue.pop_front() {
        if input.max_presses() == Some(presses) {
            break;
        }
        for press in Direction::ALL {
            match coins.map(|coin| slide(input, coin, press)) {
                [Some(first), Some(second)] => {
                    if seen.insert([first, second]) {
                        queue.push_back(([first, second], presses + 1));
                    }
                }
                [None, None] => {}
                _ => return Some(presses + 1),
            }
        }
    }
    None
}
