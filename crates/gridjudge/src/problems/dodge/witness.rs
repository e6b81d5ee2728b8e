//! The ball's moves, and their text.

use std::fmt;

use gridjudge_core::text::{Printer, Reader};
use gridjudge_core::{InputError, Move};

/// The ball's move in each second. As text it is a letter a move: `U D L R`, and `W` to wait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Move>);

impl Route {
    /// The moves, first to last.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> {
        self.0.iter().copied()
    }
}

impl From<Vec<Move>> for Route {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::each(f, self.iter(), |line, step| line.symbol(step.letter()))?;
        writeln!(f)
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Route, InputError> {
    let mut moves = Vec::new();
    while reader.next_witness_line()? {
        reader.push_moves(&mut moves)?;
    }
    Ok(Route(moves))
}
