//! The kernel at each SIMD level that this processor has, and the masks that the sieves rely on.

use std::collections::BTreeSet;

use fearless_simd::Level;
use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Direction, Grid, Move, Pos};

use super::super::aim::{InTime, distance};
use super::super::block::{Block, Patch, ROUND};
use super::super::board::Board;
use super::super::clock::{Clock, PERIOD};
use super::super::search::Sieve;
use super::super::solve_with;
use super::super::wave::Wave;
use super::{random_board, random_point, with_obstacles};
use crate::dodge::Input;
use crate::dodge::rules::Game;
use crate::simd_levels::simd_levels;

/// The front after each round of a period, with no sieve.
fn fronts(input: &Input, level: Level, clock: Clock) -> Vec<Vec<Patch>> {
    let board = Board::new(input, level, &Budget::unlimited()).unwrap();
    let mut wave = Wave::default();
    wave.restart(input.start());
    let advance = |time| {
        wave.advance(&board, clock.round_after(time), &mut |_| ());
        wave.front.clone()
    };
    (0..PERIOD as u64).step_by(ROUND).map(advance).collect()
}

fn points(front: &[Patch]) -> BTreeSet<Pos> {
    front.iter().flat_map(|patch| patch.block.points(patch.bits)).collect()
}

#[test]
fn the_scalar_wave_follows_the_rules_both_ways_in_time() {
    let mut dice = Dice::new(11);
    for _ in 0..12 {
        let input = random_board(&mut dice, 6..=18, 44..=90);
        let game = Game::new(&input);
        let ends = |from, time| Move::ALL.map(|step| game.step(from, time, step).ok()).into_iter().flatten();
        let stands = |point, time| !input.walls()[point] && game.obstacles_on(point, time).next().is_none();
        for clock in [Clock::Forward, Clock::Backward] {
            let mut balls = BTreeSet::from([input.start()]);
            for (round, front) in fronts(&input, Level::fallback(), clock).iter().enumerate().take(12) {
                for second in round * ROUND..(round + 1) * ROUND {
                    let before = PERIOD - 1 - second;
                    balls = match clock {
                        Clock::Forward => balls.iter().flat_map(|&ball| ends(ball, second)).collect(),
                        Clock::Backward => (input.walls().positions())
                            .filter(|&from| {
                                stands(from, before) && ends(from, before).any(|to| balls.contains(&to))
                            })
                            .collect(),
                    };
                }
                assert_eq!(points(front), balls, "{clock:?} round {round}\n{input}");
            }
        }
    }
}

#[test]
fn every_simd_level_matches_the_scalar_one() {
    let mut dice = Dice::new(12);
    for _ in 0..40 {
        let input = random_board(&mut dice, 1..=100, 1..=150);
        let run = |level| {
            let solution = solve_with(level, &input, &Budget::unlimited());
            (fronts(&input, level, Clock::Forward), fronts(&input, level, Clock::Backward), solution)
        };
        let expected = run(Level::fallback());
        for level in simd_levels() {
            assert!(run(level) == expected, "{level:?}\n{input}");
        }
    }
}

#[test]
fn in_time_keeps_exactly_the_points_that_are_near_enough() {
    let mut dice = Dice::new(13);
    for _ in 0..100 {
        let input = random_board(&mut dice, 1..=30, 1..=140);
        let mut front = fronts(&input, Level::new(), Clock::Forward).pop().unwrap();
        let (goal, time, latest) = (random_point(&mut dice, input.walls()), 16, dice.below(100) as u64);
        let mut expected = points(&front);
        expected.retain(|&point| time + distance(point, goal) <= latest);
        InTime { goal, latest }.sift(time, &mut front);
        assert_eq!(points(&front), expected);
    }
}

#[test]
fn points_near_tracks_are_found_across_blocks_and_strips() {
    let mut dice = Dice::new(14);
    for _ in 0..60 {
        let walls = Grid::from_fn(40, 100, |_| dice.chance(10));
        let tries = dice.pick(&[2, 5, 40]);
        let input = with_obstacles(&mut dice, walls, [Pos::new(0, 0); 2], tries, &[1, 2, 3, 4, 5]);
        let (walls, board) = (input.walls(), Board::new(&input, Level::new(), &Budget::unlimited()).unwrap());
        let on_track = Grid::from_fn(40, 100, |point| {
            !walls[point] && input.obstacles().iter().any(|obstacle| obstacle.touches(point))
        });
        let expected = walls.positions().filter(|&point| {
            let mut around = Direction::ALL.into_iter().filter_map(|way| walls.neighbour(point, way));
            on_track[point] || around.any(|next| on_track[next])
        });
        let blocks: BTreeSet<_> = walls.positions().map(Block::of).collect();
        let found = blocks.into_iter().flat_map(|block| block.points(board.near_tracks(block)));
        assert_eq!(found.filter(|&point| walls.contains(point)).collect::<BTreeSet<_>>(), expected.collect());
    }
}
