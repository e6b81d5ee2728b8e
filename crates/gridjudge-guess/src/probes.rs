//! Inputs that put a layout to the test.
//!
//! A number that has one value in all samples may only seem to be a size: three records of three
//! numbers look like a board. With another value, a right program shows whether it reads what we write.

use crate::building;
use crate::layout::Cases;
use crate::notice::number;
use crate::outline::{Field, Outline, Role};
use crate::regularity::Rule;

const DRAWS: usize = 60;
/// On each side of the samples' value.
const INPUTS: usize = 4;
const REACH: i64 = 2;
/// A larger number does not match a size by chance.
const LARGEST_DOUBTED: i64 = 30;
/// A program may need a start and a goal to run at all. Other regularities would only keep the size from changing.
const NEEDED: f64 = 0.5;

/// Inputs in which one number has a value that no sample has.
pub struct Probe {
    /// Whether the layout takes that number for a size, so that a right program must answer some.
    pub is_size: bool,
    /// With the number below the samples' value, and above it.
    pub smaller: Vec<String>,
    pub larger: Vec<String>,
}

pub(crate) fn probes(outline: &Outline) -> Vec<Probe> {
    let is_untried = |field: &&Field| {
        field.least == field.most
            && field.most <= LARGEST_DOUBTED
            && (field.is_size() || field.role == Role::Plain)
    };
    let untried = outline.header().filter(is_untried).filter(|_| outline.call.is_none());
    untried.filter_map(|field| probe(outline, field)).chain(of_cases(outline)).collect()
}

/// What seems to count the cases may be a size.
fn of_cases(outline: &Outline) -> Option<Probe> {
    let is_counted = outline.cases == Cases::Counted && outline.call.is_none();
    let (format, all) = is_counted.then(|| building::drawn(outline, DRAWS))??;
    let fewer = all.filter(|input| input.cases.len() < outline.most_cases);
    let smaller = fewer.take(INPUTS).map(|input| format.print(&input)).collect();
    Some(Probe { is_size: true, smaller, larger: Vec::new() })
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
        if inputs.iter().all(|side| side.len() == INPUTS) {
            break;
        }
    }
    let [smaller, larger] = inputs;
    Some(Probe { is_size: field.is_size(), smaller, larger })
}
