//! A program that reads its input from a file, or writes its answer to one.

use gridjudge_core::{Message, msg};

use super::probe::{Probe, Sample, printed};
use crate::program::{Circumstance, Trials};

const MOST_NAMES: usize = 4;

pub fn used(probe: &Probe) -> Vec<Message> {
    let paths = paths_in(probe.code());
    let is_suspect = probe.fails_most() && !paths.is_empty();
    let Some((key, Some(run))) = is_suspect.then(|| probe.key_and_run()).flatten() else { return Vec::new() };
    let is_silent = run.output.trim_ascii().is_empty() && !key.expected.is_empty();
    // Compilers' runtimes leave files too, so only one that the source names counts.
    let written = run
        .extra
        .files_left
        .iter()
        .find(|left| is_silent && paths.iter().any(|path| last_part(path) == *left));
    // Our trial can only supply a file in the program's folder, and only read standard output.
    let local = paths.iter().fold(probe.code().to_owned(), |code, path| code.replace(path, last_part(path)));
    let local = if written.is_some() { with_stdout_left_alone(&local) } else { local };
    let rebuilt = probe.rebuilt(&local);
    let program = rebuilt.as_deref().unwrap_or(probe.trial.program);
    let names =
        paths.iter().map(|path| last_part(path)).filter(|&name| written.is_none_or(|left| left != name));
    let read = names.take(MOST_NAMES).find(|name| reads(probe, program, name, key));
    let read = read.map(|name| msg!("hint-input-file", name = name));
    read.into_iter().chain(written.map(|name| msg!("hint-output-file", name = name.as_str()))).collect()
}

/// Whether its output follows a file of this name when standard input is empty.
fn reads(probe: &Probe, program: &dyn Trials, name: &str, key: &Sample) -> bool {
    let output = |text: &str| printed(probe.run(program, Circumstance::File { name, text }, ""));
    output(&key.text).is_some_and(|first| {
        let mut others = probe.samples().iter().filter(|sample| sample.expected != key.expected);
        others.any(|sample| output(&sample.text).is_some_and(|other| other != first))
    })
}

/// The quoted texts that could name a file, in order.
fn paths_in(code: &str) -> Vec<&str> {
    let is_opening = |line: &str| ["open", "File", "fstream", "Path"].iter().any(|word| line.contains(word));
    let mut paths = Vec::new();
    for line in
        code.lines().map(str::trim_start).filter(|line| !line.starts_with("//") && !line.starts_with("#i"))
    {
        for text in line.split(['"', '\'', '`']).skip(1).step_by(2) {
            let name = last_part(text);
            let has_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
                !stem.is_empty()
                    && (1..=4).contains(&extension.len())
                    && extension.chars().all(char::is_alphabetic)
            });
            let is_word =
                name.len() > 2 && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            let is_ours = name.starts_with("std") || name.starts_with("utf") || name.contains('%');
            if (has_extension || is_word && is_opening(line)) && !is_ours && !paths.contains(&text) {
                paths.push(text);
            }
        }
    }
    paths
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// With a cast in its place, C's `freopen(name, mode, stdout)` is just `stdout`.
fn with_stdout_left_alone(code: &str) -> String {
    let statements = code.split_inclusive(';').map(|statement| {
        if statement.contains("stdout") {
            statement.replace("std::freopen", "freopen").replace("freopen", "(FILE *)")
        } else {
            statement.to_owned()
        }
    });
    statements.collect()
}
