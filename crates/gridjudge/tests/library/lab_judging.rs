//! The whole pipeline, with closures in place of programs.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use gridjudge::problems;
use gridjudge_core::lab::{self, Ending, Halt, Manner, Options, Origin, Progress, Request, Run, Stage};
use gridjudge_core::problem::Slips;
use gridjudge_core::text::Strictness;
use gridjudge_core::{Input, Problem};

use crate::common::{input, problem, typed};

const LIMIT: Duration = Duration::from_secs(2);
static NEVER: AtomicBool = AtomicBool::new(false);
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Its clock is slow, so that a busy machine cannot make the lab give up.
pub fn options() -> Options<'static> {
    Options {
        seed: 7,
        stress: Duration::ZERO,
        extent: lab::Extent::FirstFailure,
        jobs: 2,
        time_limit: LIMIT,
        has_checked: false,
        given: &[],
        cancel: &NEVER,
        clock: &|| START.elapsed() / 10,
        progress: &|_| {},
    }
}

/// What a closure is given: the input, its right output, and the run's time limit.
pub struct Case<'a> {
    pub text: &'a str,
    input: Input,
    pub manner: Manner,
    pub right: String,
    cells: usize,
    limit: Duration,
}

pub fn prints(output: impl Into<Vec<u8>>) -> Run<()> {
    Run {
        ending: Ending::Exited,
        output: output.into(),
        time: Duration::ZERO,
        processor_time: Duration::ZERO,
        memory: None,
        is_warm: false,
        extra: (),
    }
}

pub fn ends(ending: Ending) -> Run<()> {
    Run { ending, ..prints("") }
}

#[derive(Debug, Default, PartialEq)]
struct Verdict {
    input: String,
    ending: Option<Ending>,
    origin: Option<Origin>,
    mistakes: Vec<String>,
    varies: bool,
    cancelled: bool,
}

pub fn report(
    problem: &Problem,
    options: &Options,
    program: impl Fn(Case) -> Run<()> + Sync,
) -> lab::Report<()> {
    let inputs = Mutex::new(HashSet::new());
    let run = |Request { input: text, time_limit: limit, manner, .. }: Request| {
        let input = problem.parse(text, Strictness::Contest).map_err(|error| format!("{error}:\n{text}"))?;
        inputs.lock().unwrap().insert(text.to_owned());
        let (right, cells) = (problem.answer(&input).unwrap(), input.cells());
        Ok::<_, String>(program(Case { text, input, manner, right, cells, limit }))
    };
    let report = lab::judge(problem, options, &run).unwrap();
    assert!(report.tested.cases <= inputs.lock().unwrap().len());
    report
}

fn judge(puzzle: &str, options: &Options, program: impl Fn(Case) -> Run<()> + Sync) -> Verdict {
    let report = report(problem(puzzle), options, program);
    let clean = Verdict { cancelled: report.cancelled, ..Verdict::default() };
    report.counterexample.map_or(clean, |found| Verdict {
        input: problem(puzzle).print(&found.input),
        ending: Some(found.run.ending),
        origin: Some(found.origin),
        mistakes: found.mistakes,
        varies: found.varies.is_some(),
        cancelled: report.cancelled,
    })
}

/// A program that has these mistakes. On a board too heavy to model it is right.
fn slipping(problem: &Problem, slips: &[(&str, usize)], case: Case) -> Run<()> {
    let printed =
        if case.cells > 3000 { Some(case.right) } else { problem.printed(&case.input, Slips(slips)) };
    printed.map_or_else(|| ends(Ending::Crash("any".into())), prints)
}

#[test]
fn a_right_program_passes_thousands_of_valid_cases() {
    for name in ["dodge", "coins", "cctv", "shark", "cabbages"] {
        let cancel = AtomicBool::new(false);
        let progress = |progress: Progress| {
            cancel.fetch_or(progress.cases > 2500, SeqCst);
        };
        let options = Options { stress: Duration::MAX, cancel: &cancel, progress: &progress, ..options() };
        let verdict = judge(name, &options, |case| prints(format!("{} \r\n", case.right)));
        assert_eq!(verdict, Verdict { cancelled: true, ..Verdict::default() });
    }
}

#[test]
fn forms_of_each_mistake_get_its_name() {
    for (place, problem) in problems::all().enumerate() {
        // A shark of size 1 never eats, so its output ignores its input.
        let mistakes =
            problem.mistakes.iter().filter(|mistake| mistake.is_played() && mistake.id != "starts-at-one");
        for (at, mistake) in mistakes.enumerate() {
            // The rest are in the sweep.
            let forms = if problem.exact.is_some() { 3 } else { usize::from(at == 0 && place % 3 == 0) };
            for form in (0..mistake.forms()).step_by(mistake.forms() / 3 + 1).take(forms) {
                let verdict =
                    judge(problem.name(), &options(), |case| slipping(problem, &[(&mistake.id, form)], case));
                assert_eq!(verdict.mistakes, [&*mistake.id], "{} form {form}", problem.name());
            }
        }
    }
}

