//! Where a command's input comes from: a file, standard input, the example or a map.

use std::path::{Path, PathBuf};

use gridjudge::{InputError, Pos, problems};
use gridjudge_core::problem::{Board, Exact};
use gridjudge_core::text::{Reader, Strictness, read_map};
use gridjudge_core::{Input, Localize, Message, Problem, msg};

use crate::failure::Failure;
use crate::files::{self, Source};
use crate::usage::values::{self, MoveLimit};
use crate::{statement, ui};

#[derive(clap::Args)]
pub struct BoardArgs {
    #[arg(long)]
    example: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "N|none", value_parser = values::move_limit)]
    pub max_presses: Option<MoveLimit>,
    #[arg(long, value_name = "FILE", requires_all = ["from", "to"], conflicts_with_all = ["example", "strict"])]
    map: Option<PathBuf>,
    #[arg(long, value_name = "ROW,COL", requires = "map", value_parser = values::place)]
    from: Option<Pos>,
    #[arg(long, value_name = "ROW,COL", requires = "map", value_parser = values::place)]
    to: Option<Pos>,
    #[arg(long, value_name = "FILE", requires = "map")]
    obstacles: Option<PathBuf>,
}

impl BoardArgs {
    /// The flag that stands in for FILE, if one was given.
    pub fn instead_of_file(&self) -> Option<&'static str> {
        self.map.as_ref().map(|_| "--map").or(self.example.then_some("--example"))
    }

    /// The files that [`Self::load`] reads.
    pub fn files<'a>(&'a self, file: Option<&'a Path>) -> Vec<&'a Path> {
        let file = self.instead_of_file().is_none().then(|| file.unwrap_or(Path::new("-")));
        [file, self.map.as_deref(), self.obstacles.as_deref()].into_iter().flatten().collect()
    }

    /// Reads an input within the problem's limits, from `file` unless a flag says otherwise.
    pub fn load(&self, problem: &Problem, file: Option<&Path>) -> Result<Input, Failure> {
        self.check(problem, file)?;
        if self.map.is_some() {
            return Err(not_for(problem, "--map"));
        }
        if self.example {
            statement::example(problem)
        } else {
            self.read(problem, file, |reader| problem.read(reader))
        }
    }

    /// Likewise, for a problem with a fast solver: a board of any size.
    pub fn load_board(
        &self,
        problem: &Problem,
        exact: &dyn Exact,
        file: Option<&Path>,
    ) -> Result<Box<dyn Board>, Failure> {
        self.check(problem, file)?;
        let board = if let (Some(map), Some(from), Some(to)) = (&self.map, self.from, self.to) {
            self.load_map(problem, exact, map, [from, to])?
        } else if self.example || self.strict {
            let text = problem.print(&self.load(problem, file)?);
            exact
                .read(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient))
                .map_err(|error| error.message())?
        } else {
            self.read(problem, file, |reader| exact.read(reader))?
        };
        Ok(match self.max_presses {
            Some(MoveLimit(limit)) => board.with_move_limit(limit),
            None => board,
        })
    }

    fn check(&self, problem: &Problem, file: Option<&Path>) -> Result<(), Failure> {
        if let (Some(flag), Some(_)) = (self.instead_of_file(), file) {
            return Err(msg!("usage-conflict", name = flag, other = "FILE").into());
        }
        let has_limit = problem.exact.as_ref().is_some_and(|exact| exact.move_limit().is_some());
        if self.max_presses.is_some() && !has_limit { Err(not_for(problem, "--max-presses")) } else { Ok(()) }
    }

    fn read<T>(
        &self,
        problem: &Problem,
        file: Option<&Path>,
        read: impl FnOnce(&mut Reader) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let Source { name, mut bytes } = files::open(file.unwrap_or(Path::new("-")))?;
        let mut reader =
            Reader::new(&mut bytes, if self.strict { Strictness::Contest } else { Strictness::Lenient });
        let input = read(&mut reader)
            .map_err(|error| Failure::in_file(&name, &error).hint(mix_up(problem, reader.head())))?;
        if let Some(title) = reader.title() {
            ui::note(&msg!("input-title-skipped", title = title.chars().take(60).collect::<String>()));
        }
        Ok(input)
    }

    fn load_map(
        &self,
        problem: &Problem,
        exact: &dyn Exact,
        map: &Path,
        ends: [Pos; 2],
    ) -> Result<Box<dyn Board>, Failure> {
        let walls = read_with(map, read_map)?;
        let board = match &self.obstacles {
            Some(obstacles) => {
                read_with(obstacles, |reader| exact.on_map(walls, ends, Some(reader)).transpose())?
            }
            None => exact.on_map(walls, ends, None).transpose().map_err(|error| error.message())?,
        };
        board.ok_or_else(|| not_for(problem, "--map"))
    }
}

/// If a text that failed as this problem's input looks like something else, says so.
fn mix_up(problem: &Problem, head: &[u8]) -> Option<Message> {
    if head.starts_with(b"type ") {
        return Some(msg!("input-looks-like-map"));
    }
    let others: Vec<&str> = problems::likelier_than(problem, head).iter().map(|other| other.name()).collect();
    (!others.is_empty()).then(|| msg!("input-looks-like", other = others.join(" / "), asked = problem.name()))
}

fn read_with<T>(path: &Path, read: impl FnOnce(&mut Reader) -> Result<T, InputError>) -> Result<T, Failure> {
    let mut source = files::open(path)?;
    read(&mut Reader::new(&mut source.bytes, Strictness::Lenient))
        .map_err(|error| Failure::in_file(&source.name, &error))
}

pub fn not_for(problem: &Problem, flag: &str) -> Failure {
    msg!("usage-not-for-puzzle", name = flag, puzzle = problem.name()).into()
}
