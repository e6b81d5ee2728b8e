//! The designed cases.

use crate::kit::sketch::Piece;
use crate::kit::sketch::Sketch;
use gridjudge_core::dice::Dice;
use gridjudge_core::problem::Plan;
use gridjudge_core::terrain;
use gridjudge_core::{Grid, Pos};

use super::input::CONTEST_SIDE;
use super::{Input, generate};
use crate::kit::typed::Boards;

pub(super) const BOARDS: Boards<Input> =
    Boards { families: generate::FAMILIES, plan: add_cases, from_sketch: generate::from_sketch };

const POINTS: usize = CONTEST_SIDE + 1;

const DRAWN: &[(&str, &str)] = &[
    ("goal-to-the-right", "SE/.."),
    ("goal-to-the-left", "../ES"),
    ("goal-above", ".E/#S"),
    ("goal-below", "S#/E."),
    ("no-diagonal-step", "S#/#E"),
    ("walk-away-from-the-goal", "S#E/..."),
    ("follow-right-behind", "S..E/#..# 1,0,1"),
    ("twin-obstacles", "#..#/S..E 1,0,1 1,0,1"),
    ("obstacle-starts-on-a-wall", "####/S..E 1,0,1"),
    ("three-in-a-row-can-be-passed", "S......E/######## 1,0,1 1,0,2 1,0,3"),
    ("four-in-a-row-cannot", "S......E/######## 1,0,1 1,0,2 1,0,3 1,0,4"),
    ("past-20-seconds", "E..../##.../...../S.... 3,0,1 1,0,1 2,0,2"),
    ("past-60-seconds", "......./...#.#./..##.#./.#..#../.#...../E#....S 4,0,2 4,0,0 3,0,3"),
    ("three-laps-line-up-late", "E....../......./......./......./######./S...... 4,1,2 3,2,3 5,0,1"),
    ("past-one-whole-period", "....../....#./....#./....#./....#./....#./E...#S 4,0,1 5,0,0 3,0,2"),
    ("two-laps-never-line-up", "E...../...#../###.../..###./S..... 4,0,1 1,1,3"),
    ("head-on-along-a-column", "..S/.##/..E 1,1,0"),
    ("one-leaves-as-another-comes", "S#.E/.#.#/.... 1,1,2 1,0,1"),
    ("two-meet-going-different-ways", ".....E/....##/....../.....S/...... 1,2,3 2,2,0 2,2,2 2,2,1"),
    ("start-inside-a-track", "..../.S../...E 2,0,0"),
    ("goal-inside-a-track", "S.../..E./.... 2,0,1"),
    ("both-ends-inside-a-track", "..../.S#./.#E./.... 3,0,0"),
];

