//! The ways in which the real problem may allow more than its samples show. Any number of them combine.

use gridjudge_core::format::Format;
use gridjudge_core::{Message, msg};

use crate::alphabet::{Alphabet, DIRECTIONS};
use crate::layout::Cases;
use crate::outline::{Field, Line, Outline, Role};
use crate::regularity::{Regularity, Rule};
use crate::words;

/// A least size, and the share of problems that do not go down to it.
const SMALLER: [(i64, f64); 4] = [(5, 0.02), (3, 0.06), (2, 0.15), (1, 0.4)];
/// Likewise. The last is large enough for recursion to run out, and quick for a right program.
const LARGER: [(i64, f64); 3] = [(8, 0.04), (15, 0.12), (50, 0.3)];

pub struct Loosening {
    /// What every sample has, and its inputs need not.
    pub words: Message,
    /// The chance that the problem does promise that.
    pub promise: f64,
    change: Change,
}

/// Which of a board's two sides an input gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    RowsFirst,
    ColumnsFirst,
}

impl Order {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::RowsFirst { Self::ColumnsFirst } else { Self::RowsFirst }
    }
}

enum Change {
    /// A regularity, by its place.
    Drop(usize),
    /// A number's range takes in this value.
    Reach(String, i64),
    /// Where every sample was square.
    Unsquare(Order),
    /// Those of this line.
    Symbols(usize, Alphabet),
    /// A field takes any of these letters.
    Letters(String, Vec<String>),
    SeveralCases,
}

impl Loosening {
    /// Whether it widens the range of a number, which may make an input larger or harder.
    pub fn changes_size(&self) -> bool {
        matches!(self.change, Change::Reach(..))
    }

    /// Its guess of which side comes first, if it rests on one. Only one such can be right.
    pub fn order(&self) -> Option<Order> {
        if let Change::Unsquare(order) = self.change { Some(order) } else { None }
    }
}

pub(crate) fn loosenings(outline: &Outline, format: &Format) -> Vec<Loosening> {
    let mut found = Vec::new();
    let mut add = |words, promise, change| found.push(Loosening { words, promise, change });
    for (at, kept) in outline.kept.iter().enumerate() {
        add(words::of(kept, format), kept.promise, Change::Drop(at));
    }
    for field in outline.fields().filter(|field| field.stated.is_none()) {
        if let Role::Among(seen) = &field.role {
            let sets = DIRECTIONS
                .map(|set| set.iter().map(|&letter| char::from(letter).to_string()).collect::<Vec<_>>());
            for all in sets
                .into_iter()
                .filter(|all| seen.len() < all.len() && seen.iter().all(|one| all.contains(one)))
            {
                let words = msg!("literal", text = format!("{} = {}", field.name, seen.join("/")));
                add(words, 0.35, Change::Letters(field.name.clone(), all));
            }
        }
        for (value, promise) in further_values(field) {
            let text = if value < field.least {
                format!("{} ≥ {}", field.name, field.least)
            } else {
                format!("{} ≤ {}", field.name, field.most)
            };
            add(msg!("literal", text = text), promise, Change::Reach(field.name.clone(), value));
        }
    }
    if outline.fields().any(|field| matches!(field.role, Role::Twin(_))) {
        for (first, order, promise) in [("rows", Order::RowsFirst, 0.25), ("cols", Order::ColumnsFirst, 0.35)]
        {
            add(msg!("kept-square", first = first), promise, Change::Unsquare(order));
        }
    }
    for (at, line) in outline.lines.iter().enumerate() {
        let (Line::Grid { alphabet, spaced, .. } | Line::Commands { alphabet, spaced, .. }) = line else {
            continue;
        };
        for (wider, promise) in alphabet.wider(*spaced) {
            add(msg!("kept-symbols", symbols = alphabet.text()), promise, Change::Symbols(at, wider));
        }
    }
    if outline.cases != Cases::One && outline.most_cases == 1 {
        add(msg!("kept-one-case"), 0.02, Change::SeveralCases);
    }
    found.sort_by(|one, other| one.promise.total_cmp(&other.promise));
    found
}

