//! The report for a person, meant to fit one screen.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use gridjudge_core::lab::Verdict;
use gridjudge_core::printable;
use gridjudge_core::problem::Mistake;
use gridjudge_core::{Message, lab, msg};
use unicode_width::UnicodeWidthStr;

use super::quote;
use crate::files;
use crate::judging::{Evidence, Trial};
use crate::languages::escaped;
use crate::process::MIB;
use crate::ui::{self, paint};

/// A longer input is left to its file.
const INPUT_LINES: usize = 24;
const COMPILER_LINES: usize = 30;
const LINE_LENGTH: usize = 200;

pub fn of_compile_error(said: &str, hints: &[Message]) -> String {
    page([
        headline(Verdict::CompileError, None),
        excerpt(said, COMPILER_LINES, 0).join("\n") + "\n",
        advice(hints),
    ])
}

pub fn of_trial(trial: &Trial, file: Option<&Path>, hints: &[Message]) -> String {
    let report = &trial.report;
    let Some(verdict) = report.verdict() else {
        return prose(&msg!("judge-interrupted-clean", cases = report.cases, seed = trial.seed), 0);
    };
    let Some(found) = &report.counterexample else {
        return page([headline(verdict, None) + &accepted(trial), advice(hints)]);
    };
    let interrupted =
        if report.cancelled { prose(&msg!("judge-interrupted-found"), 0) } else { String::new() };
    // How the puzzle is played is beside the point for a program that gave no answer.
    let is_answer = verdict == Verdict::WrongAnswer
        && hints.iter().all(|hint| Some(hint) == trial.built.artifact.caution.as_ref());
    page([
        headline(verdict, trial.reason(&found.run.extra)) + &interrupted,
        board(trial, found, file),
        outputs(trial, found),
        if is_answer { right_play(trial, found) } else { String::new() },
        diagnosis(trial, found, is_answer),
        advice(hints),
        next_steps(trial, found, file),
    ])
}

fn accepted(trial: &Trial) -> String {
    let Trial { report, limits, settings, built, .. } = trial;
    let contest = trial.problem.about().time;
    let slowest = msg!(
        "judge-slowest",
        seconds = format!("{:.3}", report.slowest.as_ref().map_or(0.0, |(time, _)| time.as_secs_f64())),
        limit = limits.time.as_secs_f64().to_string()
    );
    let slowest =
        match built.artifact.language.filter(|_| settings.time_limit.is_none() && limits.time > contest) {
            Some(language) => msg!(
                "judge-allowance",
                slowest = slowest,
                contest = contest.as_secs_f64().to_string(),
                language = language.title()
            ),
            None => slowest,
        };
    let peak = report.peak_memory.unwrap_or(0).div_ceil(MIB);
    let tested = msg!(
        "judge-tested",
        cases = report.cases,
        designed = report.suite_cases,
        random = report.stress_cases,
        seed = trial.seed
    );
    table(&[
        (msg!("judge-label-time"), vec![ui::tr(&slowest)]),
        (
            msg!("judge-label-memory"),
            vec![ui::tr(&msg!("judge-peak", mib = peak, limit = trial.allowed_mib()))],
        ),
    ]) + &prose(&tested, 0)
}

/// The input, with nothing around it that would be copied too.
fn board(trial: &Trial, found: &lab::Counterexample<Evidence>, file: Option<&Path>) -> String {
    let cells = found.input.cells();
    let title = match found.origin {
        _ if cells < found.found_cells => msg!("judge-input-shrunk", from = found.found_cells, to = cells),
        lab::Origin::Given(_) => msg!("judge-input-saved"),
        _ => msg!("judge-input"),
    };
    let input = trial.problem.print(&found.input);
    let lines = input.lines().count();
    heading(&title)
        + &match file {
            Some(path) if lines > INPUT_LINES => {
                prose(&msg!("judge-input-long", lines = lines, path = files::shown(path)), 0)
            }
            _ => input,
        }
}

fn outputs(trial: &Trial, found: &lab::Counterexample<Evidence>) -> String {
    let printed = |run: &lab::Run<Evidence>| match run.output.trim_ascii() {
        [] => vec![ui::tr(&msg!("judge-nothing"))],
        output => excerpt(&escaped(output), 4, 2).iter().map(|line| paint(ui::BAD, line)).collect(),
    };
    let mut rows = vec![
        (
            msg!("judge-label-expected"),
            excerpt(&found.expected, 4, 2).iter().map(|line| paint(ui::GOOD, line)).collect(),
        ),
        (msg!("judge-label-got"), printed(&found.run)),
    ];
    if let Some(other) = &found.varies {
        let lines = trial.reason(&other.extra).map_or_else(|| printed(other), |reason| vec![ui::tr(&reason)]);
        rows.push((msg!("judge-label-again"), lines));
    }
    let (first, last) = if found.run.ending == lab::Ending::Exited { (0, 3) } else { (6, 6) };
    rows.push((msg!("judge-label-stderr"), excerpt(&trial.stderr(&found.run.extra), first, last)));
    table(&rows)
}

