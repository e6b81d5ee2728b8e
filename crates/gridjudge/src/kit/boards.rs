//! Checking and printing the boards of the typed inputs.

use std::fmt::{self, Write};

use gridjudge_core::{Grid, InputError, Pos, msg};

/// Checks the size of a grid that did not come through a header.
pub fn check_size<T>(grid: &Grid<T>, max: usize) -> Result<(), InputError> {
    if [grid.rows(), grid.cols()].iter().all(|side| (1..=max).contains(side)) {
        Ok(())
    } else {
        Err(InputError::new(msg!("input-grid-size", rows = grid.rows(), cols = grid.cols(), max = max)))
    }
}

/// Checks a piece's place that did not come from a board's text. `blocked` is
/// at its default, `false` or 0, where a piece may stand.
pub fn check_open<T: Default + PartialEq>(blocked: &Grid<T>, pos: Pos) -> Result<(), InputError> {
    match blocked.get(pos) {
        Some(cell) if *cell == T::default() => Ok(()),
        Some(_) => Err(InputError::new(msg!("input-place-blocked", pos = pos))),
        None => Err(InputError::new(msg!(
            "input-place-outside",
            pos = pos,
            rows = blocked.rows(),
            cols = blocked.cols()
        ))),
    }
}

/// Writes a line for each row of `grid`, with `gap` between the cells' symbols.
pub fn write_board<T>(
    out: &mut impl Write,
    grid: &Grid<T>,
    gap: &str,
    symbol: impl Fn(Pos) -> u8,
) -> fmt::Result {
    let mut line = String::new();
    for row in 0..grid.rows() {
        line.clear();
        for col in 0..grid.cols() {
            line.push(symbol(Pos::new(row, col)).into());
            line.push_str(if col + 1 < grid.cols() { gap } else { "\n" });
        }
        out.write_str(&line)?;
    }
    Ok(())
}
