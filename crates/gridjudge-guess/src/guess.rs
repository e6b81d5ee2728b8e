//! A whole guess: the samples in, and a description and its problem out.

use std::sync::Arc;

use gridjudge_core::call::{Function, Pasted, Signature};
use gridjudge_core::format::Format;
use gridjudge_core::problem::{Oracle, Venue};
use gridjudge_core::text::Place;
use gridjudge_core::{Input, InputError, Message, Problem, msg};

use crate::alphabet::Alphabet;
use crate::arguments::{self, Stated};
use crate::layout::{Layout, Reading};
use crate::loosen::{self, Loosening};
use crate::outline::{Heading, Line, Outline, Role};
use crate::probes::{self, Probe};
use crate::regularity::promise;
use crate::sample::Sample;
use crate::widen::{self, Widening};
use crate::{building, limits, notice, ranges, search, words};

pub struct Guess {
    outline: Outline,
    /// It has none of the rules, and prints any input.
    format: Format,
    inputs: Vec<Input>,
    /// The other layouts that explain the samples about as well.
    rivals: Vec<Layout>,
    /// `None` for a function, whose arguments have no lines.
    layout: Option<Layout>,
    /// The most that a side or a length was given, where the user's limit is more than can be made.
    cap: Option<i64>,
}

/// What the samples leave open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Which of two sides comes first.
    Square,
    /// Whether rows count from 0 or from 1.
    FirstRow,
    /// Whether any other size is allowed.
    OneSize,
}

/// Why no format fits the samples.
pub struct Misfit {
    /// The sample that `error` is in, by its place among them.
    pub sample: usize,
    pub error: InputError,
    start: Box<Outline>,
}

impl Misfit {
    fn new(sample: usize, error: InputError) -> Self {
        Self { sample, error, start: Box::new(Outline::usual()) }
    }

    /// A description to start from: that of the samples which do fit, or else of the usual grid problem.
    pub fn description(&self, heading: Heading) -> String {
        self.start.description(heading)
    }
}

impl Guess {
    /// There must be at least one sample.
    pub fn of(samples: &[Sample]) -> Result<Self, Misfit> {
        let all: Vec<&Sample> = samples.iter().collect();
        let layouts = search::simplest(&all, &[]).map_err(|furthest| Self::misfit(&all, furthest))?;
        Self::in_layouts(layouts, &all)
    }

    /// The guesses to make if this one's layout is wrong, the simplest first. Each takes all before it to be wrong.
    pub fn alternatives(&self) -> impl Iterator<Item = Self> {
        /// Some fit and cannot be described.
        const MOST_LAYOUTS: usize = 20;
        let texts = self.samples();
        let samples: Result<Vec<Sample>, _> =
            texts.iter().map(|text| Sample::read(&mut text.as_bytes())).collect();
        let mut refuted = Vec::from_iter(self.layout.clone());
        let next = move |_| {
            let samples: Vec<&Sample> = samples.as_ref().ok()?.iter().collect();
            let layouts = self.layout.as_ref().and_then(|_| search::simplest(&samples, &refuted).ok())?;
            refuted.push(layouts[0].clone());
            Some(Self::in_layouts(layouts, &samples).ok())
        };
        (0..MOST_LAYOUTS).map_while(next).flatten().filter(move |other| other.samples() == texts)
    }

