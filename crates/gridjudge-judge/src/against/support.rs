//! Whether a difference on a made-up input says more of the program than of the guess.

use std::time::Duration;

use gridjudge_core::lab::{Halt, Verdict};
use gridjudge_core::problem::Recipe;
use gridjudge_core::{Dice, Message, msg};

use super::duel::Duel;
use super::scope::Scope;
use crate::judgement::Counterexample;
use crate::program::Program;

/// How many small inputs are drawn to see how the guess fares as a whole.
const SURVEYED: usize = 60;
/// A busy machine may make the reference miss its time once or twice. A survey ends at this many hangs of either.
const TELLING_HANGS: usize = 3;
/// If passing the samples was less likely than this, they have something that the made-up inputs lack.
const TOO_LUCKY: f64 = 0.05;

/// Whether the two outputs have the same words in another order. A board that came out turned is just wrong.
pub(super) fn is_reordered(found: &Counterexample) -> bool {
    let sorted = |output: &str| {
        let mut words: Vec<String> =
            output.replace(['[', ']', ','], " ").split_whitespace().map(str::to_owned).collect();
        words.sort_unstable();
        words
    };
    let lines = || found.expected.lines().map(|line| line.split_whitespace().count());
    let has_board_of = |cols: usize| {
        found.input.cases.iter().any(|case| case.grid.cols() == cols || case.grid.rows() == cols)
    };
    let rows_of_json = found.expected.matches("],[").count() + 1;
    let is_board = lines().count() > 1 && lines().all(|width| width > 1 && has_board_of(width))
        || found.expected.starts_with("[[")
            && has_board_of(rows_of_json)
            && found.input.cells() == sorted(&found.expected).len();
    let are_cases =
        found.input.cases.len() > 1 && found.input.cases.len() == found.expected.split_whitespace().count();
    found.outcome.reason.is_none()
        && !is_board
        && !are_cases
        && sorted(&found.expected) == sorted(&found.outcome.output)
}

impl<P: Program> Duel<'_, P> {
    /// Why the failure on a made-up input makes no verdict, if it does not. The reference took `time` on it.
    pub(super) fn weakness(
        &self,
        Scope { guess, problem, .. }: &Scope,
        verdict: Verdict,
        time: Duration,
    ) -> Result<Option<Message>, Halt<P::Error>> {
        let Self { stranger, program, settings } = *self;
        if guess.is_intricate() {
            return Ok(Some(msg!("weak-intricate")));
        }
        if guess.is_contrived() {
            return Ok(Some(msg!("weak-contrived")));
        }
        if verdict == Verdict::TimeLimit && time * 2 > program.facts().limits.time {
            return Ok(Some(msg!("weak-slow-reference")));
        }
        if let Some(reason) = stranger.refutation.clone() {
            return Ok(Some(msg!("weak-misread", reason = reason)));
        }
        let dice = &mut Dice::new(settings.seed);
        let inputs = (0..4 * SURVEYED).filter_map(|_| Recipe::for_stress(problem, dice, false).cook(problem));
        let (mut tried, mut differing, mut hangs, mut own_hangs) = (0_usize, 0, 0, 0);
        let mut tried_cases = 0;
        for input in inputs.take(SURVEYED) {
            let text = problem.print(&input);
            if settings.is_cancelled() {
                return Ok(Some(msg!("weak-interrupted")));
            }
            match stranger.answers.wary(&text) {
                Err(silence) if silence.is_limit && hangs + 1 < TELLING_HANGS => hangs += 1,
                // The reference is right, so the guess allows inputs that the problem does not.
                Err(silence) => return Ok(Some(msg!("weak-reference-fails", reason = silence.reason))),
                Ok(_) if own_hangs == TELLING_HANGS => {}
                Ok(expected) => {
                    let failure = self.failure(&text, &expected)?;
                    (tried, tried_cases) = (tried + 1, tried_cases + input.cases.len());
                    differing += usize::from(failure.is_some());
                    own_hangs += usize::from(failure.is_some_and(|failure| failure.is_limit()));
                }
            }
        }
        let cases: usize = guess.inputs().iter().map(|input| input.cases.len()).sum();
        // The samples count for as many of these inputs as their cases would fill.
        let passed = (cases * tried) as f64 / tried_cases.max(1) as f64;
        // `powf` would make every command load the C library's mathematics as it starts.
        let luck = (1.0 - differing as f64 / (tried + 1) as f64).powi(passed.round() as i32);
        Ok((luck < TOO_LUCKY).then(|| msg!("weak-differs-widely", differing = differing, tried = tried)))
    }
}
