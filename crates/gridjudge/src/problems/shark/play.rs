//! Guessing each meal, and drawing seas.

use gridjudge_core::messages::Message;
use gridjudge_core::problem::game::{Action, Brush, Controls, Played, Status};
use gridjudge_core::scene::Role;
use gridjudge_core::{Grid, InputError, Pos, Solution, say};

use super::WORDS;
use super::rules::Game;
use super::{Input, Meals};
use crate::kit::typed::{Hands, with_cell};

pub(super) const HANDS: Hands<Input, Meals> = Hands {
    controls: Controls { buttons: &[], brushes: BRUSHES, stages: &[] },
    play,
    par,
    size,
    paint,
    blank,
};

const BRUSHES: &[Brush] = &[
    Brush::new("brush-fish", Role::Peer, b'1'),
    Brush::new("brush-fish", Role::Peer, b'2'),
    Brush::new("brush-fish", Role::Peer, b'3'),
    Brush::new("brush-fish", Role::Peer, b'4'),
    Brush::new("brush-fish", Role::Peer, b'5'),
    Brush::new("brush-fish", Role::Peer, b'6'),
    Brush::new("brush-erase", Role::Floor, b'0'),
    Brush::piece("brush-shark", Role::Hunter, b'9'),
];

fn play(input: &Input, actions: &[Action]) -> Result<Played<Meals>, Message> {
    let mut game = Game::new(input);
    let (mut meals, mut guesses, mut setback) = (Meals::default(), 0, None);
    let mut next = game.nearest();
    for &action in actions {
        let Some(nearest) = &next else { break };
        let guess = match action {
            Action::Point(pos) if game.fish.get(pos).is_some_and(|&fish| fish != 0) => pos,
            _ => return Err(say!("how-to-play")),
        };
        guesses += 1;
        setback = (guess != nearest.fish[0]).then(|| game.objection(guess, Some(nearest)));
        if setback.is_none() {
            meals.push(guess);
            game.eat(nearest);
            next = game.nearest();
        }
    }
    let status = if next.is_some() { Status::Playing } else { Status::Won };
    Ok(Played { play: meals, status, score: guesses, setback })
}

/// One guess a meal.
fn par(solution: &Solution<Meals>) -> Option<u64> {
    solution.witness().map(|meals| meals.iter().len() as u64)
}

fn size(input: &Input) -> [usize; 2] {
    [input.fish().rows(); 2]
}

fn paint(input: &Input, brush: Brush, pos: Pos) -> Result<Input, InputError> {
    match brush.symbol {
        b'9' => Input::new(with_cell(input.fish(), pos, 0), pos),
        _ => Input::new(with_cell(input.fish(), pos, brush.number()), input.start()),
    }
}

fn blank([rows, cols]: [usize; 2]) -> Result<Input, InputError> {
    Input::new(Grid::filled(rows, cols, 0), Pos::new(rows / 2, cols / 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_core::problem::game::actions;

    #[test]
    fn a_wrong_guess_costs_one_and_says_why() {
        let input: Input = "2\n9 1\n1 0\n".parse().unwrap();
        let missed = play(&input, &actions("1,0")).unwrap();
        assert_eq!(missed.setback.unwrap().id(), "loses-tie");
        let won = play(&input, &actions("1,0 0,1 1,0")).unwrap();
        assert_eq!((won.status, won.score, won.setback), (Status::Won, 3, None));
        assert!(play(&input, &actions("1,1")).is_err());
    }
}
