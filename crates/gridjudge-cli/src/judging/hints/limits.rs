//! A program that runs out of time or memory.

use gridjudge_core::problem::Strain;
use gridjudge_core::{Dice, Input, Message, Problem, lab, msg};

use super::probe::Probe;
use crate::languages::Language;
use crate::process::Ending;
use crate::runner::Setup;

const SMALL_CELLS: usize = 36;
/// With so few things on a small board, not even a search of all their combinations takes long.
const FEW_THINGS: usize = 3;
const MOST_NEIGHBOURS: usize = 40;

pub fn time(probe: &Probe) -> Vec<Message> {
    let (found, trial) = (probe.found, probe.trial);
    if !found.expected.is_empty() && lab::same_tokens(&found.expected, &found.run.output) {
        return vec![msg!("hint-never-exits")];
    }
    if found.run.processor_time < found.run.time / 5 {
        return vec![msg!("hint-waits")];
    }
    if is_trivial(trial.problem, &found.input) || is_cliff(probe) {
        return vec![if found.right == 0 { msg!("hint-never-finishes") } else { msg!("hint-endless") }];
    }
    let mut hints = Vec::from_iter(right_so_far(probe, "hint-right-but-slow"));
    hints.extend(trial.problem.advice(Strain::Time, &found.input));
    hints.extend((trial.built.artifact.language == Some(Language::Python)).then(|| msg!("hint-pypy")));
    hints
}

pub fn memory(probe: &Probe) -> Vec<Message> {
    let (found, problem) = (probe.found, probe.trial.problem);
    if found.right + found.wrong == 0 {
        return vec![msg!("hint-memory-always")];
    }
    if found.input.cells() + found.input.records() <= SMALL_CELLS {
        return vec![msg!("hint-memory-small")];
    }
    let mut own = problem.advice(Strain::Memory, &found.input);
    own.extend(own.is_empty().then(|| msg!("hint-memory")));
    right_so_far(probe, "hint-right-but-large").into_iter().chain(own).collect()
}

fn right_so_far(probe: &Probe, id: &'static str) -> Option<Message> {
    (probe.found.wrong == 0 && probe.found.right > 1).then(|| msg!(id, count = probe.found.right))
}

fn is_trivial(problem: &Problem, input: &Input) -> bool {
    let plain = problem.format().symbols().map(gridjudge_core::format::Symbols::simplest);
    let cells = input.cases.iter().flat_map(|case| case.grid.cells());
    let mut numbers = input.cases.iter().flat_map(|case| &case.numbers);
    input.cells() <= SMALL_CELLS / 4
        && cells.filter(|&&cell| Some(cell) != plain).count() + input.records() <= FEW_THINGS
        && numbers.all(|number| number.unsigned_abs() <= SMALL_CELLS as u64)
}

/// Whether the input is small and each simpler one takes no time. A slow program slows by degrees.
fn is_cliff(probe: &Probe) -> bool {
    let (problem, input) = (probe.trial.problem, &*probe.found.input);
    if input.cells() + input.records() > SMALL_CELLS {
        return false;
    }
    let (format, edits) = (problem.format(), problem.format().simplifying(input));
    let simpler = (0..edits.count()).filter_map(|index| {
        let edited = problem.mended(format.apply(&edits.get(index)?, input)?, &mut Dice::new(0))?;
        (format.weight(&edited) < format.weight(input)).then_some(edited)
    });
    let mut simpler: Vec<Input> = simpler.collect();
    simpler.sort_by_key(|edited| std::cmp::Reverse(format.weight(edited)));
    simpler.dedup();
    let at_once = probe.trial.limits.time / 16;
    simpler.iter().take(MOST_NEIGHBOURS).all(|edited| {
        let run = probe.run(probe.trial.built, Setup::default(), &problem.print(edited));
        run.is_some_and(|run| run.ending != Ending::OverTime && run.time < at_once)
    })
}
