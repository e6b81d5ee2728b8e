//! A format as a statement would put it.

use super::expr::Expr;
use super::parts::{Cases, Domain, Field, Format, Line, List, Rule, Spelling};
use crate::messages::Message;
use crate::msg;

fn code(text: &str) -> String {
    format!("`{text}`")
}

impl Format {
    /// What the lines of an input are, a sentence each.
    pub fn words(&self) -> Vec<Message> {
        let cases = match &self.cases {
            Cases::One => None,
            Cases::Counted { name, .. } => Some(msg!("format-cases", name = code(name))),
            Cases::UntilZeros { .. } => Some(msg!("format-until-zeros")),
        };
        let lines = self.lines.iter().filter_map(|line| match line {
            Line::Numbers(line) => {
                Some(msg!("format-numbers", names = code(&Self::names(self.fields(line)))))
            }
            Line::Grid => self.grid_words(),
            Line::Text => None,
            Line::List(list) => Some(self.list_words(&self.lists[*list])),
        });
        cases.into_iter().chain(lines).collect()
    }

    fn grid_words(&self) -> Option<Message> {
        let board = self.board.as_ref()?;
        let Spelling::Rows { spaced, gap } = board.spelling else { return None };
        let [layers, rows, cols] = board.sides.map(|side| code(&self.expr(side).text()));
        let row = values_words(&cols, spaced, &board.symbols.listed());
        let grid = match self.reach(board.sides[0]).end() {
            1 => msg!("format-grid", rows = rows, row = row),
            _ => msg!("format-layers", layers = layers, rows = rows, row = row),
        };
        Some(if gap { msg!("format-gap", grid = grid) } else { grid })
    }

    pub(super) fn length_words(&self, list: &List) -> String {
        match self.unstated_length(list).map(|number| &number.field.domain) {
            Some(Domain::Between(least, most)) => format!("{}..{}", least.text(), most.text()),
            _ => self.expr(list.length).text(),
        }
    }

    fn list_words(&self, list: &List) -> Message {
        let length = code(&self.length_words(list));
        let mut words = match (list.inline, &list.fields[0].domain) {
            (Some(spaced), Domain::Among(symbols)) => {
                msg!("format-commands", row = values_words(&length, spaced, &symbols.listed()))
            }
            _ => msg!("format-list", length = length, names = code(&Self::names(&list.fields))),
        };
        if list.increasing {
            words = msg!("format-increasing", list = words, name = code(&list.fields[0].name));
        } else if list.distinct {
            words = msg!("format-distinct", list = words);
        }
        words
    }

    /// The range of every number, and the rules of the board.
    pub fn limits(&self) -> Vec<Message> {
        let mut limits = Vec::new();
        if let Cases::Counted { name, least, most, .. } = &self.cases {
            let most = most.map(|most| format!(" ≤ {most}")).unwrap_or_default();
            limits.push(msg!("literal", text = format!("{least} ≤ {name}{most}")));
        }
        for line in &self.lines {
            let fields: Vec<String> = match line {
                Line::Numbers(line) => self.fields(line).map(Field::range).collect(),
                Line::List(list) if self.lists[*list].inline.is_none() => {
                    self.lists[*list].fields.iter().map(Field::range).collect()
                }
                _ => continue,
            };
            limits.push(msg!("literal", text = fields.join(", ")));
        }
        limits.extend(self.rules.iter().map(Rule::words));
        limits
    }
}

fn values_words(count: &str, spaced: bool, symbols: &str) -> Message {
    if spaced { msg!("format-spaced") } else { msg!("format-packed") }
        .with("count", count)
        .with("symbols", code(symbols))
}

impl Field {
    fn range(&self) -> String {
        match &self.domain {
            Domain::Between(least, most) => format!("{} ≤ {} ≤ {}", least.text(), self.name, most.text()),
            Domain::Among(symbols) => format!("{}: {}", self.name, code(&symbols.listed())),
        }
    }
}

impl Rule {
    pub(super) fn words(&self) -> Message {
        let (words, symbols) = match self {
            Self::Border(symbols) => (msg!("format-border"), symbols),
            Self::Cell { at: [row, col], symbols } => {
                (msg!("format-cell", row = row.text(), col = col.text()), symbols)
            }
            Self::Count { symbols, least, most } => {
                let words = match most {
                    None => msg!("format-at-least"),
                    Some(most) if most == least => msg!("format-exactly"),
                    Some(most) if *least == Expr::Number(0) => msg!("format-at-most", most = most.text()),
                    Some(most) => msg!("format-between", most = most.text()),
                };
                (words.with("least", least.text()), symbols)
            }
        };
        words.with("symbols", code(&symbols.listed()))
    }
}
