//! What every problem with a fast solver must do.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridjudge::{Limits, Stop};
use gridjudge_core::problem::{Board, Exact};
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Budget, Dice, Problem};

use crate::common::{pinned_families, typed};

const BOARDS: usize = 3000;

/// Distinct seeded boards of every family: mostly small, where corners are dense, and some at the contest's limit.
fn boards<'a>(
    problem: &'a Problem,
    exact: &'a dyn Exact,
    count: usize,
) -> impl Iterator<Item = Box<dyn Board>> + 'a {
    let (mut dice, mut seen, (least, most)) = (Dice::new(2), HashSet::new(), problem.sizes().into_inner());
    let board = move |name| {
        let largest = if dice.chance(4) { most } else { 9.min(most) };
        exact.generate(name, dice.within(least..=largest), dice.bits()).unwrap()
    };
    let names = pinned_families(problem).map(|family| family.name);
    names.cycle().map(board).filter(move |board| seen.insert(board.to_string())).take(count)
}

fn verify(board: &dyn Board, witness: &str) -> Option<u64> {
    board.verify(&mut Reader::for_witness(&mut witness.as_bytes())).unwrap().ok()
}

#[test]
fn solve_equals_reference_and_every_witness_verifies() {
    for (problem, exact) in typed() {
        let mut answers = HashSet::new();
        for board in boards(problem, exact, BOARDS) {
            let text = board.to_string();
            assert_eq!(problem.print(&problem.parse(&text, Strictness::Contest).unwrap()), text);
            let solution = board.solve(&Budget::unlimited()).ok().unwrap();
            assert_eq!(solution.answer(), board.reference(), "{text}");
            if let Some(witness) = solution.witness() {
                assert_eq!(verify(&*board, &witness.to_string()), solution.answer(), "{text}{witness}");
            }
            answers.insert(solution.answer());
        }
        assert!(
            answers.len() >= 10 && answers.contains(&None) != exact.output(None).is_empty(),
            "{answers:?}"
        );
    }
}

#[test]
fn damaged_witnesses_are_rejected() {
    for (problem, exact) in typed() {
        let (mut dice, mut damaged) = (Dice::new(3), 0);
        for board in boards(problem, exact, BOARDS / 4) {
            let solution = board.solve(&Budget::unlimited()).ok().unwrap();
            let text = solution.witness().map(ToString::to_string).unwrap_or_default();
            // A step is a line if it has numbers, or else a letter.
            let steps: Vec<_> = if text.contains(' ') {
                text.lines().collect()
            } else {
                text.matches(char::is_alphabetic).collect()
            };
            let Some(&last) = steps.last() else { continue };
            let verify = |steps: &[&str]| verify(&*board, &steps.join("\n"));

            let mut shorter = steps.clone();
            shorter.remove(dice.below(steps.len()));
            assert_eq!(verify(&shorter), None, "{board}{shorter:?}");
            assert_eq!(verify(&[&steps[..], &[last]].concat()), None, "{board}{text}");
            // Another order may be legal too, but it cannot do better.
            let mut shuffled = steps.clone();
            dice.shuffle(&mut shuffled);
            assert!(
                verify(&shuffled).is_none_or(|value| Some(value) >= solution.answer()),
                "{board}{shuffled:?}"
            );
            damaged += 1;
        }
        assert!(damaged > BOARDS / 20);
    }
}

#[test]
fn a_solve_heeds_its_limits_and_what_it_reports_holds() {
    for (problem, exact) in typed() {
        let cancelled = Limits::new().cancel_on(Arc::new(AtomicBool::new(true)));
        for (limits, stop) in [(cancelled, Stop::Cancelled), (Limits::new().memory(1), Stop::Memory)] {
            let mut stopped = 0;
            for family in pinned_families(problem) {
                let board = exact.generate(family.name, 160, 1).unwrap().with_move_limit(None);
                let Err(unproved) = board.solve(&Budget::start(&limits)) else { continue };
                stopped += 1;
                assert_eq!(unproved.stop(), stop);
                if let Some((value, witness)) = unproved.best() {
                    assert_eq!(verify(&*board, &witness.to_string()), Some(value));
                    assert!(unproved.lower_bound() <= value);
                }
            }
            assert!(stopped > 0, "{} never stops for {stop:?}", problem.name());
        }
    }
}
