//! Each puzzle's rules on small worked cases, through the documented interface.

use gridjudge::{Grid, Limits, Pos, WitnessError, cctv, coins, dodge, shark};

/// The value achieved, or the illegal step (`None` if unfinished) with a word of its reason.
type Expected = Result<u64, (Option<usize>, &'static str)>;

#[track_caller]
fn assert_verdict(witness: &str, verdict: Result<u64, WitnessError>, expected: Expected) {
    match (verdict, expected) {
        (Err(error), Err((step, word))) => {
            assert!(error.step() == step && error.to_string().contains(word), "{witness}: {error}");
        }
        (verdict, expected) => assert_eq!(verdict.ok(), expected.ok(), "{witness}"),
    }
}

#[test]
fn dodge_loses_head_on_and_may_follow_behind() {
    // The obstacle visits (0, 1), (0, 2), (1, 2), (1, 1).
    let board: dodge::Input = "2 3\nS..E\n...#\n....\n1\n1 0 1\n".parse().unwrap();
    let routes: [(&str, Expected); 10] = [
        ("RRR", Ok(3)),
        ("wait, right → 우", Ok(4)),
        ("# by the lower row\nd r u\nw r r", Err((Some(4), "hits"))),
        ("DRR", Err((Some(3), "head-on"))),
        ("WWWR", Err((Some(4), "hits"))),
        ("U", Err((Some(1), "leave"))),
        ("DDRRRU", Err((Some(6), "closed"))),
        ("RRRW", Err((Some(4), "already"))),
        ("RR", Err((None, "(0, 2)"))),
        ("", Err((None, "(0, 0)"))),
    ];
    for (route, expected) in routes {
        assert_verdict(route, dodge::verify(&board, &route.parse().unwrap()), expected);
    }
}

#[test]
fn dodge_passes_three_small_obstacles_in_a_corridor_but_not_four() {
    let passable = |count| {
        let obstacles = (1..=count).map(|col| dodge::Obstacle::new(1, Pos::new(0, col))).collect();
        let board =
            dodge::Input::new(Grid::filled(2, 8, false), Pos::new(0, 0), Pos::new(0, 7), obstacles).unwrap();
        dodge::solve(&board, &Limits::new()).unwrap().answer().is_some()
    };
    assert_eq!((passable(3), passable(4)), (true, false));
}

#[test]
fn coins_must_drop_exactly_one_within_the_limit() {
    let board: coins::Input = "3 4\n####\n#oo.\n#..#\n".parse().unwrap();
    let presses: [(&str, Expected); 7] = [
        ("RR", Ok(2)),
        ("UUUUUUUURR", Ok(10)),
        ("UUUUUUUUURR", Err((Some(11), "only 10"))),
        ("DD", Err((Some(2), "both"))),
        // The wall holds one coin while the other joins it, and then they never part.
        ("LRRR", Err((Some(4), "both"))),
        ("RRL", Err((Some(3), "already"))),
        ("R", Err((None, "no coin"))),
    ];
    for (text, expected) in presses {
        assert_verdict(text, coins::verify(&board, &text.parse().unwrap()), expected);
    }
    assert_eq!(coins::verify(&board.with_max_presses(None), &"UUUUUUUUURR".parse().unwrap()), Ok(11));
    assert_eq!("RW".parse::<coins::Presses>().unwrap_err().column(), Some(2));
}

#[test]
fn cctv_sees_through_cameras_and_not_through_walls() {
    let office: cctv::Input = "2 5\n1 2 0 6 0\n0 0 0 0 0\n".parse().unwrap();
    let layouts: [(&str, Expected); 7] = [
        ("0 0 R\n0 1 UD", Ok(5)),
        ("0, 1, left right\n0 0 up", Ok(6)),
        ("0 0 R\n0 1 RD", Err((Some(2), "RL DU"))),
        ("0 0 R\n0 0 D", Err((Some(2), "already"))),
        ("0 3 R", Err((Some(1), "no camera"))),
        ("4000 0 R", Err((Some(1), "no camera"))),
        ("0 0 R", Err((None, "(0, 1)"))),
    ];
    for (layout, expected) in layouts {
        assert_verdict(layout, cctv::verify(&office, &layout.parse().unwrap()), expected);
    }
}

#[test]
fn shark_meals_must_be_the_ones_that_the_rules_choose() {
    let sea: shark::Input = "3\n0 1 6\n1 9 2\n0 3 1\n".parse().unwrap();
    let meals: [(&str, Expected); 7] = [
        ("0 1\n1 0\n1 2\n2 2", Ok(6)),
        ("1 0", Err((Some(1), "ties"))),
        ("2 2", Err((Some(1), "not the nearest"))),
        ("1 2", Err((Some(1), "only smaller"))),
        ("0 1\n0 1", Err((Some(2), "no fish"))),
        ("9 9", Err((Some(1), "no fish"))),
        ("0 1\n1 0", Err((None, "(1, 2)"))),
    ];
    for (text, expected) in meals {
        assert_verdict(text, shark::verify(&sea, &text.parse().unwrap()), expected);
    }
}

#[test]
fn inputs_built_from_grids_are_checked_like_parsed_ones() {
    let (origin, right, far) = (Pos::new(0, 0), Pos::new(0, 1), Pos::new(usize::MAX, 70_000));
    let open = || Grid::filled(3, 3, false);
    let dodge = |obstacle| dodge::Input::new(open(), origin, right, vec![obstacle]);
    assert_eq!(dodge(dodge::Obstacle::new(1, Pos::new(1, 1))), "2 2\nSE.\n...\n...\n1\n1 1 1\n".parse());
    for (side, corner) in [(0, Pos::new(1, 1)), (257, Pos::new(1, 1)), (1, far), (1, right)] {
        assert!(dodge(dodge::Obstacle::new(side, corner)).is_err());
    }
    assert_eq!(coins::Input::new(open(), [right, origin]), "3 3\noo.\n...\n...\n".parse());
    assert!(coins::Input::new(open(), [origin, origin]).is_err());
    assert!(coins::Input::new(open(), [origin, far]).is_err());
    assert!(coins::Input::new(Grid::filled(2, 2, true), [origin, right]).is_err());
    assert_eq!(cctv::Input::new(Grid::filled(1, 2, 6)), "1 2\n6 6\n".parse());
    for grid in [Grid::filled(1, 1, 7), Grid::filled(0, 3, 0), Grid::filled(1, 4097, 0)] {
        assert!(cctv::Input::new(grid).is_err());
    }
    assert_eq!(shark::Input::new(Grid::filled(2, 2, 0), right), "2\n0 9\n0 0\n".parse());
    for grid in
        [Grid::filled(2, 3, 0), Grid::filled(2, 2, 1), Grid::from_cells(2, 2, vec![0, 0, 9, 0]).unwrap()]
    {
        assert!(shark::Input::new(grid, origin).is_err());
    }
}
