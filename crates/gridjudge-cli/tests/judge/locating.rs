//! The line at fault: by an edit that is confirmed, by a profile, or by a crash.

use serde_json::{Value, json};

use crate::common::compilers::{have, have_for};
use crate::desk::{Desk, assert_says};
use crate::mazes::{self, line_with};

/// Long enough for a busy machine. A search ends as soon as it has found its edit.
const SEARCH: [&str; 4] = ["--search", "120", "--seed", "1"];

#[test]
fn the_edit_is_found_in_each_language_and_the_file_is_left_alone() {
    let slips = [
        ("a.py", mazes::PYTHON, "0 <= x", "0 < x"),
        ("a.c", mazes::C, "x >= m", "x >= n"),
        ("Main.java", mazes::JAVA, "y < 0", "y <= 0"),
    ];
    for (name, right, old, new) in slips.into_iter().filter(|(name, ..)| have_for(name)) {
        let wrong = right.replace(old, new);
        let desk = Desk::with(name, &wrong);
        let located =
            &desk.expect("wrong-answer", &[&["maze", name, "--fix"], &SEARCH[..]].concat())["located"];
        assert_eq!(
            (&located["kind"], &located["lines"]),
            (&json!("edit"), &json!([line_with(right, old)])),
            "{name}"
        );
        assert_eq!((located["fixed"].as_str(), desk.read(name)), (Some(right), wrong));
    }
}

#[test]
fn without_fix_only_the_line_is_named_and_after_the_verdict() {
    if have(&["python3"]) {
        let desk = Desk::with("a.py", mazes::PYTHON.replace("far[0][0] = 1", "far[0][0] = 2"));
        let report = desk.judge(&[&["maze", "a.py"], &SEARCH[..]].concat()).stdout;
        let (verdict, located) = report.split_once("In your code").expect(&report);
        assert_says(verdict, &["Wrong answer", "gridjudge trace maze a.py"]);
        assert_says(located, &["A change at line 5 makes every test pass", "far[0][0] = 2", "--fix"]);
        assert!(!located.contains("= 1"), "{located}");
    }
}

#[test]
fn a_program_that_reads_nothing_is_not_searched() {
    if have(&["python3"]) {
        let located = |start: &str| {
            let solver = mazes::PYTHON.replace('\n', "\n    ");
            let source = format!("{start}\nif 0 < 0:\n    {solver}\nelse:\n    print(1)\n");
            let args = [&["maze", "a.py"], &SEARCH[..]].concat();
            Desk::with("a.py", source).expect("wrong-answer", &args)["located"]["kind"].clone()
        };
        assert_eq!(located("import sys"), Value::Null);
        assert_eq!(located("import io, sys; sys.stdin = io.StringIO(sys.stdin.read())"), "edit");
    }
}

#[test]
fn two_edits_need_fix_and_one_that_mends_only_small_inputs_is_never_named() {
    if have(&["python3"]) {
        // Only the largest tests have so long a path.
        let capped = mazes::PYTHON.replace("print(far[n - 1][m - 1])", "print(min(far[n - 1][m - 1], 3000))");
        let desk = Desk::with("a.py", capped.replace("far[0][0] = 1", "far[0][0] = 2"));
        assert_eq!(
            desk.expect("wrong-answer", &["maze", "a.py", "--search", "3", "--seed", "1"])["located"],
            Value::Null
        );
        let report = desk.expect("wrong-answer", &[&["maze", "a.py", "--fix"], &SEARCH[..]].concat());
        assert_eq!(report["located"]["lines"], json!([5, 13]));
    }
}

#[test]
fn a_crash_names_its_innermost_line() {
    if have(&["python3"]) {
        let desk = Desk::with("a.py", "def last(cells):\n    return cells[99]\nprint(last(input()))\n");
        let located = &desk.expect("runtime-error", &["maze", "a.py"])["located"];
        assert_eq!((&located["kind"], &located["lines"]), (&json!("crash"), &json!([2])));
    }
}

#[test]
fn a_limit_names_the_hot_line_and_gives_only_the_advice_for_it() {
    let python = mazes::PYTHON
        .replace("while queue:", "rest = [0] * 10**6 * (n > 99)\nwhile rest:\n    rest.pop(0)\nwhile queue:");
    let slow = "vector<int> rest(n > 99 ? 3000000 : 0);\n    while (!rest.empty())\n        rest.erase(rest.begin());\n    cout <<";
    for (name, source, words) in
        [("a.py", python, "rest.pop"), ("a.cpp", mazes::CPP.replace("cout <<", slow), "rest.erase")]
    {
        if have_for(name) {
            let report =
                Desk::with(name, &source).expect("time-limit", &["maze", name, "--time-limit", "0.3"]);
            let located = &report["located"];
            assert_eq!(
                (&located["kind"], &located["lines"]),
                (&json!("hot-line"), &json!([line_with(&source, words)])),
                "{name}"
            );
            let hints = report["hints"].to_string();
            assert!(hints.contains("front of a plain list") && !hints.contains("depth-first"), "{hints}");
        }
    }
}
