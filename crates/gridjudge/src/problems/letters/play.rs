//! The search as learners write it, and a replay of the cells that it counts.

use std::collections::VecDeque;

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace};
use gridjudge_core::terrain::{direction_orders, neighbours};
use gridjudge_core::{Case, Cell, Direction, Grid, Pos, say};

use super::WORDS;
use super::solve::bit;

const START: Pos = Pos::new(0, 0);
const Z: Cell = b'Z' as Cell;

struct Search<'a> {
    grid: &'a Grid<Cell>,
    order: [Direction; 4],
    releases: bool,
    /// A cell that is closed whatever its letter, in a program that marks cells too.
    closed: Option<Pos>,
    used: u32,
    /// The letters with which each cell was last entered. It spares the model a search that it has just made.
    last_used: Grid<Option<u32>>,
    longest: Vec<Pos>,
    /// Every cell whose letter was taken for good.
    taken: Vec<Pos>,
    met_z: bool,
}

impl Search<'_> {
    /// The cell that way, if it may be entered. Its letter is then used.
    fn take(&mut self, from: Pos, way: Direction) -> Option<Pos> {
        let next = self.grid.neighbour(from, way).filter(|&next| Some(next) != self.closed)?;
        self.met_z |= self.grid[next] == Z;
        (self.used & bit(self.grid[next]) == 0).then(|| {
            self.used |= bit(self.grid[next]);
            self.taken.extend((!self.releases).then_some(next));
            next
        })
    }

    fn note(&mut self, walk: &[Pos]) {
        if walk.len() > self.longest.len() {
            self.longest = walk.to_vec();
        }
    }

    fn recurse(&mut self, walk: &mut Vec<Pos>, here: Pos) {
        if self.last_used[here].replace(self.used) == Some(self.used) {
            return;
        }
        walk.push(here);
        self.note(walk);
        for way in self.order {
            let Some(next) = self.take(here, way) else { continue };
            self.recurse(walk, next);
            if self.releases {
                self.used ^= bit(self.grid[next]);
            }
        }
        walk.pop();
    }

    /// A loop over a stack or a queue, with one set of letters for all that is in it.
    fn iterate(&mut self, is_stack: bool) {
        let mut walks = VecDeque::from([(Vec::new(), START)]);
        while let Some((mut walk, here)) = if is_stack { walks.pop_back() } else { walks.pop_front() } {
            walk.push(here);
            self.note(&walk);
            walks
                .extend(self.order.into_iter().filter_map(|way| Some((walk.clone(), self.take(here, way)?))));
        }
    }
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let grid = &case.grid;
    let [kept, no_z, unmarked] =
        ["never-releases", "no-room-for-z", "first-letter-unmarked"].map(|id| slips.form(id));
    let mut search = Search {
        grid,
        order: direction_orders().nth(kept.unwrap_or(0) / 6)?,
        releases: kept.is_none(),
        closed: (unmarked == Some(1)).then_some(START),
        // Past the end of a table, Z may read as used.
        used: if unmarked.is_some() { 0 } else { bit(grid[START]) } | no_z.map_or(0, |_| bit(Z)),
        last_used: Grid::filled(grid.rows(), grid.cols(), None),
        longest: Vec::new(),
        taken: vec![START],
        met_z: grid[START] == Z,
    };
    match kept.map_or(0, |form| form % 3) {
        0 => search.recurse(&mut Vec::new(), START),
        manner => search.iterate(manner == 2),
    }
    // Half of the programs that keep their letters print how many they have.
    let counted = if kept.is_some_and(|form| form % 6 < 3) { search.taken } else { search.longest };
    if trace.is_on() {
        replay(grid, &counted, trace);
    }
    if no_z == Some(1) && search.met_z {
        return None;
    }
    Some(if counted.len() == 1 && slips.has("best-only-after-move") { 0 } else { counted.len() }.to_string())
}

fn replay(grid: &Grid<Cell>, cells: &[Pos], trace: &mut Trace) {
    let letter = |pos: Pos| char::from(grid[pos] as u8);
    for (index, &pos) in cells.iter().enumerate() {
        let before = cells[..index].last().copied();
        if let Some(before) = before {
            trace.paint(before, (Role::Blue, letter(before)));
        }
        trace.paint(pos, (Role::Gold, letter(pos)));
        trace.count(|| say!("counter-cells"), index + 1);
        let words = |id: &'static str| say!(id, pos = pos, letter = letter(pos));
        match before {
            None => trace.tell(|| words("caption-start")),
            Some(before) if before.steps_to(pos) > 1 => trace.turn(|| words("caption-jumps")),
            _ if cells[..index].iter().any(|&earlier| grid[earlier] == grid[pos]) => {
                trace.turn(|| words("caption-repeats"));
            }
            _ => trace.step(|| words("caption-steps")),
        }
    }
    let end = cells[cells.len() - 1];
    for refused in neighbours(grid, end).filter(|next| !cells.contains(next)) {
        trace.paint(refused, (Role::Red, letter(refused)));
    }
    let word: String = cells.iter().map(|&pos| letter(pos)).collect();
    trace.turn(|| say!("caption-ends", word = word, pos = end));
    trace.end(|| say!("verdict-longest", count = cells.len()));
}
