//! What a format is made of.

use std::ops::RangeInclusive;

use super::expr::Expr;
use super::symbols::Symbols;
use crate::case::{Case, Cell};
use crate::grid::Pos;

/// How a problem's input is written, and what it may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) cases: Cases,
    /// The lines of one case.
    pub(super) lines: Vec<Line>,
    /// Every number outside the lists, in the order of the text.
    pub(super) numbers: Vec<Number>,
    pub(super) board: Option<Board>,
    pub(super) lists: Vec<List>,
    pub(super) rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cases {
    One,
    Counted {
        name: String,
        least: usize,
        most: Option<usize>,
        tried: usize,
    },
    /// A first line of zeros follows the last case.
    UntilZeros {
        tried: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Numbers(std::ops::Range<usize>),
    Grid,
    List(usize),
    /// The whole input, whatever it is. A case keeps its characters as one row.
    Text,
}

/// As an index, its place in [`Case::shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Layer,
    Row,
    Col,
}

/// A number or a letter on a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub name: String,
    pub domain: Domain,
    /// Set for a coordinate: its axis, and the number of the first row, column or layer.
    pub axis: Option<(Axis, i64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Domain {
    Between(Expr, Expr),
    Among(Symbols),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub field: Field,
    pub source: Source,
    /// Holds every value that it can have.
    pub reach: RangeInclusive<i64>,
}

/// Where a [`Case`] keeps a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Own(usize),
    Side(Axis),
    Length(usize),
}

/// A side or a length: a number of the format, if any, plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub number: Option<usize>,
    pub offset: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    /// By [`Axis`].
    pub sides: [Extent; 3],
    pub symbols: Symbols,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `gap` is a blank line after each layer.
    Rows { spaced: bool, gap: bool },
    /// This list names the cells that hold 1.
    Listed(usize),
    /// Only its sides are given.
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct List {
    pub length: Extent,
    /// Their bounds see the format's numbers, and then the record's earlier fields.
    pub fields: Vec<Field>,
    pub distinct: bool,
    /// By the first field, and strictly.
    pub increasing: bool,
    /// Set if all records share one line: whether there are spaces between them.
    pub inline: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Count { symbols: Symbols, least: Expr, most: Option<Expr> },
    Cell { at: [Expr; 2], symbols: Symbols },
    Border(Symbols),
}

impl Extent {
    pub fn value(self, values: &[i64]) -> i64 {
        self.number.map_or(0, |number| values[number]) + self.offset
    }
}

impl Field {
    pub fn holds(&self, value: i64, values: &[i64]) -> bool {
        match &self.domain {
            Domain::Between(least, most) => (least.value(values)..=most.value(values)).contains(&value),
            Domain::Among(symbols) => Cell::try_from(value).is_ok_and(|cell| symbols.contains(cell)),
        }
    }
}

impl Rule {
    /// The values that a count may have.
    pub fn counts(least: &Expr, most: Option<&Expr>, values: &[i64]) -> RangeInclusive<i64> {
        least.value(values)..=most.map_or(i64::MAX, |most| most.value(values))
    }

    /// The cell that a rule names, if it is on the board.
    pub fn place(at: &[Expr; 2], values: &[i64], case: &Case) -> Option<Pos> {
        let [row, col] = at.each_ref().map(|axis| usize::try_from(axis.value(values)).ok());
        Some(Pos::new(row?, col?)).filter(|&pos| case.grid.contains(pos))
    }
}

/// Whether `pos` is on the rim of its layer.
pub(super) fn on_border([_, rows, cols]: [usize; 3], pos: Pos) -> bool {
    crate::terrain::on_edge([rows, cols], Pos::new(pos.row % rows, pos.col))
}

impl List {
    /// The cell that a record of listed cells names.
    pub fn place(&self, record: &[i64], rows: usize) -> Pos {
        let mut at = [0; 3];
        for (field, value) in self.fields.iter().zip(record) {
            if let Some((axis, first)) = field.axis {
                at[axis as usize] = (value - first) as usize;
            }
        }
        Pos::new(at[0].wrapping_mul(rows).wrapping_add(at[1]), at[2])
    }

    /// The record that names `pos`.
    pub fn record(&self, pos: Pos, rows: usize) -> Vec<i64> {
        let at = [pos.row / rows, pos.row % rows, pos.col];
        self.fields
            .iter()
            .filter_map(|field| field.axis)
            .map(|(axis, first)| at[axis as usize] as i64 + first)
            .collect()
    }
}

