//! Clap's errors in the user's language.

use std::error::Error;
use std::ffi::OsString;
use std::num::ParseIntError;

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use gridjudge_core::{Message, msg};

use super::values::Refusal;
use crate::failure::Failure;
use crate::ui;

pub fn explain(error: &clap::Error, root: &mut Command, words: &[OsString]) -> Failure {
    let context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let name = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let message = match error.kind() {
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            ui::err(&format!("{}\n", root.render_help().ansi()));
            return msg!("usage-missing", name = "<COMMAND>").into();
        }
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", name = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => msg!("usage-unknown-argument", name = name),
        ErrorKind::TooManyValues => msg!("usage-unknown-argument", name = value),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", name = name),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            other if other == name => msg!("usage-repeated", name = name),
            other => msg!("usage-conflict", name = name, other = other),
        },
        ErrorKind::InvalidValue if value.is_empty() => msg!("usage-needs-value", name = name),
        ErrorKind::InvalidValue => {
            let reason = msg!("usage-one-of", allowed = context(ContextKind::ValidValue));
            msg!("usage-bad-value", name = name, value = value, reason = reason)
        }
        ErrorKind::ValueValidation => {
            msg!("usage-bad-value", name = name, value = value, reason = refusal(error))
        }
        other => msg!("usage-other", problem = other.to_string()),
    };
    let command = words.iter().skip(1).find_map(|word| root.find_subcommand(word));
    let command = command.map_or_else(
        || root.get_name().to_owned(),
        |command| format!("{} {}", root.get_name(), command.get_name()),
    );
    Failure::new(message).hint(suggestion(error)).hint(msg!("usage-see-help", command = command))
}

fn refusal(error: &clap::Error) -> Message {
    match error.source() {
        Some(source) if source.is::<ParseIntError>() => msg!("usage-whole-number"),
        Some(source) => match source.downcast_ref::<Refusal>() {
            Some(Refusal(message)) => message.clone(),
            None => msg!("usage-other", problem = source.to_string()),
        },
        None => msg!("usage-other", problem = error.kind().to_string()),
    }
}

fn suggestion(error: &clap::Error) -> Option<Message> {
    let kinds = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let name = match kinds.into_iter().find_map(|kind| error.get(kind))? {
        // Clap lists the closest last.
        ContextValue::Strings(names) => names.last()?.clone(),
        name => name.to_string(),
    };
    Some(msg!("usage-did-you-mean", name = name))
}
