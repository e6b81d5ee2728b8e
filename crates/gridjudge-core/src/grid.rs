//! A rectangle of cells, and a place on it.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Direction;

/// A cell's place. Rows count down and columns count right, both from 0.
///
/// Places sort in reading order: topmost first, then leftmost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Cells above this one.
    pub row: usize,
    /// Cells to the left of this one.
    pub col: usize,
}

impl Pos {
    /// The place at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The fewest steps to `other`, if nothing is in the way.
    #[inline]
    pub fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A rectangle of cells, indexed by [`Pos`].
///
/// ```
/// # use gridjudge_core as gridjudge;
/// use gridjudge::{Grid, Pos};
///
/// let mut walls = Grid::filled(2, 3, false);
/// walls[Pos::new(1, 2)] = true;
/// assert_eq!(walls.row(1), [false, false, true]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { rows, cols, cells: vec![value; rows * cols] }
    }

    /// A grid whose cells `cell` makes, in reading order.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Self { rows, cols, cells: positions(rows, cols).map(cell).collect() }
    }

    /// A grid of `cells` in reading order, or `None` unless there are `rows * cols` of them.
    pub fn from_cells(rows: usize, cols: usize, cells: Vec<T>) -> Option<Self> {
        (rows.checked_mul(cols) == Some(cells.len())).then_some(Self { rows, cols, cells })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// One row's cells.
    ///
    /// # Panics
    ///
    /// If the grid has no such row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The cell at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Whether `pos` is on the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Every place, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.rows, self.cols)
    }

    /// The place next to `pos`, or `None` off the grid.
    pub fn neighbour(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (down, right) = direction.offset();
        let next = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// Converts each cell, in place when the two types have one size.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.into_iter().map(convert).collect() }
    }

    fn index_of(&self, pos: Pos) -> usize {
        assert!(pos.col < self.cols, "a column past the end of the row");
        pos.row * self.cols + pos.col
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { row, col }))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}

/// A [`Pos`] in four bytes, for lists that can have an entry per cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedPos([u16; 2]);

impl From<Pos> for PackedPos {
    /// Saturates, so that a place off every board stays off every board.
    #[inline]
    fn from(pos: Pos) -> Self {
        Self([pos.row, pos.col].map(|n| u16::try_from(n).unwrap_or(u16::MAX)))
    }
}

impl From<PackedPos> for Pos {
    #[inline]
    fn from(PackedPos([row, col]): PackedPos) -> Self {
        Self::new(row.into(), col.into())
    }
}
