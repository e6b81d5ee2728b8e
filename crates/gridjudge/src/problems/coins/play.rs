//! Pressing the buttons, and drawing boards.

use gridjudge_core::messages::Message;
use gridjudge_core::problem::game::{Action, Brush, Controls, Played, Status};
use gridjudge_core::scene::Role;
use gridjudge_core::{Direction, Grid, InputError, Move, Pos, Solution, say};

use super::WORDS;
use super::rules::slide;
use super::{Input, Presses};
use crate::kit::typed::{Hands, with_cell};

/// Which of the two coins is nearer to `pos`.
fn nearer(coins: [Pos; 2], pos: Pos) -> usize {
    let [first, second] =
        coins.map(|coin| coin.row.abs_diff(pos.row).saturating_add(coin.col.abs_diff(pos.col)));
    usize::from(second < first)
}

pub(super) const HANDS: Hands<Input, Presses> = Hands {
    controls: Controls { buttons: BUTTONS, brushes: BRUSHES, stages: &[] },
    play,
    par: Solution::answer,
    size,
    paint,
    blank,
};

const BUTTONS: &[Move] = &[
    Move::Go(Direction::Right),
    Move::Go(Direction::Down),
    Move::Go(Direction::Left),
    Move::Go(Direction::Up),
];
const BRUSHES: &[Brush] = &[
    Brush::new("brush-wall", Role::Wall, b'#'),
    Brush::new("brush-erase", Role::Floor, b'.'),
    Brush::piece("brush-coin", Role::TokenA, b'o'),
];

fn play(input: &Input, actions: &[Action]) -> Result<Played<Presses>, Message> {
    let (mut coins, mut presses) = (input.coins(), Vec::new());
    let (mut status, mut setback) = (Status::Playing, None);
    for &action in actions {
        let piece = if let Action::Point(pos) = action { coins[nearer(coins, pos)] } else { coins[0] };
        let Move::Go(press) = action.move_from(piece) else {
            return Err(say!("how-to-play"));
        };
        presses.push(press);
        match coins.map(|coin| slide(input, coin, press)) {
            [None, None] => (status, setback) = (Status::Lost, Some(say!("both-fell"))),
            [None, _] | [_, None] => status = Status::Won,
            _ if input.max_presses() == Some(presses.len() as u64) => {
                (status, setback) = (Status::Lost, Some(say!("past-limit", limit = presses.len())));
            }
            [Some(first), Some(second)] => coins = [first, second],
        }
        if status != Status::Playing {
            break;
        }
    }
    Ok(Played { score: presses.len() as u64, play: presses.into(), status, setback })
}

fn size(input: &Input) -> [usize; 2] {
    [input.walls().rows(), input.walls().cols()]
}

fn paint(input: &Input, brush: Brush, pos: Pos) -> Result<Input, InputError> {
    let mut coins = input.coins();
    if brush.symbol == b'o' {
        let from = brush.grip.from.unwrap_or(pos);
        let staying =
            coins.iter().position(|&coin| Some(coin) == brush.grip.placed && !coins.contains(&from));
        coins[staying.map_or(nearer(coins, from), |index| 1 - index)] = pos;
    }
    Input::new(with_cell(input.walls(), pos, brush.symbol == b'#'), coins)
}

fn blank([rows, cols]: [usize; 2]) -> Result<Input, InputError> {
    let middle = Pos::new(rows / 2, cols / 2);
    Input::new(Grid::filled(rows, cols, false), [Pos::new(middle.row, middle.col - 1), middle])
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_core::problem::game::actions;

    #[test]
    fn one_fall_wins_and_two_falls_or_ten_presses_lose() {
        let input: Input = "2 4\n#o.o\n####\n".parse().unwrap();
        let end = |text: &str| {
            let played = play(&input, &actions(text)).unwrap();
            (played.status, played.score)
        };
        assert_eq!(end("L D"), (Status::Playing, 2));
        assert_eq!(end("R L"), (Status::Won, 1));
        assert_eq!(end("U"), (Status::Lost, 1));
        assert_eq!(end("D D D D D D D D D R"), (Status::Won, 10));
        assert_eq!(end("D D D D D D D D D D R"), (Status::Lost, 10));
    }
}
