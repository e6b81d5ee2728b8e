//! A program whose answers are right but printed otherwise, or whose output is no answer at all.

use gridjudge_core::lab::Verdict;
use gridjudge_core::problem::{Slips, same_words};
use gridjudge_core::{Message, escaped, msg};

use super::probe::{Probe, Sample, nearly_all};
use crate::trial::Found;

const LONGEST_QUOTE: usize = 40;

/// The same slip in printing must show on the counterexample and on other inputs.
pub fn misprinted(probe: &Probe) -> Option<Message> {
    let found = Some(probe.found).filter(|found| found.verdict == Verdict::WrongAnswer)?;
    let (got, expected) = (escaped(&found.run.output), found.expected.as_str());
    let is_habit = |fits: fn(&str, &str) -> bool| {
        fits(expected, &got)
            && nearly_all(probe.samples(), |sample| {
                probe.output(&sample.text).is_some_and(|output| fits(&sample.expected, &output))
            })
    };
    if got.trim().is_empty() {
        return probe.is_answer(found.run.extra.stderr.as_bytes()).then(|| msg!("hint-answer-on-stderr"));
    }
    if let (Some(label), rest) = without_labels(&got)
        && probe.is_answer(rest.as_bytes())
    {
        return Some(msg!("hint-case-label", label = label));
    }
    if let (Some(label), rest) = without_labels(expected)
        && words(&rest).eq(words(&without_labels(&got).1))
        && !words(expected).eq(words(&got))
    {
        return Some(msg!("hint-wants-label", label = label));
    }
    if let Some((right, printed)) = misspelling(expected, &got) {
        return Some(msg!("hint-spelling", expected = right, got = printed));
    }
    if is_habit(|expected, got| words(expected).collect::<String>() == words(got).collect::<String>()) {
        return Some(msg!("hint-spacing"));
    }
    if let Some(prompt) =
        prompts(probe.code()).find(|prompt| got.contains(prompt) && !expected.contains(prompt))
    {
        return Some(msg!("hint-prompt", prompt = prompt));
    }
    // Letters that no right output has are extra whatever the values are.
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let has_text = has_letters(&got)
        && values(&got).count() > values(expected).count()
        && !has_letters(expected)
        && !probe.samples().iter().any(|sample| has_letters(&sample.expected));
    let is_extra = is_habit(holds_answer) || has_text || has_debug_lines(probe, expected, &got);
    is_extra
        .then(|| msg!("hint-extra-output", got = quote(got.trim_start().lines().next().unwrap_or_default())))
}

/// Whether it always prints more lines than the answer has, and its last or first are mostly the answer.
/// That shows in a program whose logic is wrong at times too.
fn has_debug_lines(probe: &Probe, expected: &str, got: &str) -> bool {
    let spare = |expected: &str, got: &str| {
        got.trim().lines().count().checked_sub(expected.lines().count()).filter(|&spare| spare > 0)
    };
    if spare(expected, got).is_none() {
        return false;
    }
    let is_among = |sample: &Sample| {
        let output = probe.output(&sample.text)?;
        let (spare, lines) = (spare(&sample.expected, &output)?, output.trim().lines().collect::<Vec<_>>());
        let ends = [&lines[spare..], &lines[..lines.len() - spare]];
        Some(ends.iter().any(|end| sample.is_answered_by(Some(end.join("\n")))))
    };
    let seen: Vec<bool> = probe.samples().iter().filter_map(is_among).collect();
    let right = seen.iter().filter(|&&is_right| is_right).count();
    seen.len() + 1 >= probe.samples().len() && right > 1 && 3 * right >= seen.len()
}

/// It prints the same without waiting for any input, as when an example is written into the source.
pub fn unread(probe: &Probe) -> Option<Message> {
    let found = probe.found;
    let got = same_words(&escaped(&found.run.output));
    let is_constant = found.ignores_input && !got.is_empty() && found.run.extra.crash.is_none();
    (found.verdict == Verdict::WrongAnswer && is_constant && probe.waits_for_input() == Some(false))
        .then(|| msg!("hint-reads-nothing", got = quote(&got)))
}

