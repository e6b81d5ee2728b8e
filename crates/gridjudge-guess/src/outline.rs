//! A description in parts that can be changed one at a time, and its text.

use std::fmt::Write;

use gridjudge_core::call::{Base, Function, Parameter, Signature, Type};
use gridjudge_core::problem::Venue;
use gridjudge_core::{Lang, msg};

use crate::alphabet::Alphabet;
use crate::layout::Cases;
use crate::regularity::{Regularity, Rule};

#[derive(Clone)]
pub(crate) struct Outline {
    pub cases: Cases,
    pub most_cases: usize,
    pub lines: Vec<Line>,
    pub kept: Vec<Regularity>,
    pub wall: Option<String>,
    pub call: Option<Call>,
}

/// What a function's description has besides.
#[derive(Clone)]
pub(crate) struct Call {
    pub signature: Signature,
    pub venue: Venue,
    /// For each line, the parameter that it is.
    pub holders: Vec<Option<String>>,
    /// The line of each parameter that is one of a few words.
    pub choices: Vec<String>,
}

impl Call {
    /// A square's second side is no number of its own, unless it is a parameter.
    fn line(&self, at: usize, line: &Line, text: impl Fn(&Line) -> String) -> String {
        let is_there = |field: &&Field| {
            !matches!(field.role, Role::Twin(_))
                || self.signature.parameters.iter().any(|own| own.name == field.name)
        };
        match &self.holders[at] {
            Some(name) => format!("{name} = {}", text(line)),
            None => text(&Line::Numbers(line.fields().iter().filter(is_there).cloned().collect())),
        }
    }

