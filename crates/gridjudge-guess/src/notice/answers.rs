//! What the right outputs have in common. On an input that breaks a promise, a right program mostly
//! prints what it started from: nothing, 0, -1 or its infinity.

use gridjudge_core::assume::Assumption;
use gridjudge_core::format::Format;
use gridjudge_core::msg;

use crate::limits;
use crate::outline::{Field, Line, Outline, Role};
use crate::regularity::{Regularity, Rule};

/// Whether the input has gains and losses, so that an answer may have any sign. A lone -1 is a mark.
fn has_negative_amounts(outline: &Outline) -> bool {
    let is_amount = |field: &Field| field.role == Role::Plain && field.least < -1;
    let has_amounts =
        |line: &Line| matches!(line, Line::Grid { alphabet, .. } if alphabet.has(-1) && alphabet.has(-2));
    outline.fields().any(is_amount) || outline.lines.iter().any(has_amounts)
}

pub(crate) fn about_answers(outline: &Outline, format: &Format, answers: &[String]) -> Vec<Regularity> {
    let words = answers.iter().flat_map(|answer| answer.split_whitespace());
    let largest = words.filter_map(|word| word.parse::<i64>().ok()).map(i64::unsigned_abs).max();
    // Far above any answer on a board of the samples' size, and below what programs take for infinity.
    let most = largest.unwrap_or(0).saturating_mul(20).saturating_add(100);
    let most = 10u64.checked_pow(most.ilog10() + 1).map_or(u64::MAX, |round| round - 2);
    let small = (
        format!("numbers up to {most}"),
        0.2,
        Some(msg!("kept-small-answer", bound = most.saturating_add(2))),
    );
    // A statement that allows -1 nearly always shows it in a sample.
    let of_sign = [("never 0", 0.1), ("never negative", 0.6)];
    let has_sign = largest.is_some() && !has_negative_amounts(outline);
    let kinds = std::iter::once(("never empty", 0.8))
        .chain(of_sign.into_iter().filter(|_| has_sign))
        .map(|(kind, promise)| (kind.to_owned(), promise, None));
    let kept = |(kind, promise, words)| {
        let text = format!("answer is {kind}");
        let kind = Assumption::parse(&text, format).ok()?.answer()?;
        let regularity = Regularity { words, ..Regularity::new(Rule::Assumption(text), promise) };
        answers.iter().all(|answer| kind.holds(answer)).then_some(regularity)
    };
    let is_finite = !answers.iter().flat_map(|answer| answer.split_whitespace()).any(is_infinity);
    let finite = is_finite.then(|| Regularity::new(Rule::Finite, 0.9).said(msg!("kept-finite")));
    // Within the user's limits, inputs may be far larger than the samples, and so may answers.
    kinds.chain((!limits::has_any(outline)).then_some(small)).filter_map(kept).chain(finite).collect()
}

/// Whether a word is what programs use for "no answer yet", or that with a few steps added.
pub(crate) fn is_infinity(word: &str) -> bool {
    const NEAR: u128 = 1000;
    const USUAL: [u128; 10] = [
        987_654_321,
        2_000_000_000,
        0x3f3f_3f3f,
        0x7f7f_7f7f,
        1 << 30,
        1 << 31,
        0x3f3f_3f3f_3f3f_3f3f,
        1 << 60,
        1 << 62,
        1 << 63,
    ];
    let (word, powers) = (word.trim_start_matches('-'), (8..=18).map(|zeros| 10_u128.pow(zeros)));
    ["inf", "infinity", "nan", "undefined"].iter().any(|name| word.eq_ignore_ascii_case(name))
        || word.parse().is_ok_and(|number: u128| {
            USUAL.into_iter().chain(powers).any(|usual| usual.abs_diff(number) <= NEAR)
        })
}
