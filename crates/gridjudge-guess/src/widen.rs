//! How far past the samples a difference still says more of the program than of the guess.
//!
//! Samples fix sizes by accident far more often than problems do. And where a statement's limit is
//! passed after all, right programs mostly still agree, or else run off the end of an array.

use crate::loosen::{Order, unsquare};
use crate::outline::{Field, Line, Outline, Role};
use crate::regularity::{Regularity, Rule};

/// A sample's side up to this may be the least that the statement allows.
const USUAL_MINIMUM: i64 = 8;
/// Where all samples are larger, sides go down to this.
const SMALL_SIDE: i64 = 5;
/// Nearly every problem allows this side, and this length.
const MODEST_SIZE: i64 = 10;
/// A number that never passes this in a sample may only seem to count something.
const DOUBTFUL_COUNT: i64 = 2;

/// A number that never passes this in a sample may be a direction or a kind.
const LARGEST_KIND: i64 = 4;
/// Where statements end a range: digits, months, hours, letters, days, minutes, bytes, degrees, and round numbers.
const USUAL_MAXIMA: [i64; 25] =
    [6, 7, 8, 9, 10, 12, 15, 16, 20, 23, 26, 30, 31, 40, 50, 59, 99, 100, 150, 200, 255, 300, 359, 500, 999];

/// Each takes in the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widening {
    /// Boards of other shapes, with no side longer than a sample has.
    Shapes,
    /// Somewhat larger boards and lists, and other amounts. They hold no more things than the samples, since statements limit those.
    Sizes,
}

/// `None` if it changes nothing.
pub(crate) fn widened(outline: &Outline, widening: Widening) -> Option<Outline> {
    let mut wider = outline.clone();
    let before = match widening {
        Widening::Shapes => outline.input(),
        Widening::Sizes => widened(outline, Widening::Shapes).as_ref().unwrap_or(outline).input(),
    };
    reshape(&mut wider);
    if widening == Widening::Sizes {
        grow(&mut wider);
    }
    (wider.input() != before).then_some(wider)
}

fn reshape(outline: &mut Outline) {
    // A text that gives two sides means them to differ. A function's square has no second number.
    if outline.has_twin() {
        // Squares do not show which of a place's two numbers is the row, so each stays within both sides.
        let places = outline.fields().filter(|field| field.is_coordinate() && field.stated.is_none());
        let within = |place: &Field| Rule::Assumption(format!("{} <= {}", place.name, place.ends()[1]));
        let bounds: Vec<_> = places.map(|place| Regularity::new(within(place), 1.0)).collect();
        outline.kept.extend(bounds);
        unsquare(outline, Order::RowsFirst);
    }
    let sides = outline.fields_mut().filter(|field| field.role == Role::Side && field.name != "H");
    let sides: Vec<_> = sides.filter(|side| side.stated.is_none()).collect();
    let least = sides.iter().map(|side| side.least).min().unwrap_or(0);
    let most = sides.iter().map(|side| side.most).max().unwrap_or(0);
    for side in sides {
        // A board of one or two rows may be ruled out where one of as few columns is not.
        side.least = if least > USUAL_MINIMUM { SMALL_SIDE } else { side.least.min(least.max(3)) };
        side.most = most;
    }
}

fn grow(outline: &mut Outline) {
    let unwritten = unwritten_sides(outline);
    for field in outline.fields_mut().filter(|field| field.stated.is_none()) {
        field.most = match field.role {
            Role::Side if field.name == "H" => field.most + 1,
            Role::Side => MODEST_SIZE.max(field.most + 2),
            Role::Length if field.most > DOUBTFUL_COUNT => MODEST_SIZE.max(field.most + 2),
            Role::Plain if unwritten.contains(&field.name) && field.most < MODEST_SIZE => MODEST_SIZE,
            Role::Plain if field.most > LARGEST_KIND => usual_maximum(field.most),
            _ => field.most,
        };
    }
    for line in &mut outline.lines {
        let is_list = matches!(line, Line::List { .. });
        let amounts = line.fields_mut().iter_mut().filter(|field| field.role == Role::Plain);
        for field in amounts.filter(|field| field.stated.is_none()) {
            // A number outside the lists may be a size, whose least a sample tends to show if it is small.
            match field.least {
                2.. if is_list => field.least = 1,
                least if least > USUAL_MINIMUM => field.least = SMALL_SIDE,
                _ => {}
            }
        }
    }
}

/// The sides of a board which the input does not draw: one or two numbers that are all of it, or those that bound places.
fn unwritten_sides(outline: &Outline) -> Vec<String> {
    if let [Line::Numbers(fields)] = &outline.lines[..]
        && fields.len() <= 2
    {
        let is_side = |field: &&Field| fields.len() == 1 || field.most > DOUBTFUL_COUNT;
        return fields.iter().filter(is_side).map(|field| field.name.clone()).collect();
    }
    let side = |field: &Field| match &field.role {
        Role::Coordinate(_, [_, last]) => Some(last.trim_end_matches("-1").to_owned()),
        _ => None,
    };
    outline.fields().filter_map(side).collect()
}

/// The least limit that a statement is likely to have, if a sample has `value`.
fn usual_maximum(value: i64) -> i64 {
    let round = (3..=18).flat_map(|zeros| [1, 2, 3, 5].map(|times| times * 10_i64.pow(zeros)));
    USUAL_MAXIMA.into_iter().chain(round).find(|&most| most >= value).unwrap_or(value)
}
