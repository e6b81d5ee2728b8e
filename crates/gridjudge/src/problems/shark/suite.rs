//! The designed cases.

use crate::kit::sketch::Sketch;
use gridjudge_core::dice::Dice;
use gridjudge_core::problem::Plan;
use gridjudge_core::terrain;
use gridjudge_core::{Grid, Pos};

use super::input::CONTEST_SIDES;
use super::{Input, generate};
use crate::kit::typed::Boards;

pub(super) const BOARDS: Boards<Input> =
    Boards { families: generate::FAMILIES, plan: add_cases, from_sketch: generate::from_sketch };

const LARGEST: usize = *CONTEST_SIDES.end();

const DRAWN: &[(&str, &str)] = &[
    ("no-fish", "90/00"),
    ("one-meal", "09/01"),
    ("nothing-small-enough", "23/49"),
    ("boxed-in", "93/31"),
    ("crosses-its-own-size", "92/21"),
    ("grows-after-two-meals", "91/21"),
    ("count-starts-again", "911/032/000"),
    ("back-through-the-start", "191/666/000"),
    ("detour-round-a-larger-fish", "931/030/000"),
    ("one-fish-out-of-reach", "910/003/031"),
    ("path-opens-after-growing", "119/333/010"),
    ("tie-that-search-order-misses", "902/300/101"),
    ("top-before-left", "001/901/010"),
    (
        "topmost-of-five-is-found-last",
        "00900000/00300000/00000000/00000000/33000001/10030000/01010000/00100000",
    ),
    ("tie-on-all-four-sides", "010/191/011"),
];

/// Its large fish were placed by a search for the widest front: 60 fish tie at one distance.
const WIDEST_FRONT: &str = "\
    66000666666666000066/\
    66600000600006006600/\
    00066061666061066066/\
    66606610160610166060/\
    66600160010160610660/\
    06061000601000601060/\
    66610160000160000100/\
    00101600601660601600/\
    01000160616660616166/\
    10006660660000061016/\
    61600000009000066001/\
    10006660066666000000/\
    61000160006160006061/\
    00101016061000061016/\
    60016106006160066100/\
    60601000061610001060/\
    00606100000101016066/\
    06006610001660160066/\
    66666601010000600600/\
    60066666106666060660";

fn add_cases(plan: &mut Plan<Sketch>) {
    plan.draw(DRAWN);
    let mut sample = |name, make: fn(&mut Dice, usize, usize) -> Sketch, sides: &[usize]| {
        for &side in sides {
            plan.sample(name, make, &[[side, side]]);
        }
    };
    sample("random", generate::random, &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 17, 18, 19, 20]);
    sample("ties", generate::ties, &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
    sample("full", generate::full, &[3, 4, 5, 6, 8, 12, 20]);
    sample("sparse", generate::sparse, &[4, 7, 11, 13, 16, 18, 19, 20]);
    sample("feast", generate::feast, &[4, 5, 6, 7, 8, 10, 13, 20]);
    sample("ladder", generate::ladder, &[4, 5, 6, 7, 9, 12, 20]);
    sample("maze", generate::maze, &[5, 7, 9, 13, 19, 20]);
    sample("shuttle", generate::shuttle, &[5, 8, 12, 16, 19, 20]);
    plan.sample_many("ties", generate::ties, 10, &[[6, 6], [LARGEST, LARGEST]]);
    // The 44th meal makes size 10, and the 9 would then be food.
    for side in [6, 7, LARGEST] {
        plan.add(format!("all-smallest-fish-{side}x{side}"), sea(side, b'1', &[(side / 2, side / 2, b'9')]));
    }
    let last = LARGEST - 1;
    plan.add("largest-and-empty", sea(LARGEST, b'0', &[(last, last, b'9')]));
    plan.add("largest-all-too-large", sea(LARGEST, b'6', &[(0, 0, b'9')]));
    plan.add("widest-front", Sketch::drawn(WIDEST_FRONT));
    // One fish down a branch that a short queue loses. Between them they cover most orders of directions.
    for (row, col) in [(0, 2), (14, 18), (3, 3), (0, 14)] {
        let mut lone = Sketch::drawn(WIDEST_FRONT).cells.map(|fish| if fish == b'1' { b'0' } else { fish });
        lone[Pos::new(row, col)] = b'1';
        plan.add(format!("widest-front-lone-fish-at-{row}-{col}"), lone);
    }
    plan.add("corner-to-corner", sea(LARGEST, b'0', &[(0, 0, b'9'), (last, last, b'1')]));
    plan.add(
        "all-four-corners",
        sea(LARGEST, b'2', &[(last, last, b'9'), (0, 0, b'1'), (0, last, b'1'), (last, 0, b'1')]),
    );
    // The higher fish is at the far right, and the other one row down at the far left.
    let wide_tie = [(9, 9, b'9'), (9, last, b'1'), (10, 0, b'1'), (0, 0, b'2')];
    plan.add("tie-across-the-whole-width", sea(LARGEST, b'0', &wide_tie));
    let tall_tie = [(10, 10, b'9'), (last, last, b'1'), (0, 1, b'1'), (0, 0, b'2')];
    plan.add("nearer-at-the-bottom", sea(LARGEST, b'0', &tall_tie));
    for (name, trips, strays) in [("longest-swim", 1, 0), ("longest-time", 5, 0), ("near-and-very-far", 2, 2)]
    {
        let shuttle = move |dice: &mut Dice, rows, cols| {
            generate::shuttle_in(dice, terrain::staircase(rows, cols), trips, strays)
        };
        plan.sample(name, shuttle, &[[LARGEST, LARGEST]]);
    }
}

/// A sea full of `fish`, but for the cells given by row and column.
fn sea(side: usize, fish: u8, others: &[(usize, usize, u8)]) -> Grid<u8> {
    let mut sea = Grid::filled(side, side, fish);
    for &(row, col, other) in others {
        sea[Pos::new(row, col)] = other;
    }
    sea
}
