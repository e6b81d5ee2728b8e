//! The Landlock rules of a run.

use std::fs;
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope,
};

/// An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V6;

/// The system's software, and what runtimes ask about the machine. A `*` stands for any text.
const SYSTEM: &str = "/bin /lib* /usr/bin /usr/lib* /usr/include /usr/share /usr/*-linux-* \
    /usr/local/bin /usr/local/lib* /usr/local/include /nix/store /gnu/store \
    /etc/ld.so.* /etc/ld-musl* /etc/localtime /etc/java* /etc/mono /etc/python* /etc/pypy* /etc/clang* \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies \
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /proc/sys/vm \
    /sys/devices/system /sys/kernel/mm /sys/fs/cgroup";

pub fn has_landlock() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Opened once, since every run needs them.
#[derive(Debug)]
pub struct Rules(Vec<(PathFd, BitFlags<AccessFs>)>);

impl Rules {
    pub fn reading(paths: &[PathBuf]) -> Self {
        static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> =
            LazyLock::new(|| SYSTEM.split(' ').flat_map(expand).flat_map(fs::canonicalize).collect());

        let mut paths: Vec<_> = SYSTEM_PATHS.iter().chain(paths).map(PathBuf::as_path).collect();
        paths.sort();
        paths.dedup_by(|inner, outer| inner.starts_with(outer));
        let readable = paths.into_iter().map(|path| (path, AccessFs::from_read(NEWEST)));
        let rules = readable.chain([(Path::new("/dev/null"), AccessFs::from_file(NEWEST))]);
        Self(rules.filter_map(|(path, rights)| Some((PathFd::new(path).ok()?, rights))).collect())
    }

    /// A new ruleset, since each child adds its own part of `/proc` to the one that it is given.
    pub fn for_run_in(&self, folder: &Path) -> io::Result<OwnedFd> {
        let folder = PathFd::new(folder).map_err(io::Error::other)?;
        let everything = AccessFs::from_all(NEWEST);
        // A device file would open the way to a whole disk.
        let at_home = everything & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let rules = self.0.iter().map(|(path, rights)| (path, *rights)).chain([(&folder, at_home)]);
        let ruleset = Ruleset::default()
            .handle_access(everything)
            .and_then(|ruleset| ruleset.scope(Scope::from_all(NEWEST)))
            .and_then(Ruleset::create)
            .and_then(|ruleset| {
                ruleset.add_rules(
                    rules.map(|(path, rights)| Ok::<_, RulesetError>(PathBeneath::new(path, rights))),
                )
            });
        Option::from(ruleset.map_err(io::Error::other)?).ok_or(ErrorKind::Unsupported.into())
    }
}

fn expand(pattern: &str) -> Vec<PathBuf> {
    let (folder, name) = pattern.rsplit_once('/').unwrap_or_default();
    let Some((start, rest)) = name.split_once('*') else { return vec![pattern.into()] };
    let fits = |name: &str| name.starts_with(start) && name.contains(rest.trim_end_matches('*'));
    let entries = fs::read_dir(format!("{folder}/")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_str().is_some_and(fits)).map(|entry| entry.path()).collect()
}
