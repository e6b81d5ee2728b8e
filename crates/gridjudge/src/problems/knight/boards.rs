//! Starts and goals: close together, cramped by a corner, or far from every edge.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::{Case, Dice, Grid};

use super::LEAPS;

pub(super) fn families() -> [Family; 3] {
    [Family::new("close", 3, close), Family::new("corners", 3, corners), Family::new("middle", 2, middle)]
}

fn trip(side: usize, start: [usize; 2], goal: [usize; 2]) -> Case {
    Case::from(Grid::filled(side, side, 0))
        .with_numbers([start[0], start[1], goal[0], goal[1]].map(|at| at as i64))
}

/// At most two cells apart, where the nearer goal is often the dearer.
fn close(dice: &mut Dice, side: usize, _: usize) -> Case {
    let (start, reach) = ([dice.below(side), dice.below(side)], dice.pick(&[0, 1, 2, 2, 2]));
    trip(side, start, start.map(|at| dice.within(at.saturating_sub(reach)..=(at + reach).min(side - 1))))
}

fn corners(dice: &mut Dice, side: usize, _: usize) -> Case {
    let [start, goal] =
        [[(); 2]; 2].map(|end| end.map(|()| dice.pick(&[0, 0, 1, side - 2, side - 1, side - 1])));
    trip(side, start, goal)
}

/// A search that ends at the goal stays clear of the edges here, which tells a wrong bounds test from other faults.
fn middle(dice: &mut Dice, side: usize, _: usize) -> Case {
    let start = [(); 2].map(|()| side / 2 - 1 + dice.below(3));
    let most_moves = (side.saturating_sub(8) / 4).max(1);
    let goal = (0..dice.within(most_moves.div_ceil(2)..=most_moves)).fold(start, |at, _| {
        let leap = dice.pick(&LEAPS);
        [0, 1].map(|axis| at[axis].saturating_add_signed(leap[axis]))
    });
    trip(side, start, goal)
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("start-is-goal", "1/4/1 2/1 2"),
        ("corner-to-its-diagonal", "1/5/0 0/1 1"),
        ("diagonal-to-the-last-corner", "1/5/3 3/4 4"),
        ("along-the-smallest-edge", "1/4/0 0/0 3"),
        ("two-cells-diagonally", "1/5/1 0/3 2"),
        ("mirror-images", "1/4/0 1/1 0"),
        ("start-is-goal-between-others", "3/5/0 0/4 3/4/2 1/2 1/6/5 0/0 1"),
        ("queue-is-left-full", "3/8/3 3/4 5/8/0 0/7 7/4/0 0/3 3"),
    ]);
    for (index, leap) in LEAPS.into_iter().enumerate() {
        let moved = |from: [usize; 2]| [0, 1].map(|axis| from[axis].saturating_add_signed(leap[axis]));
        plan.add(format!("one-move-{}", index + 1), trip(5, [2, 2], moved([2, 2])));
        plan.add(format!("two-equal-moves-{}", index + 1), trip(15, [6, 8], moved(moved([6, 8]))));
    }
    plan.sample_many("close", close, 4, &[[4, 4], [7, 7]]);
    plan.sample_many("corners", corners, 3, &[4, 5, 8, 13, 51].map(|side| [side, side]));
    plan.sample_many("middle", middle, 6, &[[21, 21], [51, 51]]);
    let in_turn = [[24, 24, 24], [29, 28, 27], [12, 20, 40], [40, 25, 16]];
    for (index, sides) in in_turn.into_iter().cycle().take(12).enumerate() {
        let cases = move |dice: &mut Dice| sides.map(|side| middle(dice, side, side)).to_vec();
        plan.defer(
            format!("middle-three-times-{}", index + 1),
            sides.iter().map(|side| side * side).sum(),
            cases,
        );
    }
    for (name, cases) in [
        ("longest-trip", vec![trip(300, [0, 0], [299, 299])]),
        ("longest-trip-back", vec![trip(300, [299, 299], [0, 0])]),
        ("across-the-other-diagonal", vec![trip(300, [0, 299], [299, 0]), trip(299, [298, 0], [0, 298])]),
        ("from-the-centre", vec![trip(300, [149, 150], [299, 299])]),
        (
            "cramped-in-the-last-corner",
            vec![trip(300, [299, 299], [298, 298]), trip(300, [299, 299], [299, 299])],
        ),
        ("along-the-edges", vec![trip(300, [299, 0], [299, 299]), trip(300, [299, 299], [0, 299])]),
        (
            "largest-then-small",
            vec![trip(300, [299, 297], [260, 3]), trip(4, [0, 0], [3, 0]), trip(120, [3, 110], [101, 7])],
        ),
    ] {
        plan.add(name, cases);
    }
}
