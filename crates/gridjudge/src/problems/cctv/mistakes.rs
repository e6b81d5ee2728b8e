//! Cameras as wrong programs see them: every layout is tried, with a rule changed.

use std::collections::BTreeMap;
use std::iter::successors;

use gridjudge_core::problem::{Mistake, Slips};
use gridjudge_core::{Direction, Grid, Pos};

use super::input::{EMPTY, WALL};
use super::rules::rotations;
use super::{Aim, Input, Sight};
use crate::kit::mistakes;
use crate::kit::typed::{Models, Says};

pub(super) fn all() -> impl IntoIterator<Item = Mistake> {
    mistakes![
        "greedy" * 8,
        "no-cameras",
        "scans-from-edge" * 3,
        "cameras-block",
        "missing-rotation" * 14,
        "through-walls",
        "never-undone",
        "undo-erases-others" * 96
    ]
}

pub(super) const MODELS: Models<Input> = Models {
    says: |input, slips| Model::of(slips).says(input),
    also_admits: |input, slips, blind| Model::of(slips).may_end_with(input, blind),
};

#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
pub struct Model {
    greedy: Option<Greedy>,
    /// Without a camera it may print anything or crash.
    needs_a_camera: bool,
    /// It looks that way by scanning from the board's edge towards the camera.
    left_from_edge: bool,
    up_from_edge: bool,
    cameras_block: bool,
    /// A kind of camera, and the rotation that it lacks.
    missing: Option<(u8, Sight)>,
    through_walls: bool,
    /// Marks stay from one rotation to the next, so in the end each camera has looked every way.
    never_undone: bool,
    /// Set if taking a rotation back clears its cells whoever else sees them. The order then matters.
    erases: Option<Order>,
}

/// The order in which a program tries each kind's rotations. Its table of directions goes round the compass.
#[derive(Clone, Copy, Debug)]
struct Order {
    first: usize,
    is_clockwise: bool,
    /// Where in that table the first rotation of kind 3 starts.
    corner: usize,
    /// The places in that table that the rotations of kind 4 leave out.
    left_out: [usize; 4],
}

impl Order {
    fn of(form: usize) -> Self {
        const LEFT_OUT: [[usize; 4]; 6] =
            [[3, 0, 1, 2], [3, 2, 0, 1], [2, 3, 0, 1], [0, 1, 2, 3], [3, 2, 1, 0], [1, 2, 3, 0]];
        Self {
            first: form % 4,
            is_clockwise: form % 8 < 4,
            corner: form / 48 * 3,
            left_out: LEFT_OUT[form / 8 % 6],
        }
    }

    fn rotations(self, kind: u8) -> Vec<Sight> {
        let way = |at: usize| 1 << ((self.first + if self.is_clockwise { at } else { 3 * at }) % 4);
        let sight = |turn: usize| match kind {
            1 => way(turn),
            2 => way(turn) | way(turn + 2),
            3 => way(self.corner + turn) | way(self.corner + turn + 1),
            4 => ALL_ROUND.0 ^ way(self.left_out[turn]),
            _ => ALL_ROUND.0,
        };
        (0..rotations(kind).len()).map(|turn| Sight(sight(turn))).collect()
    }
}

const ALL_ROUND: Sight = Sight(0b1111);

/// Programs list rotations in any order, so every way that ties can fall is
/// admitted. The play is the best of those ways if it is `lucky`, else the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greedy {
    turn: Turn,
    /// A rotation is scored by all that it sees, not by what is still blind.
    ignores_others: bool,
    lucky: bool,
}

/// The order in which cameras choose. Among equals it is the reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Reading,
    AllRoundFirst,
    HighKindsFirst,
}

const GREEDY_WAYS: [(Turn, bool); 4] = [
    (Turn::Reading, false),
    (Turn::Reading, true),
    (Turn::AllRoundFirst, false),
    (Turn::HighKindsFirst, false),
];

/// One way to turn a camera, and the empty cells that the model thinks it sees.
type View = (Aim, Vec<Pos>);

#[derive(Clone, Debug)]
pub struct Play {
    /// In reading order.
    pub(super) aims: Vec<View>,
    blind: u64,
}

/// Each number of blind cells that a model can end with, and the first choice of views that does,
/// with the marks that it leaves.
type Endings = BTreeMap<u64, (Vec<usize>, Grid<u32>)>;

impl Model {
    pub(super) fn of(slips: Slips) -> Self {
        let greedy = |form: usize| Greedy {
            turn: GREEDY_WAYS[form % 4].0,
            ignores_others: GREEDY_WAYS[form % 4].1,
            lucky: form < 4,
        };
        let mut sights =
            (1..=4).flat_map(|kind| rotations(kind).iter().rev().map(move |&sight| (kind, sight)));
        let from_edge = slips.form("scans-from-edge");
        Self {
            greedy: slips.form("greedy").map(greedy),
            needs_a_camera: slips.has("no-cameras"),
            left_from_edge: matches!(from_edge, Some(0 | 1)),
            up_from_edge: matches!(from_edge, Some(0 | 2)),
            cameras_block: slips.has("cameras-block"),
            missing: slips.form("missing-rotation").and_then(|form| sights.nth(form)),
            through_walls: slips.has("through-walls"),
            never_undone: slips.has("never-undone"),
            erases: slips.form("undo-erases-others").map(Order::of),
        }
    }

