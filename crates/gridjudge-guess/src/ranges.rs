//! From a layout and the values that the samples put in it to the lines of a description.

use std::collections::{BTreeMap, BTreeSet};

use crate::alphabet::Alphabet;
use crate::layout::{Item, Layout, Length, Reading, Size};
use crate::outline::{Field, Line, Outline, Role};
use crate::places::{find_coordinates, grid_axes, implied_axes, listed_board, plus_text, side_name};
use crate::sample::Value;

const FIELD_NAMES: &str = "abcdefghijklmnopqrstuvwxyz";

/// `None` if the values are of no kind that a description has.
pub(crate) fn outline(
    layout: &Layout,
    cases: &[Reading],
    most_cases: usize,
    has_gap: bool,
) -> Option<Outline> {
    let column = |number: usize| cases.iter().map(|case| case.numbers[number]).collect::<Vec<_>>();
    let mut names = Names::default();
    let mut header = header(layout, cases, &mut names, column)?;
    let sides = layout
        .items
        .iter()
        .find_map(|item| if let Item::Grid { sides, .. } = item { Some(*sides) } else { None });
    let mut lines = Vec::new();
    let first_line = if let Item::Numbers(width) = layout.items[0] { width } else { 0 };
    let mut stated = 0;
    for (index, &item) in layout.items.iter().enumerate() {
        let rows = || cases.iter().flat_map(|case| case.part(index));
        lines.push(match item {
            Item::Numbers(width) => {
                let line = stated..stated + width;
                stated += width;
                let records: Vec<_> =
                    cases.iter().map(|case| (case, case.numbers[line.clone()].to_vec())).collect();
                let mut fields = header[line.clone()].to_vec();
                let axes = match sides {
                    Some(sides) => grid_axes(sides, &header, line.end),
                    None => implied_axes(&header[..first_line.min(line.start)]),
                };
                find_coordinates(&mut fields, &records, axes, &header, sides.is_some());
                Line::Numbers(fields)
            }
            Item::Grid { sides, spaced } => {
                let alphabet = Alphabet::seen(rows().flat_map(|row| row.cells(spaced)))?;
                Line::Grid { sides: sides.map(|side| side_name(side, &header)), spaced, has_gap, alphabet }
            }
            Item::List { length, .. } => {
                let has_grid = layout.items[..index].iter().any(|item| matches!(item, Item::Grid { .. }));
                let axes = match sides {
                    Some(sides) => grid_axes(sides, &header, stated).filter(|_| has_grid),
                    None => implied_axes(&header[..first_line.min(stated)]),
                };
                let is_first =
                    sides.is_none() && !lines.iter().any(|line| matches!(line, Line::Cells { .. }));
                list(cases, index, length, axes, &mut header, &mut names, [has_grid, is_first])?
            }
            Item::Commands { length, spaced } => {
                let widths = || rows().filter_map(|row| row.width(spaced));
                let unstated = || Some(format!("{}..{}", widths().min()?, widths().max()?));
                let length = length.map(|length| length_text(length, &header)).or_else(unstated)?;
                let values: Vec<Value> = rows().flat_map(|row| row.cells(spaced)).collect();
                if spaced && !length.contains("..") && values.iter().all(|value| value.number().is_some()) {
                    Line::List {
                        length,
                        fields: vec![field(names.next(FIELD_NAMES), &values)?],
                        is_inline: true,
                    }
                } else {
                    Line::Commands { length, spaced, alphabet: Alphabet::seen(values)? }
                }
            }
        });
    }
    // A list may have shown that an earlier number is a side.
    for field in lines.iter_mut().flat_map(Line::fields_mut).filter(|field| field.role == Role::Plain) {
        field.role = header
            .iter()
            .find(|known| known.name == field.name)
            .map_or(Role::Plain, |known| known.role.clone());
    }
    Some(Outline { cases: layout.cases, most_cases, lines, kept: Vec::new(), wall: None, call: None })
}

