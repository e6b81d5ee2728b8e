//! The whole pipeline, with closures in place of programs.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::Puzzle;
use gridjudge_core::lab::{self, Ending, Options, Origin, Progress, Run, Stage};
use gridjudge_core::text::Strictness;

const LIMIT: Duration = Duration::from_secs(2);
static NEVER: AtomicBool = AtomicBool::new(false);

fn options() -> Options<'static> {
    Options {
        seed: 7,
        stress: Duration::ZERO,
        jobs: 2,
        time_limit: LIMIT,
        saved: &[],
        cancel: &NEVER,
        progress: &|_| {},
    }
}

/// What a closure is given: the input, its right output, and the run's time limit.
struct Case<'a> {
    text: &'a str,
    right: String,
    cells: usize,
    limit: Duration,
}

fn prints(output: impl Into<Vec<u8>>) -> Run<()> {
    Run { ending: Ending::Exited, output: output.into(), time: Duration::ZERO, memory: None, extra: () }
}

fn ends(ending: Ending) -> Run<()> {
    Run { ending, ..prints("") }
}

/// A report without the puzzle's types.
#[derive(Debug, Default, PartialEq)]
struct Verdict {
    input: String,
    ending: Option<Ending>,
    origin: Option<Origin>,
    mistakes: Vec<&'static str>,
    varies: bool,
    cancelled: bool,
}

type Program<'a, P> = dyn Fn(&<P as Puzzle>::Input, Case) -> Run<()> + Sync + 'a;

fn judge_as<P: Complete>(options: &Options, program: &Program<P>) -> Verdict {
    let inputs = Mutex::new(HashSet::new());
    let run = |text: &str, limit| {
        let input = P::parse(text, Strictness::Contest).map_err(|error| format!("{error}:\n{text}"))?;
        inputs.lock().unwrap().insert(text.to_owned());
        let right = P::INFO.output(P::solution(&input).answer());
        Ok::<_, String>(program(&input, Case { text, right, cells: P::cells(&input), limit }))
    };
    let report = lab::judge::<P, _, _>(options, &run).unwrap();
    assert!(report.cancelled || report.cases == inputs.lock().unwrap().len());
    let clean = Verdict { cancelled: report.cancelled, ..Verdict::default() };
    report.counterexample.map_or(clean, |found| Verdict {
        input: found.input.to_string(),
        ending: Some(found.run.ending),
        origin: Some(found.origin),
        mistakes: found.mistakes,
        varies: found.varies.is_some(),
        cancelled: report.cancelled,
    })
}

fn judge(puzzle: &str, options: &Options, program: impl Fn(Case) -> Run<()> + Sync) -> Verdict {
    struct Judge<'a>(&'a Options<'a>, &'a (dyn Fn(Case) -> Run<()> + Sync));
    impl Task for Judge<'_> {
        type Output = Verdict;
        fn run<P: Complete>(self) -> Verdict {
            judge_as::<P>(self.0, &|_, case| self.1(case))
        }
    }
    Kind::find(puzzle).unwrap().run(Judge(options, &program))
}

#[test]
fn a_right_program_passes_thousands_of_valid_cases() {
    for kind in Kind::ALL {
        let cancel = AtomicBool::new(false);
        let progress = |progress: Progress| {
            cancel.fetch_or(progress.cases > 2500, SeqCst);
        };
        let options = Options { stress: Duration::MAX, cancel: &cancel, progress: &progress, ..options() };
        let verdict = judge(kind.info().name, &options, |case| prints(format!(" {} \r\n", case.right)));
        assert_eq!(verdict, Verdict { cancelled: true, ..Verdict::default() });
    }
}

#[test]
fn forms_of_each_mistake_get_its_name() {
    struct Check;
    impl Task for Check {
        type Output = ();
        fn run<P: Complete>(self) {
            for mistake in P::MISTAKES {
                let forms = (mistake.forms)();
                for &form in forms.iter().step_by(if forms.len() > 8 { forms.len() / 4 + 1 } else { 1 }) {
                    let program =
                        |input: &P::Input, _: Case| prints(P::INFO.output(P::act(form, input).answer));
                    assert_eq!(judge_as::<P>(&options(), &program).mistakes, [mistake.id], "{form:?}");
                }
            }
        }
    }
    for kind in Kind::ALL {
        kind.run(Check);
    }
}

