//! From text to an input, with the place of anything that is wrong.

use std::ops::Range;

use super::check::Site;
use super::parts::{Board, Cases, Domain, Field, Format, Line, List, Source};
use super::symbols::Symbols;
use crate::case::{Case, Cell, Input, Record};
use crate::grid::Grid;
use crate::messages::Message;
use crate::msg;
use crate::text::{InputError, Place, Reader, cell_spans, tokens};

/// Where no number of cases is stated, these keep a mistyped one from filling the memory.
const MAX_CASES: usize = 100_000;
const MAX_CELLS_IN_ALL: usize = 1 << 28;

impl Format {
    /// Reads a whole input. `require` says what else is wrong with a case that fits the format.
    pub fn read(
        &self,
        reader: &mut Reader,
        require: &dyn Fn(&Case) -> Result<(), Message>,
    ) -> Result<Input, InputError> {
        let mut walk = Walk { format: self, reader, has_begun: false, rows: Vec::new(), records: Vec::new() };
        let count = match &self.cases {
            Cases::One => Some(1),
            Cases::UntilZeros { .. } => None,
            Cases::Counted { name, least, most, .. } => {
                let range = *least as i64..=most.unwrap_or(MAX_CASES) as i64;
                Some(walk.line(name, |reader| {
                    let mut words = tokens(reader.line());
                    let count = reader.number(words.next(), name, &range, &|| name.clone())?;
                    reader.no_more(words.next(), &|| name.clone()).map(|()| count as usize)
                })?)
            }
        };
        let (mut cases, mut cells) = (Vec::new(), 0);
        while count != Some(cases.len()) {
            let Some(case) = walk.case(count.is_none() && !cases.is_empty())? else { break };
            require(&case).map_err(|message| walk.reader.line_error(message))?;
            cells += case.grid.cells().len();
            cases.push(case);
            if cases.len() > MAX_CASES || cells > MAX_CELLS_IN_ALL {
                return Err(walk.reader.line_error(msg!("input-too-many-cases")));
            }
        }
        let input = Input { cases };
        reader.end()?;
        reader.check_exact(|| self.print(&input))?;
        Ok(input)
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
        let symbols = self.format.symbols();
        let is_cell =
            |symbol: char| symbols.is_some_and(|all| all.read(symbol.encode_utf8(&mut [0; 4])).is_some());
        self.reader.first_line(&|| what.to_owned(), &is_cell, read)
    }

