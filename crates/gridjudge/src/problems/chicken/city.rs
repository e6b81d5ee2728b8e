//! A case as lists of houses and shops.

use gridjudge_core::{Case, Cell, Pos};

pub(super) const HOUSE: Cell = 1;
pub(super) const SHOP: Cell = 2;
pub(super) const MOST_SHOPS: usize = 13;

/// A bit for each shop, in reading order.
pub(super) type Kept = u16;

pub(super) struct City {
    pub houses: Vec<Pos>,
    pub shops: Vec<Pos>,
    /// How many shops stay open.
    pub keep: usize,
}

impl City {
    pub fn of(case: &Case) -> Self {
        let [keep] = case.numbers();
        Self { houses: case.find(HOUSE).collect(), shops: case.find(SHOP).collect(), keep: keep as usize }
    }

    pub fn all(&self) -> Kept {
        (1 << self.shops.len()) - 1
    }

    pub fn open(&self, kept: Kept) -> Vec<Pos> {
        (0..self.shops.len()).filter(|shop| kept >> shop & 1 == 1).map(|shop| self.shops[shop]).collect()
    }

    /// For each house: the first of the nearest kept shops, and how far it is.
    pub fn nearest(&self, kept: Kept) -> impl Iterator<Item = (Pos, usize)> {
        let open = self.open(kept);
        self.houses.iter().filter_map(move |house| {
            open.iter().map(|&shop| (shop, house.steps_to(shop))).min_by_key(|&(_, steps)| steps)
        })
    }

    pub fn total(&self, kept: Kept) -> usize {
        self.nearest(kept).map(|(_, steps)| steps).sum()
    }
}
