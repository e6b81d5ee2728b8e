//! Which lines an input has, and which numbers count them. It says nothing of their values.

use std::ops::Range;

use crate::sample::{Line, Sample, Value};

/// What a list is, its first few lines show.
const TELLING_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub cases: Cases,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    One,
    Counted,
    UntilZeros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    /// A line of this many.
    Numbers(usize),
    /// Its sides are layers, rows and columns.
    Grid {
        sides: [Size; 3],
        spaced: bool,
    },
    List {
        length: Length,
        width: usize,
    },
    /// One line of values.
    Commands {
        length: Option<Length>,
        spaced: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    Stated { number: usize, plus: usize },
    Fixed(usize),
}

/// How many records a list has, by the places of numbers among those of the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Stated(usize),
    /// As the edges of a tree.
    OneFewer(usize),
    Sum(usize, usize),
    Square(usize),
    /// As the two halves of a belt.
    Twice(usize),
    /// This many, whatever the numbers are.
    Fixed(usize),
}

/// One case of a sample, as far as it has been read.
#[derive(Clone)]
pub(crate) struct Reading<'a> {
    pub lines: &'a [Line],
    pub numbers: Vec<Value>,
    /// The lines of each item.
    pub parts: Vec<Range<usize>>,
    pub end: usize,
    ends_in_grid: bool,
}

impl Size {
    pub fn number(self) -> Option<usize> {
        if let Self::Stated { number, .. } = self { Some(number) } else { None }
    }
}

impl Length {
    pub fn uses(self, number: usize) -> bool {
        match self {
            Self::Stated(own) | Self::OneFewer(own) | Self::Square(own) | Self::Twice(own) => own == number,
            Self::Fixed(_) => false,
            Self::Sum(one, other) => [one, other].contains(&number),
        }
    }
}

impl Item {
    /// Whether the number says how large it is.
    pub fn is_sized_by(self, number: usize) -> bool {
        match self {
            Self::Numbers(_) => false,
            Self::Grid { sides, .. } => sides.iter().any(|side| side.number() == Some(number)),
            Self::List { length, .. } => length.uses(number),
            Self::Commands { length, .. } => length.is_some_and(|length| length.uses(number)),
        }
    }
}

impl<'a> Reading<'a> {
    pub fn at(sample: &'a Sample, line: usize) -> Self {
        Self { lines: &sample.lines, numbers: Vec::new(), parts: Vec::new(), end: line, ends_in_grid: false }
    }

    /// A case of which only the numbers matter.
    pub fn of_numbers(numbers: Vec<Value>) -> Self {
        Self { lines: &[], numbers, parts: Vec::new(), end: 0, ends_in_grid: false }
    }

    fn count(&self, number: usize) -> Option<usize> {
        self.numbers[number].number().and_then(|count| usize::try_from(count).ok())
    }

    fn length(&self, length: Length) -> Option<usize> {
        match length {
            Length::Stated(number) => self.count(number),
            Length::OneFewer(number) => self.count(number)?.checked_sub(1),
            Length::Sum(one, other) => self.count(one)?.checked_add(self.count(other)?),
            Length::Square(number) => self.count(number)?.checked_pow(2),
            Length::Twice(number) => self.count(number)?.checked_mul(2),
            Length::Fixed(length) => Some(length),
        }
    }

    pub fn size(&self, size: Size) -> Option<usize> {
        match size {
            Size::Stated { number, plus } => self.count(number).map(|count| count + plus),
            Size::Fixed(size) => Some(size),
        }
        .filter(|&size| size > 0)
    }

    pub fn part(&self, item: usize) -> &'a [Line] {
        &self.lines[self.parts[item].clone()]
    }

    /// Reads one more item. The error is the line that does not fit, which may be one past the last.
    pub fn step(&mut self, item: Item) -> Result<(), usize> {
        let start = self.end;
        let (count, width, spaced) = match item {
            Item::Numbers(width) => (1, Some(width), true),
            Item::Grid { sides, spaced } => {
                let [Some(layers), Some(rows), Some(cols)] = sides.map(|side| self.size(side)) else {
                    return Err(start);
                };
                (layers.saturating_mul(rows), Some(cols), spaced)
            }
            Item::List { length, width } => (self.length(length).ok_or(start)?, Some(width), true),
            Item::Commands { length: Some(length), spaced } => {
                let width = self.length(length).ok_or(start)?;
                (width.min(1), Some(width), spaced)
            }
            Item::Commands { length: None, spaced } => (1, None, spaced),
        };
        let fits =
            |line: &Line| line.width(spaced).is_some_and(|found| width.is_none_or(|width| found == width));
        let fitting = self.lines.get(start).filter(|line| fits(line)).map_or(0, |line| line.alike(spaced));
        if fitting < count {
            return Err(start + fitting);
        }
        let lines = &self.lines[start..start + count];
        let is_misread = match item {
            // Rows of digits that fit no board are a fault in the sample, and no list of large numbers.
            Item::List { width: 1, .. } => {
                let is_row = |line: &Line| self.numbers.contains(&Value::Number(line.words[0].len() as i64));
                let first = &lines[..count.min(TELLING_LINES)];
                count > 1 && first.iter().all(|line| line.words[0].len() > 2) && first.iter().any(is_row)
            }
            // Without a length, digits may as well be numbers, unless they are glued together below a board.
            Item::Commands { length: None, .. } => {
                (spaced || !self.ends_in_grid)
                    && lines[0].cells(spaced).iter().all(|cell| cell.number().is_some())
            }
            _ => false,
        };
        if is_misread {
            return Err(start);
        }
        if let Item::Numbers(_) = item {
            self.numbers.extend(lines[0].cells(true));
        }
        self.end += count;
        self.ends_in_grid = count > 1 && matches!(item, Item::Grid { .. });
        self.parts.push(start..self.end);
        Ok(())
    }
}

