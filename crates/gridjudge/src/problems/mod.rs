//! The built-in problems as values, for gridjudge's own tools. Each is a folder, and none imports another.
//!
//! This module is not part of the stable interface.

// Every `play` has the same signature, whether or not it can fail to print.
#![allow(clippy::unnecessary_wraps)]

mod borders;
mod cabbages;
mod castle;
pub mod cctv;
mod chicken;
mod claw;
pub mod coins;
mod colours;
mod crossword;
mod desert_islands;
mod dice;
mod distancing;
mod districts;
pub mod dodge;
mod dragon;
mod dust;
mod escape_code;
mod estates;
mod fireballs;
mod fishing;
mod flies;
mod flood_fill;
mod footprints;
mod four_block;
mod game_map;
mod harvest;
mod iceberg;
mod island_count;
mod keypad;
mod knight;
mod lab;
mod ladder;
mod largest_island;
mod letters;
mod lever;
mod line_sums;
mod lock;
mod marbles;
mod maze;
mod migration;
mod oranges;
mod outbreak;
mod park;
mod path_sum;
pub mod practice;
mod quads;
mod race_track;
mod rain;
mod rainbows;
mod ramps;
mod ricochet;
mod rotate_image;
mod school;
mod seats;
pub mod shark;
mod small_maze;
mod snail;
mod snake;
mod spiral;
mod sudoku;
mod surrounded;
mod tallies;
mod taxi;
mod tetromino;
mod three_turns;
mod tomatoes;
mod tomatoes_3d;
mod tornado;
mod trees;
mod twenty_forty_eight;
mod unique_paths;
mod vacuum;
mod valid_sudoku;
mod wall_breaker;
mod word_search;
mod young_shark;
mod zeroes;

use gridjudge_core::Problem;
use gridjudge_core::problem::{About, Venue};
use gridjudge_core::text::{Reader, Strictness};

use crate::kit::BuiltIn;

const LONG_TEXT: usize = 4096;

const LIST: &[&BuiltIn] = &[
    &dodge::BUILT_IN,
    &coins::BUILT_IN,
    &cctv::BUILT_IN,
    &shark::BUILT_IN,
    &cabbages::BUILT_IN,
    &estates::BUILT_IN,
    &colours::BUILT_IN,
    &maze::BUILT_IN,
    &wall_breaker::BUILT_IN,
    &knight::BUILT_IN,
    &tomatoes::BUILT_IN,
    &tomatoes_3d::BUILT_IN,
    &marbles::BUILT_IN,
    &letters::BUILT_IN,
    &twenty_forty_eight::BUILT_IN,
    &tetromino::BUILT_IN,
    &lab::BUILT_IN,
    &chicken::BUILT_IN,
    &iceberg::BUILT_IN,
    &snake::BUILT_IN,
    &dice::BUILT_IN,
    &vacuum::BUILT_IN,
    &migration::BUILT_IN,
    &dust::BUILT_IN,
    &ramps::BUILT_IN,
    &ladder::BUILT_IN,
    &dragon::BUILT_IN,
    &trees::BUILT_IN,
    &castle::BUILT_IN,
    &tallies::BUILT_IN,
    &outbreak::BUILT_IN,
    &fishing::BUILT_IN,
    &districts::BUILT_IN,
    &young_shark::BUILT_IN,
    &taxi::BUILT_IN,
    &fireballs::BUILT_IN,
    &tornado::BUILT_IN,
    &seats::BUILT_IN,
    &rainbows::BUILT_IN,
    &rain::BUILT_IN,
    &game_map::BUILT_IN,
    &distancing::BUILT_IN,
    &keypad::BUILT_IN,
    &lever::BUILT_IN,
    &borders::BUILT_IN,
    &footprints::BUILT_IN,
    &four_block::BUILT_IN,
    &claw::BUILT_IN,
    &park::BUILT_IN,
    &escape_code::BUILT_IN,
    &quads::BUILT_IN,
    &race_track::BUILT_IN,
    &island_count::BUILT_IN,
    &largest_island::BUILT_IN,
    &surrounded::BUILT_IN,
    &flood_fill::BUILT_IN,
    &oranges::BUILT_IN,
    &word_search::BUILT_IN,
    &unique_paths::BUILT_IN,
    &path_sum::BUILT_IN,
    &zeroes::BUILT_IN,
    &school::BUILT_IN,
    &desert_islands::BUILT_IN,
    &ricochet::BUILT_IN,
    &rotate_image::BUILT_IN,
    &spiral::BUILT_IN,
    &valid_sudoku::BUILT_IN,
    &lock::BUILT_IN,
    &snail::BUILT_IN,
    &flies::BUILT_IN,
    &harvest::BUILT_IN,
    &sudoku::BUILT_IN,
    &three_turns::BUILT_IN,
    &crossword::BUILT_IN,
    &line_sums::BUILT_IN,
    &small_maze::BUILT_IN,
];

