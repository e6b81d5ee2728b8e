//! How a die's faces change places, rightly and as programs get it wrong.

use std::sync::LazyLock;

use gridjudge_core::problem::Slips;
use gridjudge_core::{Cell, Direction};

// In the order in which most programs list them. Opposite places add up to 5.
pub(super) const TOP: usize = 0;
pub(super) const NORTH: usize = 1;
pub(super) const EAST: usize = 2;
pub(super) const WEST: usize = 3;
pub(super) const SOUTH: usize = 4;
pub(super) const BOTTOM: usize = 5;

/// For each place, the place from which its face comes.
type Roll = [usize; 6];
/// A roll for each of [`Direction::ALL`].
type Rolls = [Roll; 4];

const STILL: Roll = [TOP, NORTH, EAST, WEST, SOUTH, BOTTOM];
/// The places that a face passes through as the die keeps rolling each way.
const RINGS: [[usize; 4]; 4] = [
    [TOP, EAST, BOTTOM, WEST],
    [TOP, SOUTH, BOTTOM, NORTH],
    [TOP, WEST, BOTTOM, EAST],
    [TOP, NORTH, BOTTOM, SOUTH],
];

fn cycle(ring: [usize; 4]) -> Roll {
    let mut roll = STILL;
    (0..4).for_each(|at| roll[ring[(at + 1) % 4]] = ring[at]);
    roll
}

/// All six faces move along a list that has the top first and the bottom at `bottom`.
fn shift(by: usize, bottom: usize) -> Roll {
    let mut list = STILL;
    list.swap(bottom, BOTTOM);
    list.map(|at| list[(at + 6 - by) % 6])
}

pub(super) static WRONG_ROLLS: LazyLock<Vec<Rolls>> = LazyLock::new(|| {
    let (right, mut all) = (RINGS.map(cycle), Vec::new());
    // One list is shifted for every command.
    for bottom in (1..6).rev() {
        for (across, down) in (1..6).flat_map(|across| (1..6).map(move |down| (across, down))) {
            all.push([across, down, 6 - across, 6 - down].map(|by| shift(by, bottom)));
        }
    }
    // Assignments one after another, with the first face not saved.
    for first in 0..4 {
        all.push(RINGS.map(|ring| {
            let mut roll = cycle(ring);
            roll[ring[(first + 1) % 4]] = roll[ring[first]];
            roll
        }));
    }
    // One axis has a wrong cycle, there and back.
    for (axis, [top, ahead, bottom, behind]) in RINGS.into_iter().enumerate() {
        let cycles = [[top, ahead, behind, bottom], [top, bottom, ahead, behind]]
            .map(|[a, b, c, d]| (cycle([a, b, c, d]), cycle([d, c, b, a])));
        for (there, back) in cycles.into_iter().chain([(shift(1, BOTTOM), shift(5, BOTTOM))]) {
            let mut rolls = right;
            (rolls[axis], rolls[(axis + 2) % 4]) = (there, back);
            all.push(rolls);
        }
    }
    // One command has another's roll, a wrong entry, or two entries swapped.
    for way in 0..4 {
        let mut others = [&right[..], &[STILL, shift(1, BOTTOM), shift(5, BOTTOM)]].concat();
        for (one, other) in (0..6).flat_map(|one| (0..6).map(move |other| (one, other))) {
            let (mut mistyped, mut swapped) = (right[way], right[way]);
            mistyped[one] = other;
            swapped.swap(one, other);
            others.extend([mistyped].into_iter().chain((one < other).then_some(swapped)));
        }
        for roll in others.into_iter().filter(|&roll| roll != right[way]) {
            all.push(std::array::from_fn(|at| if at == way { roll } else { right[at] }));
        }
    }
    all
});

/// A program that knows only the top face has one position in mind for each. Those of the five faces that do
/// not start on top may be spun four ways, and the last one mirrored. The last form ignores a roll along a side face.
pub(super) const TOP_ONLY_FORMS: usize = 2 * 4_usize.pow(5) + 1;

pub(super) struct Die {
    /// The number at each place.
    pub values: [Cell; 6],
    /// Where the face at each place started.
    faces: Roll,
    rolls: Rolls,
    top_only: Option<usize>,
}

impl Die {
    pub fn new(slips: Slips) -> Self {
        let top_only = slips.form("top-face-only");
        let wrong = slips.form("wrong-cycle").filter(|_| top_only.is_none());
        let rolls = wrong.map_or_else(|| RINGS.map(cycle), |form| WRONG_ROLLS[form]);
        Self { values: [0; 6], faces: STILL, rolls, top_only }
    }

    fn apply(&mut self, roll: Roll) {
        (self.values, self.faces) = (roll.map(|from| self.values[from]), roll.map(|from| self.faces[from]));
    }

    pub fn roll(&mut self, way: Direction) {
        let Some(form) = self.top_only else { return self.apply(self.rolls[way as usize]) };
        let top = if form + 1 < TOP_ONLY_FORMS {
            self.faces[self.rolls[way as usize][TOP]]
        } else {
            self.rolls[way as usize][self.faces[TOP]]
        };
        // Back to how it started, and then to the one position with that face on top.
        self.apply(STILL.map(|face| self.faces.iter().position(|&known| known == face).unwrap_or(face)));
        let ways: &[usize] = [&[][..], &[1], &[2], &[0], &[3], &[0, 0]][top];
        for &way in ways {
            self.apply(self.rolls[way]);
        }
        if top != TOP {
            (0..(form >> (2 * top - 2)) % 4).for_each(|_| self.apply(cycle([NORTH, EAST, SOUTH, WEST])));
        }
        if top == BOTTOM && (form >> 10) % 2 == 0 {
            self.apply([TOP, SOUTH, EAST, WEST, NORTH, BOTTOM]);
        }
    }
}
