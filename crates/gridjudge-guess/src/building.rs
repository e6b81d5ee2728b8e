//! From an outline to a problem that keeps its habits.

use std::sync::Arc;

use gridjudge_core::format::Format;
use gridjudge_core::problem::{LIGHT_SIZE, Oracle, Recipe, Require, assemble};
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Case, Dice, Input, InputError, Lang, Message, Problem, msg};

use crate::families::{collage, mix, walk};
use crate::notice::is_infinity;
use crate::outline::{Heading, Line, Outline};
use crate::regularity::{Habit, Rule};

pub(crate) fn problem(
    outline: &Outline,
    name: &str,
    samples: Vec<String>,
    oracle: Arc<dyn Oracle>,
) -> Result<Problem, InputError> {
    let text = outline.description(Heading { name, reference: None, lang: Lang::En });
    let mut problem = assemble(&text, samples, Arc::clone(&oracle), None)?;
    let habits = outline.kept.iter().filter_map(|kept| match (&kept.rule, &kept.words) {
        (Rule::Habit(habit), Some(words)) => Some((habit.clone(), words.clone())),
        _ => None,
    });
    let is_finite = outline.kept.iter().any(|kept| matches!(kept.rule, Rule::Finite));
    let format = problem.format().clone();
    let habits = Habits { format, all: habits.collect(), watched: is_finite.then_some(oracle) };
    let read = |text: &String| {
        problem.format().read(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient), &|_| Ok(())).ok()
    };
    let mut cases: Vec<Case> =
        problem.examples.iter().filter_map(read).flat_map(|input| input.cases).collect();
    if outline.lines.iter().any(|line| matches!(line, Line::Grid { .. })) && !cases.is_empty() {
        problem.families.extend([mix(cases.clone()), collage(cases.clone())]);
    }
    cases.retain(|case| problem.format().case_size(case) <= LIGHT_SIZE);
    let assumptions = problem.assumptions().to_vec();
    problem.families.extend((!cases.is_empty()).then(|| walk(cases, assumptions, habits.clone())));
    Ok(Problem { require: Some(Box::new(habits)), catalogue: &crate::WORDS, ..problem })
}

/// The small inputs that so many draws give, which no reference is asked about, and their format.
pub(crate) fn drawn(outline: &Outline, draws: usize) -> Option<(Format, Vec<Input>)> {
    let problem = problem(outline, "drawn", Vec::new(), Arc::new(|_: &Case| String::new())).ok()?;
    let dice = &mut Dice::new(0);
    let inputs = (0..draws).filter_map(|_| Recipe::for_stress(&problem, dice, false).cook(&problem));
    Some((problem.format().clone(), inputs.collect()))
}

#[derive(Clone)]
pub(crate) struct Habits {
    pub format: Format,
    all: Vec<(Habit, Message)>,
    /// The reference, if its answers must be finite.
    watched: Option<Arc<dyn Oracle>>,
}

impl Habits {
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
