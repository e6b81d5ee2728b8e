//! The part of a report that says what was guessed, and what leads there are.

use std::io;

use gridjudge_core::{Message, msg};
use gridjudge_judge::against::{Assumed, Lead, Speed};
use gridjudge_render::ansi::{self, Colours};

use super::layout::{excerpt, heading, page, prose, section, table};
use crate::files;
use crate::ui::{self, paint};

/// A larger board or input is left to its file.
const MOST_LINES: usize = 24;

pub fn picture(assumed: &Assumed) -> String {
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let scene = assumed.picture.iter().flat_map(gridjudge_core::scene::Replay::scenes).next();
    let scene = scene.filter(|scene| scene.tiles.rows().max(scene.tiles.cols()) <= MOST_LINES);
    scene.map_or_else(String::new, |scene| {
        let lines = ansi::still(scene, if has_colour { Colours::Indexed } else { Colours::None });
        heading(&msg!("guessed-board")) + &lines.join("\n") + "\n"
    })
}

/// The leads first, since they are what there is to act on.
pub fn of(assumed: &Assumed) -> String {
    let format = section(&assumed.title(), &assumed.layout) + &section(&assumed.kept_title(), &assumed.kept);
    let open = prose(assumed.doubts.iter().chain([&msg!("guessed-keep-it")]), 0);
    page(assumed.leads.iter().map(lead).chain([format, open]))
}

/// How to have speed tested, or to have it tested against the right time.
pub fn speed_pointer(assumed: &Assumed) -> Message {
    match assumed.speed {
        Speed::Untested(_) => msg!("pointer-limits"),
        Speed::Tested | Speed::Capped(_) => msg!("pointer-time-limit"),
        Speed::Unreached => msg!("pointer-description"),
    }
}

fn lead(lead: &Lead) -> String {
    let lines = |style, text: &str| match text {
        "" => vec![ui::tr(&msg!("judge-nothing"))],
        _ => excerpt(text, 4, 2).iter().map(|line| paint(style, line)).collect(),
    };
    let confirm = match &lead.file {
        Some(path) => msg!("lead-confirm-file", path = files::shown(path)),
        None => msg!("lead-confirm"),
    };
    let is_shown = lead.file.is_none() || lead.input.lines().count() <= MOST_LINES;
    heading(&lead.title())
        + &prose([&lead.explanation()], 2)
        + if is_shown { &lead.input } else { "" }
        + &table(&[
            (msg!("judge-label-expected"), lines(ui::GOOD, &lead.expected)),
            (msg!("judge-label-got"), lines(ui::BAD, &lead.got)),
        ])
        + &prose([&confirm], 2)
}
