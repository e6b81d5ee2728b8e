//! What the samples' lists have in common: order, kinds of record, and the graph that edges make.

use std::collections::{BTreeSet, HashSet};

use gridjudge_core::case::Record;
use gridjudge_core::format::{Format, Slot};
use gridjudge_core::{Case, msg};

use super::{Noticer, number};
use crate::outline::{Field, Line, Role};
use crate::regularity::{Habit, Regularity, Rule};

/// A first field with more values than this is no kind of record.
const MOST_KINDS: usize = 4;

fn is_distinct(records: &[Record]) -> bool {
    records.iter().collect::<HashSet<_>>().len() == records.len()
}

/// How many of the edges between `first..first + vertices` join two pieces, or `None` if one leads elsewhere.
fn joining(edges: &[Record], first: i64, vertices: i64) -> Option<usize> {
    let mut above: Vec<usize> = (0..usize::try_from(vertices).ok()?).collect();
    let mut joining = 0;
    for edge in edges {
        let mut root = |end: i64| {
            let mut at = usize::try_from(end - first).ok().filter(|&at| at < above.len())?;
            while above[at] != at {
                above[at] = above[above[at]];
                at = above[at];
            }
            Some(at)
        };
        let (one, other) = (root(edge[0])?, root(edge[1])?);
        above[one] = other;
        joining += usize::from(one != other);
    }
    Some(joining)
}

/// Whether no way along the edges leads back to where it began.
fn is_acyclic(edges: &[Record]) -> bool {
    let mut edges: Vec<[i64; 2]> = edges.iter().map(|edge| [edge[0], edge[1]]).collect();
    edges.sort_unstable();
    let mut entering = std::collections::HashMap::<i64, usize>::new();
    for [_, to] in &edges {
        *entering.entry(*to).or_default() += 1;
    }
    let sources: BTreeSet<i64> =
        edges.iter().map(|[from, _]| *from).filter(|from| !entering.contains_key(from)).collect();
    let (mut free, mut taken) = (Vec::from_iter(sources), 0);
    while let Some(here) = free.pop() {
        for [_, to] in edges[edges.partition_point(|[from, _]| *from < here)..]
            .iter()
            .take_while(|[from, _]| *from == here)
        {
            taken += 1;
            if let Some(left) = entering.get_mut(to) {
                *left -= 1;
                free.extend((*left == 0).then_some(*to));
            }
        }
    }
    taken == edges.len()
}

