//! `gridjudge completions` and `gridjudge man`, made from the same descriptions as the help.

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};
use gridjudge_core::msg;

use crate::failure::{Finished, Status};
use crate::ui;
use crate::usage::help;

pub fn completions(shell: Shell, mut root: Command) -> Finished {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "gridjudge", &mut script);
    ui::out_plain(script)?;
    Ok(Status::Done)
}

/// One page with a section for each command, so that there is one file to install.
pub fn man_page(root: &Command) -> Finished {
    let man = Man::new(root.clone());
    let mut page = Vec::new();
    for render in [Man::render_title, Man::render_name_section, Man::render_synopsis_section] {
        render(&man, &mut page).expect("writing to memory cannot fail");
    }
    let mut roff = Roff::new();
    roff.control("SH", ["DESCRIPTION"]);
    describe(root, &mut roff);
    roff.control("SH", ["COMMANDS"]);
    for command in root.get_subcommands().filter(|command| command.get_name() != "help") {
        let usage = command.clone().render_usage().to_string();
        roff.control("SS", [command.get_name()]);
        roff.text([bold(usage.trim_start_matches("Usage: "))]).control("PP", []);
        describe(command, &mut roff);
    }
    page.extend(roff.to_roff().into_bytes());
    ui::out_plain(page)?;
    Ok(Status::Done)
}

fn describe(command: &Command, roff: &mut Roff) {
    for paragraph in
        command.get_about().map(ToString::to_string).into_iter().chain(help::extra(command, "more"))
    {
        roff.text([roman(paragraph)]).control("PP", []);
    }
    for arg in command.get_arguments() {
        roff.control("TP", []).text([bold(arg.to_string())]);
        roff.text([roman(arg.get_help().map(ToString::to_string).unwrap_or_default())]);
    }
    roff.control("PP", [])
        .text([italic(ui::tr(&msg!("heading-example")))])
        .control("RS", [])
        .control("nf", []);
    for line in help::extra(command, "example").unwrap_or_default().lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).control("RE", []);
}
