//! `solve` and `verify` through the real binary.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, gridjudge, run};
use gridjudge::problems;
use gridjudge_core::Dice;
use serde_json::json;

fn piped(args: &[&str], input: &str) -> Run {
    run(gridjudge(args).write_stdin(input))
}

fn in_folder(folder: &Path, args: &[&str]) -> Run {
    run(gridjudge(args).current_dir(folder))
}

#[test]
fn prints_only_the_contests_answer_under_any_of_a_puzzles_names() {
    let answers =
        [("dodge", "16\n"), ("coins", "6\n"), ("cctv", "4\n"), ("shark", "20\n"), ("cabbages", "3\n1\n")];
    for (problem, answer) in answers.map(|(name, answer)| (problems::find(name)[0], answer)) {
        let about = problem.about();
        for name in [&about.name, &about.number.unwrap().to_string(), about.title.as_ref().unwrap()] {
            let run = piped(&["solve", name, "--strict"], &problem.examples[0]);
            assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, answer, ""), "{name}");
        }
    }
}

#[test]
fn an_answer_is_text_and_also_a_number_if_it_is_exactly_one() {
    for (name, input, output, answer) in [
        ("tomatoes", "2 2\n1 -1\n-1 0\n", "-1", Some(-1)),
        ("cabbages", "2\n1 1 1\n0 0\n3 1 2\n0 0\n2 0\n", "1\n2", None),
    ] {
        let json: serde_json::Value =
            serde_json::from_str(&piped(&["solve", name, "--json"], input).stdout).unwrap();
        assert_eq!((json["output"].as_str(), json["answer"].as_i64()), (Some(output), answer));
        let refused = piped(&["solve", name, "--witness", "-"], input);
        assert!(refused.code == 2 && refused.stderr.contains("--witness does not apply"), "{refused:?}");
    }
}

#[test]
fn a_saved_witness_verifies_and_is_not_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["dodge", "coins", "cctv", "shark"] {
        let solved = in_folder(folder.path(), &["solve", name, "--example", "--witness", name]);
        assert_eq!(in_folder(folder.path(), &["verify", name, "--example", name]).stdout, solved.stdout);

        fs::write(folder.path().join(name), "").unwrap();
        assert_eq!(in_folder(folder.path(), &["solve", name, "--example", "--witness", name]).code, 2);
        let empty = in_folder(folder.path(), &["verify", name, "--example", name]);
        assert_eq!((empty.code, &*empty.stdout), (1, ""));

        in_folder(folder.path(), &["solve", name, "--example", "--witness", name, "--force"]);
        assert_eq!(in_folder(folder.path(), &["verify", name, "--example", name]).code, 0);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn json_has_the_promised_fields() {
    let mut report = piped(&["solve", "coins", "--json"], "3 4\n####\n#o.o\n####\n").json();
    assert!(report["solve_seconds"].take().as_f64().unwrap() >= 0.0);
    let expected = json!({"puzzle": "coins", "output": "1", "answer": 1, "proved": true, "lower_bound": 1,
        "upper_bound": 1, "witness": "R\n", "solve_seconds": null});
    assert_eq!(report, expected);

    let report = piped(&["solve", "dodge", "-", "--json"], "1 2\nS#E\n.#.\n0\n").json();
    assert_eq!(
        [&report["output"], &report["answer"], &report["proved"], &report["witness"]],
        [&json!("INF"), &json!(null), &json!(true), &json!(null)]
    );
}

#[test]
fn only_max_presses_lifts_the_limit_whatever_a_witness_says() {
    let wall = "#".repeat(13);
    let board = format!("3 13\n{wall}\n#oo..........\n{wall}\n");
    assert_eq!(piped(&["solve", "coins"], &board).stdout, "-1\n");
    assert_eq!(piped(&["solve", "coins", "--max-presses", "11"], &board).stdout, "11\n");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board"), &board).unwrap();
    in_folder(folder.path(), &["solve", "coins", "board", "--max-presses", "none", "--witness", "stated"]);
    assert!(fs::read_to_string(folder.path().join("stated")).unwrap().starts_with("# max-presses none\n"));
    let verify =
        |extra: &[&str]| in_folder(folder.path(), &[&["verify", "coins", "board", "stated"], extra].concat());
    let stated = verify(&[]);
    assert!(stated.code == 1 && stated.stderr.contains("--max-presses none"), "{stated:?}");
    assert_eq!(verify(&["--max-presses", "none"]).stdout, "11\n");
    assert_eq!(verify(&["--max-presses", "10"]).code, 1);

    fs::write(folder.path().join("plain"), "R".repeat(11)).unwrap();
    let plain = in_folder(folder.path(), &["verify", "coins", "board", "plain"]);
    assert!(plain.code == 1 && plain.stderr.contains("step 11"), "{plain:?}");
    assert_eq!(piped(&["solve", "shark", "--example", "--max-presses", "3"], "").code, 2);
}

#[test]
fn solves_on_a_map_with_and_without_obstacles() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.map"), "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@..T\n").unwrap();
    fs::write(folder.path().join("k.txt"), "1\n1 0 1\n").unwrap();
    let on_map = |extra: &[&str]| {
        in_folder(folder.path(), &[&["solve", "dodge", "--map", "m.map", "--from", "0,3"], extra].concat())
    };
    assert_eq!(on_map(&["--to", "0,0"]).stdout, "3\n");
    assert_eq!(on_map(&["--to", "0,3"]).stdout, "0\n");
    assert_eq!(on_map(&["--to", "0,0", "--obstacles", "k.txt"]).stdout, "4\n");
    for (to, reason) in [("1,0", "not an open place"), ("2,0", "outside"), ("1", "ROW,COL")] {
        let run = on_map(&["--to", to]);
        assert!(run.code == 2 && run.stderr.contains(reason), "{run:?}");
    }
    assert!(in_folder(folder.path(), &["solve", "dodge", "m.map"]).stderr.contains("--map"));
}

