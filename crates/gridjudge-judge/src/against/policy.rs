//! One whole judging of a program against a reference.

use gridjudge_core::lab::{Extent, Halt, Verdict};
use gridjudge_core::problem::{Matching, Require};
use gridjudge_core::{Case, Input, Message, Problem, msg};
use gridjudge_guess::{Guess, Order};

use super::duel::{Duel, is_oblong};
use super::scope::{Scope, allowing};
use super::stranger::Stranger;
use super::{around, leads, support};
use crate::assumed::{Assumed, Lead, Speed};
use crate::judgement::{Hint, Judgement, Pointer};
use crate::judging::judge;
use crate::program::Program;
use crate::settings::Settings;

/// Passing fewer made-up inputs than this shows too little to be called accepted.
const ENOUGH_INPUTS: usize = 20;

type Judged<P> = Result<Judgement, Halt<<P as Program>::Error>>;

impl Stranger {
    pub fn judge<P: Program>(&self, program: &P, settings: &Settings) -> Judged<P> {
        let samples = match self.scopes.last() {
            Some(widest) => widest.guess.inputs().to_vec(),
            None => self.samples.iter().map(|sample| Case::of_text(&sample.text).into()).collect(),
        };
        let given = [samples, settings.given.to_vec()].concat();
        let names = self.samples.iter().map(|sample| &sample.name).chain(settings.given_names);
        let given_names: Vec<String> = names.cloned().collect();
        // A stranger may well be a built-in problem, which is no reason for a fault. And no failure stands until it is weighed.
        let settings = &Settings {
            given: &given,
            given_names: &given_names,
            others: &Vec::new,
            provisional: &|_| {},
            ..*settings
        };
        let mut judgement = match self.scopes.first() {
            Some(near) => self.judge_guessed(near, program, settings)?,
            None => self.judge_generated(program, settings)?,
        };
        // The problem's own limit is not known, so there is none that a language was given more than.
        judgement.limits.extended_from = None;
        if settings.is_cancelled() {
            judgement.interrupt();
        }
        Ok(judgement)
    }

    fn judge_generated<P: Program>(&self, program: &P, settings: &Settings) -> Judged<P> {
        let mut judgement = judge(&self.problem, program, settings)?;
        self.ask_again(&judgement, settings)?;
        if self.may_be_another_order(&judgement) {
            judgement.hints.insert(0, Hint::pointing(msg!("weak-reordered"), Pointer::Checker));
        }
        Ok(judgement)
    }

    /// Inputs like the samples come first, then those of other sizes, and last those that can only make a lead.
    fn judge_guessed<P: Program>(&self, near: &Scope, program: &P, settings: &Settings) -> Judged<P> {
        let (guess, widest) = (&near.guess, self.wider().last().unwrap_or(near));
        let names = settings.given_names.iter().cloned().chain(std::iter::repeat(String::new()));
        let (mut inside, mut outside) = (Vec::new(), Vec::new());
        for (input, name) in settings.given.iter().zip(names) {
            let sample = widest.guess.inputs().iter().position(|sample| sample == input);
            match sample
                .map(|at| guess.inputs()[at].clone())
                .or_else(|| near.read(&self.problem.print(input)))
            {
                Some(input) => inside.push((input, name)),
                None => outside.push((input.clone(), name)),
            }
        }
        let (given, given_names): (Vec<_>, Vec<_>) = inside.into_iter().unzip();
        let settings = &Settings { given: &given, given_names: &given_names, ..*settings };
        let duel = &Duel { stranger: self, program, settings };
        let saved = outside.len();
        // Counterexamples that were saved at a size that the samples lack count whatever the failure.
        if saved > 0 {
            let (given, given_names): (Vec<_>, Vec<_>) = outside.into_iter().unzip();
            // In the narrowest scope that has them, so that they shrink to no less likely an input.
            let (scope, given) = self.narrowest(&given).unwrap_or((widest, given));
            let judgement = self.judge_only(scope, &given, &given_names, duel)?;
            if judgement.verdict != Some(Verdict::Accepted) {
                return Ok(judgement);
            }
        }
        let mut judgement = self.judge_within(near, program, settings)?;
        judgement.tested.given += saved;
        if judgement.verdict != Some(Verdict::Accepted) {
            return self.weighed(near, judgement, duel);
        }

        let around = around::find(duel)?;
        if let Some(judgement) = self.judge_around(guess, around.failing, duel)? {
            return Ok(judgement);
        }

        let findings = leads::find(duel, guess)?;
        let around_too =
            findings.leads.iter().find_map(|lead| allowing(self.wider(), &lead.input, lead.verdict));
        if let Some(judgement) = self.judge_around(guess, around_too, duel)? {
            return Ok(judgement);
        }
        if let Some(input) = findings.overlooked.and_then(|text| near.read(&text)) {
            let judgement = self.judge_once_more(near, input, duel)?;
            if judgement.verdict != Some(Verdict::Accepted) {
                return Ok(judgement);
            }
        }
        let within = judgement.tested.designed + judgement.tested.random + around.agreed;
        let has_likely_lead = findings.leads.iter().any(|lead| lead.is_likely);
        let is_too_weak =
            within < ENOUGH_INPUTS && (has_likely_lead || within + findings.agreed < ENOUGH_INPUTS);
        let mut assumed =
            Assumed { leads: findings.leads, speed: speed(near), is_too_weak, ..Assumed::of(guess) };
        assumed.doubts.extend(self.refutation.clone().map(|reason| msg!("doubt-misread", reason = reason)));
        let judgement = if is_too_weak {
            undecided(judgement, msg!("weak-few-inputs"), Pointer::Description)
        } else {
            judgement
        };
        Ok(Judgement { assumed: Some(assumed), ..judgement })
    }

