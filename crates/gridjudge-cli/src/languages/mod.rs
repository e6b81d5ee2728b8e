//! From a source file, or a command, to the description of a program that can be run.
//!
//! A source is copied as UTF-8, under an ASCII name, into a temporary folder. It
//! is built there, so no tool meets the user's path or encoding
//! and nothing is left beside the source.

mod artifact;
mod java;
mod native;
mod scripts;
mod source;
mod tools;
mod workshop;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub use artifact::{Artifact, Launch};
pub use source::Source;
pub use tools::cannot_start;
use workshop::Workshop;

use crate::failure::Failure;
use crate::process::{MIB, Program};

// No doc comments on the variants: clap would print them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    C,
    #[value(alias = "c++")]
    Cpp,
    Python,
    Pypy,
    Java,
    #[value(alias = "js")]
    Javascript,
    Rust,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Pypy => "PyPy",
            Self::Java => "Java",
            Self::Javascript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::Javascript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that a runtime such as `python3.12` runs.
    fn of_runtime(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_str()?.to_ascii_lowercase();
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "python" | "py" => Self::Python,
            "pypy" => Self::Pypy,
            "java" => Self::Java,
            "node" | "nodejs" => Self::Javascript,
            _ => return None,
        })
    }

    /// The time that a slower language gets, as contests commonly allow it.
    pub fn time_limit(self, contest: Duration) -> Duration {
        match self {
            Self::C | Self::Cpp | Self::Rust => contest,
            Self::Java => contest * 2 + Duration::from_secs(1),
            Self::Python | Self::Pypy | Self::Javascript => contest * 3 + Duration::from_secs(2),
        }
    }

    /// Java's limit is on its heap, and the virtual machine comes on top.
    pub fn memory_limit(self, limit: u64) -> u64 {
        limit.saturating_add(if self == Self::Java { 128 * MIB } else { 0 })
    }
}

/// How to build a source.
pub struct Recipe<'a> {
    pub language: Language,
    /// The compiler or interpreter, instead of the usual ones.
    pub compiler: Option<&'a Path>,
    /// Given to it after our own.
    pub flags: &'a [String],
    pub memory: u64,
    /// The bytes of stack to ask a linker for.
    pub wanted_stack: u64,
    /// The bytes of stack that any other program gets.
    pub inherited_stack: u64,
}

pub enum BuildError {
    /// The source is at fault. This is what the compiler said, with the user's names in it.
    Rejected(String),
    Failed(Failure),
}

impl<F: Into<Failure>> From<F> for BuildError {
    fn from(failure: F) -> Self {
        Self::Failed(failure.into())
    }
}

pub fn build(source: &Source, recipe: &Recipe) -> Result<Artifact, BuildError> {
    let mut workshop = Workshop::open(&source.name)?;
    let mut caution = None;
    let launch = match recipe.language {
        Language::C | Language::Cpp => {
            native::build_c(&mut workshop, &source.text, recipe).map(Launch::Direct)
        }
        Language::Rust => native::build_rust(&mut workshop, &source.text, recipe).map(Launch::Direct),
        Language::Python | Language::Pypy => scripts::build_python(&mut workshop, &source.text, recipe),
        Language::Javascript => scripts::build_javascript(&mut workshop, &source.text, recipe),
        Language::Java => java::build(&mut workshop, &source.text, recipe, &mut caution),
    }?;
    Ok(Artifact { launch, language: Some(recipe.language), caution, workshop: Some(workshop) })
}

/// A command of the user's, which needs no building.
pub fn describe_command(name: &Path, args: &[OsString]) -> Result<Artifact, Failure> {
    let mut path = tools::find_command(name)?;
    let language = Language::of_runtime(&path);
    if path.parent().is_some_and(|folder| folder.ends_with("shims")) {
        path = language.and_then(|language| scripts::real_interpreter(language, &path)).unwrap_or(path);
    }
    let mut program = Program::new(path).args(args);
    if matches!(language, Some(Language::Python | Language::Pypy)) {
        program = scripts::tidy_python(program);
    }
    Ok(Artifact { launch: Launch::Direct(program), language, caution: None, workshop: None })
}

/// The bytes as text, with those that are not UTF-8 written as `\xff`.
pub fn escaped(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}
