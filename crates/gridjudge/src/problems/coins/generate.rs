//! Random boards, by family.
//!
//! On most random boards one coin simply walks out. Mistakes show when that walk
//! is near the limit, or when both coins would fall together and a wall must part them.

use crate::kit::sketch::{Family, Sketch};
use gridjudge_core::dice::Dice;
use gridjudge_core::terrain::{self, FAR, any_way_round, cell_where, distances, on_edge, scatter, two_cells};
use gridjudge_core::{Direction, Grid, Pos};

use super::Input;

pub(super) const FAMILIES: &[Family] = &[
    Family { name: "random", share: 2, make: random },
    Family { name: "room", share: 3, make: room },
    Family { name: "maze", share: 1, make: maze },
    Family { name: "brink", share: 3, make: brink },
    Family { name: "passage", share: 3, make: passage },
    Family { name: "tied", share: 5, make: tied },
    Family { name: "twins", share: 6, make: twins },
];

/// Scattered walls, on a board with room for two coins.
fn scattered(dice: &mut Dice, rows: usize, cols: usize, percents: &[usize]) -> Grid<bool> {
    let percent = dice.pick(percents);
    scatter(dice, rows, if rows * cols == 1 { 2 } else { cols }, percent)
}

/// A wall round what `inside` draws, with up to `doors` gaps. Too small a board is scattered instead.
fn framed(
    dice: &mut Dice,
    [rows, cols]: [usize; 2],
    doors: usize,
    inside: impl FnOnce(&mut Dice, usize, usize) -> Grid<bool>,
) -> Grid<bool> {
    if rows < 3 || cols < 3 {
        return scattered(dice, rows, cols, &[20, 50]);
    }
    let inner = any_way_round(dice, rows - 2, cols - 2, inside);
    let behind = |pos: Pos| Pos::new(pos.row.clamp(1, rows - 2) - 1, pos.col.clamp(1, cols - 2) - 1);
    let mut walls = Grid::from_fn(rows, cols, |pos| on_edge([rows, cols], pos) || inner[behind(pos)]);
    for _ in 0..dice.within(1..=doors) {
        if let Some(door) = cell_where(dice, &walls, |pos| on_edge([rows, cols], pos) && !inner[behind(pos)])
        {
            walls[door] = false;
        }
    }
    walls
}

fn room_walls(dice: &mut Dice, rows: usize, cols: usize, doors: usize) -> Grid<bool> {
    let percent = dice.pick(&[0, 10, 20, 30]);
    framed(dice, [rows, cols], doors, |dice, rows, cols| scatter(dice, rows, cols, percent))
}

fn maze_walls(dice: &mut Dice, rows: usize, cols: usize) -> Grid<bool> {
    framed(dice, [rows, cols], 2, |dice, rows, cols| match dice.below(3) {
        0 => terrain::corridor(dice, rows, cols),
        loops => terrain::maze(dice, rows, cols, 15 * (loops - 1)),
    })
}

/// For each cell, the presses in which a coin there could fall if it were alone.
fn presses_to_fall(walls: &Grid<bool>) -> Grid<u32> {
    let exits = walls.positions().filter(|&pos| on_edge([walls.rows(), walls.cols()], pos) && !walls[pos]);
    distances(walls, exits).map(|steps| steps.saturating_add(1))
}

/// Coins on open cells that fit, or else anywhere.
fn with_coins(
    dice: &mut Dice,
    walls: Grid<bool>,
    first_fits: impl Fn(Pos) -> bool,
    pair_fits: impl Fn(Pos, Pos) -> bool,
) -> Sketch {
    let coins = cell_where(dice, &walls, |pos| !walls[pos] && first_fits(pos)).and_then(|first| {
        let is_free = |pos: Pos| !walls[pos] && pos != first;
        let second = cell_where(dice, &walls, |pos| is_free(pos) && pair_fits(first, pos));
        Some([first, second.or_else(|| cell_where(dice, &walls, is_free))?])
    });
    let coins = coins.unwrap_or_else(|| two_cells(dice, &walls));
    board(walls, coins).into()
}

pub(super) fn random(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = scattered(dice, rows, cols, &[0, 15, 30, 45, 60]);
    let coins = two_cells(dice, &walls);
    board(walls, coins).into()
}

pub(super) fn room(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let (walls, reach) = (room_walls(dice, rows, cols, 4), dice.pick(&[1, 2, usize::MAX]));
    with_coins(dice, walls, |_| true, |a, b| a.steps_to(b) <= reach)
}

pub(super) fn maze(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = maze_walls(dice, rows, cols);
    with_coins(dice, walls, |_| true, |_, _| true)
}

pub(super) fn brink(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let presses = dice.pick(&[7, 8, 9, 9, 10, 10, 10, 11, 11, 11, 12, 13]);
    nearer_coin_at(dice, rows, cols, presses)
}

/// The nearer coin is `presses` from falling, or as near to that as the board allows.
pub(super) fn nearer_coin_at(dice: &mut Dice, rows: usize, cols: usize, presses: u32) -> Sketch {
    let walls = if dice.chance(50) { room_walls(dice, rows, cols, 1) } else { maze_walls(dice, rows, cols) };
    let falls = presses_to_fall(&walls);
    let deepest = falls.cells().iter().copied().filter(|&fall| fall != FAR).max().unwrap_or(0);
    let nearer = presses.min(deepest.saturating_sub(1));
    with_coins(dice, walls, |pos| falls[pos] == nearer, |_, pos| falls[pos] > nearer)
}

