//! The verdicts other than a wrong answer, and what is said with each.

use serde_json::{Value, json};

use crate::common::compilers::have;
use crate::desk::{Desk, assert_says, right_program};

fn said(report: &Value, field: &str) -> String {
    report[field].to_string()
}

#[test]
fn undefined_behaviour_is_shown_with_its_line_though_the_answers_are_right() {
    if have(&["gcc"]) {
        let reads_first = "volatile int fish = sea[r][c];\n            if (r < 0 ||";
        let desk = Desk::with("main.c", right_program("shark.c").replace("if (r < 0 ||", reads_first));
        let report = desk.expect("undefined-behaviour", &["shark", "main.c"]);
        let found = &report["counterexample"];
        assert_eq!([&found["defect"]["line"], &found["cells"]], [&json!(18), &json!(4)], "{report}");
        assert_says(
            &desk.judge(&["shark", "main.c"]).stdout,
            &["outside an array", "Line 18 volatile int fish = sea[r][c];", "passes or fails by luck"],
        );
    }
}

#[test]
fn a_warning_is_shown_beside_a_failure_and_not_otherwise() {
    if have(&["gcc"]) {
        let main =
            |wrong: u8| format!("int time = answer(), x; if (x = {wrong}) time *= 2; printf(\"%d\", time);");
        let desk = Desk::with_main(&main(1));
        assert_eq!(desk.expect("wrong-answer", &["shark", "main.c"])["warnings"][0]["kind"], "assignment");
        assert_says(&desk.judge(&["shark", "main.c"]).stdout, &["The compiler warns", "Did you mean `==`?"]);
        assert_eq!(Desk::with_main(&main(0)).expect("accepted", &["shark", "main.c"])["warnings"], json!([]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizer_that_the_user_asks_for_is_obeyed() {
    if have(&["gcc"]) {
        let desk = Desk::with_main(r#"volatile int odd = (int) (1e30 * argc); printf("%d\n", answer());"#);
        desk.expect("undefined-behaviour", &["shark", "main.c", "--flags=-fsanitize=float-cast-overflow"]);
    }
}

#[test]
fn leading_white_space_is_shown() {
    if have(&["python3"]) {
        let desk = Desk::with("main.py", format!("print(end='\\n \\t')\n{}", right_program("shark.py")));
        let found = &desk.expect("output-format", &["shark", "main.py"])["counterexample"];
        assert_eq!(found["got"].as_str().unwrap().replace('\r', ""), "\n \t0");
        assert_says(&desk.judge(&["shark", "main.py"]).stdout, &["Output format error", "line 1", "↵ ·→0↵"]);
    }
}

#[cfg(unix)]
#[test]
fn a_hang_that_comes_and_goes_is_a_time_limit_that_varies() {
    if have(&["gcc"]) {
        let main = r#"struct timespec now; clock_gettime(CLOCK_REALTIME, &now);
            for (volatile int spin = now.tv_nsec / 1000 % 13 == 0; spin;); printf("%d\n", answer());"#;
        let report = Desk::with_main(main).expect("time-limit", &["shark", "main.c", "--time-limit", "0.3"]);
        assert_eq!(report["counterexample"]["varies"], true);
        assert_says(&said(&report, "observations"), &["The time varies"]);
    }
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn an_endless_loop_is_suspected_only_on_a_tiny_input() {
    if have(&["python3"]) {
        let hints = |condition: &str| {
            let hangs = format!("while {condition}: pass\nseen = set()\n");
            let desk = Desk::with("main.py", right_program("shark.py").replacen("seen = set()\n", &hangs, 1));
            said(&desk.expect("time-limit", &["shark", "main.py", "--time-limit", "0.5"]), "hints")
        };
        let (on_tiny, on_large) = (hints("n == 2 and 1 in sea[0]"), hints("n > 18"));
        assert_says(&on_tiny, &["loop that never ends"]);
        assert_says(&on_large, &["right so far"]);
        assert!(!on_tiny.contains("so far") && !on_large.contains("loop"), "{on_tiny} {on_large}");
    }
}

/// Floods each group of cabbages by recursion. `extra` is added to each case's answer.
fn cabbages(extra: &str) -> String {
    format!(
        "def flood(x, y):
    if (x, y) in left:
        left.remove((x, y))
        flood(x + 1, y), flood(x - 1, y), flood(x, y + 1), flood(x, y - 1)
        return 1
    return 0
for case in range(int(input())):
    left = {{tuple(map(int, input().split())) for _ in range(int(input().split()[2]))}}
    print(sum(flood(*cell) for cell in list(left)) + ({extra}))
"
    )
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn the_problems_advice_comes_with_a_full_stack() {
    if have(&["python3"]) {
        let report = Desk::with("main.py", cabbages("0")).expect("runtime-error", &["cabbages", "main.py"]);
        assert_says(&said(&report, "hints"), &["setrecursionlimit", "2,500 cabbages"]);
    }
}

#[test]
fn the_line_and_the_case_that_failed_are_pointed_out() {
    if have(&["python3"]) {
        let desk = Desk::with("main.py", cabbages("case == 1"));
        let ran = desk.judge(&["cabbages", "main.py"]);
        assert_says(&ran.stdout, &["First difference, in line 2", "The right play of case 2", "--case 2"]);
    }
}

#[test]
fn two_mistakes_are_both_named() {
    if have(&["python3"]) {
        let source = "from collections import deque
n = int(input()); sea = [list(map(int, input().split())) for _ in range(n)]
r, c = [(i, j) for i in range(n) for j in range(n) if sea[i][j] == 9][0]
size, ate, total = 2, 0, 0
while True:
    queue = deque([(r, c, 0)]); seen = {(r, c)}
    while queue:
        y, x, d = queue.popleft()
        if 0 < sea[y][x] < size: break
        for v, u in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
            if 0 <= v < n and 0 <= u < n and (v, u) not in seen and sea[v][u] <= size:
                seen.add((v, u)); queue.append((v, u, d + 1))
    else: break
    r, c = y, x; sea[y][x] = 0; total += d; ate += 1
    if ate == size: size, ate = size + 1, 0
print(total)";
        let report =
            Desk::with("main.py", source).expect("wrong-answer", &["shark", "main.py", "--seed", "1"]);
        assert_eq!(report["mistakes"], json!(["first-found", "leftover-nine"]));
    }
}

#[test]
fn a_wrong_number_gets_what_was_seen_and_no_hint_or_name() {
    if have(&["gcc"]) {
        let desk = Desk::with_main(r#"int time = answer(); printf("%d\n", time > 4 ? 4 : time);"#);
        let ran = desk.judge(&["shark", "main.c", "--seed", "1"]);
        assert_says(&ran.stdout, &["No known mistake fits", "passes your 4"]);
        assert!(!ran.stdout.contains("Hint") && !ran.stdout.contains("--mistake"), "{ran:?}");
    }
}
