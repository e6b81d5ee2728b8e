//! A part of a board as characters, three to a cell.
//!
//! Only ASCII is used: Korean consoles draw box and circle symbols two columns wide.

use super::colour::{Colours, RESET};
use crate::Direction;
use crate::render::layers::{Layer, layers};
use crate::scene::{Ink, Laps, Mark, Role, Scene, Spot};

pub const CELL_WIDTH: usize = 3;

/// In a glyph, lets what is underneath show.
const CLEAR: u8 = b'_';

/// What stands for a role, where `n` is its number.
fn glyph(role: Role, facing: Direction) -> &'static [u8; CELL_WIDTH] {
    match role {
        Role::Floor | Role::Point | Role::Water => b" . ",
        Role::Wall => b"###",
        Role::Reach => b" + ",
        Role::Blind => b" ? ",
        Role::Seen => b"   ",
        Role::Track | Role::Ray | Role::Beam => b"---",
        Role::Path | Role::Trail => b"_o_",
        Role::TrailA => b"_a_",
        Role::TrailB => b"_b_",
        Role::Eaten => b"~n ",
        Role::Start => b"_S_",
        Role::Goal => b"[E]",
        Role::Wait => b"wn_",
        Role::Lens => b"___",
        Role::Tip => match facing {
            Direction::Right => b"_>_",
            Direction::Down => b"_v_",
            Direction::Left => b"_<_",
            Direction::Up => b"_^_",
        },
        Role::Camera => b"[n]",
        Role::Prey => b"<n<",
        Role::Peer => b" n ",
        Role::Threat => b"#n#",
        Role::Target => b"[_]",
        Role::Tied => b"(_)",
        Role::Obstacle => b"<X>",
        Role::Ball => b"(@)",
        Role::CoinA => b"(A)",
        Role::CoinB => b"(B)",
        Role::Shark => b"@n ",
        Role::Held => match facing {
            Direction::Right => b"__|",
            Direction::Left => b"|__",
            Direction::Down | Direction::Up => b"=_=",
        },
        Role::Fallen | Role::Crash => b"*_*",
        Role::Parting => b"!__",
    }
}

