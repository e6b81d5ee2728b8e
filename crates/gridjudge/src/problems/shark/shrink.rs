//! The sea as the shrinker edits it.

use gridjudge_core::lab::{Legend, Sketch};

use super::Input;

pub(super) const LEGEND: Legend = Legend { symbols: b"0123456", marks: b"9", square: true };

pub(super) fn sketch(input: &Input) -> Sketch {
    let mut cells = input.fish().clone().map(|fish| b'0' + fish);
    cells[input.start()] = b'9';
    cells.into()
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let start = sketch.find(b'9').next()?;
    Input::new(sketch.cells.map(|digit| if digit == b'9' { 0 } else { digit - b'0' }), start).ok()
}
