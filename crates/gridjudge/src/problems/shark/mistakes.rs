//! The shark as wrong programs play it: a search for each meal, with a rule changed.

use gridjudge_core::lab::terrain::direction_orders;
use gridjudge_core::lab::{Act, Mistake, known_mistake};
use gridjudge_core::{Direction, Grid, Pos};

use super::Input;
use super::rules::START_SIZE;

pub(super) const MISTAKES: &[Mistake<Model>] = &[
    known_mistake!("first-found", direction_orders().map(Model::FirstFound).collect()),
    known_mistake!(
        "manhattan",
        vec![Model::Manhattan { checks_reach: false }, Model::Manhattan { checks_reach: true }]
    ),
    known_mistake!(
        "leftover-nine",
        [(true, true), (false, true), (true, false)]
            .map(|(blocks, is_food)| Model::Nine { blocks, is_food })
            .into()
    ),
    known_mistake!("stops-early", vec![Model::StopsEarly]),
    known_mistake!("meals-not-reset", vec![Model::MealsNotReset]),
    known_mistake!("starts-at-one", vec![Model::StartsAtOne]),
    known_mistake!("equal-blocks", vec![Model::EqualBlocks]),
    known_mistake!("eats-equal", vec![Model::EatsEqual]),
    known_mistake!("left-before-top", vec![Model::LeftBeforeTop]),
];

/// What stands for the shark in the input.
const NINE: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Cells leave a queue in the order that they join it, so testing on push or on pop is the same.
    FirstFound([Direction; 4]),
    Manhattan {
        checks_reach: bool,
    },
    /// The 9 stays on the board, where it blocks a smaller shark, feeds a larger one, or both.
    Nine {
        blocks: bool,
        is_food: bool,
    },
    StopsEarly,
    MealsNotReset,
    StartsAtOne,
    EqualBlocks,
    EatsEqual,
    LeftBeforeTop,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) start_size: usize,
    pub(super) meals: Vec<Meal>,
}

#[derive(Clone, Debug)]
pub(super) struct Meal {
    /// Every cell after the shark's own, up to the fish.
    pub path: Vec<Pos>,
    /// The shark's size after it.
    pub size: usize,
}

struct Sea {
    model: Model,
    fish: Grid<u8>,
    shark: Pos,
    size: usize,
}

impl Sea {
    fn is_food(&self, pos: Pos) -> bool {
        let fish = usize::from(self.fish[pos]);
        match self.model {
            Model::Nine { is_food: false, .. } if self.fish[pos] == NINE => false,
            Model::EatsEqual => (1..=self.size).contains(&fish),
            _ => (1..self.size).contains(&fish),
        }
    }

    fn can_cross(&self, pos: Pos) -> bool {
        let fish = usize::from(self.fish[pos]);
        match self.model {
            Model::Nine { blocks: false, .. } if self.fish[pos] == NINE => true,
            Model::Manhattan { checks_reach: false } => true,
            Model::EqualBlocks => fish < self.size,
            _ => fish <= self.size,
        }
    }

    /// The food in the order that a search meets it, with its distance, and for each cell the one before it.
    fn search(&self) -> (Vec<(usize, Pos)>, Grid<Option<Pos>>) {
        let order = if let Model::FirstFound(order) = self.model { order } else { Direction::ALL };
        let wants_all = matches!(self.model, Model::StopsEarly | Model::Manhattan { checks_reach: true });
        let mut before = Grid::filled(self.fish.rows(), self.fish.cols(), None);
        before[self.shark] = Some(self.shark);
        let (mut queue, mut food) = (std::collections::VecDeque::from([(0, self.shark)]), Vec::new());
        while let Some((distance, here)) = queue.pop_front() {
            if !wants_all && food.first().is_some_and(|&(nearest, _)| distance >= nearest) {
                break;
            }
            for next in order.into_iter().filter_map(|direction| self.fish.neighbour(here, direction)) {
                if before[next].is_none() && self.can_cross(next) {
                    before[next] = Some(here);
                    queue.push_back((distance + 1, next));
                    food.extend(self.is_food(next).then_some((distance + 1, next)));
                }
            }
        }
        (food, before)
    }

    fn path_to_meal(&self) -> Option<Vec<Pos>> {
        let (food, before) = self.search();
        let shark = self.shark;
        let mut food = food.into_iter();
        let (_, meal) = match self.model {
            Model::FirstFound(_) => food.next()?,
            Model::LeftBeforeTop => food.min_by_key(|&(distance, pos)| (distance, pos.col, pos.row))?,
            Model::StopsEarly
                if food.len() < self.fish.positions().filter(|&pos| self.is_food(pos)).count() =>
            {
                return None;
            }
            Model::Manhattan { .. } => {
                let (_, meal) = food.map(|(_, pos)| (pos.steps_to(shark), pos)).min()?;
                return Some(path_back(shark, meal, |pos| straight_toward(shark, pos)));
            }
            _ => food.min()?,
        };
        Some(path_back(shark, meal, |pos| before[pos].unwrap_or(shark)))
    }
}

fn straight_toward(target: Pos, pos: Pos) -> Pos {
    let toward = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    if pos.col == target.col {
        Pos::new(toward(pos.row, target.row), pos.col)
    } else {
        Pos::new(pos.row, toward(pos.col, target.col))
    }
}

fn path_back(shark: Pos, meal: Pos, before: impl Fn(Pos) -> Pos) -> Vec<Pos> {
    let mut path: Vec<Pos> =
        std::iter::successors(Some(meal), |&pos| Some(before(pos)).filter(|&pos| pos != shark)).collect();
    path.reverse();
    path
}

impl Model {
    pub(super) fn act(self, input: &Input) -> Act<Play> {
        let start_size = if self == Self::StartsAtOne { 1 } else { START_SIZE };
        let mut sea = Sea { model: self, fish: input.fish().clone(), shark: input.start(), size: start_size };
        if matches!(self, Self::Nine { .. }) {
            sea.fish[sea.shark] = NINE;
        }
        let (mut meals, mut eaten, mut time) = (Vec::new(), 0, 0);
        while let Some(path) = sea.path_to_meal() {
            sea.shark = path[path.len() - 1];
            sea.fish[sea.shark] = 0;
            time += path.len() as u64;
            eaten += 1;
            if eaten == sea.size {
                sea.size += 1;
                if self != Self::MealsNotReset {
                    eaten = 0;
                }
            }
            meals.push(Meal { path, size: sea.size });
        }
        Act { answer: Some(time), play: Play { start_size, meals } }
    }
}
