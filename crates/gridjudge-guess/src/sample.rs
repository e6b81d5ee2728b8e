//! A sample input as lines of words, without what pasting and saving put around them.

use std::io::Read;

use gridjudge_core::text::{Place, Reader, Strictness, tokens};
use gridjudge_core::{InputError, msg};

const MOST_BYTES: usize = 8 << 20;
const FENCE: &str = "```";
const TITLES: [&str; 5] = ["input", "sample", "example", "stdin", "copy"];

#[derive(Clone, Debug)]
pub struct Sample {
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub words: Vec<String>,
    pub place: Place,
    pub follows_blank: bool,
    /// How many cells it has as a packed row and as a spaced one, if it can be that.
    widths: [Option<usize>; 2],
    /// How many lines from this one on have its width, so that a search takes a whole list in one step.
    alike: [usize; 2],
}

/// A word that may stand alone on a line of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Number(i64),
    Letter(u8),
}

impl Value {
    /// With a leading zero, digits are a row of cells and no number.
    pub fn of(word: &str) -> Option<Self> {
        let is_plain = word == "0" || !word.trim_start_matches('-').starts_with(['0', '+']);
        match (word.parse(), word.as_bytes()) {
            (Ok(number), _) if is_plain => Some(Self::Number(number)),
            (_, &[letter]) if letter.is_ascii_graphic() => Some(Self::Letter(letter)),
            _ => None,
        }
    }

    pub fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl Line {
    fn new(words: Vec<String>, place: Place, follows_blank: bool) -> Self {
        let is_packed = matches!(&words[..], [word] if word.bytes().all(|byte| byte.is_ascii_graphic()));
        let is_spaced = words.iter().all(|word| Value::of(word).is_some());
        let widths = [is_packed.then(|| words[0].len()), is_spaced.then_some(words.len())];
        Self { words, place, follows_blank, widths, alike: [1, 1] }
    }

    pub fn values(&self) -> Option<Vec<Value>> {
        self.words.iter().map(|word| Value::of(word)).collect()
    }

    pub fn width(&self, spaced: bool) -> Option<usize> {
        self.widths[usize::from(spaced)]
    }

    pub fn alike(&self, spaced: bool) -> usize {
        self.alike[usize::from(spaced)]
    }

    pub fn cells(&self, spaced: bool) -> Vec<Value> {
        if spaced {
            return self.values().unwrap_or_default();
        }
        let cell = |byte: u8| {
            if byte.is_ascii_digit() { Value::Number((byte - b'0').into()) } else { Value::Letter(byte) }
        };
        self.words[0].bytes().map(cell).collect()
    }

    /// Whether it is prose, such as "Sample input 1". A row of letters is as wide as the line below it.
    fn is_title(&self, next: &Self) -> bool {
        let text = &self.place.text[self.place.span.clone()];
        let has_word = match &self.words[..] {
            // One word alone is more often the input's own.
            [word] => TITLES.iter().any(|title| word.to_ascii_lowercase().starts_with(title)),
            _ => text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic)),
        };
        let is_row = self.width(false).is_some_and(|width| next.width(false) == Some(width));
        text.starts_with(FENCE) || self.words.iter().any(|word| !word.is_ascii()) || (has_word && !is_row)
    }
}

impl Sample {
    pub fn read(bytes: &mut dyn Read) -> Result<Self, InputError> {
        let (mut reader, mut lines, mut size) =
            (Reader::new(bytes, Strictness::Lenient), Vec::<Line>::new(), 0);
        while reader.next_line()? {
            let (text, place) = (reader.line(), reader.whole_line());
            size += text.len() + 1;
            if size > MOST_BYTES {
                return Err(reader.line_error(msg!("guess-too-large", mib = MOST_BYTES >> 20)));
            }
            let follows_blank = lines.last().is_some_and(|last| place.line > last.place.line + 1);
            let words = tokens(text).map(|span| text[span].to_owned()).collect();
            lines.push(Line::new(words, place, follows_blank));
        }
        let titles = lines.windows(2).take_while(|two| two[0].is_title(&two[1])).count();
        // If all of it is words, then words are what the problem reads.
        if titles + 1 < lines.len() || lines.last().is_some_and(|last| last.values().is_some()) {
            lines.drain(..titles);
        }
        lines.pop_if(|last| titles > 0 && last.words == [FENCE]);
        let Some((first, rest)) = lines.split_first_mut() else {
            return Err(InputError::new(msg!("guess-empty")));
        };
        first.follows_blank = false;
        // Some pages double every line break when they are copied.
        if rest.len() > 1 && rest.iter().all(|line| line.follows_blank) {
            for line in rest.iter_mut() {
                line.follows_blank = false;
            }
        }
        for (at, spaced) in (1..lines.len()).rev().flat_map(|at| [(at, 0), (at, 1)]) {
            if lines[at - 1].widths[spaced] == lines[at].widths[spaced] {
                lines[at - 1].alike[spaced] += lines[at].alike[spaced];
            }
        }
        Ok(Self { lines })
    }

    /// Its words, with one space or line break between them.
    pub fn text(&self) -> String {
        let line =
            |line: &Line| format!("{}{}\n", if line.follows_blank { "\n" } else { "" }, line.words.join(" "));
        self.lines.iter().map(line).collect()
    }
}
