//! Two coins as wrong programs play it: a search over pairs of cells, with a rule changed.

use std::sync::LazyLock;

use gridjudge_core::problem::{Mistake, Slips};
use gridjudge_core::terrain::direction_orders;
use gridjudge_core::{Direction, Grid, Pos};
use rustc_hash::FxHashSet;

use super::Input;
use super::input::CONTEST_PRESSES;
use crate::kit::mistakes;
use crate::kit::typed::{Models, Says};

const LIMIT: usize = CONTEST_PRESSES as usize;

pub(super) fn all() -> impl IntoIterator<Item = Mistake> {
    mistakes![
        "start-cells-block",
        "wall-cancels-press" * 2,
        "visited-per-coin" * PER_COIN_FORMS,
        "limit-off-by-one" * 2,
        "no-limit",
        "both-fall"
    ]
}

pub(super) const MODELS: Models<Input> = Models {
    says: |input, slips| {
        Says::Answer(Some(Model::of(slips).act(input).presses.len() as u64).filter(|&count| count > 0))
    },
    also_admits: |_, _, _| false,
};

#[derive(Clone, Copy, Debug)]
pub struct Model {
    starts_block: bool,
    wall: Wall,
    limit: usize,
    both_may_fall: bool,
    /// `None` marks pairs, as it should.
    per_coin: Option<PerCoin>,
    search: Search,
    order: [Direction; 4],
}

/// What a wall before one coin does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wall {
    HoldsOne,
    /// It cancels the press, unless the other coin falls: the program tests the bounds first.
    StopsAllButFall,
    StopsAll,
}

#[derive(Clone, Copy, Debug)]
struct PerCoin {
    /// Both coins mark one array.
    shared: bool,
    /// A pair is skipped if either of its cells is marked, not only if both are.
    either: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Search {
    /// Breadth-first, with a pair marked as it joins the queue.
    MarkOnPush { start_marked: bool },
    /// Breadth-first, with a pair marked as it leaves the queue. It is tested for marks then, or as it joins.
    MarkOnPop { test_on_pop: bool },
    /// Depth-first, with the marks taken back on return.
    Backtrack { start_marked: bool },
}

const RIGHT: Model = Model {
    starts_block: false,
    wall: Wall::HoldsOne,
    limit: LIMIT,
    both_may_fall: false,
    per_coin: None,
    search: Search::MarkOnPush { start_marked: true },
    order: Direction::ALL,
};

const PER_COIN_FORMS: usize = 319;
static PER_COIN: LazyLock<[Model; PER_COIN_FORMS]> =
    LazyLock::new(|| per_coin_forms().try_into().expect("the forms are counted rightly"));

fn per_coin_forms() -> Vec<Model> {
    let mut forms = Vec::new();
    for (shared, either) in [(false, false), (true, false), (false, true), (true, true)] {
        let model = Model { per_coin: Some(PerCoin { shared, either }), ..RIGHT };
        for flag in [true, false] {
            // Which pair marks a cell first depends on the order of the directions, unless marks are taken back.
            for search in [Search::MarkOnPush { start_marked: flag }, Search::MarkOnPop { test_on_pop: flag }]
            {
                forms.extend(direction_orders().map(|order| Model { search, order, ..model }));
            }
            forms.push(Model { search: Search::Backtrack { start_marked: flag }, ..model });
        }
    }
    forms.retain(|form| !form.is_wall_cancels_press());
    forms
}

/// A press, and where the coins are after it: `None` for one that has fallen.
type Step = (Direction, [Option<Pos>; 2]);

#[derive(Clone, Debug)]
pub struct Play {
    /// Empty if it finds no way.
    pub(super) presses: Vec<Step>,
}

enum Marks {
    Pairs(FxHashSet<[Pos; 2]>),
    Cells(PerCoin, [Grid<bool>; 2]),
}

impl Marks {
    fn new(model: Model, input: &Input) -> Self {
        let blank = || Grid::filled(input.walls().rows(), input.walls().cols(), false);
        model
            .per_coin
            .map_or_else(|| Self::Pairs(FxHashSet::default()), |how| Self::Cells(how, [blank(), blank()]))
    }

    fn has(&self, coins: [Pos; 2]) -> bool {
        match self {
            Self::Pairs(pairs) => pairs.contains(&coins),
            Self::Cells(how, cells) => {
                let (first, second) = (cells[0][coins[0]], cells[usize::from(!how.shared)][coins[1]]);
                if how.either { first || second } else { first && second }
            }
        }
    }

