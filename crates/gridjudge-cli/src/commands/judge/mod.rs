//! `gridjudge judge`.

use gridjudge::internal::{Complete, Kind, Task, msg};

use crate::failure::Finished;
use crate::usage::values::PuzzleName;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        Err(msg!("usage-unknown-command", name = "judge").into())
    }
}
