//! Finding a compiler or an interpreter that works.

use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, io};

use gridjudge_core::{Message, msg};
use serde::{Deserialize, Serialize};

use super::cache::{Cache, Key, stamp};
use crate::failure::{Failure, Status};
use crate::process::{Limits, MIB, Program};
use crate::{files, interrupt};

/// The limits on a compiler.
pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_mins(1), memory: 2048 * MIB };

/// Where version managers keep their choice, in the working folder or above it, or in the home folder.
const VERSION_FILES: &str = ".tool-versions mise.toml .mise.toml .config/mise/config.toml .python-version \
    .pyenv/version .node-version .nvmrc .ruby-version .rbenv/version .java-version .jenv/version .go-version \
    rust-toolchain rust-toolchain.toml .rustup/settings.toml global.json";
/// How the variables end that may hold such a choice.
const VERSION_VARIABLES: [&str; 7] = ["PATH", "_HOME", "ROOT", "_VERSION", "TOOLCHAIN", "_ENV", "_PREFIX"];

/// How to find a language's tool.
pub struct Toolkit {
    /// The catalogue's `install-KIT` says how to get one.
    pub kit: &'static str,
    /// The programs to look for, best first.
    pub names: &'static [&'static str],
    /// Tries one. Being on the PATH is not enough: Windows has a `python` that only
    /// advertises the Store, and macOS a `g++` and a `javac` that only offer to install one.
    pub probe: fn(&Path) -> Option<Tool>,
}

impl Toolkit {
    pub fn how_to_install(&self) -> Message {
        msg!(format!("install-{}", self.kit)).with("system", env::consts::OS)
    }
}

/// A compiler or an interpreter that works.
#[derive(Hash, Serialize, Deserialize)]
pub struct Tool {
    /// The real one, where the one on the PATH was a version manager's shim.
    pub path: PathBuf,
    /// What it said of itself, such as its version.
    pub about: String,
    /// What runs the programs that it makes, if they need that.
    pub runtime: Option<PathBuf>,
}

impl Tool {
    pub fn new(path: &Path, about: &str) -> Self {
        Self { path: path.to_owned(), about: about.to_owned(), runtime: None }
    }

    /// The tool that was started as `asked`, and gave `real` as its own path.
    pub fn behind(asked: &Path, real: impl AsRef<Path>, about: &str) -> Self {
        let real = real.as_ref();
        Self::new(if real.is_absolute() && real.exists() { real } else { asked }, about)
    }

    fn programs(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(self.path.as_path()).chain(self.runtime.as_deref())
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        self.programs().map(installation).collect()
    }

    /// Changes when the tool is updated.
    pub fn key(&self) -> Key {
        self.programs().map(stamp).fold(Key::new().with(self), Key::with)
    }
}

/// The first tool that works, or the one that the user chose.
pub fn find(toolkit: &Toolkit, language: &str, chosen: Option<&Path>) -> Result<Tool, Failure> {
    let found = match chosen {
        Some(compiler) => examine(toolkit, &find_command(compiler, false)?),
        None => {
            toolkit.names.iter().flat_map(which::which_all).flatten().find_map(|path| examine(toolkit, &path))
        }
    };
    check_interrupt()?;
    found.ok_or_else(|| match chosen {
        Some(compiler) => msg!("build-unfit-tool", name = files::shown(compiler), language = language).into(),
        None => {
            Failure::new(msg!("build-missing-tool", language = language, names = toolkit.names.join(", ")))
                .hint(toolkit.how_to_install())
                .hint(msg!("build-compiler-hint"))
        }
    })
}

/// Probes a tool, unless that was done within the hour and nothing that chooses its version has changed.
pub fn examine(toolkit: &Toolkit, path: &Path) -> Option<Tool> {
    let path = &std::path::absolute(path).ok()?;
    let Some(cache) = Cache::open() else { return (toolkit.probe)(path) };
    let key = circumstances().with((toolkit.kit, path, path.canonicalize().ok(), stamp(path)));
    let known = cache.get(&key).and_then(|items| serde_json::from_slice::<Tool>(&items.first()?.1).ok());
    known.filter(|tool| tool.programs().all(Path::exists)).or_else(|| {
        let tool = (toolkit.probe)(path)?;
        if let Ok(json) = serde_json::to_vec(&tool) {
            cache.put(&key, &[("tool.json".to_owned(), json)]);
        }
        Some(tool)
    })
}

fn circumstances() -> Key {
    let here = env::current_dir().unwrap_or_default();
    let folders = here.ancestors().map(Path::to_owned).chain(env::home_dir());
    let files = folders.flat_map(|folder| VERSION_FILES.split(' ').map(move |name| folder.join(name)));
    let choices: Vec<_> = files.filter_map(|file| Some((stamp(&file)?, file))).collect();
    let mut variables: Vec<_> = env::vars_os()
        .filter(|(name, _)| {
            VERSION_VARIABLES.iter().any(|end| name.to_string_lossy().to_uppercase().ends_with(end))
        })
        .collect();
    variables.sort();
    let hour = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 3600;
    Key::new().with((choices, variables, hour))
}

/// What a tool prints on its two outputs, if it succeeds. It runs in the user's
/// folder, where a version manager looks for its settings.
pub fn ask(question: &Program) -> Option<[String; 2]> {
    let run = question.run(b"", TOOL_LIMITS, &interrupt::raised).ok()?;
    run.succeeded()
        .then(|| [run.stdout, run.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Probes an interpreter whose answer ends with two lines: its version, and its own path.
pub fn ask_interpreter(question: &Program) -> Option<Tool> {
    let [answer, _] = ask(question)?;
    let mut lines = answer.lines().rev();
    Some(Tool::behind(&question.path, lines.next()?, lines.next()?))
}

/// The absolute path of a program that the user named, with `.exe` added on Windows.
pub fn find_command(name: &Path, is_source: bool) -> Result<PathBuf, Failure> {
    // Users of cmd expect the current folder to be searched too.
    let here = || cfg!(windows).then(|| which::which(Path::new(".").join(name)).ok()).flatten();
    which::which(name).ok().or_else(here).and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
        let shown = files::shown(name);
        let hint = if name.is_file() && is_source {
            Some(msg!("build-source-as-command"))
        } else if name.is_file() && name.components().count() == 1 {
            Some(msg!("build-command-here", path = files::shown(&Path::new(".").join(name))))
        } else if name.is_file() {
            Some(msg!("build-not-executable"))
        } else {
            shown.contains(' ').then(|| msg!("build-no-shell"))
        };
        Failure::new(msg!("build-missing-command", name = shown)).hint(hint)
    })
}

/// The folder in which a tool is installed, but never one that holds the user's home.
fn installation(tool: &Path) -> PathBuf {
    let tool = tool.canonicalize().unwrap_or_else(|_| tool.to_owned());
    let holds_home = |folder: &Path| std::env::home_dir().is_some_and(|home| home.starts_with(folder));
    let levels = if files::folder_of(&tool).ends_with("bin") { 3 } else { 2 };
    tool.ancestors().take(levels).filter(|folder| !holds_home(folder)).last().unwrap_or(&tool).to_owned()
}

pub fn cannot_start(program: &Program, error: &io::Error) -> Failure {
    msg!("build-cannot-start", name = files::shown(&program.path), reason = files::reason(error)).into()
}

pub fn check_interrupt() -> Result<(), Failure> {
    if interrupt::raised() {
        Err(Failure::new(msg!("build-interrupted")).status(Status::Interrupted))
    } else {
        Ok(())
    }
}
