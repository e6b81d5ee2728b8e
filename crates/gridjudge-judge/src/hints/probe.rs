//! Quick trials of a program that has failed, on a few small inputs whose answers differ.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use gridjudge_core::lab::{Ending, Manner};
use gridjudge_core::problem::{Comparison, LIGHT_SIZE};
use gridjudge_core::{Input, Problem, escaped};

use crate::program::{Circumstance, Run, Trials};
use crate::runtime::Runtime;
use crate::trial::{Found, Trial};

/// No trial starts once the program has run this long in all. A busy machine so costs no hint.
const BUDGET: Duration = Duration::from_secs(6);
const SAMPLES: usize = 6;
const MOST_DRAWS: u64 = 40;

pub struct Sample<'a> {
    problem: &'a Problem,
    pub input: Input,
    pub text: String,
    pub expected: String,
}

impl<'a> Sample<'a> {
    pub fn of(problem: &'a Problem, input: Input) -> Option<Self> {
        Some(Self { problem, text: problem.print(&input), expected: problem.answer(&input).ok()?, input })
    }

    /// The example and some small inputs. No answer is on more than half, so luck passes few.
    pub fn several(problem: &'a Problem) -> Vec<Self> {
        let families = problem.families.iter().cycle();
        let drawn =
            (0..MOST_DRAWS).zip(families).filter_map(|(seed, family)| problem.generate(family, 5, seed));
        let (mut samples, mut repeats) = (Vec::<Self>::new(), Vec::<Self>::new());
        for sample in problem.example().into_iter().chain(drawn).filter_map(|input| Self::of(problem, input))
        {
            let alike =
                |known: &[Self]| known.iter().filter(|known| known.expected == sample.expected).count();
            if alike(&samples) == 0 {
                samples.push(sample);
            } else if alike(&repeats) + 1 < SAMPLES / 2 {
                repeats.push(sample);
            }
            if samples.len() == SAMPLES {
                break;
            }
        }
        samples.extend(repeats);
        samples.truncate(SAMPLES);
        samples
    }

    pub fn is_answered_by(&self, output: Option<String>) -> bool {
        output.is_some_and(|output| {
            has_right_values(self.problem, &self.text, &self.expected, output.as_bytes())
        })
    }
}

/// Whether `holds` for all the samples but one, which a slip in the logic may spoil.
pub fn nearly_all(samples: &[Sample], holds: impl Fn(&Sample) -> bool) -> bool {
    samples.len() > SAMPLES / 2 && samples.iter().filter(|sample| !holds(sample)).nth(1).is_none()
}

fn has_right_values(problem: &Problem, input: &str, expected: &str, got: &[u8]) -> bool {
    problem.compare(input, expected, got).as_ref().is_ok_and(Comparison::has_right_values)
}

pub struct Probe<'a> {
    pub trial: &'a Trial<'a>,
    pub found: &'a Found,
    spent: Cell<Duration>,
    samples: OnceCell<Vec<Sample<'a>>>,
    key: OnceCell<Option<(Sample<'a>, Option<Run>)>>,
    waits: OnceCell<Option<bool>>,
}

impl<'a> Probe<'a> {
    pub fn new(trial: &'a Trial<'a>, found: &'a Found) -> Self {
        Self {
            trial,
            found,
            spent: Cell::default(),
            samples: OnceCell::new(),
            key: OnceCell::new(),
            waits: OnceCell::new(),
        }
    }

    pub fn code(&self) -> &str {
        self.trial.facts.code()
    }

    pub fn samples(&self) -> &[Sample<'a>] {
        self.samples.get_or_init(|| Sample::several(self.trial.problem))
    }

    /// Whether `output` has the answer to the counterexample.
    pub fn is_answer(&self, output: &[u8]) -> bool {
        let (problem, found) = (self.trial.problem, self.found);
        has_right_values(problem, &problem.print(&found.input), &found.expected, output)
    }

    /// Whether it is wrong so often that it may not be reading its input at all.
    pub fn fails_most(&self) -> bool {
        self.found.right <= 2 * self.found.wrong && (self.found.right == 0 || self.found.wrong > 0)
    }

    fn has_time(&self) -> bool {
        self.spent.get() < BUDGET && !self.trial.is_cancelled()
    }

    pub fn run(&self, program: &dyn Trials, circumstance: Circumstance, text: &str) -> Option<Run> {
        self.run_as(Manner::Fresh, program, circumstance, text)
    }

    /// Warm if it can be, as most tests are run.
    pub fn run_quick(&self, text: &str) -> Option<Run> {
        self.run_as(Manner::Quick, self.trial.program, Circumstance::Usual, text)
    }

    fn run_as(
        &self,
        manner: Manner,
        program: &dyn Trials,
        circumstance: Circumstance,
        text: &str,
    ) -> Option<Run> {
        // Ample for a small input, and short enough to spend on many runs that hang.
        let starts_at_once = self.trial.facts.runtime().is_some_and(Runtime::starts_at_once);
        let patience = Duration::from_millis(if starts_at_once { 150 } else { 600 });
        let mut request = self.trial.request(text, patience, manner);
        if circumstance == Circumstance::Typed {
            request.time_limit += Duration::from_millis(400);
        }
        let run = self.has_time().then(|| program.try_run(request, circumstance))?;
        run.inspect(|run| self.spent.set(self.spent.get() + run.time))
    }

    /// What the program prints for `text` in an ordinary run, if that ends well.
    pub fn output(&self, text: &str) -> Option<String> {
        printed(self.run_quick(text))
    }

    /// Whether a change makes it right where it failed, and nearly everywhere else.
    pub fn is_cured(&self, changed: impl Fn(&Sample) -> Option<String>) -> bool {
        let is_right = |sample: &Sample| sample.is_answered_by(changed(sample));
        self.key().is_some_and(is_right) && nearly_all(self.samples(), is_right)
    }

    /// A small input that the ordinary build fails: a typical one if it fails most, since a shrunk one is odd.
    pub fn key(&self) -> Option<&Sample<'a>> {
        self.key_and_run().map(|(key, _)| key)
    }

    /// The key, and the fresh run that failed it.
    pub fn key_and_run(&self) -> Option<&(Sample<'a>, Option<Run>)> {
        let choose = || {
            let problem = self.trial.problem;
            let inputs = problem.example().filter(|_| self.fails_most()).into_iter();
            let found =
                (problem.size(&self.found.input) <= LIGHT_SIZE).then(|| Input::clone(&self.found.input));
            let samples = inputs.chain(found).filter_map(|input| Sample::of(problem, input));
            samples
                .map(|sample| {
                    let run = self.run(self.trial.program, Circumstance::Usual, &sample.text);
                    (sample, run)
                })
                .find(|(sample, run)| !sample.is_answered_by(printed(run.clone())))
        };
        self.key.get_or_init(choose).as_ref()
    }

    /// For a program that ends well on any input: whether it waits for one that does not come, if that can be tried.
    pub fn waits_for_input(&self) -> Option<bool> {
        let run = || self.run(self.trial.program, Circumstance::Withheld, "");
        *self.waits.get_or_init(|| run().map(|run| run.ending != Ending::Exited))
    }

    /// The program with another text, if that differs and builds.
    pub fn rebuilt(&self, code: &str) -> Option<Box<dyn Trials + 'a>> {
        (self.code() != code && self.has_time()).then(|| self.trial.program.edited(code))?
    }
}

pub fn printed(run: Option<Run>) -> Option<String> {
    run.filter(|run| run.ending == Ending::Exited).map(|run| escaped(&run.output))
}
