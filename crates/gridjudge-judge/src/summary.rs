//! From the lab's report to what the user is told.

use std::time::Duration;

use gridjudge_core::lab::{Ending, Manner, Origin, Verdict};
use gridjudge_core::problem::{Matching, Mistake, Venue};
use gridjudge_core::{Message, Problem, escaped, msg};

use crate::difference::{self, Difference};
use crate::hints::{self, Advice};
use crate::judgement::{Counterexample, Judgement, Named, Outcome, Slowest};
use crate::locate::Located;
use crate::program::{Circumstance, Remark, Run};
use crate::size::Size;
use crate::trial::{Found, Trial};

/// A model is a plain search, and no one follows a play on a larger board.
const MOST_NARRATED_CELLS: usize = 40_000;
const MOST_WARNINGS: usize = 3;
/// Of the time limit. Public programs took two or three times as long on the online judge as on a recent computer.
const RISKY_SHARE: f64 = 0.4;

/// All but the causes of a failure.
pub fn of(trial: &Trial) -> Judgement {
    let (problem, report) = (trial.problem, &trial.report);
    let mut judgement = Judgement {
        verdict: report.verdict(),
        interrupted: report.cancelled,
        tested: report.tested,
        marks: report.marks,
        ..Judgement::blank(problem, trial.facts, trial.settings.seed)
    };
    let is_baekjoon = trial.facts.venue == Venue::Baekjoon && trial.facts.signature.is_none();
    let wide_gap = report.wide_gap.as_deref().filter(|_| is_baekjoon);
    judgement.cautions.extend(wide_gap.map(|line| msg!("caution-wide-gap", line = hints::quote(line))));
    judgement
        .notes
        .extend((report.unanswered > 0).then(|| msg!("judge-unanswered", count = report.unanswered)));
    if let Some(found) = &report.counterexample {
        judgement.counterexample = Some(counterexample(trial, found));
        judgement.located = Located::of_crash(trial.facts, &found.run.extra);
        judgement.mistakes = found.mistakes.iter().filter_map(|id| named(problem, id)).collect();
    }
    if report.verdict() == Some(Verdict::Accepted) || report.marks.is_some() {
        judgement.peak_memory = report.peak_memory;
        judgement.slowest = report.slowest.clone().map(|(time, input)| Slowest {
            time,
            name: origin(trial, report.slowest_origin.as_ref()),
            size: Size::of(problem, &input),
            input,
        });
    }
    // Where runs are slower than on a contest's judge, `inexact` has the caution.
    if report.verdict() == Some(Verdict::Accepted) && trial.facts.limits.slowness.is_none() && is_baekjoon {
        let slowest = report.slowest.as_ref().map(|&(time, _)| time);
        judgement.cautions.extend(slowest.and_then(|time| near_the_limit(time, trial.facts.limits.time)));
    }
    let is_unpublished = matches!(trial.facts.venue, Venue::Programmers | Venue::LeetCode);
    if is_unpublished && matches!(report.verdict(), Some(Verdict::TimeLimit | Verdict::MemoryLimit)) {
        judgement.notes.push(msg!("note-our-limits", site = trial.facts.venue.title()));
    }
    judgement
}

fn near_the_limit(slowest: Duration, limit: Duration) -> Option<Message> {
    let share = slowest.div_duration_f64(limit);
    (share >= RISKY_SHARE).then(|| msg!("caution-near-limit", percent = (100.0 * share).round() as usize))
}

pub fn add_causes(judgement: &mut Judgement, trial: &Trial, found: &Found, advice: Advice) {
    let has_play = judgement.counterexample.as_ref().is_some_and(|shown| !shown.play.is_empty());
    let is_explained = advice.is_proved || !found.mistakes.is_empty();
    judgement.observations = observations(trial, found, is_explained, has_play);
    judgement.warnings = if is_explained { Vec::new() } else { warnings(trial, found) };
    judgement.hints = advice.hints;
    judgement.is_beyond_edits = advice.is_beyond_edits;
    judgement.located = advice.hot_line.or(judgement.located.take());
}

fn given_name(trial: &Trial, origin: &Origin) -> Option<String> {
    let Origin::Given(index) = origin else { return None };
    trial.settings.given_names.get(*index).filter(|name| !name.is_empty()).cloned()
}

fn origin(trial: &Trial, origin: Option<&Origin>) -> Message {
    match (origin, origin.and_then(|origin| given_name(trial, origin))) {
        (_, Some(name)) => msg!("judge-origin-given", name = name),
        (Some(Origin::Suite(name)), _) => msg!("judge-origin-suite", name = name.as_str()),
        (Some(Origin::Stress(family)), _) => msg!("judge-origin-stress", name = *family),
        _ => msg!("judge-origin-unknown"),
    }
}

fn outcome(trial: &Trial, run: &Run) -> Outcome {
    let limits = trial.facts.limits;
    let reason = match run.ending {
        Ending::TimeLimit => {
            Some(msg!("judge-over-time", seconds = limits.stretched(limits.time).as_secs_f64().to_string()))
        }
        Ending::MemoryLimit => Some(msg!("judge-over-memory", mib = limits.mib)),
        Ending::Defect(_) => run.extra.defect.as_ref().map(|defect| defect.message.clone()),
        Ending::Exited | Ending::Crash(_) | Ending::OutputLimit => None,
    };
    Outcome { output: escaped(run.output.trim_ascii_end()), reason: run.extra.reason.clone().or(reason) }
}

