//! What the samples' boards look like, where no description can say it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridjudge_core::assume::piece_count;
use gridjudge_core::format::Axis;
use gridjudge_core::{Case, Cell, Grid, Pos, msg};

use super::Noticer;
use crate::census::Census;
use crate::regularity::{Habit, Regularity, Rule};

/// What chance would put on the samples' boards this often, and is never there, may be forbidden.
const TELLING_ABSENCE: f64 = 5.0;
/// Among more symbols than this, every pair and place is rare.
const MOST_SYMBOLS: usize = 12;
/// A triangle of distances is checked on boards up to this side.
const MOST_POINTS: usize = 60;

type Part = fn(&Case, Pos) -> usize;

/// Each cell and the one to its right, and then each and the one below it.
fn neighbours(grid: &Grid<Cell>) -> impl Iterator<Item = (usize, Pos, Pos)> + use<> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let pairs =
        |pos: Pos| [(0, pos, Pos::new(pos.row, pos.col + 1)), (1, pos, Pos::new(pos.row + 1, pos.col))];
    grid.positions().flat_map(pairs).filter(move |(.., next)| next.row < rows && next.col < cols)
}

/// For each block of 2 × 2 cells, which of them hold `cell`, as bits.
fn blocks(grid: &Grid<Cell>, cell: Cell) -> impl Iterator<Item = u8> {
    grid.positions().filter(|pos| pos.row > 0 && pos.col > 0).map(move |Pos { row, col }| {
        (0..4).map(|at| u8::from(grid[Pos::new(row - at / 2, col - at % 2)] == cell) << at).sum()
    })
}

fn mirrored(pos: Pos) -> Pos {
    Pos::new(pos.col, pos.row)
}

