//! Holds a problem's inputs to the regularities that no description can say.

use std::sync::Arc;

use gridjudge_core::format::Format;
use gridjudge_core::problem::{Oracle, Require};
use gridjudge_core::{Case, Dice, Input, Message, msg};

use crate::notice::is_infinity;
use crate::outline::Outline;
use crate::regularity::{Habit, Rule};

#[derive(Clone)]
pub(crate) struct Habits {
    pub format: Format,
    all: Vec<(Habit, Message)>,
    /// The reference, if its answers must be finite.
    watched: Option<Arc<dyn Oracle>>,
}

impl Habits {
    pub fn of(outline: &Outline, format: &Format, oracle: Arc<dyn Oracle>) -> Self {
        let habits = outline.kept.iter().filter_map(|kept| match (&kept.rule, &kept.words) {
            (Rule::Habit(habit), Some(words)) => Some((habit.clone(), words.clone())),
            _ => None,
        });
        let is_finite = outline.kept.iter().any(|kept| matches!(kept.rule, Rule::Finite));
        Self { format: format.clone(), all: habits.collect(), watched: is_finite.then_some(oracle) }
    }

    pub fn first_broken(&self, case: &Case) -> Option<&Message> {
        self.all.iter().find(|(habit, _)| !(habit.holds)(&self.format, case)).map(|(_, words)| words)
    }
}

impl Require for Habits {
    fn check(&self, case: &Case) -> Result<(), Message> {
        let breach = |words: &Message| Err(msg!("input-breaks", rule = words.clone()));
        self.first_broken(case).map_or(Ok(()), breach)?;
        let Some(oracle) = &self.watched else { return Ok(()) };
        let input = Input::from(case.clone());
        match oracle.answer(&input, &self.format.print(&input)) {
            Ok(answer) if answer.split_whitespace().any(is_infinity) => breach(&msg!("kept-finite")),
            _ => Ok(()),
        }
    }

    fn mend(&self, case: &mut Case, dice: &mut Dice) {
        for (Habit { holds, mend }, _) in &self.all {
            if let Some(mend) = mend.as_ref().filter(|_| !holds(&self.format, case)) {
                mend(&self.format, case, dice);
            }
        }
    }
}
