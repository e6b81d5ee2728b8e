//! Solves one board of each puzzle with the library alone, and checks each witness.

use std::error::Error;
use std::time::Duration;

use gridjudge::{Grid, Limits, Pos, cctv, coins, dodge, shark};

fn main() -> Result<(), Box<dyn Error>> {
    let limits = Limits::new().time(Duration::from_secs(10));

    // An input can be built from a grid...
    let obstacles = vec![dodge::Obstacle::new(1, Pos::new(0, 1))];
    let board = dodge::Input::new(Grid::filled(2, 4, false), Pos::new(0, 3), Pos::new(0, 0), obstacles)?;
    let solution = dodge::solve(&board, &limits)?;
    let route = solution.witness().ok_or("the goal cannot be reached")?;
    report("dodge", solution.answer(), dodge::verify(&board, route)?);

    // ...or parsed from the contest's format.
    let board: coins::Input = "3 5\n#####\n#oo..\n#####\n".parse()?;
    let solution = coins::solve(&board, &limits)?;
    let presses = solution.witness().ok_or("no way within 10 presses")?;
    report("coins", solution.answer(), coins::verify(&board, presses)?);

    let office: cctv::Input = "3 3\n3 0 0\n0 6 0\n0 0 1\n".parse()?;
    let solution = cctv::solve(&office, &limits)?;
    let layout = solution.witness().ok_or("every office has a layout")?;
    report("cctv", solution.answer(), cctv::verify(&office, layout)?);

    let sea: shark::Input = "3\n9 0 2\n3 0 0\n1 0 1\n".parse()?;
    let solution = shark::solve(&sea, &limits)?;
    let meals = solution.witness().ok_or("every sea has an order of meals")?;
    report("shark", solution.answer(), shark::verify(&sea, meals)?);
    Ok(())
}

fn report(puzzle: &str, answer: Option<u64>, replayed: u64) {
    assert_eq!(answer, Some(replayed), "a witness replays to its answer");
    println!("{puzzle}: {replayed}");
}
