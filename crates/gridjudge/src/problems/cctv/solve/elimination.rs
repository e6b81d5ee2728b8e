//! Bucket elimination: the exact answer to a narrow problem.
//!
//! A camera is removed by tabulating, for every way to turn its neighbours, the least cost of all
//! that depends on it. The table then stands in for it. The work is the sum of the tables' sizes,
//! which is known before any is filled.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridjudge_core::Stop;

use super::bucket::{Bucket, Term};
use super::context::Context;
use super::groups::Groups;
use super::problem::{CELL, Problem};

/// No table has more entries, nor therefore more cameras than this number has bits.
const LARGEST_TABLE: usize = 1 << 20;

/// Solves `problem` if it is narrow enough: returns the least cost, and
/// writes the sights that reach it.
pub(super) fn eliminate(
    problem: &Problem,
    sights: &mut [u8],
    context: &Context,
) -> Result<Option<i64>, Stop> {
    // Signs of a wide problem that are cheaper to see than its graph is to build.
    let widest = LARGEST_TABLE.ilog2() as usize;
    if problem.crossings.len() > widest * problem.cameras.len()
        || problem.gaps.iter().any(|gap| gap.watchers().len() > widest)
    {
        return Ok(None);
    }
    context.admit(problem)?;
    let watchers = |gap: usize| &problem.rays[problem.gaps[gap].watchers()];
    let gaps = problem
        .gaps
        .iter()
        .zip(0..)
        .map(|(gap, index)| Term { weight: gap.weight, watchers: [watchers(index), &[]] });
    let crossings = problem
        .crossings
        .iter()
        .map(|crossing| Term { weight: CELL, watchers: crossing.gaps().map(watchers) });
    let terms: Vec<Term> = gaps.filter(|term| term.weight > 0).chain(crossings).collect();
    let allowance = problem.size().saturating_mul(context.tuning.entries_per_item);
    match Plan::new(problem, &terms, allowance, context)? {
        Some(plan) => plan.run(problem, &terms, sights, context).map(Some),
        None => Ok(None),
    }
}

struct Plan {
    order: Vec<usize>,
    /// For each camera, its neighbours at the time of its removal.
    scopes: Vec<Vec<u32>>,
}

impl Plan {
    /// Always removes the camera whose neighbours have the fewest ways to turn.
    fn new(
        problem: &Problem,
        terms: &[Term],
        mut allowance: usize,
        context: &Context,
    ) -> Result<Option<Self>, Stop> {
        let count = problem.cameras.len();
        let ways = |camera: usize| problem.cameras[camera].options().len();
        let table_size = |scope: &[u32]| {
            scope.iter().take(32).fold(1_usize, |size, &other| size.saturating_mul(ways(other as usize)))
        };
        let mut marks = Marks::new(count);
        let mut scopes = vec![Vec::new(); count];
        let terms_of = Groups::new(
            count,
            terms.iter().zip(0..).flat_map(|(term, index)| term.rays().map(move |ray| (ray.camera(), index))),
        );
        for (camera, scope) in scopes.iter_mut().enumerate() {
            context.pace(camera)?;
            let others = terms_of.get(camera).flat_map(|term| terms[term].rays());
            marks.extend(scope, camera, others.map(|ray| ray.camera() as u32));
        }

        let mut sizes: Vec<usize> = scopes.iter().map(|scope| table_size(scope)).collect();
        let mut queue: BinaryHeap<_> = sizes.iter().copied().zip(0..count).map(Reverse).collect();
        let mut order = Vec::with_capacity(count);
        while let Some(Reverse((size, camera))) = queue.pop() {
            if size != sizes[camera] {
                continue;
            }
            let entries = size.saturating_mul(ways(camera));
            if entries > allowance.min(LARGEST_TABLE) {
                return Ok(None);
            }
            context.pace(order.len())?;
            allowance -= entries;
            sizes[camera] = 0;
            order.push(camera);
            let scope = std::mem::take(&mut scopes[camera]);
            for other in scope.iter().map(|&other| other as usize) {
                scopes[other].retain(|&neighbour| neighbour as usize != camera);
                marks.extend(&mut scopes[other], other, scope.iter().copied());
                let size = table_size(&scopes[other]);
                if std::mem::replace(&mut sizes[other], size) != size {
                    queue.push(Reverse((size, other)));
                }
            }
            scopes[camera] = scope;
        }
        Ok(Some(Self { order, scopes }))
    }

