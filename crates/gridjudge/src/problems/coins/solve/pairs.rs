//! The pairs of coins that are out of step, searched breadth first.
//!
//! Such pairs can far outnumber the cells: in a box that is open only at the bottom, every two
//! cells of a row are tied. But presses that drop exactly one of `a` and `c` also drop exactly one
//! of `a` and `b`, or of `b` and `c`. So once the search holds `(a, b)` and `(b, c)`, the pair
//! `(a, c)`, reached no sooner, cannot lead to a shorter answer. Every pair that is kept joins two
//! sets of a union-find, so fewer pairs are kept than the board has cells. This is Hopcroft and
//! Karp's test for whether two states of an automaton are equivalent.

use std::collections::VecDeque;

use gridjudge_core::limits::Budget;
use gridjudge_core::text::MAX_SIDE;
use gridjudge_core::{Direction, Pos, Stop};

use super::board::Board;
use super::chains::Chains;

/// How many pairs take their presses between two looks at the budget.
const CHECK_EVERY: usize = 1 << 12;

pub(super) struct Pairs<'a> {
    board: Board<'a>,
    chains: Chains,
    /// For each pair that was kept, the press that gave it.
    kept: Vec<Press>,
    /// The pairs kept last, which have taken no press yet.
    queue: VecDeque<[Cell; 2]>,
    /// The memory in use apart from the two lists.
    fixed_bytes: usize,
}

impl<'a> Pairs<'a> {
    pub fn new(board: Board<'a>, other_bytes: usize, budget: &Budget) -> Result<Self, Stop> {
        let cells = board.walls().cells().len();
        let fixed_bytes = other_bytes + Chains::bytes(cells);
        budget.fits(fixed_bytes)?;
        Ok(Self { board, chains: Chains::new(cells), kept: Vec::new(), queue: VecDeque::new(), fixed_bytes })
    }

    pub fn is_over(&self) -> bool {
        self.queue.is_empty()
    }

    /// Gives every queued pair every press. Returns one that drops exactly one coin, if any does.
    pub fn press_all(&mut self, budget: &Budget) -> Result<Option<Press>, Stop> {
        for number in self.kept.len() - self.queue.len()..self.kept.len() {
            let pair = self.queue.pop_front().expect("the range counts the queue").map(Cell::pos);
            if number % CHECK_EVERY == 0 {
                let lists = self.kept.capacity() * size_of::<Press>()
                    + self.queue.capacity() * size_of::<[Cell; 2]>();
                // Either list may double before the next look.
                budget.fits(self.fixed_bytes + 2 * lists)?;
                budget.check()?;
            }
            for direction in Direction::ALL {
                if let Some(last) = self.press(pair, Press::out_of_step(number, direction)) {
                    return Ok(Some(last));
                }
            }
        }
        Ok(None)
    }

    /// Returns the press if it drops exactly one coin. Otherwise queues the pair it gives, if new.
    #[expect(clippy::inline_always, reason = "a known direction folds most of the body away")]
    #[inline(always)]
    pub fn press(&mut self, [a, b]: [Pos; 2], press: Press) -> Option<Press> {
        match (self.board.press(a, press.direction()), self.board.press(b, press.direction())) {
            (Some(a), Some(b)) => {
                if self.chains.join(self.board.index(a), self.board.index(b)) {
                    self.queue.push_back([Cell::at(a), Cell::at(b)]);
                    self.kept.push(press);
                }
                None
            }
            (None, None) => None,
            _ => Some(press),
        }
    }

    /// Where the first coin was when the two fell out of step, and the presses from there on.
    pub fn retrace(&self, mut press: Press) -> (Pos, Vec<Direction>) {
        let mut directions = vec![press.direction()];
        while press.0 & Press::IN_STEP == 0 {
            press = self.kept[press.subject() as usize];
            directions.push(press.direction());
        }
        directions.reverse();
        (Cell(press.subject()).pos(), directions)
    }
}

/// A position in 24 bits, since a side is at most 4,096.
#[derive(Clone, Copy)]
struct Cell(u32);

impl Cell {
    const COL_BITS: u32 = MAX_SIDE.next_power_of_two().ilog2();

    fn at(pos: Pos) -> Self {
        Self((pos.row << Self::COL_BITS | pos.col) as u32)
    }

    fn pos(self) -> Pos {
        let bits = self.0 as usize;
        Pos { row: bits >> Self::COL_BITS, col: bits % (1 << Self::COL_BITS) }
    }
}

/// A direction and the pair that it was given to: the first coin's cell if the pair was in step,
/// and otherwise its number among those kept.
#[derive(Clone, Copy)]
pub(super) struct Press(u32);

impl Press {
    const IN_STEP: u32 = 0b100;

    pub fn in_step(first_coin: Pos, direction: Direction) -> Self {
        Self(Cell::at(first_coin).0 << 3 | Self::IN_STEP | direction as u32)
    }

    fn out_of_step(number: usize, direction: Direction) -> Self {
        Self((number as u32) << 3 | direction as u32)
    }

    fn subject(self) -> u32 {
        self.0 >> 3
    }

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize & 0b11]
    }
}
