//! Running a child process within limits, and leaving nothing of it alive.
//!
//! No shell is involved. The input is a file, as on a contest's judge, so a
//! program may read it whole, ask for its size, or ignore it. Both outputs are
//! drained while `watch` holds the process and its descendants to the limits.
//! This is no sandbox: the child has the user's rights.

// Process groups, Job Objects and usage figures have no safe interface.
#![allow(unsafe_code)]

mod capture;
mod exit;
mod watch;

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use capture::Capture;
pub use exit::Exit;
pub use system::Nursery;
use watch::Watch;

pub const MIB: u64 = 1 << 20;
/// The most bytes that a program may print.
pub const OUTPUT_LIMIT: u64 = 16 * MIB;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes. Address space is free, since runtimes reserve gigabytes of it.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    OverTime,
    OverMemory,
    OverOutput,
    Cancelled,
}

/// The most resident bytes that a run held. The two differ when it was too short to look at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peak {
    pub at_least: u64,
    pub at_most: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// A long output keeps only its beginning and its end.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Time spent computing or asleep, but not waiting for a core.
    pub time: Duration,
    pub memory: Peak,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }
}

/// What the system knows of a child that has been reaped.
struct Remains {
    exit: Exit,
    cpu: Duration,
    memory: Peak,
    stdout: Capture,
    stderr: Capture,
}

/// A command that can be run many times, from many threads.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    args: Vec<OsString>,
    env: Vec<(&'static str, OsString)>,
    folder: Option<PathBuf>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), args: Vec::new(), env: Vec::new(), folder: None }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, value.into()));
        self
    }

    /// Sets the working directory.
    pub fn inside(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = Some(folder.into());
        self
    }

    /// Runs until the program exits, passes a limit, or `cancelled` says so.
    pub fn run(&self, input: &[u8], limits: Limits, cancelled: &dyn Fn() -> bool) -> io::Result<Run> {
        let mut child = system::Child::spawn(&mut self.command(input)?, limits)?;
        let mut watch = Watch::start(limits);
        let stopped = loop {
            if child.wait(watch.until_next_look()) {
                break None;
            }
            if cancelled() {
                break Some(Ending::Cancelled);
            }
            if child.printed() > OUTPUT_LIMIT {
                break Some(Ending::OverOutput);
            }
            if watch.until_next_look().is_zero()
                && let Some(ending) = watch.look(&child.sample())
            {
                break Some(ending);
            }
        };
        let remains = child.finish()?;
        let flooded = (remains.stdout.total() > OUTPUT_LIMIT).then_some(Ending::OverOutput);
        let (time, memory, over) = watch.close(remains.cpu, remains.memory);
        Ok(Run {
            ending: stopped.or(flooded).or(over).unwrap_or(Ending::Exited(remains.exit)),
            stdout: remains.stdout.into_bytes(),
            stderr: remains.stderr.into_bytes(),
            time,
            memory,
        })
    }

    fn command(&self, input: &[u8]) -> io::Result<Command> {
        let mut stdin = system::nameless_file()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.path);
        command.args(&self.args).envs(self.env.iter().map(|(name, value)| (name, value)));
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }
}
