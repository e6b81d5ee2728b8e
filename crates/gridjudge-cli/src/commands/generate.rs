//! `gridjudge gen`: one input from a family, or the list of families.

use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::lab::{self, Family, MAX_SIZE};
use gridjudge_core::{Message, msg};

use crate::failure::{Failure, Finished, Status};
use crate::ui::{self, paint, tr};
use crate::usage::values::{PuzzleName, one_of};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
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

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        if self.list {
            ui::out(&family_table::<P>())?;
            return Ok(Status::Done);
        }
        let family = self.family.as_deref().map_or(Ok(&P::FAMILIES[0]), family::<P>)?;
        let size = self.size.as_deref().map_or(Ok(*P::CONTEST_SIDES.end()), size::<P>)?;
        let seed = self.seed.unwrap_or_else(|| {
            // Short enough to type again.
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            ui::note(&msg!("gen-seed-chosen", seed = seed));
            seed
        });
        ui::out_plain(lab::generate::<P>(family, size, seed).to_string())?;
        Ok(Status::Done)
    }
}

fn refusal(name: &str, value: &str, reason: Message) -> Failure {
    msg!("usage-bad-value", name = name, value = value, reason = reason).into()
}

fn family<P: Complete>(name: &str) -> Result<&'static Family, Failure> {
    lab::family::<P>(name).ok_or_else(|| {
        let names: Vec<&str> = P::FAMILIES.iter().map(|family| family.name).collect();
        refusal("--family", name, one_of(name, &names)).hint(msg!("gen-see-list", puzzle = P::INFO.name))
    })
}

fn size<P: Complete>(text: &str) -> Result<usize, Failure> {
    let least = *P::CONTEST_SIDES.start();
    let size = text.parse().ok().filter(|size| (least..=MAX_SIZE).contains(size));
    size.ok_or_else(|| refusal("--size", text, msg!("gen-whole-number-between", min = least, max = MAX_SIZE)))
}

fn family_table<P: Complete>() -> String {
    let width = P::FAMILIES.iter().map(|family| family.name.len()).max().unwrap_or(0);
    let mut table = String::new();
    for family in P::FAMILIES {
        let name = paint(ui::ACCENT, ui::pad(family.name, width));
        let _ = writeln!(table, "{name}  {}", tr(&lab::family_words::<P>(family)));
    }
    table
}
