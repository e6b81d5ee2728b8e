//! The designed cases, which every judging runs and `export` writes.

use super::{Sketch, Testable};
use crate::dice::Dice;

#[derive(Clone, Debug)]
pub struct Case<I> {
    /// What it tests, in lower-case letters, digits and hyphens. No two cases share one.
    pub name: String,
    pub input: I,
}

/// A puzzle's suite while it is being put together.
#[derive(Default)]
pub struct Plan(Vec<(String, Sketch)>);

impl Plan {
    pub fn add(&mut self, name: impl Into<String>, board: impl Into<Sketch>) {
        self.0.push((name.into(), board.into()));
    }

    /// Adds named boards in the notation of [`Sketch::drawn`].
    pub fn draw(&mut self, drawings: &[(&str, &str)]) {
        for &(name, drawing) in drawings {
            self.add(name, Sketch::drawn(drawing));
        }
    }

    /// Adds a family's board in each shape, as `NAME-ROWSxCOLS`. The name is its seed.
    pub fn sample(
        &mut self,
        name: &str,
        make: impl Fn(&mut Dice, usize, usize) -> Sketch,
        shapes: &[[usize; 2]],
    ) {
        for &[rows, cols] in shapes {
            self.roll(format!("{name}-{rows}x{cols}"), |dice| make(dice, rows, cols));
        }
    }

    /// Like [`Plan::sample`], with `count` boards in each shape, as `NAME-ROWSxCOLS-1` and so on.
    pub fn sample_many(
        &mut self,
        name: &str,
        make: impl Fn(&mut Dice, usize, usize) -> Sketch,
        count: usize,
        shapes: &[[usize; 2]],
    ) {
        for &[rows, cols] in shapes {
            for number in 1..=count {
                self.roll(format!("{name}-{rows}x{cols}-{number}"), |dice| make(dice, rows, cols));
            }
        }
    }

    fn roll(&mut self, name: String, make: impl FnOnce(&mut Dice) -> Sketch) {
        let seed = name.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
        self.add(name, make(&mut Dice::new(seed)));
    }
}

/// The puzzle's cases, small boards first. No two have the same input.
pub fn suite<P: Testable>() -> Vec<Case<P::Input>> {
    let mut plan = Plan::default();
    plan.add("example", P::sketch(&P::example()));
    P::plan(&mut plan);
    plan.0.sort_by_key(|(_, sketch)| sketch.cells.cells().len());
    let mut cases: Vec<Case<P::Input>> = Vec::new();
    for (name, sketch) in plan.0 {
        let input = P::from_sketch(sketch).unwrap_or_else(|| panic!("the case {name} is not a board"));
        if cases.iter().all(|case| case.input != input) {
            cases.push(Case { name, input });
        }
    }
    cases
}
