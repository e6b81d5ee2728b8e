//! Walls and paths that the generators of several puzzles build on. A wall is `true`.

use std::collections::VecDeque;

use crate::dice::Dice;
use crate::{Direction, Grid, Pos};

/// The distance of a cell that cannot be reached.
pub const FAR: u32 = u32::MAX;

pub fn any_cell<T>(dice: &mut Dice, grid: &Grid<T>) -> Pos {
    Pos::new(dice.below(grid.rows()), dice.below(grid.cols()))
}

/// Like [`any_cell`], but often on an edge or in a corner, where bounds go wrong.
pub fn awkward_cell<T>(dice: &mut Dice, grid: &Grid<T>) -> Pos {
    let [row, col] = [grid.rows(), grid.cols()].map(|len| match dice.below(6) {
        0 => 0,
        1 => len - 1,
        _ => dice.below(len),
    });
    Pos::new(row, col)
}

/// A random one of the cells that `fits`, if there is any.
pub fn cell_where<T>(dice: &mut Dice, grid: &Grid<T>, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let fitting = || grid.positions().filter(|&pos| fits(pos));
    fitting().nth(dice.below(fitting().count()))
}

/// Two different cells of a grid that has two.
pub fn two_cells<T>(dice: &mut Dice, grid: &Grid<T>) -> [Pos; 2] {
    let first = awkward_cell(dice, grid);
    loop {
        let second = awkward_cell(dice, grid);
        if second != first {
            return [first, second];
        }
    }
}

pub fn on_edge([rows, cols]: [usize; 2], pos: Pos) -> bool {
    pos.row == 0 || pos.col == 0 || pos.row + 1 == rows || pos.col + 1 == cols
}

pub fn neighbours<T>(grid: &Grid<T>, pos: Pos) -> impl Iterator<Item = Pos> {
    Direction::ALL.into_iter().filter_map(move |direction| grid.neighbour(pos, direction))
}

/// The neighbours, and the four corners too if `is_diagonal`.
pub fn around<T>(grid: &Grid<T>, pos: Pos, is_diagonal: bool) -> impl Iterator<Item = Pos> {
    let corner = move |way: usize| {
        grid.neighbour(grid.neighbour(pos, Direction::ALL[way])?, Direction::ALL[(way + 1) % 4])
    };
    neighbours(grid, pos).chain((0..if is_diagonal { 4 } else { 0 }).filter_map(corner))
}

pub fn scatter(dice: &mut Dice, rows: usize, cols: usize, percent: usize) -> Grid<bool> {
    Grid::from_fn(rows, cols, |_| dice.chance(percent))
}

/// Winding passages between the cells whose row and column are even, with `loops` percent of the walls opened.
pub fn maze(dice: &mut Dice, rows: usize, cols: usize, loops: usize) -> Grid<bool> {
    let mut walls = Grid::filled(rows, cols, true);
    let mut trail = vec![Pos::new(0, 0)];
    walls[trail[0]] = false;
    while let Some(&here) = trail.last() {
        let mut directions = Direction::ALL;
        dice.shuffle(&mut directions);
        let passage = |direction| {
            let door = walls.neighbour(here, direction)?;
            walls.neighbour(door, direction).filter(|&room| walls[room]).map(|room| (door, room))
        };
        match directions.into_iter().find_map(passage) {
            Some((door, room)) => {
                (walls[door], walls[room]) = (false, false);
                trail.push(room);
            }
            None => drop(trail.pop()),
        }
    }
    walls.map(|wall| wall && !dice.chance(loops))
}

/// One corridor from the top left corner that sweeps every `gap`th row, to and fro.
pub fn serpentine(rows: usize, cols: usize, gap: usize) -> Grid<bool> {
    let turn = |row: usize| if (row / gap).is_multiple_of(2) { cols - 1 } else { 0 };
    Grid::from_fn(rows, cols, |pos| !pos.row.is_multiple_of(gap) && pos.col != turn(pos.row))
}

/// One corridor from the top left corner that winds inwards.
pub fn spiral(rows: usize, cols: usize) -> Grid<bool> {
    let mut walls = Grid::filled(rows, cols, true);
    let (mut here, mut heading) = (Pos::new(0, 0), 0);
    loop {
        walls[here] = false;
        let ahead = |heading: usize| {
            let next = walls.neighbour(here, Direction::ALL[heading % 4]).filter(|&next| walls[next])?;
            neighbours(&walls, next).all(|beside| beside == here || walls[beside]).then_some((next, heading))
        };
        match ahead(heading).or_else(|| ahead(heading + 1)) {
            Some(step) => (here, heading) = step,
            None => return walls,
        }
    }
}

