//! A search of depth four that leaves some of its visited marks behind.

use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Cell, Direction, Grid, Pos};

/// For a walk's first cell, its two middle ones and its last: whether the mark stays.
/// Then whether each start gets a new table of marks.
const HABITS: [([bool; 3], bool); 6] = [
    ([false, true, true], false),
    ([true, true, true], false),
    ([true, true, true], true),
    ([true, false, false], false),
    ([true, true, false], false),
    ([false, false, true], false),
];
/// Each habit, with the T shapes made apart or in the search, in each order of directions.
pub(super) const FORMS: usize = 2 * HABITS.len() * 24;

pub(super) struct Walks<'a> {
    marks: Grid<u32>,
    /// What a marked cell holds. Raising it clears them all.
    mark: u32,
    stays: [bool; 3],
    starts_afresh: bool,
    order: [Direction; 4],
    /// Whether it makes the T shapes, by going on from the second cell once more.
    pub branches: bool,
    cells: Vec<Pos>,
    grid: &'a Grid<Cell>,
}

impl<'a> Walks<'a> {
    pub fn new(grid: &'a Grid<Cell>, form: usize) -> Self {
        let (stays, starts_afresh) = HABITS[form % HABITS.len()];
        let rest = form / HABITS.len();
        Self {
            marks: Grid::filled(grid.rows(), grid.cols(), 0),
            mark: 1,
            stays,
            starts_afresh,
            order: direction_orders().nth(rest / 2).unwrap_or(Direction::ALL),
            branches: rest % 2 == 1,
            cells: Vec::new(),
            grid,
        }
    }

    pub fn run(&mut self, offer: &mut impl FnMut(&[Pos])) {
        for start in self.grid.positions() {
            self.mark += u32::from(self.starts_afresh);
            self.take(start, start, offer);
        }
    }

    /// Adds `cell` to the piece, and goes on from `from`.
    fn take(&mut self, cell: Pos, from: Pos, offer: &mut impl FnMut(&[Pos])) {
        self.marks[cell] = self.mark;
        self.cells.push(cell);
        let count = self.cells.len();
        if count == 4 {
            offer(&self.cells);
        } else {
            let grid = self.grid;
            for next in self.order.into_iter().filter_map(|way| grid.neighbour(from, way)) {
                if self.marks[next] != self.mark {
                    if self.branches && count == 2 {
                        self.take(next, from, offer);
                    }
                    self.take(next, next, offer);
                }
            }
        }
        self.cells.pop();
        if !self.stays[count / 2] {
            self.marks[cell] = 0;
        }
    }
}
