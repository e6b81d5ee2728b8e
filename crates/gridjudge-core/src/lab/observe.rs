//! What can be said of a program that no known mistake explains.
//!
//! Only what was seen is said, and only if chance would seldom have shown it. Inputs that were steered,
//! as in shrinking, resemble each other, so they can refute a pattern but never support one.

use super::log::Sighting;
use crate::case::{Case, Cell, Input};
use crate::messages::Message;
use crate::msg;
use crate::problem::{Problem, single_number};

const ENOUGH_FAILURES: usize = 8;
const ENOUGH_PASSES: usize = 20;
/// The most likely that all failures have a feature by chance. Dozens of features are tried.
const MOST_CHANCE: f64 = 1e-4;
/// Cells with more values than this are heights or costs, of which no single one matters.
const MOST_SYMBOLS: usize = 12;
const MOST_REPLAYED_CELLS: usize = 400;

/// `first` is the counterexample, and `others` all else that the program was seen to do.
pub(super) fn observe(problem: &Problem, first: &Sighting, others: &[Sighting]) -> Vec<Message> {
    let others = others.iter().filter(|seen| seen.input != first.input);
    let (passed, failed): (Vec<_>, Vec<_>) =
        [first].into_iter().chain(others).partition(|seen| seen.is_right());
    let patterns =
        (failed.len() >= ENOUGH_FAILURES).then(|| [shared(problem, &failed, &passed), leaning(&failed)]);
    patterns.into_iter().flatten().chain([overtaken(problem, first)]).flatten().collect()
}

/// Something that an input may have.
struct Feature<'a> {
    words: Message,
    holds: Box<dyn Fn(&Sighting) -> bool + 'a>,
}

/// The feature of all failing inputs that is rarest among passing ones.
fn shared(problem: &Problem, failed: &[&Sighting], passed: &[&Sighting]) -> Option<Message> {
    let passed: Vec<&Sighting> = passed.iter().copied().filter(|seen| !seen.is_steered).collect();
    let drawn = failed.iter().filter(|seen| !seen.is_steered).count();
    let common =
        features(problem, failed).into_iter().filter(|it| failed.iter().all(|seen| (it.holds)(seen)));
    let counted = common.map(|it| (passed.iter().filter(|seen| (it.holds)(seen)).count(), it.words));
    let (also, feature) = counted.min_by_key(|&(also, _)| also)?;
    let share = (also + drawn) as f64 / (passed.len() + drawn) as f64;
    let chance: f64 = std::iter::repeat_n(share, drawn).product();
    (passed.len() >= ENOUGH_PASSES && 2 * also <= passed.len() && chance <= MOST_CHANCE).then(|| {
        let seen = msg!("seen-shared", count = failed.len(), feature = feature);
        seen.with("also", also).with("passed", passed.len())
    })
}

