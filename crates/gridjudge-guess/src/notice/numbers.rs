//! What kind of number each is, and how they compare.

use std::collections::BTreeSet;

use gridjudge_core::format::{Format, Slot};
use gridjudge_core::{Case, Dice, msg};

use super::{Noticer, number};
use crate::outline::{Field, Line, Role};
use crate::places::plus_text;
use crate::regularity::{Habit, promise};

/// Each with its prior, and its chance for one number.
const KINDS: [(&str, f64, f64); 4] =
    [("a power of 2", 0.015, 0.3), ("a power of 3", 0.004, 0.2), ("odd", 0.007, 0.5), ("even", 0.007, 0.5)];

/// From the first place to the second: once, or for each record.
fn offsets(format: &Format, case: &Case, names: &[String; 4]) -> Vec<[i64; 2]> {
    let slots = names.each_ref().map(|name| format.slot(name));
    let count = if let Some(Slot::Field { list, .. }) = slots[0] { case.lists[list].len() } else { 1 };
    let offset = |record: usize| {
        let [a, b, c, d] = slots.map(|slot| slot.map_or(0, |slot| format.number(slot, case, record)));
        [c - a, d - b]
    };
    (0..count).map(offset).collect()
}

/// Moves the second place of each record into the row or the column of the first.
fn line_up(case: &mut Case, slots: [Option<Slot>; 4], dice: &mut Dice) {
    let Some(Slot::Field { list, .. }) = slots[0] else { return };
    let [a, b, c, d] = slots.map(|slot| if let Some(Slot::Field { field, .. }) = slot { field } else { 0 });
    for record in
        case.lists[list].iter_mut().filter(|record| record[a] != record[c] && record[b] != record[d])
    {
        let [from, to] = dice.pick(&[[a, c], [b, d]]);
        record[to] = record[from];
    }
}