#[derive(Default)]
struct Names(BTreeMap<&'static str, usize>);

impl Names {
    /// The next of these letters, with a number once they have run out.
    fn next(&mut self, letters: &'static str) -> String {
        let used = self.0.entry(letters).or_default();
        let (round, at) = (*used / letters.len(), *used % letters.len());
        *used += 1;
        format!("{}{}", &letters[at..=at], if round > 0 { round.to_string() } else { String::new() })
    }
}

/// Every number outside the lists.
fn header(
    layout: &Layout,
    cases: &[Reading],
    names: &mut Names,
    column: impl Fn(usize) -> Vec<Value>,
) -> Option<Vec<Field>> {
    let mut fields = Vec::new();
    for number in 0..cases[0].numbers.len() {
        let (mut side, mut is_length) = (None, false);
        for item in &layout.items {
            match *item {
                Item::Grid { sides, .. } => {
                    let [_, rows, cols] = sides;
                    let is_square = cases.iter().all(|case| case.size(rows) == case.size(cols));
                    let pair =
                        rows.number().zip(cols.number()).filter(|(rows, cols)| is_square && rows != cols);
                    side = match (
                        pair,
                        [1, 2, 0].into_iter().find(|&axis| sides[axis].number() == Some(number)),
                    ) {
                        (Some((rows, cols)), _) if number == rows.max(cols) => {
                            Some(("M", Role::Twin("N".to_owned())))
                        }
                        (Some((rows, cols)), _) if number == rows.min(cols) => Some(("N", Role::Side)),
                        (_, axis) => axis.map(|axis| (["H", "N", "M"][axis], Role::Side)),
                    };
                }
                other => is_length |= other.is_sized_by(number),
            }
        }
        let plain = field(String::new(), &column(number))?;
        fields.push(match side {
            Some((name, role)) => Field { name: name.to_owned(), role, ..plain },
            None if is_length => Field { name: names.next("KLQ"), role: Role::Length, ..plain },
            None => Field { name: names.next("ABCDEFG"), ..plain },
        });
    }
    Some(fields)
}

/// A field that takes the range of `values`, or only those where a range would plainly take too much.
pub(crate) fn field(name: String, values: &[Value]) -> Option<Field> {
    let distinct: BTreeSet<Value> = values.iter().copied().collect();
    let numbers: Vec<i64> = distinct.iter().filter_map(|value| value.number()).collect();
    let (least, most) = (numbers.first().copied().unwrap_or(0), numbers.last().copied().unwrap_or(0));
    // Such as -1 and 1, or 90 and 270.
    let skips_zero = least < 0 && !numbers.contains(&0);
    let is_stepped = numbers.len() > 1
        && values.len() >= 2 * numbers.len()
        && (skips_zero || numbers.iter().all(|number| number % 10 == 0));
    let role = if numbers.len() < distinct.len() || (is_stepped && numbers.len() <= 4) {
        let spelled = |value: &Value| match *value {
            Value::Number(number) => number.to_string(),
            Value::Letter(letter) => char::from(letter).to_string(),
        };
        Role::Among(distinct.iter().map(spelled).collect())
    } else {
        Role::Plain
    };
    (!values.is_empty()).then_some(Field { name, role, least, most, stated: None })
}

fn length_text(length: Length, header: &[Field]) -> String {
    let name = |number: usize| &header[number].name;
    match length {
        Length::Stated(number) => name(number).clone(),
        Length::OneFewer(number) => plus_text(name(number), -1),
        Length::Sum(one, other) => format!("{}+{}", name(one), name(other)),
        Length::Square(number) => format!("{0}*{0}", name(number)),
        Length::Twice(number) => format!("2*{}", name(number)),
        Length::Fixed(length) => length.to_string(),
    }
}

fn list(
    cases: &[Reading],
    item: usize,
    length: Length,
    axes: Option<[Size; 2]>,
    header: &mut [Field],
    names: &mut Names,
    [has_grid, may_be_board]: [bool; 2],
) -> Option<Line> {
    let lists: Vec<Vec<Vec<Value>>> =
        cases.iter().map(|case| case.part(item).iter().map(|line| line.cells(true)).collect()).collect();
    let records: Vec<(&Reading, Vec<Value>)> = cases
        .iter()
        .zip(&lists)
        .flat_map(|(case, list)| list.iter().map(move |record| (case, record.clone())))
        .collect();
    let column = |at: usize| records.iter().map(|(_, record)| record[at]).collect::<Vec<_>>();
    let width = records.first()?.1.len();
    let mut fields: Vec<Field> =
        (0..width).map(|at| field(names.next(FIELD_NAMES), &column(at))).collect::<Option<_>>()?;
    find_coordinates(&mut fields, &records, axes, header, has_grid);
    let is_distinct = lists.iter().all(|list| list.iter().collect::<BTreeSet<_>>().len() == list.len());
    let may_be_board = may_be_board && is_distinct && matches!(length, Length::Stated(_));
    let length = length_text(length, header);
    if let Some((sides, first)) = listed_board(&fields, &records, header).filter(|_| may_be_board) {
        header
            .iter_mut()
            .filter(|field| sides.contains(&field.name))
            .for_each(|field| field.role = Role::Side);
        return Some(Line::Cells { length, sides, first });
    }
    Some(Line::List { length, fields, is_inline: false })
}
