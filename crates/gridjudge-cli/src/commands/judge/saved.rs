//! Counterexamples kept from earlier runs, as `PUZZLE-NUMBER.txt` in one folder.
//!
//! Each is a plain input. A new one takes the next number, so no file is ever
//! replaced or removed, and users may add inputs of their own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{cmp, fs};

use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Input, Problem};

use crate::output;

/// Only the newest are tried, so that old ones never slow a run much.
const MOST_TRIED: usize = 30;
/// Well above any input at contest limits.
const LARGEST_FILE: u64 = 64 << 20;

/// The saved inputs, newest first.
pub fn load(problem: &Problem, folder: &Path) -> Vec<Input> {
    numbered(problem, folder).iter().filter_map(|(_, path)| read(problem, path)).take(MOST_TRIED).collect()
}

/// The file that holds `input`, written now unless it is there already.
pub fn store(problem: &Problem, folder: &Path, input: &Input) -> io::Result<PathBuf> {
    let known = numbered(problem, folder);
    if let Some((_, path)) =
        known.iter().take(MOST_TRIED).find(|(_, path)| read(problem, path).as_ref() == Some(input))
    {
        return Ok(path.clone());
    }
    fs::create_dir_all(folder)?;
    let mut number = known.first().map_or(0, |&(newest, _)| u64::from(newest));
    loop {
        number += 1;
        let path = folder.join(format!("{}-{number}.txt", problem.name()));
        match output::create(&path, problem.print(input).as_bytes()) {
            // Another run has just taken this number.
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.symlink_metadata().is_ok() => {}
            written => return written.map(|()| path),
        }
    }
}

/// The puzzle's files, highest number first.
fn numbered(problem: &Problem, folder: &Path) -> Vec<(u32, PathBuf)> {
    let number =
        |name: &str| name.strip_prefix(problem.name())?.strip_prefix('-')?.strip_suffix(".txt")?.parse().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.filter_map(|entry| Some((number(entry.file_name().to_str()?)?, entry.path()))).collect();
    files.sort_by_key(|&(number, _)| cmp::Reverse(number));
    files
}

/// Lenient, because an editor may have touched the file.
fn read(problem: &Problem, path: &Path) -> Option<Input> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
    problem.read(&mut Reader::new(&mut fs::File::open(path).ok()?, Strictness::Lenient)).ok()
}
