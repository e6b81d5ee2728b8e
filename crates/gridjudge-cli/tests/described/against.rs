use crate::{Room, assert_says};

const AGAINST: &str = "--against reference.py --sample samples";

#[test]
fn a_wrong_program_gets_a_tiny_board_and_the_assumed_format() {
    let Some(room) = Room::new() else { return };
    let ran = room.run(1, &format!("judge class/second.py {AGAINST}"));
    assert_says(
        &ran.stdout,
        &["Wrong answer", "The board", "Format guessed from 3 samples", "may also be the one at fault"],
    );
    assert!(!ran.stdout.contains("gridjudge show"), "{ran:?}");
}

#[test]
fn a_difference_outside_the_samples_is_a_lead_until_it_is_a_sample() {
    let Some(room) = Room::new() else { return };
    room.derive("thin.py", "reference.py", "print(largest)", "print(largest + (min(rows, cols) == 1))");
    let report = room.run(0, &format!("judge thin.py {AGAINST} --json --stress 1 --seed 1")).json();
    let lead = &report["guess"]["leads"][0];
    assert_eq!(report["verdict"], "accepted");
    assert!(lead["assumption"].as_str().unwrap().contains(" ≥ 2"), "{lead}");
    room.run(1, &format!("judge thin.py {AGAINST} --sample {}", lead["file"].as_str().unwrap()));
}

#[test]
fn a_counterexample_of_another_size_is_saved_and_then_counts_whatever_the_failure() {
    let Some(room) = Room::new() else { return };
    room.derive("tall.py", "reference.py", "print(largest)", "print(largest + (rows > 7))");
    let first = room.run(1, &format!("judge tall.py {AGAINST} --stress 0.5 --seed 1"));
    assert_says(&first.stdout, &["Wrong answer", "a little larger than the samples"]);
    room.derive("tall.py", "reference.py", "print(largest)", "print(largest // (rows <= 7))");
    assert_says(&room.run(1, &format!("judge tall.py {AGAINST}")).stdout, &["ZeroDivisionError"]);
    room.run(0, &format!("judge reference.py {AGAINST}"));
}

#[test]
fn a_reference_that_fails_is_never_the_learners_verdict() {
    let Some(room) = Room::new() else { return };
    room.derive("frail.py", "reference.py", "largest = 0", "largest = 0\nassert rows != 3 or cols == 5");
    let ran = room.run(0, "judge class/first.py --against frail.py --sample samples");
    assert_says(&ran.stdout, &["left out because the reference gave no answer"]);
    room.derive("problem.toml", "problem.toml", "\"reference.py\"", "\"frail.py\"");
    assert_says(
        &room.run(2, "judge . class/first.py").stderr,
        &["frail.py failed: AssertionError", "the input was: 3 "],
    );
    room.write("samples/2.out", "9\n");
    assert_says(&room.run(2, &format!("judge class/first.py {AGAINST}")).stderr, &["prints `3`", "has `9`"]);
}

#[test]
fn a_misfit_is_placed_and_new_offers_a_start() {
    let Some(room) = Room::new() else { return };
    room.write("samples/3.in", "2 2\n..\n...\n");
    assert_says(
        &room.run(2, &format!("judge class/first.py {AGAINST}")).stderr,
        &["3.in:3:1", "gridjudge new"],
    );
    assert_says(
        &room.run(2, &format!("new start {AGAINST}")).stderr,
        &["to start from", "gridjudge check start"],
    );
    assert!(room.read("start/problem.toml").contains("grid rows=N cols=M packed: . ~"));
    assert_says(&room.run(2, &format!("new start {AGAINST}")).stderr, &["has files in it"]);
}

#[test]
fn a_generator_alone_serves_a_problem_that_is_no_grid() {
    let Some(room) = Room::new() else { return };
    room.write("gen.py", "import sys\nprint('ab ' * (int(sys.argv[1]) % 9) + 'end')\n");
    room.write("words.py", "print(len(input().split()))\n");
    room.write("few.py", "print(min(4, len(input().split())))\n");
    let report = room.run(1, "judge few.py --against words.py --generator gen.py --json").json();
    assert_eq!(report["counterexample"]["input"], "ab ab ab ab end\n");
    room.run(0, "new words --against words.py --generator gen.py");
    assert!(room.run(0, "gen words --seed 1").stdout.ends_with("end\n"));
}

#[test]
fn speed_is_tested_only_within_limits() {
    let Some(room) = Room::new() else { return };
    let ran = room.run(0, &format!("judge class/first.py {AGAINST}"));
    assert_says(&ran.stdout, &["Speed was not tested", "--limits"]);
    assert!(!ran.stdout.contains("contest's"), "{ran:?}");
    room.derive("small.py", "reference.py", "largest = 0", "largest = 0\nassert rows * cols < 400");
    room.run(1, &format!("judge small.py {AGAINST} --limits N,M:1..20"));
    let ran = room.run(2, &format!("judge small.py {AGAINST} --limits R:1..20"));
    assert_says(&ran.stderr, &["no `R`", "N rows of M characters"]);
}

#[test]
fn another_order_gets_no_verdict_and_is_pointed_to_a_checker() {
    let Some(room) = Room::new() else { return };
    room.write("list.in", "4\n8 1 6 5\n");
    room.write("up.py", "input()\nprint(*sorted(input().split()))\n");
    room.write("down.py", "input()\nprint(*sorted(input().split())[::-1])\n");
    let ran = room.run(2, "judge down.py --against up.py --sample list.in");
    assert_says(&ran.stdout, &["No verdict", "both may be right", "--checker"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn an_answer_that_the_checked_build_never_reaches_blames_nobody() {
    let Some(room) = Room::new().filter(|_| crate::common::compilers::have(&["gcc"])) else { return };
    let echo =
        "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"%d\", n);\n}\n";
    room.write("echo.c", echo);
    let spin = "#ifdef __SANITIZE_ADDRESS__\n  while (n == 17) getchar();\n#endif\n  printf";
    room.derive("lucky.c", "echo.c", "  printf", spin);
    room.write("mine.py", "n = int(input())\nprint(n + (n == 17))\n");
    room.write("low.in", "1\n");
    room.write("high.in", "40\n");
    let judge = |reference| {
        format!("judge mine.py --against {reference} --sample low.in --sample high.in --stress 1 --seed 1")
    };
    room.run(1, &judge("echo.c"));
    assert_says(&room.run(0, &judge("lucky.c")).stdout, &["left out because the reference gave no answer"]);
}
