//! Random seas, by family. A sea is square, so each uses only its first size.

use crate::kit::sketch::{Family, Sketch};
use gridjudge_core::dice::Dice;
use gridjudge_core::terrain::{
    self, FAR, any_cell, any_way_round, awkward_cell, distances, long_path, neighbours,
};
use gridjudge_core::{Grid, Pos};

use super::Input;
use super::rules::START_SIZE;

pub(super) const FAMILIES: &[Family] = &[
    Family { name: "random", share: 5, make: random },
    Family { name: "full", share: 2, make: full },
    Family { name: "sparse", share: 2, make: sparse },
    Family { name: "feast", share: 3, make: feast },
    Family { name: "ties", share: 4, make: ties },
    Family { name: "ladder", share: 3, make: ladder },
    Family { name: "maze", share: 2, make: maze },
    Family { name: "shuttle", share: 1, make: shuttle },
];

/// With every size as likely, the shark would starve on most boards before it grew.
const MOSTLY_SMALL: &[u8] = b"111112223344556";

fn stocked(dice: &mut Dice, side: usize, percents: &[usize], fish: &[u8]) -> Grid<u8> {
    let percent = dice.pick(percents);
    Grid::from_fn(side, side, |_| if dice.chance(percent) { dice.pick(fish) } else { b'0' })
}

fn with_shark(dice: &mut Dice, mut sea: Grid<u8>) -> Sketch {
    // A shark that finds no first meal tests little, so a place beside food is preferred.
    let places = [(); 5].map(|()| awkward_cell(dice, &sea));
    let is_by_food = |pos: &Pos| sea[*pos] != b'1' && neighbours(&sea, *pos).any(|next| sea[next] == b'1');
    let start = places.into_iter().find(is_by_food).unwrap_or(places[0]);
    sea[start] = b'9';
    sea.into()
}

pub(super) fn random(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let fish = dice.pick(&[MOSTLY_SMALL, MOSTLY_SMALL, b"123456", b"11223"]);
    let sea = stocked(dice, side, &[30, 45, 60, 75], fish);
    with_shark(dice, sea)
}

pub(super) fn full(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let fish = dice.pick(&[MOSTLY_SMALL, b"11112222333456", b"112"]);
    let sea = stocked(dice, side, &[100], fish);
    with_shark(dice, sea)
}

pub(super) fn sparse(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let mut sea = Grid::filled(side, side, b'0');
    for _ in 0..dice.within(1..=side + 3) {
        let pos = awkward_cell(dice, &sea);
        sea[pos] = dice.pick(b"1111223");
    }
    with_shark(dice, sea)
}

pub(super) fn feast(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let fish = dice.pick(&[b"1", b"1112".as_slice(), b"11111116", b"1111111123456"]);
    let sea = stocked(dice, side, &[40, 70, 90, 100], fish);
    with_shark(dice, sea)
}

pub(super) fn ties(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let mut sea = if dice.chance(10) {
        terrain::corridor(dice, side, side).map(|wall| if wall { b'6' } else { b'0' })
    } else {
        stocked(dice, side, &[0, 0, 10, 20, 30], b"23336")
    };
    let start = any_cell(dice, &sea);
    sea[start] = b'9';
    let blocked = sea.clone().map(|fish| usize::from(fish - b'0') > START_SIZE);
    let steps = distances(&blocked, [start]);
    let farthest = steps.cells().iter().copied().filter(|&steps| steps != FAR).max().unwrap_or(0);
    let tie = 1 + dice.below(farthest as usize) as u32;
    let mut tied: Vec<Pos> = sea.positions().filter(|&pos| steps[pos] == tie).collect();
    dice.shuffle(&mut tied);
    // Fish in neighbouring rows and far apart, which a key with too narrow a column puts in the wrong order.
    if let Some(row) = tied.first().map(|pos| pos.row).filter(|_| dice.chance(40)) {
        tied.retain(|pos| if pos.col >= start.col { pos.row == row } else { pos.row == row + 1 });
    }
    for &pos in tied.iter().take(dice.pick(&[2, 3, 4, usize::MAX])) {
        sea[pos] = b'1';
    }
    // A wrong choice changes the total only if there is more to eat afterwards.
    for _ in 0..dice.within(1..=side) {
        let pos = any_cell(dice, &sea);
        if steps[pos] > tie {
            sea[pos] = dice.pick(b"112");
        }
    }
    sea.into()
}

