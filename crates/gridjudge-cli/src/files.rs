//! Opening the user's files, and writing new ones whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use gridjudge_core::{Arg, msg};
use tempfile::Builder;

use crate::failure::Failure;
use crate::interrupt::Graceful;
use crate::ui;

/// Something to read, and its name for messages.
pub struct Source {
    pub name: String,
    pub bytes: Box<dyn Read>,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Source, Failure> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            ui::note(&if cfg!(windows) { msg!("input-paste-windows") } else { msg!("input-paste-unix") });
        }
        return Ok(Source { name: "<stdin>".to_owned(), bytes: Box::new(io::stdin().lock()) });
    }
    // Unix opens a folder, and Windows blames permissions.
    let opened = if path.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let file = opened.map_err(|error| cannot_read(path, &error))?;
    Ok(Source { name: shown(path), bytes: Box::new(file) })
}

/// Fails if writing `path` would replace something unasked. Call it before long work.
pub fn check_free(path: &Path, force: bool) -> Result<(), Failure> {
    if !force && path.symlink_metadata().is_ok() { Err(exists(path)) } else { Ok(()) }
}

/// Writes a whole file, and replaces one that is there only if `force` is set.
pub fn write(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    write_atomically(path, bytes, force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => exists(path),
        _ => cannot_write(path, &error),
    })
}

/// [`write`], for a caller that has its own words. A file in the way is [`ErrorKind::AlreadyExists`].
pub fn write_atomically(path: &Path, bytes: &[u8], force: bool) -> io::Result<()> {
    // Ctrl-C must not leave the draft behind.
    let _graceful = Graceful::begin();
    // Created as any file is, since a temporary one would stay private to its owner.
    let mut draft = drafts().make_in(folder_of(path), |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    if force { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// Names the files and folders that are renamed into place once they are whole.
pub fn drafts() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".gridjudge-draft-");
    builder
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    msg!("file-cannot-read", path = shown(path), reason = reason(error)).into()
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    msg!("file-cannot-write", path = shown(path), reason = reason(error)).into()
}

fn exists(path: &Path) -> Failure {
    Failure::new(msg!("file-exists", path = shown(path))).hint(msg!("file-exists-hint"))
}

/// The common reasons in the user's language, and the rest in the system's.
pub fn reason(error: &io::Error) -> Arg {
    match error.kind() {
        ErrorKind::NotFound => msg!("file-not-found").into(),
        ErrorKind::PermissionDenied => msg!("file-denied").into(),
        ErrorKind::IsADirectory => msg!("file-is-folder").into(),
        _ => error.to_string().into(),
    }
}