impl Layout {
    /// The item that has this one of a case's numbers.
    pub fn line_of(&self, number: usize) -> Option<usize> {
        let mut before = 0;
        self.items.iter().position(|item| {
            before += if let Item::Numbers(width) = item { *width } else { 0 };
            number < before
        })
    }

    /// Whether `other` only takes this one's two sides in another order, or one of them for both.
    pub fn is_but_for_order_of_sides(&self, other: &Self) -> bool {
        let is_alike = |pair: (&Item, &Item)| match pair {
            (Item::Grid { sides: own, spaced }, Item::Grid { sides, spaced: is_spaced }) => {
                spaced == is_spaced
                    && own[0] == sides[0]
                    && sides[1..].iter().all(|side| own[1..].contains(side))
            }
            (own, item) => own == item,
        };
        self.cases == other.cases
            && self.items.len() == other.items.len()
            && self.items.iter().zip(&other.items).all(is_alike)
    }

    /// Every case of a sample, or the line that does not fit.
    pub fn read<'a>(&self, sample: &'a Sample) -> Result<Vec<Reading<'a>>, usize> {
        let lines = &sample.lines;
        let count = match (self.cases, lines[0].values().as_deref()) {
            (Cases::One, _) => Some(1),
            (Cases::Counted, Some(&[Value::Number(count @ 1..)])) => Some(count as usize),
            (Cases::Counted, _) => return Err(0),
            (Cases::UntilZeros, _) => None,
        };
        let is_zeros = |line: &Line| {
            self.items[0] == Item::Numbers(line.words.len()) && line.words.iter().all(|word| word == "0")
        };
        let (mut cases, mut end) = (Vec::new(), usize::from(self.cases == Cases::Counted));
        while count != Some(cases.len()) {
            if count.is_none() && !cases.is_empty() && lines.get(end).is_some_and(is_zeros) {
                end += 1;
                break;
            }
            let mut case = Reading::at(sample, end);
            self.items.iter().try_for_each(|&item| case.step(item))?;
            end = case.end;
            cases.push(case);
        }
        if end == lines.len() { Ok(cases) } else { Err(end) }
    }

    /// Whether a blank line follows each layer of the grid. The error is a blank line that the
    /// samples have as a rule and that no description can say: a program may read it as a line.
    pub fn has_gap<'a>(&self, cases: &[Reading<'a>]) -> Result<bool, &'a Line> {
        let as_a_rule = |least: usize, lines: Vec<&'a Line>| {
            (lines.len() >= least && lines.iter().all(|line| line.follows_blank)).then(|| lines[0])
        };
        let grid = self.items.iter().position(|item| matches!(item, Item::Grid { .. }));
        let after_layers = |with_last: bool| {
            let mut lines = Vec::new();
            for (case, grid) in cases.iter().zip(grid.iter().cycle()) {
                let (Item::Grid { sides, .. }, part) = (self.items[*grid], &case.parts[*grid]) else {
                    continue;
                };
                let ends =
                    (part.start..part.end + usize::from(with_last)).step_by(case.size(sides[1]).unwrap_or(1));
                lines.extend(ends.skip(1).filter_map(|end| case.lines.get(end)));
            }
            as_a_rule(1, lines)
        };
        let has_gap = after_layers(true).is_some();
        let before = |item: usize| {
            let is_explained = |case: &&Reading| {
                let start = case.parts[item].start;
                let follows_grid = grid == Some((item + self.items.len() - 1) % self.items.len());
                start == 0 || (has_gap && follows_grid && (item > 0 || start > 1))
            };
            let firsts =
                cases.iter().filter(|case| !is_explained(case)).filter_map(|case| case.part(item).first());
            as_a_rule(if has_gap { 1 } else { 2 }, firsts.collect())
        };
        let stray =
            (0..self.items.len()).find_map(before).or_else(|| after_layers(false).filter(|_| !has_gap));
        stray.map_or(Ok(has_gap), Err)
    }
}
