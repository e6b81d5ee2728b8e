//! Inputs that keep the samples' regularities, at sizes that the samples lack and nearly every problem allows.

use gridjudge_core::lab::{Halt, Verdict};
use gridjudge_core::problem::Recipe;
use gridjudge_core::{Dice, Input};

use super::duel::{Comparison, Duel, Seen};
use super::scope::{Scope, allowing};
use crate::program::Program;

const LEAST_DRAWS: usize = 200;
/// After this many inputs that were too slow or proved nothing, the widest sizes are left.
const TOLERATED_SETBACKS: usize = 4;

pub(super) struct Findings<'a> {
    /// A failing input, and the narrowest of the wider scopes that allows it.
    pub failing: Option<(&'a Scope, Input)>,
    /// On how many inputs the two agreed.
    pub agreed: usize,
}

/// Tries random inputs for half the time of stress.
pub(super) fn find<'a, P: Program>(duel: &Duel<'a, P>) -> Result<Findings<'a>, Halt<P::Error>> {
    let Duel { stranger, settings, .. } = *duel;
    let (mut open, dice) = (stranger.wider(), &mut Dice::new(settings.seed));
    let (mut seen, mut agreed, mut setbacks) = (Seen::default(), 0, 0);
    for draw in duel.turns(settings.stress / 2, LEAST_DRAWS) {
        let Some(Scope { problem, .. }) = (if draw % 3 == 0 { open.first() } else { open.last() }) else {
            break;
        };
        let input = Recipe::for_stress(problem, dice, draw % 4 == 0).cook(problem);
        let Some(text) = input.map(|input| problem.print(&input)).filter(|text| seen.is_new(text)) else {
            continue;
        };
        let verdict = match duel.compare(&text)? {
            Comparison::Same => {
                agreed += 1;
                continue;
            }
            Comparison::Unknown => continue,
            Comparison::Slow => Verdict::TimeLimit,
            Comparison::Differs(_) if duel.is_defective(&text)? => Verdict::UndefinedBehaviour,
            Comparison::Differs(verdict) => verdict,
        };
        if let failing @ Some(_) = allowing(stranger.wider(), &text, verdict) {
            return Ok(Findings { failing, agreed });
        }
        setbacks += 1;
        if setbacks % TOLERATED_SETBACKS == 0 {
            open = &open[..open.len() - 1];
        }
    }
    Ok(Findings { failing: None, agreed })
}
