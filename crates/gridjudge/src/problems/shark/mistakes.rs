//! The shark as wrong programs play it: a search for each meal, with a rule changed.

use gridjudge_core::problem::{Advice, Mistake, Slips, Strain};
use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Case, Direction, Grid, Pos};

use super::Input;
use super::rules::START_SIZE;
use crate::kit::mistakes;
use crate::kit::typed::{Models, Says};

pub(super) fn all() -> impl IntoIterator<Item = Mistake> {
    mistakes![
        "first-found" * 24,
        "manhattan" * 2,
        "leftover-nine" * 3,
        "stops-early",
        "meals-not-reset",
        "starts-at-one",
        "equal-blocks",
        "eats-equal",
        "left-before-top",
        "position-not-updated" * 3,
        "eats-own-nine" * 2
    ]
}

/// A shark that eats its own 9 on the spot never ends, which no output can show.
pub(super) const ADVICE: &[Advice] = &[Advice {
    id: "own-nine",
    strains: &[Strain::Time, Strain::Stack],
    applies: outgrows_nine_on_a_small_board,
}];

/// On a large one the program may only be slow.
fn outgrows_nine_on_a_small_board(case: &Case) -> bool {
    let fish = Grid::from_fn(case.grid.rows(), case.grid.cols(), |pos| case.grid[pos] as u8 % NINE);
    let start = case.find(NINE.into()).next().unwrap_or_default();
    case.grid.cells().len() <= 100
        && Input::new(fish, start).is_ok_and(|input| {
            Model::of(Slips::NONE).act(&input).meals.last().is_some_and(|meal| meal.size > usize::from(NINE))
        })
}

pub(super) const MODELS: Models<Input> = Models {
    says: |input, slips| {
        Says::Answer(Some(Model::of(slips).act(input).meals.iter().map(|meal| meal.path.len() as u64).sum()))
    },
    also_admits: |_, _, _| false,
};

/// What stands for the shark in the input.
const NINE: u8 = 9;

#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
pub struct Model {
    /// Cells leave a queue in the order that they join it, so testing on push or on pop is the same.
    first_found: Option<[Direction; 4]>,
    /// Set if it measures as the crow flies: whether it still checks that the fish can be reached.
    manhattan: Option<bool>,
    /// The 9 stays on the board, where it blocks a smaller shark, feeds a larger one, or both.
    nine_blocks: bool,
    nine_is_food: bool,
    stops_early: bool,
    meals_not_reset: bool,
    start_size: usize,
    equal_blocks: bool,
    eats_equal: bool,
    left_before_top: bool,
    /// After a meal its next search still starts from the old row, or the old column.
    keeps_row: bool,
    keeps_col: bool,
    own_nine: Option<OwnNine>,
}

/// What a shark does that carries its 9 along, once that looks like food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OwnNine {
    /// Its search never marks its own cell, and so finds it two steps away.
    SwimsBack,
    /// It takes a nearest fish at no distance for no fish.
    Stops,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) start_size: usize,
    pub(super) meals: Vec<Meal>,
}

#[derive(Clone, Debug)]
pub(super) struct Meal {
    /// Where its search started.
    pub from: Pos,
    /// Every cell after that, up to the fish.
    pub path: Vec<Pos>,
    /// The shark's size after it.
    pub size: usize,
}

struct Sea {
    model: Model,
    fish: Grid<u8>,
    shark: Pos,
    size: usize,
    /// Whether a 9 was written where it last ate, and is still there.
    carries_nine: bool,
}

impl Sea {
    fn is_food(&self, pos: Pos) -> bool {
        let too_large = self.size + usize::from(self.model.eats_equal);
        (1..too_large).contains(&usize::from(self.fish[pos]))
            && (self.fish[pos] != NINE || self.model.nine_is_food)
    }

    fn can_cross(&self, pos: Pos) -> bool {
        usize::from(self.fish[pos]) + usize::from(self.model.equal_blocks) <= self.size
            || self.model.manhattan == Some(false)
            || (self.fish[pos] == NINE && !self.model.nine_blocks)
    }

    /// The food in the order that a search meets it, with its distance, and for each cell the one before it.
    fn search(&self) -> (Vec<(usize, Pos)>, Grid<Option<Pos>>) {
        let order = self.model.first_found.unwrap_or(Direction::ALL);
        let wants_all = self.model.stops_early || self.model.manhattan.is_some();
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
        let (mut food, before) = self.search();
        let (shark, model) = (self.shark, self.model);
        if model.stops_early && food.len() < self.fish.positions().filter(|&pos| self.is_food(pos)).count() {
            return None;
        }
        let beside =
            Direction::ALL.into_iter().find_map(|direction| self.fish.neighbour(shark, direction))?;
        match model.own_nine.filter(|_| self.carries_nine && self.size > usize::from(NINE)) {
            Some(OwnNine::Stops) => return None,
            Some(OwnNine::SwimsBack) => {
                food.insert(food.partition_point(|&(distance, _)| distance < 2), (2, shark));
            }
            None => {}
        }
        let (_, meal) = food.into_iter().min_by_key(|&(distance, pos)| {
            let tie = if model.left_before_top { (pos.col, pos.row) } else { (pos.row, pos.col) };
            (
                model.manhattan.map_or(distance, |_| pos.steps_to(shark)),
                model.first_found.is_none().then_some(tie),
            )
        })?;
        if meal == shark {
            return Some(vec![beside, shark]);
        }
        if model.manhattan.is_some() {
            return Some(path_back(shark, meal, |pos| straight_toward(shark, pos)));
        }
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
    pub(super) fn of(slips: Slips) -> Self {
        let (nine, stale) = (slips.form("leftover-nine"), slips.form("position-not-updated"));
        Self {
            first_found: slips.form("first-found").and_then(|form| direction_orders().nth(form)),
            manhattan: slips.form("manhattan").map(|form| form == 1),
            nine_blocks: matches!(nine, Some(0 | 2)),
            nine_is_food: matches!(nine, Some(0 | 1)),
            stops_early: slips.has("stops-early"),
            meals_not_reset: slips.has("meals-not-reset"),
            start_size: if slips.has("starts-at-one") { 1 } else { START_SIZE },
            equal_blocks: slips.has("equal-blocks"),
            eats_equal: slips.has("eats-equal"),
            left_before_top: slips.has("left-before-top"),
            keeps_row: matches!(stale, Some(0 | 1)),
            keeps_col: matches!(stale, Some(0 | 2)),
            own_nine: slips.form("eats-own-nine").map(|form| [OwnNine::SwimsBack, OwnNine::Stops][form]),
        }
    }

    pub(super) fn act(self, input: &Input) -> Play {
        let start_size = self.start_size;
        let mut sea = Sea {
            model: self,
            fish: input.fish().clone(),
            shark: input.start(),
            size: start_size,
            carries_nine: false,
        };
        if self.nine_blocks || self.nine_is_food {
            sea.fish[sea.shark] = NINE;
        }
        let (mut meals, mut eaten) = (Vec::new(), 0);
        while let Some(path) = sea.path_to_meal() {
            let (from, meal) = (sea.shark, path[path.len() - 1]);
            sea.fish[meal] = 0;
            sea.carries_nine = meal != from;
            sea.shark = Pos::new(
                if self.keeps_row { from.row } else { meal.row },
                if self.keeps_col { from.col } else { meal.col },
            );
            eaten += 1;
            if eaten == sea.size {
                sea.size += 1;
                if !self.meals_not_reset {
                    eaten = 0;
                }
            }
            meals.push(Meal { from, path, size: sea.size });
        }
        Play { start_size, meals }
    }
}
