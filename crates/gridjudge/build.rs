//! Joins the files of `locales/LANG/` into one catalogue per language.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for lang in ["en", "ko"] {
        let mut files = fs::read_dir(Path::new("locales").join(lang))?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|ext| ext == "ftl"));
        files.sort();
        let parts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(format!("{lang}.ftl")), parts.join("\n"))?;
    }
    Ok(())
}
