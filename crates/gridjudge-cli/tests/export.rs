//! `export`: what it writes, what it leaves alone, and its stand-alone validators.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use assert_cmd::Command;
use common::{Run, compilers, gridjudge, run};
use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::Dice;
use gridjudge_core::text::Strictness;

fn export(folder: &Path, args: &[&str]) -> Run {
    run(gridjudge(&[&["export"], args].concat()).current_dir(folder))
}

/// Every file under `root`, by its path from there.
fn tree(root: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files
                .extend(tree(&entry.path()).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    files
}

/// The reference solver's output, if the text is a valid contest input.
struct Reference<'a>(&'a str);

impl Task for Reference<'_> {
    type Output = Option<String>;

    fn run<P: Complete>(self) -> Option<String> {
        P::parse(self.0, Strictness::Contest).ok().map(|input| P::INFO.output(P::reference(&input)) + "\n")
    }
}

#[test]
fn plain_tests_are_valid_and_have_the_reference_answers() {
    let folder = tempfile::tempdir().unwrap();
    for &kind in Kind::ALL {
        let place = format!("new/{}", kind.info().name);
        assert_eq!(export(folder.path(), &[kind.info().name, &place, "--format", "plain"]).code, 0);
        let files = tree(&folder.path().join(place));
        let stems: Vec<_> = files.keys().filter_map(|path| path.strip_suffix(".in")).collect();
        assert!(stems.len() > 30 && stems.len() * 2 + 1 == files.len());
        for stem in stems {
            assert_eq!(
                kind.run(Reference(&files[&format!("{stem}.in")])).as_ref(),
                Some(&files[&format!("{stem}.out")]),
                "{stem}"
            );
        }
    }
}

#[test]
fn a_zip_holds_the_same_package_as_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    for place in ["coins", "coins.zip"] {
        assert_eq!(export(folder.path(), &["coins", place, "--format", "kattis"]).code, 0);
    }
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path().join("coins.zip")).unwrap()).unwrap();
    let files = tree(&folder.path().join("coins"));
    assert_eq!(zip.len(), files.len());
    for (path, text) in &files {
        let mut zipped = String::new();
        zip.by_name(path).unwrap().read_to_string(&mut zipped).unwrap();
        assert_eq!(&zipped, text, "{path}");
    }
    assert!(files["problem_statement/problem.en.tex"].contains(r"\texttt{\#} a wall"));
    assert!(files["problem_statement/problem.ko.tex"].contains(r"\problemname{두 동전}"));
    assert!(files["problem.yaml"].contains("validator_flags: case_sensitive"));
    assert!(files.contains_key("submissions/wrong_answer/both-fall.cpp"));
    assert_eq!(export(folder.path(), &["coins", "coins.zip"]).code, 2);
}

#[test]
fn only_force_replaces_an_export_and_it_keeps_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let [mixed, fresh] = ["mixed", "fresh"].map(|name| folder.path().join(name));
    fs::create_dir(&mixed).unwrap();
    assert_eq!(export(&mixed, &["shark", "."]).code, 0);
    fs::write(mixed.join("mine.in"), "mine").unwrap();
    let before = tree(&mixed);

    let refused = export(folder.path(), &["coins", "mixed"]);
    assert!(refused.code == 2 && refused.stderr.contains("--force"), "{refused:?}");
    assert_eq!(export(folder.path(), &["coins", "mixed/mine.in", "--force"]).code, 2);
    assert_eq!(tree(&mixed), before);

    assert!(export(folder.path(), &["coins", "mixed", "--force"]).stderr.contains("kept 1 other file"));
    export(folder.path(), &["coins", "fresh"]);
    fs::write(fresh.join("mine.in"), "mine").unwrap();
    assert_eq!(tree(&mixed), tree(&fresh));
}

#[test]
fn force_loses_no_bytes_that_an_export_did_not_write() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("mine");
    export(folder.path(), &["shark", "mine", "--format", "kattis"]);
    let edited = ["problem.yaml", ".timelimit", "submissions/accepted/right.cpp"];
    for path in edited {
        fs::write(mine.join(path), path).unwrap();
    }
    assert_eq!(export(folder.path(), &["shark", "mine", "--force"]).code, 0);
    let files = tree(&mine);
    assert!(edited.iter().all(|&path| files[path] == path));
    assert!(!mine.join("data").exists() && !mine.join("submissions/wrong_answer").exists());

    let again = export(folder.path(), &["shark", "mine", "--force", "--format", "kattis"]);
    assert!(again.code == 0 && again.stderr.contains("moved 3 files"), "{again:?}");
    let files = tree(&mine);
    for path in edited {
        assert!(
            files[path] != path && files[&format!("replaced-1/{}", path.trim_start_matches('.'))] == path
        );
    }
}

#[test]
fn tests_with_no_record_are_kept_and_named() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old");
    export(folder.path(), &["shark", "old"]);
    fs::remove_file(old.join(".gridjudge.sha256")).unwrap();
    let before = tree(&old);
    let run = export(folder.path(), &["coins", "old", "--force"]);
    assert!(run.code == 0 && run.stderr.contains("tests here are not from this export"), "{run:?}");
    let after = tree(&old);
    for (path, text) in &before {
        assert!(after[path] == *text || after[&format!("replaced-1/{path}")] == *text, "{path}");
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_dies_while_writing_leaves_no_half_package() {
    let folder = tempfile::tempdir().unwrap();
    // The limit on a file's size ends the process at the first large test, after many small ones.
    let script = r#"ulimit -c 0; ulimit -f 2; exec "$0" export dodge out --format kattis"#;
    let output =
        Command::new("sh").args(["-c", script, common::BINARY]).current_dir(folder.path()).output().unwrap();
    assert!(!output.status.success() && tree(folder.path()).len() > 10);
    assert!(!folder.path().join("out").exists());
}

struct IsStrict<'a>(&'a str);

impl Task for IsStrict<'_> {
    type Output = bool;

    fn run<P: Complete>(self) -> bool {
        P::parse(self.0, Strictness::Contest).is_ok()
    }
}

#[test]
fn each_validator_agrees_with_strict_on_tests_and_on_damaged_ones() {
    if !compilers::have(&["g++"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(5);
    for &kind in Kind::ALL {
        let name = kind.info().name;
        export(folder.path(), &[name, name, "--format", "kattis"]);
        let (package, validator) = (folder.path().join(name), folder.path().join(format!("{name}.exe")));
        let source = package.join("input_validators/validator/validator.cpp");
        Command::new("g++").arg("-std=c++17").arg(source).arg("-o").arg(&validator).assert().success();

        let mut verdicts = [0; 2];
        for (path, mut text) in tree(&package.join("data")) {
            if Path::new(&path).extension().unwrap() != "in" {
                continue;
            }
            for _ in 0..4 {
                let valid = kind.run(IsStrict(&text));
                assert_eq!(
                    run(Command::new(&validator).write_stdin(&*text)).code,
                    if valid { 42 } else { 43 },
                    "{text}"
                );
                verdicts[usize::from(valid)] += 1;
                let at = dice.below(text.len());
                text.replace_range(
                    at..=at,
                    dice.pick(&["0", "1", "5", "7", "9", ".", "S", "o", " ", "  ", "\n", "\r\n", ""]),
                );
            }
        }
        assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
    }
}
