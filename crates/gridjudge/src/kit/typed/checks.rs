//! What every typed puzzle must do, where a test needs its own types.

use std::fmt::Debug;

use gridjudge_core::problem::game::{Action, Status};
use gridjudge_core::scene::Role;
use gridjudge_core::{Dice, Move, Pos};

use super::parts::{Text, Typed, parse, parse_witness};

impl<I: Text + Debug + Eq, W: Text + Debug + Eq> Typed<I, W> {
    pub fn check(&self) {
        self.a_win_is_a_valid_witness_and_never_beats_par();
        self.a_persons_play_gives_nothing_away_and_reaches_its_value();
    }

    /// Scribbles on a blank board, then plays on it at random.
    fn a_win_is_a_valid_witness_and_never_beats_par(&self) {
        let (hands, mut dice, mut counted) = (&self.hands, Dice::new(7), 0);
        for _ in 0..200 {
            let mut input = (hands.blank)([4, 4]).unwrap();
            assert_eq!((hands.size)(&input), [4, 4]);
            for _ in 0..8 {
                let pos = Pos::new(dice.below(4), dice.below(4));
                input = (hands.paint)(&input, dice.pick(hands.controls.brushes), pos).unwrap_or(input);
                assert_eq!(parse(&input.to_string(), self.solver.read).as_ref(), Ok(&input));
            }
            let mut done = Vec::new();
            for _ in 0..60 {
                let button = Action::Press(Move::ALL[dice.below(5)]);
                done.push([button, Action::Point(Pos::new(dice.below(5), dice.below(5)))][dice.below(2)]);
                if (hands.play)(&input, &done).is_err() {
                    done.pop();
                }
            }
            let played = (hands.play)(&input, &done).unwrap();
            let counts = matches!(played.status, Status::Won | Status::Standing);
            assert_eq!((self.solver.verify)(&input, &played.play).is_ok(), counts, "{input}{done:?}");
            if counts {
                assert!(
                    played.score >= (hands.par)(&self.solver.solution(&input)).unwrap(),
                    "{input}{done:?}"
                );
                counted += 1;
            }
        }
        assert!(counted > 20, "won {counted} times");
    }

    fn a_persons_play_gives_nothing_away_and_reaches_its_value(&self) {
        for (family, seed) in
            self.boards.families.iter().flat_map(|family| (0..8).map(move |seed| (family, seed)))
        {
            let input =
                (self.boards.from_sketch)((family.make)(&mut Dice::new(seed as u64), 2 + seed, 2 + seed))
                    .unwrap();
            let nothing = parse_witness("", self.solver.read_witness).unwrap();
            assert_eq!((self.stage.scene_of_play)(&input, &nothing).unwrap().last_step(), 0);
            let solution = self.solver.solution(&input);
            let Some(witness) = solution.witness() else { continue };
            assert_eq!(parse_witness(&witness.to_string(), self.solver.read_witness).as_ref(), Ok(witness));
            let scene = (self.stage.scene_of_play)(&input, witness).unwrap();
            assert!(scene.counters.iter().all(|counter| counter.values.len() == scene.steps.len()));
            assert_eq!(scene.counters[0].values.last().copied(), solution.answer());
            assert!([Role::Target, Role::Tied, Role::Reach].iter().all(|role| !scene.roles().contains(role)));
        }
    }
}
