use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridjudge_core::dice::Dice;
use gridjudge_core::{Direction, Grid, Limits, Pos, Stop};

use crate::coins::{Input, reference, solve, verify};

fn board(mut walls: Grid<bool>, coins: [Pos; 2]) -> Input {
    for coin in coins {
        walls[coin] = false;
    }
    Input::new(walls, coins).unwrap().with_max_presses(None)
}

/// The solver's answer, once its witness has been replayed.
fn verified(input: &Input) -> Option<u64> {
    let solution = solve(input, &Limits::new()).unwrap();
    let replayed = solution.witness().map(|presses| verify(input, presses).unwrap());
    assert_eq!(replayed, solution.answer(), "{input}");
    replayed
}

/// Holds the solver to the reference with no limit, and with limits on both sides of the answer.
fn agreed(input: &Input) -> Option<u64> {
    let answer = reference::answer(input);
    assert_eq!(verified(input), answer, "{input}");
    for limit in answer.into_iter().flat_map(|presses| [presses - 1, presses]).chain([10]) {
        let limited = input.clone().with_max_presses(Some(limit));
        assert_eq!(verified(&limited), answer.filter(|&presses| presses <= limit), "{limit}\n{input}");
    }
    answer
}

/// A box whose only gaps are in its bottom row.
fn is_box_side(pos: Pos, cols: usize) -> bool {
    pos.row == 0 || pos.col == 0 || pos.col == cols - 1
}

#[test]
fn agrees_with_the_reference_on_scattered_walls() {
    let mut dice = Dice::new(1);
    let mut impossible = 0;
    for round in 0..4000 {
        let most = if round % 20 == 0 { 20 } else { 9 };
        let (rows, cols) = (dice.within(1..=most), dice.within(1..=most));
        let (inside, rim) = (dice.pick(&[0, 15, 35]), dice.pick(&[0, 50, 90, 100]));
        let walls = Grid::from_fn(rows, cols, |pos| {
            dice.chance(if is_box_side(pos, cols) || pos.row == rows - 1 { rim } else { inside })
        });
        let coins = [(); 2].map(|()| Pos::new(dice.below(rows), dice.below(cols)));
        if coins[0] != coins[1] {
            impossible += usize::from(agreed(&board(walls, coins)).is_none());
        }
    }
    assert!((200..3000).contains(&impossible), "{impossible}");
}

/// The presses that drop one coin alone, by a plain search.
fn alone(input: &Input, coin: Pos) -> Option<u64> {
    let mut seen = input.walls().clone();
    let mut queue = VecDeque::from([(coin, 1)]);
    while let Some((cell, presses)) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(next) = seen.neighbour(cell, direction) else { return Some(presses) };
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, presses + 1));
            }
        }
    }
    None
}

/// These boards are too large for the reference, and large enough for a flood to narrow.
#[test]
fn coins_that_are_not_tied_take_the_nearer_way_out() {
    let mut dice = Dice::new(4);
    let mut long_ways = 0;
    for _ in 0..600 {
        let (rows, cols) = (dice.within(40..=300), dice.within(40..=300));
        let percent = dice.pick(&[0, 5, 20, 30, 38]);
        let walls = Grid::from_fn(rows, cols, |_| dice.chance(percent));
        let coins =
            [Pos::new(rows / 2, cols / 2), Pos::new(rows / 2 - dice.within(1..=9), cols / 2 + dice.below(9))];
        let input = board(walls, coins);
        let [a, b] = coins.map(|coin| alone(&input, coin));
        if a != b {
            let answer = a.into_iter().chain(b).min().unwrap();
            for limit in [None, Some(answer), Some(answer - 1)] {
                let expected = (limit != Some(answer - 1)).then_some(answer);
                assert_eq!(verified(&input.clone().with_max_presses(limit)), expected, "{input}");
            }
            long_ways += usize::from(answer > 48);
        }
    }
    assert!(long_ways > 100, "{long_ways}");
}

