//! The temporary folder where a source is built and run.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use gridjudge_core::msg;
use tempfile::TempDir;

use super::{BuildError, escaped, source, tools};
use crate::failure::Failure;
use crate::process::{Ending, Limits, MIB, Program};
use crate::{files, ui};

pub struct Workshop {
    folder: TempDir,
    source_name: String,
    /// Each name of ours, and the user's that it stands for.
    disguises: Vec<(String, String)>,
    /// The folders of the compiler and the runtime.
    pub toolchain: Vec<PathBuf>,
    limits: Limits,
}

impl Workshop {
    pub fn open(source_name: &str) -> Result<Self, Failure> {
        let make = |parent: &Path| tempfile::Builder::new().prefix("gridjudge-").tempdir_in(parent);
        let usual = env::temp_dir();
        // A Windows account with a Hangul name has it in its temporary folder's path, where MinGW fails.
        let plain = env::var_os("ProgramData").filter(|_| cfg!(windows) && !files::shown(&usual).is_ascii());
        let opened =
            plain.and_then(|parent| make(&PathBuf::from(parent)).ok()).map_or_else(|| make(&usual), Ok);
        let folder = opened.map_err(|error| files::cannot_write(&usual, &error))?;
        Ok(Self {
            folder,
            source_name: source_name.to_owned(),
            disguises: Vec::new(),
            toolchain: Vec::new(),
            limits: tools::TOOL_LIMITS,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Failure> {
        let path = self.folder().join(name);
        let written = fs::create_dir_all(files::folder_of(&path)).and_then(|()| fs::write(&path, text));
        written.map_err(|error| files::cannot_write(&path, &error))
    }

    /// Writes the copy of the user's source.
    pub fn write_source(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        self.disguise(name, &self.source_name.clone());
        self.write(name, text)
    }

    /// Notes that `ours` stands for `theirs`. Later notes are undone first.
    pub fn disguise(&mut self, ours: &str, theirs: &str) {
        self.disguises.push((ours.to_owned(), theirs.to_owned()));
    }

    pub fn compile(&self, compiler: Program) -> Result<(), BuildError> {
        // Its scratch files go here too, so that they are removed even if it is killed.
        let compiler = ["TMPDIR", "TMP", "TEMP"]
            .into_iter()
            .fold(compiler, |compiler, name| compiler.env(name, self.folder()));
        let compiler = compiler.inside(self.folder());
        let run = compiler
            .run(b"", self.limits, &crate::interrupt::raised)
            .map_err(|error| tools::cannot_start(&compiler, &error))?;
        tools::check_interrupt()?;
        if run.succeeded() {
            return Ok(());
        }
        let said = [run.stdout, run.stderr].concat();
        // A compiler on Korean Windows may answer in CP949.
        let said = self.readable(&if cfg!(windows) { source::decode(&said).into_bytes() } else { said });
        let why = match run.ending {
            Ending::OverTime => msg!("build-too-slow", seconds = self.limits.time.as_secs()),
            Ending::OverMemory => msg!("build-too-large", mib = self.limits.memory / MIB),
            Ending::Exited(exit) if said.trim().is_empty() => exit.message(),
            _ => return Err(BuildError::Rejected(said)),
        };
        Err(BuildError::Rejected(format!("{}\n{said}", ui::tr(&why))))
    }

    /// A tool's words, with the user's names in place of ours.
    pub fn readable(&self, bytes: &[u8]) -> String {
        let mut text = escaped(bytes);
        // On macOS a child sees the folder under its real path.
        for folder in self.folder().canonicalize().iter().map(PathBuf::as_path).chain([self.folder()]) {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            text = text.replace(&format!("file://{prefix}"), "").replace(&prefix, "");
        }
        self.disguises.iter().rev().fold(text, |text, (ours, theirs)| text.replace(ours, theirs))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_compiler_that_hangs_is_stopped() {
        let mut workshop = Workshop::open("main.c").unwrap();
        workshop.limits.time = Duration::from_secs(1);
        let Err(BuildError::Rejected(said)) =
            workshop.compile(Program::new("/bin/sh").args(["-c", "echo busy; sleep 600"]))
        else {
            panic!("it was not rejected");
        };
        assert_eq!(said, format!("{}\nbusy\n", ui::tr(&msg!("build-too-slow", seconds = 1_u64))));
    }
}
