//! Choosing the shops one by one.

use gridjudge_core::Case;
use gridjudge_core::problem::Slips;

use super::city::{City, Kept};

/// The form that starts with every shop and closes the least missed. The others open one at a time.
const CLOSING: usize = 2;

/// The choices that one more greedy step may lead to, which are several if shops tie.
fn steps(city: &City, form: usize, kept: Kept) -> Vec<Kept> {
    let cost = |shop: usize| match form {
        0 => city.total(1 << shop),
        1 | CLOSING => city.total(kept ^ 1 << shop),
        _ => city.nearest(city.all()).filter(|&(nearest, _)| nearest != city.shops[shop]).count(),
    };
    let shops = (0..city.shops.len()).filter(|shop| (kept >> shop & 1 == 1) == (form == CLOSING));
    let costs: Vec<(usize, Kept)> = shops.map(|shop| (cost(shop), kept ^ 1 << shop)).collect();
    let least = costs.iter().map(|&(cost, _)| cost).min();
    costs.into_iter().filter(|&(cost, _)| Some(cost) == least).map(|(_, next)| next).collect()
}

/// The choices that this form ends with, following up to `ties` of the equal shops at each step.
pub(super) fn choices(city: &City, form: usize, ties: usize) -> Vec<Kept> {
    let mut choices = vec![if form == CLOSING { city.all() } else { 0 }];
    while choices[0].count_ones() as usize != city.keep {
        choices = choices.iter().flat_map(|&kept| steps(city, form, kept).into_iter().take(ties)).collect();
        choices.sort_unstable();
        choices.dedup();
    }
    choices
}

/// Whether another way of settling ties prints `said`.
pub(super) fn also_admits(case: &Case, slips: Slips, said: &str) -> bool {
    let ([("greedy", form)], Ok(said)) = (slips.0, said.parse::<usize>()) else { return false };
    let city = City::of(case);
    choices(&city, *form, usize::MAX).into_iter().any(|kept| city.total(kept) == said)
}
