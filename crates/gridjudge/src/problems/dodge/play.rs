//! Steering the ball, drawing boards, and the stages.

use gridjudge_core::messages::{Localize, Message};
use gridjudge_core::problem::game::{Action, Brush, Controls, Played, Stage, Status};
use gridjudge_core::scene::Role;
use gridjudge_core::{Grid, InputError, Move, Pos, Solution, say};

use super::WORDS;
use super::rules::{Foul, Game};
use super::{Input, Obstacle, Route};
use crate::kit::typed::{Hands, with_cell};

macro_rules! stages {
    ($($name:literal),*) => {
        &[$(Stage { name: $name, input: include_str!(concat!("stages/", $name, ".txt")) }),*]
    };
}

pub(super) const HANDS: Hands<Input, Route> = Hands {
    controls: Controls { buttons: BUTTONS, brushes: BRUSHES, stages: STAGES },
    play,
    par: Solution::answer,
    size,
    paint,
    blank,
};

const BUTTONS: &[Move] = &Move::ALL;
const BRUSHES: &[Brush] = &[
    Brush::new("brush-wall", Role::Wall, b'#'),
    Brush::new("brush-erase", Role::Floor, b'.'),
    Brush::piece("brush-start", Role::Start, b'S'),
    Brush::piece("brush-goal", Role::Goal, b'E'),
    Brush::stamp("brush-obstacle", Role::Obstacle, b'1'),
    Brush::stamp("brush-obstacle", Role::Obstacle, b'2'),
    Brush::stamp("brush-obstacle", Role::Obstacle, b'3'),
    Brush::stamp("brush-obstacle", Role::Obstacle, b'4'),
    Brush::stamp("brush-obstacle", Role::Obstacle, b'5'),
];
const STAGES: &[Stage] = stages![
    "roundabout",
    "crossing",
    "turnstiles",
    "orbits",
    "vault",
    "switchback",
    "alcoves",
    "gears",
    "swarm",
    "gauntlet"
];

fn play(input: &Input, actions: &[Action]) -> Result<Played<Route>, Message> {
    let game = Game::new(input);
    let (mut ball, mut moves, mut setback) = (input.start(), Vec::new(), None);
    for (time, action) in actions.iter().enumerate() {
        if ball == input.goal() || setback.is_some() {
            break;
        }
        let step = action.move_from(ball);
        match game.step(ball, time, step) {
            Ok(next) => ball = next,
            Err(foul @ (Foul::OffBoard | Foul::Wall(_))) => return Err(foul.message()),
            Err(crash) => setback = Some(crash.message()),
        }
        moves.push(step);
    }
    let status = match setback {
        Some(_) => Status::Lost,
        None if ball == input.goal() => Status::Won,
        None => Status::Playing,
    };
    Ok(Played { score: moves.len() as u64, play: moves.into(), status, setback })
}

fn size(input: &Input) -> [usize; 2] {
    [input.walls().rows(), input.walls().cols()]
}

fn paint(input: &Input, brush: Brush, pos: Pos) -> Result<Input, InputError> {
    let (mut start, mut goal, mut obstacles) = (input.start(), input.goal(), input.obstacles().to_vec());
    let mut is_wall = false;
    match brush.symbol {
        b'#' => is_wall = true,
        b'.' => obstacles.retain(|obstacle| obstacle.corner() != pos),
        b'S' => start = pos,
        b'E' => goal = pos,
        _ => {
            is_wall = input.walls()[pos];
            let stamped = Obstacle::new(brush.number().into(), pos);
            obstacles.retain(|&obstacle| obstacle != stamped);
            if obstacles.len() == input.obstacles().len() {
                obstacles.push(stamped);
            }
        }
    }
    if start == goal {
        return Err(InputError::new(say!("brush-taken", pos = pos)));
    }
    Input::new(with_cell(input.walls(), pos, is_wall), start, goal, obstacles)
}

fn blank([rows, cols]: [usize; 2]) -> Result<Input, InputError> {
    Input::new(Grid::filled(rows, cols, false), Pos::new(0, 0), Pos::new(rows - 1, cols - 1), Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_core::problem::game::actions;

    fn first_stage() -> Input {
        STAGES[0].input.parse().unwrap()
    }

    #[test]
    fn following_wins_and_going_against_the_obstacle_loses() {
        let won = play(&first_stage(), &actions("R R U R R D R R L")).unwrap();
        assert_eq!((won.status, won.score), (Status::Won, 8));
        let lost = play(&first_stage(), &actions("R R D R R U")).unwrap();
        assert_eq!((lost.status, lost.score), (Status::Lost, 5));
        assert_eq!(lost.setback.unwrap().id(), "head-on");
    }

    #[test]
    fn a_wall_refuses_the_move() {
        assert_eq!(play(&first_stage(), &actions("U")).unwrap_err().id(), "into-wall");
    }

    #[test]
    fn a_second_stamp_removes_the_obstacle() {
        let (blank, stamp) = (blank([4, 4]).unwrap(), Brush::stamp("", Role::Obstacle, b'2'));
        let stamped = paint(&blank, stamp, Pos::new(0, 1)).unwrap();
        assert_eq!(stamped.obstacles(), [Obstacle::new(2, Pos::new(0, 1))]);
        assert_eq!(paint(&stamped, stamp, Pos::new(0, 1)), Ok(blank));
    }

    #[test]
    fn every_stage_can_be_won_but_only_the_first_without_losing_time() {
        for (index, stage) in STAGES.iter().enumerate() {
            let input = stage.input.parse::<Input>().unwrap();
            let bare = Input::new(input.walls().clone(), input.start(), input.goal(), Vec::new()).unwrap();
            let [time, bare_time] =
                [input, bare].map(|input| super::super::reference::answer(&input).unwrap());
            assert_eq!(time > bare_time, index > 0, "{}", stage.name);
        }
    }
}
