//! From text to an input, with the place of anything that is wrong.

use super::check::{Fault, Site};
use super::parts::{Board, Cases, Format, Line, List, Source};
use super::scan::{read_inline, read_numbers, read_record, read_row, record_span, spans};
use super::symbols::Symbols;
use crate::case::{Case, Cell, Input, Record};
use crate::grid::Grid;
use crate::msg;
use crate::text::{InputError, Place, Reader, Strictness, tokens};

/// Where no number of cases is stated, these keep a mistyped one from filling the memory.
pub(crate) const MAX_CASES: usize = 100_000;
const MAX_SIZE_IN_ALL: usize = 1 << 28;

impl Format {
    /// Reads a whole input leniently, and asks nothing of it but the format.
    pub fn read_text(&self, text: &str) -> Result<Input, InputError> {
        self.read(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient), &|_| Ok(()))
    }

    /// Reads a whole input. `require` says what else is wrong with a case that fits the format, and where.
    pub fn read(
        &self,
        reader: &mut Reader,
        require: &dyn Fn(&Case) -> Result<(), Fault>,
    ) -> Result<Input, InputError> {
        if let Some(call) = &self.call {
            return self.read_arguments(call, reader, require);
        }
        let has_word = self.own.iter().any(|field| field.letters().is_some());
        if has_word
            || self.lists.iter().any(|list| {
                list.inline.is_some() || list.fields.iter().any(|field| field.letters().is_some())
            })
        {
            reader.allow_long_lines();
        }
        let mut walk = Walk { format: self, reader, has_begun: false, rows: Vec::new(), records: Vec::new() };
        let count = match &self.cases {
            Cases::One => Some(1),
            Cases::Numbered(count) => Some(*count),
            Cases::UntilZeros { .. } | Cases::UntilEnd { .. } => None,
            Cases::Counted { name, least, most, .. } => {
                Some(walk.lone_number(name, *least, most.unwrap_or(MAX_CASES))?)
            }
        };
        let (mut cases, mut size) = (Vec::new(), 0);
        while count != Some(cases.len()) {
            if let Cases::Numbered(_) = self.cases {
                walk.lone_number("t", cases.len() + 1, cases.len() + 1)?;
            }
            let Some(case) = walk.case(count.is_none() && !cases.is_empty())? else { break };
            require(&case).map_err(|fault| walk.error(fault, &case))?;
            size += self.case_size(&case);
            cases.push(case);
            if cases.len() > MAX_CASES || size > MAX_SIZE_IN_ALL {
                return Err(walk.reader.line_error(msg!("input-too-many-cases")));
            }
        }
        let input = Input { cases };
        reader.end()?;
        reader.check_exact(|| self.print(&input))?;
        Ok(input)
    }

    /// A case whose rows and lists were read, with its numbers and any board that is only listed or implied.
    pub(super) fn completed(&self, mut case: Case, values: &[i64], letters: Vec<i64>) -> Case {
        let own =
            self.numbers.iter().zip(values).filter(|(number, _)| matches!(number.source, Source::Own(_)));
        case.numbers = own.map(|(_, &value)| value).chain(letters).collect();
        if let Some(board) = &self.board {
            let [layers, rows, cols] = board.sides.map(|side| side.value(values) as usize);
            case.layers = layers;
            if !self.lines.contains(&Line::Grid) {
                case.grid = Grid::filled(layers * rows, cols, 0);
            }
            if let Some(list) = self.listed() {
                case.lists[list]
                    .iter()
                    .for_each(|record| case.grid[self.lists[list].place(record, rows)] = 1);
            }
        }
        case
    }
}

struct Walk<'a, 'b> {
    format: &'a Format,
    reader: &'a mut Reader<'b>,
    has_begun: bool,
    /// The lines of the current case's board and of each of its lists, for a rule to point at.
    rows: Vec<Place>,
    records: Vec<Vec<Place>>,
}

impl Walk<'_, '_> {
    /// Reads the next line, which holds `what`. The first may have a title above it.
    fn line<T>(
        &mut self,
        what: &str,
        read: impl Fn(&Reader) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        if std::mem::replace(&mut self.has_begun, true) {
            self.reader.expect_line(|| msg!("input-what-line", format = what))?;
            return read(self.reader);
        }
        let words = self.format.own.iter().chain(self.format.lists.iter().flat_map(|list| &list.fields));
        let words = words.filter_map(|field| Some(&field.letters()?.symbols));
        let symbols: Vec<&Symbols> = self.format.symbols().into_iter().chain(words).collect();
        let is_cell =
            |symbol: char| symbols.iter().any(|all| all.read(symbol.encode_utf8(&mut [0; 4])).is_some());
        self.reader.first_line(&|| what.to_owned(), &is_cell, read)
    }

    fn lone_number(&mut self, name: &str, least: usize, most: usize) -> Result<usize, InputError> {
        self.line(name, |reader| {
            let mut words = tokens(reader.line());
            let number =
                reader.number(words.next(), name, &(least as i64..=most as i64), &|| name.to_owned())?;
            reader.no_more(words.next(), &|| name.to_owned()).map(|()| number as usize)
        })
    }

