//! What cameras can do, and what they see.

use std::iter::successors;

use gridjudge_core::{Direction, Grid, Pos, WitnessError, say};

use super::WORDS;
use super::input::{EMPTY, WALL};
use super::{Input, Layout, Sight};

/// The distinct ways that a camera of `kind` can be turned, each a quarter turn clockwise from the last.
pub(super) fn rotations(kind: u8) -> &'static [Sight] {
    match kind {
        1 => &[Sight(0b0001), Sight(0b0010), Sight(0b0100), Sight(0b1000)],
        2 => &[Sight(0b0101), Sight(0b1010)],
        3 => &[Sight(0b0011), Sight(0b0110), Sight(0b1100), Sight(0b1001)],
        4 => &[Sight(0b0111), Sight(0b1110), Sight(0b1101), Sight(0b1011)],
        5 => &[Sight(0b1111)],
        _ => &[],
    }
}

/// The cells in front of `camera`, nearest first, up to a wall or the edge.
pub(super) fn ray(input: &Input, camera: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
    let grid = input.grid();
    let next = move |&pos: &Pos| grid.neighbour(pos, direction).filter(|&next| grid[next] != WALL);
    successors(next(&camera), next)
}

/// True at each empty cell that no camera of `layout` sees.
pub(super) fn blind_cells(input: &Input, layout: &Layout) -> Grid<bool> {
    let grid = input.grid();
    let mut crossed = Grid::filled(grid.rows(), grid.cols(), 0u8);
    for aim in layout.iter() {
        for direction in aim.sight().directions() {
            let way = 1 << direction as u8;
            for pos in ray(input, aim.camera(), direction) {
                // An earlier ray went on from here, so crowded boards stay linear.
                if crossed[pos] & way != 0 {
                    break;
                }
                crossed[pos] |= way;
            }
        }
    }
    Grid::from_fn(grid.rows(), grid.cols(), |pos| grid[pos] == EMPTY && crossed[pos] == 0)
}

/// How many empty cells no camera of `layout` sees.
pub(super) fn count_blind(input: &Input, layout: &Layout) -> u64 {
    blind_cells(input, layout).cells().iter().filter(|&&blind| blind).count() as u64
}

/// Turns the cameras as `layout` says, and returns how many empty cells stay unseen.
///
/// # Errors
///
/// The first aim that names no camera, names one again or does not fit its
/// kind, or a camera that has no aim.
pub fn verify(input: &Input, layout: &Layout) -> Result<u64, WitnessError> {
    let mut aimed = Grid::filled(input.grid().rows(), input.grid().cols(), false);
    for (index, aim) in layout.iter().enumerate() {
        let pos = aim.camera();
        let Some(kind) = input.camera_at(pos) else {
            return Err(WitnessError::at(index, say!("no-camera", pos = pos)));
        };
        if std::mem::replace(&mut aimed[pos], true) {
            return Err(WitnessError::at(index, say!("aimed-twice", pos = pos)));
        }
        if !rotations(kind).contains(&aim.sight()) {
            let allowed = rotations(kind).iter().map(Sight::to_string).collect::<Vec<_>>().join(" ");
            return Err(WitnessError::at(
                index,
                say!("bad-sight", pos = pos, kind = kind, allowed = allowed),
            ));
        }
    }
    match input.cameras().find(|&(pos, _)| !aimed[pos]) {
        Some((pos, _)) => Err(WitnessError::unfinished(say!("not-aimed", pos = pos))),
        None => Ok(count_blind(input, layout)),
    }
}
