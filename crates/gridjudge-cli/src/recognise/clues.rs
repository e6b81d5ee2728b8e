//! What a link, or the name of a file or folder, says of the problem.

use std::ops::RangeInclusive;

use gridjudge::problems;
use gridjudge_core::Problem;
use unicode_normalization::UnicodeNormalization;

const LINKS: [&str; 2] = ["boj.kr/", "acmicpc.net/problem/"];
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=99_999;
/// An unknown number among these is more likely a year.
const YEARS: RangeInclusive<u32> = 2010..=2039;
/// Words that people put beside a title.
const FILLERS: [&str; 5] = ["번", "백준", "문제", "풀이", "복습"];

#[derive(Default)]
pub struct Clue {
    /// Named outright. Several if they share a title, or if several are named.
    pub sure: Vec<&'static Problem>,
    /// Only resembled, as by a title with a sequel's number after it.
    pub maybe: Vec<&'static Problem>,
    /// The number of a problem that we do not have.
    pub unknown: Option<u32>,
}

impl Clue {
    pub fn is_empty(&self) -> bool {
        self.sure.is_empty() && self.maybe.is_empty() && self.unknown.is_none()
    }

    fn of_numbers(numbers: impl Iterator<Item = u32>) -> Self {
        let mut clue = Self::default();
        for number in numbers.filter(|number| PROBLEM_NUMBERS.contains(number)) {
            match problems::all().find(|problem| problem.about().number == Some(number)) {
                Some(problem) if clue.sure.iter().all(|known| known.name() != problem.name()) => {
                    clue.sure.push(problem);
                }
                Some(_) => {}
                None => clue.unknown = clue.unknown.or(Some(number)),
            }
        }
        clue
    }

    pub fn of_links(source: &str) -> Self {
        let after_links = LINKS.iter().flat_map(|link| source.split(link).skip(1));
        Self::of_numbers(
            after_links.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()),
        )
    }

    /// Our own names for problems are everyday words, so in a folder's name they prove nothing.
    pub fn of_name(name: &str, is_folder: bool) -> Self {
        let words = words(name);
        let is_name = |word: &&String| problems::names().any(|name| name == *word);
        let numbers = words.iter().filter(|word| !is_name(word)).filter_map(|word| word.parse().ok());
        let mut clue = Self::of_numbers(numbers);
        clue.unknown = clue.unknown.filter(|number| !YEARS.contains(number));
        if !clue.sure.is_empty() {
            return clue;
        }
        for problem in problems::all() {
            let [by_title, by_name] = [problem.about().title.as_deref().unwrap_or_default(), problem.name()]
                .map(|known| find(&words, known));
            if clue.unknown.is_none() && (by_title == Some(true) || (by_name == Some(true) && !is_folder)) {
                clue.sure.push(problem);
            } else if by_title.or(by_name).is_some() {
                clue.maybe.push(problem);
            }
        }
        clue
    }
}

/// Composed, since macOS stores Hangul in parts, and with full-width signs and odd spaces made plain.
pub fn plain(text: &str) -> String {
    text.nfkc().collect()
}

#[derive(PartialEq)]
enum Script {
    Digits,
    Latin,
    Other,
    Gap,
}

fn script(symbol: char) -> Script {
    match symbol {
        '0'..='9' => Script::Digits,
        'a'..='z' => Script::Latin,
        _ if symbol.is_alphabetic() => Script::Other,
        _ => Script::Gap,
    }
}

/// Runs of one script: `boj16236번` has three.
fn words(name: &str) -> Vec<String> {
    let symbols: Vec<char> = plain(name).to_lowercase().chars().collect();
    let runs = symbols
        .chunk_by(|&one, &next| script(one) == script(next))
        .filter(|run| script(run[0]) != Script::Gap);
    runs.map(String::from_iter).filter(|word| !FILLERS.contains(&word.as_str())).collect()
}

/// Whether `known` is among `words`, and if so whether it stands whole: `아기 상어 2` is another problem.
fn find(words: &[String], known: &str) -> Option<bool> {
    let wanted = self::words(known).concat();
    let spans = (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
    let is_whole = |span: std::ops::Range<usize>| {
        let is_title_word = |word: &String| word.starts_with(|first| script(first) == Script::Other);
        let is_sequel = |word: &String| word.len() <= 2 && word.parse::<u8>().is_ok();
        let (before, after) = (words[..span.start].last(), words.get(span.end));
        // A student's name may stand beside one of ours, but beside a title it could be more of the title.
        let is_joined = !wanted.is_ascii() && before.into_iter().chain(after).any(is_title_word);
        !is_joined && !after.is_some_and(is_sequel)
    };
    spans.filter(|span| words[span.clone()].concat() == wanted).map(is_whole).max()
}
