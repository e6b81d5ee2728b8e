//! Inputs that keep the samples' regularities, at sizes that the samples lack and nearly every problem allows.

use gridjudge_core::lab::{Halt, Verdict};
use gridjudge_core::problem::Recipe;
use gridjudge_core::text::Strictness;
use gridjudge_core::{Dice, Input};
use gridjudge_guess::Widening;

use super::duel::{Comparison, Duel};
use super::stranger::{Scope, Stranger, Wider};
use crate::program::Program;

/// However busy the machine is, for a search of a second or more.
const LEAST_DRAWS: f64 = 200.0;
/// After this many inputs that were too slow or proved nothing, the widest sizes are left.
const TOLERATED_SETBACKS: usize = 4;

pub(super) struct Findings<'a> {
    /// A failing input, and the narrowest of the widened guesses that allows it.
    pub failing: Option<(&'a Wider, Input)>,
    /// On how many inputs the two agreed.
    pub agreed: usize,
}

impl Wider {
    pub(super) fn scope(&self) -> Scope<'_> {
        Scope { guess: &self.guess, problem: &self.problem }
    }

    fn read(&self, text: &str) -> Option<Input> {
        self.problem.parse(text, Strictness::Lenient).ok()
    }

    /// A right program may have no room or time for more than the statement allows. It still gives no wrong answer.
    pub(super) fn counts(&self, verdict: Verdict) -> bool {
        verdict == Verdict::WrongAnswer
            || self.widening == Widening::Shapes
                && matches!(verdict, Verdict::RuntimeError | Verdict::UndefinedBehaviour)
    }
}

impl Stranger {
    /// The narrowest of the widened guesses that allows the input, if such a failure counts there.
    pub(super) fn allowing(&self, text: &str, verdict: Verdict) -> Option<(&Wider, Input)> {
        let read = |wider| Some((wider, Wider::read(wider, text)?));
        self.wider.iter().find_map(read).filter(|(wider, _)| wider.counts(verdict))
    }
}

/// Tries random inputs for half the time of stress.
pub(super) fn find<'a, P: Program>(duel: &Duel<'a, P>) -> Result<Findings<'a>, Halt<P::Error>> {
    let Duel { stranger, settings, .. } = *duel;
    let (mut open, dice) = (&stranger.wider[..], &mut Dice::new(settings.seed));
    let deadline = (settings.clock)() + settings.stress / 2;
    let least = (LEAST_DRAWS * settings.stress.as_secs_f64().min(1.0)) as usize;
    let (mut seen, mut agreed, mut setbacks) = (std::collections::HashSet::new(), 0, 0);
    for draw in
        (0..).take_while(|&draw| (draw < least || (settings.clock)() < deadline) && !settings.is_cancelled())
    {
        let Some(Wider { problem, .. }) = (if draw % 3 == 0 { open.first() } else { open.last() }) else {
            break;
        };
        let Some(input) = Recipe::for_stress(problem, dice, draw % 4 == 0).cook(problem) else { continue };
        let text = stranger.problem.print(&input);
        if !seen.insert(Dice::named(&text).bits()) {
            continue;
        }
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
        if let failing @ Some(_) = stranger.allowing(&text, verdict) {
            return Ok(Findings { failing, agreed });
        }
        setbacks += 1;
        if setbacks % TOLERATED_SETBACKS == 0 {
            open = &open[..open.len() - 1];
        }
    }
    Ok(Findings { failing: None, agreed })
}