/// The ink of its characters, and the ground that it brings, if any.
fn inks(role: Role) -> (Ink, Option<Ink>) {
    let ink = role.look().ink;
    match role {
        Role::Floor | Role::Point | Role::Water => (Ink::Dot, Some(ink)),
        Role::Wall | Role::Seen => (ink, Some(ink)),
        Role::Reach => (Ink::Green, Some(ink)),
        Role::Blind => (Ink::Faint, Some(Ink::Floor)),
        Role::Trail => (Ink::Blue, None),
        Role::Eaten => (Ink::Dot, None),
        Role::Beam | Role::Peer => (Ink::Text, None),
        Role::Goal | Role::Camera | Role::Ball | Role::CoinA | Role::CoinB | Role::Shark | Role::Obstacle => {
            (Ink::OnColour, Some(ink))
        }
        Role::Held | Role::Crash | Role::Parting | Role::Fallen => (Ink::OnColour, Some(ink)),
        _ => (ink, None),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Symbol {
    byte: u8,
    ink: Ink,
    ground: Ink,
}

#[derive(Clone, Copy)]
struct Cell {
    symbols: [Symbol; CELL_WIDTH],
    /// Bit `direction as u8` is set for each way that a line leaves it.
    arms: u8,
}

/// The cells of a window on a board, whose top left may be off the board.
pub struct Canvas {
    corner: [i32; 2],
    size: [usize; 2],
    cells: Vec<Cell>,
    inks: Vec<(Ink, Option<Ink>)>,
}

impl Canvas {
    fn new(corner: [i32; 2], size: [usize; 2]) -> Self {
        let blank = Cell {
            symbols: [Symbol { byte: b' ', ink: Ink::Text, ground: Ink::Paper }; CELL_WIDTH],
            arms: 0,
        };
        Self {
            corner,
            size,
            cells: vec![blank; size[0] * size[1]],
            inks: Role::ALL.iter().map(|&role| inks(role)).collect(),
        }
    }

    /// One role by itself, for a legend.
    pub fn sample(role: Role, colours: Colours) -> String {
        let mut canvas = Self::new([0, 0], [1, 1]);
        canvas.put([0, 0], role, *glyph(role, Direction::Right));
        canvas.lines(colours).concat()
    }

    pub fn of(scene: &Scene, step: usize, corner: [i32; 2], size: [usize; 2]) -> Self {
        let mut canvas = Self::new(corner, size);
        let in_view = |pos: [i32; 2]| usize::try_from(pos[0]).ok().zip(usize::try_from(pos[1]).ok());
        let tile =
            |cell| in_view(cell).and_then(|(row, col)| scene.tiles.get(crate::Pos::new(row, col)).copied());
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
                    canvas
                        .near(laps)
                        .iter()
                        .for_each(|&origin| canvas.stamp(sum(origin, offset), role, None));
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

    /// The origins whose laps may cross the window's rows.
    fn near<'a>(&self, laps: &'a Laps) -> &'a [Spot] {
        let reach = laps.lap.len() as i32;
        let before = |row: i32| laps.origins.partition_point(|origin| origin.cell()[0] < row);
        &laps.origins[before(self.corner[0] - reach)..before(self.corner[0] + self.size[0] as i32 + reach)]
    }

    fn tracks(&mut self, laps: &Laps) {
        for &origin in self.near(laps) {
            for (&from, &to) in laps.lap.iter().zip(laps.lap.iter().cycle().skip(1)) {
                self.link(sum(origin, from), sum(origin, to), laps.track);
            }
        }
    }

    fn mark(&mut self, mark: &Mark) {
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
            let Some((cell, way)) = self.cell(from).zip(way) else { continue };
            cell.arms |= 1 << way as u8;
            let [right, down, left, up] = Direction::ALL.map(|way| cell.arms >> way as u8 & 1 == 1);
            let centre = match (left || right, up || down) {
                (true, true) => b'+',
                (true, false) => b'-',
                (false, _) => b'|',
            };
            let [left, right] = [left, right].map(|arm| if arm { b'-' } else { CLEAR });
            self.put(from, role, [left, centre, right]);
        }
    }

    fn stamp(&mut self, cell: [i32; 2], role: Role, label: Option<u32>) {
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
        for (symbol, byte) in cell.symbols.iter_mut().zip(glyph).filter(|&(_, byte)| byte != CLEAR) {
            *symbol = Symbol { byte, ink, ground: ground.unwrap_or(symbol.ground) };
        }
    }

    pub fn lines(&self, colours: Colours) -> Vec<String> {
        let mut codes = std::collections::BTreeMap::new();
        let lines = self.cells.chunks(self.size[1]).map(|row| {
            let symbols: Vec<Symbol> = row.iter().flat_map(|cell| cell.symbols).collect();
            let mut line = String::new();
            for run in symbols.chunk_by(|one, next| (one.ink, one.ground) == (next.ink, next.ground)) {
                let Symbol { ink, ground, .. } = run[0];
                line.push_str(codes.entry((ink, ground)).or_insert_with(|| colours.code(ink, ground)));
                line.extend(run.iter().map(|symbol| char::from(symbol.byte)));
            }
            if colours == Colours::None { line } else { line + RESET }
        });
        lines.collect()
    }
}

fn sum(origin: Spot, offset: Spot) -> [i32; 2] {
    [0, 1].map(|axis| origin.cell()[axis] + offset.cell()[axis])
}

/// Writes a number over the glyph's `n`. One that is too long becomes `++`.
fn numbered(mut glyph: [u8; CELL_WIDTH], label: Option<u32>) -> [u8; CELL_WIDTH] {
    if let Some(label) = label {
        let digits = if label < 100 { label.to_string() } else { "++".to_owned() };
        glyph[1..=digits.len()].copy_from_slice(digits.as_bytes());
    }
    glyph
}
