//! Ways to draw inputs that are like the samples.

use gridjudge_core::assume::Assumption;
use gridjudge_core::format::Format;
use gridjudge_core::problem::Family;
use gridjudge_core::terrain::any_cell;
use gridjudge_core::{Case, Dice, Grid, Input, Pos};

use crate::habits::Habits;

/// Against 17 for all the terrains together.
const WALK_SHARE: usize = 6;
const MIX_SHARE: usize = 6;
const COLLAGE_SHARE: usize = 6;

/// Boards with a sample's mix of symbols, which tends to make the problem as lively as its setter meant.
pub(crate) fn mix(cases: Vec<Case>) -> Family {
    Family::new("like-sample", MIX_SHARE, move |dice, rows, cols| {
        let sample = &cases[dice.below(cases.len())];
        let grid = Grid::from_fn(sample.layers * rows, cols, |_| dice.pick(sample.grid.cells()));
        Case::from(grid).in_layers(sample.layers)
    })
}

/// A sample's board, turned and shifted, and cut or repeated to size. It brings what chance would never
/// spell, such as a word or a shape, to every edge and corner.
pub(crate) fn collage(cases: Vec<Case>) -> Family {
    Family::new("shifted-sample", COLLAGE_SHARE, move |dice, rows, cols| {
        let sample = &cases[dice.below(cases.len())];
        let [layers, own_rows, own_cols] = sample.shape();
        let is_turned = dice.chance(50);
        let [row_at, col_at] = [own_rows, own_cols].map(|side| {
            let (shift, is_mirrored) = (dice.below(side), dice.chance(50));
            move |at: usize| if is_mirrored { side - 1 - (at + shift) % side } else { (at + shift) % side }
        });
        let grid = Grid::from_fn(layers * rows, cols, |pos| {
            let (row, col) = if is_turned { (pos.col, pos.row % rows) } else { (pos.row % rows, pos.col) };
            sample.grid[Pos::new(pos.row / rows * own_rows + row_at(row), col_at(col))]
        });
        Case::from(grid).in_layers(layers)
    })
}

/// Walks away from a sample by steps that each keep every regularity, however seldom chance would.
pub(crate) fn walk(cases: Vec<Case>, assumptions: Vec<Assumption>, habits: Habits) -> Family {
    /// A step costs about as much as the case is large.
    const MOST_WORK: usize = 30_000;
    Family::new("far-from-sample", WALK_SHARE, move |dice, _, _| {
        let (format, mut case) = (&habits.format, cases[dice.below(cases.len())].clone());
        for _ in 0..dice.pick(&[3, 10, 30, 100]).min(MOST_WORK / format.case_size(&case).max(1)) {
            let mut next = case.clone();
            // Some rules allow only two changes at once.
            (0..dice.pick(&[1, 1, 2])).for_each(|_| stir(format, &mut next, dice));
            if format.accepts_case(&next)
                && assumptions.iter().all(|assumption| assumption.holds(format, &next))
                && habits.first_broken(&next).is_none()
            {
                case = next;
            }
        }
        case
    })
}

/// One small change that keeps the sizes: a nudge, or a value copied or swapped from elsewhere.
fn stir(format: &Format, case: &mut Case, dice: &mut Dice) {
    let (list, is_swap) = (dice.below(case.lists.len()), dice.chance(50));
    let has_cells = case.grid.cells().len() > 1;
    let records = case.lists.get_mut(list).filter(|records| records.len() > 1);
    if dice.chance(35) {
        let input = Input::from(case.clone());
        if let Some(mut nudged) = format.sideways(dice, &input).and_then(|edit| format.apply(&edit, &input)) {
            *case = nudged.cases.swap_remove(0);
        }
    } else if let Some(records) = records.filter(|_| !has_cells || dice.chance(50)) {
        let [one, other] = [(); 2].map(|()| dice.below(records.len()));
        let field = dice.below(records[0].len());
        match dice.below(4) {
            0 => records.swap(one, other),
            1 => records[one][field] = dice.pick(&records[other]),
            _ if is_swap => {
                (records[one][field], records[other][field]) = (records[other][field], records[one][field]);
            }
            _ => records[one][field] = records[other][field],
        }
    } else if has_cells {
        let [one, other] = [(); 2].map(|()| any_cell(dice, &case.grid));
        let old = case.grid[one];
        case.grid[one] = case.grid[other];
        if is_swap {
            case.grid[other] = old;
        }
    }
}
