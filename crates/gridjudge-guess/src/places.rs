//! Which numbers are places on the board, and the sides that bound them.

use crate::layout::{Reading, Size};
use crate::outline::{Field, Role};
use crate::sample::Value;

/// A first field of at most 2 is a kind, if so many records all leave so much of the board unused.
const KIND_RECORDS: usize = 3;
const KIND_SLACK: i64 = 5;

pub(crate) fn side_name(side: Size, header: &[Field]) -> String {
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
pub(crate) fn grid_axes(
    [layers, rows, cols]: [Size; 3],
    header: &[Field],
    stated: usize,
) -> Option<[Size; 2]> {
    let is_known = |side: Size| side.number().is_none_or(|number| number < stated.min(header.len()));
    (layers == Size::Fixed(1) && is_known(rows) && is_known(cols)).then_some([rows, cols])
}

/// Where there is no grid, the numbers that may be the sides of a board that is only implied.
pub(crate) fn implied_axes(header: &[Field]) -> Option<[Size; 2]> {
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

pub(crate) type Records<'a> = [(&'a Reading<'a>, Vec<Value>)];

/// Gives neighbouring fields that always lie on the board a range that follows its sides. Where the
/// samples allow both orders, or counting from 0 and from 1, it is the range that is safe in all.
pub(crate) fn find_coordinates(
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
    // As in "1 from to" and "2 from to".
    let is_odd_one = !has_grid && fields.len() > 2 && fields.len() % 2 == 1;
    // As in "0 row" and "1 column", which as places would all lie at one edge of a large board.
    let keeps_to_edge =
        fields.len() > 1 && records.len() >= KIND_RECORDS && slack(0, rows) >= Some(KIND_SLACK);
    let has_kind = (is_odd_one || keeps_to_edge) && fields[0].most <= 2;
    let is_on_board = |at: usize| {
        fields[at].role == Role::Plain
            && !(at == 0 && has_kind)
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
            let range = match (has_grid, first, reaches_side) {
                (false, ..) => format!("{first}..{last}"),
                (_, 0, false) => axis.to_owned(),
                (_, 1, true) => format!("{axis}+1"),
                _ => format!("{axis}({first}..{last})"),
            };
            fields[at].role = Role::Coordinate(range, [first.to_string(), last]);
        }
    }
}

/// The sides of the board whose cells the records are, and the number of its first row, if the samples leave no doubt.
pub(crate) fn listed_board(
    fields: &[Field],
    records: &Records,
    header: &[Field],
) -> Option<([String; 2], i64)> {
    const MOST_SIDE: i64 = 1000;
    let [Field { role: Role::Coordinate(rows, _), .. }, Field { role: Role::Coordinate(cols, _), .. }] =
        fields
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
    // Pairs below one number are as likely the edges of a graph, and a list serves both.
    (sides[0] != sides[1] && !records.iter().all(fits_turned))
        .then(|| (sides.map(|side| header[side].name.clone()), first))
}
