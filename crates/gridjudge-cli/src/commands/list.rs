//! `gridjudge list`: the puzzles, and the names that each goes by.

use std::fmt::Write;

use gridjudge::problems::Kind;
use gridjudge_core::msg;

use crate::failure::{Finished, Status};
use crate::ui::{self, pad, paint};

pub fn run() -> Finished {
    let mut table = String::new();
    for info in Kind::ALL.iter().map(|kind| kind.info()) {
        let summary = ui::tr(&info.words("summary"));
        let _ = writeln!(
            table,
            "{} {}  {} {summary}",
            paint(ui::STRONG, pad(info.name, 6)),
            info.number,
            pad(info.korean_title, 10)
        );
    }
    ui::out(&table)?;
    ui::note(&msg!("list-hint", puzzle = Kind::ALL[0].info().name));
    Ok(Status::Done)
}
