//! Skipping a test whose compiler is missing.

use std::io::Write;
use std::path::Path;
use std::process::Command;

/// Whether all these programs work. If one does not, says that the test is
/// skipped; or fails it when the variable `CI` is set.
pub fn have(programs: &[&str]) -> bool {
    let works = |program: &str| {
        let program = if cfg!(windows) && program == "python3" { "python" } else { program };
        let flag = if program.starts_with("java") { "-version" } else { "--version" };
        Command::new(program).arg(flag).output().is_ok_and(|output| output.status.success())
    };
    programs.iter().find(|program| !works(program)).is_none_or(|missing| skip(missing))
}

/// Always false: says that the test is skipped for want of `missing`, or fails it in CI.
pub fn skip(missing: &str) -> bool {
    assert!(std::env::var_os("CI").is_none(), "{missing} is not installed, and CI must not skip a test");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // The test harness hides what `eprintln!` prints, but not this.
    let _ = writeln!(std::io::stderr(), "skipped {test}: {missing} is not installed");
    false
}

/// [`have`], for the compiler of a source file.
pub fn have_for(source: impl AsRef<Path>) -> bool {
    have(&[match source.as_ref().extension().and_then(|extension| extension.to_str()) {
        Some("c") => "gcc",
        Some("cpp") => "g++",
        Some("py") => "python3",
        Some("java") => "javac",
        Some("js" | "mjs") => "node",
        Some("rb") => "ruby",
        Some("rs") => "rustc",
        other => panic!("no compiler is known for {other:?}"),
    }])
}
