//! Standalone programs through the real judge: each puzzle's right program, one
//! for each known mistake, and the slips under `programs/slips/`, which have no model.
//!
//! With `--nocapture` it prints a line a program, and the figures in `docs/mistakes.md`.

mod common;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;
use std::{fs, thread};

use common::compilers::have;
use common::{gridjudge, run};
use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::text::Strictness;
use serde_json::json;

#[derive(Clone, Copy, PartialEq)]
enum Nature {
    Right,
    Mistake(&'static str),
    Slip,
}

struct Program {
    puzzle: Kind,
    path: PathBuf,
    nature: Nature,
}

/// The programs that the library carries.
struct Bundled;

impl Task for Bundled {
    type Output = Vec<(Nature, &'static str)>;

    fn run<P: Complete>(self) -> Self::Output {
        let wrong = P::MISTAKES.iter().map(|mistake| (Nature::Mistake(mistake.id), mistake.program));
        wrong.chain([(Nature::Right, P::RIGHT_PROGRAM)]).collect()
    }
}

/// The cells of an input, which must be valid in the contest.
struct Cells<'a>(&'a str);

impl Task for Cells<'_> {
    type Output = usize;

    fn run<P: Complete>(self) -> usize {
        P::cells(&P::parse(self.0, Strictness::Contest).unwrap())
    }
}

fn corpus(scratch: &Path) -> Vec<Program> {
    let mut programs = Vec::new();
    for &puzzle in Kind::ALL {
        for (nature, source) in puzzle.run(Bundled) {
            let stem = if let Nature::Mistake(id) = nature { id } else { puzzle.info().name };
            let path = scratch.join(format!("{stem}.cpp"));
            fs::write(&path, source).unwrap();
            programs.push(Program { puzzle, path, nature });
        }
        let slips =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/slips").join(puzzle.info().name);
        let slip = |entry: Result<fs::DirEntry, _>| Program {
            puzzle,
            path: entry.unwrap().path(),
            nature: Nature::Slip,
        };
        programs.extend(fs::read_dir(slips).unwrap().map(slip));
    }
    programs
}

/// Judges one program. Gives the cells of its counterexample, or what is amiss.
fn check(program: &Program) -> Result<Option<usize>, String> {
    let puzzle = program.puzzle.info().name;
    // Stress ends at the first failure, so a long one only spares a busy machine a false alarm.
    let stress = if program.nature == Nature::Slip { "60" } else { "0" };
    let started = Instant::now();
    let args = [
        "judge",
        puzzle,
        program.path.to_str().unwrap(),
        "--json",
        "--no-save",
        "--seed",
        "1",
        "--stress",
        stress,
    ];
    let report = run(&mut gridjudge(&args)).json();
    let cells = report["counterexample"]["input"].as_str().map(|input| program.puzzle.run(Cells(input)));
    let (verdict, names) = (report["verdict"].as_str().unwrap(), &report["mistakes"]);
    let name = program.path.file_name().unwrap().display();
    let line = format!("{puzzle} {name}: {verdict} {names}, {cells:?} cells, {:.1?}", started.elapsed());
    println!("{line}");
    let is_as_expected = match program.nature {
        Nature::Right => verdict == "accepted",
        Nature::Mistake(id) => {
            verdict == "wrong-answer" && *names == json!([id]) && (id != "first-found" || cells == Some(9))
        }
        Nature::Slip => cells.is_some() && *names == json!([]),
    };
    if is_as_expected { Ok(cells) } else { Err(line) }
}

#[test]
fn every_wrong_program_is_caught_small_and_named_only_if_it_is_a_known_mistake() {
    if !have(&["g++", "python3"]) {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let programs = corpus(scratch.path());
    assert!(programs.iter().filter(|program| program.nature == Nature::Slip).count() >= 60);

    // One judge's compiler uses one core, so two work side by side.
    let queue = Mutex::new(programs.iter());
    let work = || std::iter::from_fn(|| queue.lock().unwrap().next()).map(check).collect::<Vec<_>>();
    let results =
        thread::scope(|scope| [scope.spawn(work), scope.spawn(work)].map(|worker| worker.join().unwrap()))
            .concat();

    let amiss: Vec<&String> = results.iter().filter_map(|result| result.as_ref().err()).collect();
    assert!(amiss.is_empty(), "{amiss:#?}");
    let mut cells: Vec<usize> = results.into_iter().flatten().flatten().collect();
    cells.sort_unstable();
    let (median, small) = (cells[cells.len() / 2], cells.iter().filter(|&&cells| cells <= 25).count());
    println!(
        "{} wrong programs: the median counterexample has {median} cells, and {small} have at most 25",
        cells.len()
    );
    assert!(median <= 25);
}
