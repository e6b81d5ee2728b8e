//! Running a built program on inputs, from any number of threads.
//!
//! A program built from source runs confined, in an empty folder that no other run is using.
//! A command of the user's runs as it is, in the user's folder, since its arguments may name
//! files there.

mod slot;
#[cfg(test)]
mod tests;
mod warm;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::thread;

use gridjudge_core::msg;
use slot::{Slot, Slots};
use warm::{Tenant, Warmth};

use crate::failure::Failure;
use crate::languages::{self, Artifact, BuildError, Defect, Recipe, Source, Twin, chance};
use crate::process::sandbox::{Role, Sandbox};
use crate::process::{Ending, Feed, Limits, Program, Run};

/// How a trial run differs from an ordinary one.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// The names and contents of files to put in its folder. A command gets none.
    pub files: &'a [(&'a str, &'a str)],
    pub feed: Feed,
    /// Decides what differs between real runs, such as Python's hash seed.
    pub seed: u64,
}

/// A seed for a run that no judging's seed decides. Each is another.
pub fn any_seed() -> u64 {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| RandomState::new().hash_one(()).into());
    NEXT.fetch_add(1, Relaxed)
}

/// A program that is ready to run.
pub struct Built {
    /// `None` for a command. It comes first, so that its processes end before their folder goes.
    slots: Option<Slots<Tenant>>,
    sandbox: Option<Arc<Sandbox>>,
    warmth: Option<Warmth>,
    pub artifact: Artifact,
}

impl Built {
    pub fn from_source(source: &Source, recipe: &Recipe) -> Result<Self, BuildError> {
        let (artifact, jvm_host) = thread::scope(|scope| {
            let jvm_host = scope.spawn(|| warm::build_jvm_host(recipe));
            (languages::build(source, recipe), jvm_host.join().ok().flatten())
        });
        let artifact = artifact?;
        let program = artifact.launch.program(0);
        Ok(Self {
            slots: artifact.folder().map(Slots::under),
            sandbox: program.sandbox(Role::Program, artifact.toolchain(), artifact.folder().as_slice()),
            warmth: Warmth::prepare(&artifact, jvm_host),
            artifact,
        })
    }

    pub fn from_command(name: &Path, args: &[OsString]) -> Result<Self, Failure> {
        let artifact = languages::describe_command(name, args)?;
        Ok(Self { slots: None, sandbox: None, warmth: None, artifact })
    }

    /// Runs it in an ordinary fresh process.
    pub fn run(
        &self,
        input: &str,
        seed: u64,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        self.run_with(Setup { seed, ..Setup::default() }, input, limits, cancelled)
    }

    /// Runs it warm if that can be done faithfully, and otherwise fresh. [`Run::is_warm`] says which.
    /// With the same seed a fresh run has the same chances. Only a fresh one can pass the memory limit.
    pub fn run_quick(
        &self,
        input: &str,
        seed: u64,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        let warm = self.warmth.as_ref().zip(self.slots.as_ref()).and_then(|(warmth, slots)| {
            let suits = |slot: &Slot<Tenant>| warmth.suits(slot, seed);
            slots.lend_best(suits, |slot| Ok(warmth.run(slot, input, seed, limits, cancelled))).ok()?
        });
        warm.map_or_else(|| self.run(input, seed, limits, cancelled), Ok)
    }

    /// Runs it fresh, in other circumstances.
    pub fn run_with(
        &self,
        setup: Setup,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        self.run_program(&self.artifact.launch.program(setup.seed), setup, input, limits, cancelled)
    }

    /// Runs it fresh, with arguments, and with these [`Setup::files`].
    pub fn run_with_args(
        &self,
        args: &[&str],
        files: &[(&str, &str)],
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        let setup = Setup { files, seed: any_seed(), ..Setup::default() };
        self.run_program(
            &self.artifact.launch.program(setup.seed).args(args),
            setup,
            input,
            limits,
            cancelled,
        )
    }

    /// Runs the checked twin, if there is one that starts: how it ended, and what it found.
    /// `limits` are those of the plain program.
    pub fn run_checked(
        &self,
        input: &str,
        seed: u64,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<(Ending, Option<Defect>)> {
        let twin = self.artifact.twin.as_ref()?;
        let setup = Setup { seed, ..Setup::default() };
        let run = self.run_program(&twin.program, setup, input, Twin::limits(limits), cancelled).ok()?;
        Some((run.ending, twin.defect(&run)))
    }

    /// Runs `program`, which is the artifact's own or another build in its folder.
    fn run_program(
        &self,
        program: &Program,
        setup: Setup,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        let seeded = chance::seeded(program.clone(), self.artifact.language, setup.seed);
        let prepared = seeded.fed_by(setup.feed).confined(self.sandbox.clone());
        let run = |program: Program| program.run(input.as_bytes(), limits, cancelled);
        let ran = match &self.slots {
            Some(slots) => slots.lend(|slot| {
                slot.furnish(setup.files)?;
                let mut run = run(prepared.at_home_in(slot.folder(), Role::Program))?;
                run.files_left = slot.clear();
                run.files_left.retain(|left| setup.files.iter().all(|(given, _)| given != left));
                Ok(run)
            }),
            None => run(prepared),
        };
        let mut run = ran.map_err(|error| self.cannot_start(program, &error))?;
        self.artifact.settle(&mut run);
        Ok(run)
    }

    fn cannot_start(&self, program: &Program, error: &io::Error) -> Failure {
        let is_ours = self.artifact.folder().is_some_and(|folder| program.path.starts_with(folder));
        languages::cannot_start(program, error).hint(is_ours.then(|| msg!("build-cannot-start-hint")))
    }
}
