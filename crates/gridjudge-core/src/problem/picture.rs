//! A board as it is given, drawn from its description alone.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::case::{Case, Cell};
use crate::format::Format;
use crate::grid::Grid;
use crate::scene::{Role, Tag, Tile};

/// What a symbol stands for, or just its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Floor,
    Water,
    /// Generators build their mazes from it.
    Wall,
    /// Generators put down few of these two.
    Source,
    Goal,
    Grey,
    Red,
    Green,
    Blue,
    Gold,
    Violet,
}

pub(super) fn picture(format: &Format, meanings: &BTreeMap<Cell, Meaning>, case: &Case) -> Grid<Tile> {
    let Some(symbols) = format.symbols() else { return Grid::filled(1, 1, Role::Floor.into()) };
    let is_few = symbols.count() <= Role::HUES.len() + 1;
    case.grid.clone().map(|cell| {
        let tag = if symbols.are_letters() { Tag::Letter(char::from(cell as u8)) } else { Tag::Number(cell) };
        match meanings.get(&cell) {
            Some(Meaning::Floor) => Role::Floor.into(),
            Some(Meaning::Water) => Role::Water.into(),
            Some(Meaning::Wall) => Role::Wall.into(),
            Some(Meaning::Goal) => Role::Goal.into(),
            Some(Meaning::Source | Meaning::Red) => Role::Red.into(),
            Some(Meaning::Grey) => Role::Grey.into(),
            Some(Meaning::Green) => Role::Green.into(),
            Some(Meaning::Blue) => Role::Blue.into(),
            Some(Meaning::Gold) => Role::Gold.into(),
            Some(Meaning::Violet) => Role::Violet.into(),
            None if symbols.count() == 1 => Role::Floor.into(),
            None if is_few && symbols.rank(cell) > 0 => (Role::HUES[symbols.rank(cell) - 1], tag).into(),
            None => (Role::Plain, tag).into(),
        }
    })
}
