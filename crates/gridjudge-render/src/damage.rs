//! The parts of a picture that a new frame has to paint again.

use std::ops::Range;

use tiny_skia::{Pixmap, Point, Transform};

/// The side in pixels of the squares by which damage is kept.
const TILE: usize = 4;

pub struct Damage {
    width: usize,
    height: usize,
    /// For each row of tiles, whether each is damaged.
    tiles: Vec<Vec<bool>>,
}

impl Damage {
    pub fn new(picture: &Pixmap, is_total: bool) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Self { width, height, tiles: vec![vec![is_total; width.div_ceil(TILE)]; height.div_ceil(TILE)] }
    }

    /// The damaged pixels, as runs within a row of the picture.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        for (band, tiles) in self.tiles.iter().enumerate().filter(|(_, tiles)| tiles.contains(&true)) {
            let mut right = 0;
            for run in tiles.chunk_by(|one, next| one == next) {
                let left = right;
                right = self.width.min(left + run.len() * TILE);
                let rows = (band * TILE..self.height.min((band + 1) * TILE)).filter(|_| run[0]);
                runs.extend(rows.map(|row| row * self.width + left..row * self.width + right));
            }
        }
        runs
    }

    /// The rows and columns of the tiles that a box reaches.
    fn under(&self, [left, top, right, bottom]: [f32; 4], view: Transform) -> [Range<usize>; 2] {
        /// Smoothing, and the thinnest line, spill over a shape's edge.
        const SPILL: f32 = 1.5;
        let mut corners = [(left, top), (right, top), (left, bottom), (right, bottom)].map(Point::from);
        view.map_points(&mut corners);
        let span = |places: [f32; 4], pixels: usize| {
            let [low, high] = [f32::min, f32::max].map(|pick| places.into_iter().fold(places[0], pick));
            let tile = |place: f32| (place as usize).min(pixels - 1) / TILE;
            tile(low - SPILL)..tile(high + SPILL) + 1
        };
        [span(corners.map(|corner| corner.y), self.height), span(corners.map(|corner| corner.x), self.width)]
    }
}

/// What a brush works on. Drawing the things that changed on the first kind finds the damage;
/// drawing everything on the second then repairs it.
pub enum Canvas<'a> {
    Survey(&'a mut Damage),
    /// A shape that reaches the damage is painted whole, so only the damaged pixels end up right.
    Repair(&'a mut Pixmap, &'a Damage),
}

impl Canvas<'_> {
    /// The pixels on which to paint a shape with these edges, unless it need not be painted.
    pub fn pixels_for(&mut self, edges: [f32; 4], view: Transform) -> Option<&mut Pixmap> {
        match self {
            Self::Survey(damage) => {
                let [rows, cols] = damage.under(edges, view);
                damage.tiles[rows].iter_mut().for_each(|tiles| tiles[cols.clone()].fill(true));
                None
            }
            Self::Repair(pixels, damage) => {
                let [rows, cols] = damage.under(edges, view);
                damage.tiles[rows].iter().any(|tiles| tiles[cols.clone()].contains(&true)).then_some(pixels)
            }
        }
    }
}
