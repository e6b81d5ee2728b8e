//! Differences between the two programs on inputs that are unlike the samples.
//!
//! Several regularities are given up at a time. Where the programs then differ, as many as possible
//! are taken back, and what remains says how likely the input is to be valid.

use std::time::Duration;

use gridjudge_core::lab::{self, Extent, Halt, Request};
use gridjudge_core::problem::Recipe;
use gridjudge_core::text::Strictness;
use gridjudge_core::{Dice, Problem, escaped, msg};
use gridjudge_guess::{Guess, Loosening};

use super::answers::Answers;
use super::duel::{Comparison, Duel, Seen};
use crate::assumed::Lead;
use crate::program::Program;

/// More would bury the first.
const MOST_LEADS: usize = 2;
/// Below this chance that the problem forbids its input, a lead is likely.
const LIKELY: f64 = 0.3;
const LEAST_SEARCH: Duration = Duration::from_millis(500);
const LEAST_TURNS: usize = 60;
/// Inputs in one turn, and attempts to mend a failing one so that it keeps a regularity again.
const DRAWS: usize = 5;
const MENDINGS: usize = 3;
/// A loosening that brought this many more hangs than answers is tried no more.
const TOLERATED_HANGS: i32 = 4;

pub(super) struct Findings {
    pub leads: Vec<Lead>,
    /// A failing input that keeps every regularity after all.
    pub overlooked: Option<String>,
    /// On how many inputs the two agreed.
    pub agreed: usize,
}

/// A failing input, and what it needs given up, by place.
struct Trail {
    text: String,
    given_up: Vec<usize>,
}

struct Search<'a, P> {
    duel: &'a Duel<'a, P>,
    guess: &'a Guess,
    loosenings: Vec<Loosening>,
    /// For each loosening. One that is below zero is retired.
    credits: Vec<i32>,
    /// The likeliest first.
    trails: Vec<Trail>,
    dice: Dice,
    seen: Seen,
    agreed: usize,
}

pub(super) fn find<P: Program>(duel: &Duel<P>, guess: &Guess) -> Result<Findings, Halt<P::Error>> {
    let settings = duel.settings;
    let (loosenings, dice) = (guess.loosenings(), Dice::new(settings.seed));
    let (credits, (trails, seen, agreed)) = (vec![TOLERATED_HANGS; loosenings.len()], Default::default());
    let mut search = Search { duel, guess, loosenings, credits, trails, dice, seen, agreed };
    for turn in duel.turns((settings.stress / 2).max(LEAST_SEARCH), LEAST_TURNS) {
        let Some(given_up) = search.choose(turn) else { break };
        search.take_turn(given_up)?;
    }
    let mut findings = Findings { leads: Vec::new(), overlooked: None, agreed: search.agreed };
    for trail in std::mem::take(&mut search.trails) {
        let Some(lead) = search.shrunk(&trail)? else { continue };
        if !lead.given_up.is_empty() {
            findings.leads.push(lead);
        } else if guess.is_read_by_rivals(&lead.input) {
            findings.overlooked = Some(lead.input);
            break;
        } else {
            findings.leads.push(Lead { given_up: vec![msg!("kept-other-layout")], is_likely: false, ..lead });
        }
    }
    findings.leads.dedup_by(|one, other| one.input == other.input || one.given_up == other.given_up);
    findings.leads.sort_by_key(|lead| !lead.is_likely);
    Ok(findings)
}

