//! Counterexamples kept from earlier runs, as `PUZZLE-NUMBER.txt` in one folder.
//!
//! Each is a plain input. A new one takes the next number, so no file is ever
//! replaced or removed, and users may add inputs of their own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{cmp, fs};

use gridjudge_core::Puzzle;
use gridjudge_core::text::{Reader, Strictness};

use crate::output;

/// Only the newest are tried, so that old ones never slow a run much.
const MOST_TRIED: usize = 30;
/// Well above any input at contest limits.
const LARGEST_FILE: u64 = 256 * 1024;

/// The saved inputs, newest first.
pub fn load<P: Puzzle>(folder: &Path) -> Vec<String> {
    numbered::<P>(folder)
        .iter()
        .filter_map(|(_, path)| read::<P>(path))
        .take(MOST_TRIED)
        .map(|input| input.to_string())
        .collect()
}

/// The file that holds `input`, written now unless it is there already.
pub fn store<P: Puzzle>(folder: &Path, input: &P::Input) -> io::Result<PathBuf> {
    let known = numbered::<P>(folder);
    if let Some((_, path)) =
        known.iter().take(MOST_TRIED).find(|(_, path)| read::<P>(path).as_ref() == Some(input))
    {
        return Ok(path.clone());
    }
    fs::create_dir_all(folder)?;
    let mut number = known.first().map_or(0, |&(newest, _)| u64::from(newest));
    loop {
        number += 1;
        let path = folder.join(format!("{}-{number}.txt", P::INFO.name));
        match output::create(&path, input.to_string().as_bytes()) {
            // Another run has just taken this number.
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.symlink_metadata().is_ok() => {}
            written => return written.map(|()| path),
        }
    }
}

/// The puzzle's files, highest number first.
fn numbered<P: Puzzle>(folder: &Path) -> Vec<(u32, PathBuf)> {
    let number =
        |name: &str| name.strip_prefix(P::INFO.name)?.strip_prefix('-')?.strip_suffix(".txt")?.parse().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.filter_map(|entry| Some((number(entry.file_name().to_str()?)?, entry.path()))).collect();
    files.sort_by_key(|&(number, _)| cmp::Reverse(number));
    files
}

/// Lenient, because an editor may have touched the file.
fn read<P: Puzzle>(path: &Path) -> Option<P::Input> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
    P::read(&mut Reader::new(&mut fs::File::open(path).ok()?, Strictness::Lenient)).ok()
}
