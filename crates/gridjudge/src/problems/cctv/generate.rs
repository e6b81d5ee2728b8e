//! Random offices, by family. Past contest size the cameras keep their density.

use std::ops::RangeInclusive;

use crate::kit::sketch::{Family, Sketch};
use gridjudge_core::dice::Dice;
use gridjudge_core::terrain::{any_cell, awkward_cell};
use gridjudge_core::{Grid, Pos};

use super::Input;
use super::input::{CONTEST_CAMERAS, CONTEST_SIDE};

pub(super) const FAMILIES: &[Family] = &[
    Family { name: "random", share: 6, make: random },
    Family { name: "crowded", share: 4, make: crowded },
    Family { name: "open", share: 3, make: open },
    Family { name: "aligned", share: 4, make: aligned },
    Family { name: "walled", share: 3, make: walled },
    Family { name: "one-kind", share: 3, make: one_kind },
    Family { name: "no-cameras", share: 1, make: no_cameras },
];

const ALL_KINDS: &[u8] = b"12345";

fn floor(dice: &mut Dice, rows: usize, cols: usize, wall_percents: &[usize]) -> Grid<u8> {
    let percent = dice.pick(wall_percents);
    Grid::from_fn(rows, cols, |_| if dice.chance(percent) { b'6' } else { b'0' })
}

/// Puts cameras of these kinds where `place` says, as many as a number from `counts`
/// for each contest board's worth of cells. On a tiny board some cells stay free.
fn with_cameras(
    dice: &mut Dice,
    mut office: Grid<u8>,
    counts: RangeInclusive<usize>,
    kinds: &[u8],
    mut place: impl FnMut(&mut Dice, &Grid<u8>) -> Pos,
) -> Sketch {
    let cells = office.cells().len() as u64;
    let contest_cells = (CONTEST_SIDE * CONTEST_SIDE) as u64;
    let count =
        (dice.within(counts) as u64 * cells.max(contest_cells) / contest_cells).min(cells.div_ceil(2));
    for _ in 0..count {
        let pos = place(dice, &office);
        // A second try is enough: a board may have a camera or two fewer than planned.
        let pos = if ALL_KINDS.contains(&office[pos]) { any_cell(dice, &office) } else { pos };
        office[pos] = dice.pick(kinds);
    }
    office.into()
}

pub(super) fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let office = floor(dice, rows, cols, &[0, 10, 20]);
    with_cameras(dice, office, 1..=6, ALL_KINDS, awkward_cell)
}

pub(super) fn crowded(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let office = floor(dice, rows, cols, &[0, 10, 20]);
    // Strong cameras would see everything however they were turned.
    let kinds = dice.pick(&[ALL_KINDS, b"1122", b"112233", b"1112223345"]);
    let fewest = dice.pick(&[CONTEST_CAMERAS - 2, CONTEST_CAMERAS]);
    with_cameras(dice, office, fewest..=CONTEST_CAMERAS, kinds, any_cell)
}

/// Each camera adds as much as one can, which a search that prunes by a bound must allow for.
pub(super) fn open(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let office = floor(dice, rows, cols, &[0, 0, 4]);
    with_cameras(dice, office, 2..=5, b"12334455", any_cell)
}

pub(super) fn aligned(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let office = floor(dice, rows, cols, &[0, 0, 15]);
    let (hub, is_star) = (any_cell(dice, &office), dice.chance(50) && rows.max(cols) <= CONTEST_SIDE);
    let mut last = hub;
    let in_line = |dice: &mut Dice, office: &Grid<u8>| {
        let (anchor, other) = (if is_star { hub } else { last }, any_cell(dice, office));
        last =
            if dice.chance(50) { Pos::new(anchor.row, other.col) } else { Pos::new(other.row, anchor.col) };
        last
    };
    with_cameras(dice, office, 2..=7, ALL_KINDS, in_line)
}

pub(super) fn walled(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let office = floor(dice, rows, cols, &[30, 45, 70]);
    with_cameras(dice, office, 1..=7, ALL_KINDS, any_cell)
}

fn one_kind(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let kind = dice.pick(b"111223345");
    only(dice, rows, cols, kind, 1..=6)
}

pub(super) fn only(
    dice: &mut Dice,
    rows: usize,
    cols: usize,
    kind: u8,
    counts: RangeInclusive<usize>,
) -> Sketch {
    let office = floor(dice, rows, cols, &[0, 10, 20]);
    with_cameras(dice, office, counts, &[kind], any_cell)
}

pub(super) fn no_cameras(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    floor(dice, rows, cols, &[0, 20, 50, 80]).into()
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    Input::new(sketch.cells.map(|digit| digit - b'0')).ok()
}
