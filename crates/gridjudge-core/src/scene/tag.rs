//! What is written on a thing.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Tag {
    Number(i32),
    /// An ASCII character.
    Letter(char),
}

macro_rules! tags_from {
    ($($number:ty),*) => {$(
        impl From<$number> for Tag {
            fn from(number: $number) -> Self {
                Self::Number(i32::try_from(number).unwrap_or(i32::MAX))
            }
        }
    )*};
}

tags_from!(u32, usize, i64);

impl From<i32> for Tag {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<char> for Tag {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}
