//! Problems that a user brings: `judge --against`, `new`, `check`, and a description's path.

mod against;
mod checking;
#[path = "../common/mod.rs"]
mod common;
mod functions;
mod keeping;
mod manual;
mod reaching;
mod written;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, gridjudge, run};
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A copy of an example to work in, by default the teacher's.
struct Room {
    folder: TempDir,
    temporary: TempDir,
}

impl Room {
    /// `None` if the test must be skipped.
    fn new() -> Option<Self> {
        Self::of("teacher")
    }

    fn of(example: &str) -> Option<Self> {
        let room = Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        for folder in ["", "samples", "class"] {
            for entry in fs::read_dir(Path::new(ROOT).join("examples").join(example).join(folder))
                .into_iter()
                .flatten()
                .flatten()
            {
                if let Ok(text) = fs::read(entry.path()) {
                    room.write(Path::new(folder).join(entry.file_name()), text);
                }
            }
        }
        common::compilers::have(&["python3"]).then_some(room)
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes `to` as `from` with one change.
    fn derive(&self, to: &str, from: &str, old: &str, new: &str) {
        let text = self.read(from);
        assert!(text.contains(old), "no {old:?} in {from}");
        self.write(to, text.replacen(old, new, 1));
    }

    /// Runs these words, which must end with this status and leave no folder behind.
    #[track_caller]
    fn run(&self, status: i32, words: &str) -> Run {
        let mut words: Vec<&str> = words.split_whitespace().collect();
        if ["judge", "grade"].contains(&words[0]) && !words.contains(&"--stress") {
            words.splice(1..1, ["--stress", "0", "--seed", "1"]);
        }
        if words[0] == "judge" && !words.contains(&"--fix") {
            words.splice(1..1, ["--search=0", "--jobs=1"]);
        }
        // It refuses to start on a system that cannot confine.
        words.extend((words[0] == "grade").then_some("--unconfined"));
        let temporary = self.temporary.path();
        let ran =
            run(gridjudge(&words).current_dir(self.path("")).env("TMPDIR", temporary).env("TMP", temporary));
        assert_eq!(ran.code, status, "{words:?}: {ran:?}");
        assert!(fs::read_dir(temporary).unwrap().flatten().all(|entry| !entry.path().is_dir()), "{words:?}");
        ran
    }
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let flowed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flowed.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}
