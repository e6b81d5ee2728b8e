//! What the judge asks of whoever runs programs.

use std::borrow::Cow;
use std::time::Duration;

use gridjudge_core::call::{Separated, Signature};
use gridjudge_core::lab::{self, Request};
use gridjudge_core::problem::Venue;
use gridjudge_core::text::Strictness;
use gridjudge_core::{Message, Problem, escaped};
use gridjudge_source::Syntax;
use gridjudge_source::site::{Site, Tongue};

use crate::crashes::{Cause, Crash};
use crate::runtime::Runtime;

pub type Run = lab::Run<Evidence>;

/// A program that is ready to run.
pub trait Program: Trials {
    /// Why it could not be run at all, which ends the judging.
    type Error: Send;

    fn facts(&self) -> &Facts;

    fn run(&self, request: Request) -> Result<Run, Self::Error>;
}

/// Runs that look for the cause of a failure. Each gives `None` where it cannot be made.
pub trait Trials: Sync {
    fn try_run(&self, request: Request, circumstance: Circumstance) -> Option<Run>;

    /// The program built from another text.
    fn edited(&self, _code: &str) -> Option<Box<dyn Trials + '_>> {
        None
    }

    /// A copy that is only looked into, and so is built as quickly as may be. The error is the compiler's words.
    fn drafted(&self, code: &str, _purpose: Purpose) -> Result<Box<dyn Trials + '_>, String> {
        self.edited(code).ok_or_else(String::new)
    }

    /// The tree of a source in any language but Python, which a helper parses.
    fn parsed(&self) -> Option<Syntax> {
        None
    }

    /// The same source on another runtime.
    fn moved_to(&self, _runtime: Runtime) -> Option<Box<dyn Trials + '_>> {
        None
    }
}

/// What matters in a draft of a C or C++ program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// It stops at a bad index.
    Checks,
    /// It is optimised as the real one is.
    Speed,
}

/// How a trial differs from a run on a contest's judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circumstance<'a> {
    Usual,
    /// The input comes a line at a time, as from a keyboard.
    Typed,
    /// No one touches that keyboard.
    Withheld,
    /// This file is in its folder.
    File {
        name: &'a str,
        text: &'a str,
    },
}

/// What is known of a program before it runs.
#[derive(Clone, Default)]
pub struct Facts {
    /// A command has none.
    pub source: Option<Source>,
    pub language: Option<Language>,
    pub limits: Limits,
    /// Whether it has a build for [`lab::Manner::Checked`].
    pub has_checked: bool,
    /// What a contest's judge would not forgive, though we do.
    pub cautions: Vec<Message>,
    /// What the compiler noticed that can explain a failure.
    pub warnings: Vec<Remark>,
    /// The problem's site, and its function if it has one.
    pub venue: Venue,
    pub signature: Option<Signature>,
}

#[derive(Clone)]
pub struct Source {
    /// As the user named it.
    pub name: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Language {
    /// As `--language` takes it.
    pub id: String,
    pub title: &'static str,
    pub runtime: Runtime,
}

#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// On a contest's judge, with any allowance for the language.
    pub time: Duration,
    /// The contest's own time, if the language was given more.
    pub extended_from: Option<Duration>,
    pub mib: u64,
    /// Set where the limits cannot be held as a contest's judge holds them, as in a browser:
    /// about how many times longer a run takes there.
    pub slowness: Option<f64>,
}

impl Limits {
    /// The time here in which a program does at least as much as in `time` on a contest's judge.
    pub fn stretched(&self, time: Duration) -> Duration {
        self.slowness.map_or(time, |slowness| time.mul_f64(slowness.clamp(1.0, 10.0)))
    }
}

/// What a run shows beyond its output and its ending.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// With the user's own file names.
    pub stderr: String,
    /// What a function printed, which is not judged.
    pub prints: String,
    /// For a crash or a flood, what the runner can say of it.
    pub reason: Option<Message>,
    /// Whether a crash was only an exit code that the program chose.
    pub has_own_exit_code: bool,
    /// Whether it was a trap, at which a draft stops for a bad index.
    pub is_trapped: bool,
    /// Whether a memory limit was that of the stack.
    pub is_stack_full: bool,
    /// An uncaught exception in any thread, and the line of the source that it came from.
    pub crash: Option<Crash>,
    pub line: Option<u32>,
    /// What the checked build caught.
    pub defect: Option<Remark>,
    /// The names of the files that it left in its folder.
    pub files_left: Vec<String>,
}

/// What a compiler or a sanitizer says of a place in the source.
#[derive(Clone, Debug)]
pub struct Remark {
    pub kind: &'static str,
    /// Its number and its text.
    pub line: Option<(usize, String)>,
    pub message: Message,
    /// The tool's own words.
    pub words: String,
}

impl Evidence {
    /// The results in a caller's output. The rest is kept as the function's prints.
    pub fn results_in(&mut self, output: &[u8]) -> Vec<u8> {
        const MOST_PRINTED: usize = 1 << 16;
        let Separated { results, prints } = Separated::of(output);
        self.prints = escaped(&prints[..prints.len().min(MOST_PRINTED)]);
        results
    }

    /// Whether Python's own limit on recursion was met.
    pub(crate) fn is_too_deep(&self) -> bool {
        self.crash.as_ref().is_some_and(|crash| crash.cause == Some(Cause::RecursionLimit))
    }
}

impl Facts {
    /// Only what the problem decides.
    pub fn on(problem: &Problem) -> Self {
        let Site { venue, signature } = Site::of(problem);
        Self { venue, signature: signature.cloned(), ..Self::default() }
    }

    pub fn site(&self) -> Site<'_> {
        Site { venue: self.venue, signature: self.signature.as_ref() }
    }

    pub fn tongue(&self) -> Option<Tongue> {
        Tongue::named(&self.language.as_ref()?.id)
    }

    /// An input as the program must be given it.
    pub fn fed<'a>(&self, problem: &Problem, input: &'a str) -> Cow<'a, str> {
        if !self.site().needs_lengths(self.tongue()) {
            return input.into();
        }
        // A copy that holds many edits has a line of its own first.
        let count = self.signature.as_ref().map_or(0, |signature| signature.parameters.len());
        let own: String =
            input.split_inclusive('\n').skip(input.lines().count().saturating_sub(count)).collect();
        let read = problem.parse(&own, Strictness::Lenient);
        let answer = read.ok().and_then(|read| problem.answer(&read).ok());
        format!("{input}{}\n", answer.as_deref().unwrap_or("[]")).into()
    }

    pub(crate) fn runtime(&self) -> Option<Runtime> {
        self.language.as_ref().map(|language| language.runtime)
    }

    pub(crate) fn code(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.text)
    }
}
