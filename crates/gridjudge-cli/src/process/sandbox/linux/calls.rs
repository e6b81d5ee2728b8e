//! The system calls that a confined process is refused, because Landlock does not govern them.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::process::sandbox::Role;

const WAYS_OUT: &[c_long] = &[
    // Every kind of network, and the ring that could open one without a call.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Stores that are no files.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    // Before Linux 6.2 these could empty any file.
    libc::SYS_truncate,
    libc::SYS_openat2,
];

/// A file's mode, owner, times and attributes can be changed without opening it.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, on every architecture.
    452,
    463,
    466,
    469,
];

#[cfg(target_arch = "x86_64")]
const OLD_METADATA: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA: &[c_long] = &[];

/// Restricts the calling thread, and all that it starts, for good.
pub fn restrict_thread(role: Role) -> io::Result<()> {
    seccompiler::apply_filter(&filter(role).map_err(io::Error::other)?).map_err(io::Error::other)?;
    drop_capabilities()
}

#[allow(clippy::useless_conversion)] // A call's number is not an `i64` everywhere.
fn filter(role: Role) -> Result<BpfProgram, BackendError> {
    let when = |argument, mask: i32, value: i32| {
        let test = SeccompCmpOp::MaskedEq(mask as u64);
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?])
    };
    // Opening with `O_TRUNC` but not for writing, which those older kernels also let through.
    let empties = |argument| {
        let mask = libc::O_TRUNC | 3;
        Ok(vec![when(argument, mask, libc::O_TRUNC)?, when(argument, mask, mask)?])
    };
    let metadata = METADATA.iter().chain(OLD_METADATA).filter(|_| role == Role::Program);
    let mut refused: BTreeMap<i64, _> =
        WAYS_OUT.iter().chain(metadata).map(|&call| (call.into(), Vec::new())).collect();
    // One of a pair of datagram sockets, or of raw ones, could still send to any other.
    refused.insert(libc::SYS_socketpair.into(), vec![when(1, 0xe, libc::SOCK_DGRAM)?]);
    refused.insert(libc::SYS_openat.into(), empties(2)?);
    #[cfg(target_arch = "x86_64")]
    {
        const X32: i64 = 0x4000_0000;
        refused.insert(libc::SYS_open, empties(1)?);
        // The same calls have a second number there.
        refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    }
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, ARCH.try_into()?)?.try_into()
}

/// Root's programs keep only the right to ignore a file's mode, which Landlock overrules.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_OVERRIDE: u32 = 1 << 1;
    let mut header = [VERSION_3, 0];
    let mut sets = [0_u32; 6];
    // SAFETY: the header names this thread, and that version has two triples of sets.
    let failed = unsafe {
        libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()) != 0 || {
            sets = [sets[0] & DAC_OVERRIDE, sets[1] & DAC_OVERRIDE, 0, 0, 0, 0];
            libc::syscall(libc::SYS_capset, header.as_mut_ptr(), sets.as_ptr()) != 0
        }
    };
    if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}
