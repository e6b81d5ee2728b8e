//! `gridjudge export`: the judge's suite as files, for other judges to run.

mod destination;
mod package;
mod statement;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::msg;

use self::package::{Format, Package};
use crate::failure::{Finished, Status};
use crate::usage::values::PuzzleName;
use crate::{files, ui};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
    dir: PathBuf,
    #[arg(long, value_name = "plain|kattis", default_value = "plain")]
    format: Format,
    #[arg(long)]
    force: bool,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        let package = Package::of::<P>(self.format);
        let is_zip = self.dir.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        if is_zip {
            files::write(&self.dir, &destination::zipped(&package), self.force)?;
        } else {
            let kept =
                destination::write_folder(&self.dir, &package, self.force.then_some(paths_of_any_export))?;
            if kept > 0 {
                ui::note(&msg!("export-kept", count = kept));
            }
        }
        ui::note(&msg!("export-done", tests = package.tests, path = files::shown(&self.dir)));
        if self.format == Format::Kattis && !is_short_name(&self.dir) {
            ui::note(&msg!("export-short-name"));
        }
        Ok(Status::Done)
    }
}

fn is_short_name(path: &Path) -> bool {
    path.file_stem().is_none_or(|name| {
        name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    })
}

/// What `--force` may remove: another puzzle's tests left among the new ones would fail every program.
fn paths_of_any_export() -> HashSet<PathBuf> {
    let packages =
        Kind::ALL.iter().flat_map(|kind| Format::value_variants().iter().map(|&format| kind.run(format)));
    packages.flat_map(|package| package.files).map(|(path, _)| path.into()).collect()
}
