//! Each stage against an oracle that shares nothing with it. Small boards have the reference
//! solver. Boards too large for it, where the later stages have real work, have elimination on the
//! unreduced model, which is itself held to the reference.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use gridjudge_core::dice::Dice;
use gridjudge_core::limits::Budget;
use gridjudge_core::{Grid, Limits, Outcome, Stop};

use super::best::Precision;
use super::bound::Bound;
use super::clusters::fix_clusters;
use super::components::Components;
use super::context::{Context, Tuning};
use super::descent::descend;
use super::dominance::reduce;
use super::elimination::eliminate;
use super::laws::{Kind, laws};
use super::problem::favourites;
use super::problem::{CELL, Problem};
use super::relaxation::{Effort, relax};
use super::search::Search;
use super::tidy::tidy;
use super::{board, cells, solve, solve_with};
use crate::cctv;
use crate::problems::cctv::input::{EMPTY, WALL};
use crate::problems::cctv::{Input, reference, verify};

const KIND_SETS: [&[u8]; 8] =
    [&[1, 2, 3, 4, 5], &[1, 2, 3, 4], &[1, 2], &[1, 1, 3], &[1], &[2], &[1, 4], &[2, 3]];

fn scatter(
    dice: &mut Dice,
    [rows, cols]: [usize; 2],
    wall_percent: usize,
    cameras: usize,
    kinds: &[u8],
) -> Input {
    let mut cells: Vec<u8> =
        (0..rows * cols).map(|_| if dice.chance(wall_percent) { WALL } else { EMPTY }).collect();
    for _ in 0..cameras {
        cells[dice.below(rows * cols)] = dice.pick(kinds);
    }
    Input::new(Grid::from_cells(rows, cols, cells).unwrap()).unwrap()
}

fn small_board(seed: u64) -> Input {
    let dice = &mut Dice::new(seed);
    let (size, walls) = ([dice.within(1..=9), dice.within(1..=9)], dice.pick(&[0, 0, 10, 30]));
    let (cameras, kinds) = (dice.within(0..=7), dice.pick(&KIND_SETS));
    scatter(dice, size, walls, cameras, kinds)
}

fn medium_board(seed: u64) -> Input {
    let dice = &mut Dice::new(seed);
    let (size, walls, cameras) =
        dice.pick(&[([8, 8], 0, 9), ([11, 11], 18, 20), ([6, 40], 15, 34), ([16, 16], 25, 40)]);
    let kinds = dice.pick(&KIND_SETS[1..]);
    scatter(dice, size, walls, cameras, kinds)
}

/// A board's model, with nothing removed but what is fixed anyway.
#[derive(Clone)]
struct Model {
    input: Input,
    problem: Problem,
    settled: i64,
    sights: Vec<u8>,
}

impl Model {
    fn new(input: Input, context: &Context) -> Self {
        let (mut problem, mut settled) = board::model(input.grid(), context).unwrap();
        let mut sights = vec![0; problem.cameras.len()];
        tidy(&mut problem, &mut settled, &mut sights, context).unwrap();
        Self { input, problem, settled, sights }
    }

    /// The answer by elimination alone, checked by the rules; `None` if the board is too wide.
    fn answer(&self) -> Option<u64> {
        let budget = Budget::unlimited();
        let context = Context::new(&budget, Tuning { entries_per_item: 4000, ..Tuning::default() });
        let mut sights = self.sights.clone();
        let answer = cells(self.settled + eliminate(&self.problem, &mut sights, &context).unwrap()?);
        assert_eq!(self.blind(&sights), answer, "{}", self.input);
        Some(answer)
    }

    fn blind(&self, sights: &[u8]) -> u64 {
        verify(&self.input, &board::layout(self.input.grid(), sights)).unwrap()
    }

    fn option_count(&self) -> usize {
        self.problem.cameras.iter().map(|camera| camera.options().len()).sum()
    }
}

/// Runs `check` on the models of seeded boards and their answers. It returns whether the stage had
/// work to do there, which must be so `at_least` times.
fn on_models(small: u64, medium: u64, at_least: usize, check: impl Fn(Model, u64, &Context) -> bool) {
    let budget = Budget::unlimited();
    let context = Context::new(&budget, Tuning::default());
    let mut exercised = 0;
    for input in (0..small).map(small_board).chain((0..medium).map(medium_board)) {
        let model = Model::new(input, &context);
        if let Some(answer) = model.answer() {
            exercised += usize::from(check(model, answer, &context));
        }
    }
    assert!(exercised >= at_least, "only {exercised} boards exercised the stage");
}

