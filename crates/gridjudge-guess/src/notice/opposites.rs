//! A square may be a table of results: where one wins, the other loses.

use std::collections::BTreeMap;

use gridjudge_core::{Case, Cell, Pos, msg};

use super::Noticer;
use crate::census::Census;
use crate::regularity::Habit;

/// A win, a loss, a draw and the diagonal. With more symbols each has one opposite by chance.
const MOST_RESULTS: usize = 4;
const TELLING_PAIRS: usize = 6;

/// Each place above the diagonal, and its mirror image.
fn pairs(case: &Case) -> impl Iterator<Item = [Pos; 2]> + use<> {
    let side = case.grid.rows().min(case.grid.cols());
    (0..side).flat_map(|col| (0..col).map(move |row| [Pos::new(row, col), Pos::new(col, row)]))
}

impl Noticer<'_> {
    pub(super) fn opposites(&mut self, census: &Census) {
        let seen =
            || self.cases.iter().flat_map(|case| pairs(case).map(|pair| pair.map(|pos| case.grid[pos])));
        if census.ranking.len() > MOST_RESULTS
            || seen().count() < TELLING_PAIRS
            || seen().all(|[one, other]| one == other)
        {
            return;
        }
        let opposite: BTreeMap<Cell, Cell> =
            seen().flat_map(|[one, other]| [(one, other), (other, one)]).collect();
        let (results, for_mending) = (opposite.keys().copied().collect::<Vec<_>>(), opposite.clone());
        let habit = Habit::new(move |_, case| {
            pairs(case).all(|[above, below]| opposite.get(&case.grid[above]) == Some(&case.grid[below]))
        });
        let habit = habit.mended_by(move |_, case, dice| {
            for [above, below] in pairs(case) {
                if !for_mending.contains_key(&case.grid[above]) {
                    case.grid[above] = dice.pick(&results);
                }
                case.grid[below] = for_mending[&case.grid[above]];
            }
        });
        self.habit(0.005, msg!("kept-opposites"), habit);
    }
}
