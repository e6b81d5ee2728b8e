//! What the description cannot say: a path joins the two corners.

use std::collections::VecDeque;

use gridjudge_core::problem::Require;
use gridjudge_core::terrain::{FAR, neighbours};
use gridjudge_core::{Case, Dice, Grid, Message, Pos, say};

use super::{OPEN, START, WORDS, distances, goal};

pub(super) struct PathExists;

impl Require for PathExists {
    fn check(&self, case: &Case) -> Result<(), Message> {
        let goal = goal(&case.grid);
        if distances(case)[goal] == FAR { Err(say!("no-path", goal = goal)) } else { Ok(()) }
    }

    /// Opens as few cells as it can, so that a winding maze stays winding.
    fn mend(&self, case: &mut Case, _: &mut Dice) {
        let grid = &mut case.grid;
        let mut parents: Grid<Option<Pos>> = Grid::filled(grid.rows(), grid.cols(), None);
        let mut queue = VecDeque::from([START]);
        while let Some(here) = queue.pop_front() {
            for to in neighbours(grid, here) {
                if to != START && parents[to].is_none() {
                    parents[to] = Some(here);
                    if grid[to] == OPEN { queue.push_front(to) } else { queue.push_back(to) }
                }
            }
        }
        std::iter::successors(Some(goal(grid)), |&pos| parents[pos]).for_each(|pos| grid[pos] = OPEN);
    }

    fn cpp(&self) -> Option<&str> {
        Some(include_str!("guarantee.h"))
    }
}
