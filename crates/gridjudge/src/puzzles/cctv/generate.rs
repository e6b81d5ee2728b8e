//! Random boards, by family.

use crate::Grid;
use crate::dice::Dice;
use crate::lab::terrain::*;
use crate::lab::{Family, Sketch};

pub(super) const FAMILIES: &[Family] = &[Family { name: "random", share: 1, make: random }];

fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let mut cells = Grid::from_fn(rows, cols, |_| dice.pick(b"000006"));
    for _ in 0..rows {
        let pos = any_cell(dice, &cells);
        cells[pos] = dice.pick(b"12345");
    }
    cells.into()
}
