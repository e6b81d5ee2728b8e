//! `judge --watch`: judging again each time the source is saved.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use gridjudge_core::msg;

use crate::failure::Status;
use crate::interrupt::{self, Graceful};
use crate::{files, ui};

/// Looking is the one way that works alike for every editor, file system and network drive.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// `None` while the file is away, as when an editor replaces it.
fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let found = fs::metadata(path).ok()?;
    Some((found.modified().ok()?, found.len()))
}

/// Calls `round` now and after each save, until Ctrl-C.
pub fn repeat(path: &Path, mut round: impl FnMut()) -> Status {
    let _graceful = Graceful::begin();
    loop {
        // Taken first, so that a save during the round is not missed.
        let judged = stamp(path);
        round();
        if !interrupt::raised() {
            ui::note(&msg!("watch-waiting", path = files::shown(path)));
        }
        let mut before = judged;
        loop {
            if interrupt::raised() {
                return Status::Interrupted;
            }
            sleep(LOOK_EVERY);
            let now = stamp(path);
            // The same at two looks, so the editor has finished writing.
            if now.is_some() && now != judged && now == before {
                break;
            }
            before = now;
        }
        ui::err(&format!("\n{}\n\n", ui::paint(ui::ACCENT, "-".repeat(ui::width()))));
    }
}
