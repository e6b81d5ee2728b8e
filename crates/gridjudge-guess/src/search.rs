//! Finds the layout that reads every sample and leaves the least to chance.

use crate::layout::{Cases, Item, Layout, Reading, Size};
use crate::sample::Sample;

const MOST_ITEMS: usize = 8;
const MOST_NUMBER_LINES: usize = 3;
const MOST_ON_A_LINE: usize = 8;
const MOST_FIXED_ROWS: usize = 100;
/// How many lines the whole search may read. Ordinary samples need a small part of it.
const PATIENCE: usize = 3_000_000;

/// The error is the furthest line of the first sample that any layout got to.
pub(crate) fn simplest(samples: &[&Sample]) -> Result<Layout, usize> {
    let mut search = Search { samples, best: None, furthest: 0, patience: PATIENCE };
    for cases in [Cases::One, Cases::Counted, Cases::UntilZeros] {
        let is_possible = |sample: &&Sample| match cases {
            Cases::One => true,
            Cases::Counted => sample.lines[0].words.len() == 1,
            Cases::UntilZeros => sample.lines[sample.lines.len() - 1].words.iter().all(|word| word == "0"),
        };
        if samples.iter().all(is_possible) {
            let start = |sample| Reading::at(sample, usize::from(cases == Cases::Counted));
            search.patience = PATIENCE;
            search.extend(
                &mut Layout { cases, items: Vec::new() },
                &samples.iter().copied().map(start).collect::<Vec<_>>(),
            );
        }
    }
    search.best.map(|(_, layout)| layout).ok_or(search.furthest)
}

struct Search<'a> {
    samples: &'a [&'a Sample],
    best: Option<(usize, Layout)>,
    furthest: usize,
    patience: usize,
}

impl Search<'_> {
    fn beats_best(&self, cost: usize) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| cost < *best)
    }

    /// `firsts` are the first case of each sample, read as far as `layout` goes.
    fn extend(&mut self, layout: &mut Layout, firsts: &[Reading]) {
        if !self.beats_best(least_cost(layout)) {
            return;
        }
        if !layout.items.is_empty() {
            let cost = least_cost(layout) + loose_ends(layout, firsts[0].numbers.len());
            let read =
                || self.samples.iter().map(|sample| layout.read(sample).ok()).collect::<Option<Vec<_>>>();
            let cost = self
                .beats_best(cost)
                .then(read)
                .flatten()
                .map(|cases| cost + torn_layers(layout, &cases.concat()));
            if let Some(cost) = cost.filter(|&cost| self.beats_best(cost)) {
                self.best = Some((cost, layout.clone()));
            }
        }
        self.furthest = self.furthest.max(firsts[0].end);
        if layout.items.len() == MOST_ITEMS {
            return;
        }
        for item in candidates(layout, &firsts[0]) {
            if self.patience == 0 {
                return;
            }
            let step = |first| {
                let mut further = Reading::clone(first);
                let (start, stepped) = (further.end, further.step(item));
                let reached = stepped.err().unwrap_or(further.end);
                self.patience = self.patience.saturating_sub(reached + 1 - start);
                stepped.ok().map(|()| further)
            };
            // Any 0 counts an empty list of any width. Only a later case could show it to be real.
            let is_idle =
                |further: &[Reading], at: usize| further.iter().all(|case| case.parts[at].is_empty());
            let is_useful = |further: &Vec<Reading>| {
                let last = layout.items.len();
                !is_idle(further, last)
                    || (layout.cases != Cases::One && !(0..last).any(|at| is_idle(further, at)))
            };
            if let Some(further) = firsts.iter().map(step).collect::<Option<Vec<_>>>().filter(is_useful) {
                layout.items.push(item);
                self.extend(layout, &further);
                layout.items.pop();
            }
        }
    }
}

