//! Playing and drawing by hand.

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::play::{Action, Status};
use gridjudge_core::text::Strictness;
use gridjudge_core::{Dice, Move, Pos};

/// Scribbles on a blank board, then plays on it at random.
struct Monkey;

impl Task for Monkey {
    type Output = ();

    fn run<P: Complete>(self) {
        let mut dice = Dice::new(7);
        let mut counted = 0;
        for _ in 0..200 {
            let mut input = P::blank([4, 4]).unwrap();
            assert_eq!(P::size(&input), [4, 4]);
            for _ in 0..8 {
                let pos = Pos::new(dice.below(4), dice.below(4));
                input = P::paint(&input, P::BRUSHES[dice.below(P::BRUSHES.len())], pos).unwrap_or(input);
                assert_eq!(P::parse(&input.to_string(), Strictness::Lenient).as_ref(), Ok(&input));
            }
            let mut done = Vec::new();
            for _ in 0..60 {
                let button = Action::Press(Move::ALL[dice.below(5)]);
                done.push([button, Action::Point(Pos::new(dice.below(5), dice.below(5)))][dice.below(2)]);
                if P::play(&input, &done).is_err() {
                    done.pop();
                }
            }
            let played = P::play(&input, &done).unwrap();
            let counts = matches!(played.status, Status::Won | Status::Standing);
            assert_eq!(P::verify(&input, &played.witness).is_ok(), counts, "{input}{done:?}");
            if counts {
                assert!(played.score >= P::par(&P::solution(&input)).unwrap(), "{input}{done:?}");
                counted += 1;
            }
        }
        assert!(counted > 20, "{} was won {counted} times", P::INFO.name);
    }
}

#[test]
fn a_win_is_a_valid_witness_and_never_beats_par() {
    for kind in Kind::ALL {
        kind.run(Monkey);
    }
}
