//! From a right program and what is known of the inputs, to a problem.

use std::sync::Arc;

use gridjudge_core::lab::Manner;
use gridjudge_core::problem::{Free, Matching, Oracle, Recipe, assemble, same_words};
use gridjudge_core::{Case, Dice, Grid, Input, InputError, Localize, Message, Pos, Problem, msg};
use gridjudge_guess::{Guess, Loosening, Widening};

use super::answers::{Answers, FULL_PATIENCE, Reference, Silence, Source};
use super::reading;
use super::scope::Scope;

/// All that the user gave.
pub struct Acquaintance {
    /// For the problem: lower-case letters, digits and hyphens.
    pub name: String,
    pub reference: Arc<dyn Reference>,
    /// What the user calls the reference, and each sample.
    pub reference_name: Message,
    pub sample_names: Vec<String>,
    pub inputs: Inputs,
    /// Where the user has a checker.
    pub matching: Option<Matching>,
}

pub enum Inputs {
    Guessed {
        guess: Box<Guess>,
        /// The statement's ranges, as the user typed them. They name the numbers of the layout that the reference reads.
        limits: String,
    },
    /// The caller adds a generator to the problem of this description, and its inputs are taken as valid.
    Generated { description: String, samples: Vec<String> },
}

/// Why there is no problem.
pub enum Unmet {
    /// The reference gives no answer for the sample in this place.
    FailsSample(usize, Message),
    /// Why the limits do not fit, and the layout whose names they are to use.
    Limits(Message, Vec<Message>),
    Other(Message),
}

pub struct Known {
    pub name: String,
    /// As programs are given it.
    pub text: String,
    pub answer: String,
}

pub struct Stranger {
    /// It allows every input that can make a verdict.
    pub problem: Problem,
    /// Of inputs that are like the samples. `None` if a generator makes the inputs.
    pub guess: Option<Arc<Guess>>,
    /// The narrowest first, which is that of `guess`.
    pub(super) scopes: Vec<Scope>,
    /// What the reference has against the guessed layout, where no other is better.
    pub(super) refutation: Option<Message>,
    pub samples: Vec<Known>,
    pub(super) reference_name: Message,
    pub(super) answers: Arc<Answers>,
}

impl From<InputError> for Unmet {
    fn from(error: InputError) -> Self {
        Self::Other(error.message())
    }
}

impl Stranger {
    pub fn meet(acquaintance: Acquaintance) -> Result<Self, Unmet> {
        let Acquaintance { name, reference, reference_name, sample_names, inputs, matching } = acquaintance;
        let (texts, has_limits) = match &inputs {
            Inputs::Guessed { guess, limits } => (guess.samples(), !limits.trim().is_empty()),
            Inputs::Generated { samples, .. } => (samples.clone(), false),
        };
        let mut runs = Vec::new();
        for (at, text) in texts.into_iter().enumerate() {
            let run = reference.run(&text, FULL_PATIENCE, Manner::Fresh);
            runs.push((text, run.map_err(|silence| Unmet::FailsSample(at, silence.reason))?));
        }
        let known = |(name, (text, answer)): (String, &(String, super::Answer))| Known {
            name,
            text: text.clone(),
            answer: answer.output.clone(),
        };
        let samples: Vec<Known> = sample_names.into_iter().zip(&runs).map(known).collect();
        let outputs: Vec<String> = samples.iter().map(|sample| sample.answer.clone()).collect();
        let is_function = matches!(&inputs, Inputs::Guessed { guess, .. } if guess.call().is_some());
        let source = match inputs {
            Inputs::Generated { .. } => Source::Generator,
            Inputs::Guessed { .. } if is_function => Source::GuessedArguments,
            Inputs::Guessed { .. } => Source::GuessedText,
        };
        let answers = Answers::new(reference, runs, source, has_limits);
        let oracle = answers.oracle(Answers::plain);
        let (problem, guess, refutation) = match inputs {
            Inputs::Generated { description, samples } => {
                (assemble(&description, samples, oracle, None)?, None, None)
            }
            Inputs::Guessed { .. } if outputs.iter().all(String::is_empty) => {
                return Err(Unmet::Other(msg!("reference-silent", reference = reference_name)));
            }
            Inputs::Guessed { guess, limits } => {
                let (mut guess, refutation) = reading::as_read(*guess, &answers);
                guess.take_limits(&limits).map_err(|reason| Unmet::Limits(reason, guess.layout_words()))?;
                guess.learn_answers(&outputs);
                if guess.is_one_sided() && treats_ends_alike(&guess.problem(&name, Arc::clone(&oracle))?) {
                    guess.learn_evenness();
                }
                (guess.problem(&name, oracle)?, Some(Arc::new(guess)), refutation)
            }
        };
        let matching = matching.or(is_function.then(|| problem.matching.clone()));
        let matching = matching.unwrap_or_else(|| Matching::for_answers(outputs.iter().map(String::as_str)));
        let problem = prepared(problem, matching);
        Ok(Self { problem, guess, scopes: Vec::new(), refutation, samples, reference_name, answers }
            .with_scopes())
    }