    /// The first layout is taken, and the others are its rivals.
    fn in_layouts(mut layouts: Vec<Layout>, samples: &[&Sample]) -> Result<Self, Misfit> {
        let layout = layouts.remove(0);
        let read: Vec<Vec<Reading>> = samples.iter().filter_map(|sample| layout.read(sample).ok()).collect();
        let (most_cases, readings) = (read.iter().map(Vec::len).max().unwrap_or(1), read.concat());
        let has_gap = layout.has_gap(&readings).map_err(|line| {
            let is_in = |sample: &&Sample| sample.lines.iter().any(|known| std::ptr::eq(known, line));
            let error = InputError::at(line.place.clone(), msg!("guess-blank-line"));
            Misfit::new(samples.iter().position(is_in).unwrap_or(0), error)
        })?;
        let refused = |message| Misfit::new(0, InputError::at(samples[0].lines[0].place.clone(), message));
        let outline = ranges::outline(&layout, &readings, most_cases, has_gap)
            .ok_or_else(|| refused(msg!("guess-mixed-values")))?;
        let texts = samples.iter().map(|sample| sample.text()).enumerate();
        // Which of two equal sides is which is a doubt of its own.
        if outline.has_twin() {
            layouts.retain(|rival| !layout.is_but_for_order_of_sides(rival));
        }
        Ok(Self { rivals: layouts, layout: Some(layout), ..Self::of_outline(outline, texts, refused)? })
    }

    /// For a function, from its examples as a page has them. It gives each example too.
    pub fn of_calls(function: &Function, samples: &[Pasted]) -> Result<(Self, Vec<Stated>), Misfit> {
        let with_start = |misfit| Misfit { start: Box::new(Outline::usual_for(function)), ..misfit };
        let (outline, stated) = arguments::outline(function, samples)
            .map_err(|(at, error)| with_start(Misfit::new(at, error)))?;
        let texts = stated.iter().map(|example| (example.sample, example.arguments.clone()));
        let guess = Self::of_outline(outline, texts, |message| Misfit::new(0, InputError::new(message)));
        Ok((guess.map_err(with_start)?, stated))
    }

    /// Each text comes with the place of its sample.
    fn of_outline(
        mut outline: Outline,
        texts: impl Iterator<Item = (usize, String)>,
        refused: impl Fn(Message) -> Misfit,
    ) -> Result<Self, Misfit> {
        let format = Format::parse(&outline.input())
            .map_err(|flaw| refused(msg!("guess-indescribable", reason = flaw.message)))?;
        let read =
            |(at, text): (usize, String)| format.read_text(&text).map_err(|error| Misfit::new(at, error));
        let inputs: Vec<Input> = texts.map(read).collect::<Result<_, _>>()?;
        notice::about_inputs(&mut outline, &format, &inputs);
        Ok(Self { outline, format, inputs, rivals: Vec::new(), layout: None, cap: None })
    }

    /// The site and the function, if its problem is one.
    pub fn call(&self) -> Option<(Venue, &Signature)> {
        self.outline.call.as_ref().map(|call| (call.venue, &call.signature))
    }

    /// Blames the first sample that does not fit what most of them have, or else the furthest line of the first.
    fn misfit(samples: &[&Sample], furthest: usize) -> Misfit {
        const MOST_TRIED: usize = 6;
        let place = |sample: &Sample, line: usize| match sample.lines.get(line) {
            Some(line) => line.place.clone(),
            None => Place { line: sample.lines[line - 1].place.line + 1, text: String::new(), span: 0..0 },
        };
        let without = |odd: usize| [&samples[..odd], &samples[odd + 1..]].concat();
        let groups = (0..samples.len().min(MOST_TRIED)).rev().map(without).chain([vec![samples[0]]]);
        let found = groups.filter(|group| !group.is_empty()).find_map(|group| {
            let layouts = search::simplest(&group, &[]).ok()?;
            let (at, line) = samples
                .iter()
                .enumerate()
                .find_map(|(at, sample)| Some((at, layouts[0].read(sample).err()?)))?;
            let start = Box::new(Self::in_layouts(layouts, &group).ok()?.outline);
            let others =
                start.input().lines().map(str::trim).take(start.lines.len()).collect::<Vec<_>>().join(" / ");
            let error =
                InputError::at(place(samples[at], line), msg!("guess-unlike-others", format = others));
            Some(Misfit { sample: at, error, start })
        });
        found.unwrap_or_else(|| {
            Misfit::new(0, InputError::at(place(samples[0], furthest), msg!("guess-no-format")))
        })
    }

