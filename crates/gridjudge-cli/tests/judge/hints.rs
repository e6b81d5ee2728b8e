//! A hint is given where a run or a trial confirms it, and nowhere else.

use crate::common::compilers::{have, have_for};
use crate::desk::{Desk, assert_says, right_program, shark_with};

/// All the hints for a program that fails, as one text.
fn hints(puzzle: &str, name: &str, source: &str) -> String {
    let ran = Desk::with(name, source).judge(&[puzzle, name, "--json", "--seed", "1"]);
    assert_eq!(ran.code, 1, "{ran:?}");
    let hints = ran.json()["hints"].as_array().unwrap().clone();
    hints.iter().map(|hint| hint.as_str().unwrap()).collect::<Vec<_>>().join("\n")
}

/// Checks that a shark program's hints have the phrases of `due`, and none of `undue`.
#[track_caller]
fn check(name: &str, source: &str, due: &[&str], undue: &[&str]) {
    if have_for(name) {
        let hints = hints("shark", name, source);
        assert_says(&hints, due);
        assert!(!undue.iter().any(|phrase| hints.contains(phrase)), "{hints}");
    }
}

#[track_caller]
fn check_c(main: &str, due: &[&str], undue: &[&str]) {
    check("main.c", &shark_with(main), due, undue);
}

fn python_with(from: &str, to: &str) -> String {
    let right = right_program("shark.py");
    assert!(right.contains(from));
    right.replace(from, to)
}

const PRINT: &str = r#"printf("%d\n", answer());"#;