    fn ray(self, grid: &Grid<u8>, camera: Pos, direction: Direction) -> Vec<Pos> {
        let walk = |first, direction| successors(first, move |&pos| grid.neighbour(pos, direction));
        let line = match direction {
            Direction::Left if self.left_from_edge => walk(Some(Pos::new(camera.row, 0)), Direction::Right),
            Direction::Up if self.up_from_edge => walk(Some(Pos::new(0, camera.col)), Direction::Down),
            _ => walk(grid.neighbour(camera, direction), direction),
        };
        let is_clear = |pos: Pos| match grid[pos] {
            EMPTY => true,
            WALL => self.through_walls,
            _ => !self.cameras_block,
        };
        line.take_while(|&pos| pos != camera && is_clear(pos)).filter(|&pos| grid[pos] == EMPTY).collect()
    }

    /// Each camera's views, in the order that cameras choose.
    fn cameras(self, input: &Input) -> Vec<Vec<View>> {
        let mut cameras: Vec<(Pos, u8)> = input.cameras().collect();
        match self.greedy.map(|greedy| greedy.turn) {
            Some(Turn::AllRoundFirst) => cameras.sort_by_key(|&(_, kind)| rotations(kind).len() > 1),
            Some(Turn::HighKindsFirst) => cameras.sort_by_key(|&(_, kind)| std::cmp::Reverse(kind)),
            _ => {}
        }
        let views = |(camera, kind)| {
            let seen = |sight: Sight| {
                sight.directions().flat_map(|direction| self.ray(input.grid(), camera, direction)).collect()
            };
            let mut sights =
                self.erases.map_or_else(|| rotations(kind).to_vec(), |order| order.rotations(kind));
            sights.retain(|&sight| self.missing != Some((kind, sight)));
            if self.never_undone {
                sights = vec![Sight(sights.iter().fold(0, |all, sight| all | sight.0))];
            }
            sights.into_iter().map(|sight| (Aim::new(camera, sight), seen(sight))).collect()
        };
        cameras.into_iter().map(views).collect()
    }

    fn endings(self, input: &Input, cameras: &[Vec<View>]) -> Endings {
        let grid = input.grid();
        let watchers = Grid::filled(grid.rows(), grid.cols(), 0);
        let blind = grid.positions().filter(|&pos| grid[pos] == EMPTY).count() as u64;
        let mut search =
            Search { model: self, cameras, watchers, blind, chosen: Vec::new(), endings: Endings::new() };
        search.turn_next();
        search.endings
    }

    pub(super) fn act(self, input: &Input) -> Play {
        let cameras = self.cameras(input);
        let mut endings = self.endings(input, &cameras);
        let ending = if self.greedy.is_some_and(|greedy| !greedy.lucky) {
            endings.pop_last()
        } else {
            endings.pop_first()
        };
        let (blind, (chosen, watchers)) = ending.expect("every camera has a view");
        let mut aims: Vec<View> =
            cameras.iter().zip(chosen).map(|(views, view)| views[view].clone()).collect();
        for (_, cells) in &mut aims {
            cells.retain(|&pos| watchers[pos] > 0);
        }
        aims.sort_by_key(|(aim, _)| aim.camera());
        Play { aims, blind }
    }

    fn says(self, input: &Input) -> Says {
        if self.needs_a_camera && input.cameras().next().is_none() {
            Says::Anything
        } else {
            Says::Answer(Some(self.act(input).blind))
        }
    }

    fn may_end_with(self, input: &Input, blind: u64) -> bool {
        self.greedy.is_some() && self.endings(input, &self.cameras(input)).contains_key(&blind)
    }
}

struct Search<'a> {
    model: Model,
    cameras: &'a [Vec<View>],
    watchers: Grid<u32>,
    blind: u64,
    chosen: Vec<usize>,
    endings: Endings,
}

impl Search<'_> {
    /// What a view is worth to the model. Only the views that are worth most are tried.
    fn worth(&self, cells: &[Pos]) -> usize {
        match self.model.greedy {
            Some(greedy) => {
                cells.iter().filter(|&&pos| greedy.ignores_others || self.watchers[pos] == 0).count()
            }
            None => 0,
        }
    }

    fn turn_next(&mut self) {
        let Some(views) = self.cameras.get(self.chosen.len()) else {
            self.endings.entry(self.blind).or_insert_with(|| (self.chosen.clone(), self.watchers.clone()));
            return;
        };
        let most = views.iter().map(|(_, cells)| self.worth(cells)).max();
        for (index, (_, cells)) in views.iter().enumerate() {
            if Some(self.worth(cells)) != most {
                continue;
            }
            for &pos in cells {
                self.blind -= u64::from(self.watchers[pos] == 0);
                self.watchers[pos] += 1;
            }
            self.chosen.push(index);
            self.turn_next();
            self.chosen.pop();
            for &pos in cells {
                let left = if self.model.erases.is_some() { 0 } else { self.watchers[pos] - 1 };
                self.blind += u64::from(self.watchers[pos] > 0 && left == 0);
                self.watchers[pos] = left;
            }
        }
    }
}
