//! Everything the product says, as ids into one Fluent catalogue per language.
//!
//! The catalogues are the folders under `locales/`. One is parsed only when its
//! first message is needed, so a quiet solve pays nothing for it.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Pos;
use crate::text::printable;

/// Builds a [`Message`]: `msg!("input-short-row", found = 3, expected = 4)`.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::internal::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

type Catalogue = FluentBundle<FluentResource>;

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

    /// The catalogue's text.
    pub fn source(self) -> &'static str {
        match self {
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::Ko => include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
        }
    }

    /// The id of every message in the catalogue.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        let starts = self.source().lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        starts.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
    }

    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; 2];
        CATALOGUES[self as usize].get_or_init(|| {
            let resource = FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(_, errors)| {
                panic!("the {} catalogue is malformed: {errors:?}", self.code())
            });
            let mut catalogue = Catalogue::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals draw the marks that would isolate each argument.
            catalogue.set_use_isolating(false);
            catalogue.add_resource(resource).expect("message ids are unique");
            catalogue
        })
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
    String => |text| Arg::Text(text);
    &str => |text| Arg::Text(text.to_owned());
    char => |symbol| Arg::Text(symbol.to_string());
    Pos => |pos| Arg::Text(pos.to_string());
    Message => |message| Arg::Message(message);
}

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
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
        let catalogue = lang.catalogue();
        let pattern = catalogue.get_message(&self.id)?.value()?;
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
        let text = catalogue.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{} in {lang:?}: {errors:?}", self.id);
        Some(text.into_owned())
    }
}

/// An error that can be told in any language.
pub trait Localize {
    fn message(&self) -> Message;
}
