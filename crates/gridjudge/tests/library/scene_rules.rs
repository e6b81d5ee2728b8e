//! What each puzzle's scene draws agrees with its rules, read back from the drawing alone.

use std::collections::BTreeSet;

use gridjudge::{Direction, Limits, Move, Pos, cctv, coins, dodge, shark};
use gridjudge_core::Lang;
use gridjudge_core::problem::game::actions;
use gridjudge_core::scene::{Mark, Refusal, Replay, Role, Scene, Spot, Tag};
use gridjudge_core::text::Strictness;

use crate::common::{input, pinned_families, problem, staged};

/// Each seeded board's text, with its scene and the right side of each pair.
fn seeded(puzzle: &str) -> Vec<(String, Scene)> {
    let (problem, mut scenes) = (problem(puzzle), Vec::new());
    let mistakes: Vec<_> = problem.mistakes.iter().filter(|mistake| mistake.is_played()).collect();
    for (family, seed) in pinned_families(problem).flat_map(|family| (0..20).map(move |seed| (family, seed)))
    {
        let size = if seed == 0 { 18 } else { 2 + seed % 7 };
        let text =
            problem.exact.as_ref().unwrap().generate(family.name, size, seed as u64).unwrap().to_string();
        scenes.push((text.clone(), scene(puzzle, &text)));
        if let Ok(input) = problem.parse(&text, Strictness::Contest) {
            let mut pair =
                problem.replay_beside(&input.cases[0], &[mistakes[seed % mistakes.len()]]).unwrap();
            scenes.push((text, pair.sides.remove(0).scene));
        }
    }
    scenes
}

fn beside(puzzle: &str, board: &str, mistake: &str) -> Replay {
    let problem = problem(puzzle);
    problem.replay_beside(&input(problem, board).cases[0], &[problem.mistake(mistake).unwrap()]).unwrap()
}

fn played(puzzle: &str, board: &str, play: &str) -> Scene {
    problem(puzzle).game.as_ref().unwrap().play(board, &actions(play)).unwrap().play.unwrap()
}

fn scene(puzzle: &str, board: &str) -> Scene {
    staged(problem(puzzle), board).unwrap().sides.remove(0).scene
}

fn verdict(scene: &Scene) -> String {
    scene.verdict.as_ref().unwrap().text(Lang::En)
}

fn marks(scene: &Scene, role: Role, step: usize) -> impl Iterator<Item = &Mark> {
    scene.marks.iter().filter(move |mark| mark.role == role && mark.shows_at(step))
}

fn pos(spot: Spot) -> Pos {
    Pos::new(spot.cell()[0] as usize, spot.cell()[1] as usize)
}

fn way(from: Spot, to: Spot) -> Option<Direction> {
    let way = Direction::ALL.into_iter().find(|&way| from.beyond(way) == to);
    assert!(way.is_some() || from == to, "a jump from {from:?} to {to:?}");
    way
}

/// Whether the ball is drawn on an obstacle.
fn touches(scene: &Scene, time: f64) -> bool {
    let [row, col] = scene.actors[0].place(time);
    scene.laps.iter().any(|laps| {
        let [down, right] = laps.offset(time);
        laps.origins
            .iter()
            .any(|origin| (origin.place()[0] + down - row).hypot(origin.place()[1] + right - col) < 0.01)
    })
}

#[test]
fn the_ball_takes_a_legal_route_and_never_touches_an_obstacle() {
    let mut waited = 0;
    for (text, scene) in seeded("dodge") {
        let input: dodge::Input = text.parse().unwrap();
        assert!((0..=2 * scene.last_step()).all(|halves| !touches(&scene, halves as f64 / 2.0)), "{text}");
        let moves: Vec<Move> = scene.actors[0]
            .path
            .windows(2)
            .map(|pair| way(pair[0], pair[1]).map_or(Move::Wait, Move::Go))
            .collect();
        if let Some(answer) = dodge::solve(&input, &Limits::new()).unwrap().answer() {
            let marked: u32 = marks(&scene, Role::Wait, scene.last_step())
                .map(|mark| if let Some(Tag::Number(seconds)) = mark.label { seconds as u32 } else { 0 })
                .sum();
            assert_eq!(marked as usize, moves.iter().filter(|&&step| step == Move::Wait).count());
            assert_eq!(dodge::verify(&input, &moves.into()), Ok(answer));
            waited += marked;
        } else {
            assert_eq!([input.start(), input.goal()].map(|end| scene.tiles[end]), [Role::Reach, Role::Point]);
        }
    }
    assert!(waited > 0);
}

const LANE: &str = "1 3\nS..E\n#..#\n1\n1 0 1\n";

#[test]
fn a_lost_dodge_ends_where_ball_and_obstacle_meet() {
    for (play, halfway, place) in [("W W W R R", false, [0.0, 1.0]), ("R D R U", true, [1.0, 1.5])] {
        let lane = played("dodge", LANE, play);
        assert_eq!(lane.ends_halfway, halfway);
        assert!(touches(&lane, lane.end()) && verdict(&lane).starts_with("Lost"));
        let crashes: Vec<_> =
            marks(&lane, Role::Crash, lane.step_at(lane.end())).map(|mark| mark.at.place()).collect();
        assert_eq!(crashes, [place]);
    }
}

#[test]
fn a_move_into_a_wall_is_refused() {
    let refusal = problem("dodge").game.as_ref().unwrap().play(LANE, &actions("D R")).unwrap_err();
    assert_eq!(refusal.id(), "into-wall");
}

