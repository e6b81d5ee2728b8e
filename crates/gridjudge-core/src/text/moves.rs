//! The words of a witness: moves as a program prints them or a person writes them.

use super::tokens::{is_separator, tokens};
use super::{InputError, Reader};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Move, msg};

/// Each move's names. One of a single character may stand in a run such as `RRDL`.
const NAMES: [(Move, &[&str]); 5] = [
    (Move::Go(Right), &["R", "→", "우", "right", "오른쪽"]),
    (Move::Go(Down), &["D", "↓", "하", "down", "아래", "아래쪽"]),
    (Move::Go(Left), &["L", "←", "좌", "left", "왼쪽"]),
    (Move::Go(Up), &["U", "↑", "상", "위", "up", "위쪽"]),
    (Move::Wait, &["W", "wait", "대기"]),
];

fn move_named(word: &str) -> Option<Move> {
    NAMES
        .iter()
        .find(|(_, names)| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
        .map(|&(step, _)| step)
}

impl Reader<'_> {
    /// Moves to the next line of a witness that is neither blank nor a `#` comment.
    pub fn next_witness_line(&mut self) -> Result<bool, InputError> {
        while self.next_line()? {
            let line = self.lines.text().trim_matches(is_separator);
            if !line.starts_with('#') {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the moves on the current line.
    pub fn push_moves(&self, moves: &mut Vec<Move>) -> Result<(), InputError> {
        self.push_words(0, "U D L R W", Some, moves)
    }

    /// Adds the directions on the current line, from its byte `start` on.
    pub fn push_directions(&self, start: usize, directions: &mut Vec<Direction>) -> Result<(), InputError> {
        let direction = |step| if let Move::Go(direction) = step { Some(direction) } else { None };
        self.push_words(start, "U D L R", direction, directions)
    }

    fn push_words<T>(
        &self,
        start: usize,
        allowed: &str,
        accept: impl Fn(Move) -> Option<T>,
        out: &mut Vec<T>,
    ) -> Result<(), InputError> {
        let line = self.lines.text();
        for token in tokens(line).filter(|token| token.start >= start) {
            let word = &line[token.clone()];
            if let Some(step) = move_named(word).and_then(&accept) {
                out.push(step);
                continue;
            }
            for (offset, symbol) in word.char_indices() {
                let span = token.start + offset..token.start + offset + symbol.len_utf8();
                match move_named(&line[span.clone()]).and_then(&accept) {
                    Some(step) => out.push(step),
                    None => return Err(self.error(span, msg!("witness-bad-move", allowed = allowed))),
                }
            }
        }
        Ok(())
    }
}