fn right_play(trial: &Trial, found: &lab::Counterexample<Evidence>) -> String {
    let mistakes: Vec<_> = found.mistakes.iter().filter_map(|id| trial.problem.mistake(id)).collect();
    let lines = trial.problem.narrate(trial.problem.telling_case(&found.input, &mistakes), &mistakes);
    lines.iter().fold(heading(&msg!("judge-right-play")), |text, line| text + &prose(line, 2))
}

fn diagnosis(trial: &Trial, found: &lab::Counterexample<Evidence>, is_answer: bool) -> String {
    let mut text = String::new();
    for id in &found.mistakes {
        let words = |part| trial.problem.mistake_words(id, part);
        text.extend(
            words("title").map(|title| heading(&msg!("judge-mistake", title = title, id = id.as_str()))),
        );
        text.extend(["behaviour", "rule", "fix"].into_iter().filter_map(words).map(|part| prose(&part, 2)));
    }
    if found.varies.is_some() {
        text += &prose(&msg!("judge-varies"), 0);
    } else if is_answer && text.is_empty() && !trial.report.cancelled {
        text += &prose(&msg!("judge-no-mistake"), 0);
    }
    text
}

fn next_steps(trial: &Trial, found: &lab::Counterexample<Evidence>, file: Option<&Path>) -> String {
    let mut show: Vec<OsString> = vec!["show".into(), trial.problem.name().into()];
    // A name that starts with a hyphen would be taken for a flag.
    show.extend(file.iter().map(|path| {
        if files::shown(path).starts_with('-') { Path::new(".").join(path) } else { path.to_path_buf() }
            .into()
    }));
    let played = found.mistakes.iter().filter(|id| trial.problem.mistake(id).is_some_and(Mistake::is_played));
    show.extend(played.flat_map(|id| ["--mistake".into(), id.into()]));
    let mut watch = vec![quote::command(show)];
    watch.extend(file.is_none().then(|| ui::tr(&msg!("judge-then-paste"))));

    let mut again: Vec<OsString> = env::args_os().skip(1).collect();
    if trial.settings.seed.is_none() {
        let dashes = again.iter().position(|word| word == "--").unwrap_or(again.len());
        again.splice(dashes..dashes, ["--seed".into(), trial.seed.to_string().into()]);
    }
    let saved = file.iter().map(|path| ui::tr(&msg!("judge-tried-first", path = files::shown(path))));
    table(&[
        (msg!("judge-label-saved"), saved.collect()),
        (msg!("judge-label-watch"), watch),
        (msg!("judge-label-reproduce"), vec![quote::command(again)]),
    ])
}

/// The parts that have something to say, with an empty line between them.
fn page<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn headline(verdict: Verdict, reason: Option<Message>) -> String {
    let title =
        paint(if verdict == Verdict::Accepted { ui::GOOD } else { ui::BAD }, ui::tr(&verdict.title()));
    format!("{title}\n{}", reason.map(|reason| prose(&reason, 0)).unwrap_or_default())
}

fn heading(title: &Message) -> String {
    paint(ui::STRONG, ui::tr(title)) + "\n"
}

fn prose(message: &Message, indent: usize) -> String {
    ui::wrap(&ui::tr(message), indent)
}

fn advice(hints: &[Message]) -> String {
    hints.iter().map(|hint| heading(&msg!("judge-label-hint")) + &prose(hint, 2)).collect()
}

/// Labels, each beside its lines, which are never wrapped. A label without lines is left out.
fn table(rows: &[(Message, Vec<String>)]) -> String {
    let rows: Vec<_> = rows
        .iter()
        .filter(|(_, lines)| !lines.is_empty())
        .map(|(label, lines)| (ui::tr(label), lines))
        .collect();
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
    let next_line = format!("\n{}", " ".repeat(width));
    rows.iter()
        .map(|(label, lines)| paint(ui::STRONG, ui::pad(label, width)) + &lines.join(&next_line) + "\n")
        .collect()
}

/// The first and last lines of someone else's text, each cut short and safe for a terminal.
fn excerpt(text: &str, first: usize, last: usize) -> Vec<String> {
    let safe = |line: &&str| {
        let line = line.trim_end().replace('\t', "    ");
        match line.char_indices().nth(LINE_LENGTH) {
            Some((end, _)) => format!("{}...", printable(&line[..end])),
            None => printable(&line).into_owned(),
        }
    };
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() <= first + last + 1 {
        return lines.iter().map(safe).collect();
    }
    let (head, tail) = (&lines[..first], &lines[lines.len() - last..]);
    head.iter().chain(&["..."]).chain(tail).map(safe).collect()
}
