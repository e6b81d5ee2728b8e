//! From the lines of a description to a [`Format`].

use std::ops::RangeInclusive;

use super::expr::Expr;
use super::parts::{
    Axis, Board, Cases, Domain, Extent, Field, Format, Line, List, Number, Rule, Source, Spelling,
};
use super::symbols::Symbols;
use super::word::{Flaw, Word};
use crate::msg;
use crate::text::MAX_SIDE;

/// The most that one case may hold.
pub const MAX_CELLS: usize = 4_000_000;
pub const MAX_RECORDS: usize = 1_000_000;
const MAX_NUMBER: i64 = 1_000_000_000_000_000_000;
const MAX_TRIED: usize = 100;
const USUALLY_TRIED: usize = 5;
const AXES: [(&str, &str, Axis); 3] =
    [("layer", "layers", Axis::Layer), ("row", "rows", Axis::Row), ("col", "cols", Axis::Col)];

impl Format {
    /// The format of a problem whose inputs are not described.
    pub fn any_text() -> Self {
        let (cases, lines) = (Cases::One, vec![Line::Text]);
        Self { cases, lines, numbers: vec![], board: None, lists: vec![], rules: vec![] }
    }

    pub fn parse(description: &str) -> Result<Self, Flaw> {
        let (cases, board) = (Cases::One, None);
        let format = Self { cases, lines: vec![], numbers: vec![], board, lists: vec![], rules: vec![] };
        let mut parser = Parser { format, waiting: Vec::new() };
        for (index, text) in description.lines().enumerate() {
            let line = Word::line(index, text);
            if !line.text.is_empty() {
                parser.line(line)?;
            }
        }
        parser.finish(Word::line(0, description.lines().next().unwrap_or_default()))
    }
}

struct Parser<'a> {
    format: Format,
    /// Numbers that are coordinates on a board that has not been described yet.
    waiting: Vec<(usize, Word<'a>)>,
}

impl<'a> Parser<'a> {
    fn names(&self) -> Vec<&str> {
        self.format.numbers.iter().map(|number| number.field.name.as_str()).collect()
    }

    fn line(&mut self, line: Word<'a>) -> Result<(), Flaw> {
        let (head, tail) = line.split(":").map_or((line, Vec::new()), |(head, tail)| (head, tail.words()));
        let head = head.words();
        let (keyword, head) = head.split_first().ok_or_else(|| line.expected("N:1..100"))?;
        match keyword.text {
            "cases" => self.cases(line),
            "grid" | "board" | "cells" => self.board(line, keyword.text, head, &tail),
            "list" | "commands" => self.list(line, keyword.text, head, &tail),
            "count" | "cell" | "border" => self.rule(line, keyword.text, head, &tail),
            _ if line.words()[0].text.contains(':') => self.numbers(line),
            _ => Err(keyword.flaw(msg!("describe-unknown-line"))),
        }
    }

    fn cases(&mut self, line: Word) -> Result<(), Flaw> {
        if !self.format.lines.is_empty() || self.format.cases != Cases::One {
            return Err(line.flaw(msg!("describe-cases-first")));
        }
        let misfit = || line.expected("cases T:1.. try ..5 | cases until zeros");
        let count = |word: Word| word.text.parse().ok().filter(|&count: &usize| count > 0).ok_or_else(misfit);
        let words = line.words();
        let (words, tried) = match &words[1..] {
            [words @ .., keyword, most] if keyword.text == "try" => {
                (words, Some(count(most.split("..").ok_or_else(misfit)?.1)?))
            }
            words => (words, None),
        };
        self.format.cases = match words {
            [until, zeros] if [until.text, zeros.text] == ["until", "zeros"] => {
                Cases::UntilZeros { tried: tried.unwrap_or(USUALLY_TRIED) }
            }
            [field] => {
                let (name, bounds) = field.split(":").ok_or_else(misfit)?;
                let (least, most) = bounds.split("..").unwrap_or((bounds, bounds));
                let (least, most) =
                    (count(least)?, (!most.text.is_empty()).then(|| count(most)).transpose()?);
                if most.is_some_and(|most| most < least) {
                    return Err(bounds.flaw(msg!("describe-empty-range")));
                }
                let tried = tried.unwrap_or(USUALLY_TRIED).clamp(least, most.unwrap_or(usize::MAX));
                Cases::Counted { name: name.name()?.to_owned(), least, most, tried }
            }
            _ => return Err(misfit()),
        };
        within(*self.format.tried_cases().end(), MAX_TRIED, line)
    }

