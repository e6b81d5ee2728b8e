//! The two loops of air, and the ways in which a shift along one goes wrong.

use gridjudge_core::Pos;

/// The cells of a loop in the order of the wind: out along row `near`, and back along row `far`.
pub(super) fn route(near: usize, far: usize, last_col: usize) -> Vec<Pos> {
    let height = near.abs_diff(far);
    let row = |away: usize| if far < near { near - away } else { near + away };
    let out = (1..last_col).map(|col| Pos::new(near, col));
    let away = (0..height).map(|away| Pos::new(row(away), last_col));
    let back = (1..=last_col).rev().map(|col| Pos::new(far, col));
    let home = (1..=height).rev().map(|away| Pos::new(row(away), 0));
    out.chain(away).chain(back).chain(home).collect()
}

/// The cells at which a range may end wrongly: the second, the last, and three at each corner.
const JOINTS: usize = 11;
/// Each flaw is in the upper loop, in the lower, or in both.
pub(super) const FLAW_FORMS: usize = 3 * (3 * JOINTS + 15 + 5 + 2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    None,
    /// The cell at this joint is left out of a copy in place, and keeps its dust.
    Kept(usize),
    /// It is left out of a copy to a new grid.
    Emptied(usize),
    /// The dust that is carried along jumps over it.
    Jumped(usize),
    /// The sides with these bits read their first cell after it was written.
    Overwritten(usize),
    /// The sides with these bits are copied from the wrong end, so that one value fills them.
    Smeared(usize),
    /// The loop turns one column, or one row, before the edge.
    Narrow,
    Low,
}

impl Flaw {
    /// The flaws of the upper and the lower loop.
    pub fn of(form: Option<usize>) -> [Self; 2] {
        let Some(form) = form else { return [Self::None; 2] };
        let joints =
            [Self::Kept, Self::Emptied, Self::Jumped].into_iter().flat_map(|flaw| (0..JOINTS).map(flaw));
        let sides = (1..16).map(Self::Overwritten).chain([1, 2, 4, 8, 15].map(Self::Smeared));
        let flaw = joints.chain(sides).chain([Self::Narrow, Self::Low]).nth(form / 3).unwrap_or(Self::None);
        [[flaw, flaw], [flaw, Self::None], [Self::None, flaw]][form % 3]
    }
}

/// One loop as a program shifts it.
pub(super) struct Wind {
    pub cells: Vec<Pos>,
    /// For each cell, the place along the loop whose dust it gets, or `None` for clean air.
    pub sources: Vec<Option<usize>>,
}

impl Wind {
    pub fn new(near: usize, far: usize, last_col: usize, flaw: Flaw) -> Self {
        let last_col = last_col - usize::from(flaw == Flaw::Narrow);
        let far = match flaw {
            Flaw::Low if far < near => far + 1,
            Flaw::Low => far - 1,
            _ => far,
        };
        let (cells, height) = (route(near, far, last_col), near.abs_diff(far));
        let last = cells.len() - 1;
        // Where each of the four sides starts, and where the last one ends.
        let ends = [0, last_col - 1, last_col - 1 + height, 2 * last_col - 1 + height, last];
        let joint = |nth: usize| match nth {
            0..9 => ends[1 + nth / 3] + nth % 3 - 1,
            9 => 1,
            _ => last,
        };
        let sides = |bits: usize| (0..4).filter(move |side| bits >> side & 1 == 1);

        let mut sources: Vec<Option<usize>> = (0..=last).map(|at| at.checked_sub(1)).collect();
        match flaw {
            Flaw::Kept(nth) => sources[joint(nth)] = Some(joint(nth)),
            Flaw::Emptied(nth) => sources[joint(nth)] = None,
            Flaw::Jumped(nth) => {
                let at = joint(nth);
                sources[(at + 1).min(last)] = Some(at - 1);
                sources[at] = Some(at);
            }
            Flaw::Overwritten(bits) => {
                sides(bits).for_each(|side| sources[ends[side] + 1] = sources[ends[side]]);
            }
            Flaw::Smeared(bits) => {
                sides(bits).for_each(|side| sources[ends[side] + 1..=ends[side + 1]].fill(Some(ends[side])));
            }
            Flaw::None | Flaw::Narrow | Flaw::Low => {}
        }
        Self { cells, sources }
    }
}