    /// Takes the statement's ranges, such as `N:2..500 M:2..500`, in place of the samples'.
    pub fn take_limits(&mut self, text: &str) -> Result<(), Message> {
        let (stated, cap) = limits::applied(&self.outline, text, &self.samples())?;
        self.cap = cap;
        if !limits::has_any(&stated) {
            // The number of cases alone says nothing of a case.
            self.outline = stated;
            return Ok(());
        }
        // Three values in the samples may be kinds of cell, each with its count. Of a thousand they are amounts.
        let mut seen = limits::with_meanings_of(&stated, &self.outline);
        if let Ok(format) = Format::parse(&seen.bare().input()) {
            notice::about_inputs(&mut seen, &format, &self.inputs);
        }
        // A size that was capped, or tied to its twin, no longer has the statement's limit.
        if cap.is_none() && !stated.has_twin() {
            seen.kept.retain(|kept| !limits::overrules(&stated, &kept.rule));
        }
        self.outline = Outline { kept: seen.kept, wall: seen.wall, ..stated };
        // The limits name this layout's numbers, which settles that it is the one.
        self.rivals.clear();
        Ok(())
    }

    /// Takes in the right outputs of the samples, so that inputs with another kind of answer are avoided.
    pub fn learn_answers(&mut self, answers: &[String]) {
        let kept = notice::about_answers(&self.outline, &self.format, answers);
        self.outline.kept.extend(kept);
    }

    /// Takes in that the reference answers a board as it does its mirror images. Then no corner or edge is special.
    pub fn learn_evenness(&mut self) {
        /// How much rarer that is among the problems that do promise something of one end.
        const RARER: f64 = 50.0;
        for kept in self.outline.kept.iter_mut().filter(|kept| kept.is_one_sided) {
            kept.promise = promise(kept.promise, RARER);
        }
        self.outline.kept.retain(|kept| !kept.is_accident());
    }

