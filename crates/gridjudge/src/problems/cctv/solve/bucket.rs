//! The table with which elimination removes one camera.

use super::problem::{Problem, Ray};

/// A table is walked as rows of at least this length, to keep the inner loops long.
const ROW_LENGTH: usize = 64;

/// A cost that is paid when none of some rays looks.
pub(super) struct Term<'a> {
    pub(super) weight: u32,
    pub(super) watchers: [&'a [Ray]; 2],
}

impl Term<'_> {
    pub(super) fn rays(&self) -> impl Iterator<Item = Ray> + Clone {
        self.watchers[0].iter().chain(self.watchers[1]).copied()
    }
}

/// The cost of each way to turn one camera and its neighbours.
#[derive(Default)]
pub(super) struct Bucket {
    /// The first one's option changes fastest along `costs`. The camera being removed is last.
    cameras: Vec<usize>,
    costs: Vec<i64>,
    walk: Walk,
}

impl Bucket {
    pub(super) fn len(&self) -> usize {
        self.costs.len()
    }

    pub(super) fn open(&mut self, problem: &Problem, camera: usize, scope: impl Iterator<Item = usize>) {
        self.cameras.clear();
        self.cameras.extend(scope);
        let size: usize = self.cameras.iter().map(|&other| problem.cameras[other].options().len()).product();
        self.cameras.push(camera);
        self.costs.clear();
        for &sight in problem.cameras[camera].options() {
            self.costs.resize(self.costs.len() + size, problem.cameras[camera].cost_of(sight));
        }
    }

    pub(super) fn add_term(&mut self, problem: &Problem, term: &Term) {
        self.walk.restart();
        let mut stride = 1;
        for &camera in &self.cameras {
            let options = problem.cameras[camera].options();
            let ray = term.rays().find(|ray| ray.camera() == camera);
            let blind =
                options.iter().zip(0..).filter(|&(&sight, _)| !ray.is_some_and(|ray| ray.is_in(sight)));
            self.walk.branch(blind.map(|(_, option)| option * stride));
            stride *= options.len();
        }
        for row in &self.walk.rows {
            for col in &self.walk.cols {
                self.costs[row + col] += i64::from(term.weight);
            }
        }
    }

    pub(super) fn add_table(&mut self, problem: &Problem, scope: &[u32], table: &[i64]) {
        let ways = |camera: usize| problem.cameras[camera].options().len();
        self.walk.restart();
        for &camera in &self.cameras {
            let stride = match scope.iter().position(|&other| other as usize == camera) {
                Some(place) => scope[..place].iter().map(|&other| ways(other as usize)).product(),
                None => 0,
            };
            self.walk.branch((0..ways(camera)).map(|option| option * stride));
        }
        for (costs, row) in self.costs.chunks_exact_mut(self.walk.cols.len()).zip(&self.walk.rows) {
            for (cost, col) in costs.iter_mut().zip(&self.walk.cols) {
                *cost += table[row + col];
            }
        }
    }

    /// The least cost for each way to turn the neighbours. Appends the options that reach them.
    pub(super) fn minimise(&self, ways: usize, best_options: &mut Vec<u8>) -> Vec<i64> {
        let (size, start) = (self.costs.len() / ways, best_options.len());
        let mut least = self.costs[..size].to_vec();
        best_options.resize(start + size, 0);
        for (costs, option) in self.costs.chunks_exact(size).zip(0..).skip(1) {
            for ((least, best), &cost) in least.iter_mut().zip(&mut best_options[start..]).zip(costs) {
                *best = if cost < *least { option } else { *best };
                *least = cost.min(*least);
            }
        }
        least
    }
}

/// Every sum of one step from each of several lists, as `row + col`, the first list fastest.
#[derive(Default)]
struct Walk {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl Walk {
    fn restart(&mut self) {
        for offsets in [&mut self.rows, &mut self.cols] {
            offsets.clear();
            offsets.push(0);
        }
    }

    fn branch(&mut self, mut steps: impl Iterator<Item = usize>) {
        let offsets = if self.cols.len() < ROW_LENGTH { &mut self.cols } else { &mut self.rows };
        let known = offsets.len();
        let Some(first) = steps.next() else {
            return offsets.clear();
        };
        for step in steps {
            let start = offsets.len();
            offsets.extend_from_within(..known);
            offsets[start..].iter_mut().for_each(|offset| *offset += step);
        }
        offsets[..known].iter_mut().for_each(|offset| *offset += first);
    }
}
