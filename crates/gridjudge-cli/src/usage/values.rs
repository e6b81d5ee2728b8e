//! Reading the values of arguments.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridjudge::Pos;
use gridjudge_core::{Lang, Message, msg};

/// Why a value will not do.
#[derive(Debug)]
pub struct Refusal(pub Message);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text(Lang::En))
    }
}

impl Error for Refusal {}

/// Says which names there are, and which of them `given` may be a slip for.
pub fn one_of(given: &str, names: &[&str]) -> Message {
    let reason = msg!("usage-one-of", allowed = names.join(", "));
    let scored = names.iter().map(|&name| (strsim::jaro(&given.to_lowercase(), name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > 0.7 => {
            msg!("usage-reason-and-guess", reason = reason, name = name)
        }
        _ => reason,
    }
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code))
        .map(|code| Lang::of_locale(&code).unwrap_or_default())
}

pub fn positive(text: &str) -> Result<usize, Refusal> {
    text.parse().ok().filter(|&number| number > 0).ok_or_else(|| Refusal(msg!("usage-positive-number")))
}

pub fn seconds(text: &str) -> Result<Duration, Refusal> {
    let time = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| Refusal(msg!("usage-seconds")))
}

/// A time limit, or none.
#[derive(Clone, Copy)]
pub struct TimeLimit(pub Option<Duration>);

pub fn time_limit(text: &str) -> Result<TimeLimit, Refusal> {
    Ok(TimeLimit(if text == "none" { None } else { Some(seconds(text)?) }))
}

/// A limit on moves, or none.
#[derive(Clone, Copy)]
pub struct MoveLimit(pub Option<u64>);

impl fmt::Display for MoveLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(limit) => limit.fmt(f),
            None => f.write_str("none"),
        }
    }
}

pub fn move_limit(text: &str) -> Result<MoveLimit, Refusal> {
    let limit = if text == "none" {
        None
    } else {
        Some(text.parse().map_err(|_| Refusal(msg!("usage-count-or-none")))?)
    };
    Ok(MoveLimit(limit))
}

pub fn place(text: &str) -> Result<Pos, Refusal> {
    // PowerShell may turn an unquoted `3,12` into `3 12`.
    let parse = |(row, col): (&str, &str)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?));
    text.split_once([',', ' ']).and_then(parse).ok_or_else(|| Refusal(msg!("usage-place")))
}
