//! `gridjudge verify`: replaying a witness by the rules.

use std::path::PathBuf;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::text::Reader;
use gridjudge_core::{Localize, msg};

use crate::board::BoardArgs;
use crate::failure::{Failure, Finished, Status};
use crate::usage::values::{self, MoveLimit, PuzzleName};
use crate::{files, ui};

const RULE_COMMENT: &str = "# max-presses ";

/// The first line of a witness that is longer than the contest allows. With it
/// the witness says under which rule it holds, and so verifies without the flag.
pub fn stated_rule(limit: MoveLimit) -> String {
    format!("{RULE_COMMENT}{limit}")
}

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
        let mut input = self.board.load::<P>(self.puzzle, file)?;
        let mut source = files::open(witness_file)?;
        let mut reader = Reader::for_witness(&mut source.bytes);
        let witness = P::read_witness(&mut reader).map_err(|error| Failure::in_file(&source.name, &error))?;

        let stated =
            reader.title().and_then(|comment| values::move_limit(comment.strip_prefix(RULE_COMMENT)?).ok());
        if let (Some(stated), Some(usual), None) = (stated, P::INFO.move_limit, self.board.max_presses) {
            ui::note(&msg!("verify-own-limit", rule = stated_rule(stated), limit = usual));
            input = P::with_move_limit(input, stated.0);
        }
        let value = P::verify(&input, &witness)
            .map_err(|error| Failure::new(error.message()).status(Status::Wrong))?;
        ui::out_plain(format!("{value}\n"))?;
        Ok(Status::Done)
    }
}
