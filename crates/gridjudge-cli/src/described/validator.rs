//! A program as a guarantee: it reads an input, and its exit code says whether that is valid.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gridjudge_core::format::Format;
use gridjudge_core::problem::Require;
use gridjudge_core::{Case, Message, msg};
use sha2::{Digest, Sha256};

use super::helper::Helper;
use crate::process::{Ending, Exit};

const PATIENCE: Duration = Duration::from_secs(10);
/// The second is the way of problem packages.
const VALID: [Exit; 2] = [Exit::Code(0), Exit::Code(42)];

pub(super) struct Validator {
    helper: Arc<Helper>,
    format: Format,
    /// A case is asked about again whenever it is mended, shrunk or read.
    known: Mutex<HashMap<[u8; 32], Result<(), Message>>>,
}

impl Validator {
    pub fn new(helper: Arc<Helper>, format: Format) -> Self {
        Self { helper, format, known: Mutex::default() }
    }

    fn ask(&self, text: &str) -> Result<(), Message> {
        let run = self.helper.run_quick(text, PATIENCE)?;
        match run.ending {
            Ending::Exited(exit) if VALID.contains(&exit) => Ok(()),
            Ending::Exited(_) => {
                Err(msg!("validator-refuses", path = self.helper.name(), said = self.helper.last_words(&run)))
            }
            _ => self.helper.output(&run, PATIENCE).map(drop),
        }
    }
}

impl Require for Validator {
    fn check(&self, case: &Case) -> Result<(), Message> {
        let text = self.format.print(&vec![case.clone(); *self.format.tried_cases().start()].into());
        let (key, known) =
            (Sha256::digest(&text).into(), || self.known.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(verdict) = known().get(&key) {
            return verdict.clone();
        }
        let verdict = self.ask(&text);
        known().insert(key, verdict.clone());
        verdict
    }
}
