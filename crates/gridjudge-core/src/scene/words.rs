//! Words that several puzzles' scenes share.

use crate::messages::Message;
use crate::{Direction, msg};

const MAX_LINES: usize = 8;

/// "right", "down", "left" or "up".
pub fn way(direction: Direction) -> Message {
    match direction {
        Direction::Right => msg!("way-right"),
        Direction::Down => msg!("way-down"),
        Direction::Left => msg!("way-left"),
        Direction::Up => msg!("way-up"),
    }
}

/// A narration: `lines`, less their middle if they are too many, and then `ending`.
pub fn abridged(mut lines: Vec<Message>, ending: Message) -> Vec<Message> {
    if lines.len() >= MAX_LINES {
        let middle = MAX_LINES - 3..lines.len() - 1;
        lines.splice(middle.clone(), [msg!("narrate-more", count = middle.len())]);
    }
    lines.push(ending);
    lines
}
