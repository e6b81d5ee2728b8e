//! Maps with many estates, with equal ones, and with sizes of one, two and three digits.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::{Cell, Dice, Grid, Pos, terrain};

pub(super) fn families() -> [Family; 2] {
    [Family::new("patchy", 8, patchy), Family::new("plots", 4, plots)]
}

fn patchy(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let percent = dice.within(35..=70);
    terrain::scatter(dice, rows, cols, percent).map(Cell::from)
}

/// Built-up blocks between straight roads.
fn plots(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let [across, along] = [rows, cols].map(|len| [(); 2].map(|()| dice.below(len + 2)));
    let gaps = dice.pick(&[0, 0, 10]);
    Grid::from_fn(rows, cols, |pos| {
        Cell::from(!across.contains(&pos.row) && !along.contains(&pos.col) && !dice.chance(gaps))
    })
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("one-house", "5/00000/00000/00000/00000/00001"),
        ("only-a-diagonal", "5/10000/01000/00000/00001/00010"),
        ("opposite-edges", "5/00100/00000/10001/00000/00100"),
        ("end-of-a-row-and-start-of-the-next", "5/00001/10000/00000/00000/00000"),
        ("equal-sizes", "5/11011/00000/11011/00000/10001"),
        ("larger-first", "5/11100/00000/00011/00000/00001"),
        ("nine-and-ten", "5/11111/11111/00000/11111/11110"),
        ("reached-by-going-left-and-up", "5/00001/01101/01001/01111/00000"),
        ("estate-inside-an-estate", "5/11111/10001/10101/10001/11111"),
    ]);
    let sides = [5, 6, 8, 11, 17, 24, 25].map(|side| [side, side]);
    plan.sample_many("patchy", patchy, 4, &sides);
    plan.sample_many("plots", plots, 2, &sides);
    let drawn = |has: fn(Pos) -> bool| {
        move |_: &mut Dice, rows, cols| Grid::from_fn(rows, cols, |pos| Cell::from(has(pos)))
    };
    plan.sample("full", drawn(|_| true), &[[12, 12], [25, 25]]);
    plan.sample("most-estates", drawn(|pos| (pos.row + pos.col) % 2 == 0), &[[5, 5], [25, 25]]);
    let then_pairs = drawn(|pos| match pos.row {
        0..20 => (pos.row + pos.col) % 2 == 0,
        row => row % 2 == 1 && pos.col % 3 != 2,
    });
    plan.sample("many-estates-then-larger-ones", then_pairs, &[[25, 25]]);
    plan.sample("comb", drawn(|pos| pos.col % 2 == 0 || pos.row == 24), &[[25, 25]]);
    plan.sample("one-two-and-three-digits", drawn(|pos| pos.row != 22 && pos.col != 20), &[[25, 25]]);
    let winding =
        |dice: &mut Dice, rows, cols| terrain::corridor(dice, rows, cols).map(|wall| Cell::from(!wall));
    plan.sample_many("winding", winding, 3, &[[9, 9], [25, 25]]);
}
