//! A program as a source of answers, each of which is worked out once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridjudge_core::lab::Manner;
use gridjudge_core::problem::{Oracle, OracleError};
use gridjudge_core::{Input, Message};
use gridjudge_judge::against::{self, Answer, Silence};
use sha2::{Digest, Sha256};

use super::helper::{Helper, over_time};
use crate::interrupt;
use crate::process::Ending;

/// Past this the cache starts again.
const MOST_CACHED_BYTES: usize = 64 << 20;

pub struct Reference {
    pub helper: Helper,
    /// For one run.
    pub patience: Duration,
    /// Whether a failure stops the judging. Otherwise the input is passed over.
    is_trusted: bool,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    answers: HashMap<[u8; 32], Result<String, Message>>,
    bytes: usize,
}

impl Reference {
    pub(super) fn new(helper: Helper, patience: Duration, is_trusted: bool) -> Arc<Self> {
        Arc::new(Self { helper, patience, is_trusted, cache: Mutex::default() })
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn output(&self, text: &str) -> Result<String, Message> {
        let key = Sha256::digest(text).into();
        if let Some(known) = self.cache().answers.get(&key) {
            return known.clone();
        }
        let Self { helper, patience, .. } = self;
        let output = helper.run_confirmed(text, *patience).and_then(|run| helper.output(&run, *patience));
        let mut cache = self.cache();
        if cache.bytes > MOST_CACHED_BYTES {
            *cache = Cache::default();
        }
        if !interrupt::raised() {
            cache.bytes += size_of_val(&key) + size_of_val(&output) + output.as_ref().map_or(0, String::len);
            cache.answers.insert(key, output.clone());
        }
        output
    }
}

impl Oracle for Reference {
    fn answer(&self, _: &Input, text: &str) -> Result<String, OracleError> {
        self.output(text).map_err(|reason| OracleError { reason, is_fatal: self.is_trusted })
    }
}

/// For a part of a problem that must own its oracle.
pub(super) struct Shared(pub Arc<Reference>);

impl Oracle for Shared {
    fn answer(&self, input: &Input, text: &str) -> Result<String, OracleError> {
        self.0.answer(input, text)
    }
}

impl against::Reference for Helper {
    fn run(&self, input: &str, patience: Duration, manner: Manner) -> Result<Answer, Silence> {
        let failed = |reason| Silence { reason, is_limit: false };
        let run = match manner {
            Manner::Checked => {
                return match self.run_checked(input, patience) {
                    Some((_, Some(defect))) => Err(failed(defect)),
                    Some((Ending::OverTime, _)) => {
                        Err(Silence { reason: over_time(patience), is_limit: true })
                    }
                    _ => Ok(Answer::default()),
                };
            }
            Manner::Quick => self.run_confirmed(input, patience),
            Manner::Fresh => Self::run(self, &[], input, patience),
        };
        let run = run.map_err(failed)?;
        let is_limit = !matches!(run.ending, Ending::Exited(_));
        let output = self.output(&run, patience).map_err(|reason| Silence { reason, is_limit })?;
        Ok(Answer { output, time: run.time })
    }

    fn has_checked(&self) -> bool {
        Self::has_checked(self)
    }
}