#[test]
fn mistakes_that_are_made_together_are_named_together() {
    for (name, slips) in [
        ("shark", &[("first-found", 5), ("leftover-nine", 0)][..]),
        ("coins", &[("limit-off-by-one", 0), ("both-fall", 0)]),
        ("cctv", &[("cameras-block", 0), ("missing-rotation", 2)]),
        ("dodge", &[("misses-head-on", 0), ("never-waits", 0)]),
        ("tomatoes", &[("one-source-at-a-time", 0), ("one-too-many", 0), ("diagonal", 0)]),
    ] {
        let verdict = judge(name, &options(), |case| slipping(problem(name), slips, case));
        assert_eq!(verdict.mistakes, slips.iter().map(|slip| slip.0).collect::<Vec<_>>());
    }
}

#[test]
fn a_program_that_only_resembles_a_mistake_gets_no_name() {
    for (problem, _) in typed() {
        let slips = [(&*problem.mistakes[0].id, 0)];
        let program =
            |case: Case| if case.cells <= 30 { slipping(problem, &slips, case) } else { prints(case.right) };
        let verdict = judge(problem.name(), &options(), program);
        assert_eq!((verdict.ending, verdict.mistakes), (Some(Ending::Exited), vec![]));
    }
}

#[test]
fn every_problem_has_the_mistakes_that_follow_from_its_answers() {
    fn each_line(case: &Case, change: impl FnMut(u32) -> u32) -> String {
        case.right
            .lines()
            .map(|line| line.parse().unwrap())
            .map(change)
            .map(|answer| answer.to_string() + "\n")
            .collect()
    }
    let named =
        |name, program: fn(Case) -> String| judge(name, &options(), |case| prints(program(case))).mistakes;
    assert_eq!(named("cabbages", |case| each_line(&case, |answer| answer + 1)), ["one-too-many"]);
    assert_eq!(named("shark", |case| each_line(&case, |answer| answer.saturating_sub(1))), ["one-too-few"]);
    assert_eq!(named("cabbages", |case| case.right.lines().take(1).collect()), ["first-case-only"]);
    assert_eq!(
        named("cabbages", |case| case.right.lines().rev().collect::<Vec<_>>().join(" ")),
        ["other-order"]
    );
    let running_total = |case: Case| {
        let mut total = 0;
        each_line(&case, |answer| {
            total += answer;
            total
        })
    };
    assert_eq!(named("cabbages", running_total), ["state-kept"]);
    let swapped = |case: Case| {
        let grid = &case.input.cases[0].grid;
        let reflowed = gridjudge::Grid::from_cells(grid.cols(), grid.rows(), grid.cells().to_vec()).unwrap();
        problem("tomatoes").answer(&reflowed.into()).unwrap()
    };
    assert_eq!(named("tomatoes", swapped), ["sides-swapped"]);
    // Failing only on thin boards, or joining the cases' answers, is neither of those.
    assert_eq!(
        named("coins", |case| if case.text.starts_with("1 ") { "7".into() } else { case.right }),
        [""; 0]
    );
    assert_eq!(named("cabbages", |case| case.right.replace('\n', "")), [""; 0]);
}

/// What is observed of a program that prints `wrong(right answer)` on the boards that it `fails`.
fn observed(name: &str, fails: fn(&gridjudge_core::Case) -> bool, wrong: fn(i64) -> i64) -> String {
    let program = |case: Case| {
        if fails(&case.input.cases[0]) {
            prints(wrong(case.right.parse().unwrap()).to_string())
        } else {
            prints(case.right)
        }
    };
    let found = report(problem(name), &options(), program).counterexample.unwrap();
    assert!(found.mistakes.is_empty());
    found.observations.iter().map(|seen| seen.text(gridjudge_core::Lang::En) + "\n").collect()
}

#[test]
fn what_the_failures_share_is_observed_only_if_they_share_something() {
    let seen = observed("shark", |case| case.grid.rows() >= 9, |right| right + 2);
    assert!(
        seen.contains("a side of 9 or more") && seen.contains("none does") && seen.contains("too large"),
        "{seen}"
    );
    let seen = observed("cctv", |case| case.find(4).count() > 0, |_| 99);
    assert!(seen.contains("1 or more of `4`") && seen.contains("printed 99"), "{seen}");
    let by_chance = |case: &gridjudge_core::Case| {
        (case.grid.rows() as i32 + case.grid.cells().iter().sum::<i32>()) % 3 == 2
    };
    assert_eq!(
        observed("shark", by_chance, |right| right * 2 - 3)
            .lines()
            .filter(|line| line.contains("failing"))
            .count(),
        0
    );
}

