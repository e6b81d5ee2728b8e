//! Running a built program on inputs.

use std::ffi::OsString;
use std::path::Path;

use gridjudge_core::msg;

use crate::failure::Failure;
use crate::languages::{self, Artifact, BuildError, Defect, Recipe, Source, Twin};
use crate::process::{Limits, Program, Run};

/// A program that is ready to run.
pub struct Built {
    pub artifact: Artifact,
    program: Program,
}

impl Built {
    pub fn from_source(source: &Source, recipe: &Recipe) -> Result<Self, BuildError> {
        languages::build(source, recipe).map(Self::new)
    }

    pub fn from_command(name: &Path, args: &[OsString]) -> Result<Self, Failure> {
        languages::describe_command(name, args).map(Self::new)
    }

    /// A command runs in the user's folder, since its arguments may name files there.
    fn new(artifact: Artifact) -> Self {
        let program = artifact.folder().into_iter().fold(artifact.launch.program(), Program::inside);
        Self { artifact, program }
    }

    pub fn run(&self, input: &str, limits: Limits, cancelled: &dyn Fn() -> bool) -> Result<Run, Failure> {
        let mut run = self.program.run(input.as_bytes(), limits, cancelled).map_err(|error| {
            let is_ours = self.artifact.folder().is_some_and(|folder| self.program.path.starts_with(folder));
            languages::cannot_start(&self.program, &error)
                .hint(is_ours.then(|| msg!("build-cannot-start-hint")))
        })?;
        self.artifact.settle(&mut run);
        Ok(run)
    }

    /// Runs the checked twin, if there is one that starts. `limits` are those of the plain program.
    pub fn run_checked(&self, input: &str, limits: Limits, cancelled: &dyn Fn() -> bool) -> Option<Defect> {
        let twin = self.artifact.twin.as_ref()?;
        let program = twin.program.clone().inside(self.artifact.folder()?);
        twin.defect(&program.run(input.as_bytes(), Twin::limits(limits), cancelled).ok()?)
    }
}
