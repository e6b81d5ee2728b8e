//! Judging on a problem that is not built in, from its samples and a reference.

use std::sync::Arc;

use gridjudge_core::lab::same_tokens;
use gridjudge_core::problem::{Oracle, same_words};
use gridjudge_core::text::Strictness;
use gridjudge_core::{InputError, Localize, Message, msg};
use gridjudge_guess::{Guess, Lead, Sample};

use super::finding::Finding;
use super::host::{Ending, Host, Run};
use super::reference::{self, Reference};
use super::report;
use super::submission::{Program, Rejection, Submission};
use super::trial::Trial;
use crate::trouble::Trouble;

pub fn judge(submission: &Submission, source: &Program, host: &Arc<dyn Host>) -> Result<Finding, Trouble> {
    match &source.rejection {
        Some(Rejection::Syntax { detail, line }) => {
            let said = detail.lines().last().unwrap_or_default();
            return Err(msg!("reference-syntax", line = line.unwrap_or(1), said = said).into());
        }
        Some(Rejection::Unsupported { detail }) => return Ok(beyond_browser(detail)),
        None => {}
    }
    let mut guess = guess(submission)?;
    let reference = Reference::new(Arc::clone(host));
    let mut answers = Vec::new();
    for (index, (input, sample)) in guess.samples().iter().zip(&submission.samples).enumerate() {
        let run = reference.run(input);
        if run.ending == Ending::Unsupported {
            return Ok(beyond_browser(&run.detail));
        }
        answers.push(checked(&run, &sample.output).map_err(|reason| in_sample(index, reason))?);
    }
    guess.learn_answers(&answers);

    let oracle: Arc<dyn Oracle> = Arc::new(reference);
    let problem = guess.problem("guessed", Arc::clone(&oracle))?;
    let trial = Trial::new(&problem, &submission.program, &**host, submission.seed);
    let samples = problem.examples.iter().map(|text| problem.parse(text, Strictness::Lenient));
    let (mut tested, mut leads) = (trial.test(&samples.collect::<Result<Vec<_>, _>>()?), Vec::new());
    if tested.as_ref().is_ok_and(|report| report.counterexample.is_none()) {
        // What goes wrong outside the guess is no reason to take back what was found within it.
        match trial.with_lab(&[], |options, program| guess.leads(&problem, &oracle, options, &program)) {
            Ok(gridjudge_guess::Finding::Overlooked(input)) => tested = trial.test(&[input]),
            Ok(gridjudge_guess::Finding::Leads(found)) => leads = found,
            Err(_) => {}
        }
    }
    let finding = report::of_trial(&trial, tested)?;
    Ok(with_assumptions(finding, &guess, &leads))
}

fn guess(submission: &Submission) -> Result<Guess, Trouble> {
    let misread = |index, error: InputError| {
        let message = match error.place() {
            Some(place) => {
                msg!("input-at", line = place.line, column = place.column(), problem = error.message())
            }
            None => error.message(),
        };
        in_sample(index, message).with_hint(Some(&msg!("guessed-misfit")))
    };
    let samples = submission.samples.iter().enumerate();
    let samples = samples.map(|(index, sample)| {
        Sample::read(&mut sample.input.as_bytes()).map_err(|error| misread(index, error))
    });
    let samples: Vec<Sample> = samples.collect::<Result<_, _>>()?;
    if samples.is_empty() {
        return Err(msg!("web-no-sample").into());
    }
    Guess::of(&samples).map_err(|misfit| misread(misfit.sample, misfit.error))
}

fn in_sample(index: usize, reason: Message) -> Trouble {
    msg!("guessed-in-sample", number = index + 1, reason = reason).into()
}

fn beyond_browser(what: &str) -> Finding {
    report::unsupported(what).saying([msg!("reference-is-meant")])
}

/// The reference's answer to a sample, unless it failed or the sample's own output is another.
fn checked(run: &Run, stated: &str) -> Result<String, Message> {
    let brief = |text: &str| same_words(text).chars().take(60).collect::<String>();
    match run.ending {
        Ending::Exited if stated.trim().is_empty() || same_tokens(stated, run.output.as_bytes()) => {
            Ok(run.output.trim_end().to_owned())
        }
        Ending::Exited => Err(msg!("reference-differs", got = brief(&run.output), stated = brief(stated))),
        _ => Err(reference::failure(run)),
    }
}

fn with_assumptions(finding: Finding, guess: &Guess, leads: &[Lead<Run>]) -> Finding {
    // A limit of the browser's is no difference between the programs.
    let is_real = |lead: &&Lead<Run>| matches!(lead.found.run.extra.ending, Ending::Exited | Ending::Crash);
    let leads: Vec<_> = leads.iter().filter(is_real).collect();
    let mut finding = finding
        .saying([msg!("guessed-verdict")])
        .saying((!leads.is_empty()).then(|| msg!("guessed-has-lead")));
    for Lead { given_up, input, found } in leads {
        let run = &found.run.extra;
        let got = if run.ending == Ending::Crash { run.detail.clone() } else { same_words(&run.output) };
        let [got, expected] =
            [got, same_words(&found.expected)].map(|text| text.chars().take(60).collect::<String>());
        let lines = [
            msg!("guessed-lead", kept = given_up.clone()),
            msg!("guessed-lead-outputs", got = got, expected = expected),
        ];
        finding.remark(&msg!("guessed-lead-title"), lines, Some(input.clone()));
    }
    finding.remark(&msg!("guessed-format"), guess.layout_words(), None);
    finding.remark(&msg!("guessed-kept"), guess.kept_words(), None);
    // The command's words for this one name a flag.
    let reworded =
        |doubt: Message| if doubt.id() == "doubt-one-sample" { msg!("guessed-one-sample") } else { doubt };
    finding.remark(&msg!("guessed-open"), guess.doubts().into_iter().map(reworded), None);
    finding
}
