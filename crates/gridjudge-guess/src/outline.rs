//! A description in parts that can be changed one at a time, and its text.

use std::fmt::Write;

use gridjudge_core::{Cell, Lang, msg};

use crate::layout::Cases;

#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub cases: Cases,
    pub most_cases: usize,
    pub lines: Vec<Line>,
    pub rules: Vec<Rule>,
    pub assumptions: Vec<String>,
    pub wall: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Line {
    Numbers(Vec<Field>),
    Grid {
        sides: [String; 3],
        spelling: String,
        alphabet: Alphabet,
    },
    /// `head` is all before the colon.
    List {
        head: String,
        fields: Vec<Field>,
    },
    Cells {
        length: String,
        sides: [String; 2],
        first: i64,
    },
    Commands {
        length: String,
        spelling: String,
        alphabet: Alphabet,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub role: Role,
    /// As far as the samples go.
    pub least: i64,
    pub most: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Side,
    Length,
    /// The second side of boards that were all square, and the name of the first.
    Twin(String),
    /// Its range, in terms of a side.
    Coordinate(String),
    /// Its only values.
    Among(String),
}

/// The symbols of a grid or of commands, as ranges, from the simplest on.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    pub runs: Vec<[Cell; 2]>,
    pub are_letters: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// Without a `most` there may be any number.
    Count {
        symbols: String,
        least: usize,
        most: Option<usize>,
    },
    Other(String),
}

/// What a description says besides its input.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    /// Lower-case letters, digits and hyphens.
    pub name: &'a str,
    /// The name of its file, with no `'` or control character in it.
    pub reference: Option<&'a str>,
    /// The language of the comments.
    pub lang: Lang,
}

impl Alphabet {
    /// Neighbours join into one range.
    pub fn of(cells: impl IntoIterator<Item = Cell>, are_letters: bool) -> Self {
        // `#..%` would read as nothing that a statement says.
        let joins = |cell: Cell| !are_letters || (cell as u8).is_ascii_alphanumeric();
        let mut runs: Vec<[Cell; 2]> = Vec::new();
        for cell in cells {
            match runs.last_mut() {
                Some([_, last]) if *last + 1 == cell && joins(*last) && joins(cell) => *last = cell,
                _ => runs.push([cell, cell]),
            }
        }
        Self { runs, are_letters }
    }

    pub fn text(&self) -> String {
        let spelled =
            |cell: Cell| if self.are_letters { char::from(cell as u8).to_string() } else { cell.to_string() };
        let run = |&[first, last]: &[Cell; 2]| match last - first {
            0 => spelled(first),
            1 => format!("{} {}", spelled(first), spelled(last)),
            _ => format!("{}..{}", spelled(first), spelled(last)),
        };
        self.runs.iter().map(run).collect::<Vec<_>>().join(" ")
    }
}

impl Field {
    fn text(&self) -> String {
        match &self.role {
            Role::Twin(side) => format!("{}:{side}", self.name),
            Role::Coordinate(values) | Role::Among(values) => format!("{}:{values}", self.name),
            _ => format!("{}:{}..{}", self.name, self.least, self.most),
        }
    }
}

impl Line {
    pub fn fields(&self) -> &[Field] {
        if let Self::Numbers(fields) | Self::List { fields, .. } = self { fields } else { &[] }
    }

    pub fn fields_mut(&mut self) -> &mut [Field] {
        if let Self::Numbers(fields) | Self::List { fields, .. } = self { fields } else { &mut [] }
    }