fn proved(input: &Input, outcome: &Outcome<cctv::Layout>) -> u64 {
    let solution = outcome.as_ref().unwrap();
    assert_eq!(verify(input, solution.witness().unwrap()).ok(), solution.answer(), "{input}");
    solution.answer().unwrap()
}

/// Checks that an outcome, proved or not, agrees with `answer`, and returns why it stopped.
fn brackets(input: &Input, outcome: &Outcome<cctv::Layout>, answer: u64) -> Option<Stop> {
    let Err(unproved) = outcome else {
        assert_eq!(proved(input, outcome), answer);
        return None;
    };
    let (best, layout) = unproved.best().unwrap();
    assert_eq!(verify(input, layout).unwrap(), best);
    assert!((unproved.lower_bound()..=best).contains(&answer), "{answer} is outside: {unproved}");
    Some(unproved.stop())
}

#[test]
fn the_solver_agrees_with_the_reference() {
    for input in (0..5000).map(small_board) {
        assert_eq!(
            proved(&input, &solve(&input, &Budget::unlimited())),
            reference::answer(&input),
            "{input}"
        );
    }
}

#[test]
fn the_model_costs_what_the_rules_count() {
    on_models(1000, 200, 1000, |model, _, _| {
        let dice = &mut Dice::new(model.option_count() as u64);
        let sights: Vec<u8> =
            model.problem.cameras.iter().map(|camera| dice.pick(camera.options())).collect();
        assert_eq!(
            cells(model.settled + model.problem.cost_of(&sights)),
            model.blind(&sights),
            "{}",
            model.input
        );
        assert_eq!(board::blind_cells(model.input.grid(), &sights), model.blind(&sights), "{}", model.input);
        true
    });
}

#[test]
fn elimination_agrees_with_the_reference() {
    on_models(2000, 0, 2000, |model, answer, _| {
        assert_eq!(answer, reference::answer(&model.input), "{}", model.input);
        true
    });
}

#[test]
fn dominance_keeps_a_best_layout() {
    on_models(10_000, 500, 7000, |mut model, answer, context| {
        let before = model.option_count();
        reduce(&mut model.problem, &mut model.settled, &mut model.sights, context).unwrap();
        assert_eq!(model.answer(), Some(answer), "{}", model.input);
        model.option_count() < before
    });
}

#[test]
fn fixed_clusters_keep_a_best_layout() {
    on_models(4000, 500, 2000, |model, answer, context| {
        // Without elimination, the plan comes from local search and must see all that it can.
        [0, 400].map(|entries_per_item| {
            let (mut model, mut context) = (model.clone(), *context);
            context.tuning.entries_per_item = entries_per_item;
            let fixed = fix_clusters(&mut model.problem, &context).unwrap();
            tidy(&mut model.problem, &mut model.settled, &mut model.sights, &context).unwrap();
            assert_eq!(model.answer(), Some(answer), "{}", model.input);
            fixed
        })[1]
            > 1
    });
}

#[test]
fn components_add_up_to_the_whole() {
    on_models(1000, 200, 200, |model, answer, context| {
        let mut components = Components::new(&model.problem, context).unwrap();
        let mut context = *context;
        context.tuning.entries_per_item = usize::MAX;
        let mut sights = model.sights.clone();
        let costs = (0..components.count())
            .map(|part| eliminate(&components.extract(part), &mut sights, &context).unwrap().unwrap());
        assert_eq!(cells(model.settled + costs.sum::<i64>()), answer, "{}", model.input);
        assert_eq!(model.blind(&sights), answer, "{}", model.input);
        components.count() > 1
    });
}

#[test]
fn every_layout_obeys_the_laws() {
    on_models(0, 200, 100, |model, answer, _| {
        let (problem, dice) = (&model.problem, &mut Dice::new(answer));
        let laws = laws(problem);
        for _ in 0..20 {
            let sights: Vec<u8> = problem.cameras.iter().map(|camera| dice.pick(camera.options())).collect();
            let lookers = problem.lookers(&sights);
            for law in &laws {
                let looking =
                    problem.rays[law.rays()].iter().filter(|ray| ray.is_in(sights[ray.camera()])).count();
                let [a, b] = law.terms().map(|(gap, factor)| factor * i8::from(lookers[gap] == 0));
                assert!(looking as i8 + a + b >= law.floor, "{}", model.input);
            }
        }
        laws.iter().any(|law| law.kind == Kind::Either)
    });
}

