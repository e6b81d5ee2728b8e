//! Everything the product says, as ids into Fluent catalogues.
//!
//! Each crate and each problem has its own catalogue. One is parsed only when
//! its first message is needed, so a quiet solve pays nothing for it.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::escape::printable;
use crate::grid::Pos;

/// A [`Message`] from the calling crate's `WORDS`: `msg!("input-short-row", found = 3, expected = 4)`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the caller's catalogue is meant")]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        crate::WORDS.say($id)$(.with(stringify!($name), $value))*
    };
}

/// Like [`msg!`], from the `WORDS` that is in scope: a problem's own.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        WORDS.say($id)$(.with(stringify!($name), $value))*
    };
}

/// A crate's [`Catalogue`], from the files of these names under `locales/LANG/`.
#[macro_export]
macro_rules! catalogue {
    ($base:expr; $($file:literal),* $(,)?) => {
        $crate::Catalogue::new($base, [
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $file, ".ftl"))),*],
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/ko/", $file, ".ftl"))),*],
        ])
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// The language of a locale name such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let language = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(language))
    }
}

type Bundle = FluentBundle<FluentResource>;

/// Messages in every language.
pub struct Catalogue {
    /// Where an id that this one lacks is looked up.
    base: Option<&'static Catalogue>,
    files: [&'static [&'static str]; 2],
    parsed: [OnceLock<Box<Bundle>>; 2],
}

impl Catalogue {
    pub const fn new(base: Option<&'static Self>, files: [&'static [&'static str]; 2]) -> Self {
        Self { base, files, parsed: [const { OnceLock::new() }; 2] }
    }

    pub fn say(&'static self, id: impl Into<Cow<'static, str>>) -> Message {
        Message { catalogue: self, id: id.into(), args: Vec::new() }
    }

    /// The id of each of its own messages.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        let resources =
            self.files[0].iter().filter_map(|&file| fluent_syntax::parser::parse_runtime(file).ok());
        resources.flat_map(|resource| resource.body).filter_map(|entry| match entry {
            fluent_syntax::ast::Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    fn bundle(&self, lang: Lang) -> &Bundle {
        self.parsed[lang as usize].get_or_init(|| {
            let resource = FluentResource::try_new(self.files[lang as usize].join("\n"))
                .unwrap_or_else(|(_, errors)| panic!("a {} catalogue is malformed: {errors:?}", lang.code()));
            let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
            // Terminals draw the marks that would isolate each argument.
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("message ids are unique");
            Box::new(bundle)
        })
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Catalogue")
    }
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    /// Control characters in it are escaped when the message is put into words.
    Text(String),
    Message(Message),
}

macro_rules! args_from {
    ($($source:ty => |$value:ident| $arg:expr;)*) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )*};
}

args_from! {
    u64 => |n| Arg::Number(n);
    u32 => |n| Arg::Number(n.into());
    u8 => |n| Arg::Number(n.into());
    usize => |n| Arg::Number(n as u64);
    i64 => |n| u64::try_from(n).map_or_else(|_| Arg::Text(n.to_string()), Arg::Number);
    i32 => |n| i64::from(n).into();
    String => |text| Arg::Text(text);
    &str => |text| Arg::Text(text.to_owned());
    char => |symbol| Arg::Text(symbol.to_string());
    Pos => |pos| Arg::Text(pos.to_string());
    Message => |message| Arg::Message(message);
}

/// Something to say, not yet in any language.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    catalogue: &'static Catalogue,
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

// A catalogue never changes but to be parsed, and that happens whole or not at all.
impl std::panic::RefUnwindSafe for Catalogue {}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.id, self.args)
    }
}

impl Message {
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The message in words. An id that the catalogue lacks fails the tests, and
    /// stands for itself in a release build.
    pub fn text(&self, lang: Lang) -> String {
        self.try_text(lang).unwrap_or_else(|| {
            debug_assert!(false, "no message {} in {lang:?}", self.id);
            self.id.to_string()
        })
    }

    /// The message in words, if the catalogue has its id.
    pub fn try_text(&self, lang: Lang) -> Option<String> {
        let mut bundles =
            std::iter::successors(Some(self.catalogue), |known| known.base).map(|known| known.bundle(lang));
        let (bundle, pattern) =
            bundles.find_map(|bundle| Some((bundle, bundle.get_message(&self.id)?.value()?)))?;
        let values = self.args.iter().map(|(name, arg)| {
            let value = match arg {
                // Fluent's numbers are floats; a larger one, such as a seed, would be rounded.
                Arg::Number(n) if *n < 1 << f64::MANTISSA_DIGITS => FluentValue::from(*n),
                Arg::Number(n) => n.to_string().into(),
                Arg::Text(text) => printable(text).into(),
                Arg::Message(message) => message.text(lang).into(),
            };
            (*name, value)
        });
        let args: FluentArgs = values.collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{} in {lang:?}: {errors:?}", self.id);
        Some(text.into_owned())
    }
}

/// An error that can be told in any language.
pub trait Localize {
    fn message(&self) -> Message;
}