/// A coin stands between a closed hall and the one narrow way out. A search fills the hall as
/// it goes, so one that runs out of room, or takes two positions for one, loses the way.
pub(super) fn passage(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    if rows < 4 || cols < 4 {
        return brink(dice, rows, cols);
    }
    any_way_round(dice, rows, cols, |dice, rows, cols| {
        let (pillars, length) = (dice.pick(&[0, 5, 15]), dice.within(7..=10));
        let mut walls = Grid::from_fn(rows, cols, |pos| on_edge([rows, cols], pos) || dice.chance(pillars));
        // It comes in from the top edge, and turns right.
        let (door, depth) =
            (dice.within(1..=cols.saturating_sub(length).max(1)), dice.pick(&[1, 1, 2, 3, 9]).min(rows - 2));
        let way =
            (0..depth).map(|row| Pos::new(row, door)).chain((door..cols - 1).map(|col| Pos::new(depth, col)));
        let way: Vec<Pos> = way.take(length).collect();
        let coin = way[way.len() - 1];
        let cage = cell_where(dice, &walls, |pos| !on_edge([rows, cols], pos) && !way.contains(&pos));
        let caged = cage.filter(|_| dice.chance(60));
        for &pos in way[..way.len() - 1].iter().chain(&caged) {
            for direction in Direction::ALL {
                if let Some(beside) = walls.neighbour(pos, direction) {
                    walls[beside] = true;
                }
            }
        }
        for &pos in &way {
            walls[pos] = false;
        }
        board(walls, [coin, cage.unwrap_or_default()])
    })
    .into()
}

pub(super) fn tied(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    let walls = match dice.below(3) {
        0 => scattered(dice, rows, cols, &[3, 10, 25, 40]),
        1 => room_walls(dice, rows, cols, (rows + cols).min(12)),
        _ => any_way_round(dice, rows, cols, |dice, rows, cols| {
            // Open on one side only, so both coins make for the same edge.
            let rubble = scattered(dice, rows, cols, &[5, 15, 30]);
            let shape = [rubble.rows(), rubble.cols()];
            Grid::from_fn(shape[0], shape[1], |pos| rubble[pos] || (pos.row > 0 && on_edge(shape, pos)))
        }),
    };
    let (falls, least) = (presses_to_fall(&walls), dice.pick(&[1, 2, 2, 3]));
    with_coins(dice, walls, |pos| (least..=10).contains(&falls[pos]), |a, b| falls[a] == falls[b])
}

pub(super) fn twins(dice: &mut Dice, rows: usize, cols: usize) -> Sketch {
    if rows.min(cols) < 2 || rows.max(cols) < 4 {
        return tied(dice, rows, cols);
    }
    any_way_round(dice, rows, cols, |dice, rows, cols| {
        if cols < 4 { terrain::turned(&two_rooms(dice, cols, rows), 4) } else { two_rooms(dice, rows, cols) }
    })
    .into()
}

/// Two copies of a room along the top edge, with a coin at the same place in each and a cell or two changed.
fn two_rooms(dice: &mut Dice, rows: usize, cols: usize) -> Grid<u8> {
    let span = |dice: &mut Dice, most: usize| dice.within(most.min(2)..=most.min(7.max(most / 2)));
    let (height, width) = (span(dice, rows - 1), span(dice, (cols - 2) / 2));
    let (rubble, shut) = (dice.pick(&[0, 15, 30]), dice.pick(&[0, 50, 80]));
    let mut room = Grid::from_fn(height, width, |pos| dice.chance(if pos.row == 0 { shut } else { rubble }));
    room[Pos::new(0, dice.below(width))] = false;
    let falls = distances(&room, (0..width).map(|col| Pos::new(0, col)).filter(|&pos| !room[pos]));
    let coin = cell_where(dice, &room, |pos| falls[pos] != FAR).unwrap_or_default();

    let spare = cols - 2 - 2 * width;
    let gap = if dice.chance(50) { spare.min(1) } else { dice.within(0..=spare) };
    let left = 1 + if dice.chance(30) { spare - gap } else { dice.within(0..=spare - gap) };
    let lefts = [left, left + width + gap];
    let in_room = |pos: Pos, left: usize| Pos::new(pos.row, left + pos.col);
    let mut walls = Grid::filled(rows, cols, true);
    for pos in room.positions() {
        for left in lefts {
            walls[in_room(pos, left)] = room[pos];
        }
    }
    for _ in 0..dice.pick(&[1, 1, 1, 2, 3]) {
        // The row below a room counts too: a niche there lets one coin gain a step.
        let pos = in_room(Pos::new(dice.within(1..=height), dice.below(width)), dice.pick(&lefts));
        walls[pos] = !walls[pos];
    }
    board(walls, lefts.map(|left| in_room(coin, left)))
}

/// The board with these walls and coins. A coin takes the place of a wall.
pub(super) fn board(walls: Grid<bool>, coins: [Pos; 2]) -> Grid<u8> {
    let mut cells = walls.map(|wall| if wall { b'#' } else { b'.' });
    for coin in coins {
        cells[coin] = b'o';
    }
    cells
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let coins = sketch.find(b'o').collect::<Vec<_>>().try_into().ok()?;
    Input::new(sketch.cells.map(|cell| cell == b'#'), coins).ok()
}
