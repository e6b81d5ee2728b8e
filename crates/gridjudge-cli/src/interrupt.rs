//! Ctrl-C, and the signals that ask a process to end.
//!
//! They end the process at once with status 130, unless some code holds a
//! [`Graceful`]: then they only raise a flag, and that code tidies up and returns.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::failure::Status;

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

#[cfg(unix)]
pub fn install() {
    catch(&[libc::SIGINT, libc::SIGTERM, libc::SIGHUP]);
}

/// Ctrl-\ and the rarer ways of ending a process matter only once there is something to tidy.
#[cfg(unix)]
fn catch_the_rest() {
    use libc::{SIGALRM, SIGQUIT, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| catch(&[SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU]));
}

/// The handlers only touch flags, so no thread waits for them and start-up stays short.
#[cfg(unix)]
fn catch(signals: &[i32]) {
    use signal_hook::flag::{register, register_conditional_shutdown};

    for &signal in signals {
        // Without a handler the system's default ends the process, which will do.
        let _ = register_conditional_shutdown(signal, Status::Interrupted as i32, Arc::clone(&EXIT_AT_ONCE));
        let _ = register(signal, flag());
    }
}

/// Through the console's own handler, since C runtimes differ in how they imitate signals.
#[cfg(windows)]
pub fn install() {
    let _ = ctrlc::set_handler(|| {
        RAISED.store(true, SeqCst);
        if EXIT_AT_ONCE.load(SeqCst) {
            std::process::exit(Status::Interrupted as i32);
        }
    });
}

/// While it lives, its holder promises to watch the flag.
pub struct Graceful(());

impl Graceful {
    pub fn begin() -> Self {
        count_holders(1);
        #[cfg(unix)]
        catch_the_rest();
        Self(())
    }
}

impl Drop for Graceful {
    fn drop(&mut self) {
        count_holders(-1);
    }
}

fn count_holders(change: isize) {
    static HOLDERS: Mutex<isize> = Mutex::new(0);
    let mut holders = HOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
    *holders += change;
    EXIT_AT_ONCE.store(*holders == 0, SeqCst);
}

pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&RAISED)
}

pub fn raised() -> bool {
    RAISED.load(SeqCst)
}
