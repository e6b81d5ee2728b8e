//! `gridjudge judge`: has one program judged, keeps its counterexample, and reports.

mod layout;
mod next;
mod quote;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridjudge_core::{Problem, msg};

use crate::failure::{Failure, Finished};
use crate::interrupt::Graceful;
use crate::judging::{self, Given, Judgement, Progress, Settings, Submission, json, saved};
use crate::output::Output;
use crate::puzzle::Puzzle;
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
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", default_value = "gridjudge-cases")]
    save_dir: PathBuf,
    #[arg(long, conflicts_with = "save_dir")]
    no_save: bool,
    #[arg(long, value_name = "FILE")]
    slowest: Option<PathBuf>,
    #[arg(long, requires = "slowest")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Finished {
        if !self.settings.settle_confinement() && self.source.is_some() {
            ui::note(&msg!("confinement-unavailable"));
        }
        let problem = self.puzzle.load().inspect_err(|failure| self.refuse(failure, None))?;
        let judgement = self.judge(problem).inspect_err(|failure| self.refuse(failure, Some(problem)))?;
        if self.json {
            ui::out_json(&json::of_judgement(&judgement))?;
        } else {
            ui::out(&report::of(&judgement))?;
        }
        Ok(judgement.status())
    }

    fn judge(&self, problem: &Problem) -> Result<Judgement, Failure> {
        let submission = match &self.source {
            Some(path) => Submission::read(path, &self.settings)?,
            None => Submission::Command(self.command.clone()),
        };
        let inputs: Vec<&Path> = self.source.iter().chain(&self.tests).map(PathBuf::as_path).collect();
        let slowest =
            self.slowest.as_deref().map(|path| Output::claim(path, self.force, &inputs)).transpose()?;
        let given = self.given(problem)?;
        let _graceful = Graceful::begin();
        let (seed, progress) = (self.settings.draw_seed(), Progress::start());
        let mut judgement = judging::judge(problem, &submission, &self.settings, seed, &given, &|state| {
            progress.show(state)
        })?;
        drop(progress);
        if let Some((file, slowest)) = slowest.zip(judgement.slowest.as_ref()) {
            file.write(problem.print(&slowest.input).as_bytes())?;
        }
        self.save(problem, &mut judgement);
        next::suggest(&mut judgement, problem.name().as_ref(), self.settings.seed.is_some());
        Ok(judgement)
    }

    fn given(&self, problem: &Problem) -> Result<Given, Failure> {
        let mut given = Given::default();
        self.tests.iter().try_for_each(|path| given.add_tests(problem, path))?;
        if !self.no_save {
            saved::load(problem, &self.save_dir, &mut given);
        }
        Ok(given)
    }

    /// A folder that cannot be written costs the user the file, not the verdict.
    fn save(&self, problem: &Problem, judgement: &mut Judgement) {
        let Some(found) = judgement.counterexample.as_mut().filter(|_| !self.no_save) else { return };
        match saved::store(problem, &self.save_dir, &found.input) {
            Ok(path) => {
                if self.json {
                    ui::note(&msg!("judge-saved", path = files::shown(&path)));
                }
                found.file = Some(path);
            }
            Err(error) => {
                let (path, reason) = (files::shown(&self.save_dir), files::reason(&error));
                judgement.notes.push(msg!("judge-not-saved", path = path, reason = reason));
            }
        }
    }

    /// A script that asked for JSON gets an object whatever happens.
    fn refuse(&self, failure: &Failure, problem: Option<&Problem>) {
        if self.json {
            let file = self.source.as_deref().map(files::shown);
            let _ = ui::out_json(&json::of_failure(failure, problem.map(Problem::name), file.as_deref()));
        }
    }

    /// Likewise when these arguments do not parse.
    pub fn refuse_usage(words: &[OsString], failure: &Failure) {
        let has = |wanted: &str| words.iter().take_while(|&word| word != "--").any(|word| word == wanted);
        if has("judge") && has("--json") {
            let _ = ui::out_json(&json::of_failure(failure, None, None));
        }
    }
}
