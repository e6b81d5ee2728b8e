//! `gridjudge judge`: builds a program, has it tested, and reports.

mod hints;
mod json;
mod quote;
mod report;
mod saved;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridjudge_core::lab::Verdict;
use gridjudge_core::{Input, Problem, msg};

use crate::failure::{Finished, Status};
use crate::interrupt::Graceful;
use crate::judging::{Progress, Settings, Trial};
use crate::languages::BuildError;
use crate::process::Nursery;
use crate::puzzle::Puzzle;
use crate::runner::Built;
use crate::{files, ui};

#[derive(clap::Args)]
pub struct Args {
    puzzle: Puzzle,
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["source", "language", "compiler", "flags"])]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, value_name = "DIR", default_value = "gridjudge-cases")]
    save_dir: PathBuf,
    #[arg(long, conflicts_with = "save_dir")]
    no_save: bool,
}

impl Args {
    pub fn run(self) -> Finished {
        let (problem, settings) = (self.puzzle.load()?, &self.settings);
        let source = self.source.as_deref().map(|path| settings.read(path)).transpose()?;
        // From here on there are children to kill and a folder to remove.
        let _graceful = Graceful::begin();
        let (seed, progress) = (settings.draw_seed(), Progress::start());
        let nursery = Nursery::open(settings.wanted_stack(problem));
        let built = match &source {
            Some((source, language)) => {
                Built::from_source(source, &settings.recipe(problem, *language, &nursery))
            }
            None => Ok(Built::from_command(Path::new(&self.command[0]), &self.command[1..])?),
        };
        let built = match built {
            Ok(built) => built,
            Err(BuildError::Failed(failure)) => return Err(failure),
            Err(BuildError::Rejected(rejection)) => {
                drop(progress);
                if self.json {
                    json::print_compile_error(problem, seed, &rejection.said)?;
                } else {
                    ui::out(&report::of_compile_error(&rejection.said, &rejection.hints))?;
                }
                return Ok(Status::Wrong);
            }
        };

        let given = if self.no_save { Vec::new() } else { saved::load(problem, &self.save_dir) };
        let trial = Trial::run(problem, &built, settings, seed, &given, &|state| progress.show(state))?;
        let hints = hints::for_trial(&trial, source.as_ref().map(|(source, _)| source));
        drop(progress);
        let file = trial.report.counterexample.as_ref().and_then(|found| self.save(problem, &found.input));
        if self.json {
            json::print_trial(&trial, file.as_deref())?;
        } else {
            ui::out(&report::of_trial(&trial, file.as_deref(), &hints))?;
        }
        Ok(match trial.report.verdict() {
            _ if trial.report.cancelled => Status::Interrupted,
            Some(Verdict::Accepted) => Status::Done,
            _ => Status::Wrong,
        })
    }

    /// A folder that cannot be written costs the user the file, not the verdict.
    fn save(&self, problem: &Problem, input: &Input) -> Option<PathBuf> {
        if self.no_save {
            return None;
        }
        let stored = saved::store(problem, &self.save_dir, input);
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
}
