//! Ctrl-C, and the signals that ask a process to end.
//!
//! They end the process at once with status 130, unless some code holds a
//! [`Graceful`]: then they only raise a flag, and that code tidies up and returns.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use crate::failure::Status;

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static GRACEFUL: AtomicUsize = AtomicUsize::new(0);

pub fn install() {
    // Without a handler the system's default ends the process, which will do.
    let _ = ctrlc::set_handler(|| {
        RAISED.store(true, SeqCst);
        if GRACEFUL.load(SeqCst) == 0 {
            std::process::exit(Status::Interrupted as i32);
        }
    });
}

/// While it lives, its holder promises to watch the flag.
pub struct Graceful(());

impl Graceful {
    pub fn begin() -> Self {
        GRACEFUL.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Graceful {
    fn drop(&mut self) {
        GRACEFUL.fetch_sub(1, SeqCst);
    }
}

pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&RAISED)
}

pub fn raised() -> bool {
    RAISED.load(SeqCst)
}
