//! The days one by one, with any of the known mistakes.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace};
use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Case, Cell, Direction, Grid, Pos, say};

use super::{MOST_DAYS, WORDS};

/// How a program finds a group.
struct Search {
    gaps: RangeInclusive<Cell>,
    order: [Direction; 4],
    is_recursive: bool,
    marks_when_seen: bool,
    /// The number of the search that last marked each cell, and of the latest.
    marks: Grid<usize>,
    latest: usize,
    /// Looks from one cell at another that are still to be taken.
    looks: VecDeque<(Pos, Pos)>,
}

impl Search {
    fn new(case: &Case, slips: Slips) -> Self {
        let [least, most] = case.numbers().map(|number| number as Cell);
        let [above, below] =
            slips.form("strict-bounds").map_or([0, 0], |form| [[1, 1], [1, 0], [0, 1]][form]);
        // Only this mistake makes the order of the looks matter.
        let form = slips.form("marks-when-seen");
        Self {
            gaps: least + above..=most - below,
            order: direction_orders().nth(form.unwrap_or(0) % 24).unwrap_or(Direction::ALL),
            is_recursive: form >= Some(24),
            marks_when_seen: form.is_some(),
            marks: case.grid.clone().map(|_| 0),
            latest: 0,
            looks: VecDeque::new(),
        }
    }

    /// Fills `group` from `start`. Marks from the search `since` on keep it out of a cell.
    fn gather(&mut self, people: &Grid<Cell>, start: Pos, since: usize, group: &mut Vec<Pos>) {
        self.latest += 1;
        group.clear();
        let mut joined = Some(start);
        loop {
            if let Some(here) = joined.take() {
                self.marks[here] = self.latest;
                group.push(here);
                let looks =
                    self.order.into_iter().filter_map(|way| Some((here, people.neighbour(here, way)?)));
                if self.is_recursive {
                    looks.rev().for_each(|look| self.looks.push_front(look));
                } else {
                    self.looks.extend(looks);
                }
            }
            let Some((from, to)) = self.looks.pop_front() else { return };
            if self.marks[to] < since {
                joined = self.gaps.contains(&(people[from] - people[to]).abs()).then_some(to);
                if self.marks_when_seen {
                    self.marks[to] = self.latest;
                }
            }
        }
    }
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let (counts_groups, is_one_day) = (slips.has("counts-groups"), slips.has("first-day-only"));
    // A settled cell is entered again, or starts another search, or both.
    let [enters_settled, starts_settled] =
        slips.form("new-values").map_or([false; 2], |form| [form != 1, form != 0]);
    let (mut search, mut people) = (Search::new(case, slips), case.grid.clone());
    let (mut count, mut group) = (0, Vec::new());
    let [least, most] = case.numbers();
    trace.count(|| say!("counter-days"), count);
    trace.tell(|| say!("caption-start", least = least, most = most));

    for day in 1..=2 * MOST_DAYS {
        let today = search.latest + 1;
        // For each group: its first cell, its sum and its size.
        let (mut groups, mut moved) = (Vec::new(), Vec::new());
        if trace.is_on() {
            people.positions().for_each(|pos| trace.paint(pos, (Role::Plain, people[pos])));
        }
        for start in case.grid.positions() {
            if search.marks[start] >= today && !starts_settled {
                continue;
            }
            search.gather(&people, start, if enters_settled { search.latest + 1 } else { today }, &mut group);
            if group.len() == 1 {
                continue;
            }
            let (sum, size) = (group.iter().map(|&pos| people[pos]).sum::<Cell>(), group.len() as Cell);
            let hue = Role::HUES[groups.len() % 5];
            for &pos in &group {
                trace.paint(pos, (hue, people[pos]));
                people[pos] = sum / size;
                moved.push((pos, hue));
            }
            groups.push((start, sum, size));
        }

        let first = groups.first().filter(|_| day == 1 || !is_one_day);
        let Some(&(pos, sum, size)) = first else {
            trace.turn(|| {
                if groups.is_empty() { say!("caption-still", day = day) } else { say!("caption-quits") }
            });
            trace.end(|| say!("verdict-days", days = count));
            return Some(count.to_string());
        };
        trace.step(|| say!("caption-links", day = day, groups = groups.len()));
        count += if counts_groups { groups.len() } else { 1 };
        for (pos, hue) in moved {
            trace.paint(pos, (hue, people[pos]));
        }
        trace.count(|| say!("counter-days"), count);
        trace.tell(|| {
            say!("caption-moves", day = day, groups = groups.len(), pos = pos, sum = sum, size = size)
                .with("each", sum / size)
        });
    }
    None
}
