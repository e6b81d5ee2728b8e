//! A model's meals beside the right ones.

use gridjudge_core::limits::Budget;
use gridjudge_core::problem::Slips;
use gridjudge_core::scene::{Pair, Refusal};
use gridjudge_core::{Pos, Solution, say};

use super::{Hunt, State, Swim, explained, follow, meals_of};
use crate::problems::shark::WORDS;
use crate::problems::shark::mistakes::Model;
use crate::problems::shark::rules::{Game, START_SIZE};
use crate::problems::shark::{Input, Meals};

pub(super) fn pair(input: &Input, solution: &Solution<Meals>, slips: Slips) -> Result<Pair, Refusal> {
    let (play, budget) = (&Model::of(slips).act(input), &Budget::unlimited());
    let mut game = Game::new(input);
    let hunts = follow(&mut game, meals_of(solution), budget)?;
    let mut swim = Swim::new(input, play.start_size)?;
    let mut agreed = play.start_size == START_SIZE;
    for (index, meal) in play.meals.iter().enumerate() {
        if meal.from != swim.now().pos {
            agreed = false;
            swim.step(
                say!("caption-searches-from", pos = meal.from),
                State { pos: meal.from, ..swim.now() },
            )?;
        }
        // Until they part, both swim the same of two equally short ways.
        let key = |path: &[Pos]| (path.len(), path.last().copied());
        let same = hunts.get(index).filter(|right| agreed && key(&right.path) == key(&meal.path));
        agreed = same.is_some_and(|right| right.size == meal.size);
        let hunt = Hunt {
            path: same.map_or(&meal.path, |right| &right.path).clone(),
            tied: Vec::new(),
            size: meal.size,
        };
        swim.choose(&hunt, say!("caption-picks", pos = hunt.fish(), distance = hunt.path.len()))?;
        swim.hunt(&hunt)?;
    }
    Ok(Pair::new(explained(input, &hunts, &game)?, swim.finish(None)?))
}
