//! Inputs that put a layout to the test.
//!
//! A number that has one value in all samples may only seem to be a size: three records of three
//! numbers look like a board. With another value, a right program shows whether it reads what we write.

use crate::building;
use crate::notice::number;
use crate::outline::{Field, Outline, Role};
use crate::regularity::Rule;

const DRAWS: usize = 60;
/// On each side of the samples' value.
const INPUTS: usize = 4;
const REACH: i64 = 2;
/// A program may need a start and a goal to run at all. Other regularities would only keep the size from changing.
const NEEDED: f64 = 0.5;

/// Inputs in which one number has a value that no sample has.
pub struct Probe {
    /// Whether the layout takes that number for a size, so that a right program must answer some.
    pub is_size: bool,
    pub inputs: Vec<String>,
}

pub(crate) fn probes(outline: &Outline) -> Vec<Probe> {
    let is_untried = |field: &&Field| {
        field.least == field.most && field.stated.is_none() && (field.is_size() || field.role == Role::Plain)
    };
    let untried = outline.header().filter(is_untried).filter(|_| outline.call.is_none());
    untried.filter_map(|field| probe(outline, field)).collect()
}

fn probe(outline: &Outline, field: &Field) -> Option<Probe> {
    let (mut varied, value) = (outline.clone(), field.most);
    varied
        .kept
        .retain(|kept| kept.promise >= NEEDED && matches!(kept.rule, Rule::AtLeast(..) | Rule::AtMost(..)));
    for own in varied.fields_mut().filter(|own| own.name == field.name) {
        (own.least, own.most) = (value.saturating_sub(REACH).max(1).min(value), value.saturating_add(REACH));
    }
    let ((format, all), mut inputs) = (building::drawn(&varied, DRAWS)?, [Vec::new(), Vec::new()]);
    for input in all {
        let drawn = number(&format, input.cases.last()?, &field.name);
        let side = &mut inputs[usize::from(drawn > value)];
        side.extend((drawn != value && side.len() < INPUTS).then(|| format.print(&input)));
    }
    Some(Probe { is_size: field.is_size(), inputs: inputs.concat() })
}
