//! Random boards, by family.

use crate::Grid;
use crate::dice::Dice;
use crate::lab::terrain::*;
use crate::lab::{Family, Sketch};

pub(super) const FAMILIES: &[Family] = &[Family { name: "random", share: 1, make: random }];

fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls: Grid<bool> = scatter(dice, rows, cols.max(3 - rows.min(2)), 40);
    let coins = two_cells(dice, &walls);
    super::shrink::board(walls, coins).into()
}
