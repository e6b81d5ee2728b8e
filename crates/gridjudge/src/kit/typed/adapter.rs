//! Between a puzzle's own types and general cases.

use std::sync::Arc;

use gridjudge_core::format::Axis;
use gridjudge_core::problem::Description;
use gridjudge_core::{Case, Input};

use super::parts::{Text, Typed};
use crate::kit::sketch::Sketch;

#[derive(Clone)]
pub(super) struct Adapter<I: 'static, W: 'static> {
    pub typed: &'static Typed<I, W>,
    pub description: Arc<Description>,
}

impl<I: Text, W: Text> Adapter<I, W> {
    /// The numbers of the first line for a board of these sides.
    pub fn sizes(&self, [rows, cols]: [usize; 2]) -> [usize; 2] {
        let less = |side: usize, axis| side - self.description.format.offset(axis) as usize;
        [less(rows, Axis::Row), less(cols, Axis::Col)]
    }

    /// `None` if the sketch draws no input within the contest's limits.
    pub fn input(&self, sketch: Sketch) -> Option<Input> {
        let text = (self.typed.boards.from_sketch)(sketch)?.to_string();
        self.description.format.read_text(&text).ok()
    }

    pub fn typed_input(&self, case: &Case) -> I {
        (self.typed.boards.from_sketch)(case.into()).expect("what the description accepts, the puzzle does")
    }
}
