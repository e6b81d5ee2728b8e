//! The SIMD kernels: waking the tiles for a round, and the round's steps.

use fearless_simd::{prelude::*, u16x16};

use super::cells::{Columns, SIDE, beside, is_empty, load};
use super::sheet::{Tile, front, lap};
use super::{Corner, Flood, Terrain};

/// The most steps in a round. Longer rounds wake more tiles, and shorter ones wake them more often.
const ROUND: usize = 6;

/// A site that the front can be in during this round, with the numbers of its tile and its
/// neighbours'.
#[derive(Clone, Copy)]
pub(super) struct Awake {
    pub site: u32,
    pub tile: u32,
    around: [u32; 4],
}

impl Awake {
    pub fn alone(site: usize, tile: usize) -> Self {
        Self { site: site as u32, tile: tile as u32, around: [0; 4] }
    }

    /// The cells of the tile that are next to one in the front `from`.
    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, tiles: &[Tile], from: usize) -> u16x16<S> {
        let [right, below, left, above] = self.around;
        let cells = |tile: u32| &tiles[tile as usize].fronts[from];
        let around = [
            load(simd, cells(right)),
            load(simd, cells(below)),
            load(simd, cells(left)),
            load(simd, cells(above)),
        ];
        beside(load(simd, cells(self.tile)), around)
    }
}

impl Flood {
    /// Puts the tiles that the front has left to sleep, and wakes those that it may come to.
    #[inline(always)]
    pub(super) fn begin_round<S: Simd>(
        &mut self,
        simd: S,
        limit: usize,
        terrain: &dyn Fn(Corner) -> Terrain,
    ) {
        let mut holders = 0;
        for index in 0..self.awake.len() {
            let awake = self.awake[index];
            let fronts = &mut self.sheet.tiles[awake.tile as usize].fronts;
            fronts[front(self.distance + 1)] = [0; SIDE];
            self.awake[holders] = awake;
            holders += usize::from(!is_empty(load(simd, &fronts[front(self.distance)])));
        }
        self.awake.truncate(holders);
        let mut steps = ROUND;
        if let [lone] = self.awake[..] {
            self.coast(simd, lone, limit - 1, terrain);
            steps = 1;
        }
        self.round_end = self.distance + steps;

        let count = self.list_sites_within(simd, steps);
        for &site in &self.listed[..count] {
            self.is_listed[site as usize] = false;
            self.sheet.read(site as usize, terrain);
        }
        let sheet = &self.sheet;
        self.awake.clear();
        self.awake.extend(self.listed[..count].iter().map(|&site| {
            let [right, below, left, above] = sheet.neighbours(site as usize);
            let around = [sheet.number(right), sheet.number(below), sheet.number(left), sheet.number(above)];
            Awake { site, tile: sheet.number(site as usize), around }
        }));
    }

    /// Lists the sites that the front can get to in some `steps`, and returns how many they are.
    #[inline(always)]
    fn list_sites_within<S: Simd>(&mut self, simd: S, steps: usize) -> usize {
        let (stride, listed, is_listed) = (self.sheet.stride, &mut self.listed[..], &mut self.is_listed[..]);
        let (first, last) = (u16::MAX >> (SIDE - steps), u16::MAX << (SIDE - steps));
        let mut count = 0;
        for awake in &self.awake {
            let (site, tile) = (awake.site as usize, &self.sheet.tiles[awake.tile as usize]);
            let cells = load(simd, &tile.fronts[front(self.distance)]);
            for (middle, cells) in
                [(site - stride, cells & first), (site, cells), (site + stride, cells & last)]
            {
                let cols = !(cells.simd_eq(0).to_bitmask() as u16);
                for (site, cols) in [(middle - 1, cols & first), (middle, cols), (middle + 1, cols & last)] {
                    // Whether a site is new is a coin toss, so it is listed without a branch.
                    let was_listed = is_listed[site];
                    is_listed[site] |= cols != 0;
                    listed[count] = site as u32;
                    count += usize::from(is_listed[site] != was_listed);
                }
            }
        }
        count
    }

    /// Moves a front that lies in one tile for as long as it neither leaves it nor meets a goal.
    ///
    /// In a corridor each step waits for the one before, so it pays to stay in registers.
    #[inline(always)]
    fn coast<S: Simd>(&mut self, simd: S, lone: Awake, limit: usize, terrain: &dyn Fn(Corner) -> Terrain) {
        let none = u16x16::splat(simd, 0);
        let mut around = [none; 4];
        for (cells, site) in around.iter_mut().zip(self.sheet.neighbours(lone.site as usize)) {
            let tile = self.sheet.read(site, terrain);
            let Tile { open, goals, .. } = &self.sheet.tiles[tile];
            *cells = load(simd, open) | load(simd, goals);
        }
        let tile = &mut self.sheet.tiles[lone.tile as usize];
        let mut trail = self.sheet.trail.get_mut(lone.tile as usize);
        let stops = beside(load(simd, &tile.goals), around);
        let mut distance = self.distance;
        let (mut cells, mut open) = (load(simd, &tile.fronts[front(distance)]), load(simd, &tile.open));
        while distance < limit && is_empty(cells & stops) && !is_empty(cells) {
            cells = beside(cells, [none; 4]) & open;
            open ^= cells;
            distance += 1;
            if let Some(trail) = &mut trail {
                add(cells, &mut trail[lap(distance)]);
            }
        }
        none.store_array(&mut tile.fronts[front(distance + 1)]);
        cells.store_array(&mut tile.fronts[front(distance)]);
        open.store_array(&mut tile.open);
        self.distance = distance;
    }

    /// Steps on until the distance is `limit`, or a step meets a goal. Returns whether one did.
    #[inline(always)]
    pub(super) fn steps<S: Simd>(&mut self, simd: S, limit: usize) -> bool {
        let (tiles, trail) = (&mut self.sheet.tiles[..], &mut self.sheet.trail[..]);
        while self.distance < limit {
            let from = front(self.distance);
            self.distance += 1;
            let (to, lap) = (front(self.distance), lap(self.distance));
            let mut met = u16x16::splat(simd, 0);
            for awake in &self.awake {
                let near = awake.near(simd, tiles, from);
                let tile = &mut tiles[awake.tile as usize];
                met |= near & load(simd, &tile.goals);
                let open = load(simd, &tile.open);
                (near & open).store_array(&mut tile.fronts[to]);
                (open & !near).store_array(&mut tile.open);
                if let Some(trail) = trail.get_mut(awake.tile as usize) {
                    add(near & open, &mut trail[lap]);
                }
            }
            if !is_empty(met) {
                self.list_goals_met(simd, from);
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn list_goals_met<S: Simd>(&mut self, simd: S, from: usize) {
        let sheet = &self.sheet;
        self.met.clear();
        for awake in &self.awake {
            let met =
                awake.near(simd, &sheet.tiles, from) & load(simd, &sheet.tiles[awake.tile as usize].goals);
            if is_empty(met) {
                continue;
            }
            for (col, mut rows) in Columns::from(met).into_iter().enumerate() {
                while rows != 0 {
                    self.met.push(sheet.spot(awake.site as usize, rows.trailing_zeros() as usize, col));
                    rows &= rows - 1;
                }
            }
        }
    }
}

#[inline(always)]
fn add<S: Simd>(cells: u16x16<S>, set: &mut Columns) {
    (cells | load(cells.simd, set)).store_array(set);
}
