//! From a layout and the values that the samples put in it to the lines of a description.

use std::collections::{BTreeMap, BTreeSet};

use gridjudge_core::Cell;

use crate::layout::{Item, Layout, Reading, Size};
use crate::outline::{Alphabet, Field, Line, Outline, Role};
use crate::sample::Value;

/// Up to this many different values are taken for a set of symbols, and more for a range.
const FEW_VALUES: usize = 12;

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
                let spelling =
                    [if spaced { "spaced" } else { "packed" }, if has_gap { " gap" } else { "" }].concat();
                let alphabet = alphabet(rows().flat_map(|row| row.cells(spaced)))?;
                Line::Grid { sides: sides.map(|side| side_name(side, &header)), spelling, alphabet }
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
                let length = length.map(|length| header[length].name.clone()).or_else(unstated)?;
                let lists: Vec<Vec<Vec<Value>>> = rows()
                    .map(|row| row.cells(spaced).into_iter().map(|cell| vec![cell]).collect())
                    .collect();
                let spelling = [if spaced { "spaced" } else { "packed" }, traits(&lists)].concat();
                Line::Commands { length, spelling, alphabet: alphabet(lists.concat().concat())? }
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
    Some(Outline {
        cases: layout.cases,
        most_cases,
        lines,
        rules: Vec::new(),
        assumptions: Vec::new(),
        wall: None,
    })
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
                Item::List { length, .. } | Item::Commands { length: Some(length), .. } => {
                    is_length |= length == number;
                }
                _ => {}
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
fn field(name: String, values: &[Value]) -> Option<Field> {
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
        let among = distinct.iter().map(spelled).collect::<Vec<_>>().join("|");
        Role::Among(if distinct.len() == 1 { among + "|" } else { among })
    } else {
        Role::Plain
    };
    (!values.is_empty()).then_some(Field { name, role, least, most })
}

fn side_name(side: Size, header: &[Field]) -> String {
    let (number, plus) = match side {
        Size::Fixed(length) => return length.to_string(),
        Size::Stated { number, plus } => (&header[number], plus as i64),
    };
    plus_text(if let Role::Twin(first) = &number.role { first } else { &number.name }, plus)
}

/// `N`, `N+1` or `N-1`, or the sum if `name` is a number.
pub(crate) fn plus_text(name: &str, plus: i64) -> String {
    if let Some((name, more)) = name.split_once('+') {
        return plus_text(name, plus + more.parse::<i64>().unwrap_or(0));
    }
    match name.parse::<i64>() {
        Ok(number) => (number + plus).to_string(),
        Err(_) if plus == 0 => name.to_owned(),
        Err(_) => format!("{name}{plus:+}"),
    }
}

/// The rows and columns of a flat grid, once the numbers that give them have been read.
fn grid_axes([layers, rows, cols]: [Size; 3], header: &[Field], stated: usize) -> Option<[Size; 2]> {
    let is_known = |side: Size| side.number().is_none_or(|number| number < stated.min(header.len()));
    (layers == Size::Fixed(1) && is_known(rows) && is_known(cols)).then_some([rows, cols])
}

/// Where there is no grid, the numbers that may be the sides of a board that is only implied.
fn implied_axes(header: &[Field]) -> Option<[Size; 2]> {
    let is_free = |number: &usize| {
        matches!(header[*number].role, Role::Plain | Role::Side) && header[*number].least > 0
    };
    let sides: Vec<Size> =
        (0..header.len()).filter(is_free).map(|number| Size::Stated { number, plus: 0 }).collect();
    match sides[..] {
        [side] => Some([side, side]),
        [one, other, ..] => Some([one, other]),
        [] => None,
    }
}

type Records<'a> = [(&'a Reading<'a>, Vec<Value>)];

/// Gives neighbouring fields that always lie on the board a range that follows its sides. Where the
/// samples allow both orders, or counting from 0 and from 1, it is the range that is safe in all.
fn find_coordinates(
    fields: &mut [Field],
    records: &Records,
    axes: Option<[Size; 2]>,
    header: &[Field],
    has_grid: bool,
) {
    let Some([rows, cols]) = axes else { return };
    // How far below the side the field always stays, if it is never past it.
    let slack = |at: usize, side: Size| {
        let room =
            |(case, record): &(&Reading, Vec<Value>)| Some(case.size(side)? as i64 - record[at].number()?);
        records.iter().map(room).min().flatten().filter(|&room| room >= 0)
    };
    let is_on_board = |at: usize| {
        fields[at].role == Role::Plain
            && fields[at].least >= 0
            && slack(at, rows).or(slack(at, cols)).is_some()
    };
    let places: Vec<usize> = (0..fields.len()).collect();
    // In a run of three, which two are the place cannot be told.
    let runs = places.split(|&at| !is_on_board(at)).filter(|run| run.len() % 2 == 0);
    let pairs: Vec<[usize; 2]> = runs.flat_map(|run| run.chunks(2)).map(|two| [two[0], two[1]]).collect();
    for pair in pairs {
        let orders = [[("row", rows), ("col", cols)], [("col", cols), ("row", rows)]];
        let fits = |order: &[(&str, Size); 2]| (0..2).all(|at| slack(pair[at], order[at].1).is_some());
        let Some(order) = orders.into_iter().find(fits) else { continue };
        let first = pair.iter().map(|&at| fields[at].least).min().unwrap_or(0).min(1);
        let reaches_side = (0..2).any(|at| slack(pair[at], order[at].1) == Some(0));
        for (at, (axis, side)) in pair.into_iter().zip(order) {
            let last = match (side, reaches_side) {
                (Size::Stated { plus: 1.., .. }, _) => continue,
                (_, reaches_side) => plus_text(&side_name(side, header), i64::from(reaches_side) - 1),
            };
            fields[at].role = Role::Coordinate(match (has_grid, first, reaches_side) {
                (false, ..) => format!("{first}..{last}"),
                (_, 0, false) => axis.to_owned(),
                (_, 1, true) => format!("{axis}+1"),
                _ => format!("{axis}({first}..{last})"),
            });
        }
    }
}

