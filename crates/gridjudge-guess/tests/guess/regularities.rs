use std::collections::HashSet;
use std::sync::Arc;

use gridjudge_core::problem::Recipe;
use gridjudge_core::terrain::{FAR, distances};
use gridjudge_core::{Case, Dice, Input, Lang, Pos, Problem};

use crate::{guess, problem};

/// Checks that many different cases are drawn, and that each keeps the promise.
#[track_caller]
fn always(problem: &Problem, promise: impl Fn(&Case) -> bool) {
    let dice = &mut Dice::new(1);
    let random: Vec<_> = (0..300).map(|_| Recipe::for_stress(problem, dice, true).cook(problem)).collect();
    let inputs: HashSet<Input> =
        problem.suite().iter().map(gridjudge_core::problem::Test::input).chain(random).flatten().collect();
    assert!(inputs.len() > 40, "only {} inputs", inputs.len());
    for input in inputs {
        assert!(input.cases.iter().all(&promise), "{}", problem.print(&input));
    }
}

fn is_joined(case: &Case, wall: i32, from: Pos, to: impl IntoIterator<Item = Pos>) -> bool {
    let far = distances(&case.grid.clone().map(|cell| cell == wall), [from]);
    to.into_iter().all(|pos| far[pos] != FAR)
}

#[test]
fn a_path_between_corners_or_marks_is_kept() {
    always(&problem(&["3 5/11101/00100/10111", "5 4/1001/1100/0101/0111/1001"]), |case| {
        let last = Pos::new(case.grid.rows() - 1, case.grid.cols() - 1);
        case.grid[last] == 1 && is_joined(case, 0, Pos::new(0, 0), [last])
    });
    always(&problem(&["3 5/S.#.#/#.###/..E#.", "4 4/.#../#E.#/.#.S/#..."]), |case| {
        let [start, end] = [b'S', b'E'].map(|mark| case.find(mark.into()).collect::<Vec<_>>());
        start.len() == 1 && end.len() == 1 && is_joined(case, b'#'.into(), start[0], end)
    });
}

#[test]
fn one_piece_inside_a_border_is_kept() {
    let samples =
        ["4 5/0 0 0 0 0/0 2 4 5 0/0 3 0 7 0/0 0 0 0 0", "5 4/0 0 0 0/0 1 0 0/0 9 6 0/0 0 8 0/0 0 0 0"];
    always(&problem(&samples), |case| {
        let ice: Vec<Pos> = case.grid.positions().filter(|&pos| case.grid[pos] > 0).collect();
        case.grid.row(0).iter().all(|&cell| cell == 0) && is_joined(case, 0, ice[0], ice.clone())
    });
}

#[test]
fn counts_and_orders_are_kept() {
    always(
        &problem(&[
            "3 2/0 2 0/1 0 2/0 1 0",
            "4 3/2 0 0 2/0 1 0 2/2 0 0 0/0 0 1 0",
            "5 1/0 0 0 0 0/0 2 0 0 0/0 0 1 0 0/0 1 0 0 0/0 0 0 1 0",
        ]),
        |case| (case.numbers[0]..=4).contains(&(case.find(2).count() as i64)) && case.find(1).count() > 0,
    );
    always(&problem(&["2 40 50/5 30/20 41", "3 5 10/1 2 3/40 15 60/7 8 90"]), |case| {
        case.numbers[0] <= case.numbers[1]
    });
}

#[test]
fn kinds_of_side_and_patterns_are_kept() {
    let square = |side: usize, cell: fn(usize, usize) -> usize| {
        let row = |row| (0..side).map(|col| cell(row, col).to_string()).collect::<Vec<_>>().join(" ");
        format!("{side}/{}", (0..side).map(row).collect::<Vec<_>>().join("/"))
    };
    let halves =
        [2, 8].map(|side| square(side, |row, col| (row * row * 3 + col * col * 5 + row * col + col) % 7 % 2));
    always(&problem(&[&halves[0], &halves[1]]), |case| case.grid.rows().is_power_of_two());
    let costs = [3, 7].map(|side| square(side, |row, col| row.abs_diff(col) * (row + col) % 7));
    always(&problem(&[&costs[0], &costs[1]]), |Case { grid, .. }| {
        grid.rows() % 2 == 1 && grid.positions().all(|pos| grid[pos] == grid[Pos::new(pos.col, pos.row)])
    });
    always(&problem(&["..../R.../RG.G/GGRR", "..../..../.R../GGRR"]), |Case { grid, .. }| {
        grid.cells()
            .iter()
            .zip(&grid.cells()[4..])
            .all(|(&above, &below)| above == i32::from(b'.') || below != i32::from(b'.'))
    });
}

