//! From an outline to a problem that keeps its habits.

use std::sync::Arc;

use gridjudge_core::format::Format;
use gridjudge_core::problem::{LIGHT_SIZE, Oracle, Recipe, assemble};
use gridjudge_core::{Case, Dice, Input, InputError, Lang, Problem};

use crate::families::{collage, mix, walk};
use crate::habits::Habits;
use crate::outline::{Heading, Line, Outline};

pub(crate) fn problem(
    outline: &Outline,
    name: &str,
    samples: Vec<String>,
    oracle: Arc<dyn Oracle>,
) -> Result<Problem, InputError> {
    let text = outline.description(Heading { name, reference: None, lang: Lang::En });
    let mut problem = assemble(&text, samples, Arc::clone(&oracle), None)?;
    let habits = Habits::of(outline, problem.format(), oracle);
    let read = |text: &String| problem.format().read_text(text).ok();
    let mut cases: Vec<Case> =
        problem.examples.iter().filter_map(read).flat_map(|input| input.cases).collect();
    if outline.lines.iter().any(|line| matches!(line, Line::Grid { .. })) && !cases.is_empty() {
        problem.families.extend([mix(cases.clone()), collage(cases.clone())]);
    }
    cases.retain(|case| problem.format().case_size(case) <= LIGHT_SIZE);
    let assumptions = problem.assumptions().to_vec();
    problem.families.extend((!cases.is_empty()).then(|| walk(cases, assumptions, habits.clone())));
    Ok(Problem { require: Some(Box::new(habits)), catalogue: &crate::WORDS, ..problem })
}

/// The small inputs that so many draws give, which no reference is asked about, and their format.
pub(crate) fn drawn(
    outline: &Outline,
    draws: usize,
) -> Option<(Format, impl Iterator<Item = Input> + use<>)> {
    let problem = problem(outline, "drawn", Vec::new(), Arc::new(|_: &Case| String::new())).ok()?;
    let (format, mut dice) = (problem.format().clone(), Dice::new(0));
    Some((
        format,
        (0..draws).filter_map(move |_| Recipe::for_stress(&problem, &mut dice, false).cook(&problem)),
    ))
}
