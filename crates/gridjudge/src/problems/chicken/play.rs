//! The choices that a program tries, and a replay of its best one, house by house.

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace};
use gridjudge_core::{Case, Pos, say};

use super::city::{City, Kept};
use super::{WORDS, greedy};

const ROUND_STARTS: [usize; 22] = [
    100, 1000, 999, 99, 101, 200, 250, 255, 256, 300, 500, 1001, 1024, 1300, 2000, 2500, 2501, 3000, 4000,
    4999, 5000, 5001,
];
/// Those, and four that depend on the side.
pub(super) const SMALL_STARTS: usize = ROUND_STARTS.len() + 4;

fn first_best(form: usize, side: usize) -> usize {
    let by_side = [side * side, side * side + 1, 2 * side * side, 2 * side];
    ROUND_STARTS.get(form).copied().unwrap_or_else(|| by_side[form - ROUND_STARTS.len()])
}

/// Whether loops over the grid that go on from the shop at `last` ever come to the later one at `next`.
fn is_reached(skips: Option<usize>, last: Pos, next: Pos) -> bool {
    match skips {
        None => true,
        Some(0) => next.col >= last.col,
        Some(1) => next.col > last.col,
        Some(2) => next.row > last.row,
        Some(_) => next.row > last.row && next.col > last.col,
    }
}

/// Adds each choice that completes `kept`, in the order that nested loops try them.
fn complete(city: &City, skips: Option<usize>, kept: Kept, choices: &mut Vec<Kept>) {
    if kept.count_ones() as usize == city.keep {
        return choices.push(kept);
    }
    let last = kept.checked_ilog2().map(|last| last as usize);
    for next in last.map_or(0, |last| last + 1)..city.shops.len() {
        if last.is_none_or(|last| is_reached(skips, city.shops[last], city.shops[next])) {
            complete(city, skips, kept | 1 << next, choices);
        }
    }
}

/// What a house costs. `carried` is the least distance so far, in a program that does not reset it.
fn cost(steps: usize, carried: &mut Option<usize>) -> usize {
    *carried = carried.map(|least| least.min(steps));
    carried.unwrap_or(steps)
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let (city, mut choices) = (City::of(case), Vec::new());
    trace.count(|| say!("counter-total"), 0);
    trace.tell(|| {
        say!("caption-start", houses = city.houses.len(), shops = city.shops.len(), keep = city.keep)
    });
    match slips.form("greedy") {
        Some(form) => choices = greedy::choices(&city, form, 1),
        None => complete(&city, slips.form("skips-choices"), 0, &mut choices),
    }

    // The first form resets the distance for each choice, and the second never.
    let (unreset, mut carried) = (slips.form("nearest-not-reset"), None);
    let trials = choices.into_iter().map(|kept| {
        let before = unreset.map(|form| carried.filter(|_| form == 1).unwrap_or(usize::MAX));
        carried = before;
        (city.nearest(kept).map(|(_, steps)| cost(steps, &mut carried)).sum::<usize>(), kept, before)
    });
    let Some((total, kept, before)) = trials.min_by_key(|&(total, ..)| total) else {
        // It prints whatever its best total began with.
        trace.turn(|| say!("caption-no-choice", keep = city.keep));
        return None;
    };
    if trace.is_on() {
        replay(&city, kept, before, trace);
    }
    let start = slips.form("best-starts-small").map_or(total, |form| first_best(form, case.grid.rows()));
    if start < total {
        trace.turn(|| say!("caption-not-taken", total = total, start = start));
    }
    Some(total.min(start).to_string())
}

fn replay(city: &City, kept: Kept, mut carried: Option<usize>, trace: &mut Trace) {
    city.open(!kept).into_iter().for_each(|shop| trace.paint(shop, Role::Grey));
    let shops = city.open(kept).iter().map(Pos::to_string).collect::<Vec<_>>().join(", ");
    trace.turn(|| say!("caption-keeps", shops = shops));
    let mut total = 0;
    for (&house, (shop, steps)) in city.houses.iter().zip(city.nearest(kept)) {
        let cost = cost(steps, &mut carried);
        total += cost;
        trace.flash(shop, Role::Target);
        trace.paint(house, (Role::Blue, cost));
        trace.count(|| say!("counter-total"), total);
        if cost == steps {
            trace.tell(|| say!("caption-house", house = house, shop = shop, steps = steps));
        } else {
            trace.turn(|| say!("caption-carried", house = house, steps = steps, cost = cost));
        }
    }
    trace.end(|| say!("verdict-total", total = total));
}
