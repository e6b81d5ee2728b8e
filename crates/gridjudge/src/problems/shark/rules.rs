//! The game, one meal at a time.

use gridjudge_core::messages::Message;
use gridjudge_core::{Direction, Grid, Pos, WitnessError, say};

use super::WORDS;
use super::{Input, Meals};

pub(super) const START_SIZE: usize = 2;

/// The edible fish at the shortest distance, in reading order. The first is the next meal.
pub(super) struct Nearest {
    pub distance: u64,
    pub fish: Vec<Pos>,
}

/// The sea between two meals.
pub(super) struct Game {
    pub fish: Grid<u8>,
    pub shark: Pos,
    pub size: usize,
    /// Meals since it last grew.
    pub eaten: usize,
    pub time: u64,
    /// For each cell, the last search that reached it and the step that did.
    /// Numbering the searches saves clearing the board for each meal.
    reached: Grid<(u32, Direction)>,
    searches: u32,
}

impl Game {
    pub fn new(input: &Input) -> Self {
        let fish = input.fish().clone();
        let reached = Grid::filled(fish.rows(), fish.cols(), (0, Direction::Right));
        Self { fish, shark: input.start(), size: START_SIZE, eaten: 0, time: 0, reached, searches: 0 }
    }

    pub fn is_edible(&self, pos: Pos) -> bool {
        (1..self.size).contains(&usize::from(self.fish[pos]))
    }

    /// Searches outwards from the shark until a layer has food.
    pub fn nearest(&mut self) -> Option<Nearest> {
        self.searches += 1;
        self.reached[self.shark].0 = self.searches;
        let mut layer = vec![self.shark];
        let mut distance = 0;
        while !layer.is_empty() {
            distance += 1;
            for from in std::mem::take(&mut layer) {
                for direction in Direction::ALL {
                    if let Some(to) = self.fish.neighbour(from, direction)
                        && self.reached[to].0 != self.searches
                        && usize::from(self.fish[to]) <= self.size
                    {
                        self.reached[to] = (self.searches, direction);
                        layer.push(to);
                    }
                }
            }
            let mut fish: Vec<Pos> = layer.iter().copied().filter(|&pos| self.is_edible(pos)).collect();
            if !fish.is_empty() {
                fish.sort_unstable();
                return Some(Nearest { distance, fish });
            }
        }
        None
    }

    /// A shortest path to a fish that the last search found: every cell after the shark's own.
    pub fn path_to(&self, fish: Pos) -> Vec<Pos> {
        let back = |&pos: &Pos| {
            let (down, right) = self.reached[pos].1.offset();
            let before = Pos::new(pos.row.wrapping_add_signed(-down), pos.col.wrapping_add_signed(-right));
            (before != self.shark).then_some(before)
        };
        let mut path: Vec<Pos> = std::iter::successors(Some(fish), back).collect();
        path.reverse();
        path
    }

    pub fn eat(&mut self, nearest: &Nearest) {
        self.shark = nearest.fish[0];
        self.fish[self.shark] = 0;
        self.time += nearest.distance;
        self.eaten += 1;
        if self.eaten == self.size {
            self.size += 1;
            self.eaten = 0;
        }
    }

    /// Why `meal` is not the next one, given that it is not the first of `nearest`.
    pub fn objection(&self, meal: Pos, nearest: Option<&Nearest>) -> Message {
        match (self.fish.get(meal), nearest) {
            (None | Some(0), _) => say!("no-fish", pos = meal),
            (Some(&fish), _) if !self.is_edible(meal) => {
                say!("too-large", pos = meal, fish = fish, size = self.size)
            }
            (_, None) => say!("out-of-reach", pos = meal),
            (_, Some(nearest)) if nearest.fish.contains(&meal) => {
                say!("loses-tie", pos = meal, right = nearest.fish[0])
            }
            (_, Some(nearest)) => {
                say!("not-nearest", pos = meal, right = nearest.fish[0], distance = nearest.distance)
            }
        }
    }
}

/// Replays `meals`, and returns the time of the last.
///
/// # Errors
///
/// The first meal that is not the one the rules choose, or that a fish is left to eat.
pub fn verify(input: &Input, meals: &Meals) -> Result<u64, WitnessError> {
    let mut game = Game::new(input);
    for (index, meal) in meals.iter().enumerate() {
        match game.nearest() {
            Some(nearest) if nearest.fish[0] == meal => game.eat(&nearest),
            nearest => return Err(WitnessError::at(index, game.objection(meal, nearest.as_ref()))),
        }
    }
    match game.nearest() {
        Some(nearest) => Err(WitnessError::unfinished(say!("still-hungry", pos = nearest.fish[0]))),
        None => Ok(game.time),
    }
}
