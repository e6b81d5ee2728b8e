//! Small changes to a board, made with the grid in mind.

use std::ops::Range;

use super::{Legend, Piece, Sketch};
use crate::dice::Dice;
use crate::{Direction, Grid, Pos};

#[derive(Clone, Debug)]
pub(super) enum Edit {
    /// Takes out these rows and columns. A mark in them moves to the nearest cell that is left.
    Cut {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// Puts a symbol in these cells, counted in reading order, but not over a mark.
    Fill(Range<usize>, u8),
    Swap(Pos, Pos),
    DropPieces(Range<usize>),
    SetPiece(usize, Piece),
}

/// `0..len` in halves, then quarters, and so on down to single items.
fn spans(len: usize) -> impl Iterator<Item = Range<usize>> {
    widths(len).flat_map(move |width| spans_of(len, width))
}

fn widths(len: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(len.div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)))
}

/// Spans of one width that cover `0..len`, last first. That one may overlap the one before it.
fn spans_of(len: usize, width: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..len.div_ceil(width))
        .rev()
        .map(move |index| (index * width).min(len - width))
        .map(move |start| start..start + width)
}

impl Edit {
    /// The edits that may make `sketch` simpler, boldest first.
    pub fn simplifying(sketch: &Sketch, legend: &Legend) -> Vec<Self> {
        let cells = sketch.cells.cells();
        let mut edits = cuts(sketch, legend);
        edits.extend(spans(sketch.pieces.len()).map(Self::DropPieces));
        edits.extend(spans(cells.len()).map(|span| Self::Fill(span, legend.symbols[0])));
        for (index, &cell) in cells.iter().enumerate() {
            let lower = legend.symbols.iter().take(legend.rank(cell)).skip(1);
            edits.extend(lower.map(|&symbol| Self::Fill(index..index + 1, symbol)));
        }
        for (index, piece) in sketch.pieces.iter().enumerate() {
            edits.extend(
                (1..piece.size()).map(|size| Self::SetPiece(index, Piece::new(size, piece.corner()))),
            );
        }
        edits
    }

    /// A random cut of one row, one column or, where boards are square, one of each.
    pub fn any_cut(dice: &mut Dice, sketch: &Sketch, legend: &Legend) -> Self {
        let Pos { row, col } = sketch.any_cell(dice);
        let (rows, cols) = (row..row + 1, col..col + 1);
        match (legend.square, dice.chance(50)) {
            (true, _) => Self::Cut { rows, cols },
            (false, true) => Self::Cut { rows, cols: 0..0 },
            (false, false) => Self::Cut { rows: 0..0, cols },
        }
    }

    /// A random edit that keeps the board's size: it shifts a piece or a mark, or changes a cell.
    pub fn sideways(dice: &mut Dice, sketch: &Sketch, legend: &Legend) -> Self {
        let nudge =
            |dice: &mut Dice, pos| sketch.cells.neighbour(pos, dice.pick(&Direction::ALL)).unwrap_or(pos);
        if !sketch.pieces.is_empty() && dice.chance(40) {
            let index = dice.below(sketch.pieces.len());
            let piece = sketch.pieces[index];
            let size = piece.size() - usize::from(piece.size() > 1 && dice.chance(30));
            return Self::SetPiece(index, Piece::new(size, nudge(dice, piece.corner())));
        }
        let is_plain = |pos: &Pos| sketch.cells[*pos] == legend.symbols[0];
        let is_mark = |pos: &Pos| legend.marks.contains(&sketch.cells[*pos]);
        let marks_only = dice.chance(50);
        let movable: Vec<Pos> = sketch
            .cells
            .positions()
            .filter(|pos| if marks_only { is_mark(pos) } else { !is_plain(pos) })
            .collect();
        if !movable.is_empty() && dice.chance(60) {
            let from = dice.pick(&movable);
            return Self::Swap(from, nudge(dice, from));
        }
        let index = dice.below(sketch.cells.cells().len());
        Self::Fill(index..index + 1, dice.pick(legend.symbols))
    }

    /// The edited board, or `None` if nothing would be left or two marks would meet.
    pub fn apply(&self, sketch: &Sketch, legend: &Legend) -> Option<Sketch> {
        let mut edited = sketch.clone();
        match self {
            Self::Cut { rows, cols } => return cut(sketch, legend, rows, cols),
            Self::Fill(span, symbol) => {
                let width = sketch.cells.cols();
                for pos in span.clone().map(|index| Pos::new(index / width, index % width)) {
                    if !legend.marks.contains(&sketch.cells[pos]) {
                        edited.cells[pos] = *symbol;
                    }
                }
            }
            &Self::Swap(a, b) => (edited.cells[a], edited.cells[b]) = (sketch.cells[b], sketch.cells[a]),
            Self::DropPieces(span) => drop(edited.pieces.drain(span.clone())),
            &Self::SetPiece(index, piece) => edited.pieces[index] = piece,
        }
        Some(edited)
    }
}

fn cuts(sketch: &Sketch, legend: &Legend) -> Vec<Edit> {
    /// Up to this many spans a side, every pair of a row span and a column span is tried.
    const FEW_SPANS: usize = 6;
    let (height, width) = (sketch.cells.rows(), sketch.cells.cols());
    let mut cuts = Vec::new();
    if legend.square {
        for spans in widths(height).map(|span| spans_of(height, span).enumerate()) {
            let last = spans.clone().count() - 1;
            for (down, rows) in spans.clone() {
                let paired = spans
                    .clone()
                    .filter(|&(across, _)| last < FEW_SPANS || across == down || across + down == last);
                cuts.extend(paired.map(|(_, cols)| Edit::Cut { rows: rows.clone(), cols }));
            }
        }
    } else {
        let by_rows = spans(height).map(|rows| (rows.len() * width, Edit::Cut { rows, cols: 0..0 }));
        let by_cols = spans(width).map(|cols| (cols.len() * height, Edit::Cut { rows: 0..0, cols }));
        let mut sized: Vec<_> = by_rows.chain(by_cols).collect();
        sized.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
        cuts.extend(sized.into_iter().map(|(_, cut)| cut));
    }
    cuts
}

fn cut(sketch: &Sketch, legend: &Legend, rows: &Range<usize>, cols: &Range<usize>) -> Option<Sketch> {
    let old = &sketch.cells;
    let (height, width) = (old.rows() - rows.len(), old.cols() - cols.len());
    if height == 0 || width == 0 {
        return None;
    }
    let before = |index: usize, gap: &Range<usize>| if index < gap.start { index } else { index + gap.len() };
    let after = |index: usize, gap: &Range<usize>, len: usize| {
        (if index < gap.end { index.min(gap.start) } else { index - gap.len() }).min(len - 1)
    };
    let moved = |pos: Pos| Pos::new(after(pos.row, rows, height), after(pos.col, cols, width));
    let mut cells =
        Grid::from_fn(height, width, |pos| old[Pos::new(before(pos.row, rows), before(pos.col, cols))]);
    let is_cut = |pos: &Pos| rows.contains(&pos.row) || cols.contains(&pos.col);
    for mark in old.positions().filter(|pos| legend.marks.contains(&old[*pos]) && is_cut(pos)) {
        if legend.marks.contains(&std::mem::replace(&mut cells[moved(mark)], old[mark])) {
            return None;
        }
    }
    let pieces = sketch.pieces.iter().map(|piece| Piece::new(piece.size(), moved(piece.corner()))).collect();
    Some(Sketch { cells, pieces })
}