    /// Whether [`Guess::learn_evenness`] would change anything.
    pub fn is_one_sided(&self) -> bool {
        self.outline.kept.iter().any(|kept| kept.is_one_sided)
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Each sample in the exact format, as programs are to be given it.
    pub fn samples(&self) -> Vec<String> {
        self.inputs.iter().map(|input| self.format.print(input)).collect()
    }

    /// The text of a `problem.toml`, with comments.
    pub fn description(&self, heading: Heading) -> String {
        self.outline.description(heading)
    }

    /// The problem whose inputs keep every regularity. `name` is lower-case letters, digits and hyphens.
    pub fn problem(&self, name: &str, oracle: Arc<dyn Oracle>) -> Result<Problem, InputError> {
        self.loosened(&[], name, oracle)
    }

    /// The guess with more sizes than the samples have, unless it has those already.
    pub fn widened(&self, widening: Widening) -> Option<Self> {
        let outline = widen::widened(&self.outline, widening)?;
        let format = Format::parse(&outline.bare().input()).ok()?;
        let inputs = self.samples().iter().map(|text| format.read_text(text).ok()).collect::<Option<_>>()?;
        Some(Self {
            outline,
            format,
            inputs,
            rivals: self.rivals.clone(),
            layout: self.layout.clone(),
            cap: self.cap,
        })
    }

    /// All that may be given up, the likeliest to be no promise first.
    pub fn loosenings(&self) -> Vec<Loosening> {
        loosen::loosenings(&self.outline, &self.format)
    }

    /// The problem whose inputs need not keep these.
    pub fn loosened(
        &self,
        given_up: &[&Loosening],
        name: &str,
        oracle: Arc<dyn Oracle>,
    ) -> Result<Problem, InputError> {
        building::problem(&loosen::loosened(&self.outline, given_up), name, self.samples(), oracle)
    }

    /// One for each number whose part in the layout rests on a single value.
    pub fn probes(&self) -> Vec<Probe> {
        probes::probes(&self.outline)
    }

    /// Whether the other layouts that fit the samples read this input too.
    pub fn is_read_by_rivals(&self, text: &str) -> bool {
        let is_read = |sample: Sample| self.rivals.iter().all(|rival| rival.read(&sample).is_ok());
        // An input past the size of a sample is as good as the smaller ones that came before it.
        self.rivals.is_empty() || Sample::read(&mut text.as_bytes()).ok().is_none_or(is_read)
    }

    /// Whether the samples look like drawings, formulas or words, whose parts must fit in ways that no sample tells.
    pub fn is_intricate(&self) -> bool {
        /// No robot has more commands.
        const MOST_COMMANDS: usize = 8;
        let letters: Vec<u8> = (b'a'..=b'z').chain(b'A'..=b'Z').collect();
        let among = |alphabet: &Alphabet, signs: &[u8]| {
            signs.iter().filter(|&&sign| alphabet.are_letters && alphabet.has(sign.into())).count()
        };
        let mut unstated = Vec::new();
        for line in &self.outline.lines {
            match line {
                Line::Grid { alphabet, .. } if among(alphabet, b"/\\|-+_") > 1 => return true,
                Line::Commands { alphabet, .. } if among(alphabet, b"()[]{}+-*/=:") > 0 => return true,
                Line::Commands { alphabet, spaced: false, .. }
                    if among(alphabet, &letters) > MOST_COMMANDS =>
                {
                    return true;
                }
                // Lines that are as long as each other are rows, though no number says how long.
                Line::Commands { length, .. } if unstated.contains(&length) => return true,
                Line::Commands { length, .. } if length.contains("..") => unstated.push(length),
                _ => {}
            }
        }
        false
    }

    /// Whether the layout has more parts than so few cases can bear out. Enough parts fit any sample.
    pub fn is_contrived(&self) -> bool {
        const PARTS_OF_ONE_CASE: usize = 4;
        let cases: usize = self.inputs.iter().map(|input| input.cases.len()).sum();
        // So do K records of which only the last is of a longer kind.
        let is_torn_list = matches!(
            &self.outline.lines[..],
            [.., Line::List { length, fields, .. }, Line::Numbers(last)]
                if length.ends_with("-1") && last.len() > fields.len()
        );
        // Beside a start and a goal, a third pair may be the size of what moves, which must then fit at both.
        let has_third_place = self.outline.header().filter(|field| field.is_coordinate()).count() >= 6;
        let has_many_parts = self.outline.lines.len() >= PARTS_OF_ONE_CASE + cases;
        self.outline.call.is_none() && (is_torn_list || has_third_place || has_many_parts)
    }

    /// The lines of an input, a short phrase each.
    pub fn layout_words(&self) -> Vec<Message> {
        words::layout(&self.outline)
    }

    /// All that the inputs keep because every sample does, a short phrase each.
    pub fn kept_words(&self) -> Vec<Message> {
        words::kept(&self.outline, &self.format)
    }

    /// The names of the sides and lengths whose range is only that of the samples.
    pub fn unstated_sizes(&self) -> Vec<String> {
        limits::unstated_sizes(&self.outline)
    }

    pub fn has_limits(&self) -> bool {
        limits::has_any(&self.outline)
    }

    /// How far a side or a length goes, if that is less than the user's limit.
    pub fn cap(&self) -> Option<i64> {
        self.cap
    }

    pub fn doubts(&self) -> Vec<Doubt> {
        let has = |is_it: fn(&Role) -> bool| self.outline.fields().any(|field| is_it(&field.role));
        let is_unsure = |role: &Role| matches!(role, Role::Coordinate(_, [first, last]) if first == "1" && last.ends_with("-1"));
        let mut sizes = self.outline.fields().filter(|field| field.is_size()).peekable();
        [
            (has(|role| matches!(role, Role::Twin(_))), Doubt::Square),
            (has(is_unsure), Doubt::FirstRow),
            (
                sizes.peek().is_some() && sizes.all(|size| size.stated.is_none() && size.least == size.most),
                Doubt::OneSize,
            ),
        ]
        .into_iter()
        .filter_map(|(is_open, doubt)| is_open.then_some(doubt))
        .collect()
    }
}
