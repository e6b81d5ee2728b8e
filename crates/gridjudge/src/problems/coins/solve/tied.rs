//! Parting two tied coins: a breadth-first search over pairs of cells that stays near-linear.
//!
//! While the coins' surroundings look the same they move in step: they keep their offset, and a
//! pair is known by its first coin. Those pairs are flooded like single cells. The flood's goals
//! are the cells where the two views differ, and each press towards one gives a pair that is out
//! of step, which [`Pairs`] searches on. Both searches take one press a round.

use gridjudge_core::{Direction, Pos, Stop};

use super::Search;
use super::pairs::{Pairs, Press};
use crate::flood::{Corner, Flood, Terrain};

/// The fewest presses that drop exactly one coin, if the limit allows them.
pub(super) fn part(search: &mut Search<'_>, in_step: &mut Flood) -> Result<Option<Vec<Direction>>, Stop> {
    let (board, budget, [first, second]) = (search.board, search.budget, search.coins);
    let twin =
        |cell: Pos| Pos { row: cell.row + second.row - first.row, col: cell.col + second.col - first.col };
    let terrain = |tile: Corner| {
        let (a, b) = (board.terrain(tile), board.terrain(tile.shifted(first, second)));
        Terrain { open: a.open & b.open, goals: (a.open ^ b.open) | (a.goals ^ b.goals) }
    };
    let mut out_of_step = Pairs::new(board, Flood::bytes(board.walls()), budget)?;
    in_step.start(&[first], &terrain);

    for presses in 1..=search.limit {
        if in_step.is_over() && out_of_step.is_over() {
            break;
        }
        search.raise_bound(presses);
        let mut last = out_of_step.press_all(budget)?;
        if last.is_none() && in_step.spread(presses, &terrain, budget)? {
            in_step.for_each_meeting(|cell, direction| {
                last =
                    last.or_else(|| out_of_step.press([cell, twin(cell)], Press::in_step(cell, direction)));
            });
        }
        if let Some(last) = last {
            let (cell, ending) = out_of_step.retrace(last);
            let mut way = in_step.path_to(cell, presses - ending.len());
            way.extend(ending);
            return Ok(Some(way));
        }
    }
    Ok(None)
}