#[test]
fn a_program_that_only_resembles_a_mistake_gets_no_name() {
    struct Check;
    impl Task for Check {
        type Output = ();
        fn run<P: Complete>(self) {
            let form = (P::MISTAKES[0].forms)()[0];
            let program = |input: &P::Input, case: Case| {
                prints(if case.cells <= 30 { P::INFO.output(P::act(form, input).answer) } else { case.right })
            };
            let verdict = judge_as::<P>(&options(), &program);
            assert_eq!((verdict.ending, verdict.mistakes), (Some(Ending::Exited), vec![]));
        }
    }
    for kind in Kind::ALL {
        kind.run(Check);
    }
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
    let saved = ["4\n9 1 1 2\n6 6 3 1\n0 1 6 0\n1 1 1 1\n".to_owned()];
    let verdict = judge("shark", &Options { saved: &saved, ..options() }, |case| {
        ends(Ending::Crash(if case.text.matches('6').count() >= 2 { "SIGSEGV" } else { "SIGABRT" }.into()))
    });
    assert_eq!(
        (verdict.ending, verdict.origin),
        (Some(Ending::Crash("SIGSEGV".into())), Some(Origin::Saved))
    );
    let mut cells: Vec<&str> = verdict.input.split_whitespace().skip(1).collect();
    cells.sort_unstable();
    assert_eq!(cells, ["0", "6", "6", "9"]);
}

#[test]
fn saved_inputs_outside_the_contest_are_skipped() {
    let saved = ["nonsense".to_owned(), "1 9\n0 0 0 0 0 0 0 0 0\n".to_owned()];
    assert_eq!(
        judge("cctv", &Options { saved: &saved, ..options() }, |case| prints(case.right)),
        Verdict::default()
    );
}

#[test]
fn only_a_run_alone_with_the_whole_limit_is_too_slow() {
    let running = AtomicUsize::new(0);
    let verdict = judge("cctv", &Options { jobs: 4, ..options() }, |case| {
        let others = running.fetch_add(1, SeqCst);
        std::thread::yield_now();
        running.fetch_sub(1, SeqCst);
        if others > 0 || case.limit < LIMIT { ends(Ending::TimeLimit) } else { prints(case.right) }
    });
    assert_eq!(verdict, Verdict::default());
}

#[test]
fn a_hang_is_shrunk_with_short_runs_and_then_confirmed() {
    let saved = ["3 3\n0 0 0\n0 5 0\n0 0 0\n".to_owned()];
    for (is_stuck_on_small_boards, expected) in [(true, "1 1\n5\n"), (false, saved[0].as_str())] {
        let long_waits = AtomicUsize::new(0);
        let verdict = judge("cctv", &Options { saved: &saved, ..options() }, |case| {
            long_waits.fetch_add(usize::from(case.limit == LIMIT), SeqCst);
            let is_late = case.limit < LIMIT || is_stuck_on_small_boards || case.cells >= 9;
            if case.text.contains("5\n") | case.text.contains(" 5 ") && is_late {
                ends(Ending::TimeLimit)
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
    let saved = [format!("8 8\n{}", "0 0 0 0 0 0 0 0\n".repeat(8))];
    let options = Options { saved: &saved, cancel: &cancel, progress: &progress, jobs: 1, ..options() };
    let verdict = judge("cctv", &options, |_| prints("x"));
    let cells = verdict.input.matches('0').count();
    assert!(verdict.cancelled && (2..64).contains(&cells), "{verdict:?}");
}

#[test]
fn a_program_that_cannot_be_run_ends_the_judging() {
    struct Check;
    impl Task for Check {
        type Output = Option<&'static str>;
        fn run<P: Complete>(self) -> Self::Output {
            let options = Options { stress: Duration::MAX, ..options() };
            lab::judge::<P, (), _>(&options, &|_: &str, _| Err("no such file")).err()
        }
    }
    assert_eq!(Kind::ALL[0].run(Check), Some("no such file"));
}
