//! The board as one coin sees it.

use gridjudge_core::{Direction, Grid, Pos};

use crate::flood::{Corner, Terrain};

#[derive(Clone, Copy)]
pub(super) struct Board<'a>(&'a Grid<bool>);

impl<'a> Board<'a> {
    pub fn new(walls: &'a Grid<bool>) -> Self {
        Self(walls)
    }

    pub fn walls(self) -> &'a Grid<bool> {
        self.0
    }

    #[inline]
    pub fn index(self, cell: Pos) -> usize {
        cell.row * self.0.cols() + cell.col
    }

    /// Where a press leaves a coin, or `None` if it falls.
    #[inline]
    pub fn press(self, coin: Pos, direction: Direction) -> Option<Pos> {
        self.0
            .neighbour(coin, direction)
            .map(|next| if self.0.cells()[self.index(next)] { coin } else { next })
    }

    /// Whether the presses make this coin fall.
    pub fn drops(self, coin: Pos, presses: &[Direction]) -> bool {
        presses.iter().try_fold(coin, |coin, &direction| self.press(coin, direction)).is_none()
    }

    /// The presses that would drop this coin if there were no walls.
    pub fn straight_way_out(self, Pos { row, col }: Pos) -> usize {
        (row.min(col) + 1).min(self.0.rows() - row).min(self.0.cols() - col)
    }

    pub fn rim_length(self) -> usize {
        2 * (self.0.rows() + self.0.cols())
    }

    /// Whether the whole rim is wall.
    pub fn is_caged(self) -> bool {
        let (rows, cols) = (self.0.rows(), self.0.cols());
        [0, rows - 1].iter().all(|&row| !self.0.row(row).contains(&false))
            && self.0.cells().chunks_exact(cols).all(|row| row[0] && row[cols - 1])
    }

    /// A coin walks on the floor and looks for the outside.
    #[inline]
    pub fn terrain(self, tile: Corner) -> Terrain {
        let [floor, on_board] = tile.below(self.0, [1, 2]);
        Terrain { open: floor, goals: !on_board }
    }
}