    fn set(&mut self, coins: [Pos; 2], marked: bool) {
        match self {
            Self::Pairs(pairs) if marked => drop(pairs.insert(coins)),
            Self::Pairs(pairs) => drop(pairs.remove(&coins)),
            Self::Cells(how, cells) => {
                cells[0][coins[0]] = marked;
                cells[usize::from(!how.shared)][coins[1]] = marked;
            }
        }
    }
}

enum After {
    Won(Step),
    Goes([Pos; 2]),
    Nothing,
}

impl Model {
    pub(super) fn of(slips: Slips) -> Self {
        let limit = slips.form("limit-off-by-one").map_or(LIMIT, |form| [LIMIT + 1, LIMIT - 1][form]);
        let search = slips.form("visited-per-coin").map_or(RIGHT, |form| PER_COIN[form]);
        // Backtracking with no limit would never end.
        let is_endless = slips.has("no-limit") && !matches!(search.search, Search::Backtrack { .. });
        Self {
            starts_block: slips.has("start-cells-block"),
            wall: slips
                .form("wall-cancels-press")
                .map_or(Wall::HoldsOne, |form| [Wall::StopsAllButFall, Wall::StopsAll][form]),
            limit: if is_endless { usize::MAX } else { limit },
            both_may_fall: slips.has("both-fall"),
            ..search
        }
    }

    /// With an array each and "either", a coin that a wall holds stays on a marked cell, so the press
    /// is skipped. That is `wall-cancels-press` on every board, whose advice mentions this cause.
    fn is_wall_cancels_press(&self) -> bool {
        let start_is_free = matches!(
            self.search,
            Search::MarkOnPush { start_marked: false } | Search::Backtrack { start_marked: false }
        );
        matches!(self.per_coin, Some(PerCoin { shared: false, either: true })) && !start_is_free
    }

    fn press(self, input: &Input, coins: [Pos; 2], press: Direction) -> After {
        let is_wall = |pos: Pos| input.walls()[pos] || (self.starts_block && input.coins().contains(&pos));
        let ahead = coins.map(|coin| input.walls().neighbour(coin, press));
        let is_held = ahead.into_iter().flatten().any(is_wall);
        let after = [0, 1].map(|coin| ahead[coin].map(|next| if is_wall(next) { coins[coin] } else { next }));
        match after {
            _ if is_held && self.wall == Wall::StopsAll => After::Nothing,
            [Some(_), Some(_)] if is_held && self.wall == Wall::StopsAllButFall => After::Nothing,
            [Some(first), Some(second)] => After::Goes([first, second]),
            [None, None] if !self.both_may_fall => After::Nothing,
            _ => After::Won((press, after)),
        }
    }

    fn breadth_first(self, input: &Input, marks: &mut Marks) -> Vec<Step> {
        struct Node {
            coins: [Pos; 2],
            presses: usize,
            from: Option<(usize, Direction)>,
        }
        let mut queue = vec![Node { coins: input.coins(), presses: 0, from: None }];
        // A pair that is queued twice adds nothing the second time, but its copies would multiply.
        let mut queued = FxHashSet::default();
        let test_on_pop = self.search == Search::MarkOnPop { test_on_pop: true };
        for head in 0.. {
            let Some(&Node { coins, presses, .. }) = queue.get(head).filter(|node| node.presses < self.limit)
            else {
                break;
            };
            if test_on_pop && marks.has(coins) {
                continue;
            }
            if matches!(self.search, Search::MarkOnPop { .. }) {
                marks.set(coins, true);
            }
            for press in self.order {
                match self.press(input, coins, press) {
                    After::Won(last) => {
                        let nodes =
                            std::iter::successors(Some(&queue[head]), |node| Some(&queue[node.from?.0]));
                        let mut steps: Vec<Step> =
                            nodes.filter_map(|node| Some((node.from?.1, node.coins.map(Some)))).collect();
                        steps.reverse();
                        steps.push(last);
                        return steps;
                    }
                    After::Goes(next) if !marks.has(next) => {
                        if matches!(self.search, Search::MarkOnPush { .. }) {
                            marks.set(next, true);
                        } else if !queued.insert(next) {
                            continue;
                        }
                        queue.push(Node { coins: next, presses: presses + 1, from: Some((head, press)) });
                    }
                    _ => {}
                }
            }
        }
        Vec::new()
    }

    fn backtrack(
        self,
        input: &Input,
        marks: &mut Marks,
        coins: [Pos; 2],
        steps: &mut Vec<Step>,
        best: &mut Vec<Step>,
    ) {
        for press in self.order {
            if steps.len() >= self.limit || (!best.is_empty() && steps.len() + 1 >= best.len()) {
                return;
            }
            match self.press(input, coins, press) {
                After::Won(last) => *best = [steps.as_slice(), &[last]].concat(),
                After::Goes(next) if !marks.has(next) => {
                    marks.set(next, true);
                    steps.push((press, next.map(Some)));
                    self.backtrack(input, marks, next, steps, best);
                    steps.pop();
                    marks.set(next, false);
                }
                _ => {}
            }
        }
    }

    pub(super) fn act(self, input: &Input) -> Play {
        let mut marks = Marks::new(self, input);
        if let Search::MarkOnPush { start_marked: true } | Search::Backtrack { start_marked: true } =
            self.search
        {
            marks.set(input.coins(), true);
        }
        let mut presses = Vec::new();
        if matches!(self.search, Search::Backtrack { .. }) {
            self.backtrack(input, &mut marks, input.coins(), &mut Vec::new(), &mut presses);
        } else {
            presses = self.breadth_first(input, &mut marks);
        }
        Play { presses }
    }
}