#[test]
fn the_cell_under_a_start_is_kept() {
    let samples = ["3 4/0 1 1 0/1 0 0 1/0 0 1 1/1 1 3 2", "4 3/1 1 0/0 1 0/1 0 1/1 0 0/2 3 4 2"];
    always(&problem(&samples), |case| {
        case.numbers[..2] != case.numbers[2..]
            && case
                .numbers
                .chunks(2)
                .all(|at| case.grid[Pos::new(at[0] as usize - 1, at[1] as usize - 1)] == 0)
    });
}

#[test]
fn the_kind_of_answer_is_kept() {
    let balance = |case: &Case| case.find(1).count() as i64 - case.find(0).count() as i64;
    let mut guess = guess(&["2 4/1011/0111", "4 3/011/110/101/011"]);
    guess.learn_answers(&["4".to_owned(), "4".to_owned()]);
    let problem = guess.problem("guessed", Arc::new(move |case: &Case| balance(case).to_string())).unwrap();
    always(&problem, |case| balance(case) > 0);
    for lang in Lang::ALL {
        assert!(guess.kept_words().iter().all(|words| !words.text(lang).is_empty()));
    }
}

#[test]
fn what_each_kind_of_record_allows_is_kept() {
    always(&problem(&["5 2 2/4/9/2/7/7/1 2 8/2 1 4/1 5 3/2 3 5"]), |case| {
        case.lists[1].iter().all(|record| record[0] == 1 || (record[1] <= record[2] && record[2] <= 5))
    });
}

#[test]
fn pupils_stay_different() {
    always(&problem(&["2/2 3 1/4 2 1/1 4 3/3 1 4"]), |case| {
        let pupils: HashSet<i64> = case.lists[0].iter().map(|record| record[0]).collect();
        pupils.len() == 4 && case.lists[0].iter().all(|record| HashSet::<&i64>::from_iter(record).len() == 3)
    });
}

#[test]
fn a_tree_stays_a_tree() {
    always(&problem(&["6/1 2/1 3/3 4/5 3/2 6", "4/4 1/2 1/3 2"]), |case| {
        let (edges, mut reached) = (&case.lists[0], HashSet::from([1]));
        for edge in edges.iter().cycle().take(edges.len().pow(2)) {
            if edge.iter().any(|end| reached.contains(end)) {
                reached.extend(edge);
            }
        }
        reached == (1..=edges.len() as i64 + 1).collect()
    });
}

#[test]
fn two_boards_keep_their_own_symbols() {
    always(&problem(&["2 3/.#./#../ab./.ba", "3 2/##/../.#/a./bb/.a"]), |case| {
        let (first, second) = case.grid.cells().split_at(case.grid.cells().len() / 2);
        !first.contains(&b'a'.into()) && !second.contains(&b'#'.into())
    });
}

#[test]
fn values_that_are_all_odd_or_prime_stay_so() {
    let all = |case: &Case, is_it: fn(i64) -> bool| case.lists[0].iter().all(|record| is_it(record[0]));
    always(&problem(&["4/21 9 3 15", "3/7 25 9"]), |case| all(case, |value| value % 2 == 1));
    always(&problem(&["4/23 2 13 7"]), |case| {
        all(case, |value| (2..value).all(|divisor| value % divisor > 0))
    });
}

#[test]
fn a_long_number_never_starts_with_zero() {
    always(&problem(&["5 1/40210", "21 2/300000000000000000001"]), |case| case.lists[0][0][0] != 0);
}

#[test]
fn a_place_is_not_tied_to_the_amount_under_it() {
    let guess = guess(&["3 4/17 4 29 8/2 31 6 12/22 25 40 15/3/1 1 3 2/1 1 1 4/1 1 3 4"]);
    let kept: String = guess.kept_words().iter().map(|words| words.text(Lang::En)).collect();
    assert!(!kept.contains("`17`"), "{kept}");
}

