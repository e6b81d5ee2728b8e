//! A user's folder to judge programs in.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, gridjudge, run};

pub const WRONG_SHARK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/learner/shark.py");

pub fn right_program(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/right").join(name)).unwrap()
}

/// A C program with this `main`, in which `answer()` reads a shark input and solves it.
pub fn shark_with(main: &str) -> String {
    let headers = "#include <stdlib.h>\n#include <time.h>\n#ifndef _WIN32\n#include <unistd.h>\n#endif\n";
    let solver = right_program("shark.c").replace("int main(", "int usual_main(");
    format!("{headers}{solver}\nint main(int argc, char **argv) {{ {main} }}\n")
}

/// A working folder and a temporary folder, both empty at first.
pub struct Desk {
    folder: TempDir,
    pub temporary: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    pub fn with(name: &str, text: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, text);
        desk
    }

    /// A desk with `main.c`; see [`shark_with`].
    pub fn with_main(main: &str) -> Self {
        Self::with("main.c", shark_with(main))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the working folder.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `gridjudge judge` with these arguments, and without stress or a search unless they ask for it.
    pub fn command(&self, args: &[&str]) -> Command {
        let no_stress: &[&str] = if args.contains(&"--stress") { &[] } else { &["--stress", "0"] };
        let searches = args.contains(&"--search") || args.contains(&"--fix");
        let no_search: &[&str] = if searches { &[] } else { &["--search", "0"] };
        // The tests run side by side already. A second job would double the work of each timed stage.
        let one_job: &[&str] = if args.contains(&"--jobs") || searches { &[] } else { &["--jobs", "1"] };
        self.here(&[&["judge"], no_stress, no_search, one_job, args].concat())
    }

    /// Any command, in the working folder.
    pub fn here(&self, args: &[&str]) -> Command {
        let mut command = gridjudge(args);
        command
            .current_dir(self.path(""))
            .env("TMPDIR", self.temporary.path())
            .env("TMP", self.temporary.path());
        command
    }

    pub fn judge(&self, args: &[&str]) -> Run {
        let ran = run(&mut self.command(args));
        self.assert_tidy();
        ran
    }

    /// The JSON report, whose verdict and exit status must be those of `verdict`.
    #[track_caller]
    pub fn expect(&self, verdict: &str, args: &[&str]) -> Value {
        let ran = self.judge(&[&["--json"], args].concat());
        let report = ran.json();
        assert_eq!(
            (report["verdict"].as_str(), ran.code),
            (Some(verdict), i32::from(verdict != "accepted")),
            "{ran:?}"
        );
        report
    }

    pub fn assert_tidy(&self) {
        let left: Vec<_> = fs::read_dir(self.temporary.path()).unwrap().collect();
        assert!(left.is_empty(), "left in the temporary folder: {left:?}");
    }
}

/// Checks that `text` has each phrase, wherever its lines were wrapped.
#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    let flowed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flowed.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}
