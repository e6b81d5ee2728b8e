//! Advice for slips that are about the language or the input and output, not the puzzle's rules.
//!
//! A hint never changes a verdict, so it may go by what the program wrote to standard error.

use std::collections::HashSet;
use std::time::Duration;

use gridjudge::problems;
use gridjudge_core::{Input, Message, Problem, lab, msg};

use super::evidence::Evidence;
use super::trial::Trial;
use crate::interrupt;
use crate::languages::{Crash, Language, escaped};
use crate::process::{Ending, Limits};
use crate::runner::Built;

pub struct Advice {
    pub hints: Vec<Message>,
    pub is_proved: bool,
}

pub fn for_failure(trial: &Trial, found: &lab::Counterexample<Evidence>, source: &str) -> Advice {
    let mut hints = Vec::new();
    if found.mistakes.is_empty() {
        let mut others = problems::all().filter(|other| other.name() != trial.problem.name());
        let limits = Limits { time: trial.limits.time.min(Duration::from_millis(400)), ..trial.limits };
        hints.extend(match others.find(|other| Solves { built: trial.built, limits }.mostly(other)) {
            Some(other) => {
                Some(msg!("hint-other-puzzle", other = other.name(), asked = trial.problem.name()))
            }
            None => for_run(trial, found, source),
        });
    }
    Advice { is_proved: !hints.is_empty(), hints }
}

fn for_run(trial: &Trial, found: &lab::Counterexample<Evidence>, source: &str) -> Option<Message> {
    let run = found.run.extra.run()?;
    let advice = Crash::find(trial.built.artifact.language, &run.stderr)
        .and_then(|crash| crash.hint(trial.problem.name()));
    match run.ending {
        Ending::Exited(_) if advice.is_some() => advice,
        _ if opens_a_file(source)
            && !(Solves { built: trial.built, limits: trial.limits }).example(trial.problem) =>
        {
            Some(msg!("hint-reads-file"))
        }
        Ending::Exited(_) if run.succeeded() => {
            for_output(&escaped(&found.run.output), &found.expected, source)
        }
        Ending::Exited(_) => {
            lab::same_tokens(&found.expected, &found.run.output).then(|| msg!("hint-exit-code"))
        }
        Ending::OverTime if trial.built.artifact.language == Some(Language::Python) => {
            Some(msg!("hint-slow-python"))
        }
        Ending::OverTime => Some(msg!("hint-slow")),
        Ending::OverMemory => Some(msg!("hint-memory")),
        Ending::OverOutput => Some(msg!("hint-flood")),
        Ending::Cancelled => None,
    }
}

/// Whether a line that is not a comment redirects the input or names a text file.
fn opens_a_file(source: &str) -> bool {
    let mut code =
        source.lines().map(str::trim_start).filter(|line| !line.starts_with("//") && !line.starts_with('#'));
    code.any(|line| ["freopen", "System.setIn", ".txt\"", ".txt'"].iter().any(|sign| line.contains(sign)))
}

fn for_output(got: &str, expected: &str, source: &str) -> Option<Message> {
    let words: Vec<&str> = got.split_ascii_whitespace().collect();
    let has_prompt =
        ["input(\"", "input('", "input(f\"", "input(f'"].iter().any(|call| source.contains(call));
    let same_number = |word: &str| word.parse::<f64>().is_ok_and(|number| Ok(number) == expected.parse());
    Some(match words[..] {
        [] => msg!("hint-no-output"),
        [word] if word.eq_ignore_ascii_case(expected) || same_number(word) => {
            msg!("hint-spelling", expected = expected)
        }
        [word] if word.parse::<f64>().is_ok() => return None,
        _ if has_prompt => msg!("hint-prompt"),
        [word] if !word.contains(expected) => return None,
        _ => msg!("hint-extra-output"),
    })
}

/// Whether the program mostly solves some puzzle: its example, and most of a few random boards.
struct Solves<'a> {
    built: &'a Built,
    limits: Limits,
}

impl Solves<'_> {
    fn example(&self, problem: &Problem) -> bool {
        problem.example().is_some_and(|example| self.right_answer(problem, &example).is_some())
    }

    /// The answer, if the program gives it.
    fn right_answer(&self, problem: &Problem, input: &Input) -> Option<String> {
        let expected = problem.answer(input).ok()?;
        let limits = Limits { time: self.limits.time.min(Duration::from_secs(1)), ..self.limits };
        let run = self.built.run(&problem.print(input), limits, &interrupt::raised).ok()?;
        (run.succeeded() && lab::same_tokens(&expected, &run.stdout)).then_some(expected)
    }

    fn mostly(&self, problem: &Problem) -> bool {
        if !self.example(problem) {
            return false;
        }
        let boards = (0..10).filter_map(|seed| problem.generate(&problem.families[0], 5, seed));
        let right: Vec<String> = boards.filter_map(|input| self.right_answer(problem, &input)).collect();
        // One answer for everything can be right by luck.
        right.len() >= 7 && right.iter().collect::<HashSet<_>>().len() > 1
    }
}