#[test]
fn a_negative_goal_among_amounts_stays_alone() {
    always(&problem(&["3/4 1 7/1 2 1/2 2 -1", "3/2 1 1/2 4 2/1 2 -1"]), |case| {
        case.find(-1).eq([Pos::new(2, 2)])
    });
}

#[test]
fn a_free_corner_at_either_end_of_the_other_diagonal_is_kept() {
    always(
        &problem(&["4 5/...../..#../#..../.....", "5 4/..../.#../...#/#.../.#.."]),
        |Case { grid, .. }| {
            [Pos::new(grid.rows() - 1, 0), Pos::new(0, grid.cols() - 1)]
                .iter()
                .all(|&pos| grid[pos] == i32::from(b'.'))
        },
    );
}

#[test]
fn rare_zeros_among_amounts_stay_rare() {
    let samples = ["4/3 1 0 8/2 6 4 4/7 0 1 5/3 9 2 2", "4/5 5 2 1/8 0 4 7/1 3 6 9/2 2 7 4"];
    always(&problem(&samples), |case| case.find(0).count() <= 2);
}

#[test]
fn the_ends_of_a_wall_stay_in_one_line() {
    let samples =
        ["4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4/2 1 2 4", "3 4/2 7 1 8/2 8 1 8/2 8 4 5/1 3 3 3"];
    always(&problem(&samples), |Case { numbers, .. }| numbers[0] == numbers[2] || numbers[1] == numbers[3]);
}

#[test]
fn a_triangular_table_stays_so() {
    always(&problem(&["4/1 3 2 5/0 2 4 1/0 0 6 2/0 0 0 3"]), |Case { grid, .. }| {
        grid.positions().all(|pos| pos.row <= pos.col || grid[pos] == 0)
    });
}

#[test]
fn pieces_that_share_no_line_stay_apart() {
    always(&problem(&["6/.W..../....../...W../W...../.....W/..W..."]), |case| {
        let places: Vec<Pos> = case.find(b'W'.into()).collect();
        places.iter().all(|one| places.iter().all(|other| (one.row == other.row) == (one.col == other.col)))
    });
}

#[test]
fn a_board_of_rings_keeps_an_even_shorter_side() {
    always(
        &problem(&["2 3/5 1 4/2 6 3", "5 4/7 1 3 2/4 4 9 1/2 8 5 5/6 1 7 3/9 2 2 8"]),
        |Case { grid, .. }| grid.rows().min(grid.cols()) % 2 == 0,
    );
}

#[test]
fn a_kind_of_record_is_no_place() {
    always(&problem(&["7 3/0 2 2/1 5 1/0 6 3", "8 1/1 4 3"]), |case| {
        case.lists[0].iter().all(|record| record[0] < 2)
    });
}

#[test]
fn an_amount_that_happens_to_come_twice_is_no_mark() {
    let guess = guess(&["2 5/1 3 7 10 7/8 2 6 9 4", "3 3/7 2 5/4 1 7/3 2 6"]);
    let kept: String = guess.kept_words().iter().map(|words| words.text(Lang::En)).collect();
    assert!(!kept.contains("`7`"), "{kept}");
}

#[test]
fn numbered_cells_leave_no_number_out() {
    always(&problem(&["2/3 1/4 2", "4/5 4 1 13/8 3 6 16/15 9 14 12/11 2 7 10"]), |Case { grid, .. }| {
        (1..=grid.cells().len() as i32).all(|number| grid.cells().contains(&number))
    });
}

#[test]
fn angles_stay_multiples_of_their_step() {
    always(&problem(&["2 45/1 5/5 2", "3 -135/4 4 1/2 7 3/1 6 2"]), |case| case.numbers[0] % 45 == 0);
}

#[test]
fn a_step_outlasts_the_limits() {
    let mut guess = guess(&["2 45/1 5/5 2", "3 -135/4 4 1/2 7 3/1 6 2"]);
    guess.take_limits("A:-360..360").unwrap();
    let problem = guess.problem("guessed", Arc::new(|_: &Case| "1".to_owned())).unwrap();
    always(&problem, |case| case.numbers[0] % 45 == 0);
}

