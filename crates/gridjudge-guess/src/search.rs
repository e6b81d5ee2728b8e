//! Finds the layouts that read every sample and leave the least to chance.

use crate::cost;
use crate::layout::{Cases, Item, Layout, Length, Reading, Size};
use crate::sample::Sample;

const MOST_ITEMS: usize = 8;
const MOST_NUMBER_LINES: usize = 3;
const MOST_ON_A_LINE: usize = 8;
const MOST_FIXED_ROWS: usize = 100;
/// A layout that costs no more than this above the best may well be the real one.
const RIVAL_MARGIN: usize = 1;
/// Cheap layouts of every kind are tried before any dear one, of which there are very many.
const CEILINGS: [usize; 6] = [8, 12, 16, 22, 30, 60];
/// How many items the search may try for each way of giving cases. Ordinary samples need a small part of it.
const PATIENCE: usize = 500_000;

/// The simplest layout that is not `refuted`, and then its rivals. The error is the furthest line of the first sample that any got to.
pub(crate) fn simplest(samples: &[&Sample], refuted: &[Layout]) -> Result<Vec<Layout>, usize> {
    let mut search =
        Search { samples, refuted, found: Vec::new(), ceiling: 0, furthest: 0, patience: [PATIENCE; 3] };
    for ceiling in CEILINGS {
        search.ceiling = ceiling + RIVAL_MARGIN;
        for cases in [Cases::One, Cases::Counted, Cases::UntilZeros] {
            let is_possible = |sample: &&Sample| match cases {
                Cases::One => true,
                Cases::Counted => sample.lines[0].words.len() == 1,
                Cases::UntilZeros => {
                    sample.lines[sample.lines.len() - 1].words.iter().all(|word| word == "0")
                }
            };
            if samples.iter().all(is_possible) {
                let start = |sample| Reading::at(sample, usize::from(cases == Cases::Counted));
                let firsts: Vec<Reading> = samples.iter().copied().map(start).collect();
                search.extend(&mut Layout { cases, items: Vec::new() }, &firsts);
            }
        }
        let mut found = std::mem::take(&mut search.found);
        found.retain(|(cost, _)| *cost <= search.ceiling);
        found.sort_by_key(|(cost, _)| *cost);
        if found.first().is_some_and(|(cost, _)| *cost <= ceiling) {
            return Ok(found.into_iter().map(|(_, layout)| layout).collect());
        }
    }
    Err(search.furthest)
}

struct Search<'a> {
    samples: &'a [&'a Sample],
    refuted: &'a [Layout],
    found: Vec<(usize, Layout)>,
    /// The most that a layout may cost to be of interest.
    ceiling: usize,
    furthest: usize,
    patience: [usize; 3],
}

impl Search<'_> {
    /// Takes the layout as it is, if it reads all the samples.
    fn consider(&mut self, layout: &Layout, numbers: usize) {
        let cost = cost::least(layout) + cost::of_loose_ends(layout, numbers);
        if layout.items.is_empty() || cost > self.ceiling || self.refuted.contains(layout) {
            return;
        }
        let read: Option<Vec<_>> = self.samples.iter().map(|sample| layout.read(sample).ok()).collect();
        if let Some(cost) = read.map(|cases| cost + cost::of_oddities(layout, &cases.concat())) {
            self.ceiling = self.ceiling.min(cost + RIVAL_MARGIN);
            self.found.push((cost, layout.clone()));
        }
    }

    /// `firsts` are the first case of each sample, read as far as `layout` goes.
    fn extend(&mut self, layout: &mut Layout, firsts: &[Reading]) {
        if cost::least(layout) > self.ceiling {
            return;
        }
        self.consider(layout, firsts[0].numbers.len());
        self.furthest = self.furthest.max(firsts[0].end);
        if layout.items.len() == MOST_ITEMS {
            return;
        }
        for item in candidates(layout, &firsts[0]) {
            let left = &mut self.patience[layout.cases as usize];
            let Some(patience) = left.checked_sub(1) else { return };
            *left = patience;
            let step = |first| {
                let mut further = Reading::clone(first);
                further.step(item).ok().map(|()| further)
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
            let alike = rest[0].alike(spaced);
            items.extend(shapes(case, width, alike).into_iter().map(|sides| Item::Grid { sides, spaced }));
        }
        items.push(Item::Commands { length: None, spaced });
        if spaced && width > MOST_ON_A_LINE && !layout.items.is_empty() {
            items.push(Item::Commands { length: Some(Length::Fixed(width)), spaced });
        }
    }
    let width = rest.first().and_then(|line| line.width(true)).filter(|&width| width <= MOST_ON_A_LINE);
    for number in numbers {
        let is_zero = case.numbers[number].number() == Some(0);
        let widths = (1..=MOST_ON_A_LINE).filter(|&any| is_zero || width == Some(any));
        items.extend(widths.map(|width| Item::List { length: Length::Stated(number), width }));
        let line = |length, spaced| Item::Commands { length: Some(length), spaced };
        items.extend([false, true].map(|spaced| line(Length::Stated(number), spaced)));
        let of_line =
            [Length::OneFewer, Length::Twice, Length::Square].map(|length| line(length(number), true));
        items.extend(of_line.into_iter().filter(|_| rest.first().is_some_and(|line| line.words.len() > 1)));
        let sum = number.checked_sub(1).map(|before| Length::Sum(before, number));
        let derived = [Length::OneFewer(number), Length::Square(number)].into_iter().chain(sum);
        items.extend(
            derived
                .filter_map(|length| Some(Item::List { length, width: width.filter(|&width| width > 1)? })),
        );
    }
    let in_a_row = layout.items.iter().rev().take_while(|item| matches!(item, Item::Numbers(_))).count();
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
