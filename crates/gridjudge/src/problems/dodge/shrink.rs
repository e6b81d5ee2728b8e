//! The board as the shrinker edits it. Obstacles are its pieces.

use gridjudge_core::Grid;
use gridjudge_core::lab::{Legend, Piece, Sketch};

use super::{Input, Obstacle};

pub(super) const LEGEND: Legend = Legend { symbols: b".#", marks: b"SE", square: false };

pub(super) fn sketch(input: &Input) -> Sketch {
    let mut cells: Grid<u8> = input.walls().clone().map(|wall| if wall { b'#' } else { b'.' });
    (cells[input.start()], cells[input.goal()]) = (b'S', b'E');
    let pieces = input.obstacles().iter().map(|obstacle| Piece::new(obstacle.side(), obstacle.corner()));
    Sketch { cells, pieces: pieces.collect() }
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let (start, goal) = (sketch.find(b'S').next()?, sketch.find(b'E').next()?);
    let bare = Input::new(sketch.cells.map(|cell| cell == b'#'), start, goal, Vec::new()).ok()?;
    let obstacles = sketch.pieces.iter().map(|piece| Obstacle::new(piece.size(), piece.corner()));
    let fitting = obstacles.filter(|&obstacle| bare.fault(obstacle).is_none()).take(bare.max_obstacles());
    Input::new(bare.walls().clone(), start, goal, fitting.collect()).ok()
}
