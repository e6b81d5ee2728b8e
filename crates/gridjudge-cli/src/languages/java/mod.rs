//! Java: compiled under the name that its class demands, and run by the same JDK.

mod outline;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use gridjudge_core::{Message, msg};
use outline::Outline;

use super::workshop::Workshop;
use super::{BuildError, Launch, Recipe, tools};
use crate::process::{Ending, Exit, MIB, Program, Run};
use crate::ui;

/// For a quick start, nothing left in the temporary folder, and UTF-8 from every version.
const MACHINE_FLAGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

pub fn build(
    workshop: &mut Workshop,
    text: &str,
    recipe: &Recipe,
    caution: &mut Option<Message>,
) -> Result<Launch, BuildError> {
    let javac = |path: &Path| {
        Program::new(path)
            .args(MACHINE_FLAGS.map(|flag| format!("-J{flag}")))
            .args(["-J-XX:TieredStopAtLevel=1"])
    };
    // The `java` on the PATH may be a shim, or too old for what this `javac` writes.
    let (compiler, java) = tools::find(recipe, |path| {
        let [_, settings] = tools::ask(&javac(path).args(["-J-XshowSettings:properties", "-version"]))?;
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        let own = home
            .map(|home| Path::new(home).join(format!("bin/java{EXE_SUFFIX}")))
            .filter(|java| java.is_file());
        Some((path.to_owned(), own.or_else(|| which::which("java").ok())?))
    })?;

    workshop.toolchain.push(tools::installation(&java));
    let outline = Outline::of(text);
    for (ours, theirs) in &outline.renamed {
        workshop.disguise(ours, theirs);
    }
    let source = format!("{}.java", outline.file_stem);
    workshop.write_source(&source, &outline.text)?;
    workshop.compile(
        javac(&compiler)
            .args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."])
            .args(recipe.flags)
            .args([source]),
    )?;
    let main = outline.main_class.ok_or_else(|| BuildError::Rejected(ui::tr(&msg!("build-no-main"))))?;
    if main != "Main" {
        *caution = Some(msg!("build-java-not-main", name = workshop.readable(main.as_bytes())));
    }

    // The machine will not start with a smaller heap, or one beyond its addresses.
    let heap = (recipe.memory / MIB).clamp(8, 1 << 16);

    let machine = Program::new(java).args(MACHINE_FLAGS).args([
        &format!("-Xmx{heap}m"),
        "-Xss64m",
        "-XX:+ExitOnOutOfMemoryError",
        "-DONLINE_JUDGE=true",
    ]);
    Ok(Launch::Jvm { machine, class_path: workshop.folder().to_owned(), main_class: main })
}

/// A full heap is the memory limit, though the machine reports it by exiting.
pub fn notice_full_heap(run: &mut Run) {
    let notice = b"Terminating due to java.lang.OutOfMemoryError";
    if run.ending == Ending::Exited(Exit::Code(3))
        && let Some(start) = run.stdout.windows(notice.len()).position(|window| window == notice)
    {
        run.stdout.truncate(start);
        run.ending = Ending::OverMemory;
    }
}
