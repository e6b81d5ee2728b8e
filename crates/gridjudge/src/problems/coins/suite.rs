//! The designed cases.

use crate::kit::sketch::Sketch;
use gridjudge_core::dice::Dice;
use gridjudge_core::problem::Plan;
use gridjudge_core::terrain::{self, turned};
use gridjudge_core::{Grid, Pos};

use super::generate::board;
use super::input::CONTEST_SIDE;
use super::{Input, generate};
use crate::kit::typed::Boards;

pub(super) const BOARDS: Boards<Input> =
    Boards { families: generate::FAMILIES, plan: add_cases, from_sketch: generate::from_sketch };

const DRAWN: &[(&str, &str)] = &[
    ("smallest-row", "oo"),
    ("smallest-column", "o/o"),
    ("both-would-fall", "#o#o#"),
    ("only-right-works", "#oo"),
    ("only-left-works", "oo#"),
    ("only-down-works", "#/o/o"),
    ("only-up-works", "o/o/#"),
    ("one-falls-while-one-is-held", "#o#/###/#o#/###"),
    ("into-the-other-start", "#.oo."),
    ("across-both-starts", "##/../o./o./##"),
    ("part-them-then-return", "#...#/.#oo#"),
    ("reverse-the-last-press", "#...#/#o#o#/.#.#."),
    ("one-coin-comes-back", "###./o..#/o.#./##.."),
    ("both-coins-come-back", "####./o...#/o..#./###.."),
    ("pairs-five-rows-apart", "...../....#/#...#/#.#.#/#.oo#/.##.#/...#."),
    ("pairs-ten-columns-apart", ".##########./#..o......../#........#../#.......#o#./.#######.#.."),
    (
        "pairs-sixteen-columns-apart",
        "..#.###########.../.#o#............../#.#.............../#.......o........./................../.#################",
    ),
    ("coins-swap-columns", ".#.../#..../#..../#.#.#/#oo.#/.###."),
    ("walled-in", "#####/#o.o#/#####"),
    ("neither-can-move", "#####/#o#o#/#####"),
    ("one-door-for-both", "##.##/#o.o#/#####"),
    ("in-step-for-ever", "#.#.#/#o#o#/#.#.#"),
];

/// Its pillars were placed by a search for the most pairs of cells within 9 presses: over 5,000.
/// The way out takes 10, so a breadth-first search must hold them all.
const BUSY_HALL: &str = "\
    #######.############/\
    ###.##........###..#/\
    #..#...........###.#/\
    ##.#...............#/\
    ###.......#.....##.#/\
    ##......#.........##/\
    #.........#........#/\
    ##......#o..#....#.#/\
    #.................##/\
    ##.......#.......###/\
    #.#........#......##/\
    #........#.........#/\
    #.........o........#/\
    ##.......#.#.......#/\
    ##.................#/\
    ##.......#.#......##/\
    #...#.............##/\
    #.####..........#..#/\
    #..##...........#.##/\
    ####################";

