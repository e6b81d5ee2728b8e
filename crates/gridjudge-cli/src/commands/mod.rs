//! The commands. Each is written once, for any puzzle.

mod export;
mod generate;
mod judge;
mod list;
mod manual;
mod rules;
mod show;
mod solve;
mod verify;

use crate::failure::Finished;

// Deferred: only the arguments of the command that is run are built, which shortens start-up.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    List,
    Rules(rules::Args),
    Judge(judge::Args),
    Show(show::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Gen(generate::Args),
    Export(export::Args),
    Completions { shell: clap_complete::Shell },
    Man,
}

impl Command {
    pub fn run(self) -> Finished {
        match self {
            Self::List => list::run(),
            Self::Rules(args) => args.puzzle.run(args),
            Self::Judge(args) => args.puzzle.run(args),
            Self::Show(args) => args.puzzle.run(args),
            Self::Solve(args) => args.puzzle.run(args),
            Self::Verify(args) => args.puzzle.run(args),
            Self::Gen(args) => args.puzzle.run(args),
            Self::Export(args) => args.puzzle.run(args),
            Self::Completions { shell } => manual::completions(shell),
            Self::Man => manual::man_page(),
        }
    }
}
