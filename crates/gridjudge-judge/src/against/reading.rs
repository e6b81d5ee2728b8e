//! Which of the layouts that fit the samples is the one that the reference reads.

use gridjudge_core::Message;
use gridjudge_guess::Guess;

use super::answers::Answers;

/// Later ones fit the samples only by contrivance.
const MOST_TRIED: usize = 8;

/// The simplest guess that the reference has nothing against. If there is none: the first, and what it has against that.
pub(super) fn as_read(first: Guess, answers: &Answers) -> (Guess, Option<Message>) {
    let refutation = |guess: &Guess| guess.probes().iter().find_map(|probe| answers.refutation(probe));
    let Some(reason) = refutation(&first) else { return (first, None) };
    let other = first.alternatives().take(MOST_TRIED).find(|other| refutation(other).is_none());
    // Among many tries one passes by luck, so it needs evidence in its favour too.
    let other = other.filter(|other| other.probes().iter().all(|probe| answers.reads_to_the_end(probe)));
    other.map_or((first, Some(reason)), |other| (other, None))
}
