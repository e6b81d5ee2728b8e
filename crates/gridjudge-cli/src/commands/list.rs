//! `gridjudge list`: the problems, and the names that each goes by.

use std::fmt::Write;

use gridjudge::problems;
use gridjudge_core::{Problem, msg};
use unicode_width::UnicodeWidthStr;

use crate::failure::{Finished, Status};
use crate::ui::{self, pad, paint};

pub fn run() -> Finished {
    let title = |problem: &'static Problem| problem.about().title.as_deref().unwrap_or_default();
    let name_width = problems::names().map(str::len).max().unwrap_or(0);
    let title_width = problems::all().map(|problem| title(problem).width()).max().unwrap_or(0);
    let mut table = String::new();
    for problem in problems::all() {
        let name = paint(ui::STRONG, pad(problem.name(), name_width));
        let (number, title) = (problem.about().number.unwrap_or(0), pad(title(problem), title_width));
        let summary = problem.words("summary").as_ref().map(ui::tr).unwrap_or_default();
        let _ = writeln!(table, "{name} {number:>5}  {title}  {summary}");
    }
    ui::out(&table)?;
    ui::note(&msg!("list-hint", puzzle = problems::names().next().unwrap_or_default()));
    Ok(Status::Done)
}