    fn text(&self) -> String {
        let fields = self.fields().iter().map(Field::text).collect::<Vec<_>>().join(" ");
        match self {
            Self::Numbers(_) => fields,
            Self::Grid { sides: [layers, rows, cols], spelling, alphabet } => {
                let layers = if layers == "1" { String::new() } else { format!("layers={layers} ") };
                format!("grid {layers}rows={rows} cols={cols} {spelling}: {}", alphabet.text())
            }
            Self::List { head, .. } => format!("{head}: {fields}"),
            Self::Cells { length, sides: [rows, cols], first } => {
                let first = if *first == 1 { "+1" } else { "" };
                format!("cells {length} rows={rows} cols={cols}: row{first} col{first}")
            }
            Self::Commands { length, spelling, alphabet } => {
                format!("commands {length} {spelling}: {}", alphabet.text())
            }
        }
    }
}

impl Rule {
    fn text(&self) -> String {
        match self {
            Self::Count { symbols, least, most: Some(most) } if least == most => {
                format!("count {symbols}: {least}")
            }
            Self::Count { symbols, least, most } => {
                format!("count {symbols}: {least}..{}", most.map(|most| most.to_string()).unwrap_or_default())
            }
            Self::Other(text) => text.clone(),
        }
    }
}

impl Outline {
    /// The usual grid problem, for a user to correct.
    pub fn usual() -> Self {
        let side = |name: &str| Field { name: name.to_owned(), role: Role::Side, least: 1, most: 50 };
        let grid = Line::Grid {
            sides: ["1", "N", "M"].map(str::to_owned),
            spelling: "spaced".to_owned(),
            alphabet: Alphabet::of([0, 1], false),
        };
        let lines = vec![Line::Numbers(vec![side("N"), side("M")]), grid];
        Self {
            cases: Cases::One,
            most_cases: 1,
            lines,
            rules: Vec::new(),
            assumptions: Vec::new(),
            wall: None,
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> + Clone {
        self.lines.iter().flat_map(Line::fields)
    }

    pub fn fields_mut(&mut self) -> impl Iterator<Item = &mut Field> {
        self.lines.iter_mut().flat_map(Line::fields_mut)
    }

    /// The grid's layers, rows and columns, as the description names them.
    pub fn sides(&self) -> Option<&[String; 3]> {
        self.lines
            .iter()
            .find_map(|line| if let Line::Grid { sides, .. } = line { Some(sides) } else { None })
    }

    /// The value of `input`.
    pub fn input(&self) -> String {
        const USUALLY_TRIED: usize = 5;
        let most = self.most_cases;
        let cases = match self.cases {
            Cases::One => None,
            Cases::Counted => Some(format!("cases T:1..{most}")),
            Cases::UntilZeros if most >= USUALLY_TRIED => Some("cases until zeros".to_owned()),
            Cases::UntilZeros => Some(format!("cases until zeros try ..{most}")),
        };
        let indent = if cases.is_some() { "  " } else { "" };
        let body = self.lines.iter().map(Line::text).chain(self.rules.iter().map(Rule::text));
        cases.into_iter().chain(body.map(|line| format!("{indent}{line}"))).map(|line| line + "\n").collect()
    }

    /// The whole `problem.toml`.
    pub fn description(&self, Heading { name, reference, lang }: Heading) -> String {
        let comment = |id: &'static str| {
            msg!(id).text(lang).lines().map(|line| ["# ", line, "\n"].concat()).collect::<String>()
        };
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\"));
        let mut text =
            format!("version = 1\nname = \"{name}\"\n{}seconds = 2\nmib = 512\n", comment("toml-limits"));
        text.extend(reference.map(|file| format!("reference = '{file}'\n")));
        let _ = write!(
            text,
            "\n{}input = \"\"\"\n{}\"\"\"\n",
            comment("toml-input"),
            self.input().replace('\\', "\\\\")
        );
        text.extend(self.wall.iter().map(|wall| format!("cells = {{ {} = \"wall\" }}\n", quoted(wall))));
        if !self.assumptions.is_empty() {
            let _ = write!(text, "\n{}assume = [\n", comment("toml-assume"));
            text.extend(self.assumptions.iter().map(|assumption| format!("    {},\n", quoted(assumption))));
            text += "]\n";
        }
        text + "\n" + &comment("toml-more")
    }
}
