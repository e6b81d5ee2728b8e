//! A line of symbols may be a board of one row, with a start and a goal on it.

use std::collections::BTreeMap;

use gridjudge_core::case::Record;
use gridjudge_core::{Dice, msg};

use super::Noticer;
use crate::outline::Line;
use crate::regularity::Habit;

/// A symbol that occurs more often is no mark.
const MOST_MARKS: usize = 2;
/// In fewer cases, a letter or a digit has one count by chance.
const TELLING_CASES: usize = 3;

fn count(strip: &[Record], symbol: i64) -> usize {
    strip.iter().filter(|record| record[0] == symbol).count()
}

/// Leaves `wanted` of the `mark`, by changing it to or from the `ground`.
fn mend(strip: &mut [Record], [mark, ground]: [i64; 2], wanted: usize, dice: &mut Dice) {
    let found = count(strip, mark);
    let [from, to] = if found > wanted { [mark, ground] } else { [ground, mark] };
    let mut places: Vec<usize> = (0..strip.len()).filter(|&at| strip[at][0] == from).collect();
    dice.shuffle(&mut places);
    places.into_iter().take(found.abs_diff(wanted)).for_each(|at| strip[at][0] = to);
}

impl Noticer<'_> {
    pub(super) fn strip_marks(&mut self, list: usize, line: &Line) {
        let Line::Commands { alphabet, .. } = line else { return };
        let mut totals = BTreeMap::<i64, usize>::new();
        for record in self.cases.iter().flat_map(|case| &case.lists[list]) {
            *totals.entry(record[0]).or_default() += 1;
        }
        let Some((&ground, _)) = totals.iter().max_by_key(|(_, total)| **total) else { return };
        for &mark in totals.keys().filter(|&&symbol| symbol != ground) {
            let (wanted, letter) = (count(&self.cases[0].lists[list], mark), char::from(mark as u8));
            let is_sign = alphabet.are_letters && !letter.is_ascii_alphanumeric();
            if (1..=MOST_MARKS).contains(&wanted)
                && (is_sign || self.cases.len() >= TELLING_CASES)
                && self.cases.iter().all(|case| count(&case.lists[list], mark) == wanted)
            {
                let habit = Habit::new(move |_, case| count(&case.lists[list], mark) == wanted);
                let habit = habit.mended_by(move |_, case, dice| {
                    mend(&mut case.lists[list], [mark, ground], wanted, dice);
                });
                let symbol = if alphabet.are_letters { letter.to_string() } else { mark.to_string() };
                let words = msg!("kept-exactly", least = wanted, symbols = symbol);
                self.keep_habit(habit, 0.6, words);
            }
        }
    }
}
