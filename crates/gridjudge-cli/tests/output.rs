//! What `--force` may replace, in each command that writes a file.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, gridjudge, run};

const BOARD: &str = "3 4\n####\n#o.o\n####\n";

fn in_folder(folder: &Path, args: &[&str]) -> Run {
    run(gridjudge(args).current_dir(folder))
}

#[test]
fn force_never_replaces_the_commands_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.svg");
    fs::write(&board, BOARD).unwrap();
    fs::hard_link(&board, folder.path().join("alias.svg")).unwrap();
    for name in ["board.svg", "./board.svg", "alias.svg"] {
        for (command, flag) in [("solve", "--witness"), ("show", "-o")] {
            let run = in_folder(folder.path(), &[command, "coins", "board.svg", flag, name, "--force"]);
            assert!(run.code == 2 && run.stderr.contains("this command's input"), "{run:?}");
        }
    }
    let mut redirected = std::process::Command::new(common::BINARY);
    redirected.args(["solve", "coins", "--force", "--witness"]).arg(&board);
    assert_eq!(redirected.stdin(fs::File::open(&board).unwrap()).output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(board).unwrap(), BOARD);
}

#[test]
fn a_dash_is_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |extra: &[&str]| {
        let args = [&["solve", "coins", "--witness", "-"], extra].concat();
        run(gridjudge(&args).current_dir(folder.path()).write_stdin(BOARD))
    };
    assert_eq!(solve(&[]).stdout, "1\nR\n");
    assert_eq!(solve(&["--json"]).json()["witness"], "R\n");
    assert_eq!(in_folder(folder.path(), &["export", "coins", "-"]).code, 2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn an_impossible_board_leaves_no_witness_of_an_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let witness = folder.path().join("witness");
    let solve = |board| {
        run(gridjudge(&["solve", "coins", "--force", "--witness"]).arg(&witness).write_stdin(board)).stdout
    };
    let walled_in = "3 4\n####\n#oo#\n####\n";
    assert!(solve(walled_in) == "-1\n" && !witness.exists());
    assert!(solve(BOARD) == "1\n" && fs::read(&witness).unwrap() == b"R\n");
    assert!(solve(walled_in) == "-1\n" && fs::read(&witness).unwrap().is_empty());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Command;
    use std::thread;

    use super::{BOARD, Path, common, fs, gridjudge, in_folder, run};

    /// Each command's words, which end with the file that it writes.
    const WRITERS: [&[&str]; 3] = [
        &["solve", "coins", "--example", "--witness", "out.txt"],
        &["show", "coins", "--example", "-o", "out.svg"],
        &["export", "coins", "out.zip"],
    ];

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_link_stays_a_link_and_its_file_stays_private() {
        for args in WRITERS {
            let folder = tempfile::tempdir().unwrap();
            let [link, real] = [args[args.len() - 1], "real"].map(|name| folder.path().join(name));
            fs::write(&real, "old").unwrap();
            fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
            symlink("real", &link).unwrap();
            assert_eq!(in_folder(folder.path(), args).code, 2);
            assert_eq!(in_folder(folder.path(), &[args, &["--force"]].concat()).code, 0);
            assert!(link.is_symlink() && fs::read(&real).unwrap() != b"old" && mode(&real) == 0o600);
        }
    }

    #[test]
    fn a_pipe_gets_the_bytes_and_stays_a_pipe() {
        for (args, force) in WRITERS.into_iter().zip([&[][..], &["--force"], &["--force"]]) {
            let folder = tempfile::tempdir().unwrap();
            let pipe = folder.path().join(args[args.len() - 1]);
            assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            let reader = thread::spawn({
                let pipe = pipe.clone();
                || fs::read(pipe).unwrap()
            });
            assert_eq!(in_folder(folder.path(), &[args, force].concat()).code, 0);
            assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
            assert!(!reader.join().unwrap().is_empty());
        }
    }

    #[test]
    fn dev_stdout_needs_no_force_wherever_it_leads() {
        let args = ["solve", "coins", "--witness", "/dev/stdout"];
        assert_eq!(run(gridjudge(&args).write_stdin(BOARD)).stdout, "1\nR\n");

        let folder = tempfile::tempdir().unwrap();
        let [board, log] = ["board", "log"].map(|name| folder.path().join(name));
        fs::write(&board, BOARD).unwrap();
        let sent = Command::new(common::BINARY)
            .args(args)
            .arg(board)
            .stdout(fs::File::create(&log).unwrap())
            .status();
        assert!(sent.unwrap().success() && fs::read(log).unwrap() == b"1\nR\n");
    }

    #[test]
    fn an_export_keeps_the_permissions_of_its_folder_and_files() {
        let folder = tempfile::tempdir().unwrap();
        let tests = folder.path().join("tests");
        fs::create_dir(&tests).unwrap();
        fs::set_permissions(&tests, fs::Permissions::from_mode(0o700)).unwrap();
        in_folder(folder.path(), &["export", "shark", "tests"]);
        let answer = tests.join("000-example.out");
        fs::set_permissions(&answer, fs::Permissions::from_mode(0o600)).unwrap();
        in_folder(folder.path(), &["export", "coins", "tests", "--force"]);
        assert_eq!(
            (mode(&tests), mode(&answer), &*fs::read_to_string(&answer).unwrap()),
            (0o700, 0o600, "6\n")
        );
    }
}
