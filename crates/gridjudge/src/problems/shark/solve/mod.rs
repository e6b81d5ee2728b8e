//! The fast shark solver: a few floods while fish can block, then nearest-bit queries.
//!
//! **Idea.** No fish is larger than 6, and the shark reaches that size in 14 meals. Only those
//! meals need a search for paths, which a [`Flood`] runs on 256 cells at a time. Afterwards nothing
//! blocks, a path is as long as the Manhattan distance, and [`open_sea`] reads the nearest prey
//! from one bit a cell.
//!
//! **Why it is right.** Both parts return the least (distance, row, col), which is the rule itself.
//!
//! **Cost.** A meal costs according to how far it is, not to how large the board is. The whole run
//! is near-linear in the cells: 14 floods at most, two packings of the board, and a tour in which
//! few trips can be long.

mod open_sea;
#[cfg(test)]
mod tests;

use gridjudge_core::grid::PackedPos;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Direction, Grid, Outcome, Pos, Solution, Stop, Unproved};

use self::open_sea::OpenSea;
use super::input::LARGEST_FISH;
use super::rules::START_SIZE;
use super::{Input, Meals};
use crate::flood::{Corner, Flood, Terrain};

/// How many seconds the shark swims in the open sea between two looks at the budget.
const CHECK_EVERY: u64 = 1 << 14;

pub(super) fn solve(input: &Input, budget: &Budget) -> Outcome<Meals> {
    let mut hunt = Hunt { fish: input.fish(), budget, at: input.start(), time: 0, eaten: Vec::new() };
    match hunt.run() {
        Ok(meals) => Ok(Solution::reached(hunt.time, meals)),
        Err(stop) => Err(Unproved::new(stop, hunt.time)),
    }
}

/// The next meal. The order of the fields is the shark's order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Prey {
    distance: usize,
    row: usize,
    col: usize,
}

struct Hunt<'a> {
    fish: &'a Grid<u8>,
    budget: &'a Budget,
    at: Pos,
    time: u64,
    /// The meals before every fish became edible: 20 at most.
    eaten: Vec<Pos>,
}

impl Hunt<'_> {
    fn run(&mut self) -> Result<Meals, Stop> {
        if self.grow_among_walls()? && self.outgrow_the_largest()? {
            self.eat_the_rest()
        } else {
            Ok(self.meals_so_far(0))
        }
    }

    /// Returns whether the shark reached the size of the largest fish.
    fn grow_among_walls(&mut self) -> Result<bool, Stop> {
        let mut flood = Flood::new(self.fish, self.budget)?;
        for size in START_SIZE as u8..LARGEST_FISH {
            self.budget.check()?;
            for _ in 0..size {
                let prey = match self.prey_next_door(size) {
                    None => self.flood_for_prey(&mut flood, size)?,
                    found => found,
                };
                let Some(prey) = prey else {
                    return Ok(false);
                };
                self.swim_to(prey);
                self.eaten.push(self.at);
                self.budget.report(self.time, None);
            }
        }
        Ok(true)
    }

    fn prey_next_door(&self, size: u8) -> Option<Prey> {
        [Direction::Up, Direction::Left, Direction::Right, Direction::Down]
            .into_iter()
            .filter_map(|direction| self.fish.neighbour(self.at, direction))
            .find(|&pos| (1..size).contains(&self.fish.row(pos.row)[pos.col]) && !self.eaten.contains(&pos))
            .map(|Pos { row, col }| Prey { distance: 1, row, col })
    }

    fn flood_for_prey(&self, flood: &mut Flood, size: u8) -> Result<Option<Prey>, Stop> {
        let terrain = |tile: Corner| {
            let [water, smaller, open] = tile.below(self.fish, [1, size, size + 1]);
            let prey = smaller ^ water;
            Terrain { open, goals: if prey.is_empty() { prey } else { prey & !tile.cells(&self.eaten) } }
        };
        let mut best: Option<Prey> = None;
        flood.start(&[self.at], &terrain);
        if flood.spread(usize::MAX, &terrain, self.budget)? {
            flood.for_each_meeting(|from, direction| {
                let Pos { row, col } = self.fish.neighbour(from, direction).expect("prey is on the board");
                let prey = Prey { distance: flood.distance(), row, col };
                best = Some(best.map_or(prey, |best| best.min(prey)));
            });
        }
        Ok(best)
    }

    /// Returns whether the shark grew past the largest fish.
    fn outgrow_the_largest(&mut self) -> Result<bool, Stop> {
        let mut sea = OpenSea::new(self.fish, LARGEST_FISH, &self.eaten, self.budget)?;
        for _ in 0..LARGEST_FISH {
            let Some(prey) = sea.take_nearest(self.at) else {
                return Ok(false);
            };
            self.swim_to(prey);
            self.eaten.push(self.at);
        }
        Ok(true)
    }

    /// From here on the size makes no difference.
    fn eat_the_rest(&mut self) -> Result<Meals, Stop> {
        let mut sea = OpenSea::new(self.fish, LARGEST_FISH + 1, &self.eaten, self.budget)?;
        self.budget.fits(sea.bytes() + sea.left() * size_of::<PackedPos>())?;
        let mut meals = self.meals_so_far(sea.left());
        let mut next_check = self.time + CHECK_EVERY;
        while let Some(prey) = sea.take_nearest(self.at) {
            let from = self.at;
            self.swim_to(prey);
            meals.push(self.at);
            if prey.row == from.row {
                self.graze(&mut sea, prey.col < from.col, &mut meals);
            }
            if self.time >= next_check {
                next_check = self.time + CHECK_EVERY;
                self.budget.report(self.time, None);
                self.budget.check()?;
            }
        }
        Ok(meals)
    }

    /// Keeps on along the row. A crowded sea is eaten almost wholly this way.
    fn graze(&mut self, sea: &mut OpenSea, leftwards: bool, meals: &mut Meals) {
        let run = sea.take_run(self.at, leftwards);
        let mut at = self.at;
        for _ in 0..run {
            at.col = if leftwards { at.col - 1 } else { at.col + 1 };
            meals.push(at);
        }
        self.at = at;
        self.time += run as u64;
    }

    fn swim_to(&mut self, prey: Prey) {
        self.at = Pos { row: prey.row, col: prey.col };
        self.time += prey.distance as u64;
    }

    fn meals_so_far(&self, room_for: usize) -> Meals {
        let mut meals = Meals::with_capacity(self.eaten.len() + room_for);
        for &meal in &self.eaten {
            meals.push(meal);
        }
        meals
    }
}
