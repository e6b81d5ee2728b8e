//! Answers and routes, and the work that they take.

use fearless_simd::Level;
use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Grid, Move, Pos};

use super::super::aim::distance;
use super::super::board::Board;
use super::super::clock::{Clock, PERIOD};
use super::super::dash::dash;
use super::super::search::{Arrival, Search};
use super::super::seen::Seen;
use super::super::trail::Trail;
use super::super::{earliest, reachable, route, walls};
use super::{checked_answer, random_board, serpentine, with_obstacles};
use crate::dodge::rules::Game;
use crate::dodge::{Input, Obstacle, Route, reference, verify};

/// The answer without goal direction, which must be the same whether or not spent tracks are left.
fn undirected_answer(input: &Input) -> Option<u64> {
    let budget = Budget::unlimited();
    let board = Board::new(input, Level::new(), &budget).unwrap();
    let answers = [Seen::with_tracks(&board), Seen::new(&board)].map(|mut seen| {
        let arrival = Search::new(&board, &budget, 0).run(input.start(), input.goal(), &mut seen);
        arrival.unwrap().map(|arrival| arrival.time)
    });
    assert_eq!(answers[0], answers[1], "{input}");
    answers[0]
}

/// The patches advanced to find the answer, for each block of the board.
fn work_per_block(input: &Input) -> f64 {
    let budget = Budget::unlimited();
    let bare = Board::bare(input, Level::new(), &budget).unwrap();
    let board = Board::new(input, Level::new(), &budget).unwrap();
    let (mut flood, mut search) = (Search::new(&bare, &budget, 0), Search::new(&board, &budget, 0));
    if !walls::part_the_ends(&mut flood, input).unwrap() {
        earliest(&mut search, input.start(), input.goal()).unwrap();
    }
    (flood.work + search.work) as f64 / board.blocks() as f64
}

fn assert_agrees(input: &Input) -> Option<u64> {
    let answer = reference::answer(input);
    assert_eq!(checked_answer(input), answer, "{input}");
    assert_eq!(undirected_answer(input), answer, "{input}");
    answer
}

#[test]
fn small_boards_agree_with_the_reference() {
    let mut dice = Dice::new(1);
    let impossible = (0..3000).filter(|_| assert_agrees(&random_board(&mut dice, 1..=12, 1..=12)).is_none());
    assert!((200..2000).contains(&impossible.count()));
}

#[test]
fn boards_of_many_blocks_agree_with_the_reference() {
    let mut dice = Dice::new(2);
    for _ in 0..40 {
        assert_agrees(&random_board(&mut dice, 2..=10, 40..=140));
        assert_agrees(&random_board(&mut dice, 40..=140, 2..=10));
    }
    for _ in 0..8 {
        assert_agrees(&random_board(&mut dice, 30..=51, 44..=51));
    }
}

#[test]
fn routes_of_many_periods_agree_with_the_reference() {
    let mut dice = Dice::new(3);
    let mut long = 0;
    for (width, tries) in [(1, 0), (1, 8), (1, 20), (2, 60), (2, 200), (3, 400)].repeat(2) {
        let answer = assert_agrees(&serpentine(&mut dice, 47, width, tries));
        long += usize::from(answer > Some(2 * PERIOD as u64));
    }
    assert!(long >= 6, "{long}");
}

#[test]
fn goal_direction_never_changes_the_answer() {
    let mut dice = Dice::new(4);
    let (mut late, mut impossible) = (0, 0);
    for _ in 0..400 {
        let input = random_board(&mut dice, 100..=300, 100..=300);
        let answer = checked_answer(&input);
        assert_eq!(answer, undirected_answer(&input), "{input}");
        late += usize::from(answer > Some(distance(input.start(), input.goal())));
        impossible += usize::from(answer.is_none());
    }
    assert!(late > 100 && impossible > 20, "{late} late, {impossible} impossible");
}

#[test]
fn leaving_spent_tracks_never_changes_a_long_answer() {
    let mut dice = Dice::new(8);
    let mut long = 0;
    for _ in 0..100 {
        let (size, width) = (dice.within(50..=140), dice.within(1..=6));
        let tries = size * size * width * width * dice.pick(&[1, 2, 4, 8]) / 1000;
        let input = serpentine(&mut dice, size, width, tries);
        let answer = checked_answer(&input);
        assert_eq!(answer, undirected_answer(&input), "{input}");
        long += usize::from(answer > Some(2 * PERIOD as u64));
    }
    assert!(long > 50, "{long}");
}

