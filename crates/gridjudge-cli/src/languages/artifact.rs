//! What a build leaves: a plain description of a program, for the runner to start.

use std::path::{Path, PathBuf};

use gridjudge_core::Message;

use super::c::{Twin, Warning};
use super::table::Language;
use super::workshop::{Workshop, escaped};
use super::{javascript, jvm};
use crate::process::{Program, Run};

/// How a program starts. Every path is absolute, so it may run in any folder.
#[derive(Clone, Debug)]
pub enum Launch {
    /// An executable, or a runtime with all its arguments.
    Direct(Program),
    /// CPython or PyPy with its flags and environment, and the script to give it.
    Python { interpreter: Program, script: PathBuf },
    /// `java` with its flags but no class path, and a folder of classes or a jar.
    Jvm { machine: Program, class_path: PathBuf, main_class: String },
    /// `node` with its flags, the module to load first, and the script.
    Node { node: Program, preload: PathBuf, script: PathBuf },
}

impl Launch {
    /// The command for an ordinary fresh process.
    pub fn program(&self) -> Program {
        match self.clone() {
            Self::Direct(program) => program,
            Self::Python { interpreter, script } => interpreter.args([script]),
            Self::Jvm { machine, class_path, main_class } => {
                machine.args(["-cp"]).args([class_path]).args([main_class])
            }
            Self::Node { node, preload, script } => node.args(["--require"]).args([preload, script]),
        }
    }
}

/// A program that is ready to run. Its folder goes with it.
pub struct Artifact {
    pub launch: Launch,
    pub language: Option<Language>,
    /// What a contest's judge would not forgive, though we do.
    pub caution: Option<Message>,
    /// For C and C++: the same program, built to stop at undefined behaviour.
    pub twin: Option<Twin>,
    /// What the compiler noticed that can explain a failure. Show them only beside one.
    #[allow(dead_code)]
    pub warnings: Vec<Warning>,
    pub(super) workshop: Option<Workshop>,
}

impl Artifact {
    pub(super) fn new(launch: Launch) -> Self {
        Self { launch, language: None, caution: None, twin: None, warnings: Vec::new(), workshop: None }
    }

    /// The temporary folder that holds its files. A command of the user's has none.
    pub fn folder(&self) -> Option<&Path> {
        self.workshop.as_ref().map(Workshop::folder)
    }

    /// The folders of its compiler and runtime, which may lie under the user's home.
    #[allow(dead_code)]
    pub fn toolchain(&self) -> &[PathBuf] {
        self.workshop.as_ref().map_or(&[], |workshop| &workshop.toolchain)
    }

    /// Corrects the ending of a run whose runtime reported a limit by exiting.
    pub fn settle(&self, run: &mut Run) {
        if self.language.is_some_and(Language::runs_on_jvm) {
            jvm::notice_full_heap(run);
        }
    }

    /// What the program wrote, as text that names the user's file instead of our copy.
    pub fn readable(&self, bytes: &[u8]) -> String {
        let text = self.workshop.as_ref().map_or_else(|| escaped(bytes), |workshop| workshop.readable(bytes));
        if self.language == Some(Language::Javascript) {
            javascript::without_node_frames(&text)
        } else {
            text
        }
    }
}
