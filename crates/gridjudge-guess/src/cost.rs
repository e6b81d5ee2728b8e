//! How much a layout leaves to chance. The one that costs least is the guess.

use std::collections::BTreeSet;

use crate::layout::{Cases, Item, Layout, Length, Reading, Size};
use crate::sample::{Line, Value};

/// What a layout and any that extends it costs. A size that a number explains is cheaper than one that just is.
pub(crate) fn least(layout: &Layout) -> usize {
    let side = |side: &Size| match side {
        Size::Stated { plus: 0, .. } => 0,
        Size::Stated { .. } => 3,
        Size::Fixed(_) => 5,
    };
    let item = |item: &Item| match item {
        Item::Numbers(_) => 2,
        Item::Grid { sides: [layers, sides @ ..], .. } => {
            let layers = match layers {
                Size::Fixed(1) => 0,
                Size::Fixed(_) => 5,
                Size::Stated { .. } => 2,
            };
            // A statement gives the two sides next to each other.
            let [rows, cols] = sides.map(Size::number);
            let are_apart = rows.zip(cols).is_some_and(|(rows, cols)| rows.abs_diff(cols) > 1);
            2 + layers + 4 * usize::from(are_apart) + sides.iter().map(side).sum::<usize>()
        }
        Item::List { length: Length::Stated(_), .. } => 4,
        Item::List { .. } => 6,
        Item::Commands { length: Some(Length::Stated(_)), .. } => 3,
        Item::Commands { length: None, .. } => 7,
        // Any line has some length, so these come after a few numbers that count nothing.
        Item::Commands { length: Some(Length::Fixed(_)), .. } => 12,
        Item::Commands { .. } => 9,
    };
    let cases = match layout.cases {
        Cases::One => 0,
        Cases::UntilZeros => 1,
        Cases::Counted => 2,
    };
    cases + layout.items.iter().map(item).sum::<usize>()
}

/// The cost of numbers that count nothing, and of those that count two things.
pub(crate) fn of_loose_ends(layout: &Layout, numbers: usize) -> usize {
    let has_grid = layout.items.iter().any(|item| matches!(item, Item::Grid { .. }));
    let cost = |number: usize| {
        let counted = layout.items.iter().filter(|item| item.is_sized_by(number)).count();
        // A tree has its edges, and often something for each vertex too. Beside a board, pairs are places.
        let edges = Item::List { length: Length::OneFewer(number), width: 2 };
        let is_tree = counted == 2 && !has_grid && layout.items.contains(&edges);
        counted.checked_sub(1).map_or(1, |others| if is_tree { 0 } else { 4 * others })
    };
    (0..numbers).map(cost).sum()
}

/// The cost of what the values say against the layout.
pub(crate) fn of_oddities(layout: &Layout, cases: &[Reading]) -> usize {
    let cost = |(at, item): (usize, &Item)| {
        let lines = || cases.iter().flat_map(move |case| case.part(at));
        match *item {
            // Layers of one row are the records of a list.
            Item::Grid { sides: [Size::Stated { .. }, rows, _], .. }
                if cases.iter().all(|case| case.size(rows) == Some(1)) =>
            {
                6
            }
            // A blank line inside a layer suggests that the layers are others.
            Item::Grid { sides: [Size::Stated { .. }, rows, _], .. } => {
                let is_torn = |case: &Reading| {
                    let mut layers = case.part(at).chunks(case.size(rows).unwrap_or(1));
                    layers.any(|layer| layer[1..].iter().any(|row| row.follows_blank))
                };
                cases.iter().any(is_torn).into()
            }
            // K and then K-1 pairs are a tree, though the first edge may seem to measure the others.
            Item::Grid { spaced: true, .. } | Item::List { .. }
                if layout.items[..at] == [Item::Numbers(1), Item::Numbers(2)]
                    && lines().all(|line| line.words.len() == 2)
                    && cases
                        .iter()
                        .all(|case| case.numbers[0].number() == Some(case.part(at).len() as i64 + 2)) =>
            {
                4
            }
            // A board's two sides share a line. A narrow one with its sides apart is a list of records.
            Item::Grid { sides: [_, rows, cols], spaced: true }
                if cases.iter().all(|case| case.size(cols) <= Some(3)) =>
            {
                let [rows, cols] =
                    [rows, cols].map(|side| side.number().map(|number| layout.line_of(number)));
                4 * usize::from(rows.is_some() && cols.is_some() && rows != cols)
            }
            // Records of one width after each other are one list only if each says what kind it is.
            Item::List { length: Length::Sum(..), width } if width < 3 || !has_kinds(lines()) => 6,
            // A 1 among other numbers is a place or an amount, if no sample has a longer list.
            Item::List { .. }
                if matches!(layout.items[at - 1], Item::Numbers(2..))
                    && cases.iter().all(|case| case.part(at).len() == 1) =>
            {
                5
            }
            // Likewise a 2 before a pair. If it does count, a right program shows that by reading on.
            Item::Commands { length: Some(_), spaced: true }
                if layout.items[at - 1] == Item::Numbers(2) && lines().all(|line| line.words.len() == 2) =>
            {
                4
            }
            // Unless a count stands alone before it, the first record may as well be the count of the others.
            Item::List { width: 1, .. }
                if layout.items[at - 1] != Item::Numbers(1)
                    && cases.iter().all(|case| counts_the_rest(case.part(at))) =>
            {
                2
            }
            // Cases of one line may be a list, which serves both.
            Item::Numbers(_) if layout.cases == Cases::Counted && layout.items.len() == 1 => 3,
            Item::Numbers(1) if at > 0 && lines().any(is_string_of_digits) => 6,
            _ => 0,
        }
    };
    layout.items.iter().enumerate().map(cost).sum()
}

fn counts_the_rest(records: &[Line]) -> bool {
    records.split_first().is_some_and(|(first, rest)| first.words[0] == rest.len().to_string())
}

fn has_kinds<'a>(records: impl Iterator<Item = &'a Line>) -> bool {
    let kinds: BTreeSet<Option<Value>> = records.map(|record| Value::of(&record.words[0])).collect();
    kinds.len() > 1
        && kinds.iter().flatten().all(|kind| kind.number().is_none_or(|kind| (0..=3).contains(&kind)))
}

/// A long number that a person chose is round.
fn is_string_of_digits(line: &Line) -> bool {
    line.words[0].len() >= 7 && !line.words[0].contains('0')
}
