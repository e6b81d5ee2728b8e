//! What the report says, and the file that it saves.

use crate::common::compilers::have;
use crate::common::{BINARY, gridjudge, run};
use crate::desk::{Desk, WRONG_SHARK, assert_says, shark_with};

/// A command that prints something other than an answer.
const WRONG: [&str; 3] = ["--", BINARY, "--version"];

#[test]
fn a_wrong_program_gets_one_screen_with_all_that_it_needs() {
    if have(&["python3"]) {
        let desk = Desk::new();
        let ran = desk.judge(&["shark", WRONG_SHARK, "--seed", "7"]);
        let input = desk.read("gridjudge-cases/shark-1.txt");
        let answer = run(gridjudge(&["solve", "shark", "--strict"]).write_stdin(input.as_str())).stdout;
        assert!(ran.stdout.contains(&format!("\n{input}\n")), "{ran:?}");
        let expected = format!("Expected {} Got", answer.trim());
        let watch = "shark-1.txt --mistake first-found";
        assert_says(
            &ran.stdout,
            &["Wrong answer", &expected, "The right play", "Likely mistake", watch, "--seed 7"],
        );
        assert!(ran.stdout.lines().count() <= 40 && !ran.stdout.contains('\x1b'), "{ran:?}");
        assert_eq!((ran.code, ran.stderr.as_str()), (1, ""));
    }
}

#[test]
fn the_report_speaks_korean() {
    let ran = Desk::new().judge(&[&["--lang", "ko", "16236"], &WRONG[..]].concat());
    assert_says(&ran.stdout, &["틀렸습니다", "반례", "내 출력", "다시 채점"]);
}

#[test]
fn an_accepted_program_is_told_what_was_tested() {
    let ran =
        Desk::new().judge(&["shark", "--seed", "12", "--stress", "0.2", "--", BINARY, "solve", "shark"]);
    assert_says(
        &ran.stdout,
        &["Accepted", "Slowest run", "of 2 s", "Peak memory", "of 512 MiB", "seed 12", "not proof"],
    );
    assert_eq!(ran.code, 0);
}

#[test]
fn the_slowest_input_is_named_and_can_be_saved() {
    let desk = Desk::new();
    let report = desk.expect("accepted", &["shark", "--slowest", "slow.txt", "--", BINARY, "solve", "shark"]);
    let cells = desk.read("slow.txt").split_whitespace().count() - 1;
    assert_eq!(report["slowest_input"]["cells"], cells);
    assert_says(report["slowest_input"]["name"].as_str().unwrap(), &["designed input"]);
}

#[test]
fn the_json_has_all_that_the_text_says() {
    if have(&["python3"]) {
        let (desk, args) = (Desk::new(), ["shark", WRONG_SHARK, "--seed", "7"]);
        let report = desk.expect("wrong-answer", &args);
        assert_eq!([&report["file"], &report["language"]], [WRONG_SHARK, "python"]);
        let (play, why) = (&report["counterexample"]["right_play"], &report["explanations"][0]["text"]);
        let lines = [play, why].into_iter().flat_map(|lines| lines.as_array().unwrap());
        let lines: Vec<&str> = lines.chain([&report["watch"]]).map(|line| line.as_str().unwrap()).collect();
        assert!(lines.len() > 5);
        assert_says(&desk.judge(&args).stdout, &lines);
    }
}

#[test]
fn the_json_has_the_cautions() {
    if have(&["javac"]) {
        let desk = Desk::with("Shark.java", "class Shark { public static void main(String[] args) {} }");
        let report = desk.expect("wrong-answer", &["shark", "Shark.java"]);
        assert_says(report["cautions"][0].as_str().unwrap(), &["Main"]);
        assert!(report["hints"].as_array().unwrap().contains(&report["cautions"][0]));
    }
}

#[test]
fn there_is_json_when_nothing_can_be_judged() {
    for (args, reason) in [
        (&["shark", "missing.py"][..], "missing.py"),
        (&["sharq", "--", BINARY], "sharq"),
        (&["shark", "main.py", "--jobs", "none"], "--jobs"),
    ] {
        let ran = Desk::new().judge(&[&["--json"], args].concat());
        assert_eq!((ran.code, ran.json()["verdict"].is_null()), (2, true));
        assert_says(ran.json()["error"].as_str().unwrap(), &[reason]);
        assert_says(&ran.stderr, &[reason]);
    }
}

#[test]
fn a_saved_input_is_tried_first_and_kept_once() {
    if have(&["gcc"]) {
        // No generator will find this board. It is saved as Windows would.
        let board = "4\n9 6 5 4\n6 5 4 3\n5 4 3 2\n4 3 2 6\n";
        let main = r#"int time = answer(), hash = 0; for (int i = 1; i < 16; i++) hash = hash * 3 + sea[i / 4][i % 4];
            printf("%d\n", time + (n == 4 && hash == HASH));"#;
        let hash =
            board.split_whitespace().skip(2).fold(0, |hash, cell| hash * 3 + cell.parse::<i32>().unwrap());
        let desk = Desk::with("main.c", shark_with(&main.replace("HASH", &hash.to_string())));
        desk.write("mine/shark-4.txt", board.replace('\n', "\r\n"));
        desk.expect("accepted", &["shark", "main.c"]);
        let report = desk.expect("wrong-answer", &["shark", "main.c", "--save-dir", "mine"]);
        assert_eq!(report["counterexample"]["input"], board);
        assert_eq!(std::fs::read_dir(desk.path("mine")).unwrap().count(), 1);
    }
}

#[test]
fn saving_replaces_nothing() {
    let desk = Desk::with("gridjudge-cases/shark-1.txt", "my notes");
    desk.write("gridjudge-cases/shark-2.txt/inside", "");
    let report = desk.expect("wrong-answer", &[&["shark"], &WRONG[..]].concat());
    let file = report["counterexample"]["file"].as_str().unwrap();
    assert!(file.ends_with("shark-3.txt"));
    assert_eq!(report["counterexample"]["input"], desk.read(file));
    assert_eq!(desk.read("gridjudge-cases/shark-1.txt"), "my notes");
}

#[test]
fn the_verdict_stands_when_nothing_is_saved() {
    let desk = Desk::with("gridjudge-cases", "a file in the folder's way");
    let ran = desk.judge(&[&["shark"], &WRONG[..]].concat());
    assert_eq!(ran.code, 1);
    assert_says(&ran.stdout, &["Wrong answer", "Could not save", "paste the input"]);

    let desk = Desk::new();
    desk.expect("wrong-answer", &[&["shark", "--no-save"], &WRONG[..]].concat());
    assert!(desk.names().is_empty());
}

#[test]
fn output_that_varies_is_noticed() {
    if have(&["gcc"]) {
        let main = r#"printf("-%d\n", getpid());"#;
        assert_says(
            &Desk::with_main(main).judge(&["shark", "main.c"]).stdout,
            &["Another run", "varies between runs"],
        );
    }
}

#[test]
fn the_help_says_what_runs_with_the_users_rights() {
    assert_says(&run(&mut gridjudge(&["judge", "--help"])).stdout, &["A command after --", "your rights"]);
}