    /// The first wider scope that allows all these inputs of the widest, and the inputs as it holds them.
    fn narrowest(&self, inputs: &[Input]) -> Option<(&Scope, Vec<Input>)> {
        self.wider().iter().find_map(|scope| {
            let read = inputs.iter().map(|input| scope.read(&self.problem.print(input)));
            Some((scope, read.collect::<Option<_>>()?))
        })
    }

    /// The verdict, if one stands, on an input that failed at a size that the samples lack.
    fn judge_around<P: Program>(
        &self,
        near: &Guess,
        failing: Option<(&Scope, Input)>,
        duel: &Duel<P>,
    ) -> Result<Option<Judgement>, Halt<P::Error>> {
        let Some((wider, input)) = failing else { return Ok(None) };
        if is_oblong(&input) && duel.has_sides_the_wrong_way(near, Order::RowsFirst)? {
            return Ok(None);
        }
        let judgement = self.judge_once_more(wider, input, duel)?;
        Ok(judgement.verdict.is_some_and(|verdict| wider.counts(verdict)).then_some(judgement))
    }

    /// For an input that failed outside the lab.
    fn judge_once_more<P: Program>(&self, scope: &Scope, input: Input, duel: &Duel<P>) -> Judged<P> {
        let passed = duel.settings.given.iter().filter_map(|given| scope.adopt(given, &self.scopes[0]));
        let given: Vec<Input> = passed.chain([input]).collect();
        self.judge_only(scope, &given, duel.settings.given_names, duel)
    }

    fn judge_only<P: Program>(
        &self,
        scope: &Scope,
        given: &[Input],
        given_names: &[String],
        duel: &Duel<P>,
    ) -> Judged<P> {
        let settings = &Settings { given, given_names, extent: Extent::Given, ..*duel.settings };
        self.weighed(scope, self.judge_within(scope, duel.program, settings)?, duel)
    }

    /// Leaves a failure its verdict only if the guess bears that out.
    fn weighed<P: Program>(&self, scope: &Scope, mut judgement: Judgement, duel: &Duel<P>) -> Judged<P> {
        let (guess, near) = (&scope.guess, &self.scopes[0]);
        let mut assumed = Assumed::of(&near.guess);
        if let Some((found, verdict)) = judgement.counterexample.as_ref().zip(judgement.verdict) {
            let time = self.ask_again(&judgement, duel.settings)?;
            let is_from_sample = self.samples.iter().any(|sample| Some(&sample.name) == found.given.as_ref());
            assumed.is_made_up = !guess.inputs().contains(&found.input);
            assumed.is_resized = scope.widening.is_some() && near.read(&found.text).is_none();
            let weakness = if self.may_be_another_order(&judgement) {
                Some((msg!("weak-reordered"), Pointer::Checker))
            } else if assumed.is_made_up && !is_from_sample {
                duel.weakness(scope, verdict, time)?.map(|why| (why, Pointer::Description))
            } else {
                None
            };
            if let Some((why, pointer)) = weakness {
                let (input, expected, got) =
                    (found.text.clone(), found.expected.clone(), found.outcome.output.clone());
                assumed.leads = vec![Lead {
                    given_up: Vec::new(),
                    is_likely: false,
                    verdict,
                    input,
                    expected,
                    got,
                    file: None,
                }];
                assumed.is_too_weak = true;
                judgement = undecided(judgement, why, pointer);
            } else if verdict == Verdict::WrongAnswer
                && !self.has_checker()
                && found.expected.split_whitespace().count() > found.input.cases.len()
            {
                judgement.hints.push(Hint::pointing(msg!("hint-several-answers"), Pointer::Checker));
            }
        }
        // The caller knows only the widest scope's problem.
        if let Some((found, widest)) = judgement.counterexample.as_mut().zip(self.wider().last())
            && let Some(input) = widest.adopt(&found.input, scope)
        {
            found.input = input.into();
        }
        assumed.picture = judgement.replay(&self.problem);
        Ok(Judgement { assumed: Some(assumed), ..judgement })
    }

