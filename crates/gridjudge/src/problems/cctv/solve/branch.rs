//! Branch and bound, for what is still wide and still open.
//!
//! Each node is simplified and relaxed, and loses the options that its prices rule out. It then
//! splits on whether one ray looks. Nodes are taken in batches whose size does not depend on the
//! number of threads, so neither does the layout that is found.

use std::sync::Arc;

use gridjudge_core::Stop;

use super::best::{Best, Precision, SolveWide};
use super::context::{Context, PRICED_COPIES};
use super::descent::descend;
use super::problem::{Problem, favourites};
use super::relaxation::{Effort, relax};
use super::simplify::simplify;
use super::splits::{Decision, History, candidates};

/// Past this many bytes of open nodes the deepest go first, not the lowest, and so make room.
const OPEN_BYTES: usize = 256 << 20;
/// A wider batch keeps more threads busy, but its nodes do not learn from each other.
const NARROWEST_BATCH: usize = 4;
const WIDEST_BATCH: usize = 64;
/// A node is simplified again if its prices rule out an option for one camera in this many.
const CAMERAS_PER_DROP: usize = 10;

/// What is left of the problem at a node.
#[derive(Clone)]
struct Remainder {
    problem: Problem,
    /// The cost and the sights of the cameras that have left `problem`.
    settled: i64,
    sights: Vec<u8>,
}

struct Node {
    parent: Arc<Remainder>,
    decision: Option<Decision>,
    bound: i64,
    depth: usize,
}

impl Node {
    /// With its share of the parent, which two nodes have until one is visited.
    fn bytes(&self) -> usize {
        (self.parent.problem.bytes() + self.parent.sights.len()) / Arc::strong_count(&self.parent)
    }
}

struct Visit {
    /// No layout of this node that beats the best one costs less.
    bound: i64,
    layout: Option<(i64, Vec<u8>)>,
    /// What is left unless the node is closed, and the ways to split it.
    open: Option<(Remainder, Vec<[Decision; 2]>)>,
}

/// Improves `best` until it is proved.
pub(super) fn exhaust(
    problem: &Problem,
    best: &mut Best,
    solve_wide: SolveWide,
    context: &Context,
    report: &mut dyn FnMut(&Best),
) -> Result<(), Stop> {
    let root = Remainder { problem: problem.clone(), settled: 0, sights: best.sights.clone() };
    let mut open = vec![Node { parent: Arc::new(root), decision: None, bound: best.lower_bound, depth: 0 }];
    let mut history = History::new(problem.cameras.len());
    while !open.is_empty() {
        let held: usize = open.iter().map(Node::bytes).sum();
        if held < OPEN_BYTES && context.has_room_for(4 * held) {
            open.sort_by_key(|node| -node.bound);
        } else {
            open.sort_by_key(|node| node.depth);
        }
        let mut width = (open.len() / 2).clamp(NARROWEST_BATCH, WIDEST_BATCH);
        while width > 1 && !context.has_room_for(2 * held + width * 2 * PRICED_COPIES * problem.bytes()) {
            width /= 2;
        }
        let batch = open.split_off(open.len().saturating_sub(width));
        let context = context.holding(held + batch.len() * problem.bytes());
        let visits =
            context.map(batch.iter().collect(), |node, context| visit(node, best, solve_wide, context));
        for (node, visit) in batch.iter().zip(visits) {
            let Visit { bound, layout, open: remainder } = visit?;
            if let Some((cost, sights)) = layout {
                best.offer(cost, sights);
            }
            if let Some(decision) = node.decision {
                history.learn(decision, bound.min(best.cost) - node.bound);
            }
            if let Some((remainder, splits)) = remainder {
                let (parent, depth) = (Arc::new(remainder), node.depth + 1);
                let split = history.choose(splits).expect("most cameras of an open node have a choice");
                open.extend(split.map(|side| Node {
                    parent: Arc::clone(&parent),
                    decision: Some(side),
                    bound,
                    depth,
                }));
            }
        }
        open.retain(|node| node.bound <= best.limit());
        // A closed node has no layout within the limit.
        best.raise(open.iter().map(|node| node.bound).min().unwrap_or(best.limit() + 1));
        report(best);
    }
    Ok(())
}

fn visit(node: &Node, best: &Best, solve_wide: SolveWide, context: &Context) -> Result<Visit, Stop> {
    context.admit(&node.parent.problem)?;
    let Remainder { mut problem, mut settled, mut sights } = Remainder::clone(&node.parent);
    if let Some(Decision { ray, looks, .. }) = node.decision {
        problem.cameras[ray.camera()].retain(|sight| ray.is_in(sight) == looks);
    }
    let bound = loop {
        let mut wide = simplify(problem, &mut settled, &mut sights, context)?;
        let Some(largest) = wide.pop() else {
            return Ok(Visit { bound: settled, layout: Some((settled, sights)), open: None });
        };
        // Each of the others is at most half of the problem, so this recursion stays shallow.
        for part in wide {
            settled += solve_wide(part, Precision::exact(best.precision.grain), &mut sights, context)?.cost;
        }
        problem = largest;
        let limit = best.limit() - settled;
        let bound = relax(&mut problem, Effort { limit, tolerance: 0.5, steps: 100 }, context)?;
        if bound.value > limit {
            return Ok(Visit { bound: best.cost, layout: None, open: None });
        }
        if bound.drop_costly_options(&mut problem, limit) * CAMERAS_PER_DROP < problem.cameras.len() {
            break node.bound.max(settled + bound.value);
        }
    };

    let mut rounded = favourites(&problem);
    descend(&problem, &mut rounded, 1, context);
    for (camera, &sight) in problem.cameras.iter().zip(&rounded) {
        sights[camera.id as usize] = sight;
    }
    let layout = Some((settled + problem.cost_of(&rounded), sights.clone()));
    let splits = candidates(&problem, context)?;
    Ok(Visit { bound, layout, open: Some((Remainder { problem, settled, sights }, splits)) })
}