/// Boards near the largest take a second or two in Python, so there are few of them.
fn add_cases(plan: &mut Plan<Sketch>) {
    plan.draw(DRAWN);
    plan.sample(
        "random",
        generate::random,
        &[[1, 4], [2, 3], [3, 3], [4, 2], [4, 5], [6, 6], [7, 9], [12, 8]],
    );
    plan.sample(
        "ambush",
        generate::ambush,
        &[[1, 6], [6, 1], [2, 5], [5, 2], [3, 4], [3, 7], [7, 3], [4, 6]],
    );
    plan.sample("ambush", generate::ambush, &[[5, 5], [5, 9], [9, 5], [7, 7], [8, 11], [12, 12], [16, 14]]);
    plan.sample(
        "gauntlet",
        generate::gauntlet,
        &[[1, 8], [2, 6], [7, 2], [3, 5], [4, 4], [4, 8], [8, 4], [5, 7]],
    );
    plan.sample("gauntlet", generate::gauntlet, &[[6, 6], [6, 10], [10, 7], [9, 9], [12, 13], [18, 16]]);
    plan.sample("gates", generate::gates, &[[6, 12], [12, 7], [10, 14], [14, 12], [21, 22]]);
    plan.sample_many("gates", generate::gates, 3, &[[8, 9], [11, 11], [9, 20]]);
    plan.sample_many("ambush", generate::ambush, 6, &[[4, 7], [6, 5], [8, 9]]);
    plan.sample_many("gauntlet", generate::gauntlet, 4, &[[5, 6], [8, 7]]);
    plan.sample("maze", generate::maze, &[[4, 6], [8, 8], [14, 10], [24, 24]]);
    plan.sample("corridor", generate::corridor, &[[4, 7], [9, 6], [16, 16]]);
    plan.sample("sealed", generate::sealed, &[[4, 4], [7, 8], [14, 15]]);
    plan.sample("most-obstacles", generate::swarm, &[[2, 4], [5, 5], [10, 11], [31, 32], [50, 50]]);
    plan.sample("thin", generate::gauntlet, &[[1, 50], [50, 1], [2, 50], [50, 3], [5, 50], [50, 5]]);
    plan.sample("thin-and-sparse", generate::ambush, &[[1, 50], [50, 1], [6, 50], [50, 6]]);
    plan.add("far-corner-last-obstacle", far_corner());
    let corner_to_corner = [Pos::new(CONTEST_SIDE, 0), Pos::new(0, CONTEST_SIDE)];
    plan.add("largest-and-empty", open_board(corner_to_corner));
    plan.add("largest-with-no-way", no_way());
    plan.add("most-states-before-the-goal", late_gate());
    let longest_walk = move |dice: &mut Dice, _, _| generate::bare(dice, terrain::staircase(POINTS, POINTS));
    plan.sample("longest-walk", longest_walk, &[[50, 50]]);
    let longest_answer =
        |dice: &mut Dice, _, _| generate::gated(dice, terrain::staircase(POINTS, POINTS), 24, 1);
    plan.sample("longest-answer", longest_answer, &[[50, 50]]);
}

fn open_board([start, goal]: [Pos; 2]) -> Sketch {
    let mut cells = Grid::filled(POINTS, POINTS, b'.');
    (cells[start], cells[goal]) = (b'S', b'E');
    cells.into()
}

/// Nearly every state can be reached, and none of them is the goal.
fn no_way() -> Sketch {
    let mut board = open_board([Pos::new(25, 25), Pos::new(CONTEST_SIDE, CONTEST_SIDE)]);
    for wall in [Pos::new(CONTEST_SIDE - 1, CONTEST_SIDE), Pos::new(CONTEST_SIDE, CONTEST_SIDE - 1)] {
        board.cells[wall] = b'#';
    }
    board.pieces = (1..=5).map(|side| Piece::new(side, Pos::new(7 * side, 3))).collect();
    board
}

/// The goal is behind a gate that first opens after nearly a period, when the ball has had time to be anywhere.
fn late_gate() -> Sketch {
    let Sketch { cells: gate, pieces } =
        Sketch::drawn("......#/....#.#/....#.#/....#.#/....#.#/....#.#/E...#.#/#####.. 4,0,1 5,0,0 3,0,2");
    let mut cells = Grid::from_fn(POINTS, POINTS, |pos| gate.get(pos).copied().unwrap_or(b'.'));
    cells[Pos::new(25, 25)] = b'S';
    Sketch { cells, pieces }
}

/// The most obstacles there can be. Only the last, at the largest coordinates, is in the way.
fn far_corner() -> Sketch {
    let mut cells = Grid::filled(POINTS, POINTS, b'#');
    for (pos, symbol) in
        [(47, 50), (48, 50), (49, 50), (50, 50), (50, 49), (50, 48)].into_iter().zip(*b"E....S")
    {
        cells[Pos::new(pos.0, pos.1)] = symbol;
    }
    let idle = (0..POINTS * POINTS - 3)
        .map(|index| Piece::new(1 + index % 5, Pos::new(index / 200, index / 5 % 40)));
    Sketch { cells, pieces: idle.chain([Piece::new(1, Pos::new(49, 49))]).collect() }
}
