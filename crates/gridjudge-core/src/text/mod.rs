//! Reading text as people really bring it, and saying where it is wrong.
//!
//! Bytes become lines in `lines`, lines become numbers in `reader`, rows of
//! cells in `board` and moves in `moves`. Nothing is read ahead of need, so a
//! bad header or an endless stream is refused at once.

mod board;
mod error;
mod lines;
mod map;
mod moves;
mod printer;
mod reader;
mod strict;

pub use board::{Alphabet, Mark, check_open, check_size, write_board};
pub use error::{Excerpt, InputError, Place};
pub use map::read_map;
pub use printer::Printer;
pub use reader::Field;
pub use reader::{Reader, Strictness};

/// The most cells a side that any puzzle takes.
pub const MAX_SIDE: usize = 4096;
