//! The presses, and their text.

use std::fmt;

use gridjudge_core::text::{Printer, Reader};
use gridjudge_core::{Direction, InputError};

/// The buttons pressed. As text it is a letter a press: `U D L R`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Presses(Vec<Direction>);

impl Presses {
    /// The presses, first to last.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Direction> {
        self.0.iter().copied()
    }
}

impl From<Vec<Direction>> for Presses {
    fn from(presses: Vec<Direction>) -> Self {
        Self(presses)
    }
}

impl fmt::Display for Presses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::each(f, self.iter(), |line, press| line.symbol(press.letter()))?;
        writeln!(f)
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Presses, InputError> {
    let mut presses = Vec::new();
    while reader.next_witness_line()? {
        reader.push_directions(0, &mut presses)?;
    }
    Ok(Presses(presses))
}