impl Format {
    /// The value of each of the format's numbers.
    pub(super) fn values(&self, case: &Case) -> Vec<i64> {
        self.numbers.iter().map(|number| self.value(number.source, case)).collect()
    }

    pub(super) fn value(&self, source: Source, case: &Case) -> i64 {
        match source {
            Source::Own(index) => case.numbers[index],
            Source::Side(axis) => case.shape()[axis as usize] as i64 - self.offset(axis),
            Source::Length(list) => case.lists[list].len() as i64 - self.lists[list].length.offset,
        }
    }

    /// What a side is more than the number that gives it.
    pub fn offset(&self, axis: Axis) -> i64 {
        self.board.as_ref().map_or(0, |board| board.sides[axis as usize].offset)
    }

    pub(super) fn expr(&self, extent: Extent) -> Expr {
        let named = |index: usize| Expr::Value(index, self.numbers[index].field.name.clone());
        extent.number.map_or(Expr::Number(0), named).plus(extent.offset)
    }

    pub(super) fn reach(&self, extent: Extent) -> RangeInclusive<usize> {
        let (least, most) =
            extent.number.map_or((0, 0), |index| self.numbers[index].reach.clone().into_inner());
        let [least, most] =
            [least, most].map(|end| end.saturating_add(extent.offset).clamp(0, 1 << 30) as usize);
        least..=most
    }

    /// How many layers, rows or columns a board may have. Without a board there is one layer of nothing.
    pub fn sides(&self, axis: Axis) -> RangeInclusive<usize> {
        let none = usize::from(axis == Axis::Layer);
        self.board.as_ref().map_or(none..=none, |board| self.reach(board.sides[axis as usize]))
    }

    /// The same, in terms of the number that gives the side.
    pub fn sizes(&self, axis: Axis) -> RangeInclusive<usize> {
        let offset =
            self.board.as_ref().map(|board| board.sides[axis as usize]).filter(|side| side.number.is_some());
        let (least, most) = self.sides(axis).into_inner();
        let [least, most] =
            [least, most].map(|side| (side as i64 - offset.map_or(0, |side| side.offset)).max(0) as usize);
        least..=most
    }

    /// Whether one number gives both the rows and the columns.
    pub fn is_square(&self) -> bool {
        self.board.as_ref().is_some_and(|Board { sides: [_, rows, cols], .. }| rows == cols)
    }

    /// What a cell may hold.
    pub fn symbols(&self) -> Option<&Symbols> {
        self.board.as_ref().map(|board| &board.symbols)
    }

    /// Whether there is an exact number of cells that hold `cell`, as of a start. Those are moved, never cleared.
    pub fn is_mark(&self, cell: Cell) -> bool {
        self.rules.iter().any(|rule| {
            matches!(rule, Rule::Count { symbols, least: least @ Expr::Number(1..), most: Some(most) }
                if least == most && symbols.contains(cell))
        })
    }

    /// How many cases a generated input has.
    pub fn tried_cases(&self) -> RangeInclusive<usize> {
        match self.cases {
            Cases::One => 1..=1,
            Cases::Counted { least, tried, .. } => least..=tried,
            Cases::UntilZeros { tried } => 1..=tried,
        }
    }

    /// The number that is a list's length, if no line of the input states it.
    pub(super) fn unstated_length(&self, list: &List) -> Option<&Number> {
        let is_stated = |number: &usize| {
            self.lines.iter().any(|line| matches!(line, Line::Numbers(line) if line.contains(number)))
        };
        list.length.number.filter(|number| !is_stated(number)).map(|number| &self.numbers[number])
    }

    /// Whether it takes any text, so that only a generator can make an input and nothing can shrink one.
    pub fn is_any_text(&self) -> bool {
        self.lines == [Line::Text]
    }

    /// The list that spells the board, if one does.
    pub(super) fn listed(&self) -> Option<usize> {
        match self.board.as_ref()?.spelling {
            Spelling::Listed(list) => Some(list),
            _ => None,
        }
    }

    pub(super) fn names(fields: impl IntoIterator<Item = impl std::borrow::Borrow<Field>>) -> String {
        fields.into_iter().map(|field| field.borrow().name.clone()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn fields(&self, line: &std::ops::Range<usize>) -> impl Iterator<Item = &Field> + Clone {
        self.numbers[line.clone()].iter().map(|number| &number.field)
    }
}
