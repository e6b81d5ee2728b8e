//! An input as the contest's exact text.

use super::parts::{Cases, Domain, Field, Format, Line, Spelling};
use crate::case::{Case, Cell, Input};

impl Format {
    pub fn print(&self, input: &Input) -> String {
        let mut text = String::with_capacity(2 * input.cells() + 8 * input.records() + 32);
        if let Cases::Counted { .. } = self.cases {
            text = format!("{}\n", input.cases.len());
        }
        for case in &input.cases {
            self.write_case(case, &mut text);
        }
        if let (Cases::UntilZeros { .. }, Some(Line::Numbers(first))) = (&self.cases, self.lines.first()) {
            write_line(&mut text, first.clone(), true, |_, text| text.push('0'));
        }
        text
    }

    fn write_case(&self, case: &Case, text: &mut String) {
        let values = self.values(case);
        for line in &self.lines {
            match line {
                Line::Numbers(line) => {
                    let numbers = self.fields(line).zip(&values[line.clone()]);
                    write_line(text, numbers, true, write_field);
                }
                Line::Grid => self.write_grid(case, text),
                Line::Text => {
                    text.extend(case.grid.cells().iter().filter_map(|&code| char::from_u32(code as u32)));
                }
                Line::List(index) => {
                    let (list, records) = (&self.lists[*index], &case.lists[*index]);
                    let fields = |record| list.fields.iter().zip(record);
                    match list.inline {
                        Some(spaced) => {
                            write_line(text, records.iter().flat_map(fields), spaced, write_field);
                        }
                        None => records
                            .iter()
                            .for_each(|record| write_line(text, fields(record), true, write_field)),
                    }
                }
            }
        }
    }

    fn write_grid(&self, case: &Case, text: &mut String) {
        let Some(board) = &self.board else { return };
        let Spelling::Rows { spaced, gap } = board.spelling else { return };
        for row in 0..case.grid.rows() {
            write_line(text, case.grid.row(row), spaced, |&cell, text| board.symbols.write(cell, text));
            if gap && (row + 1) % case.shape()[1] == 0 {
                text.push('\n');
            }
        }
    }
}

fn write_line<T>(
    text: &mut String,
    items: impl IntoIterator<Item = T>,
    spaced: bool,
    write: impl Fn(T, &mut String),
) {
    for (index, item) in items.into_iter().enumerate() {
        if spaced && index > 0 {
            text.push(' ');
        }
        write(item, text);
    }
    text.push('\n');
}

fn write_field((field, &value): (&Field, &i64), text: &mut String) {
    match &field.domain {
        Domain::Among(symbols) => symbols.write(value as Cell, text),
        Domain::Between(..) => text.push_str(itoa::Buffer::new().format(value)),
    }
}
