//! From a source file, or a command, to the description of a program that can be run.
//!
//! A source is copied under an ASCII name into a temporary folder and built
//! there, so no tool meets the user's path and nothing is left beside the source.
//! `table` has a row for each language, which names the module that builds it.

mod artifact;
#[allow(dead_code)]
mod c;
mod cache;
mod compiled;
mod crashes;
mod csharp;
mod javascript;
mod job;
mod jvm;
mod native;
mod python;
mod rejection;
mod ruby;
mod source;
mod table;
mod tools;
mod workshop;

use std::ffi::OsString;
use std::path::Path;

pub use artifact::{Artifact, Launch};
pub use c::{Defect, Twin};
pub use crashes::Crash;
use gridjudge_core::msg;
use job::Job;
pub use job::Recipe;
pub use rejection::BuildError;
pub use source::Source;
pub use table::Language;
use tools::Tool;
pub use tools::cannot_start;
use workshop::Workshop;
pub use workshop::escaped;

use crate::failure::Failure;
use crate::process::Program;

pub fn build(source: &Source, recipe: &Recipe) -> Result<Artifact, BuildError> {
    let tool = tools::find(&recipe.language.row().toolkit, recipe.language.title(), recipe.compiler)?;
    match build_with(&tool, source, recipe) {
        Err(BuildError::Rejected(rejection)) => {
            check_flags(&tool, recipe)?;
            Err(BuildError::Rejected(rejection.with_hint_on_characters(source)))
        }
        outcome => outcome,
    }
}

fn build_with(tool: &Tool, source: &Source, recipe: &Recipe) -> Result<Artifact, BuildError> {
    let mut workshop = Workshop::open(&source.name, tool.folders())?;
    let mut artifact = (recipe.language.row().build)(&mut workshop, &Job { source, recipe, tool })?;
    artifact.language = Some(recipe.language);
    artifact.workshop = Some(workshop);
    Ok(artifact)
}

/// Flags with which not even an empty program builds are the user's slip, not the source's.
fn check_flags(tool: &Tool, recipe: &Recipe) -> Result<(), Failure> {
    if recipe.flags.is_empty() {
        return Ok(());
    }
    match build_with(tool, &Source::new("empty", recipe.language.row().empty.into()), recipe) {
        Ok(_) => Ok(()),
        Err(BuildError::Failed(failure)) => Err(failure),
        Err(BuildError::Rejected(rejection)) => {
            Err(msg!("build-bad-flags", flags = recipe.flags.join(" "), said = rejection.summary()).into())
        }
    }
}

/// A command of the user's, which needs no building.
pub fn describe_command(name: &Path, args: &[OsString]) -> Result<Artifact, Failure> {
    let mut path = tools::find_command(name, Language::of_file(name).is_some())?;
    let language = Language::of_runtime(&path);
    let is_python = matches!(language, Some(Language::Python | Language::Pypy));
    // A version manager's shim can cost more than a whole run.
    if let Some(language) = language.filter(|_| is_python || language == Some(Language::Javascript))
        && path.parent().is_some_and(|folder| folder.ends_with("shims"))
    {
        path = tools::examine(&language.row().toolkit, &path).map_or(path, |tool| tool.path);
    }
    let program = Program::new(path).args(args);
    let mut artifact = Artifact::new(Launch::Direct(if is_python { python::tidy(program) } else { program }));
    artifact.language = language;
    Ok(artifact)
}

impl Crash {
    /// What a runtime's last words say. A command of no known language may be in any.
    pub fn find(language: Option<Language>, stderr: &[u8]) -> Option<Self> {
        let stderr = escaped(stderr);
        let mut candidates = Language::all().filter(|&other| language.is_none_or(|known| known == other));
        candidates.find_map(|candidate| candidate.row().crashes.read(&stderr))
    }
}
