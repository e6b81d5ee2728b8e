//! A window on a board, as cells of characters.

use gridjudge_core::scene::{Ink, Laps, Mark, Role, Scene, Spot, Tag};
use gridjudge_core::{Direction, Pos};

use super::glyph::{CELL_WIDTH, CLEAR, glyph, inks, numbered};
use crate::layers::{Layer, layers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol {
    pub byte: u8,
    pub ink: Ink,
    /// `None` is the terminal's own.
    pub ground: Option<Ink>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub symbols: [Symbol; CELL_WIDTH],
    /// What surrounds the symbols when the cell is drawn large.
    pub filler: Symbol,
    /// The ink of the line that leaves it in each direction, if one does.
    pub arms: [Option<Ink>; 4],
}

/// The cells of a window on a board, whose top left may be off the board.
pub struct Canvas {
    pub(super) corner: [i32; 2],
    pub(super) size: [usize; 2],
    pub(super) cells: Vec<Cell>,
    inks: Vec<(Ink, Option<Ink>)>,
}

impl Canvas {
    fn new(corner: [i32; 2], size: [usize; 2]) -> Self {
        let filler = Symbol { byte: b' ', ink: Ink::Text, ground: None };
        let blank = Cell { symbols: [filler; CELL_WIDTH], filler, arms: [None; 4] };
        Self {
            corner,
            size,
            cells: vec![blank; size[0] * size[1]],
            inks: Role::ALL.iter().map(|&role| inks(role)).collect(),
        }
    }

    /// One role by itself, for a legend.
    pub fn sample(role: Role) -> Self {
        let mut canvas = Self::new([0, 0], [1, 1]);
        canvas.put([0, 0], Role::Floor, *b"   ");
        canvas.stamp([0, 0], role, None);
        canvas
    }

    pub fn of(scene: &Scene, step: usize, corner: [i32; 2], size: [usize; 2]) -> Self {
        let mut canvas = Self::new(corner, size);
        let in_view = |pos: [i32; 2]| usize::try_from(pos[0]).ok().zip(usize::try_from(pos[1]).ok());
        let tile = |cell| in_view(cell).and_then(|(row, col)| scene.tiles.get(Pos::new(row, col)).copied());
        let window = || {
            (0..size[0] as i32)
                .flat_map(|row| (0..size[1] as i32).map(move |col| [corner[0] + row, corner[1] + col]))
        };
        for cell in window() {
            if let Some(role) = tile(cell) {
                canvas.stamp(cell, role, None);
            }
        }
        scene.laps.iter().for_each(|laps| canvas.tracks(laps));
        // Without colour, a track would hide the wall that it crosses.
        window()
            .filter(|&cell| tile(cell) == Some(Role::Wall))
            .for_each(|cell| canvas.stamp(cell, Role::Wall, None));
        for (role, layer) in layers(scene) {
            match layer {
                Layer::Marks(marks) => {
                    marks.iter().filter(|mark| mark.shows_at(step)).for_each(|mark| canvas.mark(mark));
                }
                Layer::Laps(laps) => {
                    let offset = laps.lap[step % laps.lap.len()];
                    canvas.near(laps).for_each(|origin| canvas.stamp(sum(origin, offset), role, None));
                }
                Layer::Trail(actor) => {
                    actor.path[..step].iter().for_each(|spot| canvas.stamp(spot.cell(), role, None));
                }
                Layer::Actor(actor) => {
                    canvas.stamp(actor.path[step].cell(), role, actor.labels.get(step).copied());
                }
            }
        }
        canvas
    }

    /// The origins whose laps may cross the window.
    fn near<'a>(&self, laps: &'a Laps) -> impl Iterator<Item = Spot> + use<'a> {
        let reach = laps.lap.len() as i32;
        let before = |row: i32| laps.origins.partition_point(|origin| origin.cell()[0] < row);
        let [rows, cols] =
            [0, 1].map(|axis| self.corner[axis] - reach..self.corner[axis] + self.size[axis] as i32 + reach);
        laps.origins[before(rows.start)..before(rows.end)]
            .iter()
            .copied()
            .filter(move |origin| cols.contains(&origin.cell()[1]))
    }

    fn tracks(&mut self, laps: &Laps) {
        for origin in self.near(laps) {
            for (&from, &to) in laps.lap.iter().zip(laps.lap.iter().cycle().skip(1)) {
                self.link(sum(origin, from), sum(origin, to), laps.track);
            }
        }
    }

    fn mark(&mut self, mark: &Mark) {
        let (first, last) = (mark.at.min(mark.to).cell(), mark.at.max(mark.to).cell());
        if (0..2).any(|axis| {
            last[axis] < self.corner[axis] || first[axis] > self.corner[axis] + self.size[axis] as i32
        }) {
            return;
        }
        let cells = || mark.spots().map(Spot::cell);
        if glyph(mark.role, mark.facing) == b"---" {
            cells().zip(cells().skip(1)).for_each(|(from, to)| self.link(from, to, mark.role));
        } else {
            let glyph = numbered(*glyph(mark.role, mark.facing), mark.label);
            cells().for_each(|cell| self.put(cell, mark.role, glyph));
        }
    }

    /// Joins two neighbouring cells by a line.
    fn link(&mut self, one: [i32; 2], other: [i32; 2], role: Role) {
        for (from, to) in [(one, other), (other, one)] {
            let offset = ((to[0] - from[0]) as isize, (to[1] - from[1]) as isize);
            let way = Direction::ALL.into_iter().find(|way| way.offset() == offset);
            let ink = self.inks[role as usize].0;
            let Some((cell, way)) = self.cell(from).zip(way) else { continue };
            cell.arms[way as usize] = Some(ink);
            let [right, down, left, up] = cell.arms.map(|arm| arm.is_some());
            let centre = match (left || right, up || down) {
                (true, true) => b'+',
                (true, false) => b'-',
                (false, _) => b'|',
            };
            let [left, right] = [left, right].map(|arm| if arm { b'-' } else { CLEAR });
            self.put(from, role, [left, centre, right]);
        }
    }

    fn stamp(&mut self, cell: [i32; 2], role: Role, label: Option<Tag>) {
        self.put(cell, role, numbered(*glyph(role, Direction::Right), label));
    }

    fn cell(&mut self, cell: [i32; 2]) -> Option<&mut Cell> {
        let [row, col] = [0, 1].map(|axis| {
            usize::try_from(cell[axis] - self.corner[axis]).ok().filter(|&at| at < self.size[axis])
        });
        self.cells.get_mut(row? * self.size[1] + col?)
    }

    fn put(&mut self, cell: [i32; 2], role: Role, glyph: [u8; CELL_WIDTH]) {
        let (ink, ground) = self.inks[role as usize];
        let Some(cell) = self.cell(cell) else { return };
        if role.is_tile() {
            cell.filler = Symbol { byte: glyph[0], ink, ground };
        }
        for (symbol, byte) in cell.symbols.iter_mut().zip(glyph).filter(|&(_, byte)| byte != CLEAR) {
            *symbol = Symbol { byte, ink, ground: ground.or(symbol.ground) };
        }
    }
}

fn sum(origin: Spot, offset: Spot) -> [i32; 2] {
    [0, 1].map(|axis| origin.cell()[axis] + offset.cell()[axis])
}
