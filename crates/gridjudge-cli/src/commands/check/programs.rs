//! Whether a problem's reference is sound, and its wrong programs are caught.

use std::collections::HashSet;
use std::time::Duration;

use gridjudge_core::problem::{LIGHT_SIZE, same_words};
use gridjudge_core::{Message, Problem, msg};

use super::findings::Findings;
use super::inputs::Named;
use crate::described::Described;
use crate::interrupt;

/// How many light tests are run a second time, and by the checked build.
const SECOND_LOOKS: usize = 20;

pub fn reference(described: &Described, tests: &[Named], random: &[Named], findings: &mut Findings) {
    let (reference, helper) = (&described.reference, &described.reference.helper);
    let (path, patience) = (helper.name(), reference.patience);
    let mut fail = |topic, reason: Message, test: &Named| {
        findings.wrong(
            topic,
            msg!("check-on-test", reason = reason, test = test.name.as_str()),
            Some(&test.text),
        );
    };
    let (light, heavy) =
        tests.split_at(tests.partition_point(|test| described.problem.size(&test.input) <= LIGHT_SIZE));
    // With a checker, a reference may well give another right answer each time.
    let differ = |input: &str, first: &str, again: &str| {
        described.problem.compare(input, first, again.as_bytes()).is_ok_and(|found| !found.is_right())
    };
    let mut answers = HashSet::new();
    for test in light.iter().chain(random).take_while(|_| !interrupt::raised()) {
        match reference.output(&test.text) {
            Ok(answer) => answers.insert(same_words(&answer)),
            Err(reason) => return fail("reference-fails", reason, test),
        };
    }
    // Only an ordinary run has a time that a judge would see.
    let mut slowest = (Duration::ZERO, "");
    let again = light
        .iter()
        .step_by(light.len().div_ceil(SECOND_LOOKS).max(1))
        .chain(light.last())
        .map(|test| (test, true));
    for (test, is_light) in
        again.chain(heavy.iter().map(|test| (test, false))).take_while(|_| !interrupt::raised())
    {
        let ran = helper
            .run(&[], &test.text, patience)
            .and_then(|run| Ok((helper.output(&run, patience)?, run.time)));
        let (answer, time) = match ran {
            Ok(ran) => ran,
            Err(reason) => return fail("reference-fails", reason, test),
        };
        slowest = slowest.max((time, &test.name));
        if is_light && reference.output(&test.text).is_ok_and(|first| differ(&test.text, &first, &answer)) {
            return fail("reference-varies", msg!("reference-varies", path = path), test);
        }
        if let Some(defect) = is_light.then(|| helper.run_checked(&test.text, patience)?.1).flatten() {
            return fail("reference-fails", msg!("helper-failed", path = path, reason = defect), test);
        }
    }
    let limit = helper.language.time_on(described.problem.about());
    let (seconds, test) = (format!("{:.2}", slowest.0.as_secs_f64()), slowest.1);
    let timed = |id: &'static str| {
        msg!(
            id,
            path = path,
            seconds = seconds.as_str(),
            test = test,
            limit = limit.as_secs_f64().to_string()
        )
    };
    match slowest.0 {
        time if time > limit => findings.wrong("reference-slow", timed("check-reference-over"), None),
        time if time > limit / 2 => findings.weak("reference-slow", timed("check-reference-near")),
        _ => findings.fine("reference", timed("check-reference")),
    }
    if answers.len() == 1 {
        findings.weak("answers", msg!("check-one-answer"));
    }
}

pub fn wrong(described: &Described, tests: &[Named], random: &[Named], findings: &mut Findings) {
    for (_, program) in &described.wrong {
        let defeats = |test: &&Named| described.fails(program, &test.text);
        let path = program.helper.name();
        match (tests.iter().find(defeats), || random.iter().any(|test| defeats(&test))) {
            (Some(test), _) => {
                findings.fine("wrong-program", msg!("check-caught", path = path, test = test.name.as_str()));
            }
            (None, by_chance) if by_chance() => {
                findings.weak("wrong-program", msg!("check-caught-by-chance", path = path));
            }
            _ => findings.wrong("wrong-program", msg!("check-passes", path = path), None),
        }
    }
}

/// A built-in has no program to time.
pub fn oracle(problem: &Problem, tests: &[Named], findings: &mut Findings) {
    let mut running = tests.iter().take_while(|_| !interrupt::raised());
    match running.find_map(|test| Some((test, problem.answer(&test.input).err()?))) {
        Some((test, error)) => findings.wrong("reference-fails", error.reason, Some(&test.text)),
        None => findings.fine("reference", msg!("check-answered")),
    }
}