#[test]
fn reading_a_file_is_told_from_writing_one() {
    let (read, write) = (r#"freopen("C:/my/in.txt", "r", stdin);"#, r#"freopen("out.txt", "w", stdout);"#);
    check_c(&format!("{write} {PRINT}"), &["writes to the file `out.txt`"], &["reads"]);
    let guard = "int first = getchar(); if (first == EOF) return !puts(\"0\"); ungetc(first, stdin);";
    check_c(&format!("{read} {guard} {PRINT}"), &["from the file `in.txt`"], &["writes", "size 1"]);
    check_c(&format!("{read} {write} {guard} {PRINT}"), &["`in.txt`", "`out.txt`"], &[]);
    check(
        "main.py",
        &python_with("n = int", "import sys; sys.stdin = open('input')\nn = int"),
        &["`input`"],
        &[],
    );
}

#[test]
fn a_file_that_is_only_mentioned_gets_no_hint() {
    let source =
        "require('fs').readFileSync(process.platform === 'linux' ? 0 : './input.txt'); console.log(1);";
    check("main.js", source, &["printed `1` for every input"], &["file"]);
}

#[test]
fn only_a_program_that_reads_is_likened_to_a_shark_of_size_one() {
    check("main.py", "input()\nprint(0)", &["printed `0` for every input", "size 1"], &[]);
    check("main.py", "# input()\nprint(0)", &["printed `0` for every input"], &["size 1"]);
}

#[test]
fn a_program_with_its_example_in_the_source_is_told_that_it_reads_nothing() {
    let pasted = "import io, sys\nsys.stdin = io.StringIO('2\\n9 1\\n0 0\\n')\n".to_owned();
    check("main.py", &(pasted + &right_program("shark.py")), &["without waiting for any"], &[]);
    check("main.py", "input()\nprint(1)", &["for every input"], &["without waiting"]);
}

#[test]
fn a_habit_from_ones_own_machine_is_found_by_trial() {
    let rewinds =
        right_program("shark.c").replace("scanf(\"%d\", &n);", "scanf(\"%d\", &n);\n rewind( stdin );");
    check("main.c", &rewinds, &["Line 28 has `rewind(stdin)`"], &[]);
    let mixes = right_program("shark.c")
        .replace("#include <string.h>", "#include <string.h>\n#include <iostream>")
        .replace("scanf(\"%d\", &n);", "std::ios::sync_with_stdio(false); std::cin >> n;");
    if cfg!(target_os = "linux") {
        check("main.cpp", &mixes, &["sync_with_stdio(false)"], &[]);
        let two_readers = python_with("n = int(input())", "n = int(open(0, closefd=False).readline())");
        check("main.py", &two_readers, &["typed line by line"], &[]);
    }
}

#[test]
fn a_harmless_habit_is_not_blamed_for_a_wrong_answer() {
    check_c(
        r#"fflush(stdin); int time = answer(); printf("%d\n", time + (time == 3));"#,
        &[],
        &["fflush", "typed"],
    );
}

#[test]
fn line_ends_that_a_judge_does_not_have_are_found_by_trial() {
    for (split, hint) in
        [("strip().split('\\r\\n')", "as on Windows"), ("split('\\n')", "no newline at its end")]
    {
        let lines = format!(
            "lines = open(0, newline='').read().{split}\nn = int(lines[0])\nassert len(lines) == n + 1"
        );
        let source = python_with("n = int(input())", &format!("{lines}\ninput = iter(lines[1:]).__next__"));
        check("main.py", &source, &[hint], &[]);
    }
}

#[test]
fn another_judges_format_is_recognised() {
    let counted = r##"int cases; scanf("%d", &cases); printf("#1 %d\n", answer());"##;
    check_c(counted, &["number of cases", "`#1`"], &["debug"]);
    check(
        "main.py",
        &python_with("print(time)", "print('Case #1:', time)"),
        &["`Case #1:`"],
        &["number of cases"],
    );
}

#[test]
fn a_right_value_that_is_misprinted_is_told_how() {
    for (print, due) in [
        ("print('time =', time)", "Only the answer may be printed"),
        ("print(size); print(time)", "Only the answer may be printed"),
        ("print(time / 1)", "The value is right"),
        ("import sys; print(time, file=sys.stderr)", "went to standard error"),
        ("print(time); exit(1)", "exit code 0"),
        ("pass", "printed nothing"),
    ] {
        check("main.py", &python_with("print(time)", print), &[due], &[]);
    }
    check("main.py", &python_with("int(input())", "int(input('N: '))"), &["The prompt `N:`"], &[]);
}

#[test]
fn a_crash_in_python_is_explained() {
    check("main.py", "n, m = map(int, input().split())", &["`gridjudge rules shark`"], &[]);
    check("main.py", "import my_helpers", &["one file"], &[]);
    check("main.py", "if True:\n\u{a0}\u{a0}print(0)", &["look like spaces"], &[]);
}

#[test]
fn an_exception_in_a_thread_is_named_in_full() {
    let source = "public class Main { public static void main(String[] args) {
        new Thread(null, () -> System.out.println(\"\".charAt(1)), \"big\", 1 << 26).start(); } }";
    check("Main.java", source, &["StringIndexOutOfBoundsException", "thread", "out of range"], &["flush"]);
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
        assert_says(&hints("cctv", "main.c", &right_program("shark.c")), &["seems to solve shark, not cctv"]);
    }
}

#[test]
fn a_hint_leaves_the_right_play_in_place() {
    if have(&["python3"]) {
        let ran = Desk::with("main.py", "print('hello')").judge(&["shark", "main.py"]);
        assert_says(&ran.stdout, &["Hint", "The right play"]);
    }
}

#[test]
fn the_empty_line_after_a_number_is_pointed_out() {
    let java = |answer: &str| {
        format!(
            "public class Main {{ public static void main(String[] args) {{
                var in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
                int[][] far = new int[n + 2][m + 2];
                for (int r = 1; r <= n; r++) {{ String row = in.nextLine();
                    for (int c = 1; c <= m; c++) far[r][c] = '0' - row.charAt(c - 1); }}
                var queue = new java.util.ArrayDeque<int[]>(); queue.add(new int[] {{1, 1, 1}});
                for (int[] at; (at = queue.poll()) != null;) if (far[at[0]][at[1]] < 0) {{
                    far[at[0]][at[1]] = at[2];
                    for (int d = -1; d < 2; d += 2) for (int v = 0; v < 2; v++)
                        queue.add(new int[] {{at[0] + d * v, at[1] + d - d * v, at[2] + 1}}); }}
                System.out.println({answer}); }} }}"
        )
    };
    if have_for("Main.java") {
        let only_fault = hints("maze", "Main.java", &java("far[n][m]"));
        assert_says(&only_fault, &["line 4 gets that empty rest", "the program is right"]);
        let one_of_two = hints("maze", "Main.java", &java("far[n][m] * 2"));
        assert_says(&one_of_two, &["`nextLine()` in line 4"]);
        assert!(!(only_fault + &one_of_two).contains("bounds"));
    }
}

#[test]
fn debug_prints_are_pointed_out_though_the_logic_is_wrong_too() {
    let noisy = python_with("print(time)", "print([size]); print(time + time % 2)");
    check("main.py", &noisy, &["Only the answer may be printed"], &[]);
    check("main.py", &python_with("print(time)", "print(time + time % 2)"), &[], &["Only the answer"]);
}

#[test]
fn a_helper_of_ones_own_is_missed_however_it_is_imported() {
    check("main.py", "from .helpers import read", &["one file"], &[]);
    check("main.js", "require('./helpers')", &["one file"], &[]);
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn pypy_is_advised_only_if_it_passes() {
    if have(&["python3", "pypy3"]) {
        let hints = |condition: &str| {
            let hangs = format!("import sys\nwhile n > 18 and {condition}: pass\nseen = set()\n");
            let desk = Desk::with("main.py", right_program("shark.py").replacen("seen = set()\n", &hangs, 1));
            desk.expect("time-limit", &["shark", "main.py", "--time-limit", "1"])["hints"].to_string()
        };
        assert_says(
            &hints("sys.implementation.name != 'pypy'"),
            &["Under PyPy it passes", "--language pypy"],
        );
        assert!(!hints("True").contains("PyPy"));
    }
}
