//! What a judging on a guessed format rests on, and what lies just outside it.

use std::path::PathBuf;

use gridjudge_core::lab::Verdict;
use gridjudge_core::scene::Replay;
use gridjudge_core::{Message, msg};
use gridjudge_guess::{Doubt, Guess};

pub struct Assumed {
    pub samples: usize,
    pub layout: Vec<Message>,
    /// What every input keeps because every sample does.
    pub kept: Vec<Message>,
    /// What the samples leave open.
    pub doubts: Vec<Message>,
    /// The likeliest first.
    pub leads: Vec<Lead>,
    pub speed: Speed,
    /// Whether the counterexample is no sample, so that only the guess vouches for it.
    pub is_made_up: bool,
    /// Whether it has a size that no sample has.
    pub is_resized: bool,
    /// Whether there is no verdict because the guess is too weak for one.
    pub is_too_weak: bool,
    /// The counterexample's board, since `show` cannot be told the problem.
    pub picture: Option<Replay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speed {
    /// The sizes of these names were only as large as in the samples.
    Untested(Vec<String>),
    /// No input could be made and answered at the limits.
    Unreached,
    /// The limits are larger than any input that can be made, so a side or a length only went this far.
    Capped(i64),
    Tested,
}

/// A difference that is a fault only if the real problem allows its input.
pub struct Lead {
    /// What every sample has, and this input does not. It is empty if the guess as a whole is in doubt.
    pub given_up: Vec<Message>,
    /// Whether the problem probably allows it.
    pub is_likely: bool,
    /// What the verdict would be.
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    /// The output, or why there was none.
    pub got: String,
    /// Where the caller has saved it.
    pub file: Option<PathBuf>,
}

pub fn doubt_words(doubt: &Doubt) -> Message {
    match doubt {
        Doubt::Square => msg!("doubt-square"),
        Doubt::FirstRow => msg!("doubt-first-row"),
        Doubt::OneSize => msg!("doubt-one-size"),
    }
}

impl Assumed {
    pub(crate) fn of(guess: &Guess) -> Self {
        Self {
            samples: guess.inputs().len(),
            layout: guess.layout_words(),
            kept: guess.kept_words(),
            doubts: guess.doubts().iter().map(doubt_words).collect(),
            leads: Vec::new(),
            speed: Speed::Untested(guess.unstated_sizes()),
            is_made_up: false,
            is_resized: false,
            is_too_weak: false,
            picture: None,
        }
    }

    pub fn title(&self) -> Message {
        msg!("guessed-format", count = self.samples)
    }

    pub fn kept_title(&self) -> Message {
        msg!("guessed-kept", count = self.samples)
    }

    /// What must be read with this verdict.
    pub(crate) fn beside(&self, verdict: Verdict) -> Vec<Message> {
        if verdict != Verdict::Accepted {
            let resized = self.is_resized.then(|| msg!("guessed-resized"));
            return self.is_made_up.then(|| msg!("guessed-failure")).into_iter().chain(resized).collect();
        }
        let lead = self.leads.first().map(|lead| msg!("guessed-has-lead", likely = lead.likelihood()));
        let speed = match &self.speed {
            Speed::Untested(names) if names.is_empty() => msg!("speed-untested"),
            Speed::Untested(names) => msg!("speed-untested-for", names = names.join(", ")),
            Speed::Unreached => msg!("speed-unreached"),
            Speed::Capped(most) => msg!("speed-capped", most = *most),
            Speed::Tested => msg!("speed-tested"),
        };
        [msg!("guessed-accepted")].into_iter().chain(lead).chain([speed]).collect()
    }
}

impl Lead {
    fn likelihood(&self) -> &'static str {
        if self.is_likely { "yes" } else { "no" }
    }

    pub fn title(&self) -> Message {
        msg!("lead-title", verdict = self.verdict.title())
    }

    /// In one phrase, what the problem must not promise for this to be a fault.
    pub fn assumption(&self) -> Message {
        let all =
            self.given_up.iter().cloned().reduce(|first, next| msg!("lead-and", first = first, next = next));
        all.unwrap_or_else(|| msg!("lead-unknown-promise"))
    }

    pub fn explanation(&self) -> Message {
        match self.given_up.len() {
            0 => msg!("lead-in-doubt"),
            _ => msg!("lead-rests-on", kept = self.assumption(), likely = self.likelihood()),
        }
    }
}