    /// Judges on inputs that keep every regularity. If the reference objects to the one that fails, it is asked about all.
    fn judge_within<P: Program>(
        &self,
        Scope { guess, problem, .. }: &Scope,
        program: &P,
        settings: &Settings,
    ) -> Judged<P> {
        let judged = |problem: &Problem| match judge(problem, program, settings) {
            Err(Halt::NoInput) => judge(problem, program, &Settings { extent: Extent::Given, ..*settings }),
            other => other,
        };
        let judgement = judged(problem)?;
        let Some(found) =
            judgement.counterexample.as_ref().filter(|found| !guess.inputs().contains(&found.input))
        else {
            return Ok(judgement);
        };
        let is_from_sample = self.samples.iter().any(|sample| Some(&sample.name) == found.given.as_ref());
        let is_objected = !guess.is_read_by_rivals(&found.text) || self.answers.wary(&found.text).is_err();
        let stricter = if is_from_sample
            && (is_objected
                || guess.is_intricate()
                || guess.is_contrived()
                || self.refutation.is_some()
                || self.may_be_another_order(&judgement))
        {
            self.only_samples(guess)
        } else {
            is_objected.then(|| self.guarded(guess)).flatten()
        };
        stricter.map_or(Ok(judgement), |problem| judged(&problem))
    }

    /// The problem on which a sample that fails cannot be shrunk.
    fn only_samples(&self, guess: &Guess) -> Option<Problem> {
        let problem = self.problem_of(guess)?;
        Some(Problem { require: Some(Box::new(Among(guess.inputs().to_vec()))), ..problem })
    }

    /// The reference must give the same answer again before the program is blamed. Returns how long that took.
    fn ask_again<E>(
        &self,
        judgement: &Judgement,
        settings: &Settings,
    ) -> Result<std::time::Duration, Halt<E>> {
        let Some(found) = &judgement.counterexample else { return Ok(std::time::Duration::ZERO) };
        let is_same = |output: &str| {
            self.problem
                .compare(&found.text, &found.expected, output.as_bytes())
                .is_ok_and(|found| found.is_right())
        };
        match self.answers.again(&found.text) {
            Ok(again) if is_same(&again.output) => Ok(again.time),
            _ if settings.is_cancelled() => Ok(std::time::Duration::ZERO),
            _ => Err(Halt::Oracle {
                input: found.text.clone(),
                reason: msg!("reference-varies", reference = self.reference_name.clone()),
            }),
        }
    }

    fn has_checker(&self) -> bool {
        matches!(self.problem.matching, Matching::Checker(_))
    }

    fn may_be_another_order(&self, judgement: &Judgement) -> bool {
        judgement.verdict == Some(Verdict::WrongAnswer)
            && !self.has_checker()
            && judgement.counterexample.as_ref().is_some_and(support::is_reordered)
    }
}

/// For a program that passed every designed test.
fn speed(Scope { guess, problem, .. }: &Scope) -> Speed {
    let (unstated, suite) = (guess.unstated_sizes(), problem.suite());
    if !guess.has_limits() {
        return Speed::Untested(Vec::new());
    } else if !unstated.is_empty() {
        return Speed::Untested(unstated);
    } else if let Some(most) = guess.cap() {
        return Speed::Capped(most);
    }
    let largest = suite.last().map_or(0, |test| test.size);
    let is_run = |input: Input| 2 * problem.size(&input) >= largest && problem.answer(&input).is_ok();
    let mut heaviest = suite.iter().rev().take_while(|test| 2 * test.size >= largest);
    if heaviest.any(|test| test.input().is_some_and(is_run)) { Speed::Tested } else { Speed::Unreached }
}

fn undecided(judgement: Judgement, why: Message, next: Pointer) -> Judgement {
    let Judgement { puzzle, file, language, seed, limits, tested, cautions, notes, .. } = judgement;
    let hint = if next == Pointer::Checker { msg!("hint-any-order") } else { msg!("hint-weak-guess") };
    let hints = vec![Hint::pointing(hint, next)];
    Judgement {
        puzzle,
        file,
        language,
        seed,
        limits,
        tested,
        cautions,
        notes,
        hints,
        undecided: Some(why),
        ..Judgement::default()
    }
}

struct Among(Vec<Input>);

impl Require for Among {
    fn check(&self, case: &Case) -> Result<(), Message> {
        if self.0.iter().any(|input| input.cases.contains(case)) {
            Ok(())
        } else {
            Err(msg!("lead-unknown-promise"))
        }
    }
}
