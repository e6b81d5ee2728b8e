//! The pieces that a program tries, and a replay of the best of each kind.

use std::cmp::Reverse;

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace};
use gridjudge_core::terrain::neighbours;
use gridjudge_core::{Case, Cell, Grid, Pos, say};

use super::shapes::{self, KINDS, SHAPES, T_SHAPES, sum};
use super::walks::Walks;
use super::{WORDS, greedy};

/// The better is the greater: by sum, and then the earlier, whatever order they were tried in.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    sum: Cell,
    cells: Reverse<Vec<Pos>>,
}

struct Records {
    best: [Piece; KINDS.len()],
    /// Only a replay needs more than the best of all.
    is_by_kind: bool,
}

impl Records {
    fn offer(&mut self, cells: &[Pos], sum: Cell) {
        if !self.is_by_kind {
            self.best[0].sum = self.best[0].sum.max(sum);
            return;
        }
        let best = &mut self.best[shapes::kind(cells)];
        if sum >= best.sum {
            let mut cells = cells.to_vec();
            cells.sort_unstable();
            *best = Piece { sum, cells: Reverse(cells) }.max(std::mem::take(best));
        }
    }
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let mut records = Records { best: Default::default(), is_by_kind: trace.is_on() };
    try_pieces(&case.grid, slips, &mut records);
    let best = records.best.iter().max()?;
    if trace.is_on() {
        replay(&case.grid, &records, best, trace);
    }
    Some(best.sum.to_string())
}

fn try_pieces(grid: &Grid<Cell>, slips: Slips, records: &mut Records) {
    let offer = &mut |cells: &[Pos]| records.offer(cells, sum(grid, cells));
    if let Some(form) = slips.form("greedy") {
        return greedy::run(grid, form, offer);
    }
    let [mirrors, wrong, minimum] = ["no-mirrors", "wrong-shape", "wrong-minimum"].map(|id| slips.form(id));
    let (mut t_apart, mut tabled) = (!slips.has("no-t-shapes"), 0..SHAPES.len());
    if let Some(form) = slips.form("never-unmarks") {
        let mut walks = Walks::new(grid, form);
        walks.branches &= t_apart;
        walks.run(offer);
        (t_apart, tabled) = (t_apart && !walks.branches, T_SHAPES);
    }
    let is_tried = |index: &usize| {
        if T_SHAPES.contains(index) {
            t_apart && minimum.is_none()
        } else {
            mirrors.is_none_or(|form| !shapes::is_lost_mirror(*index, form))
        }
    };
    for shape in tabled.filter(is_tried).filter_map(|index| shapes::entry(index, wrong)) {
        grid.positions().filter_map(|pos| shapes::laid(grid, &shape, pos)).for_each(|cells| offer(&cells));
    }
    if let Some(form) = minimum.filter(|_| t_apart) {
        try_pluses(grid, form, records);
    }
}

/// Makes each T from a cell and its neighbours, less a minimum that began at the wrong value.
fn try_pluses(grid: &Grid<Cell>, form: usize, records: &mut Records) {
    let (mut least, mut cells) = (Cell::MAX, Vec::new());
    for centre in grid.positions() {
        cells.clear();
        cells.extend(neighbours(grid, centre));
        let first = [0, grid[centre], least, -1, 100, 999][form];
        least = cells.iter().map(|&arm| grid[arm]).fold(first, Cell::min);
        let taken_off = if cells.len() == 4 { least } else { 0 };
        let total = grid[centre] + sum(grid, &cells) - taken_off;
        if let Some(arm) = cells.iter().position(|&arm| grid[arm] == taken_off) {
            cells.remove(arm);
        }
        cells.push(centre);
        if cells.len() >= 4 {
            records.offer(&cells, total);
        }
    }
}

fn replay(grid: &Grid<Cell>, records: &Records, best: &Piece, trace: &mut Trace) {
    let paint = |trace: &mut Trace, piece: &Piece, role| {
        piece.cells.0.iter().for_each(|&pos| trace.paint(pos, (role, grid[pos])));
    };
    let mut so_far = 0;
    trace.count(|| say!("counter-best"), so_far);
    trace.step(|| say!("caption-start"));
    for (piece, kind) in records.best.iter().zip(KINDS) {
        if let Some(&first) = piece.cells.0.first() {
            so_far = so_far.max(piece.sum as usize);
            paint(trace, piece, if kind == "other" { Role::Red } else { Role::Blue });
            trace.count(|| say!("counter-best"), so_far);
            trace.tell(|| say!("caption-kind", kind = kind, pos = first, sum = piece.sum));
            paint(trace, piece, Role::Plain);
        } else if kind != "other" {
            trace.tell(|| say!("caption-untried", kind = kind));
        }
    }
    paint(trace, best, Role::Gold);
    let cells = best.cells.0.iter().map(Pos::to_string).collect::<Vec<_>>().join(", ");
    trace.turn(|| say!("caption-best", cells = cells));
    trace.end(|| say!("verdict-sum", sum = best.sum));
}
