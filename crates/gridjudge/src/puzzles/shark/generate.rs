//! Random boards, by family.

use crate::Grid;
use crate::dice::Dice;
use crate::lab::terrain::*;
use crate::lab::{Family, Sketch};

pub(super) const FAMILIES: &[Family] = &[Family { name: "random", share: 1, make: random }];

fn random(dice: &mut Dice, rows: usize, _: usize) -> Sketch {
    let mut cells = Grid::from_fn(rows, rows, |_| dice.pick(b"000011123456"));
    let pos = any_cell(dice, &cells);
    cells[pos] = b'9';
    cells.into()
}
