//! Which of the layouts that fit the samples is the one that the reference reads.

use gridjudge_core::Message;
use gridjudge_guess::{Guess, Probe};

use super::answers::Answers;

/// Later ones fit the samples only by contrivance.
const MOST_TRIED: usize = 8;

/// The simplest guess that the reference has nothing against. If there is none: the first, and what it has against that.
pub(super) fn as_read(first: Guess, answers: &Answers) -> (Guess, Option<Message>) {
    let Some(reason) = first.probes().iter().find_map(|probe| answers.refutation(probe)) else {
        return (first, None);
    };
    // Among many tries one passes by luck, so these need evidence in their favour too.
    let passes = |probe: &Probe| answers.refutation(probe).is_none() && answers.reads_to_the_end(probe);
    let other = first.alternatives().take(MOST_TRIED).find(|other| other.probes().iter().all(passes));
    other.map_or((first, Some(reason)), |other| (other, None))
}
