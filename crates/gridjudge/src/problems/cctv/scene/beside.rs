//! A model's layout, and what it thinks each camera sees, beside the right one.

use gridjudge_core::Solution;
use gridjudge_core::problem::Slips;
use gridjudge_core::scene::{Pair, Refusal};

use super::{Office, aims_of, best};
use crate::problems::cctv::mistakes::Model;
use crate::problems::cctv::rules::{count_blind, rotations};
use crate::problems::cctv::{Aim, Input, Layout};

pub(super) fn pair(input: &Input, solution: &Solution<Layout>, slips: Slips) -> Result<Pair, Refusal> {
    let play = Model::of(slips).act(input);
    let mut office = Office::new(input)?;
    for (aim, cells) in &play.aims {
        office.switch_on(*aim, cells)?;
    }
    let wanted: Vec<Aim> = play.aims.iter().map(|(aim, _)| *aim).collect();
    let aims =
        closest(input, solution.answer(), &wanted, &mut Vec::new()).unwrap_or_else(|| aims_of(solution));
    Ok(Pair::new(best(input, &aims)?, office.finish(None)))
}

/// The best layout that copies `wanted` for as long as any can, so that the two part where
/// the mistake matters and not at a choice between equals. A contest has at most 4⁸ to try.
fn closest(input: &Input, fewest: Option<u64>, wanted: &[Aim], chosen: &mut Vec<Aim>) -> Option<Vec<Aim>> {
    let Some(&next) = wanted.get(chosen.len()) else {
        return (Some(count_blind(input, &chosen.iter().copied().collect())) == fewest)
            .then(|| chosen.clone());
    };
    // A model's camera may look in a way that no real one can.
    let mut sights = rotations(input.grid()[next.camera()]).to_vec();
    sights.sort_by_key(|&sight| sight != next.sight());
    sights.into_iter().find_map(|sight| {
        chosen.push(Aim::new(next.camera(), sight));
        let layout = closest(input, fewest, wanted, chosen);
        chosen.pop();
        layout
    })
}
