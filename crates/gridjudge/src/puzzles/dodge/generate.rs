//! Random boards, by family.

use crate::Grid;
use crate::dice::Dice;
use crate::lab::terrain::*;
use crate::lab::{Family, Sketch};

pub(super) const FAMILIES: &[Family] = &[Family { name: "random", share: 1, make: random }];

fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let mut cells = Grid::from_fn(rows + 1, cols + 1, |_| if dice.chance(15) { b'#' } else { b'.' });
    let [start, goal] = two_cells(dice, &cells);
    (cells[start], cells[goal]) = (b'S', b'E');
    let pieces = (0..rows * cols / 2)
        .map(|_| crate::lab::Piece::new(dice.within(1..=5), any_cell(dice, &cells)))
        .collect();
    Sketch { cells, pieces }
}
