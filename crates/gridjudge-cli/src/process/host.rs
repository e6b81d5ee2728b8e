//! A long-lived process that runs a program once for each request.
//!
//! A request is one byte on its standard input. The program's outputs are the host's own.
//! When the host is ready, and after each run, it ends both with a receipt: `\0gridjudge:`,
//! `c` for an exit code or `s` for a signal, and that number in eight hexadecimal digits.
//! A host that cannot go on faithfully just exits.

use std::io::{self, PipeWriter, Write};
use std::mem;
use std::time::{Duration, Instant};

use super::watch::{Sample, Watch};
use super::{Capture, Ending, Exit, Limits, OUTPUT_LIMIT, Peak, Program, Run, system};

const RECEIPT_START: &[u8] = b"\0gridjudge:";
const RECEIPT_LENGTH: usize = RECEIPT_START.len() + 9;
const TIME_TO_START: Duration = Duration::from_secs(10);

pub struct Host {
    /// `None` only while it is dropped.
    child: Option<system::Child>,
    requests: PipeWriter,
}

impl Host {
    /// `None` unless it starts and says that it is ready.
    pub fn start(program: &Program, memory: u64, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let limits = Limits { time: TIME_TO_START, memory };
        let (reader, requests) = io::pipe().ok()?;
        let child = program.spawn(system::pipe_as_file(reader), limits).ok()?;
        let mut host = Self { child: Some(child), requests };
        host.await_receipt(limits, cancelled)?;
        Some(host)
    }

    /// `None` if the host exits, passes a limit or is cancelled. Then it is of no more use.
    pub fn run(&mut self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Option<Run> {
        let start = Instant::now();
        self.requests.write_all(b"\n").ok()?;
        let (exit, outputs) = self.await_receipt(limits, cancelled)?;
        let [stdout, stderr] = outputs.map(|output| {
            let mut bytes = output.into_bytes();
            bytes.truncate(bytes.len().saturating_sub(RECEIPT_LENGTH));
            bytes
        });
        Some(Run {
            ending: Ending::Exited(exit),
            stdout,
            stderr,
            time: start.elapsed().min(limits.time),
            cpu: Duration::ZERO,
            memory: Peak::default(),
            is_warm: true,
            files_left: Vec::new(),
        })
    }

    fn await_receipt(
        &mut self,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<(Exit, [Capture; 2])> {
        let child = self.child.as_mut()?;
        let mut watch = Watch::start(limits);
        // The host's earlier work is learnt at the first look, so that a short run needs none.
        let mut earlier = None;
        loop {
            let exited = child.listen(watch.until_next_look());
            let (printed, receipts) =
                child.outputs(|outputs| (outputs[0].total(), outputs.each_ref().map(receipt)));
            if exited || printed > OUTPUT_LIMIT || cancelled() {
                return None;
            }
            if let [Some(exit), Some(_)] = receipts {
                return Some((exit, child.outputs(|outputs| mem::replace(outputs, Capture::pair()))));
            }
            if watch.until_next_look().is_zero() {
                let sample = child.sample();
                let cpu = sample.cpu.saturating_sub(*earlier.get_or_insert(sample.cpu));
                if watch.look(&Sample { cpu, ..sample }).is_some() {
                    return None;
                }
            }
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.take().map(system::Child::finish);
    }
}

fn receipt(output: &Capture) -> Option<Exit> {
    let (kind, digits) = output.tail::<RECEIPT_LENGTH>()?.strip_prefix(RECEIPT_START)?.split_first()?;
    let number = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?.cast_signed();
    match kind {
        b'c' => Some(Exit::Code(if cfg!(unix) { number & 0xff } else { number })),
        #[cfg(unix)]
        b's' => Some(Exit::Signal(number)),
        _ => None,
    }
}
