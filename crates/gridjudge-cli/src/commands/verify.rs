//! `gridjudge verify`: replaying a witness by the rules.

use std::path::PathBuf;

use gridjudge_core::text::Reader;
use gridjudge_core::{Localize, msg};

use crate::board::{BoardArgs, not_for};
use crate::failure::{Failure, Finished, Status};
use crate::puzzle::Puzzle;
use crate::{files, ui};

#[derive(clap::Args)]
#[command(override_usage = "gridjudge verify [OPTIONS] <PUZZLE> <FILE> <WITNESS_FILE>")]
pub struct Args {
    puzzle: Puzzle,
    file: Option<PathBuf>,
    witness_file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Finished {
        let problem = self.puzzle.load()?;
        let (file, witness_file) = match (self.file.as_deref(), self.witness_file.as_deref()) {
            (Some(file), Some(witness)) if files::is_stdin(file) && files::is_stdin(witness) => {
                return Err(msg!("usage-stdin-twice").into());
            }
            (file, Some(witness)) => (file, witness),
            (Some(witness), None) if self.board.instead_of_file().is_some() => (None, witness),
            _ => {
                return Err(Failure::new(msg!("usage-missing", name = "<WITNESS_FILE>"))
                    .hint(msg!("usage-see-help", command = "gridjudge verify")));
            }
        };
        let exact = problem.exact.as_deref().ok_or_else(|| not_for(problem, "verify"))?;
        let board = self.board.load_board(problem, exact, file)?;
        let mut source = files::open(witness_file)?;
        let mut reader = Reader::for_witness(&mut source.bytes);
        let value = board
            .verify(&mut reader)
            .map_err(|error| Failure::in_file(&source.name, &error))?
            .map_err(|error| {
                let limit =
                    exact.move_limit().filter(|_| self.board.max_presses.is_none() && error.is_past_limit());
                let hint = limit.map(|limit| msg!("verify-past-limit", limit = limit));
                Failure::new(error.message()).status(Status::Wrong).hint(hint)
            })?;
        ui::out_plain(format!("{value}\n"))?;
        Ok(Status::Done)
    }
}
