//! A child in a Job Object of its own, with a thread to drain each output.

mod job;

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use job::Job;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::watch::Sample;
use super::{Capture, Limits, Peak, Remains};

/// Windows does not say cheaply whether a thread is waiting for a core, so a
/// program counts as asleep once it has used no time for this long.
const DOZE: Duration = Duration::from_millis(400);

// The standard library keeps the new thread's handle to itself, and the documented way
// to find it again takes a snapshot of every thread on the machine.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// The settings that children inherit.
pub struct Nursery {
    /// The bytes of stack that a child's main thread may use, unless it was linked with more.
    pub stack: u64,
}

impl Nursery {
    /// Keeps a crash or a missing DLL from opening a dialog.
    pub fn open(_stack: u64) -> Self {
        // SAFETY: no memory is involved.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Self { stack: super::MIB }
    }
}

pub fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}

struct Output {
    total: Arc<AtomicU64>,
    reader: JoinHandle<Capture>,
}

impl Output {
    fn drain(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let mut pipe = pipe.expect("the output is piped");
        let total = Arc::new(AtomicU64::new(0));
        let shared = Arc::clone(&total);
        let reader = thread::Builder::new().spawn(move || {
            let mut capture = Capture::default();
            let mut buffer = [0; 16 * 1024];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                capture.push(&buffer[..length]);
                shared.store(capture.total(), Relaxed);
            }
            capture
        })?;
        Ok(Self { total, reader })
    }
}

pub struct Child {
    process: std::process::Child,
    job: Job,
    outputs: [Output; 2],
    /// The time used, and when that last changed.
    progress: (Duration, Instant),
}

impl Child {
    pub fn spawn(command: &mut Command, _limits: Limits) -> io::Result<Self> {
        let job = Job::new()?;
        // Suspended, so that it starts nothing outside the job; in a new group, so that Ctrl-C is ours.
        let mut process = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.take_in(&process) {
            let _ = process.kill();
            return Err(error);
        }
        let outputs = [Output::drain(process.stdout.take())?, Output::drain(process.stderr.take())?];
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process.as_raw_handle()) } {
            0.. => Ok(Self { process, job, outputs, progress: (Duration::ZERO, Instant::now()) }),
            status => Err(io::Error::other(format!("NtResumeProcess: {status:#X}"))),
        }
    }

    /// Waits for at most `timeout`, and says whether the child has exited.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        let millis = timeout.as_micros().div_ceil(1000) as u32;
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.process.as_raw_handle(), millis) != WAIT_TIMEOUT }
    }

    pub fn printed(&self) -> u64 {
        self.outputs[0].total.load(Relaxed)
    }

    pub fn sample(&mut self) -> Sample {
        let cpu = self.job.cpu();
        if cpu != self.progress.0 {
            self.progress = (cpu, Instant::now());
        }
        Sample { cpu, memory: self.job.memory(), busy: self.progress.1.elapsed() < DOZE }
    }

    /// Kills whatever is left in the job, which also ends the pipes.
    pub fn finish(mut self) -> io::Result<Remains> {
        self.job.kill();
        let exit = self.process.wait()?.into();
        let [stdout, stderr] = self.outputs.map(|output| output.reader.join().unwrap_or_default());
        let peak = job::peak_memory(&self.process);
        Ok(Remains {
            exit,
            cpu: self.job.cpu(),
            memory: Peak { at_least: peak, at_most: peak },
            stdout,
            stderr,
        })
    }
}
