//! A problem's statement, put together from its own words and those that follow from its format.

use gridjudge_core::problem::OracleError;
use gridjudge_core::{Input, Lang, Message, Problem, msg};

use crate::failure::Failure;

/// Each part is paragraphs, one a line, and may be empty.
pub struct Statement {
    pub rules: String,
    pub input: String,
    pub output: String,
    pub limits: String,
}

impl Statement {
    pub fn of(problem: &Problem, lang: Lang) -> Self {
        let part = |derived: Vec<Message>, own: &str| {
            let lines = derived.into_iter().chain(problem.words(own)).map(|line| line.text(lang));
            lines.collect::<Vec<_>>().join("\n")
        };
        Self {
            rules: part(Vec::new(), "rules"),
            input: part(problem.format().words(), "meaning"),
            output: part(Vec::new(), "output"),
            limits: part(problem.format().limits(), "guarantee"),
        }
    }
}

pub fn example(problem: &Problem) -> Result<Input, Failure> {
    problem.example().ok_or_else(|| msg!("problem-no-example", puzzle = problem.name()).into())
}

/// The right output, without the last line's ending.
pub fn answer(problem: &Problem, input: &Input) -> Result<String, Failure> {
    problem.answer(input).map_err(|OracleError { reason, .. }| reason.into())
}

/// An output as a program prints it: each line ended, and nothing if it has none.
pub fn ended(output: String) -> String {
    if output.is_empty() { output } else { output + "\n" }
}