#[test]
fn a_program_that_ignores_its_input_gets_no_name() {
    let found = report(problem("shark"), &options(), |_| prints("0")).counterexample.unwrap();
    assert!(found.ignores_input && found.mistakes.is_empty());
}

#[test]
fn only_leading_white_space_is_a_fault_of_format() {
    let verdict = |change: fn(&str) -> String| {
        report(problem("cabbages"), &options(), |case| prints(change(&case.right))).verdict()
    };
    assert_eq!(verdict(|right| format!("{} \r\n\n", right.replace('\n', " "))), Some(lab::Verdict::Accepted));
    assert_eq!(verdict(|right| format!(" {right}")), Some(lab::Verdict::OutputFormat));
    assert_eq!(verdict(|right| right.replace('\n', "\n\n")), Some(lab::Verdict::OutputFormat));
}

#[test]
fn a_failure_on_the_largest_box_shrinks_in_few_runs() {
    // Only a run on a large box takes time, and then a tenth of a second.
    let large_runs = AtomicUsize::new(0);
    let clock = || Duration::from_millis(100) * large_runs.load(SeqCst) as u32;
    let found = report(problem("tomatoes"), &Options { clock: &clock, jobs: 1, ..options() }, |case| {
        large_runs.fetch_add(usize::from(case.cells > 2700), SeqCst);
        prints(if case.right.parse::<i32>().unwrap() > 3000 { "0".into() } else { case.right })
    });
    let found = found.counterexample.unwrap();
    assert!(found.found_input.cells() > 500_000 && found.input.cells() < 20_000, "{}", found.input.cells());
}

#[test]
fn a_warm_failure_counts_only_if_an_ordinary_run_fails_too() {
    let warm = |case: &Case, output: String| Run { is_warm: case.manner == Manner::Quick, ..prints(output) };
    let only_warm = judge("coins", &options(), |case| {
        warm(&case, if case.manner == Manner::Quick { "x".into() } else { case.right.clone() })
    });
    assert_eq!(only_warm, Verdict::default());
    let only_fresh = report(problem("coins"), &options(), |case| {
        warm(&case, if case.manner == Manner::Quick { case.right.clone() } else { "x".into() })
    });
    let found = only_fresh.counterexample.unwrap();
    assert!(!found.run.is_warm && found.input.cells() == 2);
}

#[test]
fn what_the_checked_build_finds_is_shrunk_though_the_answers_are_right() {
    let verdict = judge("cctv", &Options { has_checked: true, ..options() }, |case| match case.manner {
        Manner::Checked if case.input.cases[0].find(5).next().is_some() => {
            ends(Ending::Defect("index".into()))
        }
        Manner::Checked => ends(Ending::TimeLimit),
        _ => prints(case.right),
    });
    assert_eq!((verdict.input.as_str(), verdict.ending), ("1 1\n5\n", Some(Ending::Defect("index".into()))));
}

#[test]
fn a_time_limit_on_a_large_board_does_not_hide_a_wrong_answer_on_a_tiny_one() {
    let given = [input(problem("cctv"), &format!("8 8\n{}", "0 0 0 0 0 0 0 0\n".repeat(8)))];
    let found = report(problem("cctv"), &Options { given: &given, ..options() }, |case| match case.cells {
        ..30 if case.text.ends_with("2 6\n") => prints("9"),
        ..30 => prints(case.right),
        _ => Run { processor_time: case.limit, ..ends(Ending::TimeLimit) },
    });
    let found = found.counterexample.unwrap();
    assert!(found.verdict == lab::Verdict::WrongAnswer && found.also_over_limit);
}

#[test]
fn any_way_of_failing_without_a_camera_is_named() {
    let failures =
        [ends(Ending::Crash("IndexError".into())), prints("2147483647"), prints("inf"), prints("")];
    for failure in failures {
        let has_camera = |text: &str| text.split_once('\n').unwrap().1.contains(['1', '2', '3', '4', '5']);
        let verdict = judge("cctv", &options(), |case| {
            if has_camera(case.text) { prints(case.right) } else { failure.clone() }
        });
        assert_eq!(verdict.mistakes, ["no-cameras"], "{failure:?}");
    }
}

