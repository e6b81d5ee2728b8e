//! What a language's builder is given.

use std::env;

use gridjudge_judge::Purpose;
use gridjudge_source::site::Site;

use super::cache::Key;
use super::source::Source;
use super::tools::Tool;
use crate::process::environment::{SEARCH_PATHS, TOOLCHAIN_CHOICES};

/// How the flags start that name a library or a file of more flags, which need not be by a path.
const NAMING_FLAGS: [&str; 9] =
    ["@", "-l", "-Wl,", "-Xlinker", "-specs", "--extern", "-r:", "-pkg:", "-framework"];
/// What brings in a file that no compiler lists.
const EMBEDDINGS: [&str; 8] = [
    "incbin",
    ".include \\\"",
    "__has_include",
    "include!",
    "include_str!",
    "include_bytes!",
    "#[path",
    "#[link",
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
    pub draft: Option<Purpose>,
    pub site: Site<'a>,
}

impl Job<'_> {
    /// The bytes of stack for an executable. A draft has larger frames than the site's limit is meant for.
    pub fn native_stack(&self) -> u64 {
        self.site.venue.stack().filter(|_| self.draft.is_none()).unwrap_or(self.wanted_stack)
    }

    /// All that decides what is built; or nothing if other files of the user's may, since those can change.
    pub fn key(&self) -> Option<Key> {
        let Self { language, flags, .. } = *self;
        let names_a_file = |flag: &String| {
            flag.contains(['/', '\\'])
                || flag.contains("..")
                || flag.contains("link-arg")
                || flag != "-lm" && NAMING_FLAGS.iter().any(|start| flag.starts_with(start))
        };
        let embeds = EMBEDDINGS.iter().any(|word| self.source.text.contains(word));
        let choices: Vec<_> = TOOLCHAIN_CHOICES.split_whitespace().map(env::var_os).collect();
        (!flags.iter().any(names_a_file) && !embeds && self.source.companions.is_empty()).then(|| {
            self.tool.key().with((
                language,
                flags,
                self.native_stack(),
                self.draft,
                choices,
                &self.source.bytes,
            ))
        })
    }

    /// For a compiler that obeys `CPATH` and its kin. A new file in such a folder can hide one that was read.
    pub fn native_key(&self) -> Option<Key> {
        let is_set = |name| env::var_os(name).is_some_and(|paths| !paths.is_empty());
        self.key().filter(|_| !SEARCH_PATHS.split_whitespace().any(is_set))
    }
}
