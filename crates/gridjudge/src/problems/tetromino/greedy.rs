//! Growing a piece from large cells only.

use gridjudge_core::problem::Slips;
use gridjudge_core::terrain::neighbours;
use gridjudge_core::{Case, Cell, Grid, Pos};

use super::shapes::sum;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Starts {
    OneLargest,
    AllLargest,
    Everywhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Adds {
    LargestBeside,
    LargestBesideTheLast,
    AnyBeside,
}

pub(super) const FORMS: [(Starts, Adds); 8] = [
    (Starts::OneLargest, Adds::LargestBeside),
    (Starts::AllLargest, Adds::LargestBeside),
    (Starts::Everywhere, Adds::LargestBeside),
    (Starts::OneLargest, Adds::LargestBesideTheLast),
    (Starts::AllLargest, Adds::LargestBesideTheLast),
    (Starts::Everywhere, Adds::LargestBesideTheLast),
    (Starts::OneLargest, Adds::AnyBeside),
    (Starts::AllLargest, Adds::AnyBeside),
];

fn candidates(grid: &Grid<Cell>, starts: Starts) -> impl Iterator<Item = Pos> {
    let largest = grid.cells().iter().max();
    grid.positions().filter(move |&pos| starts == Starts::Everywhere || grid.get(pos) == largest)
}

/// Offers the pieces that grow from `cells`, following up to `ties` of the equally large cells at each choice.
fn grow(grid: &Grid<Cell>, cells: &mut Vec<Pos>, adds: Adds, ties: usize, offer: &mut impl FnMut(&[Pos])) {
    if cells.len() == 4 {
        return offer(cells);
    }
    let ends = &cells[if adds == Adds::LargestBesideTheLast { cells.len() - 1 } else { 0 }..];
    let mut choices: Vec<Pos> =
        ends.iter().flat_map(|&end| neighbours(grid, end)).filter(|next| !cells.contains(next)).collect();
    if adds != Adds::AnyBeside {
        let largest = choices.iter().map(|&pos| grid[pos]).max();
        choices.retain(|&pos| Some(grid[pos]) == largest);
        choices.truncate(ties);
    }
    for next in choices {
        cells.push(next);
        grow(grid, cells, adds, ties, offer);
        cells.pop();
    }
}

/// Offers what this form tries, when the first of equals wins.
pub(super) fn run(grid: &Grid<Cell>, form: usize, offer: &mut impl FnMut(&[Pos])) {
    let (starts, adds) = FORMS[form];
    for start in candidates(grid, starts).take(if starts == Starts::OneLargest { 1 } else { usize::MAX }) {
        grow(grid, &mut vec![start], adds, 1, offer);
    }
}

/// Whether another way of settling ties prints `said`.
pub(super) fn also_admits(case: &Case, slips: Slips, said: &str) -> bool {
    let (Some(form), Ok(said)) = (slips.form("greedy"), said.parse::<Cell>()) else { return false };
    let (grid, (starts, adds), mut is_reached) = (&case.grid, FORMS[form], false);
    for start in candidates(grid, starts) {
        let mut sums = Vec::new();
        grow(grid, &mut vec![start], adds, usize::MAX, &mut |cells| sums.push(sum(grid, cells)));
        sums.sort_unstable();
        let possible = &sums[if adds == Adds::AnyBeside { sums.len() - 1 } else { 0 }..];
        if starts != Starts::OneLargest && possible[0] > said {
            return false;
        }
        is_reached |= possible.contains(&said);
    }
    is_reached
}
