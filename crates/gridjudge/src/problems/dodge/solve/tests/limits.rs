//! Stopping early.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Limits, Stop};

use super::super::{reachable, solve};
use super::{checked_answer, random_board, serpentine};

#[test]
fn a_deadline_or_a_raised_flag_stops_the_search() {
    let cancelled = Limits::new().cancel_on(Arc::new(AtomicBool::new(true)));
    for (limits, stop) in [(Limits::new().time(Duration::ZERO), Stop::Time), (cancelled, Stop::Cancelled)] {
        for tries in [0, 50] {
            let input = serpentine(&mut Dice::new(21), 60, 2, tries);
            assert_eq!(solve(&input, &Budget::start(&limits)).unwrap_err().stop(), stop);
            assert_eq!(reachable(&input, &Budget::start(&limits)), Err(stop));
        }
    }
}

#[test]
fn any_memory_limit_gives_the_answer_or_a_true_lower_bound() {
    let mut dice = Dice::new(22);
    let mut inputs: Vec<_> = (0..20).map(|_| random_board(&mut dice, 100..=200, 100..=200)).collect();
    inputs.push(serpentine(&mut dice, 150, 3, 1000));
    let mut stopped_midway = 0;
    for input in inputs {
        let answer = checked_answer(&input);
        let mut bounds = Vec::new();
        let solution = (1..100).find_map(|step| {
            let outcome = solve(&input, &Budget::start(&Limits::new().memory(step * step * 1000)));
            outcome.map_err(|unproved| bounds.push((unproved.stop(), unproved.lower_bound()))).ok()
        });
        assert_eq!(solution.unwrap().answer(), answer);
        assert!(bounds.iter().all(|&(stop, low)| stop == Stop::Memory && low <= answer.unwrap_or(u64::MAX)));
        stopped_midway += usize::from(bounds[0].1 < bounds[bounds.len() - 1].1);
    }
    assert!(stopped_midway > 0);
}
