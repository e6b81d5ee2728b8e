//! A pasted program, as the judge runs it through the sandbox.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use gridjudge::problems;
use gridjudge_core::lab::{self, Extent, Halt, Manner, Request, Verdict};
use gridjudge_core::scene::words;
use gridjudge_core::{Message, Problem, msg};
use gridjudge_judge::{
    Circumstance, Facts, Judgement, Program, Purpose, Run, Settings, Trials, is_small, progress_words,
};

use super::host::{self, Ending, GRACE, Host, Role, Unsupported};
use super::{report, submission};
use crate::trouble::json;

/// As at the command line.
const STRESS: Duration = Duration::from_secs(3);
/// On the real judge. A small input that takes longer is most likely one on which the program never ends.
const HASTY_LIMIT: Duration = Duration::from_millis(500);
/// For each trial of such a program, most of which hang too.
const HASTY_TRIAL: Duration = Duration::from_millis(40);

pub struct Pasted<'a> {
    problem: &'a Problem,
    host: &'a dyn Host,
    language: submission::Language,
    facts: Facts,
    is_guessed: bool,
    /// The reply, as JSON, once a failure is known.
    so_far: Mutex<Option<String>>,
    is_hasty: AtomicBool,
    /// The first input whose run haste cut short.
    cut_short: OnceLock<String>,
}

impl<'a> Pasted<'a> {
    pub fn new(problem: &'a Problem, program: &submission::Program, host: &'a dyn Host) -> Self {
        Self {
            problem,
            host,
            language: program.language,
            facts: program.facts(problem),
            is_guessed: false,
            so_far: None.into(),
            is_hasty: true.into(),
            cut_short: OnceLock::new(),
        }
    }

    pub fn on_guessed_inputs(self) -> Self {
        Self { is_guessed: true, ..self }
    }

    /// Judges in haste, so that an endless loop costs the whole limit only once, on the input to be shown.
    /// If the program does end there, the judging starts again without haste.
    pub fn judged(
        &self,
        seed: u64,
        judge: impl Fn(&Settings) -> Result<Judgement, Halt<Unsupported>>,
    ) -> Result<Judgement, Halt<Unsupported>> {
        let hasty = self.with_settings(seed, &judge)?;
        self.is_hasty.store(false, Relaxed);
        let Some(first) = self.cut_short.get() else { return Ok(hasty) };
        let shown = hasty.counterexample.as_ref().filter(|_| hasty.verdict == Some(Verdict::TimeLimit));
        let (input, limits) = (shown.map_or(first, |found| &found.text), self.facts.limits);
        let request =
            Request { input, time_limit: limits.stretched(limits.time), manner: Manner::Fresh, seed };
        if self.run(request).map_err(Halt::Program)?.ending == lab::Ending::TimeLimit {
            return Ok(hasty);
        }
        *self.so_far.lock().unwrap_or_else(PoisonError::into_inner) = None;
        self.with_settings(seed, judge)
    }

    /// Sets the reply that the page gives if a run never comes back.
    pub fn if_stuck(&self, reply: &impl serde::Serialize) {
        *self.so_far.lock().unwrap_or_else(PoisonError::into_inner) = Some(json(reply));
    }

    fn built(&self, code: &str, is_called: bool) -> Option<Box<dyn Trials + '_>> {
        let role = (self.language == submission::Language::Python).then(|| self.host.build(code))??;
        Some(Box::new(Edited { original: self, role, is_called }))
    }

    pub fn tell(&self, progress: Message) {
        self.host.progress(&json(&words(&msg!("stage", what = progress))));
    }

    pub fn with_settings<T>(&self, seed: u64, work: impl FnOnce(&Settings) -> T) -> T {
        work(&Settings {
            seed,
            stress: STRESS,
            extent: Extent::FirstFailure,
            jobs: 1,
            given: &[],
            given_names: &[],
            others: &|| problems::all().collect(),
            cancel: &AtomicBool::new(false),
            clock: &|| self.host.now(),
            progress: &|progress| self.tell(progress_words(progress)),
            provisional: &|judgement| self.if_stuck(&report::of(judgement, self.problem)),
        })
    }

    fn hosted(&self, Request { input, time_limit, .. }: Request) -> Result<host::Run, Unsupported> {
        let limits = self.facts.limits;
        let so_far = self.so_far.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let if_stuck = so_far.unwrap_or_else(|| {
            json(&report::of_stuck(
                self.problem,
                limits,
                input,
                self.is_guessed && !self.problem.examples.iter().any(|sample| sample == input),
            ))
        });
        let (whole, brief) = (limits.stretched(limits.time), limits.stretched(HASTY_LIMIT));
        let is_hasty = time_limit == whole && self.is_hasty.load(Relaxed) && is_small(self.problem, input);
        let run = self.host.run(
            Role::Program,
            &self.facts.fed(self.problem, input),
            if is_hasty { brief } else { time_limit },
            &if_stuck,
            whole + GRACE,
        );
        if is_hasty && run.ending == Ending::Time {
            self.cut_short.get_or_init(|| input.to_owned());
        }
        if run.ending == Ending::Unsupported { Err(Unsupported(run.detail)) } else { Ok(run) }
    }

    fn for_judge(&self, run: host::Run) -> Run {
        run.for_judge(self.language.runtime(), self.facts.signature.is_some())
    }
}

impl Program for Pasted<'_> {
    type Error = Unsupported;

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn run(&self, request: Request) -> Result<Run, Unsupported> {
        self.hosted(request).map(|run| self.for_judge(run))
    }
}

impl Trials for Pasted<'_> {
    fn try_run(&self, request: Request, circumstance: Circumstance) -> Option<Run> {
        let most = if self.is_hasty.load(Relaxed) && self.cut_short.get().is_some() {
            self.facts.limits.stretched(HASTY_TRIAL)
        } else {
            Duration::MAX
        };
        let request = Request { time_limit: request.time_limit.min(most), ..request };
        match circumstance {
            Circumstance::Usual => self.run(request).ok(),
            // No read can wait here, so one that asks for input is taken to wait for ever.
            Circumstance::Withheld => self.hosted(request).ok().map(|run| {
                let ending = if run.has_read { Ending::Time } else { run.ending };
                self.for_judge(host::Run { ending, ..run })
            }),
            Circumstance::Typed | Circumstance::File { .. } => None,
        }
    }

    fn edited(&self, code: &str) -> Option<Box<dyn Trials + '_>> {
        let site = self.facts.site();
        self.built(&site.program(self.facts.tongue(), code).ok()?, site.signature.is_some())
    }

    fn drafted(&self, code: &str, _: Purpose) -> Result<Box<dyn Trials + '_>, String> {
        self.built(code, false).ok_or_else(String::new)
    }
}

struct Edited<'a> {
    original: &'a Pasted<'a>,
    role: Role,
    is_called: bool,
}

impl Trials for Edited<'_> {
    fn try_run(&self, Request { input, time_limit, .. }: Request, circumstance: Circumstance) -> Option<Run> {
        let Pasted { host, so_far, language, .. } = self.original;
        let if_stuck = so_far.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let if_stuck = if_stuck.filter(|_| circumstance == Circumstance::Usual)?;
        Some(
            host.run(self.role, input, time_limit, &if_stuck, time_limit + GRACE)
                .for_judge(language.runtime(), self.is_called),
        )
    }
}
