//! The command lines of GCC, Clang and Visual Studio's `cl`.

use std::path::Path;

use crate::failure::Failure;
use crate::languages::job::Job;
use crate::languages::native;
use crate::languages::rejection::BuildError;
use crate::languages::tools::{self, Tool};
use crate::languages::workshop::Workshop;
use crate::process::Program;

/// For compilers that lack GCC's header of everything, which most contest code includes.
const ALL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio \
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional \
    queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector";

/// Old habits of C that the online judge's GCC warns of, and newer compilers refuse.
const OLD_HABITS: [&str; 4] =
    ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"];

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
}

impl<'a> Compiler<'a> {
    pub fn set_up(workshop: &mut Workshop, job: &'a Job, source: &'static str) -> Result<Self, Failure> {
        workshop.write_source(source, &job.source.text)?;
        let includes: Vec<_> =
            ALL_HEADERS.split(' ').map(|header| format!("#include <{header}>\n")).collect();
        workshop.write("fallback/bits/stdc++.h", includes.concat())?;
        let family = match () {
            () if is_cl(&job.tool.path) => Family::Cl,
            () if job.tool.about.contains("clang") => Family::Clang,
            () => Family::Gcc,
        };
        Ok(Self { job, family, source })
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
            return self.program().args(flags);
        }
        let compiler =
            self.program().args(["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "fallback", self.source]);
        if self.is_cpp() {
            let skip_filesystem =
                has_broken_filesystem(&self.job.tool.about).then_some("-D_GLIBCXX_FILESYSTEM");
            compiler.args(["-std=gnu++17"]).args(skip_filesystem)
        } else {
            compiler.args(["-std=gnu11"]).args(OLD_HABITS.map(|habit| format!("-Wno-error={habit}")))
        }
    }

    /// The flags that make an executable of this name, with a large stack.
    pub fn linking(&self, executable: &str) -> Vec<String> {
        if self.family == Family::Cl {
            let stack = self.job.wanted_stack;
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
            let compiler = self.on_source().args(ours).args(self.linking(executable)).args(linking);
            workshop.compile_unless(compiler.args(flags.clone()).args(last), &|| false)
        };
        if self.family == Family::Cl {
            compile(&["/O2", "/W3"], None)
        } else {
            native::statically("-static", |linking| compile(&["-O2", "-Wall", "-Wno-sign-compare"], linking))
        }
    }
}

fn is_about_sanitizers(flag: &str) -> bool {
    let starts = ["fsanitize", "fno-sanitize", "static-libasan", "static-libubsan", "shared-libasan"];
    starts.iter().any(|start| flag.trim_start_matches(['-', '/']).starts_with(start))
}

/// MinGW's GCC 8 cannot compile its own `<filesystem>`, which `<bits/stdc++.h>` includes from C++17 on.
fn has_broken_filesystem(about: &str) -> bool {
    let version = about.lines().next().and_then(|line| line.rsplit_once(") "));
    about.to_ascii_lowercase().contains("mingw")
        && version.is_some_and(|(_, version)| version.starts_with("8."))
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