impl Noticer<'_> {
    /// The border, and what sets one layer apart from another.
    pub(super) fn layers(&mut self, census: &Census) {
        if let Some(border) = census.border {
            let (symbol, promise) = (census.spelled(border), if census.wall().is_some() { 0.7 } else { 0.3 });
            let words = msg!("kept-border", symbol = symbol.as_str());
            self.keep(Regularity::new(Rule::Line(format!("border: {symbol}")), promise).said(words));
        }
        if self.outline.sides().is_some_and(|[layers, ..]| layers == "2") {
            self.symbols_by_part(census, "layers", |case, pos| pos.row / case.shape()[1], 0.0);
        }
    }

    pub(super) fn pictures(&mut self, census: &Census) {
        if census.ranking.len() == 1 {
            return;
        }
        if census.ranking.len() <= MOST_SYMBOLS && census.border.is_none() {
            self.never_beside(census);
            self.symbols_by_part(
                census,
                "alternate",
                |_, pos| pos.row % 2 * 2 + pos.col % 2,
                TELLING_ABSENCE,
            );
            let is_fixed = |axis| {
                self.outline.sides().is_some_and(|sides| sides[axis as usize].parse::<usize>().is_ok())
            };
            if is_fixed(Axis::Row) && !is_fixed(Axis::Col) {
                self.symbols_by_part(census, "rows", |_, pos| pos.row, 1.0);
            } else if is_fixed(Axis::Col) && !is_fixed(Axis::Row) {
                self.symbols_by_part(census, "cols", |_, pos| pos.col, 1.0);
            }
        }
        if census.has_few_symbols() {
            self.shapes(census);
        }
        self.lines(census);
        self.numbering();
        if self.may_be_matrix(census) {
            self.matrix(census.symbols.simplest());
        }
    }

    /// Each part of the board keeps to its own symbols, if chance would bring in the others more than `often`.
    fn symbols_by_part(&mut self, census: &Census, parts: &'static str, part: Part, often: f64) {
        let mut seen = BTreeMap::<usize, Vec<Cell>>::new();
        for (case, pos) in
            self.cases.iter().flat_map(|case| case.grid.positions().map(move |pos| (case, pos)))
        {
            seen.entry(part(case, pos)).or_default().push(case.grid[pos]);
        }
        let allowed = |cells: &Vec<Cell>| {
            let own: BTreeSet<Cell> = cells.iter().copied().collect();
            if census.ranking.len() > MOST_SYMBOLS {
                return (own.iter().copied().collect(), own.first().copied().zip(own.last().copied()));
            }
            let may_be =
                |cell: &Cell| own.contains(cell) || census.share(*cell) * (cells.len() as f64) < often;
            (census.ranking.iter().copied().filter(may_be).collect::<Vec<_>>(), None)
        };
        let allowed: BTreeMap<usize, _> = seen.iter().map(|(&at, cells)| (at, allowed(cells))).collect();
        if allowed.values().all(|(cells, _)| cells.len() == census.ranking.len()) {
            return;
        }
        let others = allowed.clone();
        let is_stray = move |case: &Case, pos: Pos| match allowed.get(&part(case, pos)) {
            Some((_, Some((least, most)))) => !(least..=most).contains(&&case.grid[pos]),
            Some((cells, None)) => !cells.contains(&case.grid[pos]),
            None => false,
        };
        let is_mended = is_stray.clone();
        let habit = Habit::new(move |_, case| !case.grid.positions().any(|pos| is_stray(case, pos)));
        let habit = habit.mended_by(move |_, case, dice| {
            for pos in case.grid.positions() {
                if is_mended(case, pos) {
                    case.grid[pos] = dice.pick(&others[&part(case, pos)].0);
                }
            }
        });
        self.keep_habit(habit, 0.3, msg!("kept-own-symbols", parts = parts));
    }

    fn never_beside(&mut self, census: &Census) {
        let (mut seen, mut pairs) = (HashSet::new(), [0.0; 2]);
        for Case { grid, .. } in self.cases {
            for (way, one, other) in neighbours(grid) {
                seen.insert((way, grid[one], grid[other]));
                pairs[way] += 1.0;
            }
        }
        let cells = || census.ranking.iter().map(|&cell| (cell, census.share(cell)));
        let mut never = Vec::new();
        for ((one, share), (other, other_share)) in
            cells().flat_map(|one| cells().map(move |other| (one, other)))
        {
            // People draw patches, so two symbols may well meet from one side only.
            let is_telling = |way: &usize| {
                let has_met = seen.contains(&(*way, one, other)) || seen.contains(&(*way, other, one));
                !has_met
                    && share * other_share * pairs[*way]
                        >= TELLING_ABSENCE / if one == other { 2.0 } else { 1.0 }
            };
            never.extend((0..2).filter(is_telling).map(|way| (way, one, other)));
        }
        let Some(&(_, one, other)) = never.first() else { return };
        let words = msg!("kept-never-beside", one = census.spelled(one), other = census.spelled(other));
        let (mended, cells) = (never.clone(), census.ranking.clone());
        let habit = Habit::new(move |_, Case { grid, .. }| {
            neighbours(grid).all(|(way, one, other)| !never.contains(&(way, grid[one], grid[other])))
        });
        let habit = habit.mended_by(move |_, Case { grid, .. }, dice| {
            for pos in grid.positions() {
                let before = [
                    (0, pos.col.checked_sub(1).map(|col| Pos::new(pos.row, col))),
                    (1, pos.row.checked_sub(1).map(|row| Pos::new(row, pos.col))),
                ];
                let fits = |cell: &Cell| {
                    before
                        .iter()
                        .all(|&(way, at)| at.is_none_or(|at| !mended.contains(&(way, grid[at], *cell))))
                };
                if !fits(&grid[pos]) {
                    let fitting: Vec<Cell> = cells.iter().copied().filter(fits).collect();
                    grid[pos] = fitting.get(dice.below(fitting.len())).copied().unwrap_or(grid[pos]);
                }
            }
        });
        self.keep_habit(habit, 0.08, words);
    }

    /// Ships that are rectangles, corridors one cell wide, and pieces that do not touch at a corner.
    fn shapes(&mut self, census: &Census) {
        let shapes: [(&str, &[u8]); 3] = [
            ("rectangles", &[0b0111, 0b1011, 0b1101, 0b1110]),
            ("thin", &[0b1111]),
            ("apart", &[0b0110, 0b1001]),
        ];
        for (&cell, (shape, never)) in
            census.ranking.iter().flat_map(|cell| shapes.map(|shape| (cell, shape)))
        {
            let habit =
                Habit::new(move |_, case| blocks(&case.grid, cell).all(|block| !never.contains(&block)));
            self.habit(0.001, msg!("kept-shape", shape = shape, symbol = census.spelled(cell)), habit);
        }
    }

    /// What each row, column or symbol is like.
    fn lines(&mut self, census: &Census) {
        let rows = |holds: fn(&[Cell]) -> bool| {
            Habit::new(move |_, Case { grid, .. }| (0..grid.rows()).all(|row| holds(grid.row(row))))
        };
        self.habit(
            0.005,
            msg!("kept-rows-differ"),
            rows(|row| row.iter().collect::<HashSet<_>>().len() == row.len()),
        );
        for (way, lines) in ["rows", "cols"].into_iter().enumerate().filter(|_| !census.symbols.are_letters())
        {
            let is_sorted = Habit::new(move |_, Case { grid, .. }| {
                neighbours(grid).all(|(along, one, next)| along != way || grid[one] <= grid[next])
            });
            let is_sorted = is_sorted.mended_by(move |_, Case { grid, .. }, _| {
                let (count, length) =
                    if way == 0 { (grid.rows(), grid.cols()) } else { (grid.cols(), grid.rows()) };
                for line in 0..count {
                    let place = |at| if way == 0 { Pos::new(line, at) } else { Pos::new(at, line) };
                    let mut cells: Vec<Cell> = (0..length).map(|at| grid[place(at)]).collect();
                    cells.sort_unstable();
                    cells.into_iter().enumerate().for_each(|(at, cell)| grid[place(at)] = cell);
                }
            });
            self.habit(0.003, msg!("kept-sorted", lines = lines), is_sorted);
        }
        let ground = census.symbols.simplest();
        // Rooks or queens that are placed already.
        if let [_, piece] = census.ranking[..] {
            let is_alone = Habit::new(move |_, case| {
                let (mut rows, mut cols) = (HashSet::new(), HashSet::new());
                case.find(piece).all(|pos| rows.insert(pos.row) && cols.insert(pos.col))
            });
            self.habit(0.01, msg!("kept-alone-in-lines", symbol = census.spelled(piece)), is_alone);
        }
        let colours: Vec<Cell> = census.ranking.iter().copied().filter(|&cell| cell != ground).collect();
        if (3..=30).contains(&colours.len()) {
            let habit = Habit::new(move |_, case| {
                colours.iter().all(|&colour| piece_count(case, |cell| cell == colour) <= 1)
            });
            self.habit(0.008, msg!("kept-regions"), habit);
        }
    }

    /// The cells may be numbered, from 0 or from 1, with no number left out.
    fn numbering(&mut self) {
        for first in [0, 1] {
            let is_numbered = Habit::new(move |_, Case { grid, .. }| {
                let values: BTreeSet<Cell> = grid.cells().iter().copied().collect();
                values.into_iter().eq((first..).take(grid.cells().len()))
            });
            let is_numbered = is_numbered.mended_by(move |_, Case { grid, .. }, _| {
                let mut places: Vec<Pos> = grid.positions().collect();
                places.sort_by_key(|&pos| grid[pos]);
                places.into_iter().zip(first..).for_each(|(pos, number)| grid[pos] = number);
            });
            // Scrambling keeps it, so this is the whole weight: people type 1, 2, 3.
            self.habit(0.1, msg!("kept-numbered", first = i64::from(first)), is_numbered);
        }
    }

    /// A square board may say how each of N things stands to each other.
    fn matrix(&mut self, ground: Cell) {
        for (half, side) in [("below", Ordering::Greater), ("above", Ordering::Less)] {
            let is_in = move |pos: &Pos| pos.row.cmp(&pos.col) == side;
            let is_empty = Habit::new(move |_, Case { grid, .. }| {
                grid.positions().filter(is_in).all(|pos| grid[pos] == ground)
            });
            let is_empty = is_empty.mended_by(move |_, Case { grid, .. }, _| {
                grid.positions().filter(is_in).for_each(|pos| grid[pos] = ground);
            });
            self.habit(0.01, msg!("kept-triangular", half = half), is_empty);
        }
        if !self
            .cases
            .iter()
            .all(|Case { grid, .. }| (0..grid.rows()).all(|at| grid[Pos::new(at, at)] == ground))
        {
            return;
        }
        let pairs = |holds: fn(bool, bool) -> bool| {
            Habit::new(move |_, Case { grid, .. }| {
                let is_kept = |pos: Pos| holds(grid[pos] != ground, grid[mirrored(pos)] != ground);
                grid.rows() != grid.cols() || grid.positions().filter(|pos| pos.row < pos.col).all(is_kept)
            })
        };
        let full = pairs(|there, back| there && back).mended_by(move |format, Case { grid, .. }, dice| {
            let Some(symbols) = format.symbols() else { return };
            for pos in grid.positions().filter(|pos| pos.row != pos.col) {
                if grid[pos] == ground {
                    grid[pos] = symbols.at(dice.within(1..=symbols.count()));
                }
            }
        });
        self.habit(0.03, msg!("kept-full-matrix"), full);
        self.habit(0.03, msg!("kept-one-way"), pairs(|there, back| !(there && back)));
        self.habit(0.03, msg!("kept-either-way"), pairs(|there, back| there != back));
        let is_metric = Habit::new(|_, Case { grid, .. }| {
            let far = |from, to| i64::from(grid[Pos::new(from, to)]);
            let is_shortest = |pos: Pos| {
                (0..grid.rows()).all(|by| far(pos.row, pos.col) <= far(pos.row, by) + far(by, pos.col))
            };
            grid.rows() != grid.cols() || grid.rows() > MOST_POINTS || grid.positions().all(is_shortest)
        });
        let is_metric = is_metric.mended_by(|_, Case { grid, .. }, _| {
            for by in 0..grid.rows() {
                for pos in grid.positions() {
                    grid[pos] = grid[pos]
                        .min(grid[Pos::new(pos.row, by)].saturating_add(grid[Pos::new(by, pos.col)]));
                }
            }
        });
        self.habit(0.02, msg!("kept-triangles"), is_metric);
    }
}
