//! `gridjudge verify`: replaying a witness by the rules.

use std::path::PathBuf;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::text::Reader;
use gridjudge_core::{Localize, msg};

use crate::board::BoardArgs;
use crate::failure::{Failure, Finished, Status};
use crate::usage::values::PuzzleName;
use crate::{files, ui};

#[derive(clap::Args)]
#[command(override_usage = "gridjudge verify [OPTIONS] <PUZZLE> <FILE> <WITNESS_FILE>")]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
    file: Option<PathBuf>,
    witness_file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArgs,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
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
        let input = self.board.load::<P>(self.puzzle, file)?;
        let mut source = files::open(witness_file)?;
        let mut reader = Reader::for_witness(&mut source.bytes);
        let witness = P::read_witness(&mut reader).map_err(|error| Failure::in_file(&source.name, &error))?;

        let value = P::verify(&input, &witness).map_err(|error| {
            let limit = P::INFO.move_limit.filter(|_| self.board.max_presses.is_none());
            let is_to_blame = |_: &u64| {
                P::verify(&P::with_move_limit(input.clone(), None), &witness).as_ref() != Err(&error)
            };
            let hint = limit.filter(is_to_blame).map(|limit| msg!("verify-past-limit", limit = limit));
            Failure::new(error.message()).status(Status::Wrong).hint(hint)
        })?;
        ui::out_plain(format!("{value}\n"))?;
        Ok(Status::Done)
    }
}
