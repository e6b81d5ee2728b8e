//! From a user's description, written or guessed, to a problem.

use std::sync::Arc;

use super::description::Description;
use super::extras::{Oracle, Require};
use super::family::Family;
use super::recipe::LIGHT_SIZE;
use super::value::Problem;
use crate::case::{Case, Input};
use crate::format::Format;
use crate::terrain;
use crate::text::InputError;

/// `text` is the description, `examples` are its samples, and `require` is a further guarantee.
pub fn assemble(
    text: &str,
    examples: Vec<String>,
    oracle: Arc<dyn Oracle>,
    require: Option<Box<dyn Require>>,
) -> Result<Problem, InputError> {
    let description = Description::parse(text)?;
    let attached = description.attached.clone();
    let mut problem = Problem::new(description, oracle);
    problem.families.extend(near_samples(problem.format(), &examples));
    let texts = [("rules", attached.statement), ("output", attached.output)];
    problem
        .texts
        .extend(texts.into_iter().filter_map(|(id, text)| Some((id.to_owned(), text?.trim().to_owned()))));
    Ok(Problem { examples, require, ..problem })
}

/// A sample with a few changes is likelier than any other input to keep a guarantee that no one noticed.
fn near_samples(format: &Format, examples: &[String]) -> Option<Family> {
    const SHARE: usize = 4;
    let read = |text: &String| format.read_text(text).ok();
    let mut cases: Vec<Case> = examples.iter().filter_map(read).flat_map(|input| input.cases).collect();
    cases.retain(|case| format.case_size(case) <= LIGHT_SIZE);
    let format = format.clone();
    (!cases.is_empty() && !format.is_any_text()).then(|| {
        Family::new("near-sample", SHARE, move |dice, _, _| {
            let mut case = cases[dice.below(cases.len())].clone();
            let turned = terrain::turned(&case.grid, dice.below(8));
            if dice.chance(40) && turned.rows() == case.grid.rows() {
                case.grid = turned;
            }
            let mut input = Input::from(case);
            for _ in 0..dice.pick(&[1, 2, 4, 8, 16]) {
                input = format
                    .sideways(dice, &input)
                    .and_then(|edit| format.apply(&edit, &input))
                    .unwrap_or(input);
            }
            input
        })
    })
}
