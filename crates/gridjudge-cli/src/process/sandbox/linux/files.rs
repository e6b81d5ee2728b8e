//! The Landlock rules of a run.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope,
};

/// An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V6;

/// Making a ruleset takes a tenth of a short run, so it is kept. But each child adds a rule for
/// its own part of `/proc`, and such rules, though dead, must be copied for every later child.
const RUNS_PER_RULESET: u32 = 16;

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

#[derive(Debug)]
pub struct Rules {
    /// Opened once, since every ruleset needs them.
    paths: Vec<(PathFd, BitFlags<AccessFs>)>,
    /// For each working folder, its ruleset and the number of runs that have asked for one.
    rulesets: Mutex<HashMap<PathBuf, (Arc<OwnedFd>, u32)>>,
}

impl Rules {
    pub fn reading(paths: &[PathBuf]) -> Self {
        static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> =
            LazyLock::new(|| SYSTEM.split(' ').flat_map(expand).flat_map(fs::canonicalize).collect());

        let mut paths: Vec<_> = SYSTEM_PATHS.iter().chain(paths).map(PathBuf::as_path).collect();
        paths.sort();
        paths.dedup_by(|inner, outer| inner.starts_with(outer));
        let readable = paths.into_iter().map(|path| (path, AccessFs::from_read(NEWEST)));
        let rules = readable.chain([(Path::new("/dev/null"), AccessFs::from_file(NEWEST))]);
        let opened = rules.filter_map(|(path, rights)| Some((PathFd::new(path).ok()?, rights)));
        Self { paths: opened.collect(), rulesets: Mutex::default() }
    }

    pub fn for_run_in(&self, folder: &Path) -> io::Result<Arc<OwnedFd>> {
        let mut rulesets = self.rulesets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((ruleset, runs)) = rulesets.get_mut(folder).filter(|(_, runs)| *runs < RUNS_PER_RULESET) {
            *runs += 1;
            return Ok(Arc::clone(ruleset));
        }
        let ruleset = Arc::new(self.ruleset(folder)?);
        rulesets.insert(folder.to_owned(), (Arc::clone(&ruleset), 1));
        Ok(ruleset)
    }

    fn ruleset(&self, folder: &Path) -> io::Result<OwnedFd> {
        let folder = PathFd::new(folder).map_err(io::Error::other)?;
        let everything = AccessFs::from_all(NEWEST);
        // A device file would open the way to a whole disk.
        let at_home = everything & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let rules = self.paths.iter().map(|(path, rights)| (path, *rights)).chain([(&folder, at_home)]);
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
