//! A problem that is known only by a right program, and by samples or a generator.

use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridjudge_core::call::Pasted;
use gridjudge_core::format::Format;
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Localize, Message, msg};
use gridjudge_guess::{Guess, Heading, Misfit, Sample};
use gridjudge_judge::against::{self, Acquaintance, Inputs, Unmet};
use gridjudge_source::site::Site;

use super::checker::Checker;
use super::generator::Generator;
use super::helper::{Helper, STACK};
use super::samples::{self, SampleFile};
use crate::failure::Failure;
use crate::languages::{Language, Source};
use crate::process::Nursery;
use crate::{interrupt, ui};

#[derive(Clone, clap::Args)]
pub struct Clues {
    #[arg(long, value_name = "REFERENCE")]
    pub against: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "against", num_args = 1..)]
    pub sample: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "against")]
    pub generator: Option<PathBuf>,
    #[arg(long, value_name = "RANGES", requires = "against", conflicts_with = "generator")]
    limits: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
}

pub struct Stranger {
    pub met: against::Stranger,
    /// Last, so that it outlives the programs.
    _nursery: Nursery,
}

/// Why there is no problem.
pub enum Unguessed {
    Misfit(Failure, Misfit),
    Other(Failure),
}

impl<F: Into<Failure>> From<F> for Unguessed {
    fn from(failure: F) -> Self {
        Self::Other(failure.into())
    }
}

/// What a file or a folder is called, as far as a problem or a mistake can be called that.
pub fn name_for(called: &OsStr, otherwise: &str) -> String {
    const LONGEST: usize = 36;
    let called = called.to_string_lossy().to_ascii_lowercase();
    let words: Vec<&str> = called
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { otherwise.to_owned() } else { words.join("-").chars().take(LONGEST).collect() }
}

impl Clues {
    /// `more` are further valid inputs.
    pub fn files(&self, more: &[PathBuf]) -> Result<Vec<SampleFile>, Failure> {
        let mut paths = [&self.sample, more].concat();
        paths.retain(|path| Language::of_file(path).is_none());
        if paths.is_empty() && self.generator.is_none() {
            return Err(Failure::new(msg!("usage-missing", name = "--sample <FILE>"))
                .hint(msg!("against-needs-samples")));
        }
        samples::read(&paths, &|_| Ok(()))
    }
}

impl Stranger {
    pub fn meet(reference: &Path, clues: &Clues, files: &[SampleFile]) -> Result<Self, Unguessed> {
        let (generator, limits) = (clues.generator.as_deref(), clues.limits.join(" "));
        let (guess, examples) =
            match generator.is_none().then(|| guess_call(reference, files)).transpose()?.flatten() {
                Some((guess, examples)) => (Some(guess), Some(examples)),
                None => (generator.is_none().then(|| guess(files)).transpose()?, None),
            };
        let files = examples.as_deref().unwrap_or(files);
        let texts = match &guess {
            Some(guess) => guess.samples(),
            None => files.iter().map(whole_text).collect::<Result<_, _>>()?,
        };
        let nursery = Nursery::open(STACK);
        let call = guess.as_ref().and_then(Guess::call);
        let site =
            call.map_or_else(Site::default, |(venue, signature)| Site { venue, signature: Some(signature) });
        let helper = Arc::new(Helper::build_within(reference, site, &nursery, &|_| Ok(()))?);
        let checker = clues.checker.as_deref().map(|path| Helper::build(path, &nursery)).transpose()?;
        // Saved counterexamples go by the problem's name, and suit only the same reference, samples and limits.
        let mut hasher = DefaultHasher::new();
        (&helper.source.text, &texts, generator).hash(&mut hasher);
        clues.limits.iter().for_each(|limits| limits.hash(&mut hasher));
        let name = format!("against-{:06x}", hasher.finish() >> 40);
        let acquaintance = Acquaintance {
            inputs: match guess {
                Some(guess) => Inputs::Guessed { guess: Box::new(guess), limits },
                None => Inputs::Generated { description: generated(&name, "", ""), samples: texts },
            },
            name,
            reference: helper.clone(),
            reference_name: msg!("literal", text = helper.name()),
            sample_names: files.iter().map(|file| file.name.clone()).collect(),
            matching: checker.map(|helper| Checker::new(helper).matching()),
        };
        let mut met = against::Stranger::meet(acquaintance).map_err(|unmet| match unmet {
            _ if interrupt::raised() => Helper::interrupted(),
            Unmet::FailsSample(at, reason) => {
                msg!("reference-fails-sample", reason = reason, sample = files[at].name.as_str()).into()
            }
            Unmet::Limits(reason, layout) => refused_limits(reason, &layout),
            Unmet::Other(reason) => reason.into(),
        })?;
        for (file, known) in files.iter().zip(&met.samples) {
            file.confirm(&met.problem.matching, &known.text, helper.name(), &known.answer)?;
        }
        let generator = generator.map(|path| Helper::build(path, &nursery)).transpose()?;
        let generator = generator.map(|helper| Generator::new(helper, Format::any_text()));
        if let Some(generator) = &generator {
            generator.input(1)?;
            generator.join(&mut met.problem);
        }
        Ok(Self { met, _nursery: nursery })
    }