fn counterexample(trial: &Trial, found: &Found) -> Counterexample {
    let (problem, input, evidence) = (trial.problem, &found.input, &found.run.extra);
    let text = problem.print(input);
    let mut got = outcome(trial, &found.run);
    if found.verdict == Verdict::UndefinedBehaviour {
        got.output = plain_output(trial, &text);
    }
    let mistakes: Vec<&Mistake> = found.mistakes.iter().filter_map(|id| problem.mistake(id)).collect();
    let is_answer = found.verdict == Verdict::WrongAnswer;
    // Where several outputs are right, only the checker knows what is wrong with one.
    let has_checker = matches!(problem.matching, Matching::Checker(_));
    let checked = (has_checker && found.run.ending == Ending::Exited)
        .then(|| problem.compare(&text, &found.expected, &found.run.output).ok());
    let case = (is_answer && !has_checker)
        .then(|| difference::failed_case(problem, input, &found.expected, &got.output))
        .flatten();
    let played_case = case.unwrap_or_else(|| {
        let telling = problem.telling_case(input, &mistakes);
        input.cases.iter().position(|case| case == telling).unwrap_or(0)
    });
    let shown = &input.cases[played_case];
    let is_narrated = (is_answer || !mistakes.is_empty()) && shown.grid.cells().len() <= MOST_NARRATED_CELLS;
    Counterexample {
        input: input.clone(),
        size: Size::of(problem, input),
        found_size: Size::of(problem, &found.found_input),
        given: given_name(trial, &found.origin),
        expected: found.expected.clone(),
        difference: match found.verdict {
            _ if has_checker => None,
            Verdict::WrongAnswer if trial.facts.signature.is_some() => {
                Difference::of_results(&problem.matching, &found.expected, &got.output)
            }
            Verdict::WrongAnswer => Difference::of_words(&problem.matching, &found.expected, &got.output),
            Verdict::OutputFormat => Difference::of_space(&found.expected, &got.output),
            _ => None,
        },
        checker_said: checked.flatten().and_then(|comparison| comparison.remark().map(str::to_owned)),
        text,
        outcome: got,
        stderr: evidence.stderr.clone(),
        prints: evidence.prints.clone(),
        line: evidence.line,
        other_run: found.varies.as_ref().map(|run| outcome(trial, run)),
        defect: evidence.defect.clone(),
        case: case.filter(|_| input.cases.len() > 1).map(|index| index + 1),
        played_case,
        play: if is_narrated { problem.narrate(shown, &mistakes) } else { Vec::new() },
        file: None,
    }
}

/// What the ordinary build prints where the checked one stopped.
fn plain_output(trial: &Trial, text: &str) -> String {
    let request = trial.request(text, Duration::from_millis(500), Manner::Fresh);
    let run = trial.program.try_run(request, Circumstance::Usual).filter(|run| run.ending == Ending::Exited);
    run.map(|run| escaped(run.output.trim_ascii_end())).unwrap_or_default()
}

fn named(problem: &Problem, id: &str) -> Option<Named> {
    let words = |part| problem.mistake_words(id, part);
    Some(Named {
        id: id.to_owned(),
        title: words("title").unwrap_or_else(|| msg!("literal", text = id)),
        explanation: ["behaviour", "rule", "fix"].into_iter().filter_map(words).collect(),
        is_played: problem.mistake(id)?.is_played(),
    })
}

fn observations(trial: &Trial, found: &Found, is_explained: bool, has_play: bool) -> Vec<Message> {
    let mut seen = Vec::new();
    if found.verdict == Verdict::UndefinedBehaviour {
        seen.push(msg!("judge-by-luck"));
    } else if let Some(other) = &found.varies {
        let hangs = [&found.run, other].iter().any(|run| run.ending == Ending::TimeLimit);
        seen.push(if hangs { msg!("judge-time-varies") } else { msg!("judge-varies") });
    } else if found.verdict == Verdict::WrongAnswer && !is_explained && !trial.report.cancelled {
        seen.push(if has_play { msg!("judge-no-mistake") } else { msg!("judge-no-mistake-no-play") });
    }
    seen.extend(found.observations.iter().filter(|_| !is_explained).cloned());
    seen.extend(found.also_over_limit.then(|| msg!("judge-also-over-limit")));
    seen
}

/// Beside a defect, only the warnings about that defect.
fn warnings(trial: &Trial, found: &Found) -> Vec<Remark> {
    let defect = found.run.extra.defect.as_ref();
    let all = trial.facts.warnings.iter().filter(|_| found.verdict != Verdict::OutputFormat);
    let all = all.filter(|warning| {
        found.varies.is_none() || ["uninitialized", "out-of-bounds"].contains(&warning.kind)
    });
    let related = all.filter(|warning| {
        defect.is_none_or(|defect| {
            defect.kind == warning.kind || warning.kind == "uninitialized" || defect.line == warning.line
        })
    });
    related.take(MOST_WARNINGS).cloned().collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use gridjudge_core::msg;

    use super::near_the_limit;

    #[test]
    fn a_run_that_a_slower_machine_would_not_finish_earns_a_caution() {
        let caution = |millis| near_the_limit(Duration::from_millis(millis), Duration::from_secs(5));
        assert_eq!(caution(1900), None);
        assert_eq!(caution(2300), Some(msg!("caution-near-limit", percent = 46_usize)));
    }
}
