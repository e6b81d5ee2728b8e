//! What the walls settle alone: the whole answer without obstacles, and `INF` if they part the ends.

use gridjudge_core::{Grid, Move, Pos, Stop};

use super::aim::{Beam, distance};
use super::dash::dash;
use super::search::Search;
use crate::dodge::Input;
use crate::flood::{Corner, Flood, Terrain};

/// A way round walls need not be a good one, so the beam that looks for it can be narrow.
const BEAM_BLOCKS: usize = 6;
/// On a board of fewer blocks, a flood of it all costs less than the beam.
const BLOCKS_FOR_BEAM: usize = 600;

/// A shortest route, on a board without obstacles.
pub(super) fn route(bare: &mut Search, input: &Input) -> Result<Option<Vec<Move>>, Stop> {
    if let Some(moves) = dash(bare.board, input.start(), input.goal()) {
        return Ok(Some(moves));
    }
    let terrain = terrain(input.walls(), input.goal());
    let mut flood = new_flood(bare, input)?.with_trail();
    flood.start(&[input.start()], &terrain);
    let arrived = flood.spread(usize::MAX, &terrain, bare.budget);
    bare.lower_bound = bare.lower_bound.max(flood.distance() as u64);
    Ok(arrived?.then(|| flood.path_to_goal().into_iter().map(Move::Go).collect()))
}

/// True if the walls leave no route; false if a cheap look cannot tell. It sets out from the goal,
/// because the search that follows sets out from the start.
pub(super) fn part_the_ends(bare: &mut Search, input: &Input) -> Result<bool, Stop> {
    let (start, goal) = (input.start(), input.goal());
    if dash(bare.board, goal, start).is_some()
        || bare.board.blocks() >= BLOCKS_FOR_BEAM
            && bare.reaches_back(goal, start, &mut Beam::new(goal, start, BEAM_BLOCKS))?
    {
        return Ok(false);
    }
    let terrain = terrain(input.walls(), start);
    let mut flood = new_flood(bare, input)?;
    flood.start(&[goal], &terrain);
    // A flood is cheap, except in a maze, which shows by taking long.
    Ok(!flood.spread(2 * distance(start, goal) as usize, &terrain, bare.budget)? && flood.is_over())
}

fn new_flood(bare: &Search, input: &Input) -> Result<Flood, Stop> {
    bare.fits(Flood::bytes(input.walls()))?;
    Flood::new(input.walls(), bare.budget)
}

fn terrain(walls: &Grid<bool>, target: Pos) -> impl Fn(Corner) -> Terrain {
    move |tile| Terrain { open: tile.below(walls, [1])[0], goals: tile.cells(&[target]) }
}
