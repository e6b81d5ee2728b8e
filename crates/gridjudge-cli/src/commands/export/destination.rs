//! Putting a package on the disk whole or not at all.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridjudge_core::msg;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::package::Package;
use crate::failure::Failure;
use crate::files;
use crate::interrupt::Graceful;

/// A zip with the package's files at its root, where a judge looks for them.
/// It holds no time, so the same export has the same bytes.
pub fn zipped(package: &Package) -> Vec<u8> {
    let write = || -> io::Result<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in &package.files {
            zip.start_file(path, SimpleFileOptions::default().unix_permissions(0o644))?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("writing to memory cannot fail")
}

/// Writes the package as `folder`, and says how many files that were there it kept.
/// A folder with files is refused unless `replaceable` says which of them may go.
pub fn write_folder(
    folder: &Path,
    package: &Package,
    replaceable: Option<impl FnOnce() -> HashSet<PathBuf>>,
) -> Result<usize, Failure> {
    let failed = |error| files::cannot_write(folder, &error);
    if folder.is_file() {
        return Err(msg!("export-not-a-folder", path = files::shown(folder)).into());
    }
    let is_empty = !folder.exists() || fs::read_dir(folder).map_err(failed)?.next().is_none();
    let replaceable = match replaceable {
        _ if is_empty => HashSet::new(),
        Some(replaceable) => replaceable(),
        None => {
            return Err(Failure::new(msg!("export-not-empty", path = files::shown(folder)))
                .hint(msg!("export-not-empty-hint")));
        }
    };
    // The writing takes milliseconds, so Ctrl-C waits for it rather than leave a draft.
    let _graceful = Graceful::begin();
    if !folder.exists() || (is_empty && remove_unused(folder)) {
        create(folder, package).map(|()| 0)
    } else {
        refill(folder, package, &replaceable)
    }
    .map_err(failed)
}

/// Removes an empty folder so that one rename can fill its place, unless the user's shell is in it.
fn remove_unused(folder: &Path) -> bool {
    let is_current = folder.canonicalize().ok() == env::current_dir().and_then(fs::canonicalize).ok();
    !is_current && !folder.is_symlink() && fs::remove_dir(folder).is_ok()
}

/// Writes the package into a hidden folder inside `parent`, and gives its root.
fn draft(parent: &Path, package: &Package) -> io::Result<(TempDir, PathBuf)> {
    let holder = files::drafts().tempdir_in(parent)?;
    // A level down, since a temporary folder may be private to its owner.
    let root = holder.path().join("package");
    for (path, text) in &package.files {
        let path = root.join(path);
        fs::create_dir_all(files::folder_of(&path))?;
        fs::write(path, text)?;
    }
    Ok((holder, root))
}

fn create(folder: &Path, package: &Package) -> io::Result<()> {
    let parent = files::folder_of(folder);
    fs::create_dir_all(parent)?;
    let (_holder, root) = draft(parent, package)?;
    fs::rename(root, folder)
}

/// Nothing in `folder` changes until the whole package is written beside it.
fn refill(folder: &Path, package: &Package, replaceable: &HashSet<PathBuf>) -> io::Result<usize> {
    let mut before = HashSet::new();
    list_files(folder, Path::new(""), &mut before)?;
    let (_holder, root) = draft(folder, package)?;
    for (path, _) in &package.files {
        let target = folder.join(path);
        fs::create_dir_all(files::folder_of(&target))?;
        if target.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
    }
    for (path, _) in &package.files {
        fs::rename(root.join(path), folder.join(path))?;
        before.remove(Path::new(path));
    }
    for stale in before.intersection(replaceable) {
        fs::remove_file(folder.join(stale))?;
    }
    Ok(before.difference(replaceable).count())
}

/// The files under `root`, as paths from it. Links are listed, never followed.
fn list_files(root: &Path, below: &Path, found: &mut HashSet<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(root.join(below))? {
        let entry = entry?;
        let path = below.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            list_files(root, &path, found)?;
        } else {
            found.insert(path);
        }
    }
    Ok(())
}
