//! Building: compilers, their flags and their errors.

use crate::common::compilers::{have, have_for};
use crate::common::run;
use crate::desk::{Desk, assert_says, right_program};

#[test]
fn a_compile_error_names_the_users_file() {
    let sources = [
        ("내 풀이.c", "\nint main() { return x; }", "내 풀이.c:2:"),
        ("내 풀이.cpp", "\nint main() { return x; }", "내 풀이.cpp:2:"),
        ("내 풀이.py", "\nprint(1 +)", "\"내 풀이.py\", line 2"),
        ("내 풀이.java", "public class 상어 {\n int x = y; }", "내 풀이.java:2:"),
        ("내 풀이.js", "\nlet 1;", "내 풀이.js:2"),
        ("내 풀이.rb", "\nputs 1 +* )", "내 풀이.rb:2:"),
        ("내 풀이.rs", "\nfn main() { x }", "내 풀이.rs:2:"),
    ];
    for (name, source, place) in sources.into_iter().filter(|(name, ..)| have_for(name)) {
        let ran = Desk::with(name, source).judge(&["shark", name]);
        assert_says(&ran.stdout, &["Compile error", place]);
        assert!(ran.code == 1 && !ran.stdout.to_lowercase().contains("judged"), "{ran:?}");
    }
}

#[test]
fn a_compile_error_has_every_json_field() {
    if have(&["gcc"]) {
        let report =
            Desk::with("main.c", "oops").expect("compile-error", &["shark", "main.c", "--seed", "4"]);
        let fields = ["cases", "seed", "counterexample", "mistakes"]
            .map(|field| report.get(field).unwrap().to_string());
        assert_eq!(fields, ["0", "4", "null", "[]"]);
        assert_says(report["reason"].as_str().unwrap(), &["main.c:1"]);
    }
}

#[test]
fn a_missing_compiler_is_named_with_what_to_install() {
    for (name, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.py", "python3"),
        ("a.java", "javac"),
        ("a.js", "node"),
        ("a.rs", "rustc"),
        ("a.kt", "kotlinc"),
        ("a.go", "go"),
        ("a.cs", "mcs"),
        ("a.swift", "swiftc"),
        ("a.rb", "ruby"),
    ] {
        let desk = Desk::with(name, "x");
        let ran = run(desk.command(&["shark", name]).env("PATH", desk.path("")));
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
        assert_says(&ran.stderr, &[tool, "hint: install"]);
    }
}

#[test]
fn the_language_compiler_and_flags_can_be_chosen() {
    if have(&["gcc"]) {
        let source = "#include <stdio.h>\nint main() {\n#ifndef __OPTIMIZE__\nputs(WORDS);\n#endif\n}";
        let args = [
            "shark",
            "code.txt",
            "--language",
            "C",
            "--compiler",
            "gcc",
            "--flags",
            r#"-O0 '-DWORDS="a b"'"#,
        ];
        assert_eq!(
            Desk::with("code.txt", source).expect("wrong-answer", &args)["counterexample"]["got"],
            "a b"
        );
    }
}

#[test]
fn a_source_runs_away_from_the_users_folder() {
    if have(&["gcc"]) {
        let desk = Desk::with_main(r#"fclose(fopen("output.txt", "w")); printf("%d\n", answer());"#);
        desk.expect("accepted", &["shark", "main.c"]);
        assert_eq!(desk.names(), ["main.c"]);
    }
}

#[test]
fn ruby_is_judged_and_its_crash_explained() {
    if have(&["ruby"]) {
        Desk::with("main.rb", right_program("shark.rb")).expect("accepted", &["shark", "main.rb"]);
        let ran = Desk::with("main.rb", "sea = [[1]]\nputs sea[1][0]").judge(&["shark", "main.rb"]);
        assert_says(&ran.stdout, &["Runtime error", "main.rb:2:", "An index is out of range"]);
    }
}

#[test]
fn any_command_can_be_judged() {
    let report =
        Desk::new().expect("accepted", &["coins", "--", crate::common::BINARY, "solve", "coins", "--strict"]);
    assert!(
        report["slowest_seconds"].as_f64().unwrap() > 0.0
            && report["peak_memory_mib"].as_f64().unwrap() > 0.5
    );
}

#[test]
fn javascript_reads_its_input_in_every_usual_way_and_recurses_deeply() {
    if have(&["node"]) {
        let source = "const fs = require('fs'), dive = (n) => n && 1 + dive(n - 1);
            const first = fs.readFileSync('./dev/stdin', 'utf8');
            const others = [0, '/dev/stdin'].map((path) => typeof fs.readFileSync(path, 'utf8'));
            console.log(first.includes('9'), ...others, dive(process.env.OS ? 1000 : 100000) > 0);";
        let report = Desk::with("main.js", source).expect("wrong-answer", &["shark", "main.js"]);
        assert_eq!(report["counterexample"]["got"], "true string string true");
    }
}

#[test]
fn what_cannot_be_judged_is_refused_with_a_way_forward() {
    let desk = Desk::with("main.py", right_program("shark.py"));
    desk.write("notes.txt", "print(1)");
    desk.write("empty.py", "\n");
    desk.write("a.exe", b"MZ\x90\0\x03\0\0\0\0\0");
    let refusals: &[(&[&str], &str)] = &[
        (&[], "SOURCE"),
        (&["gone.py"], "no such file"),
        (&["."], "it is a folder"),
        (&["notes.txt"], "--language"),
        (&["empty.py"], "is empty"),
        (&["a.exe"], "after `--`"),
        (&["--", "main.py"], "leave out the `--`"),
        (&["--", "python3 main.py"], "no shell"),
        (&["main.py", "--", "python3"], "cannot be used with"),
        (&["main.py", "--compiler", "no-such-python"], "`no-such-python`"),
        (&["main.py", "--language", "pyhton"], "did you mean `python`"),
        (&["main.py", "--flags", "'"], "not closed"),
        (&["main.py", "--stress", "nan"], "0 or more"),
        (&["main.py", "--jobs", "0"], "1 or more"),
    ];
    for (args, advice) in refusals {
        let ran = desk.judge(&[&["shark"], *args].concat());
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{ran:?}");
        assert_says(&ran.stderr, &[advice]);
    }
}
