//! A right program as a source of answers, and the signs that an input is not one that it was written for.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use gridjudge_core::lab::Manner;
use gridjudge_core::problem::{Oracle, OracleError};
use gridjudge_core::{Input, Message, msg};
use gridjudge_guess::Probe;

/// For an input that is known to be valid.
pub(super) const FULL_PATIENCE: Duration = Duration::from_secs(20);
/// An input that takes the reference far longer than any sample is harder than the problem may allow.
const SLOWER_THAN_SAMPLES: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// For an input that is larger than the samples, within limits that the user gave.
const LARGE_PATIENCE: Duration = Duration::from_secs(10);
/// How much longer the checked build is waited for. If it hangs where the plain one ends, that one was lucky.
const CHECKED_SLOWNESS: u32 = 4;
/// Once inputs of one size have cost this much waiting, and most had no answer, no more of them are asked.
const FUTILE_WAIT: Duration = Duration::from_secs(5);
/// Past this the cache starts again.
const MOST_CACHED_BYTES: usize = 64 << 20;
/// How the reference reads is tried on this many samples.
const PROBED_SAMPLES: usize = 3;

/// A right program that is ready to run.
pub trait Reference: Send + Sync {
    /// With [`Manner::Checked`] only a defect or a hang counts as a failure, and the output means nothing.
    fn run(&self, input: &str, patience: Duration, manner: Manner) -> Result<Answer, Silence>;

    /// Whether it has a build for [`Manner::Checked`], as C and C++ do.
    fn has_checked(&self) -> bool {
        false
    }
}

#[derive(Clone, Default)]
pub struct Answer {
    /// Without the last line's ending.
    pub output: String,
    pub time: Duration,
}

/// Why a run gave no answer.
#[derive(Clone)]
pub struct Silence {
    pub reason: Message,
    /// Whether it only ran out of something, which a busy machine can cause too.
    pub is_limit: bool,
}

/// Where the inputs come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Every input is valid, so a failure stops the judging.
    Generator,
    GuessedText,
    /// Our caller reads them, so how much is read says nothing.
    GuessedArguments,
}

pub(super) struct Answers {
    reference: Arc<dyn Reference>,
    /// Each sample and its answer.
    samples: Vec<(String, Answer)>,
    source: Source,
    has_limits: bool,
    manners: OnceLock<Manners>,
    /// Whether the checked build passes the samples. Only then can that be asked of it on another input.
    is_clean: OnceLock<bool>,
    /// By the power of two of an input's length, and whether they are the checked build's.
    waits: Mutex<HashMap<(u32, bool), Waits>>,
    cache: Mutex<Cache>,
    hashers: [RandomState; 2],
}

/// How the reference reads the samples. Only that can be asked of it on another input.
struct Manners {
    stops_at_the_end: bool,
    needs_the_last_line: bool,
}

/// How the reference has fared on made-up inputs of one size.
#[derive(Default)]
struct Waits {
    answered: usize,
    missed: usize,
    lost: Duration,
    /// Why it last gave no answer in time, once that is what to expect.
    futile: Option<Silence>,
}

#[derive(Default)]
struct Cache {
    /// By the input's hashes, and whether the answer had to be beyond objection.
    known: HashMap<([u64; 2], bool), Result<String, Silence>>,
    bytes: usize,
}

fn doubled(text: &str) -> String {
    text.repeat(2)
}

fn without_last_line(text: &str) -> &str {
    &text[..text.trim_end().rfind('\n').map_or(0, |end| end + 1)]
}

impl Answers {
    pub fn new(
        reference: Arc<dyn Reference>,
        samples: Vec<(String, Answer)>,
        source: Source,
        has_limits: bool,
    ) -> Arc<Self> {
        let (manners, is_clean, waits, cache, hashers) = Default::default();
        Arc::new(Self { reference, samples, source, has_limits, manners, is_clean, waits, cache, hashers })
    }

