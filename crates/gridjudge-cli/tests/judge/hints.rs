//! Advice for slips in reading and printing.

use crate::common::compilers::have;
use crate::desk::{Desk, assert_says, right_program};

#[test]
fn slips_in_c_are_explained() {
    let slips = [
        ("answer();", "printed nothing"),
        (r#"printf("time = %d\n", answer());"#, "Only the answer may be printed"),
        (r#"printf("%d.0\n", answer());"#, "The value is right"),
        (r#"freopen("input.txt", "r", stdin); printf("%d\n", scanf("%d", &n));"#, "such as input.txt"),
    ];
    for (main, advice) in slips.into_iter().filter(|_| have(&["gcc"])) {
        assert_says(&Desk::with_main(main).judge(&["shark", "main.c"]).stdout, &["Wrong answer", advice]);
    }
}

#[test]
fn slips_in_python_are_explained() {
    let slips = [
        ("n = int(input('N: '))\nprint(0)", "A prompt such as"),
        ("import sys\nsys.stdin = open('input.txt')", "such as input.txt"),
        ("n, m = map(int, input().split())", "`gridjudge rules shark`"),
        ("import my_helpers", "one file"),
        ("if True:\n\u{a0}\u{a0}print(0)", "look like spaces"),
    ];
    for (source, advice) in slips.into_iter().filter(|_| have(&["python3"])) {
        assert_says(&Desk::with("main.py", source).judge(&["shark", "main.py"]).stdout, &[advice]);
    }
}

#[test]
fn a_javascript_crash_shows_only_the_users_lines() {
    if have(&["node"]) {
        let ran =
            Desk::with("main.js", "const sea = [];\nconsole.log(sea[1][2]);").judge(&["shark", "main.js"]);
        assert_says(&ran.stdout, &["TypeError", "(main.js:2:", "An index is out of range"]);
        assert!(!ran.stdout.contains("node:internal"), "{ran:?}");
    }
}

#[test]
fn a_program_for_another_puzzle_is_recognised() {
    if have(&["gcc"]) {
        let ran = Desk::with("main.c", right_program("shark.c")).judge(&["cctv", "main.c"]);
        assert_says(&ran.stdout, &["seems to solve shark, not cctv"]);
    }
}

#[test]
fn a_wrong_number_gets_no_hint_and_no_false_name() {
    if have(&["gcc"]) {
        let ran = Desk::with_main(r#"answer(); puts("3");"#).judge(&["shark", "main.c"]);
        assert_says(&ran.stdout, &["No known mistake fits"]);
        assert!(!ran.stdout.contains("Hint") && !ran.stdout.contains("--mistake"), "{ran:?}");
    }
}
