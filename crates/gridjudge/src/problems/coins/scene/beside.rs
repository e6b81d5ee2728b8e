//! A model's presses beside the right ones.

use gridjudge_core::limits::Budget;
use gridjudge_core::problem::Slips;
use gridjudge_core::scene::{Pair, Refusal};
use gridjudge_core::{Direction, Solution};

use super::{Reason, by_the_rules, stage};
use crate::problems::coins::mistakes::Model;
use crate::problems::coins::{Input, Presses, solve};

pub(super) fn pair(input: &Input, solution: &Solution<Presses>, slips: Slips) -> Result<Pair, Refusal> {
    let (play, budget) = (&Model::of(slips).act(input), &Budget::unlimited());
    let mut reason = Reason::find(input, solution, budget)?;
    let wanted: Vec<Direction> = play.presses.iter().map(|&(button, _)| button).collect();
    // The two should part where the mistake matters, not at a choice between equals.
    let total = reason.presses.len();
    let closest =
        (1..=wanted.len().min(total)).rev().find_map(|kept| completed(input, &wanted[..kept], total));
    if let Some(presses) = closest {
        reason.presses = presses;
    } else if solution.answer().is_none() && drops_both(input, &reason.presses) && drops_both(input, &wanted)
    {
        // Any way out shows that the coins fall together.
        reason.presses = wanted;
    }
    let mut pair = Pair::new(reason.scene(input)?, stage(input, &play.presses)?);
    if solution.answer().is_none() {
        // The right side only explains -1, so a model that finds no way agrees with it.
        let past_limit =
            input.max_presses().map(|limit| limit as usize + 1).filter(|&step| step <= play.presses.len());
        pair.parting = pair.parting.into_iter().chain(past_limit).min().filter(|_| !play.presses.is_empty());
    }
    Ok(pair)
}

fn drops_both(input: &Input, buttons: &[Direction]) -> bool {
    by_the_rules(input, buttons.iter().copied()).last().is_some_and(|(_, coins)| *coins == [None; 2])
}

/// `total` presses that begin with `first` and drop exactly one coin, if there are any.
fn completed(input: &Input, first: &[Direction], total: usize) -> Option<Vec<Direction>> {
    let rest = match by_the_rules(input, first.iter().copied()).get(first.len() - 1)?.1 {
        [Some(one), Some(other)] => {
            let from_here = Input::new(input.walls().clone(), [one, other]).ok()?.with_max_presses(None);
            solve::solve(&from_here, &Budget::unlimited()).ok()?.witness()?.iter().collect()
        }
        [None, None] => return None,
        _ => Vec::new(),
    };
    (first.len() + rest.len() == total).then(|| [first, &rest].concat())
}
