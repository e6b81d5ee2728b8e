//! What a language's builder is given.

use std::env;

use super::cache::Key;
use super::source::Source;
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

/// A source, the tool that was found for it, and the rest of the recipe.
pub struct Job<'a> {
    pub source: &'a Source,
    pub tool: &'a Tool,
    pub language: &'static str,
    pub flags: &'a [String],
    pub memory: u64,
    pub wanted_stack: u64,
    pub inherited_stack: u64,
}

impl Job<'_> {
    /// All that decides what is built; or nothing if other files of the user's may, since those can change.
    pub fn key(&self) -> Option<Key> {
        let Self { language, flags, wanted_stack, .. } = *self;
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
