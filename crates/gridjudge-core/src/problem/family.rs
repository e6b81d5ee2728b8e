//! One kind of random input.

use crate::case::Input;
use crate::dice::Dice;

type Make = dyn Fn(&mut Dice, usize, usize) -> Option<Input> + Send + Sync;

/// Its words are `family-NAME`.
pub struct Family {
    pub name: &'static str,
    /// How often stress draws from it, against the problem's other families.
    pub share: usize,
    /// Drafts an input with about these rows and columns. Mending draws what it leaves out, and repairs the rest.
    pub make: Box<Make>,
}

impl Family {
    pub fn new<I: Into<Input>>(
        name: &'static str,
        share: usize,
        make: impl Fn(&mut Dice, usize, usize) -> I + Send + Sync + 'static,
    ) -> Self {
        Self { name, share, make: Box::new(move |dice, rows, cols| Some(make(dice, rows, cols).into())) }
    }
}
