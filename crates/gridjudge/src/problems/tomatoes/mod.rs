//! Ripeness spreads one cell a day, from every ripe tomato at once: a search with many sources.

mod boards;

use gridjudge_core::problem::{Advice, Play, Printed, Slips, Strain};
use gridjudge_core::scene::{Role, Trace};
use gridjudge_core::terrain::{around, neighbours};
use gridjudge_core::{Case, Cell, Pos, Problem, say};

use crate::kit::{built_in, mistakes};

const UNRIPE: Cell = 0;
const EMPTY: Cell = -1;
const RIPE: Cell = 1;

built_in!("tomatoes", |description| Problem {
    model: Some(Box::new(play as Play)),
    plan: Some(Box::new(boards::plan)),
    advice: &[Advice { id: "rescans", strains: &[Strain::Time, Strain::Memory], applies: is_large }],
    ..Problem::new(description, answer).with_families(boards::families()).with_mistakes(mistakes![
        "one-source-at-a-time" * 2,
        "counts-empty-cells",
        "enters-empty-cells",
        "one-too-many" * 2,
        "never-impossible",
        "diagonal",
    ])
});

fn is_large(case: &Case) -> bool {
    case.grid.cells().len() > 10_000
}

fn answer(case: &Case) -> String {
    let mut cells = case.grid.clone();
    let (mut front, mut next, mut days) = (case.find(RIPE).collect::<Vec<_>>(), Vec::new(), -1);
    while !front.is_empty() {
        for pos in front.drain(..).flat_map(|pos| neighbours(&case.grid, pos)) {
            if cells[pos] == UNRIPE {
                cells[pos] = RIPE;
                next.push(pos);
            }
        }
        std::mem::swap(&mut front, &mut next);
        days += 1;
    }
    if cells.cells().contains(&UNRIPE) { -1 } else { days }.to_string()
}

fn play(case: &Case, slips: Slips, trace: &mut Trace) -> Printed {
    let (enters_empty, is_diagonal) = (slips.has("enters-empty-cells"), slips.has("diagonal"));
    let mut cells = case.grid.clone();
    let mut left = case.find(UNRIPE).count();
    let sources: Vec<Pos> = case.find(RIPE).collect();
    trace.count(|| say!("counter-unripe"), left);
    trace.tell(|| say!("caption-start", ripe = sources.len(), unripe = left));

    // The second form of this mistake adds the searches' days up.
    let in_turn = slips.form("one-source-at-a-time");
    let mut days = 0;
    for group in sources.chunks(if in_turn.is_some() { 1 } else { usize::MAX }) {
        let (mut front, mut day) = (group.to_vec(), if in_turn == Some(1) { days } else { 0 });
        loop {
            for pos in
                std::mem::take(&mut front).into_iter().flat_map(|pos| around(&case.grid, pos, is_diagonal))
            {
                if cells[pos] == UNRIPE || (enters_empty && cells[pos] == EMPTY) {
                    left -= usize::from(cells[pos] == UNRIPE);
                    cells[pos] = RIPE;
                    front.push(pos);
                    trace.paint(pos, (Role::Red, day + 1));
                }
            }
            if front.is_empty() {
                break;
            }
            day += 1;
            trace.count(|| say!("counter-unripe"), left);
            trace.tell(|| say!("caption-day", day = day, count = front.len(), first = front[0]));
        }
        days = days.max(day);
    }

    if let Some(stuck) =
        cells.positions().find(|&pos| cells[pos] == UNRIPE).filter(|_| !slips.has("never-impossible"))
    {
        trace.flash(stuck, Role::Target);
        trace.turn(|| say!("caption-stuck", pos = stuck));
        trace.end(|| say!("verdict-never"));
        return Some("-1".into());
    }
    trace.end(|| say!("verdict-days", days = days));
    Some(
        match slips.form("one-too-many") {
            _ if slips.has("counts-empty-cells") && cells.cells().contains(&EMPTY) => -1,
            Some(form) if form == 0 || days > 0 => days + 1,
            _ => days,
        }
        .to_string(),
    )
}