    fn numbers(&mut self, line: Word<'a>) -> Result<(), Flaw> {
        let first = self.format.numbers.len();
        for word in line.words() {
            let (field, reach) = self.field(word, &self.names(), &self.reaches())?;
            if field.axis.is_some() && !word.text.contains('(') && self.format.board.is_none() {
                self.waiting.push((self.format.numbers.len(), word));
            }
            self.format.numbers.push(Number { field, source: Source::Own(0), reach });
        }
        self.format.lines.push(Line::Numbers(first..self.format.numbers.len()));
        Ok(())
    }

    fn reaches(&self) -> Vec<RangeInclusive<i64>> {
        self.format.numbers.iter().map(|number| number.reach.clone()).collect()
    }

    /// `N:1..100`, `C:L|D`, `r:row`, `r:row+1` or `r:row(0..N-a)`, and the values that it may reach.
    fn field(
        &self,
        word: Word,
        names: &[&str],
        earlier: &[RangeInclusive<i64>],
    ) -> Result<(Field, RangeInclusive<i64>), Flaw> {
        let (name, kind) = word.split(":").ok_or_else(|| word.expected("N:1..100"))?;
        if names.contains(&name.name()?) {
            return Err(name.flaw(msg!("describe-twice")));
        }
        let between = |bounds: Word| match bounds.bounds(names)? {
            (least, Some(most)) => Ok(Domain::Between(least, most)),
            (_, None) => Err(bounds.flaw(msg!("describe-needs-most"))),
        };
        let (head, inside) = kind.split("(").map_or((kind, None), |(head, rest)| (head, Some(rest)));
        let (axis_name, first) = head.text.strip_suffix("+1").map_or((head.text, 0), |axis| (axis, 1));
        let axis = AXES.iter().find(|known| known.0 == axis_name).map(|known| (known.2, first));
        let domain = match (axis, inside) {
            (Some(_), Some(rest)) => {
                between(rest.without_last(')').ok_or_else(|| kind.expected("row(0..N-2)"))?)?
            }
            (Some(axis), None) => self.along(axis),
            (None, _) if kind.text.contains('|') => {
                // A lone letter keeps a bar after it, or it would be a name.
                Domain::Among(kind.symbols(&kind.without_last('|').unwrap_or(kind).pieces('|'), None)?)
            }
            (None, _) => between(kind)?,
        };
        let reach = match &domain {
            Domain::Between(least, most) => *least.reach(earlier).start()..=*most.reach(earlier).end(),
            Domain::Among(symbols) => {
                let ends = || symbols.ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
                ends().min().unwrap_or(0).into()..=ends().max().unwrap_or(0).into()
            }
        };
        if reach.is_empty() {
            return Err(kind.flaw(msg!("describe-empty-range")));
        }
        if *reach.start() < -MAX_NUMBER || *reach.end() > MAX_NUMBER {
            return Err(kind.flaw(msg!("describe-past-limit", limit = MAX_NUMBER)));
        }
        Ok((Field { name: name.text.to_owned(), domain, axis }, reach))
    }

    /// Every coordinate along an axis. Before there is a board it is a stand-in.
    fn along(&self, (axis, first): (Axis, i64)) -> Domain {
        let last = self.format.board.as_ref().map_or(Expr::Number(MAX_SIDE as i64), |board| {
            let side = board.sides[axis as usize];
            self.format.expr(Extent { offset: side.offset + first - 1, ..side })
        });
        Domain::Between(Expr::Number(first), last)
    }

    /// `N`, `N+1`, `N-1` or a constant. The number that it names is kept by `source` from now on.
    fn extent(&mut self, word: Word, source: Source, most: usize) -> Result<Extent, Flaw> {
        let extent = match word.expr(&self.names())? {
            Expr::Number(offset) => Some(Extent { number: None, offset }),
            Expr::Value(index, _) => Some(Extent { number: Some(index), offset: 0 }),
            Expr::Apply(left, sign, right) => match (*left, sign, *right) {
                (Expr::Value(index, _), '+' | '-', Expr::Number(by @ 0..100)) => {
                    Some(Extent { number: Some(index), offset: if sign == '+' { by } else { -by } })
                }
                _ => None,
            },
        };
        let mut extent = extent.ok_or_else(|| word.expected("N | N+1 | 5"))?;
        let mut least = extent.offset;
        if let Some(number) = extent.number.map(|index| &mut self.format.numbers[index]) {
            if number.field.axis.is_some() || matches!(number.field.domain, Domain::Among(_)) {
                return Err(word.flaw(msg!("describe-not-a-size")));
            }
            if matches!(number.source, Source::Own(_)) {
                number.source = source;
            }
            least += number.reach.start();
        } else {
            extent.offset = extent.offset.min(most as i64 + 1);
        }
        if least < i64::from(matches!(source, Source::Side(_))) {
            return Err(word.flaw(msg!("describe-too-small", least = least)));
        }
        within(*self.format.reach(extent).end(), most, word).map(|()| extent)
    }

