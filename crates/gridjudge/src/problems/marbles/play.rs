//! The search as learners write it, and a replay of the tilts that end it.

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace, way};
use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Case, Direction, Pos, say};

use super::WORDS;
use super::solve::{MARBLES, MOST_TILTS};
use super::tilt::{BLUE, Outcome, RED, Table};

/// How a search gives up when blue sinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quit {
    AtOnce,
    /// A win, though, is noticed only when it leaves the queue.
    BeforeWins,
    OnLeavingQueue,
    WhenBothSink,
    /// It drops the other directions from the same state.
    BreaksLoop,
}

pub(super) const QUITS: [Quit; 5] =
    [Quit::AtOnce, Quit::BeforeWins, Quit::OnLeavingQueue, Quit::WhenBothSink, Quit::BreaksLoop];

/// What a search marks in place of the pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    Red,
    RedButNotItsStart,
    RedOnLeavingQueue,
    EachApart,
}

pub(super) const MARKINGS: [Marking; 4] =
    [Marking::Red, Marking::RedButNotItsStart, Marking::RedOnLeavingQueue, Marking::EachApart];

#[derive(Clone, Copy)]
struct State {
    marbles: [Pos; 2],
    outcome: Outcome,
    /// The state before it in the queue, and the tilt from there.
    from: Option<(usize, Direction)>,
}

struct Seen {
    marking: Option<Marking>,
    pairs: [u128; 100],
    alone: [u128; 2],
}

impl Seen {
    fn index(pos: Pos) -> usize {
        10 * pos.row + pos.col
    }

    fn mark(&mut self, marbles: [Pos; 2]) {
        self.alone = [RED, BLUE].map(|marble| self.alone[marble] | 1 << Self::index(marbles[marble]));
    }

    fn admits(&mut self, marbles: [Pos; 2]) -> bool {
        let [red, blue] = marbles.map(Self::index);
        let is_marked = self.marking.is_some_and(|marking| {
            self.alone[RED] >> red & 1 == 1
                && (marking != Marking::EachApart || self.alone[BLUE] >> blue & 1 == 1)
        });
        if is_marked {
            return false;
        }
        if self.marking != Some(Marking::RedOnLeavingQueue) {
            self.mark(marbles);
        }
        // The same pair again could add nothing, so no model needs it.
        let is_new = self.pairs[red] >> blue & 1 == 0;
        self.pairs[red] |= 1 << blue;
        is_new
    }
}

/// Every state that was queued, and the one that ended the search. The limit of tilts is left to the caller.
fn search(table: &Table, start: [Pos; 2], slips: Slips) -> (Vec<State>, Option<usize>) {
    let [quit, marking] = ["gives-up-on-blue", "visited-not-by-pair"].map(|id| slips.form(id));
    let order = direction_orders().nth(quit.or(marking).unwrap_or(0) % 24).unwrap_or(Direction::ALL);
    let (quit, marking) = (quit.map(|form| QUITS[form / 24]), marking.map(|form| MARKINGS[form / 24]));
    let mut seen = Seen { marking, pairs: [0; 100], alone: [0; 2] };
    if marking != Some(Marking::RedButNotItsStart) {
        seen.admits(start);
    }
    let (mut queue, mut taken) = (vec![State { marbles: start, outcome: Outcome::GoesOn, from: None }], 0);
    while let Some(&state) = queue.get(taken) {
        let here = taken;
        taken += 1;
        match (state.outcome, quit) {
            (Outcome::GoesOn, _) if marking == Some(Marking::RedOnLeavingQueue) => seen.mark(state.marbles),
            (Outcome::GoesOn, _) => {}
            (Outcome::Won, _) | (_, Some(Quit::OnLeavingQueue)) => return (queue, Some(here)),
            _ => continue,
        }
        for way in order {
            let (marbles, outcome) = table.tilt(state.marbles, way);
            if outcome == Outcome::GoesOn && !seen.admits(marbles) {
                continue;
            }
            let last = queue.len();
            queue.push(State { marbles, outcome, from: Some((here, way)) });
            match (outcome, quit) {
                (Outcome::GoesOn, _) | (Outcome::Won, Some(Quit::BeforeWins)) => {}
                (Outcome::Won, _)
                | (_, Some(Quit::AtOnce | Quit::BeforeWins))
                | (Outcome::BothSink, Some(Quit::WhenBothSink)) => return (queue, Some(last)),
                (_, Some(Quit::BreaksLoop)) => break,
                _ => {}
            }
        }
    }
    (queue, None)
}