/// One corridor that climbs and descends the diagonals like stairs. It fills
/// nearly two thirds of a board where the others fill half, so it is the longest.
pub fn staircase(rows: usize, cols: usize) -> Grid<bool> {
    let mut walls = Grid::from_fn(rows, cols, |pos| (pos.row + pos.col) % 3 == 2);
    for (index, sum) in (2..rows + cols - 2).step_by(3).enumerate() {
        let (row, col) = (sum.min(rows - 1), sum.min(cols - 1));
        walls[if index % 2 == 0 { Pos::new(row, sum - row) } else { Pos::new(sum - col, col) }] = false;
    }
    walls
}

/// Any of the long corridors, any way round.
pub fn corridor(dice: &mut Dice, rows: usize, cols: usize) -> Grid<bool> {
    any_way_round(dice, rows, cols, |dice, rows, cols| match dice.below(3) {
        0 => serpentine(rows, cols, 2),
        1 => spiral(rows, cols),
        _ => staircase(rows, cols),
    })
}

/// One of a grid's eight mirror images and turns. Bit 0 of `way` flips the rows, bit 1 the columns, bit 2 swaps them.
pub fn turned<T: Copy>(grid: &Grid<T>, way: usize) -> Grid<T> {
    let flip = |index: usize, len: usize, bit: usize| if way & bit == 0 { index } else { len - 1 - index };
    let cell = |row, col| grid[Pos::new(flip(row, grid.rows(), 1), flip(col, grid.cols(), 2))];
    if way & 4 == 0 {
        Grid::from_fn(grid.rows(), grid.cols(), |pos| cell(pos.row, pos.col))
    } else {
        Grid::from_fn(grid.cols(), grid.rows(), |pos| cell(pos.col, pos.row))
    }
}

/// What `draw` makes, mirrored and turned at random, and `rows` by `cols` after that.
pub fn any_way_round<T: Copy>(
    dice: &mut Dice,
    rows: usize,
    cols: usize,
    draw: impl FnOnce(&mut Dice, usize, usize) -> Grid<T>,
) -> Grid<T> {
    let way = dice.below(8);
    turned(&if way & 4 == 0 { draw(dice, rows, cols) } else { draw(dice, cols, rows) }, way)
}

/// The steps from the nearest of `sources` to each cell, or [`FAR`].
pub fn distances(walls: &Grid<bool>, sources: impl IntoIterator<Item = Pos>) -> Grid<u32> {
    let mut distances = Grid::filled(walls.rows(), walls.cols(), FAR);
    let mut queue: VecDeque<Pos> = sources.into_iter().collect();
    for &source in &queue {
        distances[source] = 0;
    }
    while let Some(here) = queue.pop_front() {
        for next in neighbours(walls, here) {
            if !walls[next] && distances[next] == FAR {
                distances[next] = distances[here] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// A shortest path from `from` down to distance 0, with both ends.
pub fn path_down(dice: &mut Dice, distances: &Grid<u32>, from: Pos) -> Vec<Pos> {
    let mut first = dice.below(4);
    let lower = |&here: &Pos| {
        if dice.chance(25) {
            first = dice.below(4);
        }
        let mut around =
            (first..first + 4).filter_map(|way| distances.neighbour(here, Direction::ALL[way % 4]));
        around.find(|&next| distances[next] < distances[here])
    };
    std::iter::successors(Some(from), lower).collect()
}

/// A long shortest path: the longest, if the open cells are one corridor or a maze without loops.
pub fn long_path(dice: &mut Dice, walls: &Grid<bool>) -> Vec<Pos> {
    let farthest = |distances: &Grid<u32>| {
        distances.positions().filter(|&pos| distances[pos] != FAR).max_by_key(|&pos| distances[pos])
    };
    let anywhere = cell_where(dice, walls, |pos| !walls[pos]);
    let to_end = distances(walls, farthest(&distances(walls, anywhere)));
    farthest(&to_end).map_or_else(Vec::new, |start| path_down(dice, &to_end, start))
}

/// The 24 orders in which a program may list the directions. The first is the
/// reading order, up, left, right, down, which people expect to settle ties.
pub fn direction_orders() -> impl Iterator<Item = [Direction; 4]> + Clone {
    (0..24).map(|index| {
        let mut left = vec![Direction::Up, Direction::Left, Direction::Right, Direction::Down];
        [index / 6, index / 2 % 3, index % 2, 0].map(|choice| left.remove(choice))
    })
}