    /// `None` at a line of zeros, if one `may_end` the input.
    fn case(&mut self, may_end: bool) -> Result<Option<Case>, InputError> {
        let format = self.format;
        let (mut values, mut letters, mut case) = (Vec::new(), Vec::new(), Case::from(Grid::filled(0, 0, 0)));
        (self.rows, self.records) = (Vec::new(), Vec::new());
        for line in &format.lines {
            match line {
                Line::Numbers(line) => {
                    let may_end = may_end && line.start == 0;
                    let read = self.line(&Format::names(format.fields(line)), |reader| {
                        let words = tokens(reader.line()).map(|word| &reader.line()[word]);
                        if may_end && words.eq(line.clone().map(|_| "0")) {
                            return Ok(None);
                        }
                        read_numbers(reader, &format.fields(line).collect::<Vec<_>>(), &values).map(Some)
                    })?;
                    let Some((all, more)) = read else { return Ok(None) };
                    values = all;
                    letters.extend(more);
                }
                Line::Grid => {
                    case.grid = self.grid(format.board.as_ref().expect("it has a grid"), &values)?;
                }
                Line::List(list) => case.lists.push(self.list(&format.lists[*list], &mut values)?),
                Line::Text => case = Case::of_text(&self.reader.rest()?),
            }
        }
        let case = format.completed(case, &values, letters);
        match format.check_rules(&case) {
            Ok(()) => Ok(Some(case)),
            Err(fault) => Err(self.error(fault, &case)),
        }
    }

    fn grid(&mut self, board: &Board, values: &[i64]) -> Result<Grid<Cell>, InputError> {
        let [layers, rows, cols] = board.sides.map(|side| side.value(values) as usize);
        let (rows, mut cells) = (layers * rows, Vec::new());
        for row in 0..rows {
            if self.has_begun {
                self.reader.expect_line(|| msg!("input-what-row", row = row + 1, rows = rows))?;
                cells.extend(read_row(self.reader, &board.symbols, cols)?);
            } else {
                cells =
                    self.line(&board.symbols.listed(), |reader| read_row(reader, &board.symbols, cols))?;
            }
            self.reader.count_row();
            self.rows.push(self.reader.whole_line());
        }
        Ok(Grid::from_cells(rows, cols, cells).expect("every row is whole"))
    }

    fn list(&mut self, list: &List, values: &mut Vec<i64>) -> Result<Vec<Record>, InputError> {
        if list.inline.is_some() {
            return self.inline_list(list, values);
        }
        let (count, names) = (list.length.value(values) as usize, Format::names(&list.fields));
        let (mut records, mut places) = (Vec::new(), Vec::new());
        for index in 1..=count {
            let read = |reader: &Reader| match list.fields[0].letters().filter(|_| list.is_grid) {
                Some(row) => {
                    let cols = *list.fields[0].range(values, &[]).start();
                    let cells = read_row(reader, &row.symbols, cols as usize)?;
                    Ok([cols].into_iter().chain(cells.into_iter().map(i64::from)).collect())
                }
                None => read_record(reader, &list.fields, values),
            };
            records.push(if self.has_begun {
                self.reader.expect_line(|| {
                    if list.is_grid {
                        msg!("input-what-row", row = index, rows = count)
                    } else {
                        msg!("input-what-record", format = names.as_str(), index = index, count = count)
                    }
                })?;
                read(self.reader)?
            } else {
                self.line(&names, read)?
            });
            places.push(self.reader.whole_line());
        }
        self.records.push(places);
        Ok(records)
    }

    fn inline_list(&mut self, list: &List, values: &mut Vec<i64>) -> Result<Vec<Record>, InputError> {
        let unstated = self.format.unstated_length(list);
        let count = unstated.is_none().then(|| list.length.value(values) as usize);
        if count == Some(0) {
            self.records.push(Vec::new());
            return Ok(Vec::new());
        }
        let what =
            list.commands().map_or_else(|| format!("{} ...", Format::names(&list.fields)), Symbols::listed);
        let records = self.line(&what, |reader| read_inline(reader, list, count, values))?;
        if let Some(number) = unstated {
            if !number.field.holds(records.len() as i64, values, &[]) {
                let id = if list.commands().is_some() { "input-command-count" } else { "input-item-count" };
                return Err(self.reader.line_error(msg!(id, allowed = self.format.length_words(list))));
            }
            values.push(records.len() as i64);
        }
        self.records.push(vec![self.reader.whole_line()]);
        Ok(records)
    }

    /// Where no cell or line is at fault, none is blamed. Among several cases, one must still be told from the rest.
    fn error(&self, (site, message): Fault, case: &Case) -> InputError {
        match (site, &self.format.cases) {
            (Site::Board, Cases::One) => InputError::new(message),
            _ => InputError::at(self.place(site, case), message),
        }
    }

    fn place(&self, site: Site, case: &Case) -> Place {
        let place = match (site, self.format.listed()) {
            (Site::Cell(pos), Some(list)) => {
                let record = self.format.lists[list].record(pos, case.shape()[1]);
                case.lists[list]
                    .iter()
                    .position(|known| *known == record)
                    .map(|at| self.records[list][at].clone())
            }
            (Site::Cell(pos), None) => {
                self.rows.get(pos.row).zip(self.format.symbols()).map(|(row, symbols)| {
                    let span = spans(&row.text, symbols).swap_remove(pos.col);
                    Place { span, ..row.clone() }
                })
            }
            (Site::Board, _) => self.rows.first().cloned(),
            (Site::Record { list, index }, _) if self.format.lists[list].inline.is_some() => {
                self.records[list].first().and_then(|line| {
                    Some(Place {
                        span: record_span(&line.text, &self.format.lists[list], index)?,
                        ..line.clone()
                    })
                })
            }
            (Site::Record { list, index }, _) => self.records[list].get(index).cloned(),
            (Site::Bounds, _) => None,
        };
        place.unwrap_or_else(|| self.reader.whole_line())
    }
}
