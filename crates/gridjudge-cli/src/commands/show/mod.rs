//! `gridjudge show`: the right play, in the terminal or as a file.

mod file;
mod keys;
mod playback;
mod terminal;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridjudge::Stop;
use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::lab::{self, Mistake};
use gridjudge_core::scene::{Refusal, Replay, Theme};
use gridjudge_core::{Localize, Message, msg};

use self::file::Format;
use crate::board::BoardArgs;
use crate::failure::{Failure, Finished, Status};
use crate::output::Output;
use crate::solving::{self, LimitArgs};
use crate::usage::values::{self, PuzzleName};
use crate::{files, interrupt, ui};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PuzzleName)]
    pub puzzle: Kind,
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
    #[arg(long, value_name = "ID", conflicts_with = "max_presses")]
    mistake: Option<String>,
    #[arg(long, value_name = "light|dark", value_parser = theme())]
    theme: Option<Theme>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(["light", "dark"])
        .map(|name| if name == "dark" { Theme::Dark } else { Theme::Light })
}

impl Task for Args {
    type Output = Finished;

    fn run<P: Complete>(self) -> Finished {
        let format = self.output.as_deref().map(Format::of).transpose()?;
        if self.theme.is_some() && !matches!(format, Some(Format::Svg | Format::Gif)) {
            return Err(msg!("show-theme-unused").into());
        }
        let inputs = self.board.files(self.file.as_deref());
        let file = self.output.as_deref().map(|path| Output::claim(path, self.force, &inputs)).transpose()?;
        let replay = self.replay::<P>()?;
        let (Some(path), Some(file), Some(format)) = (&self.output, file, format) else {
            return terminal::show(&replay);
        };
        let bytes = format.draw(&replay, &self.input_name(), self.theme.unwrap_or_default())?;
        file.write(&bytes)?;
        ui::note(&msg!("show-written", path = files::shown(path)));
        Ok(Status::Done)
    }
}

impl Args {
    fn replay<P: Complete>(&self) -> Result<Replay, Failure> {
        let mistake = self.mistake.as_deref().map(find_mistake::<P>).transpose()?;
        let input = self.board.load::<P>(self.puzzle, self.file.as_deref())?;
        let input = match mistake {
            Some(mistake) if self.board.instead_of_file() == Some("--example") => {
                lab::telling_input::<P>(mistake)
            }
            Some(_) if !lab::is_contest::<P>(&input) => return Err(refused::<P>(Refusal::TooLargeToModel)),
            _ => input,
        };
        let replay = self.limits.run(|budget| {
            let solution = P::solve(&input, budget).map_err(|unproved| solving::failure(&unproved))?;
            let replay = match mistake {
                Some(mistake) => Replay::of_mistake::<P>(&input, &solution, mistake, budget),
                None => Replay::of_solution::<P>(&input, &solution, budget),
            };
            replay.map_err(refused::<P>)
        })?;
        if interrupt::raised() { Err(refused::<P>(Refusal::Stopped(Stop::Cancelled))) } else { Ok(replay) }
    }

    /// Without its folders, since the file is made to be passed on.
    fn input_name(&self) -> String {
        let file = self.file.as_deref().filter(|path| !files::is_stdin(path));
        file.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn find_mistake<P: Complete>(id: &str) -> Result<&'static Mistake<P::Model>, Message> {
    lab::mistake::<P>(id).ok_or_else(|| {
        let ids: Vec<&str> = P::MISTAKES.iter().map(|mistake| mistake.id).collect();
        msg!("usage-bad-value", value = id, name = "--mistake", reason = values::one_of(id, &ids))
    })
}

fn refused<P: Complete>(refusal: Refusal) -> Failure {
    let failure = Failure::new(refusal.message());
    match refusal {
        Refusal::TooLong | Refusal::TooCrowded => {
            failure.hint(msg!("show-hint-witness", puzzle = P::INFO.name))
        }
        Refusal::TooLargeToModel => failure.hint(msg!("show-hint-small-board")),
        Refusal::Stopped(Stop::Cancelled) => failure.status(Status::Interrupted),
        Refusal::Stopped(Stop::Memory) => failure.status(Status::Unproved).hint(msg!("solve-more-memory")),
        Refusal::Stopped(_) => failure.status(Status::Unproved).hint(msg!("solve-more-time")),
    }
}
