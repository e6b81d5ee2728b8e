use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridjudge_core::dice::Dice;
use gridjudge_core::{Grid, Limits, Pos, Stop};

use crate::shark::{Input, reference, solve, verify};

fn sea(mut fish: Grid<u8>, start: Pos) -> Input {
    fish[start] = 0;
    Input::new(fish, start).unwrap()
}

fn anywhere(side: usize, dice: &mut Dice) -> Pos {
    Pos::new(dice.below(side), dice.below(side))
}

/// Holds the time and every meal to the rules. Returns the number of meals.
fn agreed(input: &Input) -> usize {
    let solution = solve(input, &Limits::new()).unwrap();
    let meals = solution.witness().unwrap();
    assert_eq!(solution.answer(), Some(reference::answer(input)), "{input}");
    assert_eq!(verify(input, meals).ok(), solution.answer(), "{input}");
    meals.iter().len()
}

#[test]
fn agrees_with_the_reference_at_contest_size() {
    let mut dice = Dice::new(1);
    let mut endings = [0; 22];
    for _ in 0..4000 {
        let (side, percent) = (dice.within(1..=20), dice.pick(&[5, 20, 60, 100]));
        let sizes: &[u8] = dice.pick(&[&[1, 2, 3, 4, 5, 6][..], &[1, 1, 2, 6], &[1, 1, 1, 3, 5]]);
        let fish = Grid::from_fn(side, side, |_| if dice.chance(percent) { dice.pick(sizes) } else { 0 });
        endings[agreed(&sea(fish, anywhere(side, &mut dice))).min(21)] += 1;
    }
    assert!(!endings.contains(&0), "the hunt must end at every size: {endings:?}");
}

/// Few fish make long trips across words, and a lattice makes most of them ties.
#[test]
fn agrees_with_the_reference_in_the_open_sea() {
    let mut dice = Dice::new(2);
    for side in [63, 64, 65, 127, 128, 129, 200] {
        for pitch in [1, 1, 7, 16, 21, 31, 32, 63, 64] {
            let mut fish = Grid::filled(side, side, 0);
            for _ in 0..dice.pick(&[5, 30, 150]) {
                let Pos { row, col } = anywhere(side, &mut dice);
                let col = if dice.chance(10) { side - 1 } else { col / pitch * pitch };
                fish[Pos::new(row / pitch * pitch, col)] = dice.within(1..=6) as u8;
            }
            let Pos { row, col } = anywhere(side - 21, &mut dice);
            for first_meal in 1..=dice.pick(&[14, 20]) {
                fish[Pos::new(row, col + first_meal)] = 1;
            }
            assert!(agreed(&sea(fish, Pos::new(row, col))) >= 14);
        }
    }
}

/// Long runs of meals along a row, which gaps above and ahead cut short.
#[test]
fn agrees_with_the_reference_in_a_crowded_sea() {
    let mut dice = Dice::new(4);
    for side in [63, 64, 65, 128, 140] {
        for gap_rarity in [3, 30, 300, 100_000] {
            let fish = Grid::from_fn(side, side, |_| u8::from(dice.below(gap_rarity) != 0));
            assert!(agreed(&sea(fish, anywhere(side, &mut dice))) > side * side / 2);
        }
    }
}

#[test]
fn agrees_with_the_reference_among_walls() {
    let mut dice = Dice::new(3);
    let mut meals = 0;
    for _ in 0..250 {
        let (side, winding, percent) = (dice.within(21..=90), dice.chance(30), dice.pick(&[10, 30, 40]));
        let mut fish = Grid::from_fn(side, side, |Pos { row, col }| {
            let gap = if row % 4 == 1 { side - 1 } else { 0 };
            let is_wall = if winding { row % 2 == 1 && col != gap } else { dice.chance(percent) };
            if is_wall { dice.pick(&[6, 6, 6, 6, 6, 6, 6, if winding { 6 } else { 5 }]) } else { 0 }
        });
        for _ in 0..dice.within(5..=16) {
            fish[anywhere(side, &mut dice)] = dice.pick(&[1, 1, 1, 2, 3]);
        }
        meals += agreed(&sea(fish, anywhere(side, &mut dice)));
    }
    assert!(meals > 2000, "{meals}");
}

#[test]
fn crosses_the_largest_sea() {
    let mut fish = Grid::filled(4096, 4096, 0);
    for col in 1..=20 {
        fish[Pos::new(0, col)] = 1;
    }
    let corners = [Pos::new(0, 4095), Pos::new(4095, 4095), Pos::new(4095, 0)];
    for corner in corners {
        fish[corner] = 6;
    }
    let solution = solve(&sea(fish, Pos::new(0, 0)), &Limits::new()).unwrap();
    assert_eq!(solution.answer(), Some(3 * 4095));
    assert!(solution.witness().unwrap().iter().skip(20).eq(corners));
}

#[test]
fn stops_at_each_limit_with_the_time_swum_so_far() {
    let input = sea(Grid::filled(200, 200, 1), Pos::new(100, 100));
    let stopped = |limits: Limits| {
        let unproved = solve(&input, &limits).unwrap_err();
        (unproved.stop(), unproved.lower_bound())
    };
    assert_eq!(stopped(Limits::new().memory(1_000)), (Stop::Memory, 0));
    // Enough for the flood, but not for the list of meals.
    assert_eq!(stopped(Limits::new().memory(100_000)), (Stop::Memory, 20));
    assert_eq!(stopped(Limits::new().cancel_on(Arc::new(AtomicBool::new(true)))), (Stop::Cancelled, 0));
}
