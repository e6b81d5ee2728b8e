//! The PUZZLE argument of every command.

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser, ValueParserFactory};
use gridjudge::problems;
use gridjudge_core::{Problem, msg};

use crate::failure::Failure;
use crate::usage::values::one_of;

/// A problem as the user named it.
#[derive(Clone)]
pub struct Puzzle(String);

impl Puzzle {
    pub fn load(&self) -> Result<&'static Problem, Failure> {
        match problems::find(&self.0)[..] {
            [problem] => Ok(problem),
            [] => {
                let reason = one_of(&self.0, &problems::names().collect::<Vec<_>>());
                Err(msg!("usage-bad-value", name = "<PUZZLE>", value = self.0.as_str(), reason = reason)
                    .into())
            }
            ref several => {
                let named = |problem: &&Problem| {
                    format!("{} ({})", problem.name(), problem.about().number.unwrap_or(0))
                };
                let names = several.iter().map(named).collect::<Vec<_>>().join(", ");
                Err(msg!("usage-shared-title", title = self.0.as_str(), names = names).into())
            }
        }
    }
}

/// Takes any word, and offers the built-in names to shell completion.
#[derive(Clone)]
pub struct Parser;

impl ValueParserFactory for Puzzle {
    type Parser = Parser;

    fn value_parser() -> Parser {
        Parser
    }
}

impl TypedValueParser for Parser {
    type Value = Puzzle;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Puzzle, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value).map(Puzzle)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problems::names().map(PossibleValue::new)))
    }
}
