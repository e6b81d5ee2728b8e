//! The promises that a problem with these samples might make. Those that all samples keep are taken and weighed.
//!
//! Each comes with a prior: about what share of such problems promise it, with right programs that count on it.

mod answers;
mod board;
mod counts;
mod lists;
mod numbers;
mod opposites;
mod pictures;
mod strips;
mod values;

use gridjudge_core::assume::Assumption;
use gridjudge_core::format::{Format, Slot};
use gridjudge_core::{Case, Dice, Grid, Input, Message, Pos};

pub(crate) use self::answers::{about_answers, is_infinity};
use crate::census::{Census, is_on_rim};
use crate::outline::{Line, Outline, Role};
use crate::regularity::{Habit, Regularity, Rule, promise};

/// Chance is measured on this many scrambled copies of each of a few samples; on fewer if those are large.
const COPIES: usize = 40;
const SCRAMBLED_CASES: usize = 10;
const SCRAMBLED_SIZE: usize = 20_000;

struct Noticer<'a> {
    outline: &'a Outline,
    format: &'a Format,
    cases: &'a [Case],
    /// For each case, what it might have been without any promise.
    scrambled: Vec<Vec<Case>>,
    found: Vec<Regularity>,
}

/// Gives the outline its wall, and every regularity of the samples that is no accident.
pub(crate) fn about_inputs(outline: &mut Outline, format: &Format, samples: &[Input]) {
    let cases: Vec<Case> = samples.iter().flat_map(|input| input.cases.clone()).collect();
    let census = format.symbols().map(|symbols| Census::of(symbols, &cases));
    outline.wall = census.as_ref().and_then(|census| Some(census.spelled(census.wall()?)));
    outline.kept = regularities(outline, format, &cases, census.as_ref());
    outline.kept.retain(|kept| !kept.is_accident());
}

fn regularities(
    outline: &Outline,
    format: &Format,
    cases: &[Case],
    census: Option<&Census>,
) -> Vec<Regularity> {
    let (dice, keeps_rim) = (&mut Dice::new(0), census.is_some_and(|census| census.border.is_some()));
    let copies = |case: &Case| {
        let count = (SCRAMBLED_SIZE / format.case_size(case).max(1)).clamp(1, COPIES);
        (0..count).map(|_| scramble(outline, format, case, keeps_rim, dice)).collect()
    };
    let scrambled = cases.iter().take(SCRAMBLED_CASES).map(copies).collect();
    let mut noticer = Noticer { outline, format, cases, scrambled, found: Vec::new() };
    match (census, outline.sides()) {
        (Some(census), Some([layers, rows, cols])) => {
            noticer.counts(census);
            noticer.layers(census);
            if layers == "1" {
                noticer.board(census, [rows, cols]);
                noticer.pictures(census);
            }
        }
        (Some(census), None) => noticer.listed_board(census),
        _ => {}
    }
    noticer.numbers();
    noticer.values();
    noticer.lists();
    noticer.found
}

/// The same cells in other places, other numbers of about the same size, and any symbols along a line.
fn scramble(outline: &Outline, format: &Format, case: &Case, keeps_rim: bool, dice: &mut Dice) -> Case {
    let moves = |pos: Pos| !(keeps_rim && is_on_rim(case, pos));
    let mut cells: Vec<_> =
        case.grid.positions().filter(|&pos| moves(pos)).map(|pos| case.grid[pos]).collect();
    dice.shuffle(&mut cells);
    let cell = |pos| moves(pos).then(|| cells.pop()).flatten().unwrap_or(case.grid[pos]);
    let mut other = Case { grid: Grid::from_fn(case.grid.rows(), case.grid.cols(), cell), ..case.clone() };
    let draw = |least: i64, most: i64, dice: &mut Dice| {
        least.saturating_add(dice.within(0..=most.abs_diff(least).min(1 << 30) as usize) as i64)
    };
    for field in outline.fields().filter(|field| field.is_free()) {
        match format.slot(&field.name) {
            Some(Slot::Own(at)) if field.role == Role::Plain => {
                other.numbers[at] = draw(field.least.min(1), case.numbers[at].saturating_mul(2), dice);
            }
            Some(Slot::Field { list, field: at }) => {
                other.lists[list]
                    .iter_mut()
                    .for_each(|record| record[at] = draw(field.least, field.most, dice));
            }
            _ => {}
        }
    }
    for (records, (_, line)) in other.lists.iter_mut().zip(outline.lists()) {
        if let Line::Commands { alphabet, .. } = line {
            for record in records {
                let [first, last] = dice.pick(&alphabet.runs);
                record[0] = draw(first.into(), last.into(), dice);
            }
        }
    }
    other
}

impl Noticer<'_> {
    /// How likely it is to be promised, if every sample keeps it.
    fn weigh(&self, prior: f64, holds: impl Fn(&Case) -> bool) -> Option<f64> {
        let share = |copies: &Vec<Case>| {
            (copies.iter().filter(|case| holds(case)).count() as f64 + 0.25) / (copies.len() as f64 + 0.25)
        };
        self.cases.iter().all(&holds).then(|| promise(prior, self.scrambled.iter().map(share).product()))
    }

    fn keep(&mut self, regularity: Regularity) -> &mut Regularity {
        self.found.push(regularity);
        self.found.last_mut().expect("it was just added")
    }

    fn keep_habit(&mut self, habit: Habit, promise: f64, words: Message) -> &mut Regularity {
        self.keep(Regularity::new(Rule::Habit(habit), promise).said(words))
    }

    /// Takes the first of these assumptions that every sample keeps.
    fn assume(
        &mut self,
        prior: f64,
        candidates: impl IntoIterator<Item = String>,
    ) -> Option<&mut Regularity> {
        let (text, promise) = candidates.into_iter().find_map(|text| {
            let assumption = Assumption::parse(&text, self.format).ok()?;
            Some((text, self.weigh(prior, |case| assumption.holds(self.format, case))?))
        })?;
        let is_it = |known: &Regularity| matches!(&known.rule, Rule::Assumption(known) if *known == text);
        Some(match self.found.iter().position(is_it) {
            Some(at) => &mut self.found[at],
            None => self.keep(Regularity::new(Rule::Assumption(text), promise)),
        })
    }

    /// Takes it if every sample keeps it.
    fn habit(&mut self, prior: f64, words: Message, habit: Habit) -> Option<&mut Regularity> {
        let promise = self.weigh(prior, |case| (habit.holds)(self.format, case))?;
        Some(self.keep_habit(habit, promise, words))
    }
}

/// The value of a number outside the lists.
pub(crate) fn number(format: &Format, case: &Case, name: &str) -> i64 {
    format.slot(name).map_or(0, |slot| format.number(slot, case, 0))
}