/// An open office with about one weak camera a row, the hardest kind to prove.
fn hard_office() -> String {
    const SIDE: usize = 1000;
    let mut dice = Dice::new(7);
    let mut cell = || if dice.below(SIDE) == 0 { dice.pick(&['1', '2']) } else { '0' };
    let mut row = || (0..SIDE).map(|_| cell()).chain(['\n']).collect::<String>();
    (0..SIDE).fold(format!("{SIDE} {SIDE}\n"), |text, _| text + &row())
}

#[test]
fn an_unproved_value_is_never_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("office"), hard_office()).unwrap();
    let solve = |extra: &[&str]| {
        in_folder(folder.path(), &[&["solve", "cctv", "office", "--time-limit", "0.02"], extra].concat())
    };
    let plain = solve(&["--witness", "best"]);
    assert!(plain.code == 3 && plain.stdout.is_empty() && plain.stderr.contains("lower bound"), "{plain:?}");
    let value = in_folder(folder.path(), &["verify", "cctv", "office", "best"]).stdout;
    assert!(plain.stderr.contains(&format!("the best found is {},", value.trim())), "{plain:?}");

    let json = solve(&["--json"]);
    let report = json.json();
    assert_eq!(
        (json.code, &report["proved"], &report["answer"], &report["output"]),
        (3, &json!(false), &json!(null), &json!(null))
    );
    assert!(report["lower_bound"].as_u64().unwrap() <= report["upper_bound"].as_u64().unwrap());
}

#[test]
fn a_bad_input_shows_its_line_and_place_in_either_language() {
    let english = piped(&["solve", "coins"], "2 3\no.o\n.\x1b.\n");
    let expected =
        "error: this is no cell; expected one of . # o\n --> <stdin>:3:2\n3 | .\\u{1b}.\n  |  ^^^^^^\n";
    assert_eq!((english.code, &*english.stdout, &*english.stderr), (2, "", expected));
    let korean = piped(&["solve", "cctv", "--lang", "ko"], &problems::find("shark")[0].examples[0]);
    assert!(
        korean.stderr.starts_with("오류") && korean.stderr.contains("shark 입력으로 보입니다"),
        "{korean:?}"
    );
    for (path, reason) in [("no-such-file", "no such file"), (".", "it is a folder")] {
        let run = piped(&["solve", "shark", path], "");
        assert!(run.code == 2 && run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn text_that_cannot_be_read_for_its_encoding_says_so() {
    for bytes in [&b"1 2\no\xa0o\n"[..], b"1\0 \x002\0\n\0o\0o\0"] {
        let run = run(gridjudge(&["solve", "coins"]).write_stdin(bytes));
        assert!(run.code == 2 && run.stderr.contains("save the file as UTF-8"), "{run:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = std::process::Command::new(common::BINARY)
        .args(["solve", "shark", "--example"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn a_long_solve_shows_progress_on_a_terminal_and_stops_on_ctrl_c() {
    use std::io::{Read, Write};

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("office"), hard_office()).unwrap();
    let terminal = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(common::BINARY);
    command.args(["solve", "cctv", "office", "--lang", "en"]);
    command.cwd(folder.path());
    command.env("TERM", "xterm");
    command.env_remove("NO_COLOR");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);

    let mut screen = terminal.master.try_clone_reader().unwrap();
    let mut seen = String::new();
    let mut wait_for = |text: &str| {
        while !seen.contains(text) {
            let mut bytes = [0; 256];
            let count = screen.read(&mut bytes).unwrap_or(0);
            assert!(count > 0, "no {text:?} in {seen:?}");
            seen += &String::from_utf8_lossy(&bytes[..count]);
        }
    };
    wait_for("solving");
    let mut keyboard = terminal.master.take_writer().unwrap();
    keyboard.write_all(b"\x03").unwrap();
    wait_for("interrupted before the answer was proved");
    assert_eq!(child.wait().unwrap().exit_code(), 130);
}
