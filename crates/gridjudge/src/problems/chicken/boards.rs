//! Cities with more shops than may stay, so that the choice matters, and with houses far from them.

use std::ops::Range;

use gridjudge_core::problem::{Family, Plan};
use gridjudge_core::terrain::{self, any_cell};
use gridjudge_core::{Case, Dice, Direction, Grid, Pos};

use super::city::{HOUSE, MOST_SHOPS, SHOP};

pub(super) fn families() -> [Family; 4] {
    [
        Family::new("town", 24, town),
        Family::new("districts", 10, districts),
        Family::new("remote", 4, remote),
        Family::new("hub", 2, hub),
    ]
}

/// Puts the shops on the first of `places`, and the houses on the last.
fn city(side: usize, places: &[Pos], [houses, shops, keep]: [usize; 3]) -> Case {
    let mut grid = Grid::filled(side, side, 0);
    places.iter().rev().take(houses).for_each(|&pos| grid[pos] = HOUSE);
    places.iter().take(shops).for_each(|&pos| grid[pos] = SHOP);
    Case::from(grid).with_numbers([keep as i64])
}

fn shuffled(dice: &mut Dice, side: usize) -> Vec<Pos> {
    let mut places: Vec<Pos> = Grid::filled(side, side, ()).positions().collect();
    dice.shuffle(&mut places);
    places
}

/// Houses, shops, and how many stay. That is mostly few, since with many nearly any choice is best.
fn counts(dice: &mut Dice, side: usize) -> [usize; 3] {
    let shops = dice.within(2..=MOST_SHOPS.min(side * side / 2));
    let most_kept = if dice.chance(75) { shops.div_ceil(2) } else { shops };
    [dice.within(side..=2 * side), shops, dice.within(1..=most_kept)]
}

fn town(dice: &mut Dice, side: usize, _: usize) -> Case {
    city(side, &shuffled(dice, side), counts(dice, side))
}

/// The houses crowd round a few centres, so the shop that is best alone lies between them.
fn districts(dice: &mut Dice, side: usize, _: usize) -> Case {
    let (mut places, counts) = (shuffled(dice, side), counts(dice, side));
    let centres: Vec<Pos> =
        (0..counts[2].max(2)).map(|_| any_cell(dice, &Grid::filled(side, side, ()))).collect();
    places[counts[1]..].sort_by_cached_key(|pos| centres.iter().map(|&centre| pos.steps_to(centre)).min());
    places[counts[1]..].reverse();
    city(side, &places, counts)
}

/// The shops in one corner, and the houses in the opposite one.
fn apart(dice: &mut Dice, side: usize, counts: [usize; 3]) -> Case {
    let mut places = shuffled(dice, side);
    places.sort_by_key(|pos| pos.row + pos.col);
    let case = city(side, &places, counts);
    Case { grid: terrain::turned(&case.grid, dice.below(4)), ..case }
}

fn remote(dice: &mut Dice, side: usize, _: usize) -> Case {
    let counts = counts(dice, side);
    apart(dice, side, counts)
}

/// Thirteen shops far apart. Those of `wanted`, in reading order, have a house beside them, so one choice is best.
fn one_best_choice(dice: &mut Dice, wanted: Range<usize>) -> Case {
    let mut places: Vec<Pos> =
        shuffled(dice, 4).iter().take(MOST_SHOPS).map(|pos| Pos::new(3 * pos.row, 3 * pos.col)).collect();
    places.sort_unstable();
    let houses: Vec<Pos> = places[wanted].iter().map(|shop| Pos { col: shop.col + 1, ..*shop }).collect();
    city(11, &[&places[..], &houses].concat(), [houses.len(), MOST_SHOPS, houses.len()])
}

/// Houses with a shop of their own on the far side, round one that is nearest to none but suits them all.
fn hub(dice: &mut Dice, side: usize, _: usize) -> Case {
    let side = side.max(7);
    let (mut grid, middle) = (Grid::filled(side, side, 0), side / 2);
    grid[Pos::new(middle, middle)] = SHOP;
    for (down, right) in Direction::ALL.map(Direction::offset) {
        let far = dice.within(2..=side - middle - 2) as isize;
        for (steps, cell) in [(far, HOUSE), (far + 1, SHOP)] {
            let [row, col] = [down, right].map(|step| middle.wrapping_add_signed(step * steps));
            grid[Pos::new(row, col)] = cell;
        }
    }
    Case::from(grid).with_numbers([dice.within(1..=3) as i64])
}

pub(super) fn plan(plan: &mut Plan) {
    plan.draw(&[
        ("one-house-one-shop", "2 1/1 0/0 2"),
        ("first-shop-is-best", "3 1/1 2 0/0 0 0/0 0 2"),
        ("last-shop-is-best", "3 1/2 0 0/0 0 0/0 1 2"),
        ("near-house-then-far", "3 1/2 1 0/0 0 0/0 0 1"),
        ("second-shop-lies-left", "3 2/0 1 2/0 2 0/2 1 2"),
        ("shops-in-one-row", "3 2/2 2 2/1 0 1/0 0 0"),
        ("shops-in-one-column", "3 2/2 1 0/2 0 0/2 1 0"),
        ("houses-do-not-block", "3 1/2 1 1/1 1 0/1 0 1"),
        ("best-alone-is-not-kept", "5 2/1 0 0 0 1/2 0 2 0 2/1 0 1 0 1/0 0 0 0 0/0 0 0 0 0"),
    ]);
    plan.sample_many("town", town, 6, &[[3, 3], [4, 4], [5, 5], [7, 7], [10, 10], [16, 16]]);
    plan.sample_many("districts", districts, 4, &[[5, 5], [8, 8], [13, 13], [30, 30]]);
    for side in [6, 12, 20, 35, 50] {
        let farthest = move |dice: &mut Dice| apart(dice, side, [2 * side, 1, 1]);
        plan.defer(format!("farthest-{side}"), side * side, farthest);
    }
    plan.sample_many("remote", remote, 3, &[[50, 50]]);
    plan.sample_many("hub", hub, 3, &[[7, 7], [12, 12]]);
    for (name, wanted) in [
        ("first-6", 0..6),
        ("first-7", 0..7),
        ("first-12", 0..12),
        ("last-2", 11..13),
        ("last-6", 7..13),
        ("last-7", 6..13),
        ("last-12", 1..13),
        ("all", 0..13),
    ] {
        plan.defer(format!("keep-{name}-of-13"), 121, move |dice| one_best_choice(dice, wanted.clone()));
    }
    // These have the most choices, or the most orders of one, so they run last.
    for keep in [6, 7, 13] {
        let fullest = move |dice: &mut Dice| city(50, &shuffled(dice, 50), [100, MOST_SHOPS, keep]);
        plan.defer(format!("fullest-keep-{keep}"), 5000, fullest);
    }
}
