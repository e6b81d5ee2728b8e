//! What the values of one number have in common, be it in a list or outside.

use std::collections::BTreeSet;

use gridjudge_core::format::Slot;
use gridjudge_core::{Case, msg};

use super::{Noticer, number};
use crate::outline::{Field, Line, Role};
use crate::regularity::{Habit, promise};

/// A smaller step is left to "even", or to chance.
const LEAST_STEP: i64 = 5;
/// Turns come in multiples of this many degrees.
const ANGLE_STEP: i64 = 15;
/// How far below a value one of the right kind is looked for.
const MOST_STEPS: usize = 1000;

/// It is exact below a million.
fn may_be_prime(value: i64) -> bool {
    value > 1 && (2..=value.isqrt().min(1000)).all(|divisor| value % divisor != 0)
}

fn common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs() } else { common_divisor(other, one % other) }
}

fn values(case: &Case, slot: Slot) -> Vec<i64> {
    match slot {
        Slot::Own(at) => vec![case.numbers[at]],
        Slot::Field { list, field } => case.lists[list].iter().map(|record| record[field]).collect(),
        _ => Vec::new(),
    }
}

/// Each value `is_it`, and one that is not becomes the `nearest` that is.
fn of_each(
    slot: Slot,
    is_it: impl Fn(i64) -> bool + Send + Sync + 'static,
    nearest: impl Fn(i64) -> i64 + Send + Sync + 'static,
) -> Habit {
    let habit = Habit::new(move |_, case| values(case, slot).into_iter().all(&is_it));
    habit.mended_by(move |_, case, _| match slot {
        Slot::Own(at) => case.numbers[at] = nearest(case.numbers[at]),
        Slot::Field { list, field } => {
            case.lists[list].iter_mut().for_each(|record| record[field] = nearest(record[field]));
        }
        _ => {}
    })
}

impl Noticer<'_> {
    pub(super) fn values(&mut self) {
        for field in self.outline.fields() {
            let Some(slot) = self.format.slot(&field.name) else { continue };
            let seen: BTreeSet<i64> = self.cases.iter().flat_map(|case| values(case, slot)).collect();
            if field.role == Role::Plain {
                self.kinds_of_value(field, slot);
            }
            // Limits may give a range to what has only a few values in the samples.
            if matches!(&field.role, Role::Plain | Role::Among(_)) && seen.first() == Some(&field.least) {
                self.steps(field, slot, &seen);
            }
        }
        self.outline.lines.iter().for_each(|line| self.zeros(line));
    }

    /// Every value down a list may have to be odd, even or prime.
    fn kinds_of_value(&mut self, field: &Field, slot: Slot) {
        type Test = fn(i64) -> bool;
        let kinds: [(&str, Test); 3] =
            [("odd", |value| value % 2 != 0), ("even", |value| value % 2 == 0), ("prime", may_be_prime)];
        let least = field.least;
        for (kind, is_it) in kinds.into_iter().filter(|_| matches!(slot, Slot::Field { .. })) {
            let below = move |value: i64| {
                (least..=value).rev().take(MOST_STEPS).find(|&value| is_it(value)).unwrap_or(least)
            };
            let words = msg!("kept-every-value", name = field.name.as_str(), kind = kind);
            self.habit(0.005, words, of_each(slot, is_it, below));
        }
    }

    /// Angles and prices come in steps, and a move to either side is never none.
    fn steps(&mut self, field: &Field, slot: Slot, seen: &BTreeSet<i64>) {
        let (name, step) = (field.name.as_str(), seen.iter().copied().fold(0, common_divisor));
        let multiples = seen.iter().filter(|&&value| value != 0).count();
        if step >= LEAST_STEP && multiples > 1 {
            let prior = if step % ANGLE_STEP == 0 { 0.01 } else { 0.002 };
            // People like tens, whatever the problem allows.
            let chance = if 1_000_000 % step == 0 { 0.5 } else { 1.0 / step as f64 };
            let habit = of_each(slot, move |value| value % step == 0, move |value| value - value % step);
            let promise = promise(prior, chance.powi(multiples as i32 - 1));
            self.keep_habit(habit, promise, msg!("kept-multiple", name = name, step = step));
        }
        if field.least < 0 && field.most > 0 && !seen.contains(&0) {
            let habit = of_each(slot, |value| value != 0, |value| if value == 0 { 1 } else { value });
            self.keep_habit(habit, 0.1, msg!("kept-never-zero", name = name));
        }
    }

    /// A 0 that moves about a line stands for the one value that is to be worked out.
    fn zeros(&mut self, line: &Line) {
        let Line::Numbers(fields) = line else { return };
        let varies = |field: &&Field| field.role == Role::Plain && field.least == 0 && field.most > 0;
        let names: Vec<String> = fields.iter().filter(varies).map(|field| field.name.clone()).collect();
        let listed = names.join(", ");
        let zeros = move |format: &_, case: &Case| {
            names.iter().filter(|name| number(format, case, name) == 0).count()
        };
        let count = zeros(self.format, &self.cases[0]);
        if count > 0 && self.cases.iter().all(|case| zeros(self.format, case) == count) {
            let habit = Habit::new(move |format, case| zeros(format, case) == count);
            self.keep_habit(habit, 0.3, msg!("kept-zeros", count = count, names = listed));
        }
    }
}
