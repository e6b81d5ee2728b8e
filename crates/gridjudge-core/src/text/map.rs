//! The `.map` format of the Moving AI pathfinding benchmarks.

use super::tokens::tokens;
use super::{Alphabet, Field, InputError, MAX_SIDE, Reader};
use crate::{Grid, msg};

const TERRAIN: Alphabet = Alphabet { symbols: b".GS@OTW", any_case: false };
const GROUND: &[u8] = b".GS";

/// Reads a whole map as a grid that is true where the terrain blocks.
pub fn read_map(reader: &mut Reader) -> Result<Grid<bool>, InputError> {
    reader.keyword_line("type", "type octile")?;
    let size = [reader.dimension("height", "height H")?, reader.dimension("width", "width W")?];
    reader.keyword_line("map", "map")?;
    let (terrain, []) = reader.board(size, &TERRAIN, &[])?;
    reader.end()?;
    Ok(terrain.map(|cell| !GROUND.contains(&cell)))
}

impl Reader<'_> {
    /// Moves to a line that starts with `keyword` and has as many words as `format`.
    fn keyword_line(&mut self, keyword: &str, format: &'static str) -> Result<(), InputError> {
        self.expect_line(|| msg!("input-what-line", format = format))?;
        let line = self.lines.text();
        let starts_right = tokens(line).next().is_some_and(|first| line[first].eq_ignore_ascii_case(keyword));
        if starts_right && tokens(line).count() == tokens(format).count() {
            Ok(())
        } else {
            Err(self.line_error(msg!("input-map-header", format = format)))
        }
    }

    fn dimension(&mut self, keyword: &'static str, format: &'static str) -> Result<usize, InputError> {
        self.keyword_line(keyword, format)?;
        // A map's cells are points, and 4,096 cells a side have 4,097 of those.
        let [size] =
            self.take_numbers(&mut tokens(self.lines.text()).skip(1), &[Field(keyword, 1..=MAX_SIDE + 1)])?;
        Ok(size)
    }
}