fn traits(lists: &[Vec<Vec<Value>>]) -> &'static str {
    let has_two = lists.iter().any(|list| list.len() > 1);
    let grows = |list: &Vec<Vec<Value>>| {
        list.windows(2).all(|two| two[0][0].number().is_some() && two[0][0] < two[1][0])
    };
    if has_two && lists.iter().all(grows) {
        " increasing"
    } else if lists.iter().all(|list| list.iter().collect::<BTreeSet<_>>().len() == list.len()) {
        " distinct"
    } else {
        ""
    }
}

fn list(
    cases: &[Reading],
    item: usize,
    length: usize,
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
    let mut fields: Vec<Field> = (0..width)
        .map(|at| field(names.next("abcdefghijklmnopqrstuvwxyz"), &column(at)))
        .collect::<Option<_>>()?;
    find_coordinates(&mut fields, &records, axes, header, has_grid);
    let (length, traits) = (header[length].name.clone(), traits(&lists));
    if let Some((sides, first)) =
        listed_board(&fields, &records, header).filter(|_| may_be_board && !traits.is_empty())
    {
        header
            .iter_mut()
            .filter(|field| sides.contains(&field.name))
            .for_each(|field| field.role = Role::Side);
        return Some(Line::Cells { length, sides, first });
    }
    Some(Line::List { head: format!("list {length}{traits}"), fields })
}

/// The sides of the board whose cells the records are, and the number of its first row, if the samples leave no doubt.
fn listed_board(fields: &[Field], records: &Records, header: &[Field]) -> Option<([String; 2], i64)> {
    const MOST_SIDE: i64 = 1000;
    let [Field { role: Role::Coordinate(rows), .. }, Field { role: Role::Coordinate(cols), .. }] = fields
    else {
        return None;
    };
    let side = |range: &str, first: i64| {
        let is_it = |field: &Field| range == format!("{first}..{}", plus_text(&field.name, first - 1));
        header.iter().position(|field| is_it(field) && field.most <= MOST_SIDE)
    };
    let (first, sides) =
        [0, 1].into_iter().find_map(|first| Some((first, [side(rows, first)?, side(cols, first)?])))?;
    let fits_turned = |(case, record): &(&Reading, Vec<Value>)| {
        (0..2).all(|at| record[at].number().map(|place| place - first) < case.numbers[sides[1 - at]].number())
    };
    (sides[0] == sides[1] || !records.iter().all(fits_turned))
        .then(|| (sides.map(|side| header[side].name.clone()), first))
}

fn alphabet(cells: impl IntoIterator<Item = Value>) -> Option<Alphabet> {
    let mut counts = BTreeMap::<Value, usize>::new();
    cells.into_iter().for_each(|cell| *counts.entry(cell).or_default() += 1);
    let are_letters = counts.keys().any(|value| value.number().is_none());
    let code = |value: &Value| match *value {
        Value::Letter(letter) => Some(Cell::from(letter)),
        Value::Number(digit @ 0..=9) if are_letters => Some(Cell::from(b'0') + digit as Cell),
        Value::Number(number) => {
            Cell::try_from(number).ok().filter(|cell| !are_letters && cell.unsigned_abs() <= 1_000_000_000)
        }
    };
    let mut cells: Vec<Cell> = counts.keys().map(code).collect::<Option<_>>()?;
    cells.sort_unstable();
    let usual = if are_letters { b".0".map(Cell::from) } else { [0, 0] };
    let commonest = code(counts.iter().max_by_key(|(_, count)| **count)?.0)?;
    let ground = usual.into_iter().find(|cell| cells.contains(cell));
    let ground =
        ground.unwrap_or(if are_letters && cells.len() <= FEW_VALUES { commonest } else { cells[0] });

    let positive: Vec<Cell> = cells.iter().copied().filter(|&cell| cell > 0).collect();
    if are_letters
        || cells.len() <= FEW_VALUES
        || positive.iter().all(|&cell| (cell as u32).is_power_of_two())
    {
        cells.sort_by_key(|&cell| (cell != ground, cell < 0));
        return Some(Alphabet::of(cells, are_letters));
    }
    // Zero and a lone negative value are often marks, so a range never brings them in unseen.
    let negative = &cells[..cells.partition_point(|&cell| cell < 0)];
    let span = |cells: &[Cell]| Some([*cells.first()?, *cells.last()?]);
    let runs = [cells.contains(&0).then_some([0, 0]), span(&positive), span(negative)];
    Some(Alphabet { runs: runs.into_iter().flatten().collect(), are_letters })
}