impl<P: Program> Search<'_, P> {
    /// The chance that the problem promises at least one of these.
    fn doubt(&self, given_up: &[usize]) -> f64 {
        1.0 - given_up.iter().map(|&at| 1.0 - self.loosenings[at].promise).product::<f64>()
    }

    fn problem(&self, given_up: &[usize], is_wary: bool) -> Option<Problem> {
        let given_up: Vec<&Loosening> = given_up.iter().map(|&at| &self.loosenings[at]).collect();
        let oracle = self.duel.stranger.answers.oracle(if is_wary { Answers::wary } else { Answers::plain });
        self.duel.stranger.variant(self.guess, &given_up, oracle)
    }

    /// What to give up in this turn, unless nothing is left that could make a better lead.
    fn choose(&mut self, turn: usize) -> Option<Vec<usize>> {
        let to_beat = self.trails.get(MOST_LEADS - 1).map_or(1.0, |trail| self.doubt(&trail.given_up));
        let is_known =
            |at: usize| self.trails.iter().any(|trail| trail.given_up.iter().all(|&only| only == at));
        let is_open =
            |&at: &usize| self.credits[at] >= 0 && self.loosenings[at].promise < to_beat && !is_known(at);
        let open: Vec<usize> = (0..self.loosenings.len()).filter(is_open).collect();
        let (dice, loosenings) = (&mut self.dice, &self.loosenings);
        let single = *open.get(turn / 4 % open.len().max(1))?;
        // In turns: one alone, what keeps the sizes, the likely accidents, and anything.
        let percent = dice.pick(&[30, 60, 95]);
        let mut is_chosen = |&at: &usize| match (turn % 4, &loosenings[at]) {
            (0, _) => false,
            (_, loosening) if loosening.order().is_some() => dice.chance(10),
            (1, loosening) => !loosening.changes_size() && dice.chance(percent.max(60)),
            (2, loosening) => loosening.promise < LIKELY && dice.chance(percent),
            (_, loosening) => dice.chance((percent as f64 * (1.0 - loosening.promise / 2.0)) as usize),
        };
        let mut chosen: Vec<usize> = open
            .iter()
            .copied()
            .filter(|at| (turn.is_multiple_of(4) && *at == single) || is_chosen(at))
            .collect();
        for trail in &self.trails {
            if trail.given_up.iter().all(|at| chosen.contains(at)) {
                let spared = dice.pick(&trail.given_up);
                chosen.retain(|&at| at != spared);
            }
        }
        let first_order = chosen.iter().copied().find(|&at| loosenings[at].order().is_some());
        chosen.retain(|&at| loosenings[at].order().is_none() || Some(at) == first_order);
        Some(chosen)
    }

    fn take_turn(&mut self, given_up: Vec<usize>) -> Result<(), Halt<P::Error>> {
        let Some(problem) = self.problem(&given_up, false) else { return Ok(()) };
        for _ in 0..DRAWS {
            let may_be_large = self.dice.chance(50);
            let Some(input) = Recipe::for_stress(&problem, &mut self.dice, may_be_large).cook(&problem)
            else {
                continue;
            };
            let text = problem.print(&input);
            if !self.seen.is_new(&text) {
                continue;
            }
            match self.duel.compare(&text)? {
                Comparison::Same => self.agreed += 1,
                Comparison::Unknown => {}
                Comparison::Slow => {
                    let growing = given_up.iter().filter(|&&at| self.loosenings[at].changes_size());
                    let blamed = growing.max().or(given_up.last());
                    if let Some(&at) = blamed {
                        self.credits[at] -= 2;
                    }
                    return Ok(());
                }
                Comparison::Differs(_) => return self.follow(Trail { text, given_up }),
            }
        }
        for at in given_up {
            self.credits[at] = TOLERATED_HANGS.min(self.credits[at] + 1);
        }
        Ok(())
    }

    fn follow(&mut self, trail: Trail) -> Result<(), Halt<P::Error>> {
        let trail = self.tightened(trail, MENDINGS)?;
        if let Some((at, order)) =
            trail.given_up.iter().find_map(|&at| Some((at, self.loosenings[at].order()?)))
            && self.duel.has_sides_the_wrong_way(self.guess, order)?
        {
            self.credits[at] = i32::MIN / 2;
            return Ok(());
        }
        self.trails.retain(|known| !trail.given_up.iter().all(|at| known.given_up.contains(at)));
        let place =
            self.trails.partition_point(|known| self.doubt(&known.given_up) <= self.doubt(&trail.given_up));
        self.trails.insert(place, trail);
        self.trails.truncate(MOST_LEADS);
        Ok(())
    }

    /// Takes back each regularity, the likeliest promise first, that the failure does not need.
    fn tightened(&mut self, mut trail: Trail, mendings: usize) -> Result<Trail, Halt<P::Error>> {
        for taken_back in trail.given_up.clone().into_iter().rev() {
            let fewer: Vec<usize> = trail.given_up.iter().copied().filter(|&at| at != taken_back).collect();
            let Some(tighter) = self.problem(&fewer, false) else { continue };
            if tighter.parse(&trail.text, Strictness::Lenient).is_ok() {
                trail.given_up = fewer;
                continue;
            }
            let looser = self
                .problem(&trail.given_up, false)
                .filter(|_| mendings > 0 && self.loosenings[taken_back].order().is_none());
            let Some(input) = looser.and_then(|looser| looser.parse(&trail.text, Strictness::Lenient).ok())
            else {
                continue;
            };
            for _ in 0..mendings {
                let Some(text) =
                    tighter.mended(input.clone(), &mut self.dice).map(|mended| tighter.print(&mended))
                else {
                    continue;
                };
                if matches!(self.duel.compare(&text)?, Comparison::Differs(_)) {
                    trail = Trail { text, given_up: fewer };
                    break;
                }
            }
        }
        Ok(trail)
    }

    /// `None` if an ordinary run passes after all.
    fn shrunk(&mut self, trail: &Trail) -> Result<Option<Lead>, Halt<P::Error>> {
        let Some(mut problem) = self.problem(&trail.given_up, true) else { return Ok(None) };
        problem.mistakes.clear();
        let given = Vec::from_iter(problem.parse(&trail.text, Strictness::Lenient));
        let usual = self.duel.settings.for_lab(self.duel.program.facts());
        let options = lab::Options { given: &given, extent: Extent::Given, has_checked: false, ..usual };
        let report = lab::judge(&problem, &options, &|request: Request| self.duel.program.run(request))?;
        let Some(found) = report.counterexample else { return Ok(None) };
        let Trail { text, given_up } =
            self.tightened(Trail { text: problem.print(&found.input), given_up: trail.given_up.clone() }, 0)?;
        let mut words: Vec<_> = given_up.iter().rev().map(|&at| self.loosenings[at].words.clone()).collect();
        words.dedup();
        let got =
            found.run.extra.crash.map_or_else(|| escaped(found.run.output.trim_ascii()), |crash| crash.words);
        let is_likely = self.doubt(&given_up) < LIKELY;
        Ok(Some(Lead {
            given_up: words,
            is_likely,
            verdict: found.verdict,
            input: text,
            expected: found.expected,
            got,
            file: None,
        }))
    }
}