pub(super) fn ladder(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let mut sea = Grid::filled(side, side, b'0');
    let mut fish = vec![b'9'];
    for size in 1..=6 {
        // A shark that can first eat this size needs one more of them than that to grow.
        let count = match dice.below(12) {
            0 => size,
            1 => size + 2,
            _ if size == 6 => dice.below(side * side / 4 + 8),
            _ => size + 1,
        };
        fish.extend(std::iter::repeat_n(b'0' + size as u8, count));
    }
    // Larger fish tend to lie farther out, so that they seldom shut the shark in.
    let start = awkward_cell(dice, &sea);
    let share = (100 * fish.len() as u64 / sea.cells().len() as u64) as usize + 10;
    let mut places: Vec<(usize, Pos)> = Vec::new();
    for pos in sea.positions() {
        if pos == start || dice.chance(share) {
            let away = pos.steps_to(start);
            places.push((away + dice.below(away), pos));
        }
    }
    places.sort_unstable();
    for ((_, pos), fish) in places.into_iter().zip(fish) {
        sea[pos] = fish;
    }
    sea.into()
}

pub(super) fn maze(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let (loops, food) = (dice.pick(&[0, 10]), dice.pick(&[3, 10, 30]));
    let wall_fish = dice.pick(&[b"6", b"3".as_slice(), b"456", b"3456"]);
    let walls = any_way_round(dice, side, side, |dice, rows, cols| terrain::maze(dice, rows, cols, loops));
    let sea = walls.map(|wall| match wall {
        true => dice.pick(wall_fish),
        false if dice.chance(food) => dice.pick(b"11122"),
        false => b'0',
    });
    with_shark(dice, sea)
}

pub(super) fn shuttle(dice: &mut Dice, side: usize, _: usize) -> Sketch {
    let (walls, trips) = (terrain::corridor(dice, side, side), dice.within(1..=5));
    let strays = dice.pick(&[0, 1, 2, 4]);
    shuttle_in(dice, walls, trips, strays)
}

/// The food for each size lies at the other end of a corridor of the largest fish from the last.
/// `strays` are small fish along the way, so that a near meal competes with a very far one.
pub(super) fn shuttle_in(dice: &mut Dice, walls: Grid<bool>, trips: usize, strays: usize) -> Sketch {
    let path = long_path(dice, &walls);
    let mut sea = walls.map(|wall| if wall { b'6' } else { b'0' });
    for _ in 0..strays {
        sea[path[dice.below(path.len() / 2)]] = b'1';
    }
    // Each end, from the middle outwards: larger fish lie behind smaller ones, and so block nothing.
    let mut ends = [vec![b'9'], Vec::new()];
    for size in 1..=trips {
        if ends[0].len() + ends[1].len() + size < path.len() {
            ends[size % 2].extend(std::iter::repeat_n(b'0' + size as u8, size + 1));
        }
    }
    let near = path.iter().zip(ends[0].iter().rev());
    for (&pos, &fish) in near.chain(path.iter().rev().zip(ends[1].iter().rev())) {
        sea[pos] = fish;
    }
    sea.into()
}

pub(super) fn from_sketch(sketch: Sketch) -> Option<Input> {
    let start = sketch.find(b'9').next()?;
    Input::new(sketch.cells.map(|digit| if digit == b'9' { 0 } else { digit - b'0' }), start).ok()
}
