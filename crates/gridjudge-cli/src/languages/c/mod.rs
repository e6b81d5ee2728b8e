//! C and C++: the plain program, which is timed, and beside it a twin that checks itself.

mod arrays;
mod compiler;
mod headers;
mod hints;
mod server;
#[cfg(test)]
mod tests;
mod twin;
mod units;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use compiler::Compiler;
pub use compiler::probe;
use gridjudge_core::msg;

use super::checks::warnings;
use super::job::Job;
use super::native;
use super::product::{Launch, Product};
use super::rejection::{BuildError, Rejection};
use super::workshop::Workshop;

/// What the compiler said of a source that it accepted, kept with the build.
const REMARKS: &str = "remarks.txt";

pub fn build_c(workshop: &mut Workshop, job: &Job) -> Result<Product, BuildError> {
    build(workshop, job, "judged_source.c")
}

pub fn build_cpp(workshop: &mut Workshop, job: &Job) -> Result<Product, BuildError> {
    build(workshop, job, "judged_source.cpp")
}

fn build(workshop: &mut Workshop, job: &Job, source: &'static str) -> Result<Product, BuildError> {
    let compiler = Compiler::set_up(workshop, job, source)?;
    server::build(workshop, &compiler)?;
    if let Some(purpose) = job.draft {
        workshop.cached_while(job.native_key(), headers::are_unchanged, || {
            compiler.build_draft(workshop, purpose)?;
            Ok(headers::seal(workshop)?)
        })?;
        return Ok(product(workshop));
    }
    workshop.cached_while(job.native_key(), headers::are_unchanged, || {
        match build_as_gcc(workshop, &compiler) {
            Err(BuildError::Rejected(rejection)) => {
                let said = warnings::only_errors(&rejection.said);
                let hints = hints::for_errors(workshop, &compiler, &said);
                Err(BuildError::Rejected(Rejection { said, hints }))
            }
            outcome => outcome,
        }
    })?;
    let remarks = fs::read_to_string(workshop.path(REMARKS)).unwrap_or_default();
    let twin = twin::find(workshop, &compiler);
    Ok(Product {
        caution: twin.is_none().then(|| msg!("build-no-checks")),
        twin,
        warnings: warnings::read(&remarks, compiler.source, &job.source.own_text),
        ..product(workshop)
    })
}

fn product(workshop: &Workshop) -> Product {
    match native::product(workshop).launch {
        Launch::Direct(program) if compiler::server(workshop).is_some() => {
            Product::new(Launch::Served(program))
        }
        launch => Product::new(launch),
    }
}

/// Builds, and once more if Clang refused what only GCC takes.
fn build_as_gcc(workshop: &Workshop, compiler: &Compiler) -> Result<(), BuildError> {
    let source = compiler.job.source;
    build_both(workshop, compiler).or_else(|error| {
        let BuildError::Rejected(Rejection { said, .. }) = &error else { return Err(error) };
        let mended = arrays::filled_by_loops(&source.text, &source.name, said).filter(|_| compiler.is_cpp());
        workshop.write(compiler.source, mended.ok_or(error)?)?;
        build_both(workshop, compiler)
    })?;
    Ok(headers::seal(workshop)?)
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
