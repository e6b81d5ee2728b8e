//! Which shops to keep so that the houses are nearest to one: every choice of `M` among at most thirteen.

mod boards;
mod city;
mod greedy;
mod play;

use gridjudge_core::problem::{Advice, Strain};
use gridjudge_core::{Case, Problem};

use self::city::City;
use crate::kit::{WithTies, built_in, mistakes};

built_in!("chicken", |description| Problem {
    model: Some(Box::new(WithTies { play: play::play, also_admits: greedy::also_admits })),
    plan: Some(Box::new(boards::plan)),
    advice: &[
        Advice {
            id: "orders",
            strains: &[Strain::Time, Strain::Memory],
            applies: |case| case.numbers[0] >= 4
        },
        Advice { id: "searches", strains: &[Strain::Time], applies: |case| case.grid.rows() > 10 },
    ],
    ..Problem::new(description, answer).with_families(boards::families()).with_mistakes(mistakes![
        "skips-choices" * 4,
        "greedy" * 4,
        "nearest-not-reset" * 2,
        "best-starts-small" * play::SMALL_STARTS,
    ])
});

/// How far each house is from something, with 0 after the last house.
type Distances = [u8; 100];

fn answer(case: &Case) -> String {
    let city = City::of(case);
    let from_shop = |&shop| {
        std::array::from_fn(|house| city.houses.get(house).map_or(0, |house| house.steps_to(shop) as u8))
    };
    let shops: Vec<Distances> = city.shops.iter().map(from_shop).collect();
    least_total(&shops, city.keep, &[u8::MAX; _]).to_string()
}

fn least_total(shops: &[Distances], keep: usize, nearest: &Distances) -> u32 {
    if keep == 0 {
        return nearest.iter().copied().map(u32::from).sum();
    }
    let with_first = |first: usize| {
        let nearest = std::array::from_fn(|house| nearest[house].min(shops[first][house]));
        least_total(&shops[first + 1..], keep - 1, &nearest)
    };
    (0..=shops.len() - keep).map(with_first).fold(u32::MAX, u32::min)
}
