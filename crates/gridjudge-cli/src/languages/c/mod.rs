//! C and C++: the plain program, which is timed, and beside it a twin that checks itself.

mod compiler;
mod defect;
mod hints;
mod idioms;
#[cfg(test)]
mod tests;
mod twin;
mod warnings;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use compiler::Compiler;
pub use compiler::probe;
pub use defect::Defect;
pub use twin::Twin;
pub use warnings::Warning;

use super::artifact::Artifact;
use super::job::Job;
use super::native;
use super::rejection::{BuildError, Rejection};
use super::workshop::Workshop;

/// What the compiler said of a source that it accepted, kept with the build.
const REMARKS: &str = "remarks.txt";

pub fn build(workshop: &mut Workshop, job: &Job) -> Result<Artifact, BuildError> {
    let compiler = Compiler::set_up(workshop, job)?;
    workshop.cached(job.key(), || match build_both(workshop, &compiler) {
        Err(BuildError::Rejected(rejection)) => {
            let said = warnings::only_errors(&rejection.said);
            let hints = hints::for_errors(workshop, &compiler, &said);
            Err(BuildError::Rejected(Rejection { said, hints }))
        }
        outcome => outcome,
    })?;
    let remarks = fs::read_to_string(workshop.path(REMARKS)).unwrap_or_default();
    Ok(Artifact {
        twin: Twin::find(workshop, &compiler),
        warnings: warnings::read(&remarks, compiler.source, &job.source.text),
        ..native::artifact(workshop)
    })
}

fn build_both(workshop: &Workshop, compiler: &Compiler) -> Result<(), BuildError> {
    let has_failed = AtomicBool::new(false);
    thread::scope(|scope| {
        let twin = scope.spawn(|| twin::build(workshop, compiler, &|| has_failed.load(Ordering::Relaxed)));
        let plain = compiler.build_plain(workshop, &native::executable(), None);
        has_failed.store(plain.is_err(), Ordering::Relaxed);
        let twin = twin.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        workshop.write(REMARKS, plain?)?;
        Ok(twin?)
    })
}
