//! A set of cells in one word, a byte for each row, so that a flood moves its whole front at once.

use gridjudge_core::{Case, Cell, Pos};

pub(super) type Cells = u64;

pub(super) const EMPTY: Cell = 0;
pub(super) const WALL: Cell = 1;
pub(super) const VIRUS: Cell = 2;

const FIRST_COL: Cells = 0x0101_0101_0101_0101;
const LAST_COL: Cells = FIRST_COL << 7;

pub(super) fn holding(case: &Case, cell: Cell) -> Cells {
    case.find(cell).map(|pos| 1 << (8 * pos.row + pos.col)).sum()
}

/// Every cell of the columns from `col` on.
pub(super) fn from_col(col: usize) -> Cells {
    (0xff << col & 0xff) * FIRST_COL
}

/// Each cell as a set of its own, in reading order.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// The place of the first cell.
pub(super) fn place(cells: Cells) -> Pos {
    let index = cells.trailing_zeros() as usize;
    Pos::new(index / 8, index % 8)
}

pub(super) fn beside(cells: Cells) -> Cells {
    cells << 8 | cells >> 8 | (cells & !LAST_COL) << 1 | (cells & !FIRST_COL) >> 1
}

/// The cells of `open` that a flood from `front` does not reach.
pub(super) fn spared(mut front: Cells, mut open: Cells) -> Cells {
    while front != 0 {
        open &= !front;
        front = beside(front) & open;
    }
    open
}
