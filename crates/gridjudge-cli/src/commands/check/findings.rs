//! What a check has found, and how that is printed.

use gridjudge_core::{Message, msg, printable};
use serde_json::json;

use crate::failure::{Details, Failure, Finished, Status};
use crate::ui::{self, paint, tr};

/// A longer input is only named.
const SHOWN_LINES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Fine,
    Weak,
    Wrong,
}

impl Level {
    fn id(self) -> &'static str {
        ["ok", "weak", "wrong"][self as usize]
    }
}

struct Finding {
    level: Level,
    /// Stable, for scripts.
    topic: &'static str,
    message: Message,
    input: Option<String>,
}

#[derive(Default)]
pub struct Findings(Vec<Finding>);

impl Findings {
    pub fn fine(&mut self, topic: &'static str, message: Message) {
        self.0.push(Finding { level: Level::Fine, topic, message, input: None });
    }

    pub fn weak(&mut self, topic: &'static str, message: Message) {
        self.0.push(Finding { level: Level::Weak, topic, message, input: None });
    }

    pub fn wrong(&mut self, topic: &'static str, message: Message, input: Option<&str>) {
        self.0.push(Finding { level: Level::Wrong, topic, message, input: input.map(str::to_owned) });
    }

    pub fn failure(&mut self, topic: &'static str, failure: &Failure) {
        self.wrong(topic, placed(failure), None);
    }

    pub fn print(&self, puzzle: &str, as_json: bool) -> Finished {
        let is_sound = self.0.iter().all(|finding| finding.level != Level::Wrong);
        if as_json {
            let object = |Finding { level, topic, message, input }: &Finding| json!({ "level": level.id(), "topic": topic, "text": tr(message), "input": input });
            ui::out_json(
                &json!({ "puzzle": puzzle, "sound": is_sound, "findings": self.0.iter().map(object).collect::<Vec<_>>() }),
            )?;
        } else {
            ui::out(&self.0.iter().map(lines).collect::<String>())?;
        }
        Ok(if is_sound { Status::Done } else { Status::Wrong })
    }
}

/// A failure as one message, with its place in front.
pub fn placed(failure: &Failure) -> Message {
    let Details { message, source, .. } = failure.details();
    source.as_ref().map_or(message.clone(), |(name, place)| {
        msg!("check-at", place = format!("{name}:{}:{}", place.line, place.column()), what = message.clone())
    })
}

fn lines(finding: &Finding) -> String {
    const INDENT: usize = 7;
    let style = [ui::GOOD, ui::ACCENT, ui::BAD][finding.level as usize];
    let label = paint(style, ui::pad(&tr(&msg!(format!("check-level-{}", finding.level.id()))), INDENT));
    let input = finding
        .input
        .iter()
        .filter(|input| input.lines().count() <= SHOWN_LINES)
        .flat_map(|input| input.lines());
    let input: String = input.map(|line| [&" ".repeat(INDENT), &*printable(line), "\n"].concat()).collect();
    label + ui::wrap(&tr(&finding.message), INDENT).trim_start() + &input
}