    fn run(
        &self,
        problem: &Problem,
        terms: &[Term],
        sights: &mut [u8],
        context: &Context,
    ) -> Result<i64, Stop> {
        let count = self.order.len();
        let options = |camera: usize| problem.cameras[camera].options();
        let scope = |camera: usize| self.scopes[camera].iter().map(|&other| other as usize);
        let mut turn = vec![0; count];
        for (index, &camera) in self.order.iter().enumerate() {
            turn[camera] = index;
        }
        // A term or a table is used up by the first of its cameras to be removed.
        let first_of_term = |term: &Term| term.rays().map(|ray| turn[ray.camera()]).min();
        let first_of_table = |camera: usize| scope(camera).map(|other| turn[other]).min();
        let terms_at = Groups::new(
            count,
            terms.iter().zip(0..).filter_map(|(term, index)| Some((first_of_term(term)?, index))),
        );
        let tables_at =
            Groups::new(count, (0..count).filter_map(|camera| Some((first_of_table(camera)?, camera))));

        let mut least = 0;
        let mut tables: Vec<Vec<i64>> = vec![Vec::new(); count];
        let mut waiting = 0;
        let mut best_options: Vec<u8> = Vec::new();
        let mut bucket = Bucket::default();
        for (index, &camera) in self.order.iter().enumerate() {
            bucket.open(problem, camera, scope(camera));
            if bucket.len() > 4096 || index % 256 == 255 {
                context.admit_bytes(best_options.len() + (waiting + bucket.len()) * size_of::<i64>())?;
            }
            for term in terms_at.get(index) {
                bucket.add_term(problem, &terms[term]);
            }
            for earlier in tables_at.get(index) {
                waiting -= tables[earlier].len();
                bucket.add_table(problem, &self.scopes[earlier], &std::mem::take(&mut tables[earlier]));
            }
            tables[camera] = bucket.minimise(options(camera).len(), &mut best_options);
            waiting += tables[camera].len();
            if self.scopes[camera].is_empty() {
                least += tables[camera][0];
            }
        }

        let mut chosen = vec![0; count];
        for &camera in self.order.iter().rev() {
            let (entry, size) = scope(camera).fold((0, 1), |(entry, size), other| {
                (entry + chosen[other] * size, size * options(other).len())
            });
            let start = best_options.len() - size;
            chosen[camera] = usize::from(best_options[start + entry]);
            best_options.truncate(start);
            sights[problem.cameras[camera].id as usize] = options(camera)[chosen[camera]];
        }
        Ok(least)
    }
}

/// Tells in constant time whether a camera is in the list at hand.
struct Marks {
    stamps: Vec<usize>,
    stamp: usize,
}

impl Marks {
    fn new(count: usize) -> Self {
        Self { stamps: vec![0; count], stamp: 0 }
    }

    /// Adds to the neighbours of `owner` those of `others` that are new.
    fn extend(&mut self, neighbours: &mut Vec<u32>, owner: usize, others: impl Iterator<Item = u32>) {
        self.stamp += 1;
        self.stamps[owner] = self.stamp;
        for &neighbour in neighbours.iter() {
            self.stamps[neighbour as usize] = self.stamp;
        }
        others.for_each(|other| {
            if std::mem::replace(&mut self.stamps[other as usize], self.stamp) != self.stamp {
                neighbours.push(other);
            }
        });
    }
}
