//! Which files are a class's work.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridjudge_core::{Message, msg};

use crate::failure::Failure;
use crate::files;
use crate::languages::Language;

/// A folder with more is no class.
const MOST_FILES: usize = 5000;
const DEEPEST: usize = 12;
const MOST_LISTED: usize = 10;

#[derive(Default)]
pub struct Roster {
    /// In the order of the arguments, and within a folder by name.
    pub files: Vec<PathBuf>,
    /// Found in a folder, and no source file.
    others: Vec<PathBuf>,
}

impl Roster {
    pub fn of(paths: &[PathBuf]) -> Result<Self, Failure> {
        let mut roster = Self::default();
        for path in paths {
            if path.is_dir() {
                roster.walk(path, DEEPEST)?;
            } else {
                roster.files.push(path.clone());
            }
        }
        let mut seen = HashSet::new();
        roster.files.retain(|path| seen.insert(path.clone()));
        if roster.files.is_empty() {
            return Err(roster.notes().into_iter().fold(Failure::new(msg!("grade-no-files")), Failure::hint));
        }
        Ok(roster)
    }

    fn walk(&mut self, folder: &Path, depth: usize) -> Result<(), Failure> {
        let listed =
            fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let Ok(mut paths): Result<Vec<PathBuf>, _> = listed else {
            // It gets a row of its own, which says why it cannot be read.
            self.files.push(folder.to_owned());
            return Ok(());
        };
        paths.sort();
        for path in paths.into_iter().filter(|path| !files::is_hidden(path)) {
            if path.is_dir() && !path.is_symlink() && depth > 0 {
                self.walk(&path, depth - 1)?;
            } else if Language::of_file(&path).is_some() && !path.is_symlink() {
                self.files.push(path);
            } else {
                // A link could lead to a classmate's work, or to any file that a compiler would then quote.
                self.others.push(path);
            }
            if self.files.len() + self.others.len() > MOST_FILES {
                return Err(msg!("grade-too-many", path = files::shown(folder), most = MOST_FILES).into());
            }
        }
        Ok(())
    }

    /// No student's work is passed over in silence.
    pub fn notes(&self) -> Vec<Message> {
        let mut names: Vec<String> =
            self.others.iter().take(MOST_LISTED).map(|path| files::shown(path)).collect();
        names.extend((self.others.len() > MOST_LISTED).then(|| "...".to_owned()));
        let note = msg!("grade-passed-over", count = self.others.len(), names = names.join(", "));
        (!names.is_empty()).then_some(note).into_iter().collect()
    }
}

/// Opening a pipe would stop the grading for ever.
pub fn check(path: &Path) -> Result<(), Failure> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(()),
        Ok(_) => Err(msg!("grade-not-a-file", path = files::shown(path)).into()),
        Err(error) => Err(files::cannot_read(path, &error)),
    }
}
