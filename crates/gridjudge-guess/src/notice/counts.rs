//! How few or how many cells hold a symbol.

use gridjudge_core::assume::is_latin;
use gridjudge_core::format::Slot;
use gridjudge_core::{Case, Cell, msg};

use super::Noticer;
use crate::census::Census;
use crate::outline::Role;
use crate::regularity::{Habit, Regularity, Rule, promise};

/// A search through subsets is possible only for this few, so such a count may be a limit of the problem.
const FEW_THINGS: usize = 16;
/// On a board of two symbols, one that fills more than this is terrain and no thing.
const SPARSE: f64 = 0.26;
/// Two kinds of thing, and walls.
const PAIRED_KINDS: usize = 3;

fn count(case: &Case, cell: Cell) -> usize {
    case.find(cell).count()
}

impl Noticer<'_> {
    pub(super) fn counts(&mut self, census: &Census) {
        let marks = census.marks();
        for &mark in &marks {
            let [count, _] = census.range(|cell| cell == mark);
            // One board may well have one of something that is not limited.
            let is_sure = self.cases.len() > 1 || (census.symbols.are_letters() && count == 1);
            self.at_least(&census.spelled(mark), count, if is_sure { 0.9 } else { 0.5 });
            self.at_most(&census.spelled(mark), count, if is_sure { 0.8 } else { 0.4 });
        }
        let is_counted = |cell: &Cell| !marks.contains(cell) && Some(*cell) != census.border;
        let others: Vec<Cell> = census.ranking.iter().copied().filter(is_counted).collect();
        if census.has_few_symbols() {
            if census.ranking.len() - marks.len() > 3 {
                self.things_together(census, &marks);
            }
            for &cell in &others {
                self.count_of(census, cell);
            }
            self.any_thing(census, &others);
            self.equal_counts(census, &others);
        } else {
            self.among_many(census, &marks, &others);
        }
    }

    /// A colon ends a line's head, so it cannot be counted.
    fn at_least(&mut self, symbols: &str, least: usize, promise: f64) {
        let kept = Regularity::new(Rule::AtLeast(symbols.to_owned(), least), promise);
        self.found.extend((least > 0 && !symbols.contains(':')).then_some(kept));
    }

    fn at_most(&mut self, symbols: &str, most: usize, promise: f64) {
        let kept = Regularity::new(Rule::AtMost(symbols.to_owned(), most), promise);
        self.found.extend((!symbols.contains(':')).then_some(kept));
    }

    fn count_of(&mut self, census: &Census, cell: Cell) {
        let (symbol, [least, most]) = (census.spelled(cell), census.range(|other| other == cell));
        // A 2 tells of a third kind of cell, though no sample may have a 1.
        let has_kinds = census.ranking.len() > 2
            || (!census.symbols.are_letters() && census.ranking.iter().any(|&cell| cell > 1));
        let is_ground = cell == census.symbols.simplest();
        let is_thing = census.is_thing(cell);
        // Statements promise at least one, two or three, and hardly ever more.
        let promises = match (is_ground, is_thing) {
            (true, _) if has_kinds => [0.15, 0.03, 0.03],
            (true, _) => [0.1, 0.01, 0.0],
            (_, true) => [0.25, 0.04, 0.0],
            _ => [0.03, 0.0, 0.0],
        };
        (1..=least).zip(promises).for_each(|(least, promise)| self.at_least(&symbol, least, promise));
        let is_sparse = |case: &Case| count(case, cell) as f64 <= SPARSE * case.grid.cells().len() as f64;
        if is_thing && most <= FEW_THINGS && (has_kinds || most <= 2 || self.cases.iter().all(is_sparse)) {
            // The limit may be the samples' most, and is likelier to lie somewhere above.
            let promise = if has_kinds { 0.2 } else { 0.1 };
            self.at_most(&symbol, most, promise / 2.0);
            self.at_most(&symbol, 2 * most + 1, promise);
        }
        if !is_ground && symbol != ":" {
            self.tied_to_numbers(census, cell);
        }
    }

    /// Every board may have some piece, though no one kind is on all.
    fn any_thing(&mut self, census: &Census, others: &[Cell]) {
        let things: Vec<Cell> = others.iter().copied().filter(|&cell| census.is_thing(cell)).collect();
        if things.iter().all(|&thing| census.range(|cell| cell == thing)[0] == 0) {
            let spelled: Vec<String> = things.iter().map(|&thing| census.spelled(thing)).collect();
            self.at_least(&spelled.join(" "), census.range(|cell| things.contains(&cell))[0].min(1), 0.15);
        }
    }

    /// As where `M` of the shops are kept, or `K` is the number of passengers.
    fn tied_to_numbers(&mut self, census: &Census, cell: Cell) {
        let (symbol, counts) = (census.spelled(cell), census.counts(|other| other == cell));
        for field in self.outline.header().filter(|field| field.role == Role::Plain && field.least > 0) {
            let (Some(Slot::Own(at)), name) = (self.format.slot(&field.name), field.name.as_str()) else {
                continue;
            };
            let spare =
                || self.cases.iter().zip(&counts).map(|(case, &count)| count as i64 - case.numbers[at]);
            let (range, promise, words) = match (spare().min(), spare().max()) {
                (Some(0), Some(0)) => (name.to_owned(), 0.5, msg!("kept-exactly")),
                (Some(0..), _) => (format!("{name}.."), 0.2, msg!("kept-at-least")),
                _ => continue,
            };
            let words = words.with("least", name).with("symbols", symbol.as_str());
            self.keep(Regularity::new(Rule::Line(format!("count {symbol}: {range}")), promise).said(words));
        }
    }

    /// As many boxes as targets, or the stones of two players who take turns.
    fn equal_counts(&mut self, census: &Census, cells: &[Cell]) {
        let things: Vec<Cell> =
            cells.iter().copied().filter(|&cell| cell != census.symbols.simplest()).collect();
        // Among more kinds, some are as many by chance.
        if things.len() > PAIRED_KINDS {
            return;
        }
        for (&one, &other) in things
            .iter()
            .flat_map(|one| things.iter().filter(move |other| one < *other).map(move |other| (one, other)))
        {
            if self.cases.iter().all(|case| count(case, one) == count(case, other)) {
                let habit = Habit::new(move |_, case| count(case, one) == count(case, other));
                let words = msg!("kept-as-many", one = census.spelled(one), other = census.spelled(other));
                let chance = 0.25_f64.powi(self.cases.len() as i32);
                self.keep_habit(habit, promise(0.03, chance), words);
            }
        }
    }

    /// Where there are many symbols, they are counted together.
    fn among_many(&mut self, census: &Census, marks: &[Cell], others: &[Cell]) {
        let (ground, are_letters) = (census.symbols.simplest(), census.symbols.are_letters());
        // Among keys and doors from A to Z, a sign or a digit has a meaning of its own, such as an exit.
        for &sign in others.iter().filter(|&&cell| are_letters && !(cell as u8).is_ascii_alphabetic()) {
            self.at_least(&census.spelled(sign), census.range(|cell| cell == sign)[0].min(1), 0.1);
        }
        if !(ground == 0 || ground == Cell::from(b'.')) {
            return;
        }
        let [least, most] = census.range(|cell| cell == ground);
        if is_latin(self.cases, ground) {
            self.at_least(&census.spelled(ground), least, 0.2);
            return self.at_most(&census.spelled(ground), most, 0.5);
        }
        // Among amounts, a rare 0 is a thing to visit.
        if !are_letters && least > 0 && most <= FEW_THINGS && census.share(ground) <= SPARSE {
            self.at_most(&census.spelled(ground), most, 0.05);
        }
        let left_out = [&[ground], marks].concat();
        let [least, most] = census.range(|cell| !left_out.contains(&cell));
        if let Some(things) = census.all_but(&left_out) {
            self.at_least(&things, least.min(1), 0.15);
            if most <= FEW_THINGS && census.has_kinds_of_thing() {
                self.at_most(&things, most, 0.1);
            }
        }
        self.things_together(census, marks);
        // The two ends of a tunnel, or a key that has no copy.
        let letters: Vec<Cell> = others
            .iter()
            .copied()
            .filter(|&cell| are_letters && (cell as u8).is_ascii_alphabetic())
            .collect();
        let is_paired = move |case: &Case| letters.iter().all(|&letter| matches!(count(case, letter), 0 | 2));
        if are_letters && self.cases.iter().all(&is_paired) {
            let habit = Habit::new(move |_, case| is_paired(case));
            self.keep_habit(habit, 0.5, msg!("kept-paired"));
        }
    }

    /// Things of several kinds, such as cameras, on a board that may also have walls.
    fn things_together(&mut self, census: &Census, marks: &[Cell]) {
        let ground = census.symbols.simplest();
        if !(census.has_kinds_of_thing()
            && census.symbols.count() <= 10
            && (ground == 0 || ground == Cell::from(b'.')))
        {
            return;
        }
        let largest = census.ranking.iter().copied().filter(|cell| !marks.contains(cell)).max();
        let mut walls: Vec<Cell> =
            census.ranking.iter().copied().find(|&cell| cell != ground).into_iter().chain(largest).collect();
        walls.dedup();
        for wall in walls {
            let left_out = [&[ground, wall], marks].concat();
            let [_, most] = census.range(|cell| !left_out.contains(&cell));
            if let Some(things) = census.all_but(&left_out).filter(|_| most <= FEW_THINGS) {
                self.at_most(&things, most, 0.1);
            }
        }
    }
}
