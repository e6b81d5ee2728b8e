//! The board, and its text.

use std::fmt;

use gridjudge_core::grid::PackedPos;
use gridjudge_core::messages::Message;
use gridjudge_core::text::{Alphabet, Field, MAX_SIDE, Mark, Reader};
use gridjudge_core::{Grid, InputError, Pos, say};

use super::WORDS;
use crate::kit::boards::{check_open, check_size, write_board};

/// The most that N and M may be in the contest. A board has one more point a side.
pub(super) const CONTEST_SIDE: usize = 50;
/// The side of the largest track.
pub(super) const MAX_TRACK: usize = 5;

const POINTS: Alphabet = Alphabet { symbols: b".#SE", any_case: true };
const ENDS: [Mark; 2] = [
    Mark { symbols: b"S", count: 1..=1, rule: || say!("one-start") },
    Mark { symbols: b"E", count: 1..=1, rule: || say!("one-goal") },
];

/// An obstacle that circles a square clockwise, one step a second, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Obstacle {
    side: u8,
    corner: PackedPos,
}

impl Obstacle {
    /// An obstacle on a track of `side` steps a side. [`Input::new`] checks it.
    pub fn new(side: usize, corner: Pos) -> Self {
        Self { side: u8::try_from(side).unwrap_or(u8::MAX), corner: corner.into() }
    }

    /// The track's side, from 1 to 5.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// Where it is at time 0.
    pub fn corner(self) -> Pos {
        self.corner.into()
    }

    /// Whether its track passes through `pos`.
    pub(super) fn touches(self, pos: Pos) -> bool {
        let (corner, side) = (self.corner(), self.side());
        let (down, right) = (pos.row.wrapping_sub(corner.row), pos.col.wrapping_sub(corner.col));
        down <= side && right <= side && (down == 0 || down == side || right == 0 || right == side)
    }
}

/// A valid board. It parses from and prints as the contest's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    walls: Grid<bool>,
    start: Pos,
    goal: Pos,
    obstacles: Vec<Obstacle>,
}

impl Input {
    /// A board whose closed points are true in `walls`. As on a map, the start
    /// may be the goal, though the contest's format cannot say so.
    ///
    /// # Errors
    ///
    /// If a side is not 1 to 4,097 points, an end is closed or off the board, a
    /// track leaves the board or touches an end, or there are more obstacles
    /// than points besides the ends.
    pub fn new(
        walls: Grid<bool>,
        start: Pos,
        goal: Pos,
        obstacles: Vec<Obstacle>,
    ) -> Result<Self, InputError> {
        check_size(&walls, MAX_SIDE + 1)?;
        for end in [start, goal] {
            check_open(&walls, end)?;
        }
        let input = Self { walls, start, goal, obstacles };
        if input.obstacles.len() > input.max_obstacles() {
            return Err(InputError::new(say!(
                "input-out-of-range",
                name = "K",
                min = 0u8,
                max = input.max_obstacles()
            )));
        }
        match input.obstacles.iter().find_map(|&obstacle| input.fault(obstacle)) {
            Some(fault) => Err(InputError::new(fault)),
            None => Ok(input),
        }
    }

    /// True at each closed point.
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// Where the ball is at time 0.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where it must go.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The obstacles, in the input's order.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    pub(super) fn max_obstacles(&self) -> usize {
        self.walls.cells().len().saturating_sub(2)
    }

    /// Why `obstacle` cannot be on this board, if it cannot.
    pub(super) fn fault(&self, obstacle: Obstacle) -> Option<Message> {
        let (corner, side) = (obstacle.corner(), obstacle.side());
        let far = Pos::new(corner.row + side, corner.col + side);
        if !(1..=MAX_TRACK).contains(&side) {
            Some(say!("input-out-of-range", name = "a", min = 1u8, max = MAX_TRACK))
        } else if !self.walls.contains(far) {
            Some(say!(
                "track-leaves",
                far = far,
                last = Pos::new(self.walls.rows() - 1, self.walls.cols() - 1)
            ))
        } else {
            let (name, pos) =
                [('S', self.start), ('E', self.goal)].into_iter().find(|&(_, end)| obstacle.touches(end))?;
            Some(say!("track-touches", name = name, pos = pos))
        }
    }

    fn read_obstacles(&mut self, reader: &mut Reader) -> Result<(), InputError> {
        reader.expect_line(|| say!("what-count"))?;
        let [count] = reader.numbers(&[Field("K", 0..=self.max_obstacles())])?;
        let fields = [
            Field("a", 1..=MAX_TRACK),
            Field("x", 0..=self.walls.rows() - 1),
            Field("y", 0..=self.walls.cols() - 1),
        ];
        for index in 0..count {
            reader.expect_line(|| say!("what-obstacle", index = index + 1, count = count))?;
            let [side, row, col] = reader.numbers(&fields)?;
            let obstacle = Obstacle::new(side, Pos::new(row, col));
            if let Some(fault) = self.fault(obstacle) {
                return Err(reader.line_error(fault));
            }
            self.obstacles.push(obstacle);
        }
        Ok(())
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Input, InputError> {
    let size = reader.header(&["N", "M"].map(|name| Field(name, 0..=MAX_SIDE)), POINTS.symbols)?;
    let (points, [starts, goals]) = reader.board(size.map(|cells| cells + 1), &POINTS, &ENDS)?;
    let mut input = Input {
        walls: points.map(|point| point == b'#'),
        start: starts[0],
        goal: goals[0],
        obstacles: Vec::new(),
    };
    input.read_obstacles(reader)?;
    Ok(input)
}

pub(super) fn on_map(
    walls: Grid<bool>,
    start: Pos,
    goal: Pos,
    obstacles: Option<&mut Reader>,
) -> Result<Input, InputError> {
    let mut input = Input::new(walls, start, goal, Vec::new())?;
    if let Some(reader) = obstacles {
        input.read_obstacles(reader)?;
        reader.end()?;
    }
    Ok(input)
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.walls.rows() - 1, self.walls.cols() - 1)?;
        write_board(f, &self.walls, "", |pos| match pos {
            _ if pos == self.start => b'S',
            _ if pos == self.goal => b'E',
            _ if self.walls[pos] => b'#',
            _ => b'.',
        })?;
        writeln!(f, "{}", self.obstacles.len())?;
        self.obstacles.iter().try_for_each(|obstacle| {
            writeln!(f, "{} {} {}", obstacle.side, obstacle.corner().row, obstacle.corner().col)
        })
    }
}
