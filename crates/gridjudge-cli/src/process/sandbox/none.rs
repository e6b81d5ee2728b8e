//! The systems on which nothing is confined.
//!
//! Windows has app containers, but a process in one cannot read a toolchain under the user's
//! profile until the permissions of those files are changed, which is not ours to do.

use std::path::PathBuf;

use super::Role;

pub fn works() -> bool {
    false
}

#[derive(Debug)]
pub struct Sandbox;

impl Sandbox {
    pub(super) fn reading(_role: Role, _readable: &[PathBuf]) -> Self {
        Self
    }

    #[cfg(unix)]
    #[allow(clippy::unused_self)]
    pub fn spawn(&self, _: &std::process::Command, _: [std::os::fd::OwnedFd; 3]) -> std::io::Result<u32> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}
