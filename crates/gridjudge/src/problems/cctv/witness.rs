//! The way each camera is turned, and its text.

use std::fmt::{self, Write};

use gridjudge_core::grid::PackedPos;
use gridjudge_core::text::{Field, MAX_SIDE, Printer, Reader};
use gridjudge_core::{Direction, InputError, Pos, say};

use super::WORDS;

/// The directions that a camera looks in. Collect it from [`Direction`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sight(
    /// Bit `direction as u8` is set for each.
    pub(super) u8,
);

impl Sight {
    /// The directions, clockwise from the right.
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.0 >> direction as u8 & 1 == 1)
    }
}

impl FromIterator<Direction> for Sight {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |mask, direction| mask | 1 << direction as u8))
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.directions().try_for_each(|direction| f.write_char(direction.letter()))
    }
}

/// One camera and the way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    camera: PackedPos,
    sight: Sight,
}

impl Aim {
    /// The camera at `camera` looks along `sight`.
    pub fn new(camera: Pos, sight: Sight) -> Self {
        Self { camera: camera.into(), sight }
    }

    /// Where the camera is.
    pub fn camera(self) -> Pos {
        self.camera.into()
    }

    /// Where it looks.
    pub fn sight(self) -> Sight {
        self.sight
    }
}

/// An [`Aim`] for each camera. As text it is a line a camera: its row, its
/// column and the letters of its directions, such as `0 2 RD`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout(Vec<Aim>);

impl Layout {
    /// The aims. A solver's are in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Aim> {
        self.0.iter().copied()
    }
}

impl FromIterator<Aim> for Layout {
    fn from_iter<I: IntoIterator<Item = Aim>>(aims: I) -> Self {
        Self(aims.into_iter().collect())
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::each(f, self.iter(), |line, aim| {
            line.place(aim.camera());
            line.symbol(' ');
            aim.sight.directions().for_each(|direction| line.symbol(direction.letter()));
            line.symbol('\n');
        })
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Layout, InputError> {
    let mut aims = Vec::new();
    let mut directions = Vec::new();
    while reader.next_witness_line()? {
        let ([row, col], rest) =
            reader.leading_numbers(&[Field("row", 0..=MAX_SIDE), Field("col", 0..=MAX_SIDE)])?;
        reader.push_directions(rest, &mut directions)?;
        if directions.is_empty() {
            return Err(reader.line_error(say!("no-directions")));
        }
        aims.push(Aim::new(Pos::new(row, col), directions.drain(..).collect()));
    }
    Ok(Layout(aims))
}
