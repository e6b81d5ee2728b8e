//! The board as the shrinker edits it.

use gridjudge_core::lab::{Legend, Sketch};
use gridjudge_core::{Grid, Pos};

use super::Input;

pub(super) const LEGEND: Legend = Legend { symbols: b".#", marks: b"o", square: false };

/// The board with these walls and coins. A coin takes the place of a wall.
pub(super) fn board(walls: Grid<bool>, coins: [Pos; 2]) -> Grid<u8> {
    let mut cells = walls.map(|wall| if wall { b'#' } else { b'.' });
    for coin in coins {
        cells[coin] = b'o';
    }
    cells
}

pub(super) fn sketch(input: &Input) -> Sketch {
    board(input.walls().clone(), input.coins()).into()
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let coins = sketch.find(b'o').collect::<Vec<_>>().try_into().ok()?;
    Input::new(sketch.cells.map(|cell| cell == b'#'), coins).ok()
}
