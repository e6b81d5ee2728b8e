//! `gridjudge gen`.

mod common;

use common::{gridjudge, run};

#[test]
fn every_listed_family_makes_an_input_that_strict_solving_takes() {
    for puzzle in ["dodge", "coins", "cctv", "shark"] {
        let list = run(&mut gridjudge(&["gen", puzzle, "--list"])).stdout;
        assert!(list.starts_with("random ") && list.lines().count() > 4, "{list}");
        for family in list.lines().map(|line| line.split(' ').next().unwrap()) {
            let made = run(&mut gridjudge(&["gen", puzzle, "--seed", "3", "--family", family]));
            assert_eq!((made.code, made.stderr.as_str()), (0, ""));
            let solved = run(gridjudge(&["solve", puzzle, "--strict"]).write_stdin(made.stdout));
            assert_eq!(solved.code, 0, "{puzzle} {family}: {solved:?}");
        }
    }
}

#[test]
fn the_size_is_the_first_line_and_defaults_to_the_contests_largest() {
    let first_line = |args: &[&str]| run(&mut gridjudge(args)).stdout.lines().next().unwrap().to_owned();
    assert_eq!(first_line(&["gen", "dodge", "--seed", "1"]), "50 50");
    assert_eq!(first_line(&["gen", "shark", "--seed", "1", "--size", "300"]), "300");
}

#[test]
fn without_a_seed_it_names_the_one_that_it_chose() {
    let first = run(&mut gridjudge(&["gen", "shark"]));
    let seed = first.stderr.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(run(&mut gridjudge(&["gen", "shark", "--seed", seed])).stdout, first.stdout);
}

#[test]
fn a_wrong_family_gets_the_list_and_a_guess() {
    let refused = run(&mut gridjudge(&["gen", "coins", "--family", "twin"]));
    assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.contains("random, room") && refused.stderr.contains("`twins`?"), "{refused:?}");
}

#[test]
fn a_wrong_size_gets_the_range() {
    for size in ["1", "4097", "-3", "big"] {
        let refused = run(&mut gridjudge(&["gen", "shark", "--size", size]));
        assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
        assert!(refused.stderr.contains("from 2 to 4096"), "{refused:?}");
    }
}
