//! Routes that stay on the map long enough for every face to get a number and come to the top.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::awkward_cell;
use gridjudge_core::{Case, Cell, Dice, Grid, Pos};

use super::COMMANDS;

const MOST_COMMANDS: usize = 1000;

pub(super) fn families() -> [Family; 1] {
    [Family::new("roam", 16, |dice, rows, cols| {
        let longest = dice.pick(&[12, 40, 40, 150]);
        let count = dice.within(4..=longest);
        roam(dice, rows, cols, count)
    })]
}

fn numbered(dice: &mut Dice, rows: usize, cols: usize, zeros: usize) -> Grid<Cell> {
    Grid::from_fn(rows, cols, |_| if dice.chance(zeros) { 0 } else { dice.within(1..=9) as Cell })
}

/// `commands` count from 0.
fn game(map: Grid<Cell>, start: Pos, commands: impl IntoIterator<Item = usize>) -> Case {
    let commands = commands.into_iter().map(|command| [command as i64 + 1]);
    Case::from(map).with_numbers([start.row as i64, start.col as i64]).with_list(commands)
}

/// Runs of one command, so that the die gets to the edges, and now and then pushes against one.
fn roam(dice: &mut Dice, rows: usize, cols: usize, count: usize) -> Case {
    let (zeros, repeats, pushes) =
        (dice.pick(&[0, 0, 20, 60]), dice.pick(&[0, 40, 80]), dice.pick(&[2, 20, 60]));
    let map = numbered(dice, rows, cols, zeros);
    let start = awkward_cell(dice, &map);
    let (mut here, mut command, mut commands) = (start, dice.below(4), Vec::new());
    while commands.len() < count {
        if !dice.chance(repeats) {
            command = dice.below(4);
        }
        let next = map.neighbour(here, COMMANDS[command]);
        if next.is_some() || dice.chance(pushes) {
            here = next.unwrap_or(here);
            commands.push(command);
        }
    }
    game(map, start, commands)
}

/// From the last cell, to and fro over every row and then every column, with a push against each edge.
fn sweep(dice: &mut Dice, rows: usize, cols: usize) -> Case {
    let by_rows = (0..rows).flat_map(|row| std::iter::repeat_n(1 - row % 2, cols).chain([2]));
    let by_cols = (0..cols).flat_map(|col| std::iter::repeat_n(3 - col % 2, rows).chain([1 - rows % 2]));
    game(numbered(dice, rows, cols, 0), Pos::new(rows - 1, cols - 1), by_rows.chain(by_cols))
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("nowhere-to-go", "1 1 0 0 4/0/1 2 3 4"),
        ("one-command", "1 2 0 0 1/0 9/1"),
        ("east-and-back", "1 4 0 0 6/0 1 2 3/1 1 1 2 2 2"),
        ("south-and-back", "4 1 0 0 6/0/1/2/3/4 4 4 3 3 3"),
        ("pushes-every-edge", "2 2 0 0 12/0 1/2 3/3 1 1 4 4 2 2 3 1 4 2 3"),
        ("starts-off-the-diagonal", "2 2 0 1 6/1 0/2 3/4 2 3 1 4 2"),
        ("picks-up-what-it-left", "1 3 0 0 10/0 0 7/1 1 2 1 2 2 1 1 2 2"),
    ]);
    for count in [15, 60] {
        let shapes = [[2, 2], [2, 3], [3, 2], [3, 3], [4, 5], [6, 6]];
        plan.sample_many(
            &format!("roam-{count}"),
            move |dice, rows, cols| roam(dice, rows, cols, count),
            3,
            &shapes,
        );
    }
    let longest = |dice: &mut Dice, rows, cols| roam(dice, rows, cols, MOST_COMMANDS);
    plan.sample_many("most-commands", longest, 2, &[[1, 20], [20, 1], [7, 7], [20, 20]]);
    plan.sample("sweep", sweep, &[[3, 4], [5, 5], [2, 20], [20, 3], [19, 20], [20, 20]]);
    plan.defer("most-lines", 400, |dice| {
        let laps = [0, 3, 1, 2].into_iter().flat_map(|command| [command; 19]).cycle();
        game(numbered(dice, 20, 20, 0), Pos::new(0, 0), laps.take(MOST_COMMANDS))
    });
}
