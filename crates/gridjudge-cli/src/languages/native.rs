//! C, C++ and Rust: compiled to one executable, with a large stack.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::workshop::Workshop;
use super::{BuildError, Language, Recipe, tools};
use crate::process::{MIB, Program};

/// A name that a compiler's message is unlikely to hold for any other reason.
const STEM: &str = "judged_source";

/// For compilers that lack GCC's header of everything, which most contest code includes.
const ALL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio \
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional \
    queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector";

pub fn build_c(workshop: &mut Workshop, text: &str, recipe: &Recipe) -> Result<Program, BuildError> {
    let is_cl = |path: &Path| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
    let (path, [version, _]) = tools::find(recipe, |path| {
        let question = Program::new(path).args((!is_cl(path)).then_some("--version"));
        Some((path.to_owned(), tools::ask(&question)?))
    })?;
    workshop.toolchain.push(tools::installation(&path));
    let (extension, gnu_standard, cl_standard) = if recipe.language == Language::C {
        ("c", "-std=gnu11", "/TC")
    } else {
        ("cpp", "-std=gnu++17", "/std:c++17")
    };
    let source = format!("{STEM}.{extension}");
    workshop.write_source(&source, text)?;
    let includes: Vec<_> = ALL_HEADERS.split(' ').map(|header| format!("#include <{header}>\n")).collect();
    workshop.write("fallback/bits/stdc++.h", &includes.concat())?;

    let compiler = Program::new(&path);
    if is_cl(&path) {
        let compiler = compiler
            .args([
                "/nologo",
                "/O2",
                "/w",
                "/EHsc",
                "/utf-8",
                "/DONLINE_JUDGE",
                "/Ifallback",
                cl_standard,
                &source,
            ])
            .args([format!("/Fe{}", executable()), format!("/F{}", recipe.wanted_stack)]);
        workshop.compile(compiler.args(recipe.flags))?;
        return Ok(Program::new(workshop.folder().join(executable())));
    }
    let compiler = compiler
        .args([
            "-O2",
            "-w",
            "-DONLINE_JUDGE",
            "-idirafter",
            "fallback",
            gnu_standard,
            &source,
            "-o",
            &executable(),
        ])
        .args(cfg!(unix).then_some("-lm"))
        .args(stack_flag(recipe, &version).map(|flag| format!("-Wl,{flag}")));
    compile_static(workshop, &compiler, "-static", recipe)
}

pub fn build_rust(workshop: &mut Workshop, text: &str, recipe: &Recipe) -> Result<Program, BuildError> {
    let (path, [version, _]) = tools::find(recipe, |path| {
        // The user's folder may choose a toolchain, so ask there for the real compiler.
        let [root, _] = tools::ask(&Program::new(path).args(["--print", "sysroot"]))?;
        let real = Path::new(root.trim()).join(format!("bin/rustc{EXE_SUFFIX}"));
        let path = if recipe.compiler.is_none() && real.is_file() { real } else { path.to_owned() };
        let version = tools::ask(&Program::new(&path).args(["-vV"]))?;
        Some((path, version))
    })?;
    workshop.toolchain.push(tools::installation(&path));
    let source = format!("{STEM}.rs");
    workshop.write_source(&source, text)?;
    let through = if version.contains("windows-msvc") { "" } else { "-Wl," };
    let has_edition = recipe.flags.iter().any(|flag| flag.starts_with("--edition"));
    let compiler = Program::new(path)
        .args(["-Copt-level=2", "-Cstrip=debuginfo", "-Awarnings", &source, "-o", &executable()])
        .args((!has_edition).then_some("--edition=2021"))
        .args(stack_flag(recipe, &version).map(|flag| format!("-Clink-arg={through}{flag}")));
    compile_static(workshop, &compiler, "-Ctarget-feature=+crt-static", recipe)
}

fn executable() -> String {
    format!("program{EXE_SUFFIX}")
}

/// The linker's flag for the stack, on systems where a parent cannot raise it far enough.
fn stack_flag(recipe: &Recipe, compiler_version: &str) -> Option<String> {
    let bytes = recipe.wanted_stack;
    if cfg!(target_os = "macos") {
        Some(format!("-stack_size,{:#x}", bytes.min(512 * MIB)))
    } else if cfg!(windows) {
        Some(if compiler_version.contains("windows-msvc") {
            format!("/STACK:{bytes}")
        } else {
            format!("--stack,{bytes}")
        })
    } else {
        None
    }
}

/// Links statically where that works: such a program starts twice as fast, and needs no DLL.
fn compile_static(
    workshop: &Workshop,
    compiler: &Program,
    flag: &str,
    recipe: &Recipe,
) -> Result<Program, BuildError> {
    let compile = |flag: Option<&str>| workshop.compile(compiler.clone().args(flag).args(recipe.flags));
    let can_be_static =
        !cfg!(target_os = "macos") && !recipe.flags.iter().any(|flag| flag.contains("sanitize"));
    match compile(can_be_static.then_some(flag)) {
        Err(BuildError::Rejected(said)) if can_be_static && blames_libraries(&said) => compile(None),
        outcome => outcome,
    }?;
    Ok(Program::new(workshop.folder().join(executable())))
}

/// Whether a failure may be the linker's, in any locale. An error in the source is not worth a second wait.
fn blames_libraries(said: &str) -> bool {
    ["-l", "-static", "collect2", "linker", "linking"].iter().any(|sign| said.contains(sign))
}
