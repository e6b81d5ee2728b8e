//! Right programs, in every language and in the styles that people write, are accepted.

use crate::common::compilers::{have, have_for};
use crate::desk::{Desk, right_program};

/// Judges `programs/right/PUZZLE.EXTENSION`.
fn accepts(name: &str, flags: &[&str]) {
    let desk = Desk::with(name, right_program(name));
    let report = desk.expect("accepted", &[&[name.split('.').next().unwrap(), name], flags].concat());
    assert!(report["cases"].as_u64().unwrap() > 20 && report["counterexample"].is_null(), "{report}");
    assert_eq!(desk.names(), [name]);
}

macro_rules! accepted {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            if have_for($name) {
                accepts($name, &[]);
            }
        }
    )*};
}

// `shark.c` is accepted many times over in `pitfalls`.
accepted! {
    dodge_in_c: "dodge.c",
    dodge_in_python: "dodge.py",
    dodge_in_java: "dodge.java",
    coins_in_cpp: "coins.cpp",
    coins_in_javascript: "coins.js",
    cctv_in_cpp: "cctv.cpp",
    cctv_in_python: "cctv.py",
    cctv_in_rust: "cctv.rs",
    shark_in_python: "shark.py",
    shark_in_javascript: "shark.js",
}

#[test]
fn cctv_in_pypy() {
    if have(&["pypy3"]) {
        accepts("cctv.py", &["--language", "pypy"]);
    }
}
