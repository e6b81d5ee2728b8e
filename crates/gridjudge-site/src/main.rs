//! Builds the playground: the engine as WebAssembly, and then, by `bundle.js`, the site around it.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
const NEEDS_NODE: &str = "the site needs Node.js 20 or later, with npm";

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
    // First, so that a missing Node is not found only after the long build.
    install_packages(root)?;
    build_engine(root)?;
    run(Command::new("node").arg("crates/gridjudge-site/bundle.js").current_dir(root), NEEDS_NODE)?;
    Ok(root.join("target").join("site"))
}

/// npm checks each package against its hash in the lock file. The copy tells when that has changed.
fn install_packages(root: &Path) -> Result<()> {
    let (lock, copy) = (fs::read(root.join("package-lock.json"))?, root.join("node_modules/.installed"));
    if fs::read(&copy).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let arguments = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    run(Command::new(npm).args(arguments).current_dir(root), NEEDS_NODE)?;
    Ok(fs::write(copy, lock)?)
}

fn build_engine(root: &Path) -> Result<()> {
    // A folder of its own, so that a second toolchain does not spoil the usual build's.
    let out = root.join("target").join("wasm");
    run(
        Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
            .args(["build", "--locked", "--profile", "site", "--package", "gridjudge-web"])
            .args(["--target", TARGET, "--target-dir"])
            .arg(&out)
            .current_dir(root),
        &format!("if the engine's target is missing, run `rustup target add {TARGET}`"),
    )?;
    Bindgen::new()
        .input_path(out.join(TARGET).join("site/gridjudge_web.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(out.join("bindings"))?;
    Ok(())
}

fn run(command: &mut Command, advice: &str) -> Result<()> {
    let failure = match command.status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    Err(format!("{} failed ({failure}); {advice}", command.get_program().display()).into())
}