/// Rooms that are nearly the same keep the coins in step for long, at any offset between them.
#[test]
fn agrees_with_the_reference_on_twin_rooms() {
    let mut dice = Dice::new(2);
    let mut longest = 0;
    for _ in 0..1200 {
        let (height, width) = (dice.within(3..=22), dice.within(3..=11));
        let room = Grid::from_fn(height, width, |pos| is_box_side(pos, width) || dice.chance(15));
        let (lift, gap) = (dice.pick(&[0, 0, 0, 1, 9]), dice.below(10));
        let mut corners = [Pos::new(0, 0), Pos::new(lift, width + gap)];
        if dice.chance(50) {
            (corners[0].row, corners[1].row) = (lift, 0);
        }
        let mut walls = Grid::filled(height + lift, 2 * width + gap, false);
        let place = |corner: Pos, pos: Pos| Pos::new(corner.row + pos.row, corner.col + pos.col);
        for (corner, pos) in
            corners.into_iter().flat_map(|corner| room.positions().map(move |pos| (corner, pos)))
        {
            walls[place(corner, pos)] = room[pos];
        }
        for _ in 0..dice.below(3) {
            walls[place(corners[1], Pos::new(dice.within(1..=height - 1), dice.within(1..=width - 2)))] ^=
                true;
        }
        let start = Pos::new(1, dice.within(1..=width - 2));
        longest = longest.max(agreed(&board(walls, corners.map(|corner| place(corner, start)))).unwrap_or(0));
    }
    assert!(longest > 25, "{longest}");
}

fn trough(rows: usize, cols: usize) -> Grid<bool> {
    Grid::from_fn(rows, cols, |pos| is_box_side(pos, cols))
}

/// Here the coins fall out of step at once and stay tied, so the union-find decides.
#[test]
fn agrees_with_the_reference_where_most_pairs_are_tied() {
    let mut dice = Dice::new(3);
    let mut detours = 0;
    for _ in 0..1500 {
        let (rows, cols) = (dice.within(3..=10), dice.within(4..=18));
        let mut walls = trough(rows, cols);
        for _ in 0..dice.below(4) {
            walls[Pos::new(dice.below(rows), dice.below(cols))] = true;
        }
        let (row, left) = (dice.within(1..=rows - 1), dice.within(1..=cols - 3));
        let coins = [left, dice.within(left + 1..=cols - 2)].map(|col| Pos::new(row, col));
        let answer = agreed(&board(walls, coins));
        detours += usize::from(answer.is_some_and(|presses| presses as usize > rows - row + 2));
    }
    assert!(detours > 100, "{detours}");
}

#[test]
fn hundreds_of_millions_of_tied_pairs_take_little_memory() {
    let input = board(trough(700, 700), [Pos::new(350, 1), Pos::new(350, 698)]);
    let solution = solve(&input, &Limits::new().memory(20 * 700 * 700)).unwrap();
    assert_eq!(solution.answer(), None);
}

#[test]
fn the_longest_sides_work() {
    // A tie that breaks only at the far end, where one coin is caught behind a wall.
    let mut wide = Grid::from_fn(5, 4096, |pos| pos.row % 2 == 0 || pos.col == 0);
    wide[Pos::new(3, 4095)] = true;
    wide[Pos::new(0, 4090)] = false;
    assert_eq!(verified(&board(wide, [Pos::new(1, 1), Pos::new(3, 1)])), Some(4091));

    let mut tall = trough(4096, 12);
    tall[Pos::new(4095, 10)] = true;
    assert_eq!(verified(&board(tall, [Pos::new(1, 1), Pos::new(1, 3)])), Some(4095 + 7));
}

#[test]
fn stops_at_each_limit_with_a_true_lower_bound() {
    let mut walls = trough(300, 300);
    walls[Pos::new(1, 150)] = true;
    let input = board(walls, [Pos::new(290, 1), Pos::new(290, 298)]);
    let answer = verified(&input).unwrap();
    let cancelled = Limits::new().cancel_on(Arc::new(AtomicBool::new(true)));
    // Too little for the flood, for the union-find, and for the pairs as they pile up.
    let short_of_memory = [1_000, 200_000, 600_000].map(|bytes| (Limits::new().memory(bytes), Stop::Memory));
    for (limits, stop) in short_of_memory.into_iter().chain([(cancelled, Stop::Cancelled)]) {
        let unproved = solve(&input, &limits).unwrap_err();
        assert_eq!(unproved.stop(), stop);
        assert!((2..=answer).contains(&unproved.lower_bound()), "{unproved}");
    }
}
