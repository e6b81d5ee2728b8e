//! From a user's description, written or guessed, to a problem that keeps its assumptions.

use std::sync::Arc;

use gridjudge_core::format::Format;
use gridjudge_core::problem::{Description, Family, LIGHT_CELLS, Oracle, OracleError, Require, error_at};
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Case, Dice, Input, InputError, Message, Problem, msg, terrain};

use crate::assumption::Assumption;

/// Mending for one assumption may break another, so it goes round this often.
const MENDING_ROUNDS: usize = 8;

/// `text` is the description, `examples` are its samples, and `validator` is a further guarantee.
pub fn assemble(
    text: &str,
    examples: Vec<String>,
    oracle: Arc<dyn Oracle>,
    validator: Option<Box<dyn Require>>,
) -> Result<Problem, InputError> {
    let description = Description::parse(text)?;
    let (format, attached) = (description.format.clone(), description.attached.clone());
    let assumptions = attached.assumptions.iter().map(|placed| {
        Assumption::parse(&placed.text, &format)
            .map_err(|message| error_at(text, placed.span.clone(), message))
    });
    let assumptions: Vec<Assumption> = assumptions.collect::<Result<_, _>>()?;
    let near_samples = near_samples(&format, &examples);
    let is_guaranteed = !assumptions.is_empty() || validator.is_some();
    let guarantee = Guarantee { format, assumptions, oracle: Arc::clone(&oracle), validator };
    let mut problem = Problem::new(description, Shared(oracle));
    problem.families.extend(near_samples);
    let texts = [("rules", attached.statement), ("output", attached.output)];
    problem
        .texts
        .extend(texts.into_iter().filter_map(|(id, text)| Some((id.to_owned(), text?.trim().to_owned()))));
    let require = is_guaranteed.then(|| Box::new(guarantee) as Box<dyn Require>);
    Ok(Problem { catalogue: &crate::WORDS, examples, require, ..problem })
}

struct Shared(Arc<dyn Oracle>);

impl Oracle for Shared {
    fn answer(&self, input: &Input, text: &str) -> Result<String, OracleError> {
        self.0.answer(input, text)
    }
}

struct Guarantee {
    format: Format,
    assumptions: Vec<Assumption>,
    oracle: Arc<dyn Oracle>,
    validator: Option<Box<dyn Require>>,
}

impl Guarantee {
    fn first_broken(&self, case: &Case) -> Option<&Assumption> {
        self.assumptions.iter().find(|assumption| !assumption.holds(&self.format, case))
    }
}

impl Require for Guarantee {
    fn check(&self, case: &Case) -> Result<(), Message> {
        let breach = |broken: &Assumption| msg!("input-breaks", rule = broken.words.clone());
        self.first_broken(case).map_or(Ok(()), |broken| Err(breach(broken)))?;
        self.validator.iter().try_for_each(|validator| validator.check(case))?;
        if self.assumptions.iter().all(|assumption| assumption.answer().is_none()) {
            return Ok(());
        }
        let input = Input::from(vec![case.clone(); *self.format.tried_cases().start()]);
        // A failure of the reference is the lab's to count or to report.
        let Ok(output) = self.oracle.answer(&input, &self.format.print(&input)) else { return Ok(()) };
        let is_broken =
            |assumption: &&Assumption| assumption.answer().is_some_and(|kind| !kind.holds(&output));
        self.assumptions.iter().find(is_broken).map_or(Ok(()), |broken| Err(breach(broken)))
    }

    fn mend(&self, case: &mut Case, dice: &mut Dice) {
        for _ in 0..MENDING_ROUNDS {
            if !self.format.accepts_case(case) || self.first_broken(case).is_none() {
                return;
            }
            for assumption in &self.assumptions {
                if !assumption.holds(&self.format, case) {
                    assumption.mend(&self.format, case, dice);
                }
            }
            self.format.mend(case, dice);
        }
    }

    fn words(&self) -> Vec<Message> {
        self.assumptions.iter().map(|assumption| assumption.words.clone()).collect()
    }
}

/// A sample with a few changes is likelier than any other input to keep a guarantee that no one noticed.
fn near_samples(format: &Format, examples: &[String]) -> Option<Family> {
    const SHARE: usize = 4;
    let read = |text: &String| {
        format.read(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient), &|_| Ok(())).ok()
    };
    let mut cases: Vec<Case> = examples.iter().filter_map(read).flat_map(|input| input.cases).collect();
    cases.retain(|case| {
        case.grid.cells().len() + case.lists.iter().map(Vec::len).sum::<usize>() <= LIGHT_CELLS
    });
    let format = format.clone();
    (!cases.is_empty() && !format.is_any_text()).then(|| {
        Family::new("near-sample", SHARE, move |dice, _, _| {
            let mut case = cases[dice.below(cases.len())].clone();
            let turned = terrain::turned(&case.grid, dice.below(8));
            if dice.chance(40) && turned.rows() == case.grid.rows() {
                case.grid = turned;
            }
            let mut input = Input::from(case);
            for _ in 0..dice.pick(&[1, 2, 4, 8, 16]) {
                input = format
                    .sideways(dice, &input)
                    .and_then(|edit| format.apply(&edit, &input))
                    .unwrap_or(input);
            }
            input
        })
    })
}