    fn board(&mut self, line: Word, keyword: &str, head: &[Word], tail: &[Word]) -> Result<(), Flaw> {
        if self.format.board.is_some() {
            return Err(line.flaw(msg!("describe-one-board")));
        }
        let example = match keyword {
            "grid" => "grid rows=N cols=M spaced: 0 1 | grid layers=H rows=N cols=M packed gap: . #",
            "cells" => "cells K rows=N cols=M: row col",
            _ => "board rows=N cols=M",
        };
        let mut sides = [Some(Extent { number: None, offset: 1 }), None, None];
        let mut others = Vec::new();
        for &word in head {
            let Some((key, side)) = word.split("=") else {
                others.push(word);
                continue;
            };
            let axis = AXES.iter().find(|axis| axis.1 == key.text).ok_or_else(|| key.expected(example))?.2;
            sides[axis as usize] = Some(self.extent(side, Source::Side(axis), MAX_SIDE)?);
        }
        let [Some(layers), Some(rows), Some(cols)] = sides else { return Err(line.expected(example)) };
        let sides = [layers, rows, cols];
        let cells =
            sides.iter().fold(1usize, |cells, &side| cells.saturating_mul(*self.format.reach(side).end()));
        within(cells, MAX_CELLS, line)?;

        let texts: Vec<&str> = others.iter().map(|word| word.text).collect();
        let (symbols, spelling) = match (keyword, &texts[..]) {
            ("grid", [gaps @ ("spaced" | "packed")] | [gaps @ ("spaced" | "packed"), "gap"]) => {
                self.format.lines.push(Line::Grid);
                let spaced = *gaps == "spaced";
                (row_symbols(line, tail, spaced)?, Spelling::Rows { spaced, gap: texts.len() == 2 })
            }
            ("cells", [_]) => (Symbols::numbers(0..=1), Spelling::Listed(self.format.lists.len())),
            ("board", []) if tail.is_empty() => (Symbols::numbers(0..=0), Spelling::Blank),
            _ => return Err(line.expected(example)),
        };
        self.format.board = Some(Board { sides, symbols, spelling });
        for (index, word) in std::mem::take(&mut self.waiting) {
            let Some(axis) = self.format.numbers[index].field.axis else { continue };
            if sides[axis.0 as usize].number.is_some_and(|side| side > index) {
                return Err(word.flaw(msg!("describe-side-first")));
            }
            self.format.numbers[index].field.domain = self.along(axis);
        }
        if keyword == "cells" { self.listed_cells(line, others[0], tail) } else { Ok(()) }
    }

    fn listed_cells(&mut self, line: Word, length: Word, words: &[Word]) -> Result<(), Flaw> {
        let mut fields: Vec<Field> = Vec::new();
        for word in words {
            let (name, first) = word.text.strip_suffix("+1").map_or((word.text, 0), |name| (name, 1));
            let is_new = fields.iter().all(|field| field.name != name);
            let known = AXES.iter().find(|known| known.0 == name && is_new);
            let axis = (known.ok_or_else(|| word.expected("row col | col+1 row+1"))?.2, first);
            fields.push(Field { name: name.to_owned(), domain: self.along(axis), axis: Some(axis) });
        }
        let is_needed = |axis| axis != Axis::Layer || *self.format.sides(axis).end() > 1;
        if AXES.iter().any(|axis| is_needed(axis.2) && fields.iter().all(|field| field.name != axis.0)) {
            return Err(line.expected("cells K rows=N cols=M: row col"));
        }
        self.add_list(length, |length| List {
            length,
            fields,
            distinct: true,
            increasing: false,
            inline: None,
        })
    }

    fn add_list(&mut self, length: Word, list: impl FnOnce(Extent) -> List) -> Result<(), Flaw> {
        let index = self.format.lists.len();
        let length = self.extent(length, Source::Length(index), MAX_RECORDS)?;
        self.format.lists.push(list(length));
        self.format.lines.push(Line::List(index));
        Ok(())
    }

