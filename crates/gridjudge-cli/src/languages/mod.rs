//! From a source file, or a command, to a program that can be run.
//!
//! A source is copied as UTF-8, under an ASCII name, into a temporary folder. It
//! is built there and runs there, so no tool meets the user's path or encoding
//! and nothing is left beside the source.

mod java;
mod native;
mod scripts;
mod source;
mod tools;
mod workshop;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use gridjudge_core::{Message, msg};
pub use source::Source;
use workshop::Workshop;

use crate::failure::Failure;
use crate::process::{Limits, MIB, Program, Run};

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

/// A program that is ready to run. Its folder goes with it.
pub struct Built {
    program: Program,
    pub language: Option<Language>,
    /// What a contest's judge would not forgive, though we do.
    pub caution: Option<Message>,
    workshop: Option<Workshop>,
}

impl Built {
    pub fn from_source(source: &Source, recipe: &Recipe) -> Result<Self, BuildError> {
        let mut workshop = Workshop::open(&source.name)?;
        let mut caution = None;
        let program = match recipe.language {
            Language::C | Language::Cpp => native::build_c(&mut workshop, &source.text, recipe),
            Language::Rust => native::build_rust(&mut workshop, &source.text, recipe),
            Language::Python | Language::Pypy => scripts::build_python(&mut workshop, &source.text, recipe),
            Language::Javascript => scripts::build_javascript(&mut workshop, &source.text, recipe),
            Language::Java => java::build(&mut workshop, &source.text, recipe, &mut caution),
        }?;
        let program = program.inside(workshop.folder());
        Ok(Self { program, language: Some(recipe.language), caution, workshop: Some(workshop) })
    }

    /// A command runs in the user's folder, since its arguments may name files there.
    pub fn from_command(name: &Path, args: &[OsString]) -> Result<Self, Failure> {
        let mut path = tools::find_command(name)?;
        let language = Language::of_runtime(&path);
        if path.parent().is_some_and(|folder| folder.ends_with("shims")) {
            path = language.and_then(|language| scripts::real_interpreter(language, &path)).unwrap_or(path);
        }
        let mut program = Program::new(path).args(args);
        if matches!(language, Some(Language::Python | Language::Pypy)) {
            program = scripts::tidy_python(program);
        }
        Ok(Self { program, language, caution: None, workshop: None })
    }

    pub fn run(&self, input: &str, limits: Limits, cancelled: &dyn Fn() -> bool) -> Result<Run, Failure> {
        let mut run = self.program.run(input.as_bytes(), limits, cancelled).map_err(|error| {
            let in_workshop = self
                .workshop
                .as_ref()
                .is_some_and(|workshop| self.program.path.starts_with(workshop.folder()));
            tools::cannot_start(&self.program, &error)
                .hint(in_workshop.then(|| msg!("build-cannot-start-hint")))
        })?;
        if self.language == Some(Language::Java) {
            java::notice_full_heap(&mut run);
        }
        Ok(run)
    }

    /// What the program wrote, as text that names the user's file instead of our copy.
    pub fn readable(&self, bytes: &[u8]) -> String {
        let text = self.workshop.as_ref().map_or_else(|| escaped(bytes), |workshop| workshop.readable(bytes));
        if self.language == Some(Language::Javascript) { scripts::without_node_frames(&text) } else { text }
    }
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
