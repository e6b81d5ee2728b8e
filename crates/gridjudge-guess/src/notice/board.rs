//! Where things lie on a flat board, as far as a description can say it.

use std::collections::{BTreeSet, HashSet};

use gridjudge_core::assume::{is_latin, piece_count};
use gridjudge_core::{Case, Cell, Pos, msg};

use super::Noticer;
use crate::census::{Census, is_on_rim};
use crate::outline::{Field, Line, Role};
use crate::places::plus_text;
use crate::regularity::{Habit, Regularity, Rule, promise};

fn one_sided(regularity: &mut Regularity) {
    regularity.is_one_sided = true;
}

impl Noticer<'_> {
    /// How likely a mark's place is to be promised. One who draws a board puts it on the edge far more often than chance.
    fn placed_by_hand(&self, prior: f64) -> f64 {
        const ON_ONE_BOARD: f64 = 0.45;
        let boards: HashSet<&[Cell]> = self.cases.iter().map(|case| case.grid.cells()).collect();
        promise(prior, ON_ONE_BOARD.powi(boards.len() as i32))
    }

    pub(super) fn board(&mut self, census: &Census, sides: [&String; 2]) {
        if census.border.is_none() {
            self.corners(census, sides);
        }
        self.outline.lines.iter().for_each(|line| self.cells_under(line, census));
        self.connections(census);
        self.zones(census, sides);
        self.patterns(census);
    }

    /// On a board that is a list of cells, something may start in the first corner, which then is never listed.
    pub(super) fn listed_board(&mut self, census: &Census) {
        if census.cases.iter().all(|case| case.grid.cells()[0] == 0) {
            let words = msg!("kept-corner", corner = "first", symbol = "0");
            self.keep(Regularity::new(Rule::Line("cell 0,0: 0".to_owned()), 0.15).said(words));
        }
    }

    fn corners(&mut self, census: &Census, [rows, cols]: [&String; 2]) {
        let (ground, marks) = (census.symbols.simplest(), census.marks());
        let last = |side: &str| plus_text(side, -1);
        // A start or a goal. What starts in the corner of a square board may be two cells long.
        let places = [
            ("first", "0,0".to_owned(), [0, 0], 0.12),
            ("last", format!("{},{}", last(rows), last(cols)), [-1, -1], 0.1),
            ("right", format!("0,{}", last(cols)), [0, -1], 0.02),
            ("low", format!("{},0", last(rows)), [-1, 0], 0.03),
            ("second", "0,1".to_owned(), [0, 1], if rows == cols { 0.01 } else { 0.0 }),
        ];
        for (corner, place, [row, col], prior) in places {
            let along = |at: isize, side: usize| if at < 0 { side - 1 } else { at as usize };
            let at = |Case { grid, .. }: &Case| {
                grid.get(Pos::new(along(row, grid.rows()), along(col, grid.cols()))).copied()
            };
            // Among many values, one board's corner says nothing unless it is the empty cell.
            let is_telling = |cell: &Cell| {
                let is_special = corner != "second" && (census.has_few_symbols() || self.cases.len() > 1);
                Some(*cell) != census.wall() && (is_special || *cell == ground)
            };
            let Some(cell) = at(&self.cases[0]).filter(is_telling) else { continue };
            // Where the start is marked, it is not also in a corner.
            let prior = if marks.is_empty() || marks.contains(&cell) { prior } else { prior / 10.0 };
            if let Some(promise) = self.weigh(prior, |case| at(case) == Some(cell)) {
                let promise = if marks.contains(&cell) {
                    promise.min(self.placed_by_hand(prior / 2.0))
                } else {
                    promise
                };
                let symbol = census.spelled(cell);
                let rule = Rule::Line(format!("cell {place}: {symbol}"));
                one_sided(self.keep(Regularity::new(rule, promise).said(msg!(
                    "kept-corner",
                    corner = corner,
                    symbol = symbol
                ))));
            }
        }
    }

    /// What is under a place, for each way of reading two numbers as one.
    fn cells_under(&mut self, line: &Line, census: &Census) {
        let fields = line.fields();
        let has_places = fields.iter().any(Field::is_coordinate);
        let pairs: Vec<&[Field]> = if has_places {
            fields.split(|field| !field.is_coordinate()).flat_map(|run| run.chunks_exact(2)).collect()
        } else {
            fields.windows(2).filter(|two| two.iter().all(Field::is_free)).collect()
        };
        for two in pairs {
            for ([row, col], first) in [[0, 1], [1, 0]].into_iter().flat_map(|order| [(order, 0), (order, 1)])
            {
                let at = format!(
                    "under {} {}",
                    plus_text(&two[row].name, -first),
                    plus_text(&two[col].name, -first)
                );
                let common = || census.ranking.iter().take(6).map(|&cell| census.spelled(cell));
                // A place may have to be on a kind of thing, but never on one amount.
                let kinds = common().filter(|_| census.has_kinds_of_thing());
                let likely = [census.spelled(census.symbols.simplest())].into_iter().chain(kinds);
                let only = likely.filter(|_| census.ranking.len() > 1).map(|cell| format!("{at}: {cell}"));
                let never = common()
                    .take(2)
                    .filter(|_| census.has_few_symbols())
                    .map(|cell| format!("{at}: not {cell}"));
                self.assume(if has_places { 0.15 } else { 0.01 }, only.chain(never));
            }
        }
        let own = fields.iter().filter(|field| matches!(line, Line::Numbers(_)) && field.role == Role::Plain);
        let largest =
            census.ranking.iter().max().copied().filter(|_| !census.symbols.are_letters()).unwrap_or(0);
        for field in own.filter(|field| field.least <= 2 * i64::from(largest)) {
            self.assume(0.04, [format!("cells <= {}", field.name)]);
        }
    }

    fn connections(&mut self, census: &Census) {
        const COMMON: f64 = 0.2;
        const FEW_PIECES: usize = 10;
        let marks = census.marks();
        let ends = marks.iter().map(|&mark| census.spelled(mark)).collect::<Vec<_>>().join(" ");
        let has_ends = census.has_few_symbols() && census.range(|cell| marks.contains(&cell))[0] > 1;
        let is_blank = |cell: Cell| cell == census.symbols.simplest() && census.share(cell) >= COMMON;
        let walls =
            census.ranking.iter().copied().filter(|cell| !marks.contains(cell) && census.ranking.len() > 1);
        for (rank, wall) in walls.enumerate().filter(|&(_, wall)| census.has_few_symbols() || is_blank(wall))
        {
            let open = format!("not {}", census.spelled(wall));
            if (rank < 2 || is_blank(wall)) && self.assume(0.03, [format!("pieces {open}: 1")]).is_some() {
                // A path may be promised where one piece is not.
                self.paths(census, wall, has_ends.then_some(&ends));
                continue;
            }
            let most =
                self.cases.iter().map(|case| piece_count(case, |cell| cell != wall)).max().unwrap_or(0);
            // Islands that are to be bridged are at least two, and may be few.
            if census.ranking.len() == 2 && is_blank(wall) {
                self.assume(0.015, [format!("pieces {open}: 2..")]);
                self.assume(0.006, (most <= FEW_PIECES).then(|| format!("pieces {open}: {most}")));
            }
            self.paths(census, wall, has_ends.then_some(&ends));
        }
        // Two cells of one machine.
        for mark in marks.into_iter().filter(|&mark| census.range(|cell| cell == mark)[0] > 1) {
            self.assume(0.1, [format!("pieces {}: 1", census.spelled(mark))]);
        }
    }

    /// `ends` are the marks, if there are several.
    fn paths(&mut self, census: &Census, wall: Cell, ends: Option<&String>) {
        let open = format!("not {}", census.spelled(wall));
        let corners = |case: &Case| [case.grid.cells()[0], case.grid.cells()[case.grid.cells().len() - 1]];
        let fixed = corners(&self.cases[0]);
        if !fixed.contains(&wall) && self.cases.iter().all(|case| corners(case) == fixed) {
            let prior = if ends.is_some() { 0.01 } else { 0.15 };
            self.assume(prior, [format!("joined corners: {open}")]).into_iter().for_each(one_sided);
        }
        self.assume(
            0.25,
            ends.filter(|_| wall != Cell::from(b'.')).map(|ends| format!("joined {ends}: {open}")),
        );
    }

    /// A mark that always lies along one edge, and edges that never hold anything.
    fn zones(&mut self, census: &Census, [rows, cols]: [&String; 2]) {
        const MOST_MARGIN: usize = 2;
        const BY_CHANCE: f64 = 0.05;
        let from_end = |side: &str, by: usize| plus_text(side, -1 - by as i64);
        let margins = |is_in: &dyn Fn(Cell) -> bool| {
            let of = |case: &Case, pos: Pos| {
                [pos.row, case.grid.rows() - 1 - pos.row, pos.col, case.grid.cols() - 1 - pos.col]
            };
            let all = census.cases.iter().flat_map(|case| {
                case.grid.positions().filter(|&pos| is_in(case.grid[pos])).map(move |pos| of(case, pos))
            });
            let sets = all.fold([const { BTreeSet::new() }; 4], |mut sets, margins| {
                sets.iter_mut().zip(margins).for_each(|(set, margin)| set.extend([margin]));
                sets
            });
            sets.map(|set| [set.first(), set.last()].map(|end| end.copied().unwrap_or(0)))
        };
        for mark in census.marks() {
            let [top, bottom, left, right] = margins(&|cell| cell == mark);
            let symbol = census.spelled(mark);
            let span = |near: [usize; 2], far: [usize; 2], side: &str| match (near, far) {
                ([0, 0], _) => "0..0".to_owned(),
                (_, [0, 0]) => format!("{0}..{0}", from_end(side, 0)),
                _ => format!("{}..{}", near[0].min(MOST_MARGIN), from_end(side, far[0].min(MOST_MARGIN))),
            };
            if [top, bottom, left, right].contains(&[0, 0]) {
                let zone = [span(top, bottom, rows), span(left, right, cols)].join(" ");
                let most = self.placed_by_hand(0.03);
                if let Some(kept) = self.assume(0.03, [format!("zone {symbol}: {zone}")]) {
                    kept.promise = kept.promise.min(most);
                    one_sided(kept);
                }
            } else if census.border.is_none() {
                let inside = format!("zone {symbol}: 1..{} 1..{}", from_end(rows, 1), from_end(cols, 1));
                if let Some(kept) = self.assume(0.015, [inside]) {
                    kept.words = Some(msg!("kept-off-edge", symbol = symbol.as_str()));
                }
            }
            let is_on_edge = Habit::new(move |_, case| case.find(mark).all(|pos| is_on_rim(case, pos)));
            let most = self.placed_by_hand(0.008);
            if let Some(kept) = self.habit(0.008, msg!("kept-on-edge", symbol = symbol), is_on_edge) {
                kept.promise = kept.promise.min(most);
            }
        }
        let ground = census.symbols.simplest();
        let share = census.share(ground);
        let mut clear = margins(&|cell| cell != ground).map(|[least, _]| least.min(1));
        for (edge, clear) in clear.iter_mut().enumerate() {
            let cells: usize = census.cases.iter().map(|case| case.shape()[2 - edge / 2]).sum();
            let chance = (0..cells).fold(1.0, |chance, _| chance * share);
            *clear *= usize::from(chance < BY_CHANCE && census.border.is_none());
        }
        if clear.contains(&1) {
            let [top, bottom, left, right] = clear;
            let (rows, cols) = (from_end(rows, bottom), from_end(cols, right));
            self.assume(0.02, [format!("zone not {}: {top}..{rows} {left}..{cols}", census.spelled(ground))]);
        }
    }

    /// A table of how N things stand to each other has one side, and holds numbers, letters or digits.
    pub(super) fn may_be_matrix(&self, census: &Census) -> bool {
        let is_sign = |cell: &Cell| census.symbols.are_letters() && !(*cell as u8).is_ascii_alphanumeric();
        self.format.is_square() && !self.outline.has_twin() && !census.ranking.iter().all(is_sign)
    }

    fn patterns(&mut self, census: &Census) {
        if census.ranking.len() == 1 {
            return;
        }
        let (ground, corner) = (census.symbols.simplest(), self.cases[0].grid.cells()[0]);
        let empty = census.spelled(ground);
        self.assume(0.01, [format!("nothing above {empty}")]).into_iter().for_each(one_sided);
        if self.may_be_matrix(census) {
            self.assume(0.08, ["symmetric".to_owned()]);
            self.opposites(census);
            let diagonal = format!("diagonal: {}", census.spelled(corner));
            self.assume(if corner == ground { 0.08 } else { 0.005 }, [diagonal]);
        }
        // Scrambling keeps the values apart, so this is the whole weight: people type 1, 2, 3.
        self.assume(0.12, ["cells differ".to_owned()]);
        self.assume(0.1, is_latin(self.cases, ground).then(|| format!("no repeats in lines but {empty}")));
    }
}
