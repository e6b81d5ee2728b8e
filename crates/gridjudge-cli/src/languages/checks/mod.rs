//! What checks say of a C or C++ program: the compiler's warnings, and the reports of its checked twin.

mod defect;
pub mod idioms;
pub mod warnings;

use std::time::Duration;

pub use defect::Defect;
pub use warnings::Warning;

use crate::process::{Limits, MIB, Program, Run};

/// The same source as the plain program, built to stop at its first undefined behaviour.
pub struct Twin {
    pub program: Program,
    /// The user asked for a sanitizer, so it must see every input that the plain program does.
    pub is_demanded: bool,
    /// The name of our copy of the source, and its text.
    pub(super) file: &'static str,
    pub(super) text: String,
}

impl Twin {
    /// Room for the checks, given the limits on the plain program.
    pub fn limits(plain: Limits) -> Limits {
        let time = plain.time.saturating_add(Duration::from_secs(1));
        Limits { time, memory: plain.memory.saturating_mul(2).saturating_add(256 * MIB) }
    }

    /// What a run of the twin proves. Its output, and a crash or a limit without a report, prove nothing.
    pub fn defect(&self, run: &Run) -> Option<Defect> {
        // Older versions of libstdc++ report on standard output.
        [&run.stderr, &run.stdout].into_iter().find_map(|said| {
            defect::read(&String::from_utf8_lossy(said), self.file, &self.text, self.is_demanded)
        })
    }
}
