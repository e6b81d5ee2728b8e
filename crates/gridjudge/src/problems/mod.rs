//! The list of puzzles. Each has a folder with the same file names, and none imports another.

#![allow(missing_docs)]

use gridjudge_core::lab::Testable;
use gridjudge_core::messages::Message;
use gridjudge_core::msg;
use gridjudge_core::play::Playable;
use gridjudge_core::puzzle::Info;
use gridjudge_core::puzzle::Puzzle;
use gridjudge_core::scene::Staged;
use gridjudge_core::text::{Reader, Strictness};

#[warn(missing_docs, clippy::missing_errors_doc)]
pub mod cctv;
#[warn(missing_docs, clippy::missing_errors_doc)]
pub mod coins;
#[warn(missing_docs, clippy::missing_errors_doc)]
pub mod dodge;
#[warn(missing_docs, clippy::missing_errors_doc)]
pub mod shark;

macro_rules! list {
    ($($folder:ident :: $name:ident),* $(,)?) => {
        /// A puzzle chosen at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($name),*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn info(self) -> &'static Info {
                match self {
                    $(Self::$name => &$folder::$name::INFO),*
                }
            }

            /// Runs `task` with this puzzle's types.
            pub fn run<T: Task>(self, task: T) -> T::Output {
                match self {
                    $(Self::$name => task.run::<$folder::$name>()),*
                }
            }
        }
    };
}

list![dodge::Dodge, coins::Coins, cctv::Cctv, shark::Shark];

/// A puzzle with every slot filled: it can be solved, judged, shown and played.
pub trait Complete: Puzzle + Testable + Staged + Playable {}

impl<P: Puzzle + Testable + Staged + Playable> Complete for P {}

/// Work that is written once for every puzzle.
pub trait Task {
    type Output;

    fn run<P: Complete>(self) -> Self::Output;
}

impl Kind {
    /// The puzzle with this name, problem number or Korean title, however it is spaced.
    pub fn find(name: &str) -> Option<Self> {
        let squeeze = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
        let name = squeeze(name);
        Self::ALL.iter().copied().find(|kind| {
            let info = kind.info();
            name == info.name || name == info.number.to_string() || name == squeeze(info.korean_title)
        })
    }

    /// If the text that `reader` failed on as this puzzle looks like something else, says so.
    pub fn mix_up(self, reader: &Reader) -> Option<Message> {
        if reader.head().starts_with(b"type ") {
            return Some(msg!("input-looks-like-map"));
        }
        let fit = |kind: Self| kind.run(Fit(reader.head()));
        let (best, other) = Self::ALL.iter().map(|&kind| (fit(kind), kind)).max_by_key(|&(fit, _)| fit)?;
        (best > fit(self) && best > 1)
            .then(|| msg!("input-looks-like", other = other.info().name, asked = self.info().name))
    }
}

/// How well a text reads as a puzzle's input: the rows that were right, or `usize::MAX` if all was.
struct Fit<'a>(&'a [u8]);

impl Task for Fit<'_> {
    type Output = usize;

    fn run<P: Complete>(mut self) -> usize {
        let mut reader = Reader::new(&mut self.0, Strictness::Lenient);
        P::read(&mut reader).map_or(reader.rows_read(), |_| usize::MAX)
    }
}

/// Gives a puzzle's `Input` and witness their `FromStr`.
macro_rules! parse_as {
    ($puzzle:ty, $witness:ty) => {
        impl std::str::FromStr for Input {
            type Err = gridjudge_core::InputError;

            /// Reads the contest's format, at any size and in the forms that people paste it in.
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <$puzzle>::parse(text, gridjudge_core::text::Strictness::Lenient)
            }
        }

        impl std::str::FromStr for $witness {
            type Err = gridjudge_core::InputError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <$puzzle>::parse_witness(text)
            }
        }
    };
}
use parse_as;
