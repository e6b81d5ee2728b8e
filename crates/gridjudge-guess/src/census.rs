//! How often each symbol occurs on the samples' boards.

use std::collections::{BTreeMap, BTreeSet};

use gridjudge_core::format::Symbols;
use gridjudge_core::terrain::on_edge;
use gridjudge_core::{Case, Cell, Pos};

use crate::alphabet::Alphabet;

/// With more symbols than this, they are amounts or colours, and no one of them means anything of its own.
const FEW_NUMBERS: usize = 5;
const FEW_LETTERS: usize = 10;

pub(crate) struct Census<'a> {
    pub symbols: &'a Symbols,
    pub cases: &'a [Case],
    /// Every symbol that occurs, the commonest first. A border of one symbol is not counted.
    pub ranking: Vec<Cell>,
    pub border: Option<Cell>,
    counts: Vec<BTreeMap<Cell, usize>>,
}

pub(crate) fn is_on_rim(case: &Case, pos: Pos) -> bool {
    let [_, rows, cols] = case.shape();
    on_edge([rows, cols], Pos::new(pos.row % rows, pos.col))
}

impl<'a> Census<'a> {
    pub fn of(symbols: &'a Symbols, cases: &'a [Case]) -> Self {
        let mut counts = vec![BTreeMap::new(); cases.len()];
        let (mut inside, mut all, mut rim) = (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
        for (case, counts) in cases.iter().zip(&mut counts) {
            for pos in case.grid.positions() {
                let (cell, is_rim) = (case.grid[pos], is_on_rim(case, pos));
                *counts.entry(cell).or_default() += 1;
                *all.entry(cell).or_insert(0) += 1;
                *inside.entry(cell).or_insert(0) += usize::from(!is_rim);
                rim.extend(is_rim.then_some(cell));
            }
        }
        let border = rim.first().copied().filter(|_| rim.len() == 1 && all.len() > 1);
        let totals = if border.is_some() { inside } else { all };
        let mut ranking: Vec<Cell> = totals.keys().copied().collect();
        ranking.sort_by_key(|cell| std::cmp::Reverse(totals[cell]));
        Self { symbols, cases, ranking, border, counts }
    }

    pub fn has_few_symbols(&self) -> bool {
        self.symbols.count() <= if self.symbols.are_letters() { FEW_LETTERS } else { FEW_NUMBERS }
    }

    /// Letters and digits may be kinds of thing. Larger values are amounts.
    pub fn has_kinds_of_thing(&self) -> bool {
        self.symbols.are_letters() || self.ranking.iter().all(|&cell| cell <= 9)
    }

    /// The symbol of the border, or else `#`.
    pub fn wall(&self) -> Option<Cell> {
        let hash =
            Some(Cell::from(b'#')).filter(|&hash| self.symbols.are_letters() && self.symbols.contains(hash));
        self.border.or(hash).filter(|&wall| wall != self.symbols.simplest())
    }

    /// Neither ground nor wall.
    pub fn is_thing(&self, cell: Cell) -> bool {
        cell != self.symbols.simplest() && Some(cell) != self.wall()
    }

    /// How many cells of each case hold a symbol that `is_counted`.
    pub fn counts(&self, is_counted: impl Fn(Cell) -> bool) -> Vec<usize> {
        let count = |counts: &BTreeMap<Cell, usize>| {
            counts.iter().filter(|(cell, _)| is_counted(**cell)).map(|(_, count)| count).sum()
        };
        self.counts.iter().map(count).collect()
    }

    /// The least and the most of [`Census::counts`].
    pub fn range(&self, is_counted: impl Fn(Cell) -> bool) -> [usize; 2] {
        let counts = self.counts(is_counted);
        [counts.iter().min(), counts.iter().max()].map(|end| end.copied().unwrap_or(0))
    }

    /// The part of all cells that hold `cell`.
    pub fn share(&self, cell: Cell) -> f64 {
        let [some, all] = [self.counts(|other| other == cell), self.counts(|_| true)]
            .map(|counts| counts.iter().sum::<usize>());
        some as f64 / all as f64
    }

    /// The symbols of which every case has the same small number, such as a start and a goal.
    pub fn marks(&self) -> Vec<Cell> {
        // Where every symbol occurs once, none stands out.
        if self.ranking.len() > FEW_NUMBERS
            && self.counts.iter().flat_map(BTreeMap::values).all(|&count| count == 1)
        {
            return Vec::new();
        }
        let most = match self.cases.len() {
            // Two of the only thing on one board are just a few.
            1 if self.ranking.len() == 2 => 1,
            1 | 2 => 2,
            _ => 4,
        };
        let (kinds, is_alone) = (self.symbols.count(), self.cases.len() == 1);
        // On one board of many different values, most of them occur once by chance.
        let stands_out = |cell: Cell| {
            if self.symbols.are_letters() {
                return self.has_few_symbols() || (!is_alone && kinds <= 40);
            }
            // Among amounts only an end of the range is set aside, and only where values repeat.
            let cells: usize = self.counts(|_| true).iter().sum();
            let is_largest =
                kinds <= 10 && cells >= 2 * kinds && self.ranking.iter().all(|&other| other <= cell);
            let is_lone_negative = cell < 0 && self.ranking.iter().all(|&other| other >= 0 || other == cell);
            let are_kinds = self.has_few_symbols() && (self.symbols.contains(0) || kinds <= 3 || !is_alone);
            are_kinds || is_largest || is_lone_negative || (self.cases.len() > 2 && kinds <= 40)
        };
        let is_mark = |cell: &Cell| {
            let counts = || self.counts.iter().map(|counts| counts.get(cell).copied().unwrap_or(0));
            counts().min() == counts().max() && counts().all(|count| count <= most) && stands_out(*cell)
        };
        self.ranking.iter().copied().filter(|&cell| cell != self.symbols.simplest()).filter(is_mark).collect()
    }

    pub fn spelled(&self, cell: Cell) -> String {
        self.symbols.spelled(cell)
    }

    /// All the format's symbols but these, as a description lists them. `None` if they are very many, or none.
    pub fn all_but(&self, left_out: &[Cell]) -> Option<String> {
        const MOST_LISTED: usize = 100_000;
        let kept = self.symbols.iter().take(MOST_LISTED).filter(|cell| !left_out.contains(cell));
        let text = Alphabet::of(kept, self.symbols.are_letters()).text();
        (self.symbols.count() <= MOST_LISTED && !text.is_empty()).then_some(text)
    }
}
