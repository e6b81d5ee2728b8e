//! The pitfalls whose tests need `fork`, signals or a shell.

use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::compilers::have;
use crate::common::{BINARY, run};
use crate::desk::{Desk, assert_says};
use crate::pitfalls::desk_with_command;

/// C that adds the process's id to `log` in its working folder.
const LOG_ID: &str = r#"{ FILE *log = fopen("log", "a"); fprintf(log, "%d\n", getpid()); fclose(log); }"#;

fn signal(name: &str, id: &str) -> bool {
    Command::new("sh")
        .args(["-c", r#"kill -s "$0" "$1""#, name, id])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

fn write_script(desk: &Desk, name: &str, script: &str) {
    desk.write(name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[track_caller]
fn assert_all_gone(log: &str) {
    let alive: Vec<_> = log.lines().filter(|id| signal("0", id)).collect();
    assert!(!log.is_empty() && alive.is_empty(), "still alive: {alive:?}");
}

#[test]
fn a_sleeping_program_is_ended_with_its_children() {
    if have(&["gcc"]) {
        let desk = desk_with_command(&format!("fork(); {LOG_ID} close(1); close(2); sleep(600);"));
        desk.expect("time-limit", &["shark", "--time-limit", "0.1", "--", "./program"]);
        assert_all_gone(&desk.read("log"));
    }
}

#[test]
fn a_grandchild_that_holds_the_pipes_delays_nothing_and_is_killed() {
    if have(&["gcc"]) {
        // Only Linux lets the judge find one that has left the process group.
        let escape = if cfg!(target_os = "linux") { "if (n == 2) setsid();" } else { "" };
        let main = format!(
            r#"int time = answer(), ready[2]; char byte; pipe(ready);
            if (!fork()) {{ {escape} {LOG_ID} write(ready[1], "", 1); sleep(600); return 0; }}
            read(ready[0], &byte, 1); printf("%d\n", time);"#
        );
        let desk = desk_with_command(&main);
        desk.expect("accepted", &["shark", "--", "./program"]);
        assert_all_gone(&desk.read("log"));
    }
}

#[test]
fn a_child_of_the_program_is_held_to_the_memory_limit() {
    if have(&["gcc"]) {
        let main = "if (fork()) sleep(600);
            volatile char *block = malloc(48 << 20); for (;;) for (int i = 0; i < 48 << 20; i += 4096) block[i] = 1;";
        Desk::with_main(main).expect("memory-limit", &["shark", "main.c", "--memory-limit", "16"]);
    }
}

/// The first `log` with something in it, at any depth.
fn find_log(folder: &Path) -> Option<String> {
    let here = fs::read_to_string(folder.join("log")).ok().filter(|log| !log.is_empty());
    here.or_else(|| fs::read_dir(folder).ok()?.flatten().find_map(|entry| find_log(&entry.path())))
}

/// Starts judging `program`, and sends `name` once it has written to its log.
fn interrupt(desk: &Desk, name: &str, program: &[&str]) -> serde_json::Value {
    let mut judge = Command::new(BINARY)
        .args(["judge", "shark", "--json", "--time-limit", "600", "--jobs", "1"])
        .args(program)
        .current_dir(desk.path(""))
        .env("TMPDIR", desk.temporary.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let start = Instant::now();
    let log = loop {
        match find_log(&desk.path("")).or_else(|| find_log(desk.temporary.path())) {
            None if start.elapsed() < Duration::from_mins(1) => std::thread::sleep(Duration::from_millis(5)),
            log => break log.unwrap_or_default(),
        }
    };
    assert!(signal(name, &judge.id().to_string()));
    let mut report = String::new();
    judge.stdout.take().unwrap().read_to_string(&mut report).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_all_gone(&log);
    desk.assert_tidy();
    serde_json::from_str(&report).unwrap()
}

#[test]
fn ctrl_c_reports_the_best_counterexample_so_far() {
    if have(&["gcc"]) {
        // Wrong once, and hanging from then on.
        let main = format!(
            r#"if (!access("failed", F_OK)) {{ {LOG_ID} sleep(600); }} fopen("failed", "w"); puts("-1");"#
        );
        let desk = desk_with_command(&main);
        let report = interrupt(&desk, "INT", &["--", "./program"]);
        assert_eq!((&report["verdict"], &report["interrupted"]), (&"wrong-answer".into(), &true.into()));
        assert_eq!(report["counterexample"]["input"], desk.read("gridjudge-cases/shark-1.txt"));
    }
}

#[test]
fn an_ending_signal_leaves_no_program_no_folder_and_no_verdict() {
    if have(&["gcc"]) {
        let desk = Desk::with_main(&format!("{LOG_ID} sleep(600);"));
        for name in ["TERM", "QUIT", "HUP", "USR1", "ALRM"] {
            let report = interrupt(&desk, name, &["main.c"]);
            assert!(report["verdict"].is_null() && report["counterexample"].is_null(), "{report}");
        }
    }
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_tidying() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut judge = Command::new(BINARY);
    judge.args(["judge", "shark", "--", "true"]).current_dir(desk.path("")).stdout(writer);
    let output = judge.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
    assert_eq!(desk.names(), ["gridjudge-cases"]);
}

#[test]
fn the_printed_commands_work_in_a_shell() {
    if have(&["gcc"]) {
        let name = "it's a \"$상어\".c";
        let desk = Desk::with(
            name,
            crate::desk::shark_with(r#"int time = answer(); printf("%d\n", time + (time > 3));"#),
        );
        let first = desk.judge(&["shark", name, "--save-dir=-my cases"]).stdout;
        let paste = |label: &str| {
            let line = first.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim();
            let script = format!(r#"gridjudge() {{ "$0" "$@"; }}; {line}"#);
            Command::new("sh").args(["-c", &script, BINARY]).current_dir(desk.path("")).output().unwrap()
        };
        let again = paste("Reproduce");
        assert_eq!(again.status.code(), Some(1));
        assert_says(&String::from_utf8(again.stdout).unwrap(), &["Wrong answer", "shark-1.txt", "--seed"]);
        let watched = paste("Watch it");
        assert!(watched.status.success(), "{watched:?}");
    }
}

#[test]
fn a_shim_runs_once_and_a_placeholder_is_passed_over() {
    if have(&["python3"]) {
        let desk = Desk::new();
        let real =
            run(assert_cmd::Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
        let shim = format!("echo >> '{}'; exec '{}' \"$@\"", desk.path("log").display(), real.trim());
        write_script(&desk, "store/python3", "exit 49");
        write_script(&desk, "shims/python3", &shim);
        let path = std::env::join_paths([desk.path("store"), desk.path("shims")]).unwrap();
        desk.write("main.py", "print(-1)");
        let ran = run(desk.command(&["shark", "main.py"]).env("PATH", path));
        assert_says(&ran.stdout, &["Wrong answer", "Got -1"]);
        assert_eq!(desk.read("log"), "\n");
        desk.expect("wrong-answer", &["shark", "--", "shims/python3", "-c", "print(-1)"]);
        assert_eq!(desk.read("log"), "\n\n");
    }
}

#[test]
fn a_process_that_the_users_shell_started_is_left_alone() {
    let desk = Desk::new();
    let script = r#"sleep 600 >/dev/null 2>&1 & echo $! >log; exec "$0" judge shark --no-save -- true"#;
    let output = Command::new("sh").args(["-c", script, BINARY]).current_dir(desk.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(signal("KILL", desk.read("log").trim()), "the judge killed it");
}

#[test]
fn progress_shows_on_a_terminal_and_is_erased() {
    let size = portable_pty::PtySize { rows: 50, cols: 100, ..Default::default() };
    let terminal = portable_pty::native_pty_system().openpty(size).unwrap();
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.args([
        "--lang",
        "en",
        "judge",
        "shark",
        "--no-save",
        "--stress",
        "1",
        "--",
        BINARY,
        "solve",
        "shark",
    ]);
    command.env("TERM", "xterm");
    let mut judge = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut bytes = Vec::new();
    // The end of a terminal reads as an error on Linux.
    let _ = terminal.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
    assert!(judge.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&bytes).contains(" inputs: "));
    let mut screen = vt100::Parser::new(size.rows, size.cols, 0);
    screen.process(&bytes);
    let shown = screen.screen().contents();
    assert!(shown.starts_with("Accepted") && !shown.contains(" inputs: "), "{shown}");
}

#[test]
fn a_crash_dumps_no_core() {
    let script = r#"ulimit -c "$(ulimit -H -c)"; exec "$0" judge shark --json --no-save -- sh -c 'echo size $(ulimit -c)'"#;
    let ran = run(assert_cmd::Command::new("sh").args(["-c", script, BINARY]));
    assert_eq!(ran.json()["counterexample"]["got"], "size 0");
}

#[test]
fn a_compiler_without_static_libraries_or_the_contest_header_will_do() {
    if have(&["g++"]) {
        let desk = Desk::with(
            "main.cpp",
            "#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(91, 65) * -1; }",
        );
        // `-I` puts our header before GCC's own.
        let script = r#"case "$*" in *-static*) echo "ld: cannot find -lc" >&2; exit 1; esac; exec g++ -I fallback "$@""#;
        write_script(&desk, "compiler", script);
        let report = desk.expect("wrong-answer", &["shark", "main.cpp", "--compiler", "./compiler"]);
        assert_eq!(report["counterexample"]["got"], "-13");
    }
}
