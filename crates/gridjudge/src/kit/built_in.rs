//! A problem's folder as an entry of the list, which is read only when it is wanted.

use std::sync::OnceLock;

use gridjudge_core::problem::Description;
use gridjudge_core::{Catalogue, Problem};

/// A built-in problem that may not have been loaded yet.
pub struct BuiltIn {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) example: &'static str,
    pub(crate) right_program: &'static str,
    pub(crate) build: fn(Description) -> Problem,
    pub(crate) loaded: &'static OnceLock<Box<Problem>>,
}

impl BuiltIn {
    /// The problem, read by the parser that reads users' descriptions.
    ///
    /// # Panics
    ///
    /// If its description is malformed, which the tests rule out.
    pub fn problem(&self) -> &'static Problem {
        self.loaded.get_or_init(|| {
            let description =
                Description::parse(self.description).unwrap_or_else(|error| panic!("{}: {error}", self.name));
            Box::new(Problem {
                catalogue: self.catalogue,
                examples: vec![self.example.to_owned()],
                right_program: Some(self.right_program),
                ..(self.build)(description)
            })
        })
    }
}

/// Declares the calling folder's problem and its `WORDS`. `$build` adds its code to its description.
/// With `after WORDS`, it has the words of that catalogue too.
macro_rules! built_in {
    ($name:literal, $build:expr) => {
        $crate::kit::built_in!($name after gridjudge_core::WORDS, $build);
    };
    ($name:literal after $shared:path, $build:expr) => {
        static WORDS: gridjudge_core::Catalogue = gridjudge_core::Catalogue::new(
            Some(&$shared),
            [&[include_str!("en.ftl")], &[include_str!("ko.ftl")]],
        );

        // A static would be compiled into the crate's unit tests, though they use few problems.
        pub(super) const BUILT_IN: $crate::kit::BuiltIn = $crate::kit::BuiltIn {
            name: $name,
            description: include_str!("problem.toml"),
            catalogue: &WORDS,
            example: include_str!("example.txt"),
            right_program: include_str!("programs/right.cpp"),
            build: $build,
            loaded: {
                static LOADED: std::sync::OnceLock<Box<gridjudge_core::Problem>> = std::sync::OnceLock::new();
                &LOADED
            },
        };
    };
}
pub(crate) use built_in;

/// The mistakes that a play knows, each with `* FORMS` if it has several, and `programs/ID.patch` beside the caller.
macro_rules! mistakes {
    ($($id:literal $(* $forms:expr)?),* $(,)?) => {
        [$(gridjudge_core::problem::Mistake {
            id: $id.into(),
            known: gridjudge_core::problem::Known::Played {
                forms: [$($forms,)? 1][0],
                patch: include_str!(concat!("programs/", $id, ".patch")),
            },
        }),*]
    };
}
pub(crate) use mistakes;
