//! `gridjudge solve`: the answer, and the witness if it is asked for.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Instant;

use gridjudge::{Outcome, Solution};
use gridjudge_core::problem::{Exact, single_number};
use gridjudge_core::{Problem, msg};
use serde::Serialize;

use crate::board::{BoardArgs, not_for};
use crate::failure::{Finished, Status};
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::solving::{self, LimitArgs};
use crate::{statement, ui};

#[derive(clap::Args)]
pub struct Args {
    puzzle: Puzzle,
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
    puzzle: &'a str,
    output: Option<String>,
    answer: Option<i64>,
    proved: bool,
    lower_bound: Option<i64>,
    upper_bound: Option<i64>,
    witness: Option<&'a str>,
    solve_seconds: f64,
}

impl Args {
    pub fn run(self) -> Finished {
        let problem = self.puzzle.load()?;
        match &problem.exact {
            Some(exact) => self.with_witness(problem, &**exact),
            None if self.witness.is_some() => Err(not_for(problem, "--witness")),
            None => self.by_oracle(problem),
        }
    }

    fn by_oracle(&self, problem: &Problem) -> Finished {
        let input = self.board.load(problem, self.file.as_deref())?;
        let start = Instant::now();
        let output = statement::answer(problem, &input)?;
        if self.json {
            let answer = single_number(&output);
            ui::out_json(&Report {
                puzzle: problem.name(),
                output: Some(output),
                answer,
                proved: true,
                lower_bound: answer,
                upper_bound: answer,
                witness: None,
                solve_seconds: start.elapsed().as_secs_f64(),
            })?;
        } else {
            ui::out_plain(statement::ended(output))?;
        }
        Ok(Status::Done)
    }

    fn with_witness(&self, problem: &Problem, exact: &dyn Exact) -> Finished {
        let inputs = self.board.files(self.file.as_deref());
        let witness_file =
            self.witness.as_deref().map(|path| Output::claim(path, self.force, &inputs)).transpose()?;
        let board = self.board.load_board(problem, exact, self.file.as_deref())?;
        let (outcome, took) = self.limits.run(|budget| {
            let start = Instant::now();
            (board.solve(budget), start.elapsed())
        });
        let best = best_play(&outcome);
        let wants_witness = self.json || self.witness.is_some();
        let witness =
            best.filter(|_| wants_witness).map(|(value, witness)| self.witness_text(exact, value, witness));
        let answer = outcome.as_ref().ok().map(Solution::answer);
        let output = answer.map(|answer| exact.output(answer));

        if self.json {
            ui::out_json(&Report {
                puzzle: problem.name(),
                output,
                answer: answer.flatten().map(u64::cast_signed),
                proved: outcome.is_ok(),
                lower_bound: outcome
                    .as_ref()
                    .map_or_else(|unproved| Some(unproved.lower_bound()), Solution::answer)
                    .map(u64::cast_signed),
                upper_bound: best.map(|(value, _)| value.cast_signed()),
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

    /// A witness past the contest's limit starts with a comment, for people, on the flag that it needs.
    fn witness_text(&self, exact: &dyn Exact, value: u64, witness: &dyn Display) -> String {
        match (self.board.max_presses, exact.move_limit()) {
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
