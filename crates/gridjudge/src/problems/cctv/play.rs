//! Turning the cameras, and drawing offices.

use gridjudge_core::messages::Message;
use gridjudge_core::problem::game::{Action, Brush, Controls, Played, Status};
use gridjudge_core::scene::Role;
use gridjudge_core::{Grid, InputError, Pos, Solution, say};

use super::WORDS;
use super::input::EMPTY;
use super::rules::{count_blind, rotations};
use super::{Aim, Input, Layout};
use crate::kit::typed::{Hands, with_cell};

pub(super) const HANDS: Hands<Input, Layout> = Hands {
    controls: Controls { buttons: &[], brushes: BRUSHES, stages: &[] },
    play,
    par: Solution::answer,
    size,
    paint,
    blank,
};

const BRUSHES: &[Brush] = &[
    Brush::new("brush-wall", Role::Wall, b'6'),
    Brush::new("brush-erase", Role::Floor, b'0'),
    Brush::stamp("brush-camera", Role::Watcher, b'1'),
    Brush::stamp("brush-camera", Role::Watcher, b'2'),
    Brush::stamp("brush-camera", Role::Watcher, b'3'),
    Brush::stamp("brush-camera", Role::Watcher, b'4'),
    Brush::stamp("brush-camera", Role::Watcher, b'5'),
];

fn play(input: &Input, actions: &[Action]) -> Result<Played<Layout>, Message> {
    let mut turns = Grid::filled(input.grid().rows(), input.grid().cols(), 0u8);
    for &action in actions {
        match action {
            Action::Point(pos) if input.camera_at(pos).is_some() => turns[pos] = (turns[pos] + 1) % 4,
            _ => return Err(say!("how-to-play")),
        }
    }
    let aim = |(pos, kind)| {
        let ways = rotations(kind);
        Aim::new(pos, ways[usize::from(turns[pos]) % ways.len()])
    };
    let witness: Layout = input.cameras().map(aim).collect();
    Ok(Played { score: count_blind(input, &witness), play: witness, status: Status::Standing, setback: None })
}

fn size(input: &Input) -> [usize; 2] {
    [input.grid().rows(), input.grid().cols()]
}

fn paint(input: &Input, brush: Brush, pos: Pos) -> Result<Input, InputError> {
    Input::new(with_cell(input.grid(), pos, brush.number()))
}

fn blank([rows, cols]: [usize; 2]) -> Result<Input, InputError> {
    Input::new(Grid::filled(rows, cols, EMPTY))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_core::problem::game::actions;

    #[test]
    fn pointing_turns_a_camera_clockwise() {
        let input: Input = "2 4\n0 1 0 0\n0 6 0 0\n".parse().unwrap();
        let blind = |turns: usize| play(&input, &actions(&"0,1 ".repeat(turns))).unwrap().score;
        assert_eq!([0, 1, 2, 3, 4].map(blind), [4, 6, 5, 6, 4]);
        assert!(play(&input, &actions("1,1")).is_err());
    }
}
