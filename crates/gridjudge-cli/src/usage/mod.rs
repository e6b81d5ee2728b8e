//! From the arguments to a command, with help and errors in the user's language.

pub mod help;
mod mistakes;
pub mod values;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use gridjudge_core::Lang;

use crate::failure::Failure;
use crate::ui;

// No doc comments on arguments: clap would print them, and the help is in the catalogue.
#[derive(Parser)]
#[command(name = "gridjudge", bin_name = "gridjudge", version)]
struct Arguments<C: Subcommand> {
    #[command(subcommand)]
    command: C,
    #[arg(long, global = true, value_name = "en|ko", value_parser = values::lang())]
    lang: Option<Lang>,
}

/// The command to run, or `None` if all that was asked for was help.
pub fn parse<C: Subcommand>(words: &[OsString]) -> Result<Option<C>, Failure> {
    // The catalogue is read only if the first try shows that there is something to say.
    if let Ok(arguments) = Arguments::try_parse_from(words) {
        if let Some(lang) = arguments.lang {
            ui::choose_lang(lang);
        }
        return Ok(Some(arguments.command));
    }
    if let Some(lang) = asked_lang(words) {
        ui::choose_lang(lang);
    }
    let mut described = described::<C>();
    let error =
        described.try_get_matches_from_mut(words).expect_err("describing the arguments does not change them");
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            ui::out(&error.render().ansi().to_string()).map(|()| None)
        }
        _ => Err(mistakes::explain(&error, &mut described, words)),
    }
}

/// Every command and argument, described in the user's language.
pub fn described<C: Subcommand>() -> clap::Command {
    let mut root = Arguments::<C>::command();
    // Building adds `--help`, `--version` and `help`, which need words too.
    root.build();
    help::describe(root)
}

/// The value of `--lang` among arguments that do not parse.
fn asked_lang(words: &[OsString]) -> Option<Lang> {
    let mut parts = words
        .iter()
        .filter_map(|word| word.to_str())
        .take_while(|&word| word != "--")
        .flat_map(|word| word.splitn(2, '='));
    parts.find(|&part| part == "--lang")?;
    Lang::of_locale(parts.next()?)
}
