//! What a language's builder is given.

use std::env;
use std::path::Path;

use super::cache::Key;
use super::source::Source;
use super::table::Language;
use super::tools::Tool;

/// Variables that change what a compiler makes of the same source.
const COMPILER_SETTINGS: [&str; 7] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "INCLUDE",
    "SDKROOT",
    "JDK_JAVAC_OPTIONS",
];

/// How to build a source.
pub struct Recipe<'a> {
    pub language: Language,
    /// The compiler or interpreter, instead of the usual ones.
    pub compiler: Option<&'a Path>,
    /// Given to it after our own.
    pub flags: &'a [String],
    /// The bytes that the program may use, with any allowance for its language.
    pub memory: u64,
    /// The bytes of stack to ask a linker for.
    pub wanted_stack: u64,
    /// The bytes of stack that any other program gets.
    pub inherited_stack: u64,
}

pub struct Job<'a> {
    pub source: &'a Source,
    pub recipe: &'a Recipe<'a>,
    pub tool: &'a Tool,
}

impl Job<'_> {
    /// All that decides what is built; or nothing if other files of the user's may, since those can change.
    pub fn key(&self) -> Option<Key> {
        let Recipe { language, flags, wanted_stack, .. } = *self.recipe;
        let reaches_out = |line: &str| {
            (line.contains("include") || line.contains("#[path"))
                && ["\"/", "</", "../", "..\\", ":/", ":\\"].iter().any(|path| line.contains(path))
        };
        let names_a_path = |flag: &String| flag.get(1..).is_some_and(|rest| rest.contains(['/', '\\']));
        let is_whole = !flags.iter().any(names_a_path) && !self.source.text.lines().any(reaches_out);
        let settings = COMPILER_SETTINGS.map(env::var_os);
        is_whole.then(|| self.tool.key().with((language, flags, wanted_stack, settings, &self.source.bytes)))
    }
}
