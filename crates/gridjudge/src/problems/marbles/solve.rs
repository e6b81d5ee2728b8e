//! The right answer: a breadth-first search over the places of both marbles.

use gridjudge_core::{Cell, Grid};

pub(super) const FLOOR: Cell = b'.' as Cell;
pub(super) const WALL: Cell = b'#' as Cell;
pub(super) const HOLE: Cell = b'O' as Cell;
pub(super) const MARBLES: [Cell; 2] = [b'R' as Cell, b'B' as Cell];
pub(super) const MOST_TILTS: usize = 10;

/// The fewest tilts that sink red alone, however many they are.
pub(super) fn fewest_tilts(grid: &Grid<Cell>) -> Option<usize> {
    let (cells, cols) = (grid.cells(), grid.cols() as isize);
    // Where a marble comes to rest, unless it sinks.
    let roll = |mut at: usize, step: isize, other: Option<usize>| loop {
        let next = at.wrapping_add_signed(step);
        match cells[next] {
            HOLE => return None,
            cell if cell == WALL || Some(next) == other => return Some(at),
            _ => at = next,
        }
    };
    let [red, blue] = MARBLES.map(|marble| cells.iter().position(|&cell| cell == marble));
    let (mut queue, mut seen, mut taken) = (vec![(red?, blue?, 0)], [0u128; 100], 0);
    while let Some(&(red, blue, tilts)) = queue.get(taken) {
        taken += 1;
        for step in [1, cols, -1, -cols] {
            let rolled = if (red > blue) == (step > 0) {
                let red = roll(red, step, None);
                (red, roll(blue, step, red))
            } else {
                let blue = roll(blue, step, None);
                (roll(red, step, blue), blue)
            };
            match rolled {
                (None, Some(_)) => return Some(tilts + 1),
                (Some(red), Some(blue)) if seen[red] >> blue & 1 == 0 => {
                    seen[red] |= 1 << blue;
                    queue.push((red, blue, tilts + 1));
                }
                _ => {}
            }
        }
    }
    None
}