    /// `None` at a line of zeros, if one `may_end` the input.
    fn case(&mut self, may_end: bool) -> Result<Option<Case>, InputError> {
        let format = self.format;
        let (mut values, mut case) = (Vec::new(), Case::from(Grid::filled(0, 0, 0)));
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
                        read_fields(reader, format.fields(line), &mut values.clone()).map(Some)
                    })?;
                    let Some(read) = read else { return Ok(None) };
                    values.extend(read);
                }
                Line::Grid => {
                    case.grid = self.grid(format.board.as_ref().expect("it has a grid"), &values)?;
                }
                Line::List(list) => case.lists.push(self.list(&format.lists[*list], &mut values)?),
                Line::Text => case = Case::of_text(&self.reader.rest()?),
            }
        }
        let own =
            format.numbers.iter().zip(&values).filter(|(number, _)| matches!(number.source, Source::Own(_)));
        case.numbers = own.map(|(_, &value)| value).collect();
        if let Some(board) = &format.board {
            let [layers, rows, cols] = board.sides.map(|side| side.value(&values) as usize);
            case.layers = layers;
            if self.rows.is_empty() {
                case.grid = Grid::filled(layers * rows, cols, 0);
            }
            if let Some(list) = format.listed() {
                case.lists[list]
                    .iter()
                    .for_each(|record| case.grid[format.lists[list].place(record, rows)] = 1);
            }
        }
        match format.check_rules(&case) {
            Ok(()) => Ok(Some(case)),
            Err((site, message)) => Err(InputError::at(self.place(site, &case), message)),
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
        if let (Some(number), Domain::Among(symbols)) =
            (self.format.unstated_length(list), &list.fields[0].domain)
        {
            let commands = self.line(&symbols.listed(), |reader| {
                read_row(reader, symbols, spans(reader.line(), symbols).len())
            })?;
            if !number.field.holds(commands.len() as i64, values) {
                let allowed = self.format.length_words(list);
                return Err(self.reader.line_error(msg!("input-command-count", allowed = allowed)));
            }
            values.push(commands.len() as i64);
            self.records.push(vec![self.reader.whole_line()]);
            return Ok(commands.into_iter().map(|command| vec![command.into()]).collect());
        }
        let (count, names) = (list.length.value(values) as usize, Format::names(&list.fields));
        let (mut records, mut places) = (Vec::new(), Vec::new());
        if let (Some(_), Domain::Among(symbols), 1..) = (list.inline, &list.fields[0].domain, count) {
            let commands = self.line(&symbols.listed(), |reader| read_row(reader, symbols, count))?;
            records.extend(commands.into_iter().map(|command| vec![command.into()]));
            places.push(self.reader.whole_line());
        }
        while records.len() < count {
            self.has_begun = true;
            let index = records.len() + 1;
            self.reader.expect_line(|| {
                msg!("input-what-record", format = names.as_str(), index = index, count = count)
            })?;
            let record = read_fields(self.reader, list.fields.iter(), values)?;
            values.truncate(values.len() - record.len());
            records.push(record);
            places.push(self.reader.whole_line());
        }
        self.records.push(places);
        Ok(records)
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
            (Site::Board, _) => self.rows.last().cloned(),
            (Site::Record { list, index }, _) => self.records[list].get(index).cloned(),
            (Site::Bounds, _) => None,
        };
        place.unwrap_or_else(|| self.reader.whole_line())
    }
}

/// Reads the current line as exactly these fields, and adds them to `values`.
fn read_fields<'a>(
    reader: &Reader,
    fields: impl Iterator<Item = &'a Field> + Clone,
    values: &mut Vec<i64>,
) -> Result<Record, InputError> {
    let all = fields.clone();
    let (before, names) = (values.len(), || Format::names(all.clone()));
    let mut words = tokens(reader.line());
    for Field { name, domain, .. } in fields {
        let word = words.next();
        values.push(match (domain, word) {
            (Domain::Among(symbols), Some(word)) => {
                symbols.read(&reader.line()[word.clone()]).map(i64::from).ok_or_else(|| {
                    reader.error(
                        word,
                        msg!("input-not-among", name = name.as_str(), allowed = symbols.listed()),
                    )
                })?
            }
            (Domain::Among(_), None) => return Err(reader.missing(name, &names)),
            (Domain::Between(least, most), word) => {
                reader.number(word, name, &(least.value(values)..=most.value(values)), &names)?
            }
        });
    }
    reader.no_more(words.next(), &names).map(|()| values[before..].to_vec())
}

/// Where a row's cells are. One-character cells need no gaps, but among spaced digits `10` is a ten.
fn spans(line: &str, symbols: &Symbols) -> Vec<Range<usize>> {
    let is_packed = symbols.are_letters() || (symbols.are_narrow() && tokens(line).nth(1).is_none());
    if is_packed { cell_spans(line).collect() } else { tokens(line).collect() }
}

fn read_row(reader: &Reader, symbols: &Symbols, length: usize) -> Result<Vec<Cell>, InputError> {
    let spans = spans(reader.line(), symbols);
    let cell = |span: &Range<usize>| {
        let word = &reader.line()[span.clone()];
        // `01` among single digits is two cells that lack a gap, not a one.
        let cell = symbols.read(word).filter(|_| word.len() == 1 || !symbols.are_narrow());
        cell.ok_or_else(|| reader.error(span.clone(), msg!("input-bad-cell", allowed = symbols.listed())))
    };
    let cells = spans.iter().take(length).map(cell).collect::<Result<Vec<_>, _>>()?;
    reader.check_row_length(length, spans.len(), spans.get(length).cloned()).map(|()| cells)
}
