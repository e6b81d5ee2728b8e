//! A play in words, cut to a few lines without losing the ones that matter.

use std::cmp::Reverse;

use crate::direction::Direction;
use crate::messages::Message;
use crate::msg;

const KEPT_LINES: usize = 7;

#[derive(Clone, Debug)]
pub struct Told {
    /// The scene's last step that it covers.
    pub step: usize,
    /// Whether the play turns here, so that the line outlasts the others.
    pub is_turning: bool,
    pub words: Message,
}

#[derive(Clone, Debug, Default)]
pub struct Story {
    pub lines: Vec<Told>,
    pub ending: Option<Message>,
}

impl Story {
    /// The ends, the turning points, and the lines around the step at which a wrong play parts from it.
    pub fn abridged(self, parting: Option<usize>) -> Vec<Message> {
        let Self { lines, ending } = self;
        let parted = parting.and_then(|step| lines.iter().position(|line| line.step >= step));
        let last_turn = lines.iter().rposition(|line| line.is_turning);
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by_key(|&at| {
            let is_parting = parted.is_some_and(|parted| at == parted || at + 1 == parted);
            let is_end = at == 0 || at + 1 == lines.len() || Some(at) == last_turn;
            Reverse((is_parting, is_end, lines[at].is_turning))
        });
        order.truncate(KEPT_LINES);
        order.sort_unstable();

        let (mut told, mut next) = (Vec::new(), 0);
        for at in order {
            match at - next {
                0 => {}
                1 => told.push(lines[next].words.clone()),
                count => told.push(msg!("narrate-more", count = count)),
            }
            told.push(lines[at].words.clone());
            next = at + 1;
        }
        told.extend(ending);
        told
    }
}

/// "right", "down", "left" or "up".
pub fn way(direction: Direction) -> Message {
    match direction {
        Direction::Right => msg!("way-right"),
        Direction::Down => msg!("way-down"),
        Direction::Left => msg!("way-left"),
        Direction::Up => msg!("way-up"),
    }
}
