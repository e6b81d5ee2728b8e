//! Finding a compiler or an interpreter that works.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridjudge_core::msg;

use super::{Language, Recipe, source};
use crate::failure::{Failure, Status};
use crate::process::{Limits, MIB, Program};
use crate::{files, interrupt};

/// The limits on a compiler.
pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_mins(1), memory: 2048 * MIB };

impl Language {
    /// The programs to look for, best first, and the name under which the catalogue says how to get one.
    fn tools(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::C => (&["gcc", "clang", "cc", "cl"], "c"),
            Self::Cpp => (&["g++", "clang++", "c++", "cl"], "c"),
            Self::Python if cfg!(windows) => (&["python", "py", "python3"], "python"),
            Self::Python => (&["python3", "python"], "python"),
            Self::Pypy => (&["pypy3", "pypy"], "pypy"),
            Self::Java => (&["javac"], "java"),
            Self::Javascript => (&["node", "nodejs"], "javascript"),
            Self::Rust => (&["rustc"], "rust"),
        }
    }
}

/// The first tool for which `try_out` gives something.
///
/// Being on the PATH is not enough: Windows has a `python` that only advertises
/// the Store, and macOS a `g++` and a `javac` that only offer to install one.
pub fn find<T>(recipe: &Recipe, try_out: impl Fn(&Path) -> Option<T>) -> Result<T, Failure> {
    let (names, kit) = recipe.language.tools();
    let language = recipe.language.title();
    let found = match recipe.compiler {
        Some(compiler) => try_out(&find_command(compiler)?),
        None => names.iter().flat_map(which::which_all).flatten().find_map(|path| try_out(&path)),
    };
    check_interrupt()?;
    found.ok_or_else(|| match recipe.compiler {
        Some(compiler) => msg!("build-unfit-tool", name = files::shown(compiler), language = language).into(),
        None => Failure::new(msg!("build-missing-tool", language = language, names = names.join(", ")))
            .hint(msg!(format!("install-{kit}")).with("system", std::env::consts::OS))
            .hint(msg!("build-compiler-hint")),
    })
}

/// What a tool prints on its two outputs, if it succeeds. It runs in the user's
/// folder, where a version manager looks for its settings.
pub fn ask(question: &Program) -> Option<[String; 2]> {
    let run = question.run(b"", TOOL_LIMITS, &interrupt::raised).ok()?;
    run.succeeded().then(|| [run.stdout, run.stderr].map(|bytes| source::decode(&bytes)))
}

/// The absolute path of a program that the user named, with `.exe` added on Windows.
pub fn find_command(name: &Path) -> Result<PathBuf, Failure> {
    // Users of cmd expect the current folder to be searched too.
    let here = || cfg!(windows).then(|| which::which(Path::new(".").join(name)).ok()).flatten();
    which::which(name).ok().or_else(here).and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
        let shown = files::shown(name);
        let hint = if name.is_file() && Language::of_file(name).is_some() {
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
pub fn installation(tool: &Path) -> PathBuf {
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

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use gridjudge_core::Lang;

    use super::*;

    #[test]
    fn every_language_says_what_to_install_on_every_system() {
        for language in Language::value_variants() {
            for (lang, system) in
                Lang::ALL.into_iter().flat_map(|lang| ["windows", "macos", "linux"].map(|os| (lang, os)))
            {
                let advice = msg!(format!("install-{}", language.tools().1)).with("system", system);
                assert!(
                    advice.try_text(lang).is_some_and(|text| text.contains('`')),
                    "{language:?} on {system}"
                );
            }
        }
    }
}