/// Inlined, it would have each crate that calls it compile the problems again.
#[inline(never)]
fn list() -> &'static [&'static BuiltIn] {
    LIST
}

/// Every problem's name. It loads none of them.
pub fn names() -> impl Iterator<Item = &'static str> {
    list().iter().map(|entry| entry.name)
}

/// Every problem, each loaded when it is reached.
pub fn all() -> impl Iterator<Item = &'static Problem> + Clone {
    list().iter().map(|entry| entry.problem())
}

fn squeezed(text: &str) -> String {
    text.replace(|gap: char| gap.is_whitespace() || "-_()!".contains(gap), "").to_lowercase()
}

/// The problems with this name, number, site and number, or title, however it is spaced or punctuated. Only a title can be shared.
pub fn find(wanted: &str) -> Vec<&'static Problem> {
    let named = list().iter().find(|entry| entry.name == wanted);
    let wanted = squeezed(wanted);
    if let Some(entry) = named.or_else(|| list().iter().find(|entry| squeezed(entry.name) == wanted)) {
        return vec![entry.problem()];
    }
    let sited =
        Venue::ALL.into_iter().find_map(|venue| Some((Some(venue), wanted.strip_prefix(venue.id())?)));
    let (venue, digits) = sited.unwrap_or((None, &wanted));
    match digits.parse::<u32>() {
        Ok(number) => {
            let line = format!("number = {number}");
            let mentioning =
                list().iter().filter(|entry| entry.description.contains(&line)).map(|entry| entry.problem());
            let is_it = |about: &About| {
                about.number == Some(number) && venue.is_none_or(|venue| venue == about.venue)
            };
            mentioning.filter(|problem| is_it(problem.about())).collect()
        }
        Err(_) => all()
            .filter(|problem| problem.about().title.as_deref().is_some_and(|title| squeezed(title) == wanted))
            .collect(),
    }
}

/// The problems that read all of `text`, or of the beginning of a long one, better than `asked` does.
pub fn likelier_than(asked: &Problem, text: &[u8]) -> Vec<&'static Problem> {
    // The rows that were right, or more than any if all was.
    let fit = |problem: &Problem| {
        let mut bytes = text;
        let mut reader = Reader::new(&mut bytes, Strictness::Lenient);
        let is_whole = match &problem.exact {
            Some(exact) => exact.read(&mut reader).is_ok(),
            None => problem.read(&mut reader).is_ok(),
        };
        if is_whole { usize::MAX } else { reader.rows_read() }
    };
    let fits: Vec<_> = all().map(|problem| (problem, fit(problem))).collect();
    // A long text is cut short, so only its header and its last line may be no rows.
    let lines = text.split_inclusive(|&byte| byte == b'\n').count();
    let is_all = |fit: usize| fit == usize::MAX || text.len() >= LONG_TEXT && fit > 1 && fit + 3 >= lines;
    let best = fits.iter().map(|&(_, fit)| fit).max().filter(|&best| best > fit(asked) && is_all(best));
    fits.into_iter().filter(|&(_, fit)| Some(fit) == best).map(|(problem, _)| problem).collect()
}