    fn with_scopes(self) -> Self {
        let Some(near) = &self.guess else { return self };
        let scope = |widening: Widening| {
            let guess = Arc::new(near.widened(widening)?);
            Some(Scope { widening: Some(widening), problem: self.problem_of(&guess)?, guess })
        };
        let wider: Vec<Scope> = [Widening::Shapes, Widening::Sizes].into_iter().filter_map(scope).collect();
        let widest = wider.last().map_or(near, |widest| &widest.guess);
        let problem = self.problem_of(widest).expect("this guess has just made a problem");
        let near = Scope { widening: None, guess: Arc::clone(near), problem: self.problem };
        Self { problem, scopes: std::iter::once(near).chain(wider).collect(), ..self }
    }

    /// The scopes with sizes that the samples lack.
    pub(super) fn wider(&self) -> &[Scope] {
        self.scopes.get(1..).unwrap_or_default()
    }

    pub(super) fn problem_of(&self, guess: &Guess) -> Option<Problem> {
        self.variant(guess, &[], self.answers.oracle(Answers::plain))
    }

    /// The guess without these regularities, answered by `oracle`.
    pub(super) fn variant(
        &self,
        guess: &Guess,
        given_up: &[&Loosening],
        oracle: Arc<dyn Oracle>,
    ) -> Option<Problem> {
        let problem = guess.loosened(given_up, self.problem.name(), oracle).ok()?;
        Some(prepared(problem, self.problem.matching.clone()))
    }

    /// The guess, without any input that the reference or another layout has something against.
    pub(super) fn guarded(&self, guess: &Arc<Guess>) -> Option<Problem> {
        let asked = Arc::clone(guess);
        let oracle = self.answers.oracle(move |answers, text| {
            if !asked.is_read_by_rivals(text) {
                return Err(Silence { reason: msg!("kept-other-layout"), is_limit: false });
            }
            answers.wary(text)
        });
        self.variant(guess, &[], oracle)
    }
}

/// Nothing says that the order of an output matters, so another order is no mistake with a name.
fn prepared(mut problem: Problem, matching: Matching) -> Problem {
    problem.mistakes.retain(|mistake| mistake.id != Free::OtherOrder.id());
    Problem { matching, ..problem }
}

/// Whether boards keep their answers upside down and in a mirror, and not because nearly all have one answer.
fn treats_ends_alike(problem: &Problem) -> bool {
    const BOARDS: usize = 16;
    const LEAST_UNUSUAL: usize = 4;
    let (dice, mut answers) = (&mut Dice::new(0), Vec::new());
    let boards = (0..4 * BOARDS).filter_map(|_| Recipe::random(problem, dice, [3, 8]).cook(problem));
    for input in boards.take(BOARDS) {
        let Ok(answer) = problem.answer(&input) else { return false };
        let is_kept = |is_upright: bool| {
            let flipped = |case: &Case| {
                let (rows, cols) = (case.grid.rows(), case.grid.cols());
                let from = |Pos { row, col }| {
                    if is_upright { Pos::new(row, cols - 1 - col) } else { Pos::new(rows - 1 - row, col) }
                };
                Case { grid: Grid::from_fn(rows, cols, |pos| case.grid[from(pos)]), ..case.clone() }
            };
            let input = Input::from(input.cases.iter().map(flipped).collect::<Vec<_>>());
            problem.answer(&input).is_ok_and(|other| other == answer)
        };
        if !(is_kept(true) && is_kept(false)) {
            return false;
        }
        answers.push(same_words(&answer));
    }
    answers.sort_unstable();
    let usual = answers.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0);
    answers.len() - usual >= LEAST_UNUSUAL
}
