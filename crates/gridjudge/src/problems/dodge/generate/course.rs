//! A board under construction, which knows where an obstacle may still go.
//!
//! Crowded random boards are nearly all `INF`. So a generator first walks a
//! route of its own, and then adds only obstacles that never meet that route.

use crate::kit::sketch::{Piece, Sketch};
use gridjudge_core::dice::Dice;
use gridjudge_core::terrain::any_cell;
use gridjudge_core::{Grid, Pos};

use super::super::input::MAX_TRACK;
use super::super::rules::lap_offset;

/// After this long on one point, every track through it has come by.
const LONGEST_LAP: usize = 4 * MAX_TRACK;

pub struct Course {
    cells: Grid<u8>,
    /// Bit `side` is set where an obstacle of that side may not have its corner.
    banned: Grid<u8>,
    pieces: Vec<Piece>,
    /// The end of the route that has been walked so far.
    ball: Pos,
    time: usize,
}

impl Course {
    pub fn new(walls: Grid<bool>, start: Pos, goal: Pos) -> Self {
        let banned = Grid::filled(walls.rows(), walls.cols(), 0);
        let mut cells = walls.map(|wall| if wall { b'#' } else { b'.' });
        (cells[start], cells[goal]) = (b'S', b'E');
        let mut course = Self { cells, banned, pieces: Vec::new(), ball: start, time: 0 };
        for time in 0..LONGEST_LAP {
            course.ban(start, time, |_| true);
            course.ban(goal, time, |_| true);
        }
        course
    }

    /// How many more obstacles the board may have.
    pub fn room(&self) -> usize {
        self.cells.cells().len() - 2 - self.pieces.len()
    }

    pub fn time(&self) -> usize {
        self.time
    }

    /// The obstacle of this side with this corner, if it may be added.
    pub fn allowed(&self, side: usize, corner: Pos) -> Option<Piece> {
        let fits = self.cells.contains(Pos::new(corner.row + side, corner.col + side));
        (fits && self.banned[corner] >> side & 1 == 0).then(|| Piece::new(side, corner))
    }

    /// The obstacle of this side that is on `pos` at `time`, if it may be added.
    pub fn through(&self, side: usize, pos: Pos, time: usize) -> Option<Piece> {
        let offset = lap_offset(side, time);
        self.allowed(side, Pos::new(pos.row.checked_sub(offset.row)?, pos.col.checked_sub(offset.col)?))
    }

    fn ban(&mut self, pos: Pos, time: usize, is_banned: impl Fn(Piece) -> bool) {
        for side in 1..=MAX_TRACK {
            if let Some(piece) = self.through(side, pos, time).filter(|&piece| is_banned(piece)) {
                self.banned[piece.corner()] |= 1 << side;
            }
        }
    }

    /// Takes the route on to a neighbouring point.
    pub fn go(&mut self, to: Pos) {
        let (from, time) = (self.ball, self.time);
        self.ban(to, time, |piece| place(piece, time + 1) == from);
        self.ban(to, time + 1, |_| true);
        (self.ball, self.time) = (to, time + 1);
    }

    pub fn wait(&mut self, seconds: usize) {
        for second in 1..=seconds.min(LONGEST_LAP) {
            self.ban(self.ball, self.time + second, |_| true);
        }
        self.time += seconds;
    }

    /// Adds an obstacle if there is one, and room for it. It is not allowed a second time.
    pub fn add(&mut self, piece: Option<Piece>) {
        if let Some(piece) = piece.filter(|_| self.room() > 0) {
            self.banned[piece.corner()] |= 1 << piece.size();
            self.pieces.push(piece);
        }
    }

    /// Makes `tries` tries at adding an obstacle anywhere.
    pub fn sprinkle(&mut self, dice: &mut Dice, sides: &[usize], tries: usize) {
        for _ in 0..tries {
            self.add(self.allowed(dice.pick(sides), any_cell(dice, &self.cells)));
        }
    }

    /// Adds every allowed obstacle of these sides whose track passes through `pos`.
    pub fn guard(&mut self, sides: &[usize], pos: Pos) {
        for &side in sides {
            for time in 0..4 * side {
                self.add(self.through(side, pos, time));
            }
        }
    }

    /// Repeats up to `count` of the obstacles exactly.
    pub fn add_twins(&mut self, dice: &mut Dice, count: usize) {
        for _ in 0..if self.pieces.is_empty() { 0 } else { count.min(self.room()) } {
            self.pieces.push(dice.pick(&self.pieces));
        }
    }

    pub fn finish(mut self, dice: &mut Dice) -> Sketch {
        dice.shuffle(&mut self.pieces);
        Sketch { cells: self.cells, pieces: self.pieces }
    }
}

/// Where an obstacle is at `time`.
pub fn place(piece: Piece, time: usize) -> Pos {
    let offset = lap_offset(piece.size(), time);
    Pos::new(piece.corner().row + offset.row, piece.corner().col + offset.col)
}
