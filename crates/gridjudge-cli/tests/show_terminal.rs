//! The terminal player, driven through a real pseudo-terminal.

#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    /// The terminal's modes before the player began.
    modes: String,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Runs a line of shell in which `$G` is the binary.
    fn run(line: &str) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(24, 80)).unwrap();
        let modes = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", line]);
        command.env_clear();
        for (name, value) in [("G", common::BINARY), ("TERM", "xterm-256color"), ("LANG", "en_US.UTF-8")] {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..read].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, output, screen: vt100::Parser::new(24, 80, 0), child, modes }
    }

    fn show(args: &str) -> Self {
        Self::run(&format!("exec \"$G\" show {args}"))
    }

    fn text(&self) -> String {
        self.screen.screen().contents()
    }

    fn expect(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(words) {
            let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let bytes = bytes.unwrap_or_else(|_| panic!("no {words:?} in:\n{}", self.text()));
            self.screen.process(&bytes);
        }
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows, cols);
        self.master.resize(size(rows, cols)).unwrap();
        self
    }

    fn has_colour(&self) -> bool {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |col| self.screen.screen().cell(row, col)));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    }

    /// Waits for the exit status, and checks that the terminal is as it was.
    fn finish(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.screen.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("it did not end:\n{}", self.text()),
            }
        }
        assert!(!self.screen.screen().alternate_screen() && !self.screen.screen().hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn it_plays_pauses_steps_and_leaves_the_answer_behind() {
    let mut terminal = Terminal::show("shark --example");
    terminal.expect("playing").expect("q quit");
    assert!(terminal.screen.screen().alternate_screen() && terminal.has_colour());
    terminal.press(" ").expect("paused").press(HOME).expect("Step 0/").expect("starts at (2, 2)");
    terminal.press(&RIGHT.repeat(2)).expect("Step 2/").expect("It eats the size-1 fish at (2, 3).");
    terminal.press(LEFT).expect("Step 1/").expect("The nearest food is at (2, 3)");
    terminal.press("-").expect("x0.5").press("++++++").expect("x64");
    terminal.press(" ").expect("the end").expect("The answer is 20.");
    assert_eq!(terminal.press("q").finish(), 0);
    assert!(terminal.text().contains("The answer is 20.") && !terminal.text().contains("Step"));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    assert_eq!(Terminal::show("dodge --example").expect("playing").press("\x03").finish(), 130);
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::show("dodge --example");
        let id = terminal.expect("playing").child.process_id().unwrap();
        assert!(
            process::Command::new("/bin/sh")
                .args(["-c", &format!("kill -{signal} {id}")])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(terminal.finish(), 130);
    }
}

#[test]
fn keys_work_when_the_input_came_from_a_pipe() {
    let mut terminal = Terminal::run(r#"printf '1 3\n.oo\n' | NO_COLOR=1 "$G" show coins"#);
    terminal.expect("Step ").press(END).expect("*B*").expect("q quit");
    assert!(!terminal.has_colour());
    assert_eq!(terminal.press("q").finish(), 0);
}

#[test]
fn a_large_board_scrolls_with_the_action_and_follows_a_resize() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    let row = ".".repeat(199);
    fs::write(&board, format!("199 199\nS{row}\n{}{row}E\n0\n", format!(".{row}\n").repeat(198))).unwrap();
    let mut terminal = Terminal::show(&format!("dodge '{}'", board.display()));
    terminal.expect("playing").press(HOME).expect("paused").expect("rows 0-").expect("columns 0-24");
    terminal.press("d").expect("columns 4-28");
    terminal.press(END).expect("-199, columns 175-199");
    assert!(terminal.text().lines().rev().skip(1).any(|line| line.ends_with("(@)")));
    terminal.resize(30, 121).expect("columns 162-199");
    terminal.resize(4, 60).expect("Enlarge the window");
    terminal.resize(24, 80).expect("columns 175-199");
    assert_eq!(terminal.press("q").finish(), 0);
}

#[test]
fn two_sides_line_up_in_korean() {
    let mut terminal = Terminal::show("shark --example --mistake first-found --lang ko");
    terminal.expect("재생 중").press(END).expect("모델의 출력은");
    let screen = terminal.screen.screen();
    let column_of = |symbol| {
        (0..24).find_map(|row| (0..80).find(|&col| screen.cell(row, col).unwrap().contents() == symbol))
    };
    // The heading's first letter, after Hangul in the other side's heading.
    assert_eq!(column_of("실"), Some(41));
    assert_eq!(terminal.press("ㅂ").finish(), 0);
}

#[test]
fn a_dumb_terminal_gets_the_plain_steps() {
    let mut terminal = Terminal::run(r#"TERM=dumb exec "$G" show coins --example"#);
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.text().contains("so the answer is 6."));
}