/// It printed nothing, or the same whatever the input.
pub fn unchanging(probe: &Probe) -> Vec<Message> {
    let (found, problem) = (probe.found, probe.trial.problem);
    let got = same_words(&escaped(&found.run.output));
    if got.is_empty() {
        let is_right_at_times = probe.samples().iter().any(|sample| sample.expected.is_empty());
        return match found.ignores_input {
            true => vec![msg!("hint-no-output")],
            false if is_right_at_times => Vec::new(),
            false => vec![msg!("hint-no-output-here")],
        };
    }
    if !found.ignores_input {
        return Vec::new();
    }
    // Outputs cannot tell such a mistake from any other that leaves them all alike, so it is no name.
    let does_the_same = |id: &str| {
        let printed = |input| problem.printed(input, Slips(&[(id, 0)])).map(|output| same_words(&output));
        probe.samples().iter().all(|sample| printed(&sample.input).as_ref() == Some(&got))
    };
    let alike = problem.mistakes.iter().find(|mistake| mistake.is_played() && does_the_same(&mistake.id));
    let alike = alike.filter(|_| probe.waits_for_input() == Some(true)).and_then(|mistake| {
        let words = |part| problem.mistake_words(&mistake.id, part);
        Some(msg!("hint-same-as-mistake", title = words("title")?, rule = words("rule")?))
    });
    let same = msg!("hint-same-output", got = quote(&got));
    [same].into_iter().chain(alike).collect()
}

pub fn exit_code(probe: &Probe) -> Option<Message> {
    let found = probe.found;
    let is_right = !found.expected.is_empty() && probe.is_answer(&found.run.output);
    (is_right && found.run.extra.has_own_exit_code).then(|| msg!("hint-exit-code"))
}

pub fn is_cut_short(found: &Found) -> bool {
    words(&escaped(&found.run.output)).count() < words(&found.expected).count()
}

/// The first label such as `#1` or `Case #1:` that starts a line, and the output without any.
pub fn without_labels(output: &str) -> (Option<&str>, String) {
    let label_length = |line: &str| {
        let lower = line.to_ascii_lowercase();
        let word = ["test case", "testcase", "case", "test"].iter().find(|word| lower.starts_with(**word));
        let rest = line[word.map_or(0, |word| word.len())..].trim_start();
        let digits = rest.strip_prefix('#').or(word.and(Some(rest)))?;
        let rest = digits.trim_start_matches(|digit: char| digit.is_ascii_digit());
        (rest.len() < digits.len()).then(|| line.len() - rest.strip_prefix(':').unwrap_or(rest).len())
    };
    let parts = output.lines().map(|line| line.split_at(label_length(line).unwrap_or(0)));
    let (labels, rests): (Vec<&str>, Vec<&str>) = parts.unzip();
    (labels.into_iter().find(|label| !label.is_empty()), rests.join("\n"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}

/// Words and numbers, without the punctuation of a label or a printed list.
fn values(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '-').filter(|value| !value.is_empty())
}

/// The first right word and the one printed for it, if all that differ do so only in case or as `3.0` from `3`.
fn misspelling<'a>(expected: &'a str, got: &'a str) -> Option<(&'a str, &'a str)> {
    let is_alike = |(right, printed): (&str, &str)| {
        let whole =
            printed.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
        right.eq_ignore_ascii_case(whole.map_or(printed, |(whole, _)| whole))
    };
    let pairs = || words(expected).zip(words(got));
    let is_spelling = words(expected).count() == words(got).count() && pairs().all(is_alike);
    pairs().find(|(right, printed)| is_spelling && right != printed)
}

/// Whether the answer is there in order, among other things.
fn holds_answer(expected: &str, got: &str) -> bool {
    let mut printed = values(got);
    !words(expected).eq(words(got)) && values(expected).all(|right| printed.any(|value| value == right))
}

/// The texts that the source gives to Python's `input`.
fn prompts(code: &str) -> impl Iterator<Item = &str> {
    code.split("input(").skip(1).filter_map(|call| {
        let quoted = call.trim_start_matches('f').strip_prefix(['"', '\''])?;
        Some(quoted.split(['"', '\'', '{', '\\']).next()?.trim()).filter(|prompt| !prompt.is_empty())
    })
}

/// Someone's text, cut short enough for a sentence.
pub fn quote(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_QUOTE);
    cut.map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}
