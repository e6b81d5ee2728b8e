//! `gridjudge gen`: one input from a family, or the list of families.

use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};

use gridjudge_core::problem::Family;
use gridjudge_core::text::MAX_SIDE;
use gridjudge_core::{Message, Problem, msg};

use crate::failure::{Failure, Finished, Status};
use crate::puzzle::Puzzle;
use crate::ui::{self, paint, tr};
use crate::usage::values::one_of;

#[derive(clap::Args)]
pub struct Args {
    puzzle: Puzzle,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    // The range depends on the puzzle, so the number is read where that is known.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    #[arg(long, conflicts_with_all = ["seed", "family", "size"])]
    list: bool,
}

impl Args {
    pub fn run(self) -> Finished {
        let problem = self.puzzle.load()?;
        if self.list {
            ui::out(&family_table(problem))?;
            return Ok(Status::Done);
        }
        let family = family(problem, &self.puzzle, self.family.as_deref())?;
        let exact = problem.exact.as_ref().filter(|exact| exact.has_family(family.name));
        let (least, usual) = problem.sizes().into_inner();
        let size = self
            .size
            .as_deref()
            .map_or(Ok(usual), |text| size(text, least, exact.map_or(usual, |_| MAX_SIDE)))?;
        let seed = self.seed.unwrap_or_else(|| {
            // Short enough to type again.
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            ui::note(&msg!("gen-seed-chosen", seed = seed));
            seed
        });
        let text = match exact {
            Some(exact) => exact.generate(family.name, size, seed).map(|board| board.to_string()),
            None => problem.generate(family, size, seed).map(|input| problem.print(&input)),
        };
        ui::out_plain(text.ok_or_else(|| msg!("gen-no-input", family = family.name, size = size))?)?;
        Ok(Status::Done)
    }
}

fn refusal(name: &str, value: &str, reason: Message) -> Failure {
    msg!("usage-bad-value", name = name, value = value, reason = reason).into()
}

fn family<'a>(problem: &'a Problem, puzzle: &Puzzle, name: Option<&str>) -> Result<&'a Family, Failure> {
    let Some(name) = name else { return Ok(problem.family("random").unwrap_or(&problem.families[0])) };
    problem.family(name).ok_or_else(|| {
        let names: Vec<&str> = problem.families.iter().map(|family| family.name).collect();
        refusal("--family", name, one_of(name, &names)).hint(msg!(
            "gen-see-list",
            command = crate::quote::command(["gen".into(), puzzle.word(), "--list".into()])
        ))
    })
}

fn size(text: &str, least: usize, most: usize) -> Result<usize, Failure> {
    let size = text.parse().ok().filter(|size| (least..=most).contains(size));
    size.ok_or_else(|| refusal("--size", text, msg!("gen-whole-number-between", min = least, max = most)))
}

fn family_table(problem: &Problem) -> String {
    let width = problem.families.iter().map(|family| family.name.len()).max().unwrap_or(0);
    let mut table = String::new();
    for family in &problem.families {
        let name = paint(ui::ACCENT, ui::pad(family.name, width));
        let about = problem.words(&format!("family-{}", family.name));
        let _ = writeln!(table, "{name}  {}", about.as_ref().map(tr).unwrap_or_default());
    }
    table
}