fn add_cases(plan: &mut Plan<Sketch>) {
    plan.draw(DRAWN);
    for presses in 2..=11 {
        plan.add(format!("straight-{presses}-presses"), turned(&straight(presses), presses % 8));
    }
    for presses in [10, 11, 12, 17] {
        plan.add(format!("one-row-{presses}-presses"), Sketch::drawn(&(".".repeat(presses - 1) + "oo#")));
    }
    for presses in 9..=11 {
        let walk = move |dice: &mut Dice, rows, cols| generate::nearer_coin_at(dice, rows, cols, presses);
        plan.sample(&format!("winding-{presses}-presses"), walk, &[[19, 6], [6, 20]]);
    }
    plan.sample(
        "random",
        generate::random,
        &[[2, 2], [3, 3], [2, 5], [4, 4], [6, 5], [1, 20], [20, 1], [20, 20]],
    );
    plan.sample("room", generate::room, &[[4, 5], [5, 4], [5, 6], [7, 7], [3, 20], [20, 3], [12, 15]]);
    plan.sample(
        "passage",
        generate::passage,
        &[[5, 14], [14, 6], [6, 20], [20, 5], [15, 16], [19, 20], [20, 20]],
    );
    plan.sample("maze", generate::maze, &[[7, 7], [9, 13], [20, 20]]);
    plan.sample(
        "tied",
        generate::tied,
        &[[3, 4], [4, 3], [4, 5], [5, 5], [6, 4], [5, 8], [8, 7], [4, 20], [20, 5]],
    );
    plan.sample("tied", generate::tied, &[[11, 12], [16, 18], [20, 20]]);
    plan.sample(
        "twins",
        generate::twins,
        &[[3, 6], [7, 4], [4, 8], [5, 9], [9, 6], [7, 10], [11, 8], [10, 12]],
    );
    plan.sample("twins", generate::twins, &[[5, 20], [20, 6], [14, 14], [19, 20], [20, 19], [20, 20]]);
    plan.sample_many("twins", generate::twins, 8, &[[6, 8], [12, 13], [18, 20]]);
    plan.sample_many("tied", generate::tied, 4, &[[6, 7], [13, 12]]);
    for (way, corner) in ["bottom-right", "top-right", "bottom-left"].into_iter().enumerate() {
        plan.add(format!("far-corner-{corner}"), turned(&far_corner(), way));
    }
    let open = || Grid::filled(CONTEST_SIDE, CONTEST_SIDE, false);
    plan.add("largest-and-empty", board(open(), [Pos::new(9, 9), Pos::new(10, 10)]));
    plan.add("largest-with-no-way", board(closed_hall(), [Pos::new(6, 7), Pos::new(13, 12)]));
    plan.add("most-positions-before-the-way-out", Sketch::drawn(BUSY_HALL));
    plan.add("longest-way-out", longest_way_out());
}

/// One coin is caged, and the other is this many presses from the end of a passage.
fn straight(presses: usize) -> Grid<u8> {
    let walls = Grid::from_fn(3, presses + 3, |pos| pos.row != 1 || pos.col < 3);
    board(walls, [Pos::new(1, 1), Pos::new(1, 3)])
}

/// All of the play is at the largest coordinates.
fn far_corner() -> Grid<u8> {
    let room = Sketch::drawn("o.#o./.#..#/#..../#.##.").cells;
    let (top, left) = (CONTEST_SIDE - room.rows(), CONTEST_SIDE - 1 - room.cols());
    let cell = |pos: Pos| room.get(Pos::new(pos.row.checked_sub(top)?, pos.col.checked_sub(left)?)).copied();
    Grid::from_fn(CONTEST_SIDE, CONTEST_SIDE, |pos| cell(pos).unwrap_or(b'#'))
}

/// No press ends the game and pillars keep the coins' places varied, so every search does its most work.
fn closed_hall() -> Grid<bool> {
    let is_wall =
        |pos: Pos| terrain::on_edge([CONTEST_SIDE; 2], pos) || (pos.row * 2 + pos.col).is_multiple_of(7);
    Grid::from_fn(CONTEST_SIDE, CONTEST_SIDE, is_wall)
}

/// Both coins are at the dead end of a corridor that fills the board.
fn longest_way_out() -> Grid<u8> {
    let inner = terrain::serpentine(CONTEST_SIDE - 2, CONTEST_SIDE - 2, 2);
    let is_wall =
        |pos: Pos| terrain::on_edge([CONTEST_SIDE; 2], pos) || inner[Pos::new(pos.row - 1, pos.col - 1)];
    let mut walls = Grid::from_fn(CONTEST_SIDE, CONTEST_SIDE, is_wall);
    walls[Pos::new(CONTEST_SIDE - 1, CONTEST_SIDE - 2)] = false;
    board(walls, [Pos::new(1, 1), Pos::new(1, 2)])
}