#[test]
fn a_zero_that_stands_for_the_unknown_stays_alone() {
    always(&problem(&["47 53 0", "0 12 9", "31 0 20"]), |case| {
        case.numbers.iter().filter(|&&value| value == 0).count() == 1
    });
}

#[test]
fn a_move_to_either_side_is_never_none() {
    always(&problem(&["5/3 -2 7 -6 3", "3/1 -1 4"]), |case| {
        case.lists[0].iter().all(|record| record[0] != 0)
    });
}

#[test]
fn segments_on_a_plane_stay_level_or_upright() {
    always(&problem(&["3/4 5 11 5/7 2 7 12/8 3 8 5"]), |case| {
        case.lists[0].iter().all(|ends| ends[0] == ends[2] || ends[1] == ends[3])
    });
}

#[test]
fn the_kind_of_a_cut_is_no_place() {
    always(&problem(&["20 18/3/0 13/1 4/0 2"]), |case| case.lists[0].iter().all(|cut| cut[0] <= 1));
}

#[test]
fn short_lists_together_show_that_a_field_is_a_key() {
    always(&problem(&["7 2/0 2 22/1 5 11", "9 2/1 6 35/0 3 80", "5 2/1 4 41/1 1 27"]), |case| {
        case.lists[0].iter().map(|record| record[1]).collect::<HashSet<_>>().len() == case.lists[0].len()
    });
}

#[test]
fn no_cell_of_a_numbered_board_is_a_mark() {
    let kept = guess(&["1 0 3/4 2 5/7 8 6", "3 6 0/8 1 2/7 4 5", "2 1 3/0 4 6/5 8 7"]).kept_words();
    assert!(kept.iter().all(|words| !words.text(Lang::En).starts_with("Exactly")));
}

#[test]
fn colours_stay_below_their_count_within_limits() {
    let mut guess = guess(&["4 5 4/1 1 2 1 3/1 3 2 4 1/1 2 4 1 2/3 1 1 2 1"]);
    guess.take_limits("A:1..20").unwrap();
    let problem = guess.problem("guessed", Arc::new(|_: &Case| "1".to_owned())).unwrap();
    always(&problem, |case| case.grid.cells().iter().all(|&cell| i64::from(cell) <= case.numbers[0]));
}

#[test]
fn the_marks_on_a_board_of_one_line_stay_single() {
    always(&problem(&["..@.#..!", "!..#.@..", ".#....!@"]), |case| {
        b"@#!".iter().all(|&mark| case.lists[0].iter().filter(|cell| cell[0] == i64::from(mark)).count() == 1)
    });
}

#[test]
fn letters_of_a_line_that_all_differ_stay_so() {
    always(&problem(&["3 6/k e b o r m"]), |case| case.lists[0].iter().collect::<HashSet<_>>().len() == 6);
}

#[test]
fn in_a_table_of_results_each_win_is_a_loss() {
    let samples = ["3/-WL/L-L/WW-", "4/-LDW/W-WL/DL-W/LWL-", "5/-WWLD/L-DWL/LD-LW/WLW-W/DWLL-"];
    always(&problem(&samples), |case| {
        let is = |pos: Pos, result: u8| case.grid[pos] == i32::from(result);
        case.grid.positions().all(|pos| is(pos, b'W') == is(Pos::new(pos.col, pos.row), b'L'))
    });
}

#[test]
fn a_board_keeps_some_piece_though_no_kind_is_in_every_sample() {
    always(&problem(&["2 3/.K./...", "3 2/../Q./.Q", "2 2/R./.."]), |case| {
        case.grid.cells().iter().any(|&cell| cell != i32::from(b'.'))
    });
}

#[test]
fn among_several_numbers_two_odd_values_are_chance() {
    let is_odd = |samples| guess(samples).kept_words().iter().any(|words| words.text(Lang::En) == "A is odd");
    assert!(is_odd(&["7", "13"]) && !is_odd(&["7 20 31", "13 9 6"]));
}

#[test]
fn nothing_of_a_list_is_put_on_the_start() {
    let samples = ["3 4 2/3 4/0110/1011/0100/1 2 9/2 4 7", "4 3 3/1 1/010/110/001/101/4 1 8/2 3 6/3 2 12"];
    always(&problem(&samples), |case| case.lists[0].iter().all(|record| record[..2] != case.numbers[..]));
}