/// The plainest come first, and so win a tie.
fn features<'a>(problem: &Problem, failed: &[&'a Sighting]) -> Vec<Feature<'a>> {
    let of_case = |words, holds: Box<dyn Fn(&Case) -> bool>| Feature {
        words,
        holds: Box::new(move |seen| seen.input.cases.iter().any(&holds)),
    };
    // As much as every failing input has, in one of its cases.
    let at_least = |words: Message, measure: Box<dyn Fn(&Case) -> usize>| {
        let most = |input: &Input| input.cases.iter().map(&measure).max().unwrap_or(0);
        let least = failed.iter().map(|seen| most(&seen.input)).min().unwrap_or(0);
        of_case(words.with("least", least), Box::new(move |case| measure(case) >= least))
    };
    let side = |axis: usize| move |case: &Case| case.shape()[axis];
    let mut features = vec![
        Feature { words: msg!("feature-cases"), holds: Box::new(|seen| seen.input.cases.len() > 1) },
        of_case(msg!("feature-not-square"), Box::new(|case| case.shape()[1] != case.shape()[2])),
        of_case(msg!("feature-taller"), Box::new(|case| case.shape()[1] > case.shape()[2])),
        of_case(msg!("feature-wider"), Box::new(|case| case.shape()[1] < case.shape()[2])),
        of_case(msg!("feature-thin"), Box::new(|case| case.shape()[1..].contains(&1))),
    ];
    let answer = &failed[0].expected;
    if !answer.is_empty() && !answer.contains(' ') {
        let words = msg!("feature-answer", answer = answer.as_str());
        features.push(Feature { words, holds: Box::new(move |seen| seen.expected == *answer) });
    }
    if problem.format().is_square() {
        features.push(at_least(msg!("feature-side"), Box::new(side(1))));
    }
    features.extend([
        at_least(msg!("feature-layers"), Box::new(side(0))),
        at_least(msg!("feature-rows"), Box::new(side(1))),
        at_least(msg!("feature-cols"), Box::new(side(2))),
        at_least(msg!("feature-cells"), Box::new(|case| case.grid.cells().len())),
        at_least(msg!("feature-records"), Box::new(|case| case.lists.iter().map(Vec::len).sum())),
    ]);
    if let Some(least) = failed.iter().map(|seen| single_number(&seen.expected)).min().flatten() {
        let holds =
            move |seen: &Sighting| single_number(&seen.expected).is_some_and(|answer| answer >= least);
        features.push(Feature { words: msg!("feature-large-answer", least = least), holds: Box::new(holds) });
    }
    if let Some(symbols) = problem.format().symbols().filter(|symbols| symbols.count() <= MOST_SYMBOLS) {
        let count = |symbol: Cell| move |case: &Case| case.find(symbol).count();
        for symbol in symbols.iter() {
            let words = |id| msg!(id, symbol = symbols.spelled(symbol));
            features.push(of_case(words("feature-without"), Box::new(move |case| count(symbol)(case) == 0)));
            features.push(at_least(words("feature-with"), Box::new(count(symbol))));
        }
    }
    features
}

/// The way in which all the wrong numbers are wrong. A negative one is a sign, not an amount.
fn leaning(failed: &[&Sighting]) -> Option<Message> {
    let numbers =
        |seen: &&Sighting| Some((single_number(seen.said.as_ref()?)?, single_number(&seen.expected)?));
    let pairs: Vec<(i64, i64)> = failed.iter().map(numbers).collect::<Option<_>>()?;
    let all = |holds: &dyn Fn(i64, i64) -> bool| pairs.iter().all(|&(said, right)| holds(said, right));
    let (first_said, first_right) = pairs[0];
    let id = if failed.iter().filter(|seen| !seen.is_steered).count() < ENOUGH_FAILURES {
        return None;
    } else if all(&|said, _| said == first_said) && !all(&|_, right| right == first_right) {
        "seen-one-value"
    } else if all(&|said, right| said > right && right >= 0) {
        "seen-too-large"
    } else if all(&|said, right| said < right && said >= 0) {
        "seen-too-small"
    } else {
        return None;
    };
    Some(msg!(id, count = failed.len(), value = first_said))
}

/// Where a count of the right play that only moves one way, and ends as the answer, passes the program's value.
fn overtaken(problem: &Problem, seen: &Sighting) -> Option<Message> {
    let number = |output: &str| u64::try_from(single_number(output)?).ok();
    let (said, right) = (number(seen.said.as_ref()?)?, number(&seen.expected)?);
    let [case] = &seen.input.cases[..] else { return None };
    let replay =
        (seen.input.cells() <= MOST_REPLAYED_CELLS).then(|| problem.replay(case, &seen.expected))?.ok()?;
    let scene = &replay.sides.first()?.scene;
    let mut counters = scene.counters.iter().filter(|counter| counter.values.last() == Some(&right));
    // With two that end so, there is no telling which is the answer.
    let counter = counters.next().filter(|_| counters.next().is_none())?;
    let values = &counter.values;
    let is_past = |value: &u64| if said < right { *value > said } else { *value < said };
    let is_steady = if said < right { values.is_sorted() } else { values.iter().rev().is_sorted() };
    let step = values.iter().position(is_past).filter(|&step| is_steady && step > 0)?;
    let seen = msg!("seen-overtaken", step = step, caption = scene.steps[step].caption.clone(), said = said);
    Some(seen.with("counter", counter.name.clone()).with("value", values[step]))
}
