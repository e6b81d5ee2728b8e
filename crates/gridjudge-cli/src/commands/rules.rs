//! `gridjudge rules`: a puzzle's statement and a worked example.

use std::fmt::Write;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::{Info, Message, msg};

use crate::failure::{Finished, Status};
use crate::ui::{self, paint, tr};
use crate::usage::values::PuzzleName;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        let info = P::INFO;
        let part = |part: &str| tr(&info.words(part));
        let example = P::example();
        let solution = P::solution(&example);
        let why: Vec<String> = P::narrate(&example, &solution).iter().map(tr).collect();
        let resources = tr(&msg!("rules-resources", seconds = info.contest_seconds, mib = Info::CONTEST_MIB));
        let sections: [(Message, String); 8] = [
            (msg!("rules-input"), part("format")),
            (msg!("rules-output"), part("output")),
            (msg!("rules-limits"), [part("limits"), resources, tr(&msg!("rules-beyond"))].join("\n")),
            (msg!("rules-example"), info.example.to_owned()),
            (msg!("rules-example-answer"), info.output(solution.answer())),
            (msg!("rules-example-why"), why.join("\n")),
            (msg!("rules-witness"), part("witness")),
            (msg!("rules-example-witness"), solution.witness().map(ToString::to_string).unwrap_or_default()),
        ];
        let heading =
            tr(&msg!("rules-heading", name = info.name, title = info.words("title"), number = info.number));
        let mut page = format!(
            "{}\n\n{}",
            paint(ui::ACCENT, heading),
            ui::wrap(&part("rules").replace('\n', "\n\n"), 0)
        );
        for (heading, body) in sections {
            let _ = write!(page, "\n{}\n{}", paint(ui::STRONG, tr(&heading)), ui::wrap(&body, 2));
        }
        let _ = writeln!(page, "\n{}", tr(&msg!("rules-try", puzzle = info.name)));
        ui::out(&page)?;
        Ok(Status::Done)
    }
}