#[test]
fn scattered_obstacles_add_little_work_to_a_long_corridor() {
    let corridor = |tries| serpentine(&mut Dice::new(9), 300, 2, tries);
    assert!(checked_answer(&corridor(300)).is_some());
    assert!(work_per_block(&corridor(300)) < 1.5 * work_per_block(&corridor(0)));
}

#[test]
fn three_gates_in_a_row_can_be_passed_and_four_cannot() {
    let gates = |count| {
        let obstacles = (1..=count).map(|col| Obstacle::new(1, Pos::new(0, col))).collect();
        Input::new(Grid::filled(2, 8, false), Pos::new(0, 0), Pos::new(0, 7), obstacles).unwrap()
    };
    assert!(assert_agrees(&gates(3)).is_some());
    assert_eq!(assert_agrees(&gates(4)), None);
}

#[test]
fn a_route_is_traced_through_a_thinned_trail() {
    let (input, budget) = (serpentine(&mut Dice::new(5), 200, 3, 600), Budget::unlimited());
    let board = Board::new(&input, Level::new(), &budget).unwrap();
    let (mut search, mut trail) = (Search::new(&board, &budget, 0), Trail::new(1));
    let time =
        search.spread(Clock::Forward, input.start(), input.goal(), &mut Seen::new(&board), Some(&mut trail));
    let time = time.unwrap().unwrap();
    let copies: Vec<_> = trail.backwards().map(|(time, _)| time).collect();
    assert!(copies.windows(2).any(|pair| pair[0] - pair[1] > 64), "{copies:?}");
    let moves = route::trace(&mut search, input.goal(), &Arrival { time, trail }).unwrap();
    assert_eq!(verify(&input, &Route::from(moves)).unwrap(), time);
}

#[test]
fn a_dash_is_a_legal_route_of_the_straight_distance() {
    let mut dice = Dice::new(10);
    let mut through = 0;
    for _ in 0..300 {
        let input = random_board(&mut dice, 1..=100, 1..=100);
        let board = Board::new(&input, Level::new(), &Budget::unlimited()).unwrap();
        if let Some(moves) = dash(&board, input.start(), input.goal()) {
            assert_eq!(verify(&input, &Route::from(moves)).unwrap(), distance(input.start(), input.goal()));
            through += 1;
        }
    }
    assert!((60..270).contains(&through), "{through}");
}

#[test]
fn the_largest_board_is_crossed_to_its_last_point() {
    let obstacles = vec![Obstacle::new(5, Pos::new(4091, 4090)), Obstacle::new(5, Pos::new(0, 4091))];
    let input = Input::new(Grid::filled(4097, 4097, false), Pos::new(0, 0), Pos::new(4096, 4096), obstacles);
    let input = input.unwrap();
    assert_eq!(checked_answer(&input), Some(8192));
    assert_eq!(undirected_answer(&input), Some(8192));
}

#[test]
fn easy_boards_and_shut_off_goals_take_a_fraction_of_a_full_wave() {
    let mut dice = Dice::new(6);
    let ends = [Pos::new(0, 0), Pos::new(799, 799)];
    let mut board = |wall: fn(Pos) -> bool| {
        with_obstacles(&mut dice, Grid::from_fn(800, 800, wall), ends, 50_000, &[1, 2, 3, 4, 5])
    };
    let long_detour = board(|Pos { row, col }| row == 200 && col < 790 || row == 600 && col > 10);
    assert!(work_per_block(&long_detour) > 20.0);
    let open = board(|_| false);
    let shut_in = board(|pos| pos.row.min(pos.col) == 790);
    let cut_in_half = board(|pos| pos.row == 400);
    for (input, has_route, most) in [(open, true, 3.0), (shut_in, false, 0.1), (cut_in_half, false, 8.0)] {
        assert_eq!(checked_answer(&input).is_some(), has_route);
        assert!(work_per_block(&input) < most);
    }
}

#[test]
fn reachable_points_are_those_of_a_plain_search() {
    let mut dice = Dice::new(7);
    for round in 0..150 {
        let input = random_board(&mut dice, 1..=12, if round % 10 == 0 { 44..=100 } else { 1..=12 });
        let game = Game::new(&input);
        let mut seen = Grid::filled(input.walls().rows(), input.walls().cols(), [false; PERIOD]);
        let mut pending = vec![(input.start(), 0)];
        while let Some((ball, time)) = pending.pop() {
            if !std::mem::replace(&mut seen[ball][time], true) {
                let next = Move::ALL.into_iter().filter_map(|step| game.step(ball, time, step).ok());
                pending.extend(next.map(|ball| (ball, (time + 1) % PERIOD)));
            }
        }
        let expected = seen.map(|times| times.contains(&true));
        assert_eq!(reachable(&input, &Budget::unlimited()), Ok(expected), "{input}");
    }
}