    fn first_lines(&self) -> impl Iterator<Item = String> {
        let cases = (self.venue == Venue::LeetCode).then(|| "cases until end".to_owned());
        [format!("call {}", self.signature)].into_iter().chain(cases)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Line {
    Numbers(Vec<Field>),
    Grid {
        /// Its layers, rows and columns.
        sides: [String; 3],
        spaced: bool,
        has_gap: bool,
        alphabet: Alphabet,
    },
    List {
        length: String,
        fields: Vec<Field>,
        /// Whether its records share one line.
        is_inline: bool,
    },
    Cells {
        length: String,
        sides: [String; 2],
        first: i64,
    },
    Commands {
        length: String,
        spaced: bool,
        alphabet: Alphabet,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub role: Role,
    /// As far as the samples go, or as the user says.
    pub least: i64,
    pub most: i64,
    /// The two ends as the user gave them, which may name other numbers.
    pub stated: Option<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Side,
    Length,
    /// In every sample it equals this earlier number, so which of the two is which size is unknown.
    Twin(String),
    /// Its range in terms of other numbers: as a description has it, and its two ends.
    Coordinate(String, [String; 2]),
    /// Its only values.
    Among(Vec<String>),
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

/// How many cells hold one of these symbols. Without a `most` there may be any number.
pub(crate) struct Count<'a> {
    pub symbols: &'a str,
    pub least: usize,
    pub most: Option<usize>,
}

impl Field {
    pub fn is_coordinate(&self) -> bool {
        matches!(self.role, Role::Coordinate(..))
    }

    /// Whether its value is neither a size nor one of a few.
    pub fn is_free(&self) -> bool {
        self.role == Role::Plain || self.is_coordinate()
    }

    pub fn is_size(&self) -> bool {
        matches!(self.role, Role::Side | Role::Length)
    }

    pub fn ends(&self) -> [String; 2] {
        match (&self.stated, &self.role) {
            (Some(ends), _) | (_, Role::Coordinate(_, ends)) => ends.clone(),
            _ => [self.least, self.most].map(|end| end.to_string()),
        }
    }

    fn text(&self, kept: &[Regularity]) -> String {
        let permuted = kept.iter().find_map(|kept| match &kept.rule {
            Rule::Permutation(name, ends) if *name == self.name => Some(ends.join("..")),
            _ => None,
        });
        if let Some(range) = permuted.filter(|_| self.stated.is_none()) {
            return format!("{}:permutation({range})", self.name);
        }
        let values = match (&self.role, &self.stated) {
            (Role::Twin(first), _) => first.clone(),
            (Role::Coordinate(range, _), None) => range.clone(),
            (Role::Among(values), None) if values.len() == 1 => format!("{}|", values[0]),
            (Role::Among(values), None) => values.join("|"),
            _ => self.ends().join(".."),
        };
        format!("{}:{values}", self.name)
    }
}

impl Line {
    pub fn fields(&self) -> &[Field] {
        if let Self::Numbers(fields) | Self::List { fields, .. } = self { fields } else { &[] }
    }

    pub fn fields_mut(&mut self) -> &mut [Field] {
        if let Self::Numbers(fields) | Self::List { fields, .. } = self { fields } else { &mut [] }
    }

    pub fn alphabet_mut(&mut self) -> Option<&mut Alphabet> {
        if let Self::Grid { alphabet, .. } | Self::Commands { alphabet, .. } = self {
            Some(alphabet)
        } else {
            None
        }
    }

    /// `traits` are those of a list, each after a space.
    fn text(&self, traits: &str, kept: &[Regularity]) -> String {
        let fields = self.fields().iter().map(|field| field.text(kept)).collect::<Vec<_>>().join(" ");
        let spelling = |spaced: &bool| if *spaced { "spaced" } else { "packed" };
        match self {
            Self::Numbers(_) => fields,
            Self::Grid { sides: [layers, rows, cols], spaced, has_gap, alphabet } => {
                let layers = if layers == "1" { String::new() } else { format!("layers={layers} ") };
                let gap = if *has_gap { " gap" } else { "" };
                format!("grid {layers}rows={rows} cols={cols} {}{gap}: {}", spelling(spaced), alphabet.text())
            }
            Self::List { length, is_inline, .. } => {
                format!("list {length}{}{traits}: {fields}", if *is_inline { " inline" } else { "" })
            }
            Self::Cells { length, sides: [rows, cols], first } => {
                let first = if *first == 1 { "+1" } else { "" };
                format!("cells {length} rows={rows} cols={cols}: row{first} col{first}")
            }
            Self::Commands { length, spaced, alphabet } => {
                format!("commands {length} {}{traits}: {}", spelling(spaced), alphabet.text())
            }
        }
    }
}

impl Outline {
    /// The lines that a case holds as lists, each with its place among all lines.
    pub fn lists(&self) -> impl Iterator<Item = (usize, &Line)> {
        self.lines
            .iter()
            .enumerate()
            .filter(|(_, line)| !matches!(line, Line::Numbers(_) | Line::Grid { .. }))
    }

    /// The usual grid problem, for a user to correct.
    pub fn usual() -> Self {
        let side =
            |name: &str| Field { name: name.to_owned(), role: Role::Side, least: 1, most: 50, stated: None };
        let (sides, alphabet) = (["1", "N", "M"].map(str::to_owned), Alphabet::of([0, 1], false));
        let grid = Line::Grid { sides, spaced: true, has_gap: false, alphabet };
        let lines = vec![Line::Numbers(vec![side("N"), side("M")]), grid];
        Self { cases: Cases::One, most_cases: 1, lines, kept: Vec::new(), wall: None, call: None }
    }

    /// Likewise for a function, as if it took only the grid.
    pub fn usual_for(function: &Function) -> Self {
        let (name, kind) = (function.parameters[0].clone(), Type { base: Base::Int, depth: 2 });
        let holders = vec![None, Some(name.clone())];
        let signature = Signature {
            name: function.name.clone(),
            parameters: vec![Parameter { name, kind }],
            result: function.result,
            returns_list: false,
        };
        Self {
            call: Some(Call { signature, venue: function.venue(), holders, choices: Vec::new() }),
            ..Self::usual()
        }
    }

    /// Without its regularities.
    pub fn bare(&self) -> Self {
        Self { kept: Vec::new(), ..self.clone() }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> + Clone {
        self.lines.iter().flat_map(Line::fields)
    }

    pub fn fields_mut(&mut self) -> impl Iterator<Item = &mut Field> {
        self.lines.iter_mut().flat_map(Line::fields_mut)
    }

    /// Whether two sides are given, and are equal in every sample.
    pub fn has_twin(&self) -> bool {
        self.call.is_none() && self.fields().any(|field| matches!(field.role, Role::Twin(_)))
    }

    /// The numbers outside the lists.
    pub fn header(&self) -> impl Iterator<Item = &Field> + Clone {
        self.lines.iter().filter(|line| matches!(line, Line::Numbers(_))).flat_map(Line::fields)
    }

    /// The grid's layers, rows and columns, as the description names them.
    pub fn sides(&self) -> Option<&[String; 3]> {
        self.lines
            .iter()
            .find_map(|line| if let Line::Grid { sides, .. } = line { Some(sides) } else { None })
    }

    /// The tightest that is kept, for each set of symbols.
    pub fn counts(&self) -> Vec<Count<'_>> {
        let mut counts: Vec<Count> = Vec::new();
        for kept in &self.kept {
            let (symbols, least, most) = match &kept.rule {
                Rule::AtLeast(symbols, least) => (symbols, *least, None),
                Rule::AtMost(symbols, most) => (symbols, 0, Some(*most)),
                _ => continue,
            };
            match counts.iter_mut().find(|count| count.symbols == symbols) {
                Some(count) => {
                    count.least = count.least.max(least);
                    count.most = count.most.into_iter().chain(most).min();
                }
                None => counts.push(Count { symbols, least, most }),
            }
        }
        counts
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
        let rules = || self.kept.iter().map(|kept| &kept.rule);
        let lines = self.lines.iter().enumerate().map(|(at, line)| {
            let traits = rules().filter_map(|rule| match rule {
                Rule::Trait(line, word) if *line == at => Some(*word),
                _ => None,
            });
            // What is increasing is distinct too.
            let traits = traits.max().map(|word| format!(" {word}")).unwrap_or_default();
            let text = |line: &Line| line.text(&traits, &self.kept);
            self.call.as_ref().map_or_else(|| text(line), |call| call.line(at, line, text))
        });
        let others =
            rules().filter_map(|rule| if let Rule::Line(text) = rule { Some(text.clone()) } else { None });
        let counts = self.counts().into_iter().map(|Count { symbols, least, most }| match most {
            Some(most) if most == least => format!("count {symbols}: {least}"),
            Some(most) => format!("count {symbols}: {least}..{most}"),
            None => format!("count {symbols}: {least}.."),
        });
        let indent = if cases.is_some() { "  " } else { "" };
        let choices = self.call.iter().flat_map(|call| call.choices.iter().cloned());
        let body = lines.chain(choices).chain(others).chain(counts).map(|line| format!("{indent}{line}"));
        self.call
            .iter()
            .flat_map(Call::first_lines)
            .chain(cases)
            .chain(body)
            .map(|line| line + "\n")
            .collect()
    }

    /// The whole `problem.toml`.
    pub fn description(&self, Heading { name, reference, lang }: Heading) -> String {
        let comment = |id: &'static str| {
            msg!(id).text(lang).lines().map(|line| ["# ", line, "\n"].concat()).collect::<String>()
        };
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\"));
        let mut text =
            format!("version = 1\nname = \"{name}\"\n{}seconds = 2\nmib = 512\n", comment("toml-limits"));
        text.extend(self.call.iter().map(|call| format!("site = \"{}\"\n", call.venue.id())));
        text.extend(reference.map(|file| format!("reference = '{file}'\n")));
        let _ = write!(
            text,
            "\n{}input = \"\"\"\n{}\"\"\"\n",
            comment("toml-input"),
            self.input().replace('\\', "\\\\")
        );
        text.extend(self.wall.iter().map(|wall| format!("cells = {{ {} = \"wall\" }}\n", quoted(wall))));
        let (mut assumed, mut unsaid) = (String::new(), String::new());
        for kept in &self.kept {
            let _ = match (&kept.rule, &kept.words) {
                (Rule::Assumption(line), _) => writeln!(assumed, "    {},", quoted(line)),
                (Rule::Habit(_), Some(words)) => writeln!(unsaid, "#   {}", words.text(lang)),
                _ => continue,
            };
        }
        if !assumed.is_empty() {
            let _ = write!(text, "\n{}assume = [\n{assumed}]\n", comment("toml-assume"));
        }
        if !unsaid.is_empty() {
            let _ = write!(text, "\n{}{unsaid}", comment("toml-unsaid"));
        }
        text + "\n" + &comment("toml-more")
    }
}
