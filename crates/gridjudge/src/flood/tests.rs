use std::collections::{BTreeSet, VecDeque};

use fearless_simd::Level;
use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Direction, Grid, Limits, Pos, Stop};

use super::{Corner, Flood, Terrain};
use crate::simd_levels::simd_levels;

const OPEN_GOAL: u8 = 0;
const FLOOR: u8 = 1;
const WALL: u8 = 2;
const CLOSED_GOAL: u8 = 3;

fn terrain(board: &Grid<u8>) -> impl Fn(Corner) -> Terrain {
    move |tile| {
        let [open_goals, open, no_closed_goals, all] = tile.below(board, [1, 2, 3, 4]);
        Terrain { open, goals: open_goals | (all ^ no_closed_goals) }
    }
}

/// Every move onto a goal from a cell in reach: the distance it ends at, its cell and direction.
fn plain_meetings(board: &Grid<u8>, sources: &[Pos]) -> BTreeSet<(usize, Pos, Direction)> {
    let mut seen = Grid::from_fn(board.rows(), board.cols(), |pos| sources.contains(&pos));
    let mut queue = sources.iter().map(|&source| (source, 0)).collect::<VecDeque<_>>();
    let mut meetings = BTreeSet::new();
    while let Some((cell, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(next) = board.neighbour(cell, direction) else { continue };
            if matches!(board[next], OPEN_GOAL | CLOSED_GOAL) {
                meetings.insert((distance + 1, cell, direction));
            }
            if board[next] < WALL && !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    meetings
}

fn random_board(dice: &mut Dice) -> Grid<u8> {
    let [rows, cols] = [(); 2].map(|()| {
        let most = dice.pick(&[9, 40, 150]);
        dice.within(1..=most)
    });
    let (winding, wall_percent) = (dice.chance(30), dice.pick(&[0, 20, 38]));
    let goal_rarity = dice.pick(&[10, 200, 5000]);
    Grid::from_fn(rows, cols, |Pos { row, col }| {
        let gap = if row % 4 == 1 { cols - 1 } else { 0 };
        if if winding { row % 2 == 1 && col != gap } else { dice.chance(wall_percent) } {
            WALL
        } else if dice.below(goal_rarity) == 0 {
            dice.pick(&[OPEN_GOAL, CLOSED_GOAL])
        } else {
            FLOOR
        }
    })
}

#[test]
fn every_simd_level_meets_the_same_goals_as_a_plain_search_and_knows_the_way() {
    let (mut dice, budget) = (Dice::new(1), Budget::unlimited());
    let levels: Vec<Level> = simd_levels().into_iter().chain([Level::fallback()]).collect();
    let mut longest = 0;
    for &level in levels.iter().cycle().take(600) {
        let board = random_board(&mut dice);
        let terrain = terrain(&board);
        let mut flood = Flood { level, ..Flood::new(&board, &budget).unwrap().with_trail() };
        // One flood serves several searches, each left at any point.
        for limit in [dice.below(100), usize::MAX, dice.below(20), usize::MAX] {
            let sources: Vec<Pos> = (0..dice.within(1..=2))
                .map(|_| Pos::new(dice.below(board.rows()), dice.below(board.cols())))
                .collect();
            let mut meetings = BTreeSet::new();
            flood.start(&sources, &terrain);
            while flood.spread(limit, &terrain, &budget).unwrap() {
                flood.for_each_meeting(|cell, direction| {
                    assert!(meetings.insert((flood.distance(), cell, direction)));
                });
            }
            let mut expected = plain_meetings(&board, &sources);
            expected.retain(|&(distance, ..)| distance <= limit);
            assert_eq!(meetings, expected, "{level:?}: {board:?} from {sources:?}");

            if let Some(&(distance, end, _)) = meetings.last() {
                let walk = |at, &step| board.neighbour(at, step).filter(|&next| board[next] < WALL);
                let path = flood.path_to(end, distance - 1);
                assert!(sources.iter().any(|&source| path.iter().try_fold(source, walk) == Some(end)));
                longest = longest.max(distance);
            }
        }
    }
    assert!(longest > 2000, "no board had a long corridor");
}

#[test]
fn a_narrowed_flood_still_knows_the_way_that_it_came() {
    let (mut dice, budget) = (Dice::new(2), Budget::unlimited());
    let mut detours = 0;
    for _ in 0..300 {
        let (source, goal) = (Pos::new(0, 0), Pos::new(dice.below(90), dice.within(60..=89)));
        let mut board = Grid::from_fn(90, 90, |_| if dice.chance(25) { WALL } else { FLOOR });
        (board[source], board[goal]) = (FLOOR, OPEN_GOAL);
        let terrain = terrain(&board);
        let mut flood = Flood::new(&board, &budget).unwrap().with_trail();
        flood.start(&[source], &terrain);
        while !flood.is_over() {
            if flood.spread(flood.distance() + dice.within(1..=9), &terrain, &budget).unwrap() {
                let walk = |at, &step| board.neighbour(at, step).filter(|&next| board[next] < WALL);
                assert_eq!(flood.path_to_goal().iter().try_fold(source, walk), Some(goal));
                let shortest = plain_meetings(&board, &[source]).first().unwrap().0;
                detours += usize::from(flood.distance() > shortest);
                break;
            }
            let dropped = dice.below(5);
            flood.narrow(|tile| tile.row.wrapping_add(2 * tile.col.wrapping_add(16)) / 16 % 5 != dropped);
        }
    }
    assert!(detours > 30, "{detours}");
}

#[test]
fn a_short_flood_reads_few_tiles_of_a_large_board() {
    let (board, budget) = (Grid::filled(2000, 2000, FLOOR), Budget::unlimited());
    let reads = std::cell::Cell::new(0);
    let counting = |tile| {
        reads.set(reads.get() + 1);
        terrain(&board)(tile)
    };
    let mut flood = Flood::new(&board, &budget).unwrap();
    flood.start(&[Pos::new(1000, 1000)], &counting);
    assert_eq!(flood.spread(10, &counting, &budget), Ok(false));
    assert_eq!((flood.distance(), reads.get()), (10, 9));
}

#[test]
fn refuses_a_board_past_the_memory_limit() {
    let budget = Budget::start(&Limits::new().memory(20_000));
    assert!(Flood::new(&Grid::filled(50, 50, FLOOR), &budget).is_ok());
    assert_eq!(Flood::new(&Grid::filled(500, 500, FLOOR), &budget).err(), Some(Stop::Memory));
}
