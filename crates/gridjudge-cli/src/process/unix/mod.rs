//! A child in a process group of its own, watched from one thread with `poll`.
//!
//! Nothing here runs between fork and exec, so the standard library starts the
//! child with `posix_spawn`, whose cost does not grow with the judge's size.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod kernel;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

pub use kernel::nameless_file;
use libc::pid_t;

use super::watch::Sample;
use super::{Capture, Limits, Remains};

/// How long to wait for killed processes to go. One that has changed its user never will.
const PATIENCE: Duration = Duration::from_secs(1);
const SHORT_NAP: Duration = Duration::from_micros(100);

/// The settings that children inherit. Dropping it kills any that left their group.
pub struct Nursery {
    /// The bytes of stack that a child's main thread may use.
    pub stack: u64,
    adopts_orphans: bool,
}

impl Nursery {
    /// Raises the stack limit towards `stack`, and turns core dumps off.
    #[allow(clippy::unnecessary_cast)] // A limit is not a `u64` on every Unix.
    pub fn open(stack: u64) -> Self {
        let set = |resource, wanted: u64| {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: each call is given a valid `rlimit`.
            unsafe {
                libc::getrlimit(resource, &raw mut limit);
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &raw const limit);
                libc::getrlimit(resource, &raw mut limit);
            }
            limit.rlim_cur as u64
        };
        // Linux ignores 0 when dumps go to a crash reporter, but obeys 1.
        set(libc::RLIMIT_CORE, u64::from(cfg!(target_os = "linux")));
        // SAFETY: the default action needs no handler. If our parent left this signal ignored,
        // children would be reaped before their figures could be read.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        Self { stack: set(libc::RLIMIT_STACK, stack), adopts_orphans: kernel::adopt_orphans() }
    }
}

impl Drop for Nursery {
    fn drop(&mut self) {
        if self.adopts_orphans {
            reap(-1, || kernel::descendants(std::process::id() as pid_t).into_iter().for_each(kill));
        }
    }
}

struct Output {
    /// `None` once it has ended.
    pipe: Option<File>,
    capture: Capture,
}

impl Output {
    fn new(pipe: Option<impl Into<OwnedFd>>) -> Self {
        Self { pipe: pipe.map(|pipe| File::from(pipe.into())), capture: Capture::default() }
    }

    fn read(&mut self) {
        let mut buffer = [0; 16 * 1024];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(length @ 1..)) => self.capture.push(&buffer[..length]),
            Some(Err(error)) if error.kind() == ErrorKind::Interrupted => {}
            _ => self.pipe = None,
        }
    }
}

pub struct Child {
    pid: pid_t,
    /// Becomes readable when the child exits, if the system has such a thing.
    exit_notice: Option<OwnedFd>,
    exited: bool,
    outputs: [Output; 2],
}

impl Child {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let mut child = command.process_group(0).spawn()?;
        let pid = child.id() as pid_t;
        kernel::cap_cpu(pid, limits.time);
        let outputs = [Output::new(child.stdout.take()), Output::new(child.stderr.take())];
        Ok(Self { pid, exit_notice: kernel::exit_notice(pid), exited: false, outputs })
    }

    /// Takes in output for at most `timeout`, and says whether the child has exited.
    /// The end of the pipes does not tell: it may close them early, or leave them to a grandchild.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        if self.exit_notice.is_some() || self.outputs.iter().any(|output| output.pipe.is_some()) {
            self.poll(timeout);
        } else {
            thread::sleep(SHORT_NAP);
        }
        if self.exit_notice.is_none() {
            self.exited = has_exited(self.pid);
        }
        self.exited
    }

    pub fn printed(&self) -> u64 {
        self.outputs[0].capture.total()
    }

    pub fn sample(&mut self) -> Sample {
        kernel::sample(self.pid)
    }

    /// Kills whatever is left of the child and its group, and reaps it.
    pub fn finish(mut self) -> io::Result<Remains> {
        // The child is not reaped yet, so its id cannot have passed to another process.
        if !self.exited {
            kernel::descendants(self.pid).into_iter().for_each(kill);
            kill(self.pid);
        }
        kill(-self.pid);
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers.
        let mut usage: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        while unsafe { libc::wait4(self.pid, &raw mut status, 0, &raw mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != ErrorKind::Interrupted {
                return Err(error);
            }
        }
        reap(-self.pid, || ());
        // A pipe holds at most 1 MiB. More comes from a process that escaped the group.
        self.exit_notice = None;
        for _ in 0..64 {
            if !self.poll(Duration::ZERO) {
                break;
            }
        }
        let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let [stdout, stderr] = self.outputs.map(|output| output.capture);
        Ok(Remains {
            exit: ExitStatus::from_raw(status).into(),
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            memory: kernel::peak(usage.ru_maxrss as u64),
            stdout,
            stderr,
        })
    }

    /// Reads once from each pipe that is ready, and says whether anything was.
    fn poll(&mut self, timeout: Duration) -> bool {
        let [stdout, stderr] =
            self.outputs.each_ref().map(|output| output.pipe.as_ref().map(File::as_raw_fd));
        let mut watched = [stdout, stderr, self.exit_notice.as_ref().map(OwnedFd::as_raw_fd)]
            .map(|fd| libc::pollfd { fd: fd.unwrap_or(-1), events: libc::POLLIN, revents: 0 });
        // SAFETY: the array has three entries, and `poll` skips the negative ones.
        let ready = unsafe { libc::poll(watched.as_mut_ptr(), 3, timeout.as_micros().div_ceil(1000) as i32) };
        for (output, polled) in self.outputs.iter_mut().zip(watched) {
            if polled.revents != 0 {
                output.read();
            }
        }
        self.exited |= watched[2].revents != 0;
        ready != 0
    }
}

/// Asks without reaping.
fn has_exited(pid: pid_t) -> bool {
    // SAFETY: `siginfo_t` is plain data, which `waitid` fills in or leaves zero.
    unsafe {
        let mut info: libc::siginfo_t = mem::zeroed();
        libc::waitid(
            libc::P_PID,
            pid as libc::id_t,
            &raw mut info,
            libc::WEXITED | libc::WNOHANG | libc::WNOWAIT,
        );
        info.si_signo != 0
    }
}

/// Kills a process, or a group for a negative id.
fn kill(target: pid_t) {
    // SAFETY: no memory is involved.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// Reaps those of our children that `target` names, calling `while_alive` until none is left.
fn reap(target: pid_t, while_alive: impl Fn()) {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        // SAFETY: the status may be null.
        match unsafe { libc::waitpid(target, ptr::null_mut(), libc::WNOHANG) } {
            ..0 => break,
            0 => {
                while_alive();
                thread::sleep(SHORT_NAP);
            }
            1.. => {}
        }
    }
}
