//! A problem that is not built in, from its samples and a reference.

use std::sync::Arc;

use gridjudge_core::call::Pasted;
use gridjudge_core::problem::{Matching, same_words};
use gridjudge_core::{InputError, Localize, Message, msg};
use gridjudge_guess::{Guess, Sample, Stated};
use gridjudge_judge::against::{Acquaintance, Inputs, Stranger, Unmet, function_of};
use gridjudge_source::site::Site;

use super::finding::Finding;
use super::host::Host;
use super::reference::Reference;
use super::report;
use super::submission::{self, Program, Rejection, Submission};
use crate::trouble::Trouble;

pub enum Met {
    Stranger(Box<Stranger>),
    /// The reference cannot be run here.
    BeyondBrowser(Box<Finding>),
}

pub fn meet(submission: &Submission, source: &Program, host: &Arc<dyn Host>) -> Result<Met, Trouble> {
    match &source.rejection {
        Some(Rejection::Syntax { detail, line }) => {
            let said = detail
                .lines()
                .find(|line| line.contains("error:"))
                .or(detail.lines().last())
                .unwrap_or_default();
            return Err(msg!("reference-syntax", line = line.unwrap_or(1), said = said).into());
        }
        Some(other) => return Ok(beyond_browser(report::of_rejection(other))),
        None => {}
    }
    let (guess, stated) = if let Some(guessed) = of_calls(submission).transpose()? {
        guessed
    } else {
        let stated = |(sample, own): (usize, &submission::Sample)| Stated {
            sample,
            arguments: own.input.clone(),
            result: Some(own.output.clone()),
        };
        (guess(submission)?, submission.samples.iter().enumerate().map(stated).collect())
    };
    let site = guess
        .call()
        .map_or_else(Site::default, |(venue, signature)| Site { venue, signature: Some(signature) });
    if site.needs_lengths(source.tongue()) {
        return Err(msg!("call-no-lengths").into());
    }
    let is_called = site.signature.is_some();
    let reference = Arc::new(Reference::new(Arc::clone(host), source.slowness, is_called));
    let met = Stranger::meet(Acquaintance {
        name: "guessed".to_owned(),
        reference: reference.clone(),
        reference_name: msg!("reference-name"),
        sample_names: (1..=stated.len()).map(|number| format!("{number}.in")).collect(),
        inputs: Inputs::Guessed { guess: Box::new(guess), limits: submission.limits.clone() },
        matching: None,
    });
    let stranger = match (met, reference.unsupported.get()) {
        (Ok(stranger), _) => stranger,
        (_, Some(what)) => return Ok(beyond_browser(report::unsupported(what))),
        (Err(Unmet::FailsSample(index, reason)), _) => return Err(in_sample(stated[index].sample, reason)),
        (Err(Unmet::Limits(reason, layout)), _) => {
            let format =
                layout.into_iter().reduce(|first, rest| msg!("guessed-then", first = first, rest = rest));
            return Err(Trouble::from(msg!("guessed-bad-limits", reason = reason)).with_hint(format.as_ref()));
        }
        (Err(Unmet::Other(reason)), _) => return Err(reason.into()),
    };
    let matching = if is_called { &stranger.problem.matching } else { &Matching::Usual };
    for (known, example) in stranger.samples.iter().zip(&stated) {
        let result = example.result.as_deref().unwrap_or_default();
        confirm(matching, &known.answer, result).map_err(|reason| in_sample(example.sample, reason))?;
    }
    Ok(Met::Stranger(stranger.into()))
}

/// `None` unless the reference is a function.
pub fn of_calls(submission: &Submission) -> Option<Result<(Guess, Vec<Stated>), Trouble>> {
    let reference = submission.reference.as_ref()?;
    let texts: Vec<Pasted> =
        submission.samples.iter().map(|sample| Pasted::new(sample.input.clone())).collect();
    let function =
        function_of(reference.tongue(), &reference.source, &texts).filter(|_| !texts.is_empty())?;
    let mut guessed =
        Guess::of_calls(&function, &texts).map_err(|misfit| misread(misfit.sample, &misfit.error));
    // A sample's own box has a line for each of its examples.
    let examples =
        guessed.iter_mut().flat_map(|(_, stated)| stated.chunk_by_mut(|one, next| one.sample == next.sample));
    for own in examples {
        let lines = submission.samples[own[0].sample].output.lines();
        for (example, line) in own.iter_mut().zip(lines) {
            example.result.get_or_insert_with(|| line.to_owned());
        }
    }
    Some(guessed)
}

fn misread(index: usize, error: &InputError) -> Trouble {
    let message = match error.place() {
        Some(place) => {
            msg!("input-at", line = place.line, column = place.column(), problem = error.message())
        }
        None => error.message(),
    };
    in_sample(index, message).with_hint(Some(&msg!("guessed-misfit")))
}

fn guess(submission: &Submission) -> Result<Guess, Trouble> {
    let samples = submission.samples.iter().enumerate();
    let samples = samples.map(|(index, sample)| {
        Sample::read(&mut sample.input.as_bytes()).map_err(|error| misread(index, &error))
    });
    let samples: Vec<Sample> = samples.collect::<Result<_, _>>()?;
    if samples.is_empty() {
        return Err(msg!("web-no-sample").into());
    }
    Guess::of(&samples).map_err(|misfit| misread(misfit.sample, &misfit.error))
}

fn in_sample(index: usize, reason: Message) -> Trouble {
    msg!("guessed-in-sample", number = index + 1, reason = reason).into()
}

fn beyond_browser(finding: Finding) -> Met {
    Met::BeyondBrowser(finding.saying([msg!("reference-is-meant")]).into())
}

/// Holds the reference's answer to the sample's own output, if that was given.
fn confirm(matching: &Matching, answer: &str, stated: &str) -> Result<(), Message> {
    let brief = |text: &str| same_words(text).chars().take(60).collect::<String>();
    let agrees = matching.compare("", stated, answer.as_bytes()).is_ok_and(|same| same.has_right_values());
    if agrees || stated.trim().is_empty() {
        return Ok(());
    }
    Err(msg!("reference-differs", got = brief(answer), stated = brief(stated)))
}
