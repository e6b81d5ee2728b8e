//! How to draw a [`Replay`](crate::scene::Replay): for a terminal, as text, as a
//! picture that moves, or as a page. Nothing here knows which puzzle it draws.

pub mod ansi;
pub mod gif;
pub mod html;
pub mod plain;
pub mod svg;

mod layers;
mod lettering;
mod outline;
mod raster;
mod sheet;
mod timeline;
mod wrap;

use crate::messages::{Localize, Message};
use crate::msg;

/// Why a replay would not make a useful file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Board { rows: usize, cols: usize, limit: usize },
    Steps { steps: usize, limit: usize },
    Megabytes(usize),
}

impl Unfit {
    pub fn check_size(bytes: usize, megabytes: usize) -> Result<(), Self> {
        if bytes > megabytes * 1_000_000 { Err(Self::Megabytes(megabytes)) } else { Ok(()) }
    }
}

impl Localize for Unfit {
    fn message(&self) -> Message {
        match *self {
            Self::Board { rows, cols, limit } => {
                msg!("show-board-too-large", rows = rows, cols = cols, limit = limit)
            }
            Self::Steps { steps, limit } => msg!("show-picture-too-long", steps = steps, limit = limit),
            Self::Megabytes(limit) => msg!("show-file-too-large", limit = limit),
        }
    }
}
