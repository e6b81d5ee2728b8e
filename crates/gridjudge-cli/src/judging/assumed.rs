//! What a judging on a guessed format rests on, and what lies just outside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridjudge_core::lab::Verdict;
use gridjudge_core::scene::Replay;
use gridjudge_core::{Dice, Message, Problem};
use gridjudge_guess::Guess;
use serde_json::{Value, json};

use crate::{files, output, ui};

pub struct Assumed {
    pub samples: usize,
    pub layout: Vec<Message>,
    /// What every input keeps because every sample does.
    pub kept: Vec<Message>,
    /// What the samples leave open.
    pub doubts: Vec<Message>,
    pub leads: Vec<Lead>,
    /// The counterexample's board, since `show` cannot be told the problem.
    pub picture: Option<Replay>,
}

/// A difference that is a fault only if the real problem allows its input.
pub struct Lead {
    pub given_up: Message,
    /// What the verdict would be.
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub file: Option<PathBuf>,
}

impl Lead {
    /// Named for its text, so that finding it again makes no second file.
    pub fn save(&self, problem: &Problem, folder: &Path) -> io::Result<PathBuf> {
        let tag = Dice::named(&self.input).bits() >> 40;
        let path = folder.join(format!("{}-{tag:06x}.txt", problem.name()));
        fs::create_dir_all(folder)?;
        if !fs::read(&path).is_ok_and(|known| known == self.input.as_bytes()) {
            output::create(&path, self.input.as_bytes())?;
        }
        Ok(path)
    }
}

impl Assumed {
    pub fn of(guess: &Guess, samples: usize) -> Self {
        let (layout, kept, doubts) = (guess.layout_words(), guess.kept_words(), guess.doubts());
        Self { samples, layout, kept, doubts, leads: Vec::new(), picture: None }
    }

    pub(super) fn json(&self) -> Value {
        const LONGEST_OUTPUT: usize = 4096;
        let texts = |messages: &[Message]| messages.iter().map(ui::tr).collect::<Value>();
        let lead = |lead: &Lead| {
            json!({
                "assumption": ui::tr(&lead.given_up),
                "verdict": lead.verdict.id(),
                "input": lead.input,
                "expected": lead.expected,
                "got": lead.got.chars().take(LONGEST_OUTPUT).collect::<String>(),
                "file": lead.file.as_deref().map(files::shown),
            })
        };
        json!({
            "format": texts(&self.layout),
            "kept": texts(&self.kept),
            "doubts": texts(&self.doubts),
            "leads": self.leads.iter().map(lead).collect::<Value>(),
        })
    }
}
