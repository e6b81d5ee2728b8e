//! All that is said about one program. It owns its parts, and outlives the build.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gridjudge_core::lab::{Marks, Tested, Verdict};
use gridjudge_core::problem::Mistake;
use gridjudge_core::scene::Replay;
use gridjudge_core::{Input, Message, Problem};

use crate::assumed::Assumed;
use crate::difference::Difference;
use crate::located::Located;
use crate::program::{Facts, Language, Limits, Remark};
use crate::size::Size;

/// The replay of a larger input would take longer to make than it is worth.
const MOST_REPLAYED: usize = 10_000;

#[derive(Default)]
pub struct Judgement {
    pub puzzle: String,
    /// The source as the user named it. A command has none.
    pub file: Option<String>,
    pub language: Option<Language>,
    pub seed: u64,
    pub limits: Limits,
    /// `None` if the judging was interrupted before it found a fault, or is undecided.
    pub verdict: Option<Verdict>,
    pub interrupted: bool,
    /// Why what was seen makes no verdict.
    pub undecided: Option<Message>,
    /// What the compiler said, if it refused the source.
    pub compile_error: Option<String>,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<Named>,
    /// Where in the source the fault is. A [`search`](crate::search) may find a better place.
    pub located: Option<Located>,
    /// A hint shows that more is missing than such a search could add.
    pub is_beyond_edits: bool,
    /// What was seen of the failure beyond its one input.
    pub observations: Vec<Message>,
    /// The compiler's warnings that can explain the failure.
    pub warnings: Vec<Remark>,
    /// Likely causes of the failure.
    pub hints: Vec<Hint>,
    /// What decides no verdict here, but may on a contest's judge.
    pub cautions: Vec<Message>,
    /// About the judging and not the program, such as files that were not run. A caller may add to them.
    pub notes: Vec<Message>,
    /// Set if the format was guessed.
    pub assumed: Option<Assumed>,
    pub tested: Tested,
    /// Set if every designed test was to be run.
    pub marks: Option<Marks>,
    /// These two are known for a program that did not fail, and beside marks. Memory is in bytes.
    pub slowest: Option<Slowest>,
    pub peak_memory: Option<u64>,
    /// Commands to paste, which only the caller can know.
    pub watch: Option<String>,
    pub trace: Option<String>,
    pub reproduce: Option<String>,
}

impl Judgement {
    pub(crate) fn blank(problem: &Problem, facts: &Facts, seed: u64) -> Self {
        Self {
            puzzle: problem.name().to_owned(),
            file: facts.source.as_ref().map(|source| source.name.clone()),
            language: facts.language.clone(),
            seed,
            limits: facts.limits,
            cautions: [facts.site().cautions(facts.tongue(), facts.code()), facts.cautions.clone()].concat(),
            ..Self::default()
        }
    }

    /// For a source that its compiler refused, having `said` this.
    pub fn of_rejection(
        problem: &Problem,
        facts: &Facts,
        seed: u64,
        said: String,
        hints: Vec<Message>,
    ) -> Self {
        Self {
            verdict: Some(Verdict::CompileError),
            compile_error: Some(said),
            hints: hints.into_iter().map(Hint::from).collect(),
            ..Self::blank(problem, facts, seed)
        }
    }

    /// Notes that the user stopped it. A failure stands, and nothing else does.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
        self.verdict.take_if(|verdict| *verdict == Verdict::Accepted);
    }

    /// The counterexample, if a [`search`](crate::search) for an edit can start from it.
    pub fn searchable(&self) -> Option<&Input> {
        /// A limit on an input of this size is an endless loop. On a larger one each variant would take too long.
        const SMALL_SIZE: usize = 64;
        let is_wanted = !self.interrupted && !self.is_beyond_edits;
        let found = self.counterexample.as_ref().filter(|found| is_wanted && found.other_run.is_none())?;
        let is_limit = matches!(self.verdict?, Verdict::TimeLimit | Verdict::MemoryLimit);
        (!is_limit || found.size.values <= SMALL_SIZE).then_some(&found.input)
    }

    /// The right play of the case that failed, beside a model of the mistakes if they have one.
    pub fn replay(&self, problem: &Problem) -> Option<Replay> {
        let found = self.counterexample.as_ref().filter(|found| found.size.cells() <= MOST_REPLAYED)?;
        let case =
            Some(&found.input.cases[found.played_case]).filter(|case| !case.grid.cells().is_empty())?;
        let mistakes: Vec<&Mistake> =
            self.mistakes.iter().filter_map(|named| problem.mistake(&named.id)).collect();
        let beside = (!mistakes.is_empty()).then(|| problem.replay_beside(case, &mistakes).ok()).flatten();
        beside.or_else(|| problem.replay(case, &problem.answer(&case.clone().into()).ok()?).ok())
    }
}

pub struct Slowest {
    pub time: Duration,
    /// Where the input came from.
    pub name: Message,
    pub input: Arc<Input>,
    pub size: Size,
}

pub struct Counterexample {
    pub input: Arc<Input>,
    pub text: String,
    /// Now, and before shrinking.
    pub size: Size,
    pub found_size: Size,
    /// The user's file that it came from.
    pub given: Option<String>,
    pub expected: String,
    pub outcome: Outcome,
    /// Where a long or ill-spaced output first goes wrong.
    pub difference: Option<Difference>,
    /// What the problem's checker said of the output.
    pub checker_said: Option<String>,
    pub stderr: String,
    /// What a function printed, which was not judged.
    pub prints: String,
    /// The line of the source that a crash was on, where the runner knows it.
    pub line: Option<u32>,
    /// Another run on the same input that did otherwise.
    pub other_run: Option<Outcome>,
    /// Where the undefined behaviour is.
    pub defect: Option<Remark>,
    /// The case that failed, counted from 1, if the input has several.
    pub case: Option<usize>,
    /// The index of the case that is worth watching, and its right play.
    pub played_case: usize,
    pub play: Vec<Message>,
    /// Where the caller has saved it.
    pub file: Option<PathBuf>,
}

/// What one run did.
pub struct Outcome {
    pub output: String,
    /// Why it gave no answer.
    pub reason: Option<Message>,
}

/// A known mistake that the program has.
pub struct Named {
    pub id: String,
    pub title: Message,
    /// What the program does, the rule, and the fix.
    pub explanation: Vec<Message>,
    /// Whether a replay can show it.
    pub is_played: bool,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: Message,
    pub pointer: Option<Pointer>,
}

/// A next step that the command and the page each offer in their own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// Read the input's format.
    Rules,
    /// Judge it on the problem of this name.
    Problem(String),
    Pypy,
    /// Run it beside its other files.
    OwnFolder,
    /// Let a checker say which outputs are right.
    Checker,
    /// Say what the inputs are, in place of a guess.
    Description,
}

impl Hint {
    pub(crate) fn pointing(text: Message, pointer: Pointer) -> Self {
        Self { text, pointer: Some(pointer) }
    }
}

impl From<Message> for Hint {
    fn from(text: Message) -> Self {
        Self { text, pointer: None }
    }
}
