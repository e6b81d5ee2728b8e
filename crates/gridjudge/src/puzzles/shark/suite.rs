//! The designed cases, and all else that the lab asks of this puzzle.

use std::ops::RangeInclusive;

use super::input::CONTEST_SIDES;
use super::mistakes::{MISTAKES, Model, Play};
use super::{Input, Shark, generate, shrink};
use crate::lab::{Act, Family, Legend, Mistake, Plan, Sketch, Testable};

impl Testable for Shark {
    type Model = Model;
    type Play = Play;

    const CONTEST_SIDES: RangeInclusive<usize> = CONTEST_SIDES;
    const LEGEND: Legend = shrink::LEGEND;
    const FAMILIES: &[Family] = generate::FAMILIES;
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const RIGHT_PROGRAM: &str = include_str!("programs/right.cpp");

    fn plan(plan: &mut Plan) {
        plan.sample("random", generate::FAMILIES[0].make, &[[3, 3], [4, 4], [5, 5], [6, 6], [8, 8]]);
    }

    fn sketch(input: &Input) -> Sketch {
        shrink::sketch(input)
    }

    fn from_sketch(sketch: Sketch) -> Option<Input> {
        shrink::from_sketch(sketch)
    }

    fn act(model: Model, input: &Input) -> Act<Play> {
        model.act(input)
    }
}
