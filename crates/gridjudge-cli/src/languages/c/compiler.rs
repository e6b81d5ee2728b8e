//! The command lines of GCC, Clang and Visual Studio's `cl`.

use std::path::Path;

use gridjudge_judge::Purpose;

use super::{headers, units};
use crate::failure::Failure;
use crate::languages::checks::idioms;
use crate::languages::job::Job;
use crate::languages::native;
use crate::languages::rejection::BuildError;
use crate::languages::tools::{self, Tool};
use crate::languages::workshop::Workshop;
use crate::process::Program;

/// What the online judge's GCC takes in C, at most with a warning, and Clang refuses.
const OLD_C: &str = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types \
    incompatible-function-pointer-types return-mismatch return-type";
/// Likewise in C++.
const LAX_CPP: &str = "c++11-narrowing register reserved-user-defined-literal parentheses";
/// What C++17 removed, and GCC's library kept.
const KEPT_BY_GCC: &str = "RANDOM_SHUFFLE BINDERS UNARY_BINARY_FUNCTION AUTO_PTR";

/// Added to what a compiler says of itself.
const STATIC_SANITIZERS: &str = "has libasan.a";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Gcc,
    Clang,
    Cl,
}

fn is_cl(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
}

pub fn probe(path: &Path) -> Option<Tool> {
    if is_cl(path) {
        return Some(Tool::new(path, &tools::ask(&Program::new(path))?.concat()));
    }
    let [mut about, _] = tools::ask(&Program::new(path).args(["--version"]))?;
    let library = tools::ask(&Program::new(path).args(["-print-file-name=libasan.a"]));
    if library.is_some_and(|[library, _]| Path::new(library.trim()).is_absolute()) {
        about += STATIC_SANITIZERS;
    }
    Some(Tool::new(path, &about))
}

pub struct Compiler<'a> {
    pub job: &'a Job<'a>,
    pub family: Family,
    /// The name of our copy.
    pub source: &'static str,
    /// The arguments for its companions.
    units: Vec<String>,
}

impl<'a> Compiler<'a> {
    pub fn set_up(workshop: &mut Workshop, job: &'a Job, source: &'static str) -> Result<Self, Failure> {
        workshop.write_source(source, &job.source.text)?;
        workshop.write("fallback/bits/stdc++.h", include_str!("everything.h"))?;
        workshop.write("gnu.h", include_str!("gnu.h"))?;
        let family = match () {
            () if is_cl(&job.tool.path) => Family::Cl,
            () if job.tool.about.contains("clang") => Family::Clang,
            () => Family::Gcc,
        };
        Ok(Self { job, family, source, units: units::write(workshop, job.source)? })
    }

    pub fn is_cpp(&self) -> bool {
        self.source.ends_with("cpp")
    }

    pub fn has_static_sanitizers(&self) -> bool {
        self.family == Family::Gcc && self.job.tool.about.ends_with(STATIC_SANITIZERS)
    }

    pub fn program(&self) -> Program {
        Program::new(&self.job.tool.path)
    }

