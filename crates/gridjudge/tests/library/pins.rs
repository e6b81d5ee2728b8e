//! The families and the designed tests of the problems with a fast solver.

use std::fmt::Write;
use std::path::Path;

use gridjudge_core::text::Strictness;
use sha2::{Digest, Sha256};

use crate::common::{answer, board, pinned_families, problem, typed};

fn digest(texts: impl Iterator<Item = String>) -> String {
    let mut hasher = Sha256::new();
    texts.for_each(|text| hasher.update(text));
    format!("{:x}", hasher.finalize())
}

fn is_pinned(hashes: &str, file: &str) -> bool {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pins").join(file);
    hashes.lines().eq(std::fs::read_to_string(path).unwrap().lines())
}

#[test]
fn families_keep_to_the_contest_at_every_contest_size() {
    for (problem, exact) in typed() {
        for (family, size) in
            pinned_families(problem).flat_map(|family| problem.sizes().map(move |size| (family, size)))
        {
            for seed in 0..if size <= 8 { 60 } else { 3 } {
                let text = exact.generate(family.name, size, seed).unwrap().to_string();
                assert!(
                    problem.parse(&text, Strictness::Contest).is_ok(),
                    "{} {size} {seed}:\n{text}",
                    family.name
                );
            }
        }
    }
}

#[test]
fn families_have_the_size_asked_for_past_the_contest() {
    for (problem, exact) in typed() {
        for family in pinned_families(problem) {
            let text = exact.generate(family.name, 200, 1).unwrap().to_string();
            assert!(text.lines().next().unwrap().split(' ').all(|size| size == "200"), "{}", family.name);
            assert!(board(problem, &text).to_string() == text, "{}", family.name);
        }
    }
}

/// A line may be added for a new family. None may change: users keep seeds.
#[test]
fn a_seed_gives_the_same_bytes_for_ever() {
    let mut found = String::new();
    for (problem, exact) in typed() {
        for family in pinned_families(problem) {
            let boards = [1, 2, 3, 5, 8, *problem.sizes().end(), 77].into_iter().flat_map(|size| {
                (0..12)
                    .chain([u64::MAX])
                    .map(move |seed| exact.generate(family.name, size, seed).unwrap().to_string())
            });
            writeln!(found, "{} {} {}", digest(boards), problem.name(), family.name).unwrap();
        }
    }
    assert!(is_pinned(&found, "families.txt"), "the hashes are now:\n{found}");
}

#[test]
fn the_suite_has_the_reference_answers() {
    for (problem, exact) in typed() {
        for input in problem.suite().iter().filter_map(gridjudge_core::problem::Test::input) {
            let text = problem.print(&input);
            assert_eq!(
                problem.answer(&input).unwrap(),
                exact.output(board(problem, &text).reference()),
                "{text}"
            );
        }
    }
}

/// The input of a named test, and its answer with no limit on moves.
fn case(puzzle: &str, name: &str) -> (String, Option<u64>) {
    let problem = problem(puzzle);
    let text =
        problem.print(&problem.suite().iter().find(|test| test.name == name).expect(name).input().unwrap());
    let answer = answer(&*board(problem, &text).with_move_limit(None));
    (text, answer)
}

#[test]
fn cases_reach_the_limits_that_they_are_named_for() {
    let answer = |puzzle, name: &str| case(puzzle, name).1;
    for presses in 9..=11 {
        assert_eq!(answer("coins", &format!("straight-{presses}-presses")), Some(presses));
        for shape in ["19x6", "6x20"] {
            assert_eq!(answer("coins", &format!("winding-{presses}-presses-{shape}")), Some(presses));
        }
    }
    assert_eq!(answer("coins", "one-row-12-presses"), Some(12));
    assert_eq!(answer("coins", "most-positions-before-the-way-out"), Some(10));
    assert_eq!(answer("coins", "largest-with-no-way"), None);
    assert!(answer("coins", "longest-way-out") > Some(150));

    assert_eq!(answer("dodge", "three-in-a-row-can-be-passed"), Some(7));
    assert_eq!(answer("dodge", "four-in-a-row-cannot"), None);
    assert_eq!(answer("dodge", "largest-with-no-way"), None);
    assert!(answer("dodge", "most-states-before-the-goal") > Some(240));
    assert!(answer("dodge", "longest-walk-50x50") > Some(1600));
    assert!(answer("dodge", "longest-answer-50x50") > Some(10_000));
    for name in ["most-obstacles-50x50", "far-corner-last-obstacle"] {
        assert_eq!(case("dodge", name).0.lines().nth(52), Some("2599"));
    }
    assert_eq!(answer("dodge", "far-corner-last-obstacle"), None);

    assert_eq!(answer("cctv", "largest-and-empty"), Some(64));
    assert_eq!(answer("cctv", "most-blind-with-a-camera"), Some(61));
    for name in ["most-layouts-kinds-1-and-3", "most-layouts-kinds-3-and-4"] {
        assert_eq!(case("cctv", name).0.matches(['1', '3', '4']).count(), 8);
    }

    assert!(answer("shark", "longest-swim-20x20") > Some(240));
    assert!(answer("shark", "longest-time-20x20") > Some(1200));
}
