//! The table of shapes, and the ways that one of its entries goes wrong.

use std::ops::Range;

use gridjudge_core::{Cell, Grid, Pos};

/// Rows down and columns right, in reading order.
pub(super) type Shape = [(isize, isize); 4];

pub(super) const SHAPES: [Shape; 19] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    // T
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 1), (1, 0), (1, 1), (2, 1)],
    [(0, 1), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (2, 0)],
    // L
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 0), (1, 1), (1, 2)],
    // L, mirrored
    [(0, 1), (1, 1), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (0, 1), (1, 0), (2, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    // S
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    [(0, 1), (0, 2), (1, 0), (1, 1)],
    // S, mirrored
    [(0, 1), (1, 0), (1, 1), (2, 0)],
    [(0, 0), (0, 1), (1, 1), (1, 2)],
];
pub(super) const T_SHAPES: Range<usize> = 3..7;
const L_SHAPES: [Range<usize>; 3] = [11..15, 7..11, 0..0];
const S_SHAPES: [Range<usize>; 3] = [17..19, 15..17, 0..0];

/// Each shape left out, or with one cell's offsets swapped, counted from its box or from its first cell.
pub(super) const WRONG_ENTRIES: usize = 9 * SHAPES.len();

/// Whether this form of leaving out mirror images loses the shape: either hand, or neither, of L and of S.
pub(super) fn is_lost_mirror(index: usize, form: usize) -> bool {
    L_SHAPES[form % 3].contains(&index) || S_SHAPES[form / 3].contains(&index)
}

/// What a table has at `index`, if its wrong entry is of this form.
pub(super) fn entry(index: usize, wrong: Option<usize>) -> Option<Shape> {
    let Some(form) = wrong.filter(|form| form % SHAPES.len() == index) else { return Some(SHAPES[index]) };
    let swapped = (form / SHAPES.len()).checked_sub(1)?;
    let origin = if swapped < 4 { 0 } else { SHAPES[index][0].1 };
    let mut shape = SHAPES[index].map(|(down, right)| (down, right - origin));
    let (down, right) = shape[swapped % 4];
    shape[swapped % 4] = (right, down);
    (down != right).then_some(shape)
}

/// The cells of `shape` laid at `pos`, if they are all on the board.
pub(super) fn laid(grid: &Grid<Cell>, shape: &Shape, pos: Pos) -> Option<[Pos; 4]> {
    let cells = shape
        .map(|(down, right)| Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right)));
    cells.iter().all(|&cell| grid.contains(cell)).then_some(cells)
}

pub(super) fn sum(grid: &Grid<Cell>, cells: &[Pos]) -> Cell {
    cells.iter().map(|&pos| grid[pos]).sum()
}

/// As the words select them. The last is for cells that are no tetromino.
pub(super) const KINDS: [&str; 6] = ["line", "square", "t", "l", "s", "other"];

/// The cells' place in [`KINDS`].
pub(super) fn kind(cells: &[Pos]) -> usize {
    let most = |are_linked: fn(Pos, Pos) -> bool| {
        cells.iter().map(move |&one| cells.iter().filter(|&&other| are_linked(one, other)).count())
    };
    let touching = most(|one, other| one.steps_to(other) == 1);
    if cells.len() != 4 || most(|one, other| one == other).any(|same| same > 1) {
        return 5;
    }
    let in_line =
        most(|one, other| one.row == other.row).chain(most(|one, other| one.col == other.col)).max();
    match (touching.clone().sum(), touching.max(), in_line) {
        (0..6, ..) => 5,
        (.., Some(4)) => 0,
        (8, ..) => 1,
        (_, Some(3), _) => 2,
        (.., Some(3)) => 3,
        _ => 4,
    }
}