    /// The compiler with the source, its standard, and the online judge's defines.
    pub fn on_source(&self) -> Program {
        if self.family == Family::Cl {
            let standard = if self.is_cpp() { "/std:c++17" } else { "/TC" };
            let flags = [
                "/nologo",
                "/EHsc",
                "/utf-8",
                "/DONLINE_JUDGE",
                "/DBOJ",
                "/Ifallback",
                standard,
                self.source,
            ];
            return self.program().args(flags).args(&self.units);
        }
        let compiler = self
            .program()
            .args(["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "fallback", self.source])
            .args(&self.units);
        if self.is_cpp() {
            let skip_filesystem =
                has_broken_filesystem(&self.job.tool.about).then_some("-D_GLIBCXX_FILESYSTEM");
            compiler
                .args([if self.takes_cpp20() { "-std=gnu++20" } else { "-std=gnu++17" }])
                .args(skip_filesystem)
                .args(self.leniency())
        } else {
            compiler.args(["-std=gnu11"]).args(self.leniency())
        }
    }

    /// The sites that call a function have C++20.
    fn takes_cpp20(&self) -> bool {
        let is_recent = self.family == Family::Clang || gcc_version(&self.job.tool.about) >= Some(10);
        self.job.site.signature.is_some() && is_recent
    }

    /// The flags with which a newer GCC, or Clang, takes what the online judge's GCC does.
    fn leniency(&self) -> Vec<String> {
        let each = |start: &str, names: &str| -> Vec<_> {
            names.split_whitespace().map(|name| format!("{start}{name}")).collect()
        };
        let is_from = |major| gcc_version(&self.job.tool.about) >= Some(major);
        let uses_gnu_names = ["__gcd", "__lg"].iter().any(|name| self.job.source.text.contains(name));
        let for_clang = each("-", "Wno-unknown-warning-option ferror-limit=200");
        match (self.family, self.is_cpp()) {
            (Family::Clang, false) => [for_clang, each("-Wno-error=", OLD_C)].concat(),
            (Family::Clang, true) => [
                for_clang,
                each("-Wno-error=", LAX_CPP),
                each("-D_LIBCPP_ENABLE_CXX17_REMOVED_", KEPT_BY_GCC),
                each("", if uses_gnu_names { "-include gnu.h" } else { "" }),
            ]
            .concat(),
            // For C it undoes all that GCC 14 made an error, and no more.
            (_, false) if is_from(14) => vec!["-fpermissive".to_owned()],
            (_, true) if is_from(15) => vec!["-Wno-template-body".to_owned()],
            _ => Vec::new(),
        }
    }

    /// The flags that make an executable of this name, with a large stack.
    pub fn linking(&self, executable: &str) -> Vec<String> {
        if self.family == Family::Cl {
            let stack = self.job.native_stack();
            return vec![format!("/Fe{executable}"), format!("/Fo{executable}.obj"), format!("/F{stack}")];
        }
        let flags = ["-o", executable].into_iter().chain(cfg!(unix).then_some("-lm")).map(str::to_owned);
        flags.chain(native::stack_flag(self.job).map(|flag| format!("-Wl,{flag}"))).collect()
    }

    /// Builds as the online judge does, and gives the compiler's remarks. `last` overrules every other flag.
    pub fn build_plain(
        &self,
        workshop: &Workshop,
        executable: &str,
        last: Option<&str>,
    ) -> Result<String, BuildError> {
        // The user's sanitizers go into the twin, so that they cost the program no time or memory.
        let flags = self.job.flags.iter().filter(|flag| !is_about_sanitizers(flag));
        let compile = |ours: &[&str], linking: Option<&str>| {
            let compiler = self
                .on_source()
                .args(server(workshop))
                .args(ours)
                .args(self.linking(executable))
                .args(linking);
            workshop.compile_unless(compiler.args(flags.clone()).args(last), &|| false)
        };
        if self.family == Family::Cl {
            compile(&["/O2", "/W3"], None)
        } else {
            let ours = ["-O2", "-Wall", "-Wno-sign-compare", "-MD", "-MF", headers::LIST];
            native::statically("-static", |linking| compile(&ours, linking))
        }
    }

    /// Leniently, since it may be C, and with a trap that needs no library at each bad index.
    pub fn build_draft(&self, workshop: &Workshop, purpose: Purpose) -> Result<(), BuildError> {
        let is_checked = purpose == Purpose::Checks
            && !self.job.source.own_text.lines().any(idioms::takes_an_elements_address);
        let checks = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];
        let meant =
            self.job.flags.iter().filter(|flag| {
                !is_about_sanitizers(flag) && !flag.starts_with("-W") && !flag.starts_with("-O")
            });
        let compiler =
            self.on_source().args(server(workshop)).args(self.linking(&native::executable())).args(meant);
        if self.family == Family::Cl {
            return workshop
                .compile(compiler.args(["/w", if purpose == Purpose::Speed { "/O2" } else { "/Od" }]));
        }
        let compiler = compiler
            .args(["-w", "-fpermissive", if purpose == Purpose::Speed { "-O2" } else { "-O0" }])
            .args([if self.family == Family::Gcc {
                "-fno-diagnostics-show-caret"
            } else {
                "-fno-caret-diagnostics"
            }])
            .args(["-MD", "-MF", headers::LIST])
            .args(checks.into_iter().filter(|_| is_checked));
        native::statically("-static", |linking| workshop.compile(compiler.clone().args(linking)))
    }
}

/// The fork server's object, which goes into each program.
pub const SERVER: &str = "gridjudge-server.o";

/// The argument that links the fork server, if it was built.
pub fn server(workshop: &Workshop) -> Option<&'static str> {
    workshop.path(SERVER).is_file().then_some(SERVER)
}

fn is_about_sanitizers(flag: &str) -> bool {
    let starts = ["fsanitize", "fno-sanitize", "static-libasan", "static-libubsan", "shared-libasan"];
    starts.iter().any(|start| flag.trim_start_matches(['-', '/']).starts_with(start))
}

/// MinGW's GCC 8 cannot compile its own `<filesystem>`, which `<bits/stdc++.h>` includes from C++17 on.
fn has_broken_filesystem(about: &str) -> bool {
    about.to_ascii_lowercase().contains("mingw") && gcc_version(about) == Some(8)
}

/// From a first line such as `gcc (GCC) 14.1.1 20240522 (Red Hat 14.1.1-4)`.
fn gcc_version(about: &str) -> Option<u32> {
    about.lines().next()?.split(") ").skip(1).find_map(|rest| rest.split('.').next()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::has_broken_filesystem;

    #[test]
    fn only_mingw_8_goes_without_filesystem() {
        let abouts = [
            "g++ (x86_64-posix-seh-rev0, Built by MinGW-W64 project) 8.1.0\r\nCopyright (C) 2018",
            "g++.exe (MinGW-W64 x86_64-ucrt-posix-seh, r8) 13.2.0\r\n",
            "g++ (Debian 8.3.0-6) 8.3.0\n",
        ];
        assert_eq!(abouts.map(has_broken_filesystem), [true, false, false]);
    }
}