#[test]
fn a_model_that_passes_through_an_obstacle_parts_there() {
    let replay =
        beside("dodge", "1 7\nS......E\n#......#\n4\n1 0 1\n1 0 2\n1 0 3\n1 0 4\n", "misses-head-on");
    let (model, step) = (&replay.sides[1].scene, replay.parting.unwrap());
    assert_eq!(replay.sides[0].answer.as_deref(), Some("INF"));
    assert!(touches(model, step as f64 - 0.5));
    assert_eq!([step - 1, step].map(|step| marks(model, Role::Crash, step).count()), [0, 1]);
}

#[test]
fn the_coins_move_together_unless_a_wall_is_marked() {
    for (text, scene) in seeded("coins") {
        let input: coins::Input = text.parse().unwrap();
        let presses = (1..=scene.last_step()).map(|step| {
            let moved = scene.actors.iter().filter_map(|coin| way(coin.path[step - 1], coin.path[step]));
            let ways: Vec<_> = moved.chain(marks(&scene, Role::Held, step).map(|mark| mark.facing)).collect();
            assert!(
                marks(&scene, Role::Held, step).all(|mark| input.walls()[pos(mark.at.beyond(mark.facing))])
            );
            assert!(ways.len() == 2 && ways[0] == ways[1], "{text}");
            ways[0]
        });
        let presses: coins::Presses = presses.collect::<Vec<_>>().into();
        let unlimited = input.with_max_presses(None);
        let fewest = coins::solve(&unlimited, &Limits::new()).unwrap().answer();
        assert_eq!(coins::verify(&unlimited, &presses).ok(), fewest, "{text}");
        assert_eq!(marks(&scene, Role::Fallen, scene.last_step()).count() == 1, fewest.is_some());
    }
}

#[test]
fn minus_one_says_which_kind_it_is() {
    let far = scene("coins", "3 13\n#############\n#oo..........\n#############\n");
    assert!(far.last_step() == 11 && verdict(&far).contains("takes 11 presses"));
    let caged = scene("coins", "3 5\n#####\n#oo#.\n#####\n");
    assert!(verdict(&caged).contains("walls keep both coins in"));
    assert_eq!(caged.tiles.cells().iter().filter(|&&tile| tile == Role::Reach).count(), 2);
    let twins = scene("coins", "5 3\n###\n#o.\n###\n#o.\n###\n");
    assert!(verdict(&twins).contains("so does the other"));
    assert_eq!(
        marks(&twins, Role::Fallen, 2).map(|mark| mark.at.cell()).collect::<Vec<_>>(),
        [[1, 3], [3, 3]]
    );
}

#[test]
fn a_model_without_the_limit_parts_on_the_eleventh_press() {
    let board = "3 14\n##############\n#oo...........\n##############\n";
    assert_eq!(beside("coins", board, "no-limit").parting, Some(11));
}

#[test]
fn the_blind_cells_that_are_drawn_are_those_that_are_counted() {
    let crowded = format!("13 13\n{}", "1 0 2 0 0 3 6 0 4 0 1 1 0\n".repeat(13));
    let crowded_scene = scene("cctv", &crowded);
    assert!(crowded_scene.last_step() < 60);
    for (text, scene) in seeded("cctv").into_iter().chain([(crowded, crowded_scene)]) {
        let empty = scene.tiles.cells().iter().filter(|&&tile| tile == Role::Blind).count();
        for (step, &blind) in scene.counters[0].values.iter().enumerate() {
            let seen: BTreeSet<Spot> = marks(&scene, Role::Seen, step).flat_map(Mark::spots).collect();
            assert_eq!(empty - seen.len(), blind as usize, "{text}");
        }
        let last = scene.last_step();
        let layout = marks(&scene, Role::Watcher, last).map(|camera| {
            let lenses = marks(&scene, Role::Lens, last).filter(|lens| lens.at == camera.at);
            cctv::Aim::new(pos(camera.at), lenses.map(|lens| lens.facing).collect())
        });
        assert_eq!(
            cctv::verify(&text.parse().unwrap(), &layout.collect()),
            Ok(scene.counters[0].values[last])
        );
    }
}

#[test]
fn the_shark_swims_past_no_larger_fish_and_eats_by_the_rules() {
    let mut ties = 0;
    for (text, scene) in seeded("shark") {
        let actor = &scene.actors[0];
        let mut seconds = 0;
        for step in 1..=scene.last_step() {
            seconds += u64::from(way(actor.path[step - 1], actor.path[step]).is_some());
            assert!(marks(&scene, Role::Threat, step).all(|fish| fish.at != actor.path[step]), "{text}");
            assert!(marks(&scene, Role::Prey, step).all(|fish| fish.label < Some(actor.labels[step])));
            assert!(marks(&scene, Role::Peer, step).all(|fish| fish.label == Some(actor.labels[step])));
            for tied in marks(&scene, Role::Tied, step) {
                assert!(marks(&scene, Role::Target, step).next().unwrap().at < tied.at);
                ties += 1;
            }
        }
        let meals: shark::Meals =
            marks(&scene, Role::Visited, scene.last_step()).map(|mark| pos(mark.at)).collect();
        assert_eq!(shark::verify(&text.parse().unwrap(), &meals), Ok(seconds));
    }
    assert!(ties > 0);
}

#[test]
fn a_play_too_long_to_watch_is_refused() {
    let sea = format!("400\n9{}", "1".repeat(399) + "\n" + &("1".repeat(400) + "\n").repeat(399));
    assert_eq!(staged(problem("shark"), &sea).err(), Some(Refusal::TooLong));
}
