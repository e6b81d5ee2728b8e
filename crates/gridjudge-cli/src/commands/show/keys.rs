//! What the keys mean.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The steps that Page Up and Page Down take.
const LEAP: isize = 20;
/// The cells that a key moves the view by.
const GLANCE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    PlayOrPause,
    Step(isize),
    Speed(isize),
    Look([i32; 2]),
    Redraw,
    Quit,
    Interrupt,
}

/// Reads the terminal on a thread of its own, because crossterm's reader never
/// returns once the terminal has hung up, and the player must still end.
pub fn listen() -> Receiver<io::Result<Request>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for request in std::iter::repeat_with(event::read)
            .filter_map(|event| event.map(|event| request(&event)).transpose())
        {
            // What is typed after the last request belongs to the shell.
            let is_last = matches!(request, Err(_) | Ok(Request::Quit | Request::Interrupt));
            if sender.send(request).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}

fn request(event: &Event) -> Option<Request> {
    match event {
        Event::Resize(..) => Some(Request::Redraw),
        // Windows also reports a key's release.
        Event::Key(key) if key.kind != KeyEventKind::Release => key_request(key),
        _ => None,
    }
}

fn key_request(key: &KeyEvent) -> Option<Request> {
    Some(match key.code {
        KeyCode::Char(symbol) if key.modifiers.contains(KeyModifiers::CONTROL) => match symbol {
            'c' => Request::Interrupt,
            'd' => Request::Quit,
            _ => Request::Redraw,
        },
        KeyCode::Esc => Request::Quit,
        KeyCode::Enter => Request::PlayOrPause,
        KeyCode::Left => Request::Step(-1),
        KeyCode::Right => Request::Step(1),
        KeyCode::PageUp => Request::Step(-LEAP),
        KeyCode::PageDown => Request::Step(LEAP),
        KeyCode::Home => Request::Step(isize::MIN),
        KeyCode::End => Request::Step(isize::MAX),
        KeyCode::Up => Request::Speed(1),
        KeyCode::Down => Request::Speed(-1),
        // With the keyboard set to Hangul, the same keys give these letters.
        KeyCode::Char(symbol) => match symbol.to_ascii_lowercase() {
            'q' | 'ㅂ' => Request::Quit,
            ' ' => Request::PlayOrPause,
            '+' | '=' => Request::Speed(1),
            '-' | '_' => Request::Speed(-1),
            'w' | 'ㅈ' => Request::Look([-GLANCE, 0]),
            'a' | 'ㅁ' => Request::Look([0, -GLANCE]),
            's' | 'ㄴ' => Request::Look([GLANCE, 0]),
            'd' | 'ㅇ' => Request::Look([0, GLANCE]),
            _ => return None,
        },
        _ => return None,
    })
}