    fn list(&mut self, line: Word, keyword: &str, head: &[Word], tail: &[Word]) -> Result<(), Flaw> {
        let is_inline = keyword == "commands";
        let example = if is_inline { "commands K spaced: 1..4" } else { "list K distinct: r:row c:col" };
        let Some((&length, traits)) = head.split_first().filter(|_| !tail.is_empty()) else {
            return Err(line.expected(example));
        };
        let allowed = ["distinct", "increasing", "spaced", "packed"];
        if let Some(odd) =
            traits.iter().find(|word| !allowed[..if is_inline { 4 } else { 2 }].contains(&word.text))
        {
            return Err(odd.expected(example));
        }
        let [distinct, increasing, _, packed] =
            allowed.map(|known| traits.iter().any(|word| word.text == known));
        let mut fields = Vec::new();
        if is_inline {
            let domain = Domain::Among(row_symbols(line, tail, !packed)?);
            fields.push(Field { name: "command".to_owned(), domain, axis: None });
        } else {
            let (mut names, mut reaches) = (self.names(), self.reaches());
            for word in tail {
                let (field, reach) = self.field(*word, &names, &reaches)?;
                if field.axis.is_some() && self.format.board.is_none() {
                    return Err(word.flaw(msg!("describe-board-first")));
                }
                names.push(&word.text[..field.name.len()]);
                reaches.push(reach);
                fields.push(field);
            }
        }
        let inline = is_inline.then_some(!packed);
        if is_inline && length.text.contains("..") {
            let (index, length) = (self.format.lists.len(), self.unstated_length(length)?);
            self.format.lists.push(List { length, fields, distinct, increasing, inline });
            self.format.lines.push(Line::List(index));
            return Ok(());
        }
        self.add_list(length, |length| List { length, fields, distinct, increasing, inline })
    }

    /// The length of the next list, where the input has a range in place of a number.
    fn unstated_length(&mut self, bounds: Word) -> Result<Extent, Flaw> {
        let (least, most) = bounds.bounds(&self.names())?;
        let most = most.ok_or_else(|| bounds.flaw(msg!("describe-needs-most")))?;
        let reach = *least.reach(&self.reaches()).start()..=*most.reach(&self.reaches()).end();
        // A blank line is no line.
        if *reach.start() < 1 {
            return Err(bounds.flaw(msg!("describe-too-small", least = *reach.start())));
        }
        if reach.is_empty() {
            return Err(bounds.flaw(msg!("describe-empty-range")));
        }
        within(usize::try_from(*reach.end()).unwrap_or(usize::MAX), MAX_RECORDS, bounds)?;
        let list = self.format.lists.len();
        let name = format!("length_{}", list + 1);
        let field = Field { name, domain: Domain::Between(least, most), axis: None };
        self.format.numbers.push(Number { field, source: Source::Length(list), reach });
        Ok(Extent { number: Some(self.format.numbers.len() - 1), offset: 0 })
    }

    fn rule(&mut self, line: Word, keyword: &str, head: &[Word], tail: &[Word]) -> Result<(), Flaw> {
        let all = Some(self.format.symbols().ok_or_else(|| line.flaw(msg!("describe-board-first")))?);
        let names = self.names();
        let rule = match (keyword, head, tail) {
            ("count", _, [bounds]) => {
                let (least, most) = bounds.bounds(&names)?;
                Rule::Count { symbols: line.symbols(head, all)?, least, most }
            }
            ("count", ..) => return Err(line.expected("count S: 1 | count 1..5: 0..8")),
            ("cell", [place], _) => {
                let (row, col) = place.split(",").ok_or_else(|| place.expected("0,M-1"))?;
                Rule::Cell { at: [row.expr(&names)?, col.expr(&names)?], symbols: line.symbols(tail, all)? }
            }
            ("border", [], _) => Rule::Border(line.symbols(tail, all)?),
            _ => return Err(line.expected("cell 0,0: 1 | border: #")),
        };
        self.format.rules.push(rule);
        Ok(())
    }

    fn finish(mut self, first_line: Word) -> Result<Format, Flaw> {
        if let Some((_, word)) = self.waiting.first() {
            return Err(word.flaw(msg!("describe-board-first")));
        }
        match (&self.format.cases, self.format.lines.first()) {
            (_, None) => return Err(first_line.flaw(msg!("describe-empty"))),
            (Cases::UntilZeros { .. }, Some(Line::Grid | Line::List(_))) => {
                return Err(first_line.flaw(msg!("describe-zeros-need-numbers")));
            }
            _ => {}
        }
        let own = self.format.numbers.iter_mut().filter(|number| matches!(number.source, Source::Own(_)));
        for (index, number) in own.enumerate() {
            number.source = Source::Own(index);
        }
        Ok(self.format)
    }
}

fn row_symbols(line: Word, words: &[Word], spaced: bool) -> Result<Symbols, Flaw> {
    let symbols = line.symbols(words, None)?;
    if spaced || symbols.are_narrow() { Ok(symbols) } else { Err(line.flaw(msg!("describe-too-wide"))) }
}

fn within(value: usize, limit: usize, word: Word) -> Result<(), Flaw> {
    if value > limit { Err(word.flaw(msg!("describe-past-limit", limit = limit))) } else { Ok(()) }
}
