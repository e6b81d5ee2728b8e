//! Playing a replay on the whole terminal, and giving the terminal back as it was.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{env, panic};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use gridjudge_core::msg;
use gridjudge_core::scene::Replay;
use gridjudge_render::ansi::{Colours, Screen};
use gridjudge_render::plain;

use super::keys::{self, Request};
use super::playback::Playback;
use crate::failure::{Finished, Status};
use crate::interrupt::{self, Graceful};
use crate::ui;

/// The least time between two frames, and the most before a signal is noticed.
const TICKS: [Duration; 2] = [Duration::from_millis(30), Duration::from_millis(100)];

/// Plays the replay, or prints its steps where it cannot be played.
pub fn show(replay: &Replay) -> Finished {
    let Some(taken) = Takeover::begin() else {
        ui::out_plain(plain::steps(replay, ui::lang()))?;
        return Ok(Status::Done);
    };
    let played = play(replay);
    drop(taken);
    match played {
        _ if interrupt::raised() => Ok(Status::Interrupted),
        Ok(Status::Done) => {
            // The screen is gone, so leave its conclusion behind.
            for verdict in replay.scenes().filter_map(|scene| scene.verdict.as_ref()) {
                ui::out(&ui::wrap(&ui::tr(verdict), 0))?;
            }
            Ok(Status::Done)
        }
        Ok(status) => Ok(status),
        Err(error) => Err(msg!("show-terminal-failed", reason = error.to_string()).into()),
    }
}

fn play(replay: &Replay) -> io::Result<Status> {
    let requests = keys::listen();
    let mut screen = Screen::new(replay, ui::lang(), colours());
    let mut playback = Playback::start(replay);
    let mut shown = Vec::new();
    let mut changed = true;
    while !interrupt::raised() {
        if playback.catch_up(Instant::now()) || changed {
            let (width, height) = size();
            // Writing the last column would scroll some terminals.
            let lines = screen.draw(playback.step(), &playback.state(), width - 1, height);
            update(&shown, &lines)?;
            shown = lines;
        }
        let wait = playback.due().map_or(TICKS[1], |due| due.saturating_duration_since(Instant::now()));
        let request = requests.recv_timeout(wait.clamp(TICKS[0], TICKS[1]));
        changed = request.is_ok();
        match request {
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
            Ok(request) => match request? {
                Request::PlayOrPause => playback.play_or_pause(),
                Request::Step(steps) => playback.step_by(steps),
                Request::Speed(notches) => playback.speed_by(notches),
                Request::Look(by) => screen.look(by),
                Request::Redraw => shown.clear(),
                Request::Quit => return Ok(Status::Done),
                Request::Interrupt => break,
            },
        }
    }
    Ok(Status::Interrupted)
}

/// Columns and rows. Some terminals report none.
fn size() -> (usize, usize) {
    let (width, height) =
        terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24));
    (width.into(), height.into())
}

/// Rewrites the lines that differ, in one write, so that nothing flickers.
fn update(shown: &[String], lines: &[String]) -> io::Result<()> {
    let mut bytes = Vec::new();
    if shown.len() != lines.len() {
        queue!(bytes, Clear(ClearType::All))?;
    }
    for (row, line) in lines.iter().enumerate() {
        if shown.len() != lines.len() || shown[row] != *line {
            queue!(bytes, cursor::MoveTo(0, row as u16))?;
            bytes.extend(line.bytes());
            queue!(bytes, Clear(ClearType::UntilNewLine))?;
        }
    }
    let mut stdout = io::stdout().lock();
    stdout.write_all(&bytes).and_then(|()| stdout.flush())
}

fn colours() -> Colours {
    let is_exact = |kind: String| kind == "truecolor" || kind == "24bit";
    if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
        Colours::None
    } else if cfg!(windows) || env::var("COLORTERM").is_ok_and(is_exact) {
        Colours::Exact
    } else {
        Colours::Indexed
    }
}

fn understands_escapes() -> bool {
    // On Windows, asking also switches them on.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen, until this is dropped or any thread panics.
struct Takeover {
    /// Dropped after the terminal is given back, so that no signal ends the process before.
    _graceful: Graceful,
}

impl Takeover {
    fn begin() -> Option<Self> {
        let graceful = Graceful::begin();
        // Keys come from the terminal itself, even if the input came from a pipe.
        understands_escapes().then(terminal::enable_raw_mode)?.ok()?;
        TAKEN.store(true, SeqCst);
        let taken = Self { _graceful: graceful };
        // First, or the report would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide).ok()?;
        Some(taken)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if TAKEN.swap(false, SeqCst) {
        // These fail only if the terminal is gone.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// No input makes the player panic, so the test runs itself on a terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_is_reported_on_it() {
        const ON_TERMINAL: &str = "GRIDJUDGE_TEST_ON_TERMINAL";
        if std::env::var_os(ON_TERMINAL).is_some() {
            let _taken = super::Takeover::begin().expect("a terminal");
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        for (name, value) in [(ON_TERMINAL, "1"), ("TERM", "xterm"), ("RUST_BACKTRACE", "0")] {
            command.env(name, value);
        }
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        let mut terminal = vt100::Parser::new(60, 120, 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(pair.master.get_termios(), modes);
        assert!(!child.wait().unwrap().success());
    }
}
