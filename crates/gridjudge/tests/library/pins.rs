//! The families and the designed suite of every puzzle.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::Lang;
use gridjudge_core::lab::{self, is_contest};
use gridjudge_core::text::Strictness;
use sha2::{Digest, Sha256};

/// Runs a generic function for each puzzle, and collects what it returns.
macro_rules! each_puzzle {
    ($check:ident) => {
        let _ = each_puzzle!($check -> ());
    };
    ($check:ident -> $output:ty) => {{
        struct Check;
        impl Task for Check {
            type Output = $output;
            fn run<P: Complete>(self) -> $output {
                $check::<P>()
            }
        }
        Kind::ALL.iter().map(|kind| kind.run(Check)).collect::<Vec<_>>()
    }};
}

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
    fn check<P: Complete>() {
        for family in P::FAMILIES {
            for size in P::CONTEST_SIDES {
                for seed in 0..if size <= 8 { 60 } else { 3 } {
                    let input = lab::generate::<P>(family, size, seed);
                    assert!(is_contest::<P>(&input), "{} {size} {seed}:\n{input}", family.name);
                }
            }
        }
    }
    each_puzzle!(check);
}

#[test]
fn families_have_the_size_asked_for_past_the_contest() {
    fn check<P: Complete>() {
        for family in P::FAMILIES {
            let input = lab::generate::<P>(family, 200, 1);
            let text = input.to_string();
            assert!(text.lines().next().unwrap().split(' ').all(|size| size == "200"), "{}", family.name);
            assert!(P::parse(&text, Strictness::Lenient).unwrap() == input, "{}", family.name);
        }
    }
    each_puzzle!(check);
}

/// A line may be added for a new family. None may change: users keep seeds.
#[test]
fn a_seed_gives_the_same_bytes_for_ever() {
    fn hashes<P: Complete>() -> String {
        let mut lines = String::new();
        for family in P::FAMILIES {
            let sizes = [1, 2, 3, 5, 8, *P::CONTEST_SIDES.end(), 77];
            let boards = sizes.into_iter().flat_map(|size| {
                (0..12).chain([u64::MAX]).map(move |seed| lab::generate::<P>(family, size, seed).to_string())
            });
            writeln!(lines, "{} {} {}", digest(boards), P::INFO.name, family.name).unwrap();
        }
        lines
    }
    let found = each_puzzle!(hashes -> String).concat();
    assert!(is_pinned(&found, "families.txt"), "the hashes are now:\n{found}");
}

/// The suite may grow, but only on purpose.
#[test]
fn the_suite_is_pinned() {
    fn hash<P: Complete>() -> String {
        let cases = lab::suite::<P>().into_iter().map(|case| format!("{}\n{}", case.name, case.input));
        format!("{} {}\n", digest(cases), P::INFO.name)
    }
    let found = each_puzzle!(hash -> String).concat();
    assert!(is_pinned(&found, "suites.txt"), "the hashes are now:\n{found}");
}

#[test]
fn the_suite_is_valid_small_first_and_fit_for_files() {
    fn check<P: Complete>() {
        let cases = lab::suite::<P>();
        assert!((100..=150).contains(&cases.len()));
        assert!(cases.is_sorted_by_key(|case| P::cells(&case.input)));
        let mut names = HashSet::new();
        for case in &cases {
            assert!(is_contest::<P>(&case.input), "{}", case.name);
            assert!(case.name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')));
            assert!(names.insert(&case.name), "two cases are named {}", case.name);
            assert_eq!(P::solution(&case.input).answer(), P::reference(&case.input), "{}", case.name);
        }
    }
    each_puzzle!(check);
}

#[test]
fn the_suite_alone_defeats_every_form_of_every_mistake() {
    fn check<P: Complete>() {
        let cases = lab::suite::<P>();
        for mistake in P::MISTAKES {
            for form in (mistake.forms)() {
                let is_wrong = |input| P::act(form, input).answer != P::solution(input).answer();
                assert!(cases.iter().any(|case| is_wrong(&case.input)), "{}: {form:?}", mistake.id);
            }
            let board = lab::telling_input::<P>(mistake);
            assert!(P::cells(&board) <= 40, "{}:\n{board}", mistake.id);
            assert_ne!(lab::act_out::<P>(mistake, &board).answer, P::solution(&board).answer());
        }
    }
    each_puzzle!(check);
}

/// The input of a named case, and its answer with no limit on moves.
fn case(puzzle: &str, name: &str) -> (String, Option<u64>) {
    struct Find<'a>(&'a str);
    impl Task for Find<'_> {
        type Output = (String, Option<u64>);
        fn run<P: Complete>(self) -> Self::Output {
            let input = lab::suite::<P>().into_iter().find(|case| case.name == self.0).expect(self.0).input;
            (input.to_string(), P::solution(&P::with_move_limit(input, None)).answer())
        }
    }
    Kind::find(puzzle).unwrap().run(Find(name))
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

#[test]
fn every_family_and_mistake_has_its_words() {
    fn check<P: Complete>() -> Vec<&'static str> {
        let parts = |id| ["title", "behaviour", "rule", "fix"].map(|part| lab::mistake_words::<P>(id, part));
        let mistakes = P::MISTAKES.iter().flat_map(|mistake| parts(mistake.id));
        for message in mistakes.chain(P::FAMILIES.iter().map(lab::family_words::<P>)) {
            assert!(Lang::ALL.iter().all(|&lang| message.try_text(lang).is_some()), "{}", message.id());
        }
        P::MISTAKES.iter().map(|mistake| mistake.id).collect()
    }
    let ids = each_puzzle!(check -> Vec<&'static str>).concat();
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
}
