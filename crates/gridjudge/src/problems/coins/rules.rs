//! The game, one press at a time.

use gridjudge_core::{Direction, Pos, WitnessError, say};

use super::WORDS;
use super::{Input, Presses};

/// Where a press takes a coin: `None` if it falls, the same cell if a wall holds it.
pub(super) fn slide(input: &Input, coin: Pos, press: Direction) -> Option<Pos> {
    let next = input.walls().neighbour(coin, press)?;
    Some(if input.walls()[next] { coin } else { next })
}

/// Replays `presses`, and returns how many there are.
///
/// # Errors
///
/// The first press that drops both coins, comes after one fell or passes the
/// limit, or that no coin falls.
pub fn verify(input: &Input, presses: &Presses) -> Result<u64, WitnessError> {
    let mut coins = input.coins().map(Some);
    for (index, press) in presses.iter().enumerate() {
        if coins.contains(&None) {
            return Err(WitnessError::at(index, say!("already-fallen")));
        }
        if let Some(limit) = input.max_presses().filter(|&limit| index as u64 >= limit) {
            return Err(WitnessError::at(index, say!("past-limit", limit = limit)));
        }
        coins = coins.map(|coin| slide(input, coin?, press));
        if coins == [None, None] {
            return Err(WitnessError::at(index, say!("both-fell")));
        }
    }
    match coins {
        [Some(first), Some(second)] => {
            Err(WitnessError::unfinished(say!("none-fell", first = first, second = second)))
        }
        _ => Ok(presses.iter().len() as u64),
    }
}