impl Noticer<'_> {
    pub(super) fn lists(&mut self) {
        for (list, (at, line)) in self.outline.lists().enumerate() {
            self.traits(list, at, line);
            self.first_digit(list, line);
            self.strip_marks(list, line);
            let Line::List { fields, length, .. } = line else { continue };
            self.permutations(list, length, fields);
            if fields[0].is_free() {
                self.order_of_records(list, fields);
            }
            self.kinds_of_record(list, fields);
            self.sums(list, fields);
            if fields.len() > 1 && fields[..2].iter().all(Field::is_free) && self.outline.sides().is_none() {
                self.graph(list, fields);
            }
        }
    }

    fn traits(&mut self, list: usize, at: usize, line: &Line) {
        let (name, is_numbers, prior) = match line {
            Line::List { fields, .. } => {
                (fields[0].name.as_str(), fields[0].is_free(), if fields.len() > 1 { 0.25 } else { 0.1 })
            }
            Line::Commands { .. } => ("", false, 0.01),
            _ => return,
        };
        if let Some(promise) = self.weigh(prior, |case| is_distinct(&case.lists[list])) {
            self.keep(Regularity::new(Rule::Trait(at, "distinct"), promise).said(msg!("kept-distinct")));
        }
        // People type numbers in order, whatever the problem allows.
        let grows = |case: &Case| is_numbers && case.lists[list].is_sorted_by(|one, next| one[0] < next[0]);
        if let Some(promise) =
            self.weigh(0.008, grows).filter(|_| self.cases.iter().any(|case| case.lists[list].len() > 1))
        {
            let words = msg!("kept-increasing", name = name);
            self.keep(Regularity::new(Rule::Trait(at, "increasing"), promise.max(0.04)).said(words));
        }
    }

    /// Digits without spaces may be one long number.
    fn first_digit(&mut self, list: usize, line: &Line) {
        let Line::Commands { spaced: false, alphabet, .. } = line else { return };
        if alphabet.are_letters || !alphabet.has(0) {
            return;
        }
        let largest = i64::from(alphabet.ends()[1]);
        let habit = Habit::new(move |_, case| case.lists[list].first().is_some_and(|first| first[0] != 0));
        let habit = habit.mended_by(move |_, case, _| {
            case.lists[list].iter_mut().take(1).for_each(|first| first[0] = largest);
        });
        self.habit(0.3, msg!("kept-first-digit"), habit);
    }

    /// A field may number the records, in any order. The others may then name records.
    fn permutations(&mut self, list: usize, length: &str, fields: &[Field]) {
        for (at, field) in
            fields.iter().enumerate().filter(|(_, field)| field.is_free() && [0, 1].contains(&field.least))
        {
            let is_permutation = |case: &Case| {
                let values: BTreeSet<i64> = case.lists[list].iter().map(|record| record[at]).collect();
                values.into_iter().eq((field.least..).take(case.lists[list].len()))
            };
            let Some(promise) = self.weigh(0.02, is_permutation).filter(|_| field.most > 2) else { continue };
            let ends = [
                field.least.to_string(),
                if field.least == 0 { format!("{length}-1") } else { length.to_owned() },
            ];
            let words = msg!(
                "kept-permutation",
                name = field.name.as_str(),
                first = ends[0].as_str(),
                last = ends[1].as_str()
            );
            for other in fields.iter().filter(|other| other.is_free() && other.name != field.name) {
                self.assume(0.2, [format!("{} <= {}", other.name, ends[1])]);
            }
            self.keep(Regularity::new(Rule::Permutation(field.name.clone(), ends), promise).said(words));
        }
    }

    fn order_of_records(&mut self, list: usize, fields: &[Field]) {
        for (at, Field { name, .. }) in fields.iter().enumerate().take(2).filter(|(_, field)| field.is_free())
        {
            for (way, sign, prior) in [("up", 1, 0.02), ("down", -1, 0.003)] {
                let key = move |record: &Record| record[at] * sign;
                let habit = Habit::new(move |_, case| case.lists[list].is_sorted_by_key(key));
                let habit = habit.mended_by(move |_, case, _| case.lists[list].sort_by_key(key));
                let prior = if at == 0 { prior } else { prior / 4.0 };
                self.habit(prior, msg!("kept-in-order", name = name.as_str(), way = way), habit);
            }
        }
        if let [from, to, ..] = fields {
            let habit = Habit::new(move |_, case| {
                let records = &case.lists[list];
                records.iter().all(|span| span[0] <= span[1])
                    && records.is_sorted_by(|one, next| one[1] <= next[0])
            });
            self.habit(0.01, msg!("kept-spans", from = from.name.as_str(), to = to.name.as_str()), habit);
        }
    }

    /// As in "1 place value" and "2 from to", what a field may be depends on the first.
    fn kinds_of_record(&mut self, list: usize, fields: &[Field]) {
        let records =
            || self.cases.iter().flat_map(|case| case.lists[list].iter().map(move |record| (case, record)));
        let kinds: BTreeSet<i64> = records().map(|(_, record)| record[0]).collect();
        let is_letter = matches!(fields[0].role, Role::Among(_));
        if !(2..=MOST_KINDS).contains(&kinds.len())
            || !(is_letter || (fields[0].least >= 0 && fields[0].most <= 4))
        {
            return;
        }
        let sizes = self.outline.header().filter(|field| field.is_size() || field.role == Role::Plain);
        let mut found = Vec::new();
        for (at, field) in fields.iter().enumerate().skip(1).filter(|(_, field)| field.is_free()) {
            for bound in
                sizes.clone().chain(&fields[at + 1..]).filter(|bound| !matches!(bound.role, Role::Among(_)))
            {
                let name = bound.name.clone();
                let within = move |format: &Format, case: &Case, record: &Record| match format.slot(&name) {
                    Some(Slot::Field { field, .. }) => record[field],
                    _ => number(format, case, &name),
                };
                let is_kept =
                    |&(case, record): &(&Case, &Record)| record[at] <= within(self.format, case, record);
                for &kind in kinds.iter().filter(|_| !records().all(|one| is_kept(&one))) {
                    if records().filter(|(_, record)| record[0] == kind).all(|one| is_kept(&one)) {
                        found.push((kind, at, format!("{} ≤ {}", field.name, bound.name), within.clone()));
                    }
                }
            }
        }
        for (kind, at, order, within) in found {
            let bound = within.clone();
            let habit = Habit::new(move |format, case| {
                case.lists[list]
                    .iter()
                    .all(|record| record[0] != kind || record[at] <= within(format, case, record))
            });
            let habit = habit.mended_by(move |format, case, _| {
                let bounds: Vec<i64> =
                    case.lists[list].iter().map(|record| bound(format, case, record)).collect();
                for (record, bound) in
                    case.lists[list].iter_mut().zip(bounds).filter(|(record, _)| record[0] == kind)
                {
                    record[at] = record[at].min(bound);
                }
            });
            let spelled =
                if is_letter && kind > 32 { char::from(kind as u8).to_string() } else { kind.to_string() };
            let words = msg!("kept-for-kind", name = fields[0].name.as_str(), kind = spelled, order = order);
            self.habit(if fields.len() > 2 { 0.4 } else { 0.03 }, words, habit);
        }
    }

    /// A total that the input states, or a demand that the items can meet.
    fn sums(&mut self, list: usize, fields: &[Field]) {
        /// A number that is further than this factor from the sum has nothing to do with it.
        const NEAR: i128 = 20;
        for (at, field) in fields.iter().enumerate().filter(|(_, field)| field.role == Role::Plain) {
            let sum =
                move |case: &Case| case.lists[list].iter().map(|record| i128::from(record[at])).sum::<i128>();
            let is_near = |total: &&Field| {
                let is_near = |case: &Case| {
                    let (sum, total) = (sum(case), i128::from(number(self.format, case, &total.name)));
                    sum <= NEAR * total && total <= NEAR * sum
                };
                total.role == Role::Plain && self.cases.iter().any(is_near)
            };
            for total in self.outline.header().filter(is_near).collect::<Vec<_>>() {
                for (sign, prior) in [("=", 0.02), ("≥", 0.04), ("≤", 0.02)] {
                    let name = total.name.clone();
                    let habit = Habit::new(move |format, case| {
                        match (sign, sum(case).cmp(&number(format, case, &name).into())) {
                            ("=", order) => order.is_eq(),
                            ("≥", order) => order.is_ge(),
                            (_, order) => order.is_le(),
                        }
                    });
                    let words = msg!(
                        "kept-sum",
                        name = field.name.as_str(),
                        sign = sign,
                        total = total.name.as_str()
                    );
                    self.habit(prior, words, habit);
                }
            }
        }
    }

    /// The first two fields may be the ends of edges between as many vertices as a number says.
    fn graph(&mut self, list: usize, fields: &[Field]) {
        const MOST_VERTICES: i64 = 1 << 22;
        let first = fields[0].least.min(fields[1].least).min(1);
        let is_count = |count: &&Field| {
            let fits = |case: &Case| {
                joining(&case.lists[list], first, number(self.format, case, &count.name)).is_some()
            };
            first >= 0
                && count.most <= MOST_VERTICES
                && !matches!(count.role, Role::Among(_))
                && self.cases.iter().all(fits)
        };
        let Some(count) = self.outline.header().find(is_count) else { return };
        let name = count.name.clone();
        let vertices = move |format: &Format, case: &Case| number(format, case, &name).min(MOST_VERTICES);
        let (for_mending, for_forest) = (vertices.clone(), vertices.clone());
        let is_connected = Habit::new(move |format, case| {
            let vertices = vertices(format, case);
            joining(&case.lists[list], first, vertices).is_some_and(|joining| joining as i64 + 1 >= vertices)
        });
        let is_connected = is_connected.mended_by(move |format, case, dice| {
            let (vertices, reach) = (for_mending(format, case), dice.pick(&[1, 3, usize::MAX]));
            for (edge, vertex) in case.lists[list].iter_mut().zip(1..vertices) {
                let back = dice.within(1..=reach.min(vertex as usize)) as i64;
                (edge[0], edge[1]) = (first + vertex - back, first + vertex);
            }
            dice.shuffle(&mut case.lists[list]);
        });
        self.habit(0.25, msg!("kept-connected", count = count.name.as_str()), is_connected);
        let is_forest = Habit::new(move |format, case| {
            joining(&case.lists[list], first, for_forest(format, case)) == Some(case.lists[list].len())
        });
        self.habit(0.04, msg!("kept-forest"), is_forest);
        let forward = Habit::new(move |_, case| is_acyclic(&case.lists[list]));
        let forward = forward.mended_by(move |_, case, _| {
            case.lists[list].iter_mut().for_each(|edge| edge[..2].sort_unstable());
        });
        self.habit(0.12, msg!("kept-acyclic"), forward);
        let ends = |edge: &Record| [edge[0].min(edge[1]), edge[0].max(edge[1])];
        let is_simple = Habit::new(move |_, case| {
            case.lists[list].iter().map(ends).collect::<HashSet<_>>().len() == case.lists[list].len()
        });
        let is_simple = is_simple.mended_by(move |_, case, _| {
            let mut seen = HashSet::new();
            case.lists[list].retain(|edge| seen.insert(ends(edge)));
        });
        self.habit(0.15, msg!("kept-simple"), is_simple);
    }
}
