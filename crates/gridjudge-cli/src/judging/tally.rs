//! Counting the designed tests that a program passes, where a judging stops at the first that it fails.

use std::time::{Duration, Instant};

use gridjudge_core::Problem;
use gridjudge_core::lab::{self, Verdict};

use super::evidence::Evidence;
use super::trial::Trial;
use crate::failure::Failure;
use crate::interrupt;

/// After this long the tests that are left count as not run.
const BUDGET: Duration = Duration::from_secs(15);
/// A program that has run out of time this often would spend the budget on little else.
const MOST_TIME_OUTS: usize = 2;
/// Once an ordinary process has failed as the warm one did this often, warm failures are believed.
const CONFIRMATIONS: usize = 3;

/// The designed tests with their answers, made once for a whole class.
pub struct Exam(Vec<Question>);

struct Question {
    input: String,
    expected: String,
    is_light: bool,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Tally {
    pub passed: usize,
    /// There was no time for these, so they may or may not pass.
    pub not_run: usize,
    pub total: usize,
    /// Of the tests that it passed, in an ordinary process.
    #[serde(skip)]
    pub slowest: Option<Duration>,
}

impl Exam {
    pub fn of(problem: &Problem) -> Self {
        let question = |test: &gridjudge_core::problem::Test| {
            let input = test.input().filter(|input| problem.doubts_about(input).next().is_none())?;
            Some(Question {
                expected: problem.answer(&input).ok()?,
                input: problem.print(&input),
                is_light: test.is_light(),
            })
        };
        Self(problem.suite().iter().filter_map(question).collect())
    }

    /// For a program that could not be run at all.
    pub fn missed(&self) -> Tally {
        Tally { total: self.0.len(), ..Tally::default() }
    }

    pub(super) fn mark(&self, trial: &Trial) -> Result<Tally, Failure> {
        let (report, mut tally) = (&trial.report, self.missed());
        if report.verdict() == Some(Verdict::Accepted) && report.left_out == 0 {
            return Ok(Tally {
                passed: tally.total,
                slowest: report.slowest.as_ref().map(|slowest| slowest.0),
                ..tally
            });
        }
        let (deadline, mut to_confirm) = (Instant::now() + BUDGET, CONFIRMATIONS);
        let (mut time_outs, mut slowest_warm) = (0, None);
        for question in &self.0 {
            if Instant::now() > deadline || time_outs == MOST_TIME_OUTS || interrupt::raised() {
                tally.not_run += 1;
                continue;
            }
            let mut run = ask(trial, question, question.is_light)?;
            if run.is_warm && failure(&run, question).is_some() && to_confirm > 0 {
                run = ask(trial, question, false)?;
                // One disagreement, and every warm failure is asked again.
                to_confirm = if failure(&run, question).is_some() { to_confirm - 1 } else { usize::MAX };
            }
            match failure(&run, question) {
                Some(verdict) => time_outs += usize::from(verdict == Verdict::TimeLimit),
                None if run.is_warm => {
                    tally.passed += 1;
                    slowest_warm =
                        slowest_warm.filter(|&(time, _)| time > run.time).or(Some((run.time, question)));
                }
                None => {
                    tally.passed += 1;
                    tally.slowest = tally.slowest.max(Some(run.time));
                }
            }
        }
        if let Some((_, question)) = slowest_warm {
            tally.slowest = tally.slowest.max(Some(ask(trial, question, false)?.time));
        }
        Ok(tally)
    }
}

fn failure(run: &lab::Run<Evidence>, question: &Question) -> Option<Verdict> {
    lab::Failure::of(run, &question.expected).map(|failure| failure.verdict)
}

fn ask(trial: &Trial, question: &Question, may_be_warm: bool) -> Result<lab::Run<Evidence>, Failure> {
    let (built, limits) = (trial.built, trial.limits);
    let run = if may_be_warm {
        built.run_quick(&question.input, limits, &interrupt::raised)
    } else {
        built.run(&question.input, limits, &interrupt::raised)
    };
    run.map(|run| Evidence::of_run(run, built.artifact.language))
}
