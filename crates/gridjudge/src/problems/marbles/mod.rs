//! Tilting a board until the red marble sinks and the blue one does not: a search over pairs of places.

mod boards;
mod play;
mod solve;
mod tilt;

use gridjudge_core::problem::{Advice, Play, Strain};
use gridjudge_core::{Case, Problem};

use crate::kit::{built_in, mistakes};

built_in!("marbles", |description| Problem {
    model: Some(Box::new(play::play as Play)),
    plan: Some(Box::new(boards::plan)),
    advice: &[Advice {
        id: "repeats",
        strains: &[Strain::Time, Strain::Memory, Strain::Stack],
        applies: |_| true
    }],
    ..Problem::new(description, answer).with_families(boards::families()).with_mistakes(mistakes![
        "gives-up-on-blue" * play::QUITS.len() * 24,
        "blue-follows" * 2,
        "same-cell",
        "wrong-one-steps-back" * tilt::STEPS_BACK,
        "visited-not-by-pair" * play::MARKINGS.len() * 24,
        "limit-off-by-one" * 2,
        "start-cells-block" * 4,
        "rolls-over-hole" * 4,
    ])
});

fn answer(case: &Case) -> String {
    let tilts = solve::fewest_tilts(&case.grid).filter(|&tilts| tilts <= solve::MOST_TILTS);
    tilts.map_or_else(|| "-1".into(), |tilts| tilts.to_string())
}