#[test]
fn any_prices_give_a_true_bound() {
    on_models(2000, 100, 1000, |mut model, answer, _| {
        let dice = &mut Dice::new(answer);
        let mut price = || dice.pick(&[0.0, 0.3, 0.5, 1.0, 2.7, -1.0, f32::NAN, f32::INFINITY]);
        model
            .problem
            .gaps
            .iter_mut()
            .for_each(|gap| (gap.unseen, gap.prices) = (price(), [(); 4].map(|()| price())));
        model.problem.crossings.iter_mut().for_each(|crossing| crossing.price = price());
        assert!(
            model.settled + Bound::new(&model.problem).value <= answer as i64 * i64::from(CELL),
            "{}",
            model.input
        );
        !model.problem.crossings.is_empty()
    });
}

#[test]
fn relaxed_prices_come_close_and_rule_out_only_worse_options() {
    on_models(0, 300, 200, |mut model, answer, context| {
        let limit = answer as i64 * i64::from(CELL) - model.settled;
        let bound = relax(&mut model.problem, Effort { limit, tolerance: 0.0, steps: 100 }, context).unwrap();
        assert!(bound.value <= limit, "{}", model.input);
        let dropped = bound.drop_costly_options(&mut model.problem, limit);
        tidy(&mut model.problem, &mut model.settled, &mut model.sights, context).unwrap();
        assert_eq!(model.answer(), Some(answer), "{}", model.input);
        dropped > 0 && limit - bound.value < i64::from(CELL)
    });
}

#[test]
fn descent_never_loses_and_ends_where_no_turn_gains() {
    on_models(0, 100, 70, |model, _, context| {
        let mut sights = favourites(&model.problem);
        let before = model.problem.cost_of(&sights);
        descend(&model.problem, &mut sights, 2, context);
        let after = model.problem.cost_of(&sights);
        assert!(after <= before, "{}", model.input);
        // A last turn across a tie may open a gain, but seldom does.
        model.problem.cameras.iter().enumerate().all(|(index, camera)| {
            camera.options().iter().all(|&sight| {
                let mut turned = sights.clone();
                turned[index] = sight;
                model.problem.cost_of(&turned) >= after
            })
        })
    });
}

/// Starts from no prices and a poor layout, so that the search has all the work to do.
#[test]
fn cores_and_branching_each_reach_the_answer_unaided() {
    on_models(0, 150, 100, |model, answer, context| {
        for (cores, clusters) in [(true, false), (false, false), (false, true)] {
            let mut context = *context;
            context.tuning = Tuning { entries_per_item: 0, clusters, cores, ..Tuning::default() };
            let mut search = Search::new(model.problem.clone(), Precision::exact(i64::from(CELL)));
            let mut check = |best: &super::Best| {
                assert!(
                    (cells(model.settled + best.lower_bound)..=cells(model.settled + best.cost))
                        .contains(&answer)
                );
            };
            search.finish(&context, &mut check).unwrap();
            assert_eq!(search.best.lower_bound, search.best.cost);
            assert_eq!(cells(model.settled + search.best.cost), answer, "{}", model.input);
            assert_eq!(model.blind(&search.best.sights), answer, "{}", model.input);
        }
        true
    });
}

#[test]
fn a_search_with_slack_brackets_the_answer_that_closely() {
    on_models(0, 150, 20, |model, answer, context| {
        let mut used_slack = false;
        for (cores, slack) in [(true, 1), (false, 1), (true, 3), (false, 3)] {
            let mut context = *context;
            context.tuning = Tuning { entries_per_item: 0, clusters: false, cores, ..Tuning::default() };
            let mut search = Search::new(model.problem.clone(), Precision { grain: i64::from(CELL), slack });
            search.finish(&context, &mut |_| {}).unwrap();
            let [low, high] =
                [search.best.lower_bound, search.best.cost].map(|cost| cells(model.settled + cost));
            assert!((low..=high).contains(&answer) && high - low <= slack as u64, "{}", model.input);
            assert_eq!(model.blind(&search.best.sights), high, "{}", model.input);
            used_slack |= low < high;
        }
        used_slack
    });
}

