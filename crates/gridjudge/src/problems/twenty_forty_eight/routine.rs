//! The code for one direction. Learners often write four, so a mistake may be in only some of them.

use gridjudge_core::Direction;
use gridjudge_core::problem::Slips;

use super::solve::line;

/// The directions that a mistake is in.
const WAYS: [&str; 7] = ["RDLU", "R", "D", "L", "U", "RD", "LU"];

/// What a loop leaves out. A program that moves in place keeps those cells, and one that fills a new board loses them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Omitted {
    FarCell,
    NearCell,
    LastLine,
    FirstLine,
    /// The routine is a copy of the opposite one.
    WholeMove,
}

/// Each with whether the cells are lost.
const INDEX_SLIPS: [(Omitted, bool); 8] = [
    (Omitted::FarCell, false),
    (Omitted::FarCell, true),
    (Omitted::NearCell, false),
    (Omitted::LastLine, false),
    (Omitted::FirstLine, false),
    (Omitted::LastLine, true),
    (Omitted::FirstLine, true),
    (Omitted::WholeMove, false),
];
/// Each in one direction, or in both right and down. But to lack both of those is to push towards a corner.
pub(super) const INDEX_FORMS: usize = 5 * INDEX_SLIPS.len() - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rejoins {
    Never,
    WithNext,
    WithEither,
}

#[derive(Clone, Copy)]
pub(super) struct Routine {
    way: Direction,
    rejoins: Rejoins,
    from_wrong_end: bool,
    gap_stops_join: bool,
    omitted: Option<Omitted>,
    loses_omitted: bool,
}

impl Routine {
    pub fn new(way: Direction, slips: Slips) -> Self {
        let is_in = |ways: usize| WAYS[ways].contains(way.letter());
        let slip =
            slips.form("index-slip").filter(|form| is_in(1 + form % 5)).map(|form| INDEX_SLIPS[form / 5]);
        let omitted = slip.map(|(omitted, _)| omitted);
        Self {
            way: if omitted == Some(Omitted::WholeMove) {
                Direction::ALL[(way as usize + 2) % 4]
            } else {
                way
            },
            rejoins: match slips.form("joins-twice").filter(|form| is_in(form / 2)) {
                None => Rejoins::Never,
                Some(form) => [Rejoins::WithNext, Rejoins::WithEither][form % 2],
            },
            from_wrong_end: slips.form("wrong-end").is_some_and(is_in),
            gap_stops_join: slips.form("gap-stops-join").is_some_and(is_in),
            omitted,
            loses_omitted: slip.is_some_and(|(_, loses)| loses),
        }
    }

    /// The board after the move. `on_join` gets the index and the exponent of each block that a join made.
    pub fn apply(self, side: usize, board: &[u8], mut on_join: impl FnMut(usize, u8)) -> Vec<u8> {
        let omits = |what| usize::from(self.omitted == Some(what));
        let cells = omits(Omitted::NearCell)..side - omits(Omitted::FarCell);
        let mut next = if self.loses_omitted { vec![0; board.len()] } else { board.to_vec() };
        let mut blocks = Vec::with_capacity(side);
        for number in omits(Omitted::FirstLine)..side - omits(Omitted::LastLine) {
            let at = line(side, self.way, number);
            blocks.clear();
            if self.from_wrong_end {
                self.join(cells.clone().rev().map(|far| board[at(far)]), &mut blocks);
                blocks.reverse();
            } else {
                self.join(cells.clone().map(|far| board[at(far)]), &mut blocks);
            }
            for far in cells.clone() {
                let (block, is_joined) = blocks.get(far - cells.start).copied().unwrap_or_default();
                next[at(far)] = block;
                if is_joined {
                    on_join(at(far), block);
                }
            }
        }
        next
    }

    /// Packs a line's `cells` into `blocks`, each with whether a join made it.
    fn join(self, cells: impl Iterator<Item = u8>, blocks: &mut Vec<(u8, bool)>) {
        let mut may_join = false;
        for mut block in cells {
            if block == 0 {
                may_join &= !self.gap_stops_join;
                continue;
            }
            let mut is_joined = false;
            while may_join && blocks.pop_if(|(last, _)| *last == block).is_some() {
                (block, is_joined, may_join) = (block + 1, true, self.rejoins == Rejoins::WithEither);
            }
            blocks.push((block, is_joined));
            may_join = !is_joined || self.rejoins != Rejoins::Never;
        }
    }
}
