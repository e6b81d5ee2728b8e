//! Builds the playground: the engine as WebAssembly, its page, and the player
//! that it shares with exported replays.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
/// The one message that the page needs when the engine, which holds the rest, does not load.
const NO_ENGINE: &str = "web-no-engine";

fn main() -> ExitCode {
    match build() {
        Ok(site) => {
            println!("The playground is in {}. Serve that folder, for example with:", site.display());
            println!("    python -m http.server --bind 127.0.0.1 --directory target/site");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let module = compile_engine(root)?;

    let site = root.join("target").join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy_files(&root.join("crates/gridjudge-web/site"), &site)?;
    copy_files(&root.join("crates/gridjudge-render/src/html/player"), &site.join("player"))?;
    Bindgen::new()
        .input_path(module)
        .out_name("wasm")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(&site)?;

    let index = site.join("index.html");
    let page = fs::read_to_string(&index)?;
    fs::write(index, page.replace(&format!("<!-- {NO_ENGINE} -->"), &no_engine_notice(root)?))?;
    Ok(site)
}

fn compile_engine(root: &Path) -> Result<PathBuf> {
    // A folder of its own, so that a second toolchain does not spoil the usual build's.
    let out = root.join("target").join("wasm");
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["build", "--locked", "--profile", "site", "--package", "gridjudge-web", "--target", TARGET])
        .arg("--target-dir")
        .arg(&out)
        .current_dir(root)
        .status()?;
    if !status.success() {
        return Err(format!(
            "the engine did not build; if its target is missing, run `rustup target add {TARGET}`"
        )
        .into());
    }
    Ok(out.join(TARGET).join("site/gridjudge_web.wasm"))
}

/// Copies all but type declarations, which only `tsc` reads.
fn copy_files(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().extension().is_none_or(|extension| extension != "ts") {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// A paragraph in each language.
fn no_engine_notice(root: &Path) -> Result<String> {
    let mut paragraphs = Vec::new();
    for folder in fs::read_dir(root.join("crates/gridjudge-web/locales"))? {
        let folder = folder?;
        let catalogue = fs::read_to_string(folder.path().join("web.ftl"))?;
        let text = catalogue.lines().find_map(|line| line.strip_prefix(NO_ENGINE)?.strip_prefix(" = "));
        paragraphs.push(format!(
            "<p lang=\"{}\">{}</p>",
            folder.file_name().display(),
            text.ok_or(NO_ENGINE)?
        ));
    }
    paragraphs.sort();
    Ok(paragraphs.concat())
}
