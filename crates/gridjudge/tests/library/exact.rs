//! What every puzzle in the list must do.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge::{Limits, Stop};
use gridjudge_core::text::Strictness;
use gridjudge_core::{Budget, Dice, lab};

const BOARDS: usize = 3000;

/// Distinct seeded boards of every family: mostly small, where corners are dense, and some at the contest's limit.
fn boards<P: Complete>(count: usize) -> impl Iterator<Item = P::Input> {
    let mut dice = Dice::new(2);
    let mut seen = HashSet::new();
    let board = move |family| {
        let largest = if dice.chance(4) { *P::CONTEST_SIDES.end() } else { 9.min(*P::CONTEST_SIDES.end()) };
        lab::generate::<P>(family, dice.within(*P::CONTEST_SIDES.start()..=largest), dice.bits())
    };
    P::FAMILIES.iter().cycle().map(board).filter(move |input| seen.insert(input.clone())).take(count)
}

struct SolveEqualsReference;

impl Task for SolveEqualsReference {
    type Output = ();

    fn run<P: Complete>(self) {
        let mut answers = HashSet::new();
        for input in boards::<P>(BOARDS) {
            assert_eq!(P::parse(&input.to_string(), Strictness::Contest).as_ref(), Ok(&input));
            let solution = P::solution(&input);
            assert_eq!(solution.answer(), P::reference(&input), "{input}");
            if let Some(witness) = solution.witness() {
                assert_eq!(P::parse_witness(&witness.to_string()).as_ref(), Ok(witness));
                assert_eq!(P::verify(&input, witness).ok(), solution.answer(), "{input}{witness}");
            }
            answers.insert(solution.answer());
        }
        assert!(
            answers.len() >= 10 && answers.contains(&None) == P::INFO.impossible.is_some(),
            "{answers:?}"
        );
    }
}

#[test]
fn solve_equals_reference_and_every_witness_verifies() {
    for kind in Kind::ALL {
        kind.run(SolveEqualsReference);
    }
}

struct DamagedWitnesses;

impl Task for DamagedWitnesses {
    type Output = ();

    fn run<P: Complete>(self) {
        let mut dice = Dice::new(3);
        let mut damaged = 0;
        for input in boards::<P>(BOARDS / 4) {
            let solution = P::solution(&input);
            let text = solution.witness().map(ToString::to_string).unwrap_or_default();
            // A step is a line if it has numbers, or else a letter.
            let steps: Vec<_> = if text.contains(' ') {
                text.lines().collect()
            } else {
                text.matches(char::is_alphabetic).collect()
            };
            let Some(&last) = steps.last() else { continue };
            let verify =
                |steps: &[&str]| P::verify(&input, &P::parse_witness(&steps.join("\n")).unwrap()).ok();

            let mut shorter = steps.clone();
            shorter.remove(dice.below(steps.len()));
            assert_eq!(verify(&shorter), None, "{input}{shorter:?}");
            assert_eq!(verify(&[&steps[..], &[last]].concat()), None, "{input}{text}");
            // Another order may be legal too, but it cannot do better.
            let mut shuffled = steps.clone();
            dice.shuffle(&mut shuffled);
            assert!(
                verify(&shuffled).is_none_or(|value| Some(value) >= solution.answer()),
                "{input}{shuffled:?}"
            );
            damaged += 1;
        }
        assert!(damaged > BOARDS / 20);
    }
}

#[test]
fn damaged_witnesses_are_rejected() {
    for kind in Kind::ALL {
        kind.run(DamagedWitnesses);
    }
}

struct StoppedSolves;

impl Task for StoppedSolves {
    type Output = ();

    fn run<P: Complete>(self) {
        let cancelled = Limits::new().cancel_on(Arc::new(AtomicBool::new(true)));
        for (limits, stop) in [(cancelled, Stop::Cancelled), (Limits::new().memory(1), Stop::Memory)] {
            let mut stopped = 0;
            for family in P::FAMILIES {
                let input = P::with_move_limit(lab::generate::<P>(family, 160, 1), None);
                let Err(unproved) = P::solve(&input, &Budget::start(&limits)) else { continue };
                stopped += 1;
                assert_eq!(unproved.stop(), stop);
                if let Some((value, witness)) = unproved.best() {
                    assert_eq!(P::verify(&input, witness), Ok(value));
                    assert!(unproved.lower_bound() <= value);
                }
            }
            assert!(stopped > 0, "{} never stops for {stop:?}", P::INFO.name);
        }
    }
}

#[test]
fn a_solve_heeds_its_limits_and_what_it_reports_holds() {
    for kind in Kind::ALL {
        kind.run(StoppedSolves);
    }
}
