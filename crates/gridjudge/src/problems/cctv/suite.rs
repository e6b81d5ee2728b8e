//! The designed cases.

use crate::kit::sketch::Sketch;
use gridjudge_core::Direction;
use gridjudge_core::dice::Dice;
use gridjudge_core::problem::Plan;
use gridjudge_core::{Grid, Pos};

use super::input::CONTEST_SIDE;
use super::rules::rotations;
use super::{Input, generate};
use crate::kit::typed::Boards;

pub(super) const BOARDS: Boards<Input> =
    Boards { families: generate::FAMILIES, plan: add_cases, from_sketch: generate::from_sketch };

const DRAWN: &[(&str, &str)] = &[
    ("one-empty-cell", "0"),
    ("one-wall", "6"),
    ("one-camera", "1"),
    ("no-cameras-one-wall", "06"),
    ("only-cameras", "12/34"),
    ("wall-stops-sight", "560"),
    ("wall-stops-sight-down", "5/6/0"),
    ("sight-passes-a-camera", "1120"),
    ("sight-passes-a-camera-up", "06/10/16"),
    ("wall-behind-the-view-left", "6001"),
    ("wall-behind-the-view-up", "6/0/0/1"),
    ("best-view-is-taken", "00/00/01/01"),
    ("strong-camera-must-yield", "61/00/00/02"),
    ("two-must-turn-together", "03/00/02/00"),
    ("views-cross", "01/00/10"),
    ("camera-with-nothing-to-add", "60/11"),
    ("narrowest-view-is-right", "000000/001200/000100/010000"),
    ("walled-in-camera", "060/646/060"),
    ("one-cell-seen-from-all-sides", "050/505/050"),
    ("eight-in-a-row", "12345123"),
    ("longest-view-right", "10000000"),
    ("longest-view-left", "00000001"),
    ("longest-view-down", "1/0/0/0/0/0/0/0"),
    ("longest-view-up", "0/0/0/0/0/0/0/1"),
    ("one-cell-seen-by-8", "5555055/6666566/6666566/0660666"),
    ("eight-of-kind-5", "50000000/05000000/00500000/00050000/00005000/00000500/00000050/00000005"),
    ("eight-of-kind-2", "00020000/20000600/00600002/02000000/00000200/00206000/60000020/00002000"),
    ("last-of-eight-must-turn", "26262626/06060606/66666666/56260666/66666606/60000006/66666600/00000001"),
    // These try all 65,536 layouts, which takes seconds in Python, so there are only two.
    ("most-layouts-kinds-1-and-3", "00010000/30000600/00600001/01000000/00000300/00106000/60000010/00003000"),
    ("most-layouts-kinds-3-and-4", "04060000/00000364/60400000/00060600/03600040/00006000/60400306/00060000"),
];

fn add_cases(plan: &mut Plan<Sketch>) {
    for kind in 1..=5 {
        for &sight in rotations(kind) {
            let directions: Vec<Direction> = sight.directions().collect();
            plan.add(
                format!("kind-{kind}-looks-{}", sight.to_string().to_lowercase()),
                must_look(kind, &directions),
            );
        }
        plan.add(format!("kind-{kind}-in-the-open"), must_look(kind, &Direction::ALL));
        let only = move |dice: &mut Dice, rows, cols| generate::only(dice, rows, cols, b'0' + kind, 3..=5);
        plan.sample(&format!("only-kind-{kind}"), only, &[[4, 5], [8, 7]]);
    }
    plan.sample(
        "random",
        generate::random,
        &[[2, 3], [3, 2], [3, 3], [3, 4], [4, 4], [5, 3], [5, 6], [7, 6]],
    );
    plan.sample("random", generate::random, &[[1, 8], [8, 1], [2, 8], [8, 2], [5, 8], [8, 5], [8, 8]]);
    plan.sample(
        "aligned",
        generate::aligned,
        &[[2, 4], [3, 3], [4, 3], [4, 5], [5, 5], [3, 8], [6, 7], [8, 8]],
    );
    plan.sample("walled", generate::walled, &[[3, 4], [5, 4], [6, 6], [7, 8], [8, 8]]);
    plan.sample(
        "crowded",
        generate::crowded,
        &[[4, 4], [5, 5], [6, 5], [6, 7], [7, 7], [8, 7], [7, 8], [8, 8]],
    );
    plan.sample_many("open", generate::open, 5, &[[5, 6], [8, 7], [8, 8]]);
    plan.sample_many("aligned", generate::aligned, 4, &[[5, 4], [7, 8]]);
    plan.sample_many("random", generate::random, 5, &[[4, 6], [7, 7]]);
    // Whichever rotation of the first camera is tried first, on one of these the other is a cell
    // better. A search that prunes by what a camera can add must allow the last one all 14 cells.
    for (way, pocket) in [("right", "10060000/06000000/60000000"), ("down", "10600000/06000000/00000000")] {
        for kind in [3, 5] {
            let drawing = format!("{pocket}/60000000/00000000/00000000/00000000/0000000{kind}");
            plan.add(format!("look-{way}-then-kind-{kind}-adds-14"), Sketch::drawn(&drawing));
        }
    }
    for cameras in 2..CONTEST_SIDE {
        plan.add(format!("one-cell-seen-by-{cameras}"), Sketch::drawn(&("5".repeat(cameras) + "0")));
    }
    plan.sample("no-cameras", generate::no_cameras, &[[2, 3], [5, 4], [8, 8]]);
    let largest = |cell| Grid::filled(CONTEST_SIDE, CONTEST_SIDE, cell);
    plan.add("largest-and-empty", largest(b'0'));
    plan.add("largest-all-walls", largest(b'6'));
    let mut lonely = largest(b'0');
    for (pos, cell) in [((7, 7), b'3'), ((6, 7), b'6'), ((7, 6), b'6')] {
        lonely[Pos::new(pos.0, pos.1)] = cell;
    }
    plan.add("most-blind-with-a-camera", lonely);
    plan.draw(DRAWN);
}

/// A camera in the middle of a 3 × 3 office, with an empty cell in each of `directions` and walls elsewhere.
fn must_look(kind: u8, directions: &[Direction]) -> Grid<u8> {
    let (mut office, middle) = (Grid::filled(3, 3, b'6'), Pos::new(1, 1));
    office[middle] = b'0' + kind;
    for &direction in directions {
        if let Some(pos) = office.neighbour(middle, direction) {
            office[pos] = b'0';
        }
    }
    office
}
