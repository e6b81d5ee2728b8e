//! `gridjudge solve`: the answer, and the witness if it is asked for.

use std::path::PathBuf;
use std::time::Instant;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge::{Outcome, Solution};
use gridjudge_core::{Puzzle, msg};
use serde::Serialize;

use crate::board::BoardArgs;
use crate::failure::{Finished, Status};
use crate::output::Output;
use crate::solving::{self, LimitArgs};
use crate::ui;
use crate::usage::values::PuzzleName;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    witness: Option<PathBuf>,
    #[arg(long, requires = "witness")]
    force: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    puzzle: &'static str,
    output: Option<String>,
    answer: Option<u64>,
    proved: bool,
    lower_bound: Option<u64>,
    upper_bound: Option<u64>,
    witness: Option<&'a str>,
    solve_seconds: f64,
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        let inputs = self.board.files(self.file.as_deref());
        let witness_file =
            self.witness.as_deref().map(|path| Output::claim(path, self.force, &inputs)).transpose()?;
        let input = self.board.load::<P>(self.puzzle, self.file.as_deref())?;
        let (outcome, took) = self.limits.run(|budget| {
            let start = Instant::now();
            (P::solve(&input, budget), start.elapsed())
        });
        let best = best_play(&outcome);
        let wants_witness = self.json || self.witness.is_some();
        let witness =
            best.filter(|_| wants_witness).map(|(value, witness)| self.witness_text::<P>(value, witness));
        let answer = outcome.as_ref().ok().map(Solution::answer);
        let output = answer.map(|answer| P::INFO.output(answer));

        if self.json {
            ui::out_json(&Report {
                puzzle: P::INFO.name,
                output,
                answer: answer.flatten(),
                proved: outcome.is_ok(),
                lower_bound: outcome
                    .as_ref()
                    .map_or_else(|unproved| Some(unproved.lower_bound()), Solution::answer),
                upper_bound: best.map(|(value, _)| value),
                witness: witness.as_deref(),
                solve_seconds: took.as_secs_f64(),
            })?;
        } else if let Some(output) = output {
            ui::out_plain(output + "\n")?;
        }
        match (witness_file, &witness) {
            // The JSON holds the witness, and nothing may follow it.
            (Some(file), _) if self.json && file.is_stdout() => {}
            (Some(file), Some(text)) => file.write(text.as_bytes())?,
            (Some(file), None) => {
                file.write_nothing()?;
                if outcome.is_ok() {
                    ui::note(&msg!("solve-no-witness"));
                }
            }
            (None, _) => {}
        }
        match &outcome {
            Ok(_) => Ok(Status::Done),
            Err(unproved) => Err(solving::failure(unproved)
                .hint((best.is_some() && !wants_witness).then(|| msg!("solve-see-best")))),
        }
    }
}

impl Args {
    /// A witness past the contest's limit starts with a comment, for people, on the flag that it needs.
    fn witness_text<P: Puzzle>(&self, value: u64, witness: &P::Witness) -> String {
        match (self.board.max_presses, P::INFO.move_limit) {
            (Some(used), Some(usual)) if value > usual => format!("# max-presses {used}\n{witness}"),
            _ => witness.to_string(),
        }
    }
}

/// The best value found, proved or not, and its witness.
fn best_play<W>(outcome: &Outcome<W>) -> Option<(u64, &W)> {
    match outcome {
        Ok(solution) => solution.answer().zip(solution.witness()),
        Err(unproved) => unproved.best(),
    }
}