/// The tilts that lead to the state at `last`, each with the state after it.
fn tilts_to(queue: &[State], mut last: usize) -> Vec<(Direction, State)> {
    let mut tilts = Vec::new();
    while let Some((before, way)) = queue[last].from {
        tilts.push((way, queue[last]));
        last = before;
    }
    tilts.reverse();
    tilts
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let table = Table::new(&case.grid, slips);
    let start = [case.find(MARBLES[RED]).next()?, case.find(MARBLES[BLUE]).next()?];
    let limit =
        slips.form("limit-off-by-one").map_or(MOST_TILTS, |form| [MOST_TILTS + 1, MOST_TILTS - 1][form]);
    let (queue, end) = search(&table, start, slips);
    let needed = end.filter(|&end| queue[end].outcome == Outcome::Won).map(|end| tilts_to(&queue, end).len());
    if trace.is_on() {
        // With no way to win, the nearest miss shows why.
        let shown = end.or_else(|| queue.iter().position(|state| state.outcome == Outcome::BothSink));
        replay(&table, start, &tilts_to(&queue, shown.unwrap_or(0)), limit, trace);
        if end.is_none() {
            let resting: Vec<_> = queue.iter().filter(|state| state.outcome == Outcome::GoesOn).collect();
            for state in &resting {
                trace.paint(state.marbles[RED], Role::Reach);
            }
            trace.turn(|| say!("caption-exhausted", count = resting.len()));
        }
        trace.end(|| match needed {
            Some(tilts) if tilts <= limit => say!("verdict-sunk", tilts = tilts),
            Some(tilts) => say!("verdict-too-many", tilts = tilts),
            None => say!("verdict-never"),
        });
    }
    Some(needed.filter(|&tilts| tilts <= limit).map_or_else(|| "-1".into(), |tilts| tilts.to_string()))
}

fn replay(table: &Table, start: [Pos; 2], tilts: &[(Direction, State)], limit: usize, trace: &mut Trace) {
    let place = |trace: &mut Trace, marbles: [Pos; 2], number| {
        trace.place(marbles[BLUE], Role::Ball);
        trace.place(marbles[RED], Role::Rival);
        trace.count(|| say!("counter-tilts"), number);
    };
    for &pos in &start {
        trace.paint(pos, Role::Floor);
    }
    place(trace, start, 0);
    trace.tell(|| say!("caption-start", red = start[RED], blue = start[BLUE]));
    for pos in start.into_iter().filter(|&pos| table.blocks(RED, pos) || table.blocks(BLUE, pos)) {
        trace.paint(pos, Role::Grey);
    }
    for (number, &(tilt, State { marbles, outcome, .. })) in (1..).zip(tilts) {
        if number > limit {
            return trace.turn(|| say!("caption-limit", limit = limit));
        }
        place(trace, marbles, number);
        for pos in marbles.into_iter().filter(|&pos| outcome != Outcome::GoesOn && table.is_sunk(pos)) {
            trace.flash(pos, Role::Fallen);
        }
        let words = |id: &'static str| say!(id, number = number, way = way(tilt));
        match marbles.map(|pos| table.is_sunk(pos)) {
            _ if outcome == Outcome::GoesOn => {
                trace.tell(|| words("caption-tilt").with("red", marbles[RED]).with("blue", marbles[BLUE]));
            }
            [true, true] => trace.turn(|| words("caption-both-sink")),
            [true, false] => trace.turn(|| words("caption-red-sinks")),
            [false, _] => trace.turn(|| words("caption-blue-sinks")),
        }
    }
}
