use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gridjudge::problems;
use gridjudge_core::text::Strictness;
use serde_json::{Value, json};

use super::host::{Ending, Host, Role, Run};

/// A host whose clock moves only with its runs, so that no test waits.
struct Pretend<F> {
    /// From an input to how the run ends, its output and its milliseconds.
    program: F,
    millis: AtomicU64,
}

impl<F: Fn(&str) -> (Ending, String, u64) + Send + Sync> Host for Pretend<F> {
    fn run(&self, _: Role, input: &str, limit: Duration, _: &str, _: Duration) -> Run {
        let (ending, output, wanted) = (self.program)(input);
        let millis = wanted.min(limit.as_millis() as u64);
        let ending = if millis < wanted { Ending::Time } else { ending };
        self.millis.fetch_add(millis, Relaxed);
        Run {
            ending,
            detail: String::new(),
            output,
            stderr: String::new(),
            line: None,
            millis: millis as f64,
            has_read: true,
        }
    }

    fn build(&self, _: &str) -> Option<Role> {
        None
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.millis.fetch_add(1, Relaxed))
    }

    fn progress(&self, _: &str) {}
}

fn judged(program: impl Fn(&str) -> (Ending, String, u64) + Send + Sync + 'static) -> Value {
    judged_on(&(Arc::new(Pretend { program, millis: 0.into() }) as _))
}

fn judged_on(host: &Arc<dyn Host>) -> Value {
    let submission =
        json!({"puzzle": "shark", "seed": 1, "program": {"language": "python", "source": "", "slowness": 2}});
    serde_json::from_str(&super::reply(&submission.to_string(), host)).unwrap()
}

fn answer(puzzle: &str, input: &str) -> String {
    let problem = problems::find(puzzle)[0];
    let input = problem.parse(input, Strictness::Lenient);
    input.map_or_else(|_| "?".into(), |input| problem.answer(&input).unwrap())
}

#[test]
fn a_limit_is_a_verdict_only_on_a_small_input() {
    for (ending, verdict) in
        [(Ending::Time, "time-limit"), (Ending::Memory, "memory-limit"), (Ending::Stack, "runtime-error")]
    {
        for (from_bytes, verdict) in [(0, verdict), (400, "not-here")] {
            let program = move |input: &str| {
                (if input.len() > from_bytes { ending } else { Ending::Exited }, answer("shark", input), 10)
            };
            assert_eq!(judged(program)["verdict"], verdict, "{ending:?} from {from_bytes} bytes");
        }
    }
}

#[test]
fn a_right_program_has_the_stretched_limit_on_any_input() {
    for (start, slowest, verdict) in [
        ("20\n", 15_900, "accepted"),
        ("20\n", 16_100, "not-here"),
        ("2\n", 15_900, "accepted"),
        ("2\n", 16_100, "time-limit"),
    ] {
        let millis = move |input: &str| if input.starts_with(start) { slowest } else { 10 };
        let program = move |input: &str| (Ending::Exited, answer("shark", input), millis(input));
        assert_eq!(judged(program)["verdict"], verdict, "{start:?} {slowest}");
    }
}

#[test]
fn an_endless_loop_is_waited_for_once() {
    let host =
        Arc::new(Pretend { program: |_: &str| (Ending::Exited, String::new(), u64::MAX), millis: 0.into() });
    assert_eq!(judged_on(&(host.clone() as _))["verdict"], "time-limit");
    assert!((16_000..32_000).contains(&host.millis.load(Relaxed)));
}

#[test]
fn a_program_for_another_problem_is_told_so() {
    let finding = judged(|input| (Ending::Exited, answer("cctv", input), 1));
    let hint = finding["remarks"][0]["lines"][0]["ko"].as_str().unwrap();
    assert!(hint.contains("감시"), "{hint}");
}

#[test]
fn only_a_function_is_given_a_caller_before_it_is_compiled() {
    let source = "def solution(maps): pass";
    let prepared = |puzzle: &str| -> serde_json::Value {
        let program = serde_json::json!({ "language": "python", "source": source });
        let submission = serde_json::json!({ "program": program, "puzzle": puzzle, "seed": 1 });
        serde_json::from_str(&super::prepare(&submission.to_string())).unwrap()
    };
    let (function, program) = (prepared("game-map"), prepared("maze"));
    assert!(function["program"].as_str().unwrap().lines().eq([source, "_gj_call(lambda: solution, 1, -1)"]));
    assert!(function["prelude"].is_string() && program["prelude"].is_null() && program["program"] == source);
}
