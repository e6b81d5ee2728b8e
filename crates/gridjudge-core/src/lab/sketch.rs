//! Any puzzle's board as symbols, so that one set of tools can draw and edit them all.

use crate::dice::Dice;
use crate::grid::PackedPos;
use crate::{Grid, Pos};

/// What a puzzle's symbols mean to the tools that edit its boards.
#[derive(Debug)]
pub struct Legend {
    /// What any cell may hold, simplest first.
    pub symbols: &'static [u8],
    /// Symbols of which there is a fixed number. They are moved, never cleared.
    pub marks: &'static [u8],
    pub square: bool,
}

impl Legend {
    /// How far from the simplest a symbol is. Marks are free.
    pub(super) fn rank(&self, symbol: u8) -> usize {
        self.symbols.iter().position(|&known| known == symbol).unwrap_or(0)
    }
}

/// Something with a size that lies over the cells, such as an obstacle's track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    size: u8,
    corner: PackedPos,
}

impl Piece {
    pub fn new(size: usize, corner: Pos) -> Self {
        Self { size: size as u8, corner: corner.into() }
    }

    pub fn size(self) -> usize {
        self.size.into()
    }

    pub fn corner(self) -> Pos {
        self.corner.into()
    }
}

/// A board in the symbols of its input format. It need not be valid.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub cells: Grid<u8>,
    pub pieces: Vec<Piece>,
}

/// Orders boards from simple to hard to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weight {
    pub cells: usize,
    things: usize,
    values: usize,
}

impl From<Grid<u8>> for Sketch {
    fn from(cells: Grid<u8>) -> Self {
        Self { cells, pieces: Vec::new() }
    }
}

impl Sketch {
    /// Reads a board written in the source: rows joined by `/`, then ` size,row,col` for each piece.
    pub fn drawn(drawing: &str) -> Self {
        let mut words = drawing.split_ascii_whitespace();
        let rows: Vec<&str> = words.next().unwrap_or_default().split('/').collect();
        let cells = Grid::from_cells(rows.len(), rows[0].len(), rows.concat().into_bytes());
        let piece = |word: &str| {
            let numbers: Vec<usize> =
                word.split(',').map(|number| number.parse().expect("a piece is three numbers")).collect();
            Piece::new(numbers[0], Pos::new(numbers[1], numbers[2]))
        };
        Self { cells: cells.expect("a drawing's rows have one length"), pieces: words.map(piece).collect() }
    }

    /// The places that hold `symbol`, in reading order.
    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Pos> {
        self.cells.positions().filter(move |&pos| self.cells[pos] == symbol)
    }

    pub(super) fn any_cell(&self, dice: &mut Dice) -> Pos {
        super::terrain::any_cell(dice, &self.cells)
    }

    pub(super) fn weight(&self, legend: &Legend) -> Weight {
        let ranks = self.cells.cells().iter().map(|&cell| legend.rank(cell)).filter(|&rank| rank > 0);
        let values = ranks.chain(self.pieces.iter().map(|piece| piece.size()));
        Weight { cells: self.cells.cells().len(), things: values.clone().count(), values: values.sum() }
    }
}