impl Noticer<'_> {
    pub(super) fn numbers(&mut self) {
        self.kinds();
        self.rings();
        self.two_places(&self.outline.header().collect::<Vec<_>>(), false);
        for line in &self.outline.lines {
            self.orders(line);
            self.records(line);
            self.apart_from_start(line);
        }
    }

    fn kinds(&mut self) {
        let has_grid = self.outline.sides().is_some();
        let plain = self.outline.header().filter(|field| field.role == Role::Plain).count();
        for field in
            self.outline.header().filter(|field| field.is_size() || (field.role == Role::Plain && !has_grid))
        {
            // A problem that promises this of a number other than a size means one of them, and any may have it by chance.
            let (name, rivals) = (&field.name, if field.is_size() { 1 } else { plain });
            let values: BTreeSet<i64> =
                self.cases.iter().map(|case| number(self.format, case, name)).collect();
            for (kind, prior, chance) in KINDS {
                let prior = prior / rivals as f64;
                if let Some(kept) = self.assume(prior, [format!("{name} is {kind}")]) {
                    kept.promise = promise(prior, chance.powi(values.len() as i32));
                }
            }
        }
    }

    /// A board that is taken apart in rings has no line left over in its middle.
    fn rings(&mut self) {
        let shorter = |case: &Case| case.grid.rows().min(case.grid.cols());
        let sides: BTreeSet<usize> = self.cases.iter().map(shorter).collect();
        if self.outline.sides().is_some()
            && !self.format.is_square()
            && sides.iter().all(|side| side % 2 == 0)
        {
            let habit = Habit::new(move |_, case| shorter(case) % 2 == 0);
            let promise = promise(0.008, 0.5_f64.powi(sides.len() as i32));
            self.keep_habit(habit, promise, msg!("kept-even-shorter-side"));
        }
    }

    /// `low` stays below `high`. Most such promises allow the two to be equal.
    fn order(&mut self, prior: f64, low: &Field, high: &Field) {
        self.assume(prior, [format!("{} <= {}", low.name, high.name)]);
        self.assume(prior / 3.0, [format!("{} < {}", low.name, high.name)]);
    }

    fn orders(&mut self, line: &Line) {
        let (fields, is_list) = (line.fields(), matches!(line, Line::List { .. }));
        for (at, field) in fields.iter().enumerate().filter(|(_, field)| field.is_free()) {
            let is_coordinate = field.is_coordinate();
            for (later, other) in fields.iter().enumerate().skip(at + 1).filter(|(_, other)| other.is_free())
            {
                // One place's row has nothing to do with another's column.
                let place = |at: usize| fields[..at].iter().filter(|field| field.is_coordinate()).count();
                let (own, others) = (place(at), place(later));
                let is_across = own / 2 != others / 2 && own % 2 != others % 2;
                if is_across && is_coordinate && other.is_coordinate() && self.outline.sides().is_some() {
                    continue;
                }
                // An input gives two numbers because they may differ, and these samples show neither to be the larger.
                let is_equal = |case: &Case| {
                    number(self.format, case, &field.name) == number(self.format, case, &other.name)
                };
                if !is_list && self.cases.iter().all(is_equal) {
                    continue;
                }
                // The ends of an edge differ; the row and column of a cell need not.
                self.order(0.12, field, other);
                if !is_coordinate {
                    self.order(0.04, other, field);
                }
                if is_list && self.outline.sides().is_none() {
                    self.assume(0.2, [format!("{} != {}", field.name, other.name)]);
                }
            }
            // Without a grid, any number of the first line may be a side.
            let is_below =
                self.outline.sides().is_none() && !std::ptr::eq(line, &raw const self.outline.lines[0]);
            let is_bound = |bound: &&Field| match bound.role {
                Role::Side => true,
                Role::Plain => {
                    is_list
                        || (is_below
                            && self.outline.lines[0].fields().iter().any(|first| first.name == bound.name))
                }
                Role::Length => !is_coordinate,
                _ => false,
            };
            for bound in self.outline.header().filter(is_bound).collect::<Vec<_>>() {
                // A coordinate is within its own side already, and may have to be within the other too.
                if !self.is_along(field, bound) {
                    self.order(if is_coordinate { 0.05 } else { 0.2 }, field, bound);
                }
            }
        }
    }

    fn is_along(&self, field: &Field, side: &Field) -> bool {
        let Role::Coordinate(range, _) = &field.role else { return false };
        let axis = usize::from(range.starts_with("col")) + 1;
        self.outline.sides().map_or_else(|| range.contains(&side.name), |sides| sides[axis] == side.name)
    }

    /// A start and a goal are not the same cell. The ends of a wall are in one line, and a door's two sides touch.
    fn two_places(&mut self, fields: &[&Field], is_list: bool) {
        type Lie = fn([i64; 2]) -> bool;
        /// Each with its prior, and its chance for one pair of places.
        const LIES: [(&str, Lie, f64, f64); 2] = [
            ("line", |[rows, cols]| rows == 0 || cols == 0, 0.06, 0.4),
            ("beside", |[rows, cols]| rows.abs() + cols.abs() == 1, 0.03, 0.15),
        ];
        // In a list, four amounts may be places on a plane that no number bounds.
        let is_on_plane = is_list && !fields.iter().any(|field| field.is_coordinate());
        let places =
            fields.iter().filter(|field| if is_on_plane { field.is_free() } else { field.is_coordinate() });
        let [a, b, c, d] = places.map(|field| &field.name).collect::<Vec<_>>()[..] else { return };
        self.assume(0.25, [format!("{a},{b} != {c},{d}")]);
        let names = [a, b, c, d].map(String::clone);
        let seen: Vec<_> = self.cases.iter().flat_map(|case| offsets(self.format, case, &names)).collect();
        for (lie, holds, prior, chance) in LIES {
            if seen.iter().copied().all(holds) {
                let (one, other, names) = (format!("{a},{b}"), format!("{c},{d}"), names.clone());
                let slots = names.each_ref().map(|name| self.format.slot(name));
                let habit =
                    Habit::new(move |format, case| offsets(format, case, &names).into_iter().all(holds));
                let habit = habit.mended_by(move |_, case, dice| line_up(case, slots, dice));
                let words = msg!("kept-two-places", one = one, other = other, lie = lie);
                self.keep_habit(habit, promise(prior, chance.powi(seen.len() as i32)), words);
            }
        }
    }

    /// Nothing that a list puts on the board is where the walk starts or ends.
    fn apart_from_start(&mut self, line: &Line) {
        let (Line::List { fields, .. }, Some(_)) = (line, self.outline.sides()) else { return };
        let [a, b, ..] = &fields[..] else { return };
        let places: Vec<_> = self.outline.header().filter(|field| field.is_coordinate()).collect();
        for place in places.chunks_exact(2).filter(|_| a.is_free() && b.is_free()) {
            self.assume(0.25, [format!("{},{} != {},{}", place[0].name, place[1].name, a.name, b.name)]);
        }
    }

    fn records(&mut self, line: &Line) {
        let Line::List { fields, .. } = line else { return };
        self.two_places(&fields.iter().collect::<Vec<_>>(), true);
        let is_place = Field::is_coordinate;
        let sides: Vec<&Field> = self
            .outline
            .header()
            .filter(|field| field.role == Role::Side || self.outline.sides().is_none())
            .collect();
        let Some(Slot::Field { list, .. }) = self.format.slot(&fields[0].name) else { return };
        let longest = self.cases.iter().map(|case| case.lists[list].len()).max().unwrap_or(0);
        let neighbours: usize = self.cases.iter().map(|case| case.lists[list].len().saturating_sub(1)).sum();
        for (at, field) in fields.iter().enumerate().filter(|(_, field)| field.is_free()) {
            let name = &field.name;
            let next = fields.get(at + 1).filter(|next| next.is_free());
            if fields.len() > 1 && neighbours > 1 && !is_place(field) {
                self.assume(if at == 0 { 0.12 } else { 0.04 }, [format!("distinct {name}")]);
            }
            let Some(next) = next else { continue };
            if fields.len() > 2 && longest > 1 && (at == 0 || (is_place(field) && is_place(next))) {
                self.assume(0.25, [format!("distinct {name} {}", next.name)]);
            }
            // A snake or a player starts in the first corner, so nothing else does.
            if fields.len() == 2 && is_place(field) {
                self.assume(
                    0.04,
                    [format!("{} < {name}+{}", 2 * field.least.min(next.least).min(1), next.name)],
                );
            }
        }
        // A corner and a size, in either order, stay on the board together.
        let pairs = (0..fields.len()).flat_map(|at| (at + 1..fields.len()).map(move |other| (at, other)));
        for (one, other) in
            pairs.filter(|&(at, other)| fields.len() == 3 || (fields.len() > 3 && other == at + 2))
        {
            let (one, other) = (&fields[one], &fields[other]);
            for side in sides.iter().filter(|_| one.is_free() && other.is_free()) {
                self.assume(
                    0.03,
                    [0, 1].map(|plus| {
                        format!("{}+{} <= {}", one.name, other.name, plus_text(&side.name, plus))
                    }),
                );
            }
        }
    }
}
