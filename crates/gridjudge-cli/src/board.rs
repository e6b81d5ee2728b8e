//! Where a command's input comes from: a file, standard input, the example or a map.

use std::path::{Path, PathBuf};

use gridjudge::problems::Kind;
use gridjudge::{InputError, Pos};
use gridjudge_core::text::{Reader, Strictness, read_map};
use gridjudge_core::{Localize, Puzzle, msg};

use crate::failure::Failure;
use crate::files::{self, Source};
use crate::ui;
use crate::usage::values::{self, MoveLimit};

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

    /// Reads the input, from `file` unless a flag says otherwise.
    pub fn load<P: Puzzle>(&self, kind: Kind, file: Option<&Path>) -> Result<P::Input, Failure> {
        if let (Some(flag), Some(_)) = (self.instead_of_file(), file) {
            return Err(msg!("usage-conflict", name = flag, other = "FILE").into());
        }
        if self.max_presses.is_some() && P::INFO.move_limit.is_none() {
            return Err(not_for::<P>("--max-presses"));
        }
        let input = if let (Some(map), Some(from), Some(to)) = (&self.map, self.from, self.to) {
            self.load_map::<P>(map, from, to)?
        } else if self.example {
            P::example()
        } else {
            self.load_text::<P>(kind, files::open(file.unwrap_or(Path::new("-")))?)?
        };
        Ok(match self.max_presses {
            Some(MoveLimit(limit)) => P::with_move_limit(input, limit),
            None => input,
        })
    }

    fn load_text<P: Puzzle>(&self, kind: Kind, mut source: Source) -> Result<P::Input, Failure> {
        let mut reader = Reader::new(
            &mut source.bytes,
            if self.strict { Strictness::Contest } else { Strictness::Lenient },
        );
        let input = P::read(&mut reader)
            .map_err(|error| Failure::in_file(&source.name, &error).hint(kind.mix_up(&reader)))?;
        if let Some(title) = reader.title() {
            ui::note(&msg!("input-title-skipped", title = title.chars().take(60).collect::<String>()));
        }
        Ok(input)
    }

    fn load_map<P: Puzzle>(&self, map: &Path, from: Pos, to: Pos) -> Result<P::Input, Failure> {
        let on_map = P::ON_MAP.ok_or_else(|| not_for::<P>("--map"))?;
        let walls = read_with(map, read_map)?;
        match &self.obstacles {
            Some(obstacles) => read_with(obstacles, |reader| on_map(walls, from, to, Some(reader))),
            None => on_map(walls, from, to, None).map_err(|error| error.message().into()),
        }
    }
}

fn read_with<T>(path: &Path, read: impl FnOnce(&mut Reader) -> Result<T, InputError>) -> Result<T, Failure> {
    let mut source = files::open(path)?;
    read(&mut Reader::new(&mut source.bytes, Strictness::Lenient))
        .map_err(|error| Failure::in_file(&source.name, &error))
}

fn not_for<P: Puzzle>(flag: &str) -> Failure {
    msg!("usage-not-for-puzzle", name = flag, puzzle = P::INFO.name).into()
}
