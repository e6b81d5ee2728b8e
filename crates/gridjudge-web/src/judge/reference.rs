//! A pasted right program, as the source of a problem's answers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gridjudge_core::problem::{Oracle, OracleError};
use gridjudge_core::{Input, Message, msg};

use super::host::{Ending, GRACE, Host, Role, Run};
use crate::trouble::{Trouble, json};

/// The real limit is not known, and this is longer than most.
const LIMIT: Duration = Duration::from_secs(10);

pub struct Reference {
    host: Arc<dyn Host>,
    if_stuck: String,
    answers: Mutex<HashMap<String, Result<String, OracleError>>>,
}

impl Reference {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self { host, if_stuck: json(&Trouble::from(msg!("reference-stuck"))), answers: Mutex::default() }
    }

    pub fn run(&self, input: &str) -> Run {
        self.host.run(Role::Reference, input, LIMIT, &self.if_stuck, LIMIT + GRACE)
    }
}

/// Why a run of the reference gave no answer.
pub fn failure(run: &Run) -> Message {
    match run.ending {
        Ending::Crash => msg!("reference-crashed", said = run.stderr.lines().last().unwrap_or(&run.detail)),
        _ => msg!("reference-over-limit"),
    }
}

impl Oracle for Reference {
    fn answer(&self, _: &Input, text: &str) -> Result<String, OracleError> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry(text.to_owned()).or_insert_with(|| match self.run(text) {
            Run { ending: Ending::Exited, output, .. } => Ok(output.trim_end().to_owned()),
            // The format is a guess, so the input may be one that the problem does not have.
            run => Err(OracleError { reason: failure(&run), is_fatal: false }),
        });
        answer.clone()
    }
}