#[test]
fn an_extra_token_is_wrong() {
    let verdict = judge("coins", &options(), |case| prints(format!("{0} {0}", case.right)));
    assert_eq!((verdict.input.as_str(), verdict.mistakes), ("1 2\noo\n", vec![]));
}

#[test]
fn a_seed_gives_one_counterexample_on_any_number_of_jobs() {
    let program = |case: Case| prints(if case.text.contains("1 5 4\n") { "x".into() } else { case.right });
    let on = |jobs| judge("cctv", &Options { jobs, stress: Duration::from_secs(30), ..options() }, program);
    let alone = on(1);
    assert!(matches!(alone.origin, Some(Origin::Stress(_))));
    assert_eq!(alone.input, "1 3\n1 5 4\n");
    assert_eq!(on(5), alone);
}

#[test]
fn shrinking_keeps_the_kind_of_crash() {
    let given = [input(problem("shark"), "4\n9 1 1 2\n6 6 3 1\n0 1 6 0\n1 1 1 1\n")];
    let verdict = judge("shark", &Options { given: &given, ..options() }, |case| {
        ends(Ending::Crash(if case.text.matches('6').count() >= 2 { "SIGSEGV" } else { "SIGABRT" }.into()))
    });
    assert_eq!(
        (verdict.ending, verdict.origin),
        (Some(Ending::Crash("SIGSEGV".into())), Some(Origin::Given(0)))
    );
    let mut cells: Vec<&str> = verdict.input.split_whitespace().skip(1).collect();
    cells.sort_unstable();
    assert_eq!(cells, ["0", "6", "6", "9"]);
}

#[test]
fn one_run_over_the_limit_counts_whether_it_computed_or_slept() {
    for processor_time in [Duration::ZERO, LIMIT] {
        let runs = AtomicUsize::new(0);
        let verdict = judge("cctv", &options(), |case| match runs.fetch_add(1, SeqCst) {
            20 => Run { processor_time, ..ends(Ending::TimeLimit) },
            _ => prints(case.right),
        });
        assert_eq!((verdict.varies, verdict.ending), (true, Some(Ending::TimeLimit)));
    }
}

#[test]
fn a_hang_is_shrunk_with_short_runs_and_then_confirmed() {
    let given = [input(problem("cctv"), "3 3\n0 0 0\n0 5 0\n0 0 0\n")];
    for (is_stuck_on_small_boards, expected) in [(true, "1 1\n5\n"), (false, "3 3\n0 0 0\n0 5 0\n0 0 0\n")] {
        let long_waits = AtomicUsize::new(0);
        let verdict = judge("cctv", &Options { given: &given, ..options() }, |case| {
            long_waits.fetch_add(usize::from(case.limit == LIMIT), SeqCst);
            let is_late = case.limit < LIMIT || is_stuck_on_small_boards || case.cells >= 9;
            if case.text.contains("5\n") | case.text.contains(" 5 ") && is_late {
                Run { processor_time: case.limit, ..ends(Ending::TimeLimit) }
            } else {
                prints(case.right)
            }
        });
        assert_eq!((verdict.input.as_str(), verdict.ending), (expected, Some(Ending::TimeLimit)));
        assert_eq!(long_waits.into_inner(), 2);
    }
}

#[test]
fn output_that_varies_is_noticed() {
    let runs = AtomicUsize::new(0);
    let verdict = judge("shark", &options(), |case| {
        prints(if runs.fetch_add(1, SeqCst) % 3 == 2 { "77".into() } else { case.right })
    });
    assert!(verdict.varies && verdict.mistakes.is_empty(), "{verdict:?}");
}

#[test]
fn cancelling_keeps_the_best_counterexample_so_far() {
    let cancel = AtomicBool::new(false);
    let progress = |progress: Progress| {
        cancel.fetch_or(matches!(progress.stage, Stage::Shrinking { cells } if cells < 64), SeqCst);
    };
    let given = [input(problem("cctv"), &format!("8 8\n{}", "0 0 0 0 0 0 0 0\n".repeat(8)))];
    let options = Options { given: &given, cancel: &cancel, progress: &progress, jobs: 1, ..options() };
    let verdict =
        judge("cctv", &options, |case| prints(if case.cells > 9 { "x".into() } else { case.right }));
    let cells = verdict.input.matches('0').count();
    assert!(verdict.cancelled && (13..64).contains(&cells), "{verdict:?}");
}

#[test]
fn a_program_that_cannot_be_run_ends_the_judging() {
    let options = Options { stress: Duration::MAX, ..options() };
    let halt = lab::judge::<(), _>(problem("coins"), &options, &|_: Request| Err("no such file")).err();
    assert!(matches!(halt, Some(Halt::Program("no such file"))));
}
