//! Cameras as wrong programs see them: every layout is tried, with a rule changed.

use std::collections::BTreeMap;
use std::iter::successors;

use gridjudge_core::lab::{Act, Mistake, Said, known_mistake};
use gridjudge_core::{Direction, Grid, Pos};

use super::input::{EMPTY, WALL};
use super::rules::rotations;
use super::{Aim, Input, Sight};

pub(super) const MISTAKES: &[Mistake<Model>] = &[
    known_mistake!("greedy", greedy_forms()),
    known_mistake!("no-cameras", vec![Model::NoCameras]),
    known_mistake!(
        "scans-from-edge",
        [(true, true), (true, false), (false, true)].map(|(left, up)| Model::FromEdge { left, up }).into()
    ),
    known_mistake!("cameras-block", vec![Model::CamerasBlock]),
    known_mistake!("missing-rotation", missing_rotations()),
    known_mistake!("through-walls", vec![Model::ThroughWalls]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Greedy(Greedy),
    /// Without a camera it may print anything or crash. Its play counts no blind cell there.
    NoCameras,
    FromEdge {
        left: bool,
        up: bool,
    },
    CamerasBlock,
    Missing {
        kind: u8,
        sight: Sight,
    },
    ThroughWalls,
}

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

fn greedy_forms() -> Vec<Model> {
    let ways = [
        (Turn::Reading, false),
        (Turn::Reading, true),
        (Turn::AllRoundFirst, false),
        (Turn::HighKindsFirst, false),
    ];
    let forms =
        |lucky| ways.map(|(turn, ignores_others)| Model::Greedy(Greedy { turn, ignores_others, lucky }));
    [forms(true), forms(false)].concat()
}

fn missing_rotations() -> Vec<Model> {
    (1..=4)
        .flat_map(|kind| rotations(kind).iter().rev().map(move |&sight| Model::Missing { kind, sight }))
        .collect()
}

/// One way to turn a camera, and the empty cells that the model thinks it sees.
type View = (Aim, Vec<Pos>);

#[derive(Clone, Debug)]
pub struct Play {
    /// In reading order.
    pub(super) aims: Vec<View>,
}

/// Each number of blind cells that a model can end with, and the first choice of views that does.
type Endings = BTreeMap<u64, Vec<usize>>;

impl Model {
    fn ray(self, grid: &Grid<u8>, camera: Pos, direction: Direction) -> Vec<Pos> {
        let walk = |first, direction| successors(first, move |&pos| grid.neighbour(pos, direction));
        let line = match (self, direction) {
            (Self::FromEdge { left: true, .. }, Direction::Left) => {
                walk(Some(Pos::new(camera.row, 0)), Direction::Right)
            }
            (Self::FromEdge { up: true, .. }, Direction::Up) => {
                walk(Some(Pos::new(0, camera.col)), Direction::Down)
            }
            _ => walk(grid.neighbour(camera, direction), direction),
        };
        let is_clear = |pos: Pos| match self {
            Self::ThroughWalls => true,
            Self::CamerasBlock => grid[pos] == EMPTY,
            _ => grid[pos] != WALL,
        };
        line.take_while(|&pos| pos != camera && is_clear(pos)).filter(|&pos| grid[pos] == EMPTY).collect()
    }

    /// Each camera's views, in the order that cameras choose.
    fn cameras(self, input: &Input) -> Vec<Vec<View>> {
        let mut cameras: Vec<(Pos, u8)> = input.cameras().collect();
        match self {
            Self::Greedy(Greedy { turn: Turn::AllRoundFirst, .. }) => {
                cameras.sort_by_key(|&(_, kind)| rotations(kind).len() > 1);
            }
            Self::Greedy(Greedy { turn: Turn::HighKindsFirst, .. }) => {
                cameras.sort_by_key(|&(_, kind)| std::cmp::Reverse(kind));
            }
            _ => {}
        }
        let views = |(camera, kind)| {
            let seen = |sight: Sight| {
                sight.directions().flat_map(|direction| self.ray(input.grid(), camera, direction)).collect()
            };
            let sights = rotations(kind).iter().filter(|&&sight| self != Self::Missing { kind, sight });
            sights.map(|&sight| (Aim::new(camera, sight), seen(sight))).collect()
        };
        cameras.into_iter().map(views).collect()
    }

    fn endings(self, input: &Input, cameras: &[Vec<View>]) -> Endings {
        let grid = input.grid();
        let watchers = Grid::filled(grid.rows(), grid.cols(), 0);
        let mut search =
            Search { model: self, cameras, watchers, chosen: Vec::new(), endings: Endings::new() };
        search.turn_next(grid.positions().filter(|&pos| grid[pos] == EMPTY).count() as u64);
        search.endings
    }

    pub(super) fn act(self, input: &Input) -> Act<Play> {
        let cameras = self.cameras(input);
        let mut endings = self.endings(input, &cameras);
        let ending = if matches!(self, Self::Greedy(Greedy { lucky: false, .. })) {
            endings.pop_last()
        } else {
            endings.pop_first()
        };
        let (blind, chosen) = ending.expect("every camera has a view");
        let mut aims: Vec<View> =
            cameras.iter().zip(chosen).map(|(views, view)| views[view].clone()).collect();
        aims.sort_by_key(|(aim, _)| aim.camera());
        Act {
            answer: Some(if self == Self::NoCameras && aims.is_empty() { 0 } else { blind }),
            play: Play { aims },
        }
    }

    pub(super) fn admits(self, input: &Input, said: Said) -> bool {
        match (self, said) {
            (Self::NoCameras, _) if input.cameras().next().is_none() => true,
            (Self::Greedy(_), Said::Answer(Some(blind))) => {
                self.endings(input, &self.cameras(input)).contains_key(&blind)
            }
            _ => said == Said::Answer(self.act(input).answer),
        }
    }
}

struct Search<'a> {
    model: Model,
    cameras: &'a [Vec<View>],
    watchers: Grid<u32>,
    chosen: Vec<usize>,
    endings: Endings,
}

impl Search<'_> {
    /// What a view is worth to the model. Only the views that are worth most are tried.
    fn worth(&self, cells: &[Pos]) -> usize {
        match self.model {
            Model::Greedy(greedy) => {
                cells.iter().filter(|&&pos| greedy.ignores_others || self.watchers[pos] == 0).count()
            }
            _ => 0,
        }
    }

    fn turn_next(&mut self, blind: u64) {
        let Some(views) = self.cameras.get(self.chosen.len()) else {
            self.endings.entry(blind).or_insert_with(|| self.chosen.clone());
            return;
        };
        let most = views.iter().map(|(_, cells)| self.worth(cells)).max();
        for (index, (_, cells)) in views.iter().enumerate() {
            if Some(self.worth(cells)) != most {
                continue;
            }
            let mut left = blind;
            for &pos in cells {
                left -= u64::from(self.watchers[pos] == 0);
                self.watchers[pos] += 1;
            }
            self.chosen.push(index);
            self.turn_next(left);
            self.chosen.pop();
            for &pos in cells {
                self.watchers[pos] -= 1;
            }
        }
    }
}
