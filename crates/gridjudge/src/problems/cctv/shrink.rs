//! The office as the shrinker edits it.

use gridjudge_core::lab::{Legend, Sketch};

use super::Input;

/// A wall is simpler than any camera.
pub(super) const LEGEND: Legend = Legend { symbols: b"0612345", marks: b"", square: false };

pub(super) fn sketch(input: &Input) -> Sketch {
    input.grid().clone().map(|cell| b'0' + cell).into()
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    Input::new(sketch.cells.map(|digit| digit - b'0')).ok()
}
