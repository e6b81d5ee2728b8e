//! A built program, as the judge runs it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Instant;

use gridjudge_core::Problem;
use gridjudge_core::lab::{Manner, Request};
use gridjudge_judge::{Circumstance, Facts, Program, Purpose, Run, Runtime, Trials};
use gridjudge_source::Syntax;

use super::clock::Clock;
use super::evidence;
use super::settings::Settings;
use crate::failure::Failure;
use crate::languages::{self, BuildError, Language, Recipe, Source};
use crate::process::{Feed, Limits, Nursery};
use crate::runner::{Built, Setup};
use crate::{interrupt, ui};

pub struct Candidate<'a> {
    built: Built,
    facts: Facts,
    problem: &'a Problem,
    settings: Settings,
    source: Option<&'a Source>,
    pub clock: Clock,
    /// Last, so that it outlives the program.
    _nursery: Nursery,
}

impl<'a> Candidate<'a> {
    pub fn of_source(
        problem: &'a Problem,
        settings: &Settings,
        source: &'a Source,
        language: Language,
    ) -> Result<Self, BuildError> {
        let nursery = Nursery::open(settings.wanted_stack(problem));
        let built = Built::from_source(source, &settings.recipe(problem, language, &nursery))?;
        Ok(Self::new(problem, settings, built, Some(source), nursery))
    }

    pub fn of_command(
        problem: &'a Problem,
        settings: &Settings,
        words: &[OsString],
    ) -> Result<Self, Failure> {
        let nursery = Nursery::open(settings.wanted_stack(problem));
        let built = Built::from_command(Path::new(&words[0]), &words[1..])?;
        Ok(Self::new(problem, settings, built, None, nursery))
    }

    fn new(
        problem: &'a Problem,
        settings: &Settings,
        built: Built,
        source: Option<&'a Source>,
        nursery: Nursery,
    ) -> Self {
        let artifact = &built.artifact;
        let facts = Facts {
            has_checked: artifact.twin.is_some(),
            cautions: artifact.caution.iter().cloned().collect(),
            warnings: evidence::warnings(artifact),
            ..settings.facts(problem, source, artifact.language)
        };
        let (settings, clock) = (settings.clone(), Clock::start());
        Self { built, facts, problem, settings, source, clock, _nursery: nursery }
    }

    /// The error is what the compiler said.
    fn rebuilt(&self, code: &str, draft: Option<Purpose>) -> Result<Box<dyn Trials + '_>, String> {
        let (source, language) = self.source.zip(self.built.artifact.language).ok_or_else(String::new)?;
        // Our additions are C++, which the user's compiler for C was not meant for.
        let (settings, language) = match language {
            Language::C if draft.is_some() => (self.settings.with_usual_tools(), Language::Cpp),
            _ => (self.settings.clone(), language),
        };
        let nursery = Nursery::open(settings.wanted_stack(self.problem));
        let recipe = Recipe {
            draft,
            tongue: self.facts.tongue(),
            ..settings.recipe(self.problem, language, &nursery)
        };
        match Built::from_source(&source.edited(code), &recipe) {
            Ok(built) => {
                let copy = Self::new(self.problem, &settings, built, None, nursery);
                Ok(Box::new(Self { facts: self.facts.clone(), ..copy }))
            }
            Err(BuildError::Rejected(rejection)) => Err(rejection.said),
            Err(BuildError::Failed(failure)) => Err(format!("error: {}", ui::tr(&failure.details().message))),
        }
    }

    fn limits(&self, request: Request) -> Limits {
        Limits {
            time: request.time_limit,
            ..self.settings.limits(self.problem, self.built.artifact.language)
        }
    }

    fn run_plain(&self, request: Request, setup: Option<Setup>) -> Result<Run, Failure> {
        let input = &self.facts.fed(self.problem, request.input);
        let (built, limits) = (&self.built, self.limits(request));
        let (seed, started) = (request.seed, Instant::now());
        let run = match setup {
            None if request.manner == Manner::Quick => {
                built.run_quick(input, seed, limits, &interrupt::raised)
            }
            setup => {
                built.run_with(Setup { seed, ..setup.unwrap_or_default() }, input, limits, &interrupt::raised)
            }
        }?;
        if !run.is_warm {
            self.clock.note(started, run.time);
        }
        Ok(evidence::of_run(run, &built.artifact))
    }
}

impl Program for Candidate<'_> {
    type Error = Failure;

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn run(&self, request: Request) -> Result<Run, Failure> {
        // A sanitizer that the user asked for sees every input.
        let checks_all = self.built.artifact.twin.as_ref().is_some_and(|twin| twin.is_demanded);
        if request.manner == Manner::Checked || checks_all {
            let input = self.facts.fed(self.problem, request.input);
            let defect = self
                .built
                .run_checked(&input, request.seed, self.limits(request), &interrupt::raised)
                .and_then(|(_, defect)| defect);
            if request.manner == Manner::Checked || defect.is_some() {
                return Ok(evidence::of_check(defect));
            }
        }
        self.run_plain(request, None)
    }
}

impl Trials for Candidate<'_> {
    fn try_run(&self, request: Request, circumstance: Circumstance) -> Option<Run> {
        let run = |setup| self.run_plain(request, setup).ok();
        match circumstance {
            Circumstance::Usual => self.run(request).ok(),
            Circumstance::Typed => run(Some(Setup { feed: Feed::Pipe, ..Setup::default() })),
            Circumstance::Withheld => run(Some(Setup { feed: Feed::Withheld, ..Setup::default() })),
            Circumstance::File { name, text } => {
                self.run_plain(request, Some(Setup { files: &[(name, text)], ..Setup::default() })).ok()
            }
        }
    }

    fn edited(&self, code: &str) -> Option<Box<dyn Trials + '_>> {
        self.rebuilt(code, None).ok()
    }

    fn drafted(&self, code: &str, purpose: Purpose) -> Result<Box<dyn Trials + '_>, String> {
        self.rebuilt(code, Some(purpose))
    }

    fn parsed(&self) -> Option<Syntax> {
        languages::parse(self.built.artifact.language?, &self.source?.text)
    }

    fn moved_to(&self, runtime: Runtime) -> Option<Box<dyn Trials + '_>> {
        let language = Language::all().find(|language| language.runtime() == runtime)?;
        let moved = Self::of_source(self.problem, &self.settings.with_usual_tools(), self.source?, language);
        Some(Box::new(moved.ok()?))
    }
}
