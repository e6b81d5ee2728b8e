//! The order of meals, and its text.

use std::fmt;

use gridjudge_core::grid::PackedPos;
use gridjudge_core::text::{Field, MAX_SIDE, Printer, Reader};
use gridjudge_core::{InputError, Pos};

/// Where each fish that the shark eats is. As text it is a line a meal: its row and column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Meals(Vec<PackedPos>);

impl Meals {
    pub(super) fn with_capacity(meals: usize) -> Self {
        Self(Vec::with_capacity(meals))
    }

    pub(super) fn push(&mut self, fish: Pos) {
        self.0.push(fish.into());
    }

    /// The meals, first to last.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Pos> {
        self.0.iter().map(|&fish| fish.into())
    }
}

impl FromIterator<Pos> for Meals {
    fn from_iter<I: IntoIterator<Item = Pos>>(fish: I) -> Self {
        Self(fish.into_iter().map(PackedPos::from).collect())
    }
}

impl fmt::Display for Meals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::each(f, self.iter(), |line, fish| {
            line.place(fish);
            line.symbol('\n');
        })
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Meals, InputError> {
    let mut meals = Meals::default();
    while reader.next_witness_line()? {
        let [row, col] = reader.numbers(&[Field("row", 0..=MAX_SIDE), Field("col", 0..=MAX_SIDE)])?;
        meals.push(Pos::new(row, col));
    }
    Ok(meals)
}
