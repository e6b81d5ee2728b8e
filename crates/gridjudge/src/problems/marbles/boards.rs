//! Boards that need a chosen number of tilts. Random ones mostly need one or two, or have no answer.

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::{self, on_edge};
use gridjudge_core::{Cell, Dice, Direction, Grid, Pos};

use super::solve::{FLOOR, HOLE, MARBLES, MOST_TILTS, WALL, fewest_tilts};

pub(super) fn families() -> [Family; 4] {
    [
        Family::new("cramped", 14, cramped),
        Family::new("roundabout", 14, |dice, rows, cols| {
            let tilts = dice.within(3..=8);
            needing(dice, [rows, cols], tilts, 60)
        }),
        Family::new("near-the-limit", 8, |dice, rows, cols| {
            let tilts = dice.within(MOST_TILTS - 1..=MOST_TILTS + 2);
            needing(dice, [rows.max(6), cols.max(6)], tilts, 300)
        }),
        Family::new("blue-helps", 8, |dice, rows, cols| blue_helps(dice, [rows.max(5), cols.max(5)], 150)),
    ]
}

fn inner_cell(dice: &mut Dice, grid: &Grid<Cell>) -> Pos {
    Pos::new(dice.within(1..=grid.rows() - 2), dice.within(1..=grid.cols() - 2))
}

fn cramped(dice: &mut Dice, rows: usize, cols: usize) -> Grid<Cell> {
    let cols = if (rows - 2) * (cols - 2) < 3 { 5 } else { cols };
    let percent = dice.pick(&[0, 15, 25, 35]);
    let mut grid = Grid::from_fn(rows, cols, |pos| {
        if on_edge([rows, cols], pos) || dice.chance(percent) { WALL } else { FLOOR }
    });
    let mut places: Vec<Pos> = grid.positions().filter(|&pos| !on_edge([rows, cols], pos)).collect();
    dice.shuffle(&mut places);
    places.into_iter().zip([HOLE, MARBLES[0], MARBLES[1]]).for_each(|(pos, thing)| grid[pos] = thing);
    grid
}

/// Changes a board a little at a time, never for the worse, until `flaw` is 0 or the steps are spent.
fn climbed(
    dice: &mut Dice,
    [rows, cols]: [usize; 2],
    steps: usize,
    flaw: impl Fn(&Grid<Cell>) -> usize,
) -> Grid<Cell> {
    let mut grid = cramped(dice, rows, cols);
    let mut least = flaw(&grid);
    for _ in 0..steps {
        if least == 0 {
            break;
        }
        let (mut changed, one, other) = (grid.clone(), inner_cell(dice, &grid), inner_cell(dice, &grid));
        match grid[one] {
            FLOOR if dice.chance(50) => changed[one] = WALL,
            WALL if dice.chance(60) => changed[one] = FLOOR,
            _ => (changed[one], changed[other]) = (grid[other], grid[one]),
        }
        let flaw = flaw(&changed);
        if flaw <= least {
            (grid, least) = (changed, flaw);
        }
    }
    grid
}

fn needing(dice: &mut Dice, shape: [usize; 2], tilts: usize, steps: usize) -> Grid<Cell> {
    climbed(dice, shape, steps, |grid| fewest_tilts(grid).map_or(usize::MAX, |found| found.abs_diff(tilts)))
}

/// Whether so many tilts could sink red if there were no blue.
fn sinks_alone(grid: &Grid<Cell>, tilts: usize) -> bool {
    let rolled = |from: Pos, way| {
        let ahead =
            |&pos: &Pos| grid.neighbour(pos, way).filter(|&next| grid[pos] != HOLE && grid[next] != WALL);
        std::iter::successors(Some(from), ahead).last()
    };
    let mut places: Vec<Pos> = grid.positions().filter(|&pos| grid[pos] == MARBLES[0]).collect();
    for _ in 0..tilts {
        places =
            places.iter().flat_map(|&pos| Direction::ALL.map(|way| rolled(pos, way))).flatten().collect();
        places.sort_unstable();
        places.dedup();
    }
    places.iter().any(|&pos| grid[pos] == HOLE)
}

/// A board of five tilts or more, on whose shortest way red must stop against blue.
fn blue_helps(dice: &mut Dice, shape: [usize; 2], steps: usize) -> Grid<Cell> {
    climbed(dice, shape, steps, |grid| match fewest_tilts(grid) {
        Some(tilts @ ..=MOST_TILTS) if !sinks_alone(grid, tilts) => 5usize.saturating_sub(tilts),
        _ => usize::MAX,
    })
}

/// Boards that are tried in all four directions, as rows without the border.
const TURNED: [(&str, &str); 8] = [
    ("red-alone", "RO/B#"),
    ("blue-follows", "BRO"),
    ("blue-first", "RBO"),
    ("hole-between", "ROB"),
    ("hole-in-passing", "R.O./B###"),
    ("red-in-front", "BR./##O"),
    ("red-behind", "RB./#O#"),
    ("red-waits-for-blue", "B./#./#R/#O"),
];

fn bordered(rows: &str) -> Grid<Cell> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let shape = [rows.len() + 2, rows[0].len() + 2];
    let cell = |pos: Pos| if on_edge(shape, pos) { WALL } else { rows[pos.row - 1][pos.col - 1].into() };
    Grid::from_fn(shape[0], shape[1], cell)
}

pub(super) fn plan(plan: &mut Plan) {
    const PATIENT: usize = 20_000;
    for (name, rows) in TURNED {
        for (way, turn) in [("right", 0), ("left", 3), ("down", 5), ("up", 6)] {
            plan.add(format!("{name}-{way}"), terrain::turned(&bordered(rows), turn));
        }
    }
    plan.add("nothing-moves", bordered("R#B#O"));
    plan.add("longest-roll", bordered("R......O/B#######"));
    plan.sample_many("cramped", cramped, 5, &[[4, 5], [5, 5], [6, 5]]);
    let helped = |dice: &mut Dice, rows, cols| blue_helps(dice, [rows, cols], 1000);
    plan.sample_many("blue-helps", helped, 8, &[[5, 6], [6, 5], [6, 7], [8, 7], [10, 10]]);
    for tilts in 2..=MOST_TILTS + 3 {
        let exact = move |dice: &mut Dice, rows, cols| needing(dice, [rows, cols], tilts, PATIENT);
        let count = if (MOST_TILTS..=MOST_TILTS + 1).contains(&tilts) { 3 } else { 1 };
        plan.sample_many(&format!("needs-{tilts}"), exact, count, &[[6, 7], [9, 7], [10, 10]]);
    }
    // No wall inside: the most tilts that move something, for a search with no visited marks.
    plan.defer("open-and-hopeless", 5000, |_| {
        bordered("R......./......../......../...O..../......../......../......../.......B")
    });
}
