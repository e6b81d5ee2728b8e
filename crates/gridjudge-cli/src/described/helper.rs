//! A program that belongs to a problem. It is built, confined and run like any that is judged.

use std::path::Path;
use std::time::Duration;

use gridjudge_core::call::Separated;
use gridjudge_core::{Message, msg};
use gridjudge_judge::Crash;
use gridjudge_source::site::Site;

use super::headers::{self, Admit};
use crate::failure::{Failure, Status};
use crate::interrupt::{self, Graceful};
use crate::languages::{BuildError, Language, Recipe, Source};
use crate::process::{Ending, Exit, Limits, MIB, Nursery, OUTPUT_LIMIT, Run};
use crate::runner::{Built, any_seed};
use crate::{files, ui};

/// It may be a plain search that is wasteful with both.
pub(super) const MEMORY: u64 = 2048 * MIB;
pub(super) const STACK: u64 = 512 * MIB;

pub struct Helper {
    pub source: Source,
    pub language: Language,
    /// The name and the bytes of each header that it has beside it.
    pub headers: Vec<(String, Vec<u8>)>,
    built: Built,
}

pub(super) fn over_time(time: Duration) -> Message {
    msg!("helper-over-time", seconds = format!("{:.1}", time.as_secs_f64()))
}

impl Helper {
    pub(super) fn build(path: &Path, nursery: &Nursery) -> Result<Self, Failure> {
        Self::build_within(path, Site::default(), nursery, &|_| Ok(()))
    }

    /// A solution is built for its `site`, and any other program for none.
    pub(super) fn build_within(
        path: &Path,
        site: Site,
        nursery: &Nursery,
        admit: Admit,
    ) -> Result<Self, Failure> {
        const SHOWN_LINES: usize = 12;
        let source = Source::read(path)?;
        let language = Language::of_file(path)
            .ok_or_else(|| msg!("build-unknown-language", path = files::shown(path)))?;
        if site.needs_lengths(language.tongue()) {
            return Err(msg!("call-no-lengths").into());
        }
        let recipe = Recipe {
            language,
            compiler: None,
            flags: &[],
            memory: MEMORY,
            wanted_stack: STACK,
            inherited_stack: nursery.stack,
            draft: None,
            site,
            tongue: language.tongue(),
        };
        let mut headers = Vec::new();
        let is_c = matches!(language, Language::C | Language::Cpp);
        let text = is_c
            .then(|| headers::inlined(&source, files::folder_of(path), admit, &mut headers))
            .transpose()?;
        let whole = text.filter(|_| !headers.is_empty()).map(|text| source.edited(&text));
        let _graceful = Graceful::begin();
        match Built::from_source(whole.as_ref().unwrap_or(&source), &recipe) {
            _ if interrupt::raised() => Err(Self::interrupted()),
            Ok(built) => Ok(Self { source, language, headers, built }),
            Err(BuildError::Failed(failure)) => Err(failure),
            Err(BuildError::Rejected(rejection)) => {
                let said = ui::lines(rejection.said.lines().take(SHOWN_LINES));
                let failure = Failure::new(msg!("helper-rejected", path = source.name, said = said));
                Err(rejection.hints.into_iter().fold(failure, Failure::hint))
            }
        }
    }

    pub fn interrupted() -> Failure {
        Failure::new(msg!("helper-interrupted")).status(Status::Interrupted)
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    fn limits(&self, time: Duration) -> Limits {
        Limits { time, memory: self.language.memory_limit(MEMORY) }
    }

    fn guarded(run: impl FnOnce() -> Result<Run, Failure>) -> Result<Run, Message> {
        let _graceful = Graceful::begin();
        run().map_err(|failure| failure.details().message.clone())
    }

    /// An ordinary run with these arguments. The error says why it could not start.
    pub fn run(&self, args: &[&str], input: &str, time: Duration) -> Result<Run, Message> {
        self.run_among(&[], args, input, time)
    }

    /// Likewise, with the names and texts of files to put in its folder.
    pub(super) fn run_among(
        &self,
        files: &[(&str, &str)],
        args: &[&str],
        input: &str,
        time: Duration,
    ) -> Result<Run, Message> {
        Self::guarded(|| self.built.run_with_args(args, files, input, self.limits(time), &interrupt::raised))
    }

    /// A warm run if there can be one.
    pub(super) fn run_quick(&self, input: &str, time: Duration) -> Result<Run, Message> {
        Self::guarded(|| self.built.run_quick(input, any_seed(), self.limits(time), &interrupt::raised))
    }

    /// Likewise, but only an ordinary run is believed to fail.
    pub(super) fn run_confirmed(&self, input: &str, time: Duration) -> Result<Run, Message> {
        let run = self.run_quick(input, time)?;
        if run.is_warm && !run.succeeded() { self.run(&[], input, time) } else { Ok(run) }
    }

    pub fn has_checked(&self) -> bool {
        self.built.artifact.twin.is_some()
    }

    /// How its checked build ends, if it has one, and the undefined behaviour that it finds.
    pub fn run_checked(&self, input: &str, time: Duration) -> Option<(Ending, Option<Message>)> {
        let _graceful = Graceful::begin();
        let (ending, defect) = self.built.run_checked(input, 0, self.limits(time), &interrupt::raised)?;
        Some((ending, defect.map(|defect| defect.message())))
    }

    /// What a run printed, without the last line's ending; or why it did not end well.
    pub fn output(&self, run: &Run, time: Duration) -> Result<String, Message> {
        let reason = match run.ending {
            Ending::Exited(Exit::Code(0)) => {
                let results = self.built.artifact.is_called.then(|| Separated::of(&run.stdout).results);
                let output = results.as_ref().unwrap_or(&run.stdout);
                return Ok(String::from_utf8_lossy(output.trim_ascii_end()).replace("\r\n", "\n"));
            }
            Ending::Exited(exit) => {
                match Crash::find(Some(self.language.runtime()), &gridjudge_core::escaped(&run.stderr)) {
                    Some(crash) => msg!("literal", text = crash.name),
                    None => exit.message(),
                }
            }
            Ending::OverTime => over_time(time),
            Ending::OverMemory => msg!("helper-over-memory", mib = MEMORY / MIB),
            Ending::OverOutput => msg!("helper-over-output", mib = OUTPUT_LIMIT / MIB),
            Ending::Cancelled => return Err(msg!("helper-interrupted")),
        };
        Err(msg!("helper-failed", path = self.name(), reason = reason))
    }

    /// The last line that a run wrote to standard error, or else to its output.
    pub(super) fn last_words(&self, run: &Run) -> String {
        const LONGEST: usize = 200;
        let said = self.built.artifact.readable(if run.stderr.trim_ascii().is_empty() {
            &run.stdout
        } else {
            &run.stderr
        });
        said.trim().lines().last().unwrap_or_default().chars().take(LONGEST).collect()
    }
}