/// What may come next, the likeliest first.
fn candidates(layout: &Layout, case: &Reading) -> Vec<Item> {
    let (numbers, rest) = (0..case.numbers.len(), &case.lines[case.end.min(case.lines.len())..]);
    let has_grid = layout.items.iter().any(|item| matches!(item, Item::Grid { .. }));
    let mut items = Vec::new();
    for spaced in [false, true] {
        let Some(width) = rest.first().and_then(|line| line.width(spaced)) else { continue };
        if !has_grid {
            let alike = rest.iter().take_while(|line| line.width(spaced) == Some(width)).count();
            items.extend(shapes(case, width, alike).into_iter().map(|sides| Item::Grid { sides, spaced }));
        }
        items.push(Item::Commands { length: None, spaced });
    }
    for length in numbers {
        items.extend((1..=MOST_ON_A_LINE).map(|width| Item::List { length, width }));
        items.extend([false, true].map(|spaced| Item::Commands { length: Some(length), spaced }));
    }
    let in_a_row = layout.items.iter().rev().take_while(|item| matches!(item, Item::Numbers(_))).count();
    let width = rest.first().and_then(|line| line.width(true)).filter(|&width| width <= MOST_ON_A_LINE);
    items.extend(width.filter(|_| in_a_row < MOST_NUMBER_LINES).map(Item::Numbers));
    items
}

/// The sides of a grid whose rows have this width, of which there are at most `alike`.
fn shapes(case: &Reading, width: usize, alike: usize) -> Vec<[Size; 3]> {
    let stated = |plus| (0..case.numbers.len()).map(move |number| Size::Stated { number, plus });
    let mut shapes = Vec::new();
    for plus in 0..=2 {
        for cols in stated(plus).chain([Size::Fixed(width)]).filter(|&cols| case.size(cols) == Some(width)) {
            for rows in stated(plus) {
                let other = |layers: &Size| plus == 0 && ![rows, cols].contains(layers);
                let layers = [Size::Fixed(1), Size::Fixed(2)].into_iter().chain(stated(0).filter(other));
                shapes
                    .extend(layers.chain((rows == cols).then_some(rows)).map(|layers| [layers, rows, cols]));
            }
            let fixed = (2..=alike.min(MOST_FIXED_ROWS)).rev().filter(|_| plus == 0 && width > 1);
            shapes.extend(fixed.map(|rows| [Size::Fixed(1), Size::Fixed(rows), cols]));
        }
    }
    // Layers and rows can change places unnoticed. A statement puts the rows next to the columns.
    shapes.sort_by_key(|[_, rows, cols]| {
        rows.number().zip(cols.number()).map(|(rows, cols)| rows.abs_diff(cols) > 1)
    });
    shapes
}

/// What a layout and any that extends it costs. A size that a number explains is cheaper than one that just is.
fn least_cost(layout: &Layout) -> usize {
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
                Size::Fixed(_) => 6,
                Size::Stated { .. } => 2,
            };
            2 + layers + sides.iter().map(side).sum::<usize>()
        }
        Item::List { .. } => 4,
        Item::Commands { length: Some(_), .. } => 3,
        Item::Commands { length: None, .. } => 7,
    };
    let cases = match layout.cases {
        Cases::One => 0,
        Cases::UntilZeros => 1,
        Cases::Counted => 2,
    };
    cases + layout.items.iter().map(item).sum::<usize>()
}

/// The cost of numbers that count nothing, and of those that count two things.
fn loose_ends(layout: &Layout, numbers: usize) -> usize {
    let cost = |number: usize| {
        let counts = |item: &&Item| match **item {
            Item::Numbers(_) => false,
            Item::Grid { sides, .. } => sides.iter().any(|side| side.number() == Some(number)),
            Item::List { length, .. } => length == number,
            Item::Commands { length, .. } => length == Some(number),
        };
        layout.items.iter().filter(counts).count().checked_sub(1).map_or(1, |others| 4 * others)
    };
    (0..numbers).map(cost).sum()
}

/// The cost of a blank line inside a layer, which suggests that the layers are others.
fn torn_layers(layout: &Layout, cases: &[Reading]) -> usize {
    let is_torn = |case: &Reading| {
        layout.items.iter().enumerate().any(|(at, item)| {
            let Item::Grid { sides: [Size::Stated { .. }, rows, _], .. } = item else { return false };
            let mut layers = case.part(at).chunks(case.size(*rows).unwrap_or(1));
            layers.any(|layer| layer[1..].iter().any(|row| row.follows_blank))
        })
    };
    cases.iter().any(is_torn).into()
}
