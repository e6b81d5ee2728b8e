//! The commands one by one, with any of the known mistakes.

use gridjudge_core::problem::{Printed, Slips};
use gridjudge_core::scene::{Role, Trace, way};
use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Case, Cell, Direction, Grid, Pos, say};

use super::die::{BOTTOM, Die, EAST, NORTH, SOUTH, TOP, WEST};
use super::{COMMANDS, WORDS};

/// What a program may do on a command that it should skip.
const PRINTS: u8 = 1;
const ROLLS: u8 = 2;
const MOVES: u8 = 4;
const TRADES: u8 = 8;
pub(super) const SKIP_FORMS: [u8; 9] = [
    PRINTS,
    ROLLS,
    MOVES,
    PRINTS | ROLLS,
    PRINTS | MOVES,
    ROLLS | MOVES,
    PRINTS | ROLLS | MOVES,
    PRINTS | TRADES,
    PRINTS | ROLLS | TRADES,
];

/// The commands as they act when east adds to the row. That is taking x for the column, not another order.
const TRANSPOSED: [Direction; 4] = [Direction::Down, Direction::Up, Direction::Left, Direction::Right];
const OTHER_ORDERS: usize = 22;
/// Each other order for moving and rolling, and then for moving alone.
pub(super) const ORDER_FORMS: usize = 2 * OTHER_ORDERS;

/// Where a program believes the die to be, which may be off the map.
struct Spot {
    at: [isize; 2],
    bounds: [usize; 2],
    is_index_swapped: bool,
}

impl Spot {
    /// The forms of taking x for the column: in everything (0), in the steps alone (1), in all but the bounds (2),
    /// in all but the index (3), and in everything with only the side ahead tested (4).
    fn start(case: &Case, form: Option<usize>) -> Option<Self> {
        let ([x, y], [rows, cols]) =
            (case.numbers().map(|at| at as isize), [case.grid.rows(), case.grid.cols()]);
        let spot = Self {
            at: if form.is_some() { [y, x] } else { [x, y] },
            bounds: if matches!(form, Some(1 | 2)) { [cols, rows] } else { [rows, cols] },
            is_index_swapped: matches!(form, Some(1 | 3)),
        };
        (form != Some(4) || spot.is_inside()).then_some(spot)
    }

    fn after(&self, way: Direction) -> Self {
        let (down, right) = way.offset();
        Self { at: [self.at[0] + down, self.at[1] + right], ..*self }
    }

    fn is_inside(&self) -> bool {
        self.at.iter().zip(self.bounds).all(|(at, bound)| (0..bound as isize).contains(at))
    }

    fn cell(&self, map: &Grid<Cell>) -> Option<Pos> {
        let [row, col] = self.at.map(|at| at as usize);
        Some(if self.is_index_swapped { Pos::new(col, row) } else { Pos::new(row, col) })
            .filter(|&pos| map.contains(pos))
    }
}

fn draw(trace: &mut Trace, die: &Die, pos: Option<Pos>) {
    if let Some(pos) = pos {
        trace.place(pos, (Role::Block, die.values[TOP]));
    }
    trace.count(|| say!("counter-top"), die.values[TOP] as usize);
    trace.count(|| say!("counter-bottom"), die.values[BOTTOM] as usize);
    trace.count(|| say!("counter-north"), die.values[NORTH] as usize);
    trace.count(|| say!("counter-south"), die.values[SOUTH] as usize);
    trace.count(|| say!("counter-west"), die.values[WEST] as usize);
    trace.count(|| say!("counter-east"), die.values[EAST] as usize);
}

pub(super) fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let order = slips.form("command-order");
    let mut orders = direction_orders().filter(|order| ![COMMANDS, TRANSPOSED].contains(order));
    let steps = order.and_then(|form| orders.nth(form % OTHER_ORDERS)).unwrap_or(COMMANDS);
    let rolls = if order < Some(OTHER_ORDERS) { steps } else { COMMANDS };
    let on_skip = slips.form("skipped-command-acts").map_or(0, |form| SKIP_FORMS[form]);
    let clears = !slips.has("cell-not-cleared");

    let (mut map, mut die, mut output) = (case.grid.clone(), Die::new(slips), String::new());
    let mut spot = Spot::start(case, slips.form("x-is-the-column"))?;
    draw(trace, &die, spot.cell(&map));
    trace.tell(|| say!("caption-start"));
    for (command, number) in case.lists[0].iter().map(|record| record[0] as usize - 1).zip(1_usize..) {
        let next = spot.after(steps[command]);
        let is_skipped = !next.is_inside();
        let does = |action: u8| !is_skipped || on_skip & action != 0;
        if does(MOVES) {
            spot = next;
        }
        if does(ROLLS) {
            die.roll(rolls[command]);
        }
        let mut taken = 0;
        if does(TRADES) {
            let pos = spot.cell(&map)?;
            taken = map[pos];
            if taken == 0 {
                map[pos] = die.values[BOTTOM];
            } else {
                (die.values[BOTTOM], map[pos]) = (taken, if clears { 0 } else { taken });
            }
            trace.paint(pos, (Role::Plain, map[pos]));
        }
        if does(PRINTS) {
            output.extend([char::from(b'0' + die.values[TOP] as u8), '\n']);
        }
        if trace.is_on() {
            draw(trace, &die, spot.cell(&map));
            trace.count(|| say!("counter-lines"), output.len() / 2);
            let caption = match (is_skipped, taken) {
                (true, _) if on_skip == 0 => say!("caption-skips"),
                (true, _) => say!("caption-acts"),
                (false, 0) => say!("caption-gives"),
                (false, _) => say!("caption-takes"),
            };
            let caption = caption.with("number", number).with("way", way(steps[command]));
            let caption = caption.with("pos", spot.cell(&map).unwrap_or_default());
            trace.tell(|| caption.with("bottom", die.values[BOTTOM]).with("top", die.values[TOP]));
        }
    }
    trace.end(|| say!("verdict-lines", lines = output.len() / 2));
    output.pop();
    Some(output)
}
