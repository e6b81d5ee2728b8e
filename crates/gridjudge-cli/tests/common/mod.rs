//! What the tests of the real binary share.

// Each test file is its own crate, and uses only some of this.
#![allow(dead_code)]

pub mod compilers;
#[cfg(unix)]
pub mod terminal;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

/// The binary with these arguments, speaking English unless they say otherwise.
pub fn gridjudge(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    if !args.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
}

/// How a run ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().expect("it exits by itself"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