    /// The text of a `problem.toml` whose programs have these file names.
    pub fn description(&self, name: &str, reference: &str, generator: &str) -> String {
        match &self.met.guess {
            Some(guess) => guess.description(Heading { name, reference: Some(reference), lang: ui::lang() }),
            None => generated(name, reference, generator),
        }
    }
}

fn refused_limits(reason: Message, layout: &[Message]) -> Failure {
    let format = layout.iter().map(ui::tr).collect::<Vec<_>>().join(" / ");
    Failure::new(msg!("against-bad-limits", reason = reason))
        .hint(msg!("against-limits-hint", format = format))
}

/// `None` unless the reference is a function. A file may have several examples, so each is given as a file.
fn guess_call(reference: &Path, files: &[SampleFile]) -> Result<Option<(Guess, Vec<SampleFile>)>, Unguessed> {
    let texts: Result<Vec<Pasted>, _> = files.iter().map(|file| whole_text(file).map(Pasted::new)).collect();
    let (Ok(texts), Ok(source)) = (texts, Source::read(reference)) else { return Ok(None) };
    let tongue = Language::of_file(reference).and_then(Language::tongue);
    let Some(function) = against::function_of(tongue, &source.text, &texts) else { return Ok(None) };
    let (guess, stated) = Guess::of_calls(&function, &texts).map_err(|misfit| {
        Unguessed::Misfit(Failure::in_file(&files[misfit.sample].name, &misfit.error), misfit)
    })?;
    let of_files = stated.chunk_by(|one, next| one.sample == next.sample);
    Ok(Some((guess, of_files.flat_map(|examples| files[examples[0].sample].split(examples)).collect())))
}

fn guess(files: &[SampleFile]) -> Result<Guess, Unguessed> {
    let read = |file: &SampleFile| {
        Sample::read(&mut &file.bytes[..]).map_err(|error| match error.place() {
            Some(_) => Failure::in_file(&file.name, &error),
            None => msg!("sample-unread", path = file.name.as_str(), reason = error.message()).into(),
        })
    };
    Guess::of(&files.iter().map(read).collect::<Result<Vec<_>, _>>()?).map_err(|misfit| {
        Unguessed::Misfit(Failure::in_file(&files[misfit.sample].name, &misfit.error), misfit)
    })
}

fn whole_text(file: &SampleFile) -> Result<String, Failure> {
    Reader::new(&mut &file.bytes[..], Strictness::Lenient)
        .rest()
        .map_err(|error| Failure::in_file(&file.name, &error))
}

/// For a program whose problem is not known. It has the usual limits, and no answers.
pub fn unknown() -> gridjudge_core::Problem {
    let silent = Arc::new(|_: &gridjudge_core::Case| String::new());
    gridjudge_core::problem::assemble(&generated("unknown", "", ""), Vec::new(), silent, None)
        .expect("the description is our own")
}

fn generated(name: &str, reference: &str, generator: &str) -> String {
    let comment = ui::tr(&gridjudge_guess::WORDS.say("toml-limits"));
    format!(
        "version = 1\nname = \"{name}\"\n# {comment}\nseconds = 2\nmib = 512\nreference = '{reference}'\ngenerator = '{generator}'\n"
    )
}
