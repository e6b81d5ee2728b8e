//! Building as the online judge does, and true hints when that fails.

use std::fs::File;
use std::process::Command;

use crate::common::compilers::{have, have_for};
use crate::desk::{Desk, assert_says, right_program, shark_with};

/// What a program prints, given that it is not the answer.
fn printed(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let report = Desk::with(name, source).expect("wrong-answer", &[&["shark", name], flags].concat());
    report["counterexample"]["got"].as_str().unwrap().to_owned()
}

#[test]
fn c_has_the_defines_of_the_online_judge() {
    if have(&["gcc"]) {
        let main = "\n#if !defined BOJ || !defined ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nprintf(\"%d\", answer());";
        Desk::with_main(main).expect("accepted", &["shark", "main.c"]);
    }
}

#[test]
fn java_has_its_defines_and_stack_whatever_the_encoding_and_line_ends() {
    if have(&["javac"]) {
        // The names are `상어` and `고기` in CP949, and the lines end with a lone CR.
        let source = b"// \x8c\x63\rclass \xb0\xed\xb1\xe2 {}\rpublic class \xbb\xf3\xbe\xee {\r\
            static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }\r\
            public static void main(String[] args) { System.out.print(\"at \" + System.getProperty(\"BOJ\")\r\
            + System.getProperty(\"ONLINE_JUDGE\") + \" \" + dive(3000000)); } }\r";
        assert_eq!(printed("a.java", source, &[]), "at 11 3000000");
    }
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn a_slower_language_gets_more_memory_unless_a_limit_is_given() {
    if have(&["python3"]) {
        // Wrong on every input and so run only a few times, but never over the limit.
        let desk = Desk::with("main.py", "x = b'a' * (150 << 20)\nprint('held')");
        desk.expect("wrong-answer", &["estates", "main.py", "--jobs", "1"]);
        desk.expect("memory-limit", &["estates", "main.py", "--jobs", "1", "--memory-limit", "64"]);
    }
}

#[test]
fn javascript_may_open_its_input_twice() {
    if have(&["node"]) {
        let source = "const fs = require('fs'), first = fs.readFileSync('/dev/stdin', 'utf8');
            fs.readFile('/dev/stdin', (_, second) => fs.createReadStream('/dev/stdin').on('data', (third) =>
              console.log([second, third, fs.readFileSync(0)].map((text) => first && first == text).join())));";
        assert_eq!(printed("main.js", source, &[]), "true,true,true");
    }
}

#[test]
fn pythons_stand_in_for_dev_stdin_starts_again() {
    if have(&["python3"]) {
        let desk = Desk::with("input", "1 2");
        let output = Command::new(if cfg!(windows) { "python" } else { "python3" })
            .args(["-B", "-c", "print(open.__module__, *(open('/dev/stdin').read() for _ in 'ab'), end='')"])
            .env("PYTHONPATH", concat!(env!("CARGO_MANIFEST_DIR"), "/src/languages/python"))
            .stdin(File::open(desk.path("input")).unwrap())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), "sitecustomize 1 2 1 2");
    }
}

#[test]
fn python_refuses_a_comment_that_names_no_encoding() {
    if have(&["python3"]) {
        let desk = Desk::with("main.py", "# coding: test 16236\n".to_owned() + &right_program("shark.py"));
        let report = desk.expect("compile-error", &["shark", "main.py"]);
        assert_says(report["reason"].as_str().unwrap(), &["encoding", "test"]);
    }
}

#[test]
fn comments_may_be_cp949_in_every_language() {
    let sources: [(&str, &[u8]); 4] = [
        ("a.c", b"#include <stdio.h>\r\n// \xbb\xf3\x8c\x63\r\nint main() { puts(\"ran\"); }"),
        ("a.py", b"# \xbb\xf3\x8c\x63\r\nprint('ran')"),
        ("a.js", b"/* \xbb\xf3\x8c\x63*/ console.log('ran')"),
        ("a.rs", b"// \xbb\xf3\x8c\x63\rfn main() { print!(\"ran\") }"),
    ];
    for (name, source) in sources.into_iter().filter(|(name, _)| have_for(name)) {
        assert_eq!(printed(name, source, &[]), "ran", "{name}");
    }
}

#[test]
fn a_hint_on_a_compile_error_is_given_only_on_evidence() {
    let sources: [(&[u8], Option<&str>); 12] = [
        (b"void main() {}", Some("Write `int main()`")),
        (b"#include \"grid.h\"\nint main() {}", Some("`grid.h` is beside your source")),
        (b"#include \"stdafx.h\"\nint main() {}", Some("`stdafx.h` exists only on Windows")),
        (b"int main() { __int64 n; }", (!cfg!(windows)).then_some("`__int64` exists only in Visual Studio")),
        (b"template <class T> concept Any = true;\nint main() {}", Some("It does compile as C++20")),
        ("\nint\u{a0}main() { return\u{a0}0; }".as_bytes(), Some("Line 2 has invisible characters")),
        (b"int \xbb\xf3\xbe\xee\xa1\xa1;", Some("Save the file as UTF-8")),
        (b"#include \"gone.h\"\nint main() {}", Some("a submission is one file")),
        (b"#include <iostrem>\nint main() {}", None),
        ("// \u{a0}\nint main() { int unused; return 0 } // scanf_s\u{a0}".as_bytes(), None),
        (b"template <class T> concept Any = true;\nint main() { return 0 }", None),
        (b"int mian() { return 0; }", None),
    ];
    for (source, hint) in sources.into_iter().filter(|_| have(&["g++"])) {
        let desk = Desk::with("code/main.cpp", source);
        desk.write("code/grid.h", "int n;");
        let ran = desk.judge(&["shark", "code/main.cpp"]);
        assert_says(&ran.stdout, &["Compile error", hint.unwrap_or_default()]);
        assert_eq!(ran.stdout.matches("Hint").count(), usize::from(hint.is_some()), "{ran:?}");
        assert!(!ran.stdout.contains("warning"), "{ran:?}");
    }
}

#[test]
fn mistyped_flags_are_bad_usage() {
    let c = shark_with("");
    let sources = [
        ("a.c", c.as_str(), "-stdd=c11"),
        ("a.c", c.as_str(), "O2"),
        ("a.c", c.as_str(), "-fsanitize=adress"),
        ("a.py", "pass", "--fast"),
        ("a.js", ";", "--fast"),
        ("a.rs", "fn main() {}", "--fast"),
    ];
    for (name, source, flag) in sources.into_iter().filter(|(name, ..)| have_for(name)) {
        let ran = Desk::with(name, source).judge(&["shark", name, "--flags", flag]);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{ran:?}");
        assert_says(&ran.stderr, &[flag.rsplit('=').next().unwrap()]);
    }
    if have(&["gcc"]) {
        Desk::with("a.c", "oops").expect("compile-error", &["shark", "a.c", "--flags", "-std=c99"]);
    }
}

#[test]
#[cfg(unix)]
fn a_broken_compiler_is_not_the_sources_fault() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::with("a.c", shark_with(""));
    desk.write("bin/cc", "#!/bin/sh\n[ $# = 1 ] || { echo 'error: no assembler'; exit 1; }\n");
    std::fs::set_permissions(desk.path("bin/cc"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let ran = desk.judge(&["shark", "a.c", "--compiler", "bin/cc", "--flags=-std=c99"]);
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{ran:?}");
    assert_says(&ran.stderr, &["cannot build even an empty program: error: no assembler", "hint: install"]);
}