    fn patience(&self, text: &str) -> Duration {
        let slowest = self.samples.iter().map(|(_, answer)| answer.time).max().unwrap_or_default();
        let usual = slowest * SLOWER_THAN_SAMPLES + LEAST_PATIENCE;
        match self.samples.iter().map(|(sample, _)| sample.len()).max() {
            _ if self.source == Source::Generator => FULL_PATIENCE,
            Some(longest) if self.has_limits && text.len() > longest => usual.max(LARGE_PATIENCE),
            _ => usual,
        }
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn cached(
        &self,
        text: &str,
        is_wary: bool,
        work: impl FnOnce() -> Result<String, Silence>,
    ) -> Result<String, Silence> {
        if let Some((_, answer)) = self.samples.iter().find(|(sample, _)| sample == text) {
            return Ok(answer.output.clone());
        }
        let key = (self.hashers.each_ref().map(|hasher| hasher.hash_one(text)), is_wary);
        if let Some(known) = self.cache().known.get(&key) {
            return known.clone();
        }
        let (output, mut cache) = (work(), self.cache());
        if cache.bytes > MOST_CACHED_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += size_of_val(&key) + size_of_val(&output) + output.as_ref().map_or(0, String::len);
        cache.known.insert(key, output.clone());
        output
    }

    fn output(&self, text: &str, patience: Duration, manner: Manner) -> Result<String, Silence> {
        self.reference.run(text, patience, manner).map(|answer| answer.output)
    }

    fn quick(&self, text: &str, patience: Duration) -> Result<String, Silence> {
        self.output(text, patience, Manner::Quick)
    }

    pub fn plain(&self, text: &str) -> Result<String, Silence> {
        self.cached(text, false, || self.unless_futile(text, self.patience(text), Manner::Quick))
    }

    /// Where most inputs break a promise such as "it can be solved", a search would be waited for on each.
    fn unless_futile(&self, text: &str, patience: Duration, manner: Manner) -> Result<String, Silence> {
        let size = (text.len().max(1).ilog2(), manner == Manner::Checked);
        let all = || self.waits.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(silence) = all().get(&size).and_then(|waits| waits.futile.clone()) {
            return Err(silence);
        }
        let (output, mut all) = (self.output(text, patience, manner), all());
        let waits = all.entry(size).or_default();
        match &output {
            Ok(_) => waits.answered += 1,
            Err(silence) if silence.is_limit && self.source != Source::Generator => {
                (waits.missed, waits.lost) = (waits.missed + 1, waits.lost + patience);
                if waits.lost >= FUTILE_WAIT && waits.missed > waits.answered + 1 {
                    waits.futile = Some(silence.clone());
                }
            }
            Err(_) => {}
        }
        output
    }

    /// The answer, unless the reference gave it by luck, or read more or less than the input.
    pub fn wary(&self, text: &str) -> Result<String, Silence> {
        self.cached(text, true, || {
            let output = self.plain(text)?;
            if self.is_clean() {
                let objection = |silence| Silence { reason: msg!("reference-unclean"), ..silence };
                let patience = FULL_PATIENCE.min(CHECKED_SLOWNESS * self.patience(text));
                self.unless_futile(text, patience, Manner::Checked).map_err(objection)?;
            }
            match self.misreading(text, &output, self.patience(text))? {
                Some(reason) => Err(Silence { reason, is_limit: false }),
                None => Ok(output),
            }
        })
    }

    /// How the reference, which gave `output`, read more or less than the input.
    fn misreading(&self, text: &str, output: &str, patience: Duration) -> Result<Option<Message>, Silence> {
        let manners = self.manners();
        Ok(if manners.stops_at_the_end && self.quick(&doubled(text), patience)? != output {
            Some(msg!("reference-reads-on"))
        } else if manners.needs_the_last_line
            && self.quick(without_last_line(text), patience).is_ok_and(|cut| cut == output)
        {
            Some(msg!("reference-stops-early"))
        } else {
            None
        })
    }

    /// Why the reference does not read these inputs as the layout has them. Some may well break a promise.
    pub fn refutation(&self, probe: &Probe) -> Option<Message> {
        let (patience, mut crash, mut is_answered) = (self.patience(""), None, false);
        for text in probe.smaller.iter().chain(&probe.larger) {
            match self.quick(text, patience) {
                Ok(output) => {
                    is_answered = true;
                    let misreading = self.misreading(text, &output, patience).ok().flatten();
                    // What changes its answer by itself shows nothing of how it reads.
                    if misreading.is_some() && self.quick(text, patience).is_ok_and(|again| again == output) {
                        return misreading;
                    }
                }
                Err(silence) if silence.is_limit => return None,
                Err(silence) => crash = Some(silence.reason),
            }
        }
        crash.filter(|_| probe.is_size && !is_answered)
    }

    /// Whether the last line matters in some larger input. That shows that it is read, which C tells in no other way.
    pub fn reads_to_the_end(&self, probe: &Probe) -> bool {
        let run = |text: &str| self.quick(text, self.patience("")).ok();
        let matters =
            |text: &String| run(text).is_some_and(|whole| run(without_last_line(text)) != Some(whole));
        !probe.is_size || probe.larger.is_empty() || probe.larger.iter().any(matters)
    }

    /// An ordinary run, whatever is known already.
    pub fn again(&self, text: &str) -> Result<Answer, Silence> {
        self.reference.run(text, FULL_PATIENCE, Manner::Fresh)
    }

    fn is_clean(&self) -> bool {
        let passes =
            |(text, _): &(String, Answer)| self.reference.run(text, FULL_PATIENCE, Manner::Checked).is_ok();
        *self.is_clean.get_or_init(|| self.samples.iter().all(passes))
    }

    fn manners(&self) -> &Manners {
        self.manners.get_or_init(|| {
            let probed = || self.samples.iter().take(PROBED_SAMPLES);
            let run = |text: &str| self.quick(text, self.patience(""));
            // C reads on past the end without a word, so a crash there is luck and need not come again.
            let is_refused =
                |text: &str| !self.reference.has_checked() && run(text).is_err_and(|why| !why.is_limit);
            let reads = self.source != Source::GuessedArguments;
            Manners {
                stops_at_the_end: reads
                    && probed()
                        .all(|(text, answer)| run(&doubled(text)).is_ok_and(|more| more == answer.output)),
                needs_the_last_line: reads && probed().all(|(text, _)| is_refused(without_last_line(text))),
            }
        })
    }

    /// `answer` is given each input's text.
    pub fn oracle(
        self: &Arc<Self>,
        answer: impl Fn(&Self, &str) -> Result<String, Silence> + Send + Sync + 'static,
    ) -> Arc<dyn Oracle> {
        Arc::new(Asking(Arc::clone(self), answer))
    }
}

struct Asking<F>(Arc<Answers>, F);

impl<F: Fn(&Answers, &str) -> Result<String, Silence> + Send + Sync> Oracle for Asking<F> {
    fn answer(&self, _: &Input, text: &str) -> Result<String, OracleError> {
        self.1(&self.0, text).map_err(|Silence { reason, .. }| OracleError {
            reason,
            is_fatal: self.0.source == Source::Generator,
        })
    }
}
