//! `gridjudge judge`: builds a program, has the library's lab test it, and reports.

mod hints;
mod json;
mod progress;
mod quote;
mod report;
mod saved;
mod verdict;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::{Message, cores, lab, msg};
use progress::Progress;
use verdict::Verdict;

use crate::failure::{Failure, Finished, Status};
use crate::interrupt::{self, Graceful};
use crate::languages::{BuildError, Language, Recipe, Source};
use crate::process::{Limits, MIB, Nursery, Run};
use crate::runner::Built;
use crate::usage::values::{self, PuzzleName, Refusal};
use crate::{files, ui};

/// More programs at once than any machine has cores would only exhaust its memory.
const MOST_JOBS: usize = 256;
/// Longer than anyone waits, and short enough to multiply and add to a clock.
const LONGEST: Duration = Duration::from_hours(24 * 365);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["source", "language", "compiler", "flags"])]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds_or_zero)]
    stress: Duration,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    jobs: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = values::positive)]
    memory_limit: Option<usize>,
    #[arg(long, value_name = "NAME", ignore_case = true)]
    language: Option<Language>,
    #[arg(long, value_name = "PROGRAM")]
    compiler: Option<PathBuf>,
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = flag_list)]
    flags: Option<FlagList>,
    #[arg(long, value_name = "DIR", default_value = "gridjudge-cases")]
    save_dir: PathBuf,
    #[arg(long, conflicts_with = "save_dir")]
    no_save: bool,
}

#[derive(Clone)]
struct FlagList(Vec<String>);

fn flag_list(text: &str) -> Result<FlagList, Refusal> {
    // On Windows a backslash is part of a path, not an escape.
    let text = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() };
    shlex::split(&text).map(FlagList).ok_or_else(|| Refusal(msg!("judge-bad-flags")))
}

fn seconds_or_zero(text: &str) -> Result<Duration, Refusal> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| Refusal(msg!("judge-bad-stress")))
}

/// All that is known once a program has been tested.
struct Trial<'a, P: Complete> {
    args: &'a Args,
    built: &'a Built,
    seed: u64,
    limits: Limits,
    report: lab::Report<P, Run>,
    /// Where the counterexample is, if it was saved.
    file: Option<PathBuf>,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        let source = self.source.as_deref().map(|path| self.read(path)).transpose()?;
        // From here on there are children to kill and a folder to remove.
        let _graceful = Graceful::begin();
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let progress = Progress::start();
        let nursery = Nursery::open(self.wanted_stack());
        let built = match &source {
            Some((source, language)) => match Built::from_source(source, &self.recipe(*language, &nursery)) {
                Ok(built) => built,
                Err(BuildError::Failed(failure)) => return Err(failure),
                Err(BuildError::Rejected(rejection)) => {
                    drop(progress);
                    return self.reject::<P>(seed, &rejection.said, &rejection.hints);
                }
            },
            None => Built::from_command(Path::new(&self.command[0]), &self.command[1..])?,
        };

        let mut trial = self.test::<P>(&built, seed, &progress)?;
        let hints = if self.json {
            Vec::new()
        } else {
            hints::for_trial(&trial, source.as_ref().map(|(source, _)| source))
        };
        drop(progress);
        trial.file = trial.report.counterexample.as_ref().and_then(|found| self.save::<P>(&found.input));
        if self.json {
            json::print_trial(&trial)?;
        } else {
            ui::out(&report::of_trial(&trial, &hints))?;
        }
        Ok(match trial.verdict() {
            _ if trial.report.cancelled => Status::Interrupted,
            Some(Verdict::Accepted) => Status::Done,
            _ => Status::Wrong,
        })
    }
}

impl Args {
    fn read(&self, path: &Path) -> Result<(Source, Language), Failure> {
        let source = Source::read(path)?;
        let language = self.language.or_else(|| Language::of_file(path)).ok_or_else(|| {
            Failure::new(msg!("build-unknown-language", path = files::shown(path)))
                .hint(msg!("build-language-hint"))
                .hint(msg!("build-command-hint"))
        })?;
        Ok((source, language))
    }

    /// The user's limit as it is, or else the problem's with the language's allowance.
    fn memory(&self, language: Option<Language>) -> u64 {
        let problem = 512 * MIB;
        let allowed = language.map_or(problem, |language| language.memory_allowance(problem));
        self.memory_limit.map_or(allowed, |mib| (mib as u64).saturating_mul(MIB))
    }

    /// As on a contest's judge, recursion may use all the memory.
    fn wanted_stack(&self) -> u64 {
        self.memory(None).clamp(64 * MIB, 1024 * MIB)
    }

    fn recipe(&self, language: Language, nursery: &Nursery) -> Recipe<'_> {
        Recipe {
            language,
            compiler: self.compiler.as_deref(),
            flags: self.flags.as_ref().map_or(&[], |FlagList(flags)| flags),
            memory: self.memory(Some(language)),
            wanted_stack: self.wanted_stack(),
            inherited_stack: nursery.stack,
        }
    }

    fn test<'a, P: Complete>(
        &'a self,
        built: &'a Built,
        seed: u64,
        progress: &Progress,
    ) -> Result<Trial<'a, P>, Failure> {
        let contest = Duration::from_secs(P::INFO.contest_seconds);
        let allowed = built.artifact.language.map_or(contest, |language| language.time_limit(contest));
        let limits = Limits {
            time: self.time_limit.unwrap_or(allowed).min(LONGEST),
            memory: built
                .artifact
                .language
                .map_or(self.memory(None), |language| language.memory_limit(self.memory(Some(language)))),
        };
        let options = lab::Options {
            seed,
            stress: self.stress.min(LONGEST),
            jobs: self.jobs.unwrap_or_else(cores).min(MOST_JOBS),
            time_limit: limits.time,
            saved: &if self.no_save { Vec::new() } else { saved::load::<P>(&self.save_dir) },
            cancel: &interrupt::flag(),
            progress: &|state| progress.show(state),
        };
        let program = |input: &str, time| {
            built.run(input, Limits { time, ..limits }, &interrupt::raised).map(verdict::for_lab)
        };
        Ok(Trial { args: self, built, seed, limits, report: lab::judge(&options, &program)?, file: None })
    }

    /// A folder that cannot be written costs the user the file, not the verdict.
    fn save<P: Complete>(&self, input: &P::Input) -> Option<PathBuf> {
        if self.no_save {
            return None;
        }
        let stored = saved::store::<P>(&self.save_dir, input);
        match &stored {
            Ok(path) if self.json => ui::note(&msg!("judge-saved", path = files::shown(path))),
            Ok(_) => {}
            Err(error) => ui::note(&msg!(
                "judge-not-saved",
                path = files::shown(&self.save_dir),
                reason = files::reason(error)
            )),
        }
        stored.ok()
    }

    fn reject<P: Complete>(&self, seed: u64, said: &str, hints: &[Message]) -> Finished {
        if self.json {
            json::print_compile_error::<P>(seed, said)?;
        } else {
            ui::out(&report::of_compile_error(said, hints))?;
        }
        Ok(Status::Wrong)
    }
}