#[test]
fn jobs_run_on_all_the_threads_at_once_and_come_back_in_order() {
    let budget = Budget::start(&Limits::new().threads(3));
    let (arrived, changed) = (Mutex::new(0), Condvar::new());
    let meet = |item: usize, _: &Context| {
        *arrived.lock().unwrap() += 1;
        changed.notify_all();
        let waited = changed.wait_timeout_while(arrived.lock().unwrap(), Duration::from_mins(1), |n| *n < 3);
        (item, waited.unwrap().1.timed_out())
    };
    let results = Context::new(&budget, Tuning::default())
        .with_threads(usize::MAX, |context| context.map(vec![0, 1, 2], meet));
    assert_eq!(results, [(0, false), (1, false), (2, false)]);
}

/// Boards on which the default tuning needs cores or branching.
fn hard_boards(count: u64) -> impl Iterator<Item = Input> {
    (0..count).map(|seed| match seed % 3 {
        0 => scatter(&mut Dice::new(seed), [40, 40], 15, 190, &[1]),
        1 => scatter(&mut Dice::new(seed), [32, 32], 0, 34, &[1, 1, 2, 3]),
        _ => scatter(&mut Dice::new(seed), [80, 80], 15, 600, &[1, 2]),
    })
}

#[test]
fn every_tuning_gives_one_answer_on_hard_boards() {
    let usual = Tuning::default();
    for input in hard_boards(12) {
        let answer = proved(&input, &solve(&input, &Budget::unlimited()));
        for tuning in [Tuning { entries_per_item: 5, ..usual }, Tuning { clusters: false, ..usual }] {
            assert_eq!(
                proved(&input, &solve_with(input.grid(), &Budget::unlimited(), tuning)),
                answer,
                "{input}"
            );
        }
    }
}

#[test]
fn threads_change_neither_the_answer_nor_the_layout() {
    let tuning = Tuning { size_for_threads: 0, ..Tuning::default() };
    for input in hard_boards(9) {
        let on = |threads| {
            solve_with(input.grid(), &Budget::start(&Limits::new().threads(threads)), tuning).unwrap()
        };
        assert_eq!(on(1), on(3), "{input}");
    }
}

#[test]
fn a_stopped_solve_brackets_the_answer() {
    let mut stops = Vec::new();
    for input in hard_boards(3) {
        let answer = proved(&input, &solve(&input, &Budget::unlimited()));
        let memory = (20..48).map(|step| Limits::new().memory(2_f64.powf(f64::from(step) / 2.0) as usize));
        let time = (0..16).map(|step| Limits::new().time(Duration::from_micros((1 << step) - 1)).threads(2));
        let cancelled = Limits::new().cancel_on(Arc::new(AtomicBool::new(true)));
        for limits in memory.chain(time).chain([cancelled]) {
            stops.push(brackets(&input, &solve(&input, &Budget::start(&limits)), answer));
        }
    }
    for stop in [None, Some(Stop::Time), Some(Stop::Memory), Some(Stop::Cancelled)] {
        assert!(stops.contains(&stop), "no solve ended with {stop:?}");
    }
}

#[test]
fn progress_ends_at_the_answer() {
    let input = hard_boards(2).last().unwrap();
    let budget = Budget::unlimited();
    let answer = proved(&input, &solve(&input, &budget));
    assert_eq!(budget.progress(), (answer, Some(answer)));
}

#[test]
fn the_longest_lanes_neither_overflow_nor_take_quadratic_room() {
    let budget = Budget::start(&Limits::new().memory(16 << 20));
    let solved = |rows, cols, cell: &dyn Fn(usize) -> u8| {
        let input = Input::new(Grid::from_fn(rows, cols, |pos| cell(pos.row + pos.col))).unwrap();
        proved(&input, &solve(&input, &budget))
    };
    for (rows, cols) in [(1, 4096), (4096, 1)] {
        assert_eq!(solved(rows, cols, &|_| EMPTY), 4096);
        assert_eq!(solved(rows, cols, &|_| 4), 0);
        assert_eq!(solved(rows, cols, &|at| u8::from(at == 1000)), 1000);
        assert_eq!(solved(rows, cols, &|at| (at % 2) as u8), 0);
    }
    assert_eq!(solved(8, 4096, &|at| (at % 2) as u8), 0);
}
