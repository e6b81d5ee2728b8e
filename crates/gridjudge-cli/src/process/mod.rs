//! Running a child process within limits, and leaving nothing of it alive.
//!
//! No shell is involved. The input is a file, as on a contest's judge, so a
//! program may read it whole, ask for its size, or ignore it. Both outputs are
//! drained while `watch` holds the process and its descendants to the limits.
//! A child has the user's rights unless it is given a [`Sandbox`].

// Process groups, Job Objects and usage figures have no safe interface.
#![allow(unsafe_code)]

mod capture;
mod exit;
mod host;
pub mod sandbox;
mod watch;

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use capture::Capture;
pub use exit::Exit;
pub use host::Host;
use sandbox::{Role, Sandbox};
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
    /// Whole if the program exited. Otherwise a long one keeps only its beginning and its end.
    pub stdout: Vec<u8>,
    /// A long one keeps only its beginning and its end.
    pub stderr: Vec<u8>,
    /// Time spent computing or asleep, but not waiting for a core.
    pub time: Duration,
    /// The part of `time` that was spent computing, which no load on the machine excuses.
    pub cpu: Duration,
    pub memory: Peak,
    /// Whether a [`Host`] ran it. Then its time is only roughly known, and its memory not at all.
    pub is_warm: bool,
    /// The names of the files that it left in a folder of its own, in order.
    pub files_left: Vec<String>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }
}

/// What a program finds on its standard input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feed {
    #[default]
    File,
    /// Like typed input, it has no size, cannot be rewound, and comes a line at a time.
    Pipe,
    /// Like a keyboard that no one touches for a few seconds.
    Withheld,
}

impl Feed {
    fn open(self, input: &[u8]) -> io::Result<File> {
        if self != Self::File {
            let (reader, writer) = io::pipe()?;
            let input = input.to_owned();
            thread::Builder::new().spawn(move || self.type_in(writer, &input))?;
            return Ok(system::pipe_as_file(reader));
        }
        let mut file = system::nameless_file()?;
        file.write_all(input)?;
        file.rewind()?;
        Ok(file)
    }

    /// It ends when all is written, or soon after the program is gone.
    fn type_in(self, mut pipe: io::PipeWriter, input: &[u8]) -> io::Result<()> {
        const PAUSE: Duration = Duration::from_millis(15);
        const MOST_PAUSES: usize = 200;
        let mut pauses = 0..MOST_PAUSES;
        if self == Self::Withheld {
            pauses.by_ref().for_each(|_| thread::sleep(PAUSE));
        }
        for line in input.split_inclusive(|&byte| byte == b'\n') {
            pipe.write_all(line)?;
            // One pause more once the line is taken, since a reader may look for more at once.
            for _ in pauses.by_ref() {
                let was_taken = system::is_drained(&pipe);
                thread::sleep(PAUSE);
                if was_taken {
                    break;
                }
            }
        }
        Ok(())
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
    feed: Feed,
    sandbox: Option<Arc<Sandbox>>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            args: Vec::new(),
            env: Vec::new(),
            folder: None,
            feed: Feed::File,
            sandbox: None,
        }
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

    /// Sets the working directory, and sends temporary files there too, so that they go with it.
    pub fn at_home_in(self, folder: &Path) -> Self {
        ["TMPDIR", "TMP", "TEMP"]
            .into_iter()
            .fold(self, |program, name| program.env(name, folder))
            .inside(folder)
    }

    pub fn fed_by(mut self, feed: Feed) -> Self {
        self.feed = feed;
        self
    }

    /// A sandbox for this program, or `None` if programs are not confined.
    /// Beyond `readable`, it lets in the paths that the program's arguments name in full.
    pub fn sandbox(&self, role: Role, toolchain: &[PathBuf], readable: &[&Path]) -> Option<Arc<Sandbox>> {
        Sandbox::new(role, &self.command(), toolchain, readable).map(Arc::new)
    }

    /// In a sandbox it can write only in its working directory.
    pub fn confined(mut self, sandbox: Option<Arc<Sandbox>>) -> Self {
        self.sandbox = sandbox;
        self
    }

    /// Runs until the program exits, passes a limit, or `cancelled` says so.
    pub fn run(&self, input: &[u8], limits: Limits, cancelled: &dyn Fn() -> bool) -> io::Result<Run> {
        let mut child = self.spawn(self.feed.open(input)?, limits)?;
        let mut watch = Watch::start(limits);
        let stopped = loop {
            if child.wait(watch.until_next_look()) {
                break None;
            }
            if cancelled() {
                break Some(Ending::Cancelled);
            }
            if child.outputs(|[stdout, _]| stdout.total()) > OUTPUT_LIMIT {
                break Some(Ending::OverOutput);
            }
            if watch.until_next_look().is_zero()
                && let Some(ending) = watch.look(&child.sample())
            {
                break Some(ending);
            }
        };
        let mut remains = child.finish()?;
        if stopped.is_some() {
            remains.stdout.keep_only_ends();
        }
        let flooded = (remains.stdout.total() > OUTPUT_LIMIT).then_some(Ending::OverOutput);
        let cpu = remains.cpu.max(watch.cpu());
        let (time, memory, over) = watch.close(remains.cpu, remains.memory);
        Ok(Run {
            ending: stopped.or(flooded).or(over).unwrap_or(Ending::Exited(remains.exit)),
            stdout: remains.stdout.into_bytes(),
            stderr: remains.stderr.into_bytes(),
            time,
            cpu: cpu.min(time),
            memory,
            is_warm: false,
            files_left: Vec::new(),
        })
    }

    fn spawn(&self, stdin: File, limits: Limits) -> io::Result<system::Child> {
        system::Child::spawn(self.command(), stdin, self.sandbox.as_deref(), limits)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).envs(self.env.iter().map(|(name, value)| (name, value)));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
