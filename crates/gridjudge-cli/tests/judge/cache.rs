//! Builds are kept by content.

use std::{fs, thread};

use crate::common::compilers::have;
use crate::common::run;
use crate::desk::Desk;

/// Prints its words and the moment at which it was compiled.
const SOURCE: &str = "#include <stdio.h>\nint main() { puts(WORDS \" \" __TIME__); }";

fn printed(desk: &Desk, words: &str, zone: &str) -> String {
    let flag = format!("'-DWORDS=\"{words}\"'");
    let mut command = desk.command(&["shark", "main.c", "--json", "--no-save", "--flags", &flag]);
    // The compiler's clock tells a new build from a kept one.
    let ran = run(command.env("GRIDJUDGE_CACHE", desk.path("cache")).env("TZ", zone));
    ran.json()["counterexample"]["got"].as_str().unwrap_or_else(|| panic!("{ran:?}")).to_owned()
}

#[test]
fn a_build_is_reused_until_its_source_or_flags_change_or_it_is_damaged() {
    if have(&["gcc"]) {
        let desk = Desk::with("main.c", SOURCE);
        let first = printed(&desk, "one", "AAA0");
        assert_eq!(printed(&desk, "one", "AAA6"), first);
        assert!(printed(&desk, "two", "AAA0").starts_with("two "));
        desk.write("main.c", SOURCE.replace("\" \"", "\"! \""));
        assert!(printed(&desk, "one", "AAA0").starts_with("one! "));

        desk.write("main.c", SOURCE);
        for entry in fs::read_dir(desk.path("cache")).unwrap() {
            let path = entry.unwrap().path();
            let mut bytes = fs::read(&path).unwrap();
            let length = bytes.len();
            bytes[length / 4..length / 2].fill(b'x');
            fs::write(path, bytes).unwrap();
        }
        let rebuilt = printed(&desk, "one", "AAA6");
        assert!(rebuilt.starts_with("one ") && rebuilt != first, "{rebuilt}");
    }
}

#[test]
fn a_draft_is_reused_until_its_source_changes() {
    if have(&["gcc"]) {
        let desk = Desk::with("in.txt", "2 2\n11\n11\n");
        let traced = |words: &str, zone: &str| {
            desk.write("main.c", SOURCE.replace("WORDS", &format!("\"{words}\"")));
            let mut command = desk.here(&["trace", "maze", "main.c", "in.txt", "--json"]);
            let ran = run(command.env("GRIDJUDGE_CACHE", desk.path("cache")).env("TZ", zone));
            ran.json()["steps"][0]["printed"].as_str().unwrap_or_else(|| panic!("{ran:?}")).to_owned()
        };
        let first = traced("one", "AAA0");
        assert_eq!(traced("one", "AAA6"), first);
        assert!(traced("two", "AAA0").starts_with("two "));
    }
}

#[test]
fn runs_at_once_share_a_cache() {
    if have(&["gcc"]) {
        let desk = Desk::with("main.c", SOURCE);
        thread::scope(|scope| {
            for words in ["one", "two", "one", "two"] {
                let desk = &desk;
                scope.spawn(move || assert!(printed(desk, words, "AAA0").starts_with(words)));
            }
        });
    }
}

#[test]
fn a_cache_that_cannot_be_written_costs_nothing() {
    if have(&["gcc"]) {
        let desk = Desk::with("main.c", SOURCE);
        desk.write("cache", "a file");
        assert!(printed(&desk, "one", "AAA0").starts_with("one "));
        assert_eq!(desk.read("cache"), "a file");
    }
}

#[test]
#[cfg(unix)]
fn an_interpreter_is_probed_once_until_its_version_is_chosen_anew() {
    use std::os::unix::fs::PermissionsExt;

    if have(&["python3"]) {
        let desk = Desk::with("main.py", "print('ran')");
        desk.write("shim", "#!/bin/sh\nprintf x >> asked\nexec python3 \"$@\"\n");
        fs::set_permissions(desk.path("shim"), fs::Permissions::from_mode(0o755)).unwrap();
        let asked = || {
            let mut command = desk.command(&["shark", "main.py", "--compiler", "./shim"]);
            assert_eq!(run(command.env("GRIDJUDGE_CACHE", desk.path("cache"))).code, 1);
            desk.read("asked").len()
        };
        // An answer also lapses on the hour, which may strike between two of these.
        let counts = [asked(), asked(), asked()];
        assert!(counts[0] == 1 && counts[2] <= 2, "{counts:?}");
        desk.write(".python-version", "");
        assert_eq!(asked(), counts[2] + 1);
    }
}