/// Values past those of the samples, each with the chance that the problem has none such.
fn further_values(field: &Field) -> Vec<(i64, f64)> {
    let doubled = field.most.saturating_mul(2).max(field.most.saturating_add(3)).min(1_000_000_000);
    let (smaller, larger) = match field.role {
        Role::Side if field.name == "H" => (vec![(1, 0.1)], vec![(field.most + 2, 0.1)]),
        Role::Side => (SMALLER.to_vec(), [&LARGER[..], &[(field.most + 2, 0.1)]].concat()),
        Role::Length => {
            (SMALLER.to_vec(), vec![(field.most + 2, 0.06), (doubled.max(12).min(field.most + 50), 0.12)])
        }
        // A number that is at most 4 may be a direction or a kind.
        Role::Plain => {
            let larger = if field.most <= 4 { 0.35 } else { 0.2 };
            (vec![(2, 0.08), (1, 0.15), (0, 0.6)], vec![(doubled, larger), (100, larger + 0.25)])
        }
        _ => return Vec::new(),
    };
    let smaller = smaller.into_iter().filter(|&(value, _)| value < field.least);
    smaller.chain(larger.into_iter().filter(|&(value, _)| value > field.most)).collect()
}

pub(crate) fn loosened(outline: &Outline, given_up: &[&Loosening]) -> Outline {
    let (mut outline, mut dropped) = (outline.clone(), Vec::new());
    for loosening in given_up {
        match &loosening.change {
            Change::Drop(at) => dropped.push(*at),
            Change::Reach(name, value) => {
                for field in outline.fields_mut().filter(|field| field.name == *name) {
                    (field.least, field.most) = (field.least.min(*value), field.most.max(*value));
                }
            }
            Change::Symbols(line, wider) => {
                if let Some(alphabet) = outline.lines[*line].alphabet_mut() {
                    wider.runs.iter().for_each(|&[first, last]| *alphabet = alphabet.with(first, last));
                }
            }
            Change::Letters(name, all) => {
                for field in outline.fields_mut().filter(|field| field.name == *name) {
                    field.role = Role::Among(all.clone());
                }
            }
            Change::SeveralCases => outline.most_cases = 3,
            Change::Unsquare(_) => {}
        }
    }
    let mut places = 0..;
    outline.kept.retain(|_| places.next().is_some_and(|at| !dropped.contains(&at)));
    if let Some(order) = given_up.iter().find_map(|loosening| loosening.order()) {
        unsquare(&mut outline, order);
    }
    outline
}

/// Lets the second side differ from the first, and sorts out what was said in terms of the one side.
pub(crate) fn unsquare(outline: &mut Outline, order: Order) {
    let [rows, cols] = if order == Order::RowsFirst { ["N", "M"] } else { ["M", "N"] };
    let Some(first) = outline.fields().find(|field| field.name == "N").cloned() else { return };
    for field in outline.fields_mut().filter(|field| ["N", "M"].contains(&field.name.as_str())) {
        *field = Field { name: field.name.clone(), most: first.most.max(first.least + 2), ..first.clone() };
    }
    for line in &mut outline.lines {
        if let Line::Grid { sides, .. } = line {
            (sides[1], sides[2]) = (sides[1].replace('N', rows), sides[2].replace('N', cols));
        }
    }
    for field in outline.fields_mut() {
        if let Role::Coordinate(range, [_, last]) = &mut field.role {
            let side = if range.starts_with("col") { cols } else { rows };
            (*range, *last) = (range.replace('N', side), last.replace('N', side));
        }
    }
    // What a number owes to the one side, it may owe to the other.
    let of_other_side = |kept: &Regularity| {
        let terms = kept.rule.terms();
        let is_relation = matches!(terms[..], [_, "<" | "<=" | "is", ..]);
        let text = terms.join(" ");
        (is_relation && text.contains('N'))
            .then(|| Regularity { rule: Rule::Assumption(text.replace('N', "M")), ..kept.clone() })
    };
    if outline.call.is_none() {
        let twins: Vec<_> = outline.kept.iter().filter_map(of_other_side).collect();
        outline.kept.extend(twins);
    }
    for kept in &mut outline.kept {
        if let Rule::Line(text) = &mut kept.rule
            && let Some((row, rest)) = text.strip_prefix("cell ").and_then(|place| place.split_once(','))
            && let Some((col, symbol)) = rest.split_once(':')
        {
            *text = format!("cell {},{}:{symbol}", row.replace('N', rows), col.replace('N', cols));
        }
    }
    let needs_square =
        |text: &str| ["symmetric", "diagonal", "zone"].iter().any(|kind| text.starts_with(kind));
    outline.kept.retain(|kept| !matches!(&kept.rule, Rule::Assumption(text) if needs_square(text)));
}
