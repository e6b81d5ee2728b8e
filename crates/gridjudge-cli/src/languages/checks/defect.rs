//! Reading the report of a sanitizer, or of the standard library's own checks.

use gridjudge_core::{Message, msg};

use super::idioms;
use crate::languages::source::{Line, line_number_after};

/// Words of a report, and the kind of defect that they mean. The first that fits is taken.
const KINDS: &[(&str, &str)] = &[
    ("without returning a value", "missing-return"),
    ("division by zero", "division-by-zero"),
    ("signed integer overflow", "integer-overflow"),
    ("cannot be represented in type", "integer-overflow"),
    ("shift exponent", "bad-shift"),
    ("empty", "empty-container"),
    ("out of bounds", "out-of-bounds"),
    ("out of range", "out-of-bounds"),
    ("__n <", "out-of-bounds"),
    ("__pos <", "out-of-bounds"),
    ("buffer-overflow", "out-of-bounds"),
    ("buffer-underflow", "out-of-bounds"),
    ("container-overflow", "out-of-bounds"),
    ("use-after-", "dangling"),
    ("attempting", "bad-free"),
    ("param-overlap", "overlap"),
    ("negative-size-param", "out-of-bounds"),
    ("SEGV", "bad-pointer"),
    ("Assertion", "library-misuse"),
    ("assertion", "library-misuse"),
];
/// What a sanitizer says when the twin, not the program, is out of room or cannot work here.
const MEANINGLESS: [&str; 7] = [
    "stack-overflow",
    "out of memory",
    "allocation-size",
    "requested allocation size",
    "failed to",
    "CHECK failed",
    ": ABRT",
];

/// Undefined behaviour that the twin caught in the act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defect {
    /// Such as `out-of-bounds`. It is the same on every input that fails in the same way.
    pub kind: &'static str,
    /// Unknown where the toolchain cannot trace a call into its library.
    pub line: Option<Line>,
    /// The checker's own words, such as `index -1 out of bounds for type 'int [20][20]'`.
    pub words: String,
}

impl Defect {
    /// What the program did, in plain words.
    pub fn message(&self) -> Message {
        msg!(format!("defect-{}", self.kind))
    }
}

/// The first true defect in what the twin `said`. Any report counts for a sanitizer that the user demanded.
pub fn read(said: &str, file: &str, text: &str, is_demanded: bool) -> Option<Defect> {
    let lines: Vec<&str> = said.lines().collect();
    lines.iter().enumerate().find_map(|(index, &headline)| {
        let words = complaint(headline)?;
        // The headline has the place, or else the innermost of the user's frames below it does.
        let frames = lines[index + 1..].iter().take_while(|line| !line.contains(": runtime error: "));
        let mut places =
            [&headline].into_iter().chain(frames.filter(|line| line.trim_start().starts_with('#')));
        let line = places.find_map(|place| Line::of(text, line_number_after(file, place)?));
        let known = KINDS.iter().find(|(sign, _)| words.contains(sign)).map(|&(_, kind)| kind);
        let kind = known.or(is_demanded.then_some("other"))?;
        let is_harmless = match kind {
            "out-of-bounds" => {
                !is_demanded
                    && is_just_past(words)
                    && line.as_ref().is_none_or(|line| idioms::may_mark_an_end(&line.text))
            }
            "bad-pointer" => line.is_none() || is_near_the_stack(headline),
            _ => false,
        };
        let words = words.split(" on address").next()?.split(" on unknown address").next()?.to_owned();
        (!is_harmless).then_some(Defect { kind, line, words })
    })
}

/// What is wrong, if this is the first line of a report.
fn complaint(line: &str) -> Option<&str> {
    if let Some((place, words)) = line.split_once(": runtime error: ") {
        return place.ends_with(|c: char| c.is_ascii_digit()).then_some(words);
    }
    if line.contains("ERROR: ") || line.contains("WARNING: ") {
        let words = line.split_once("Sanitizer: ")?.1;
        return (!MEANINGLESS.iter().any(|sign| line.contains(sign))).then_some(words);
    }
    let is_of_library = (line.contains("c++/") || line.contains("c++\\")) && line.contains(" failed");
    line.find("Assertion '")
        .or_else(|| line.find("assertion "))
        .filter(|_| is_of_library)
        .map(|at| &line[at..])
}

/// Whether `index 20 out of bounds for type 'int [20][30]'` names the place just past the end.
fn is_just_past(words: &str) -> bool {
    let index = words.strip_prefix("index ").and_then(|rest| rest.split(' ').next());
    index.is_some() && index == words.split(['[', ']']).nth(1)
}

/// Whether `… address 0x7ffc… (pc … sp 0x7ffc… T0)` may be the twin's larger frames running out of stack.
fn is_near_the_stack(headline: &str) -> bool {
    let hex_after =
        |label: &str| u64::from_str_radix(headline.split_once(label)?.1.split(' ').next()?, 16).ok();
    hex_after("address 0x")
        .zip(hex_after(" sp 0x"))
        .is_some_and(|(address, top)| address.abs_diff(top) < 1 << 30)
}

#[cfg(test)]
mod tests {
    use gridjudge_core::Lang;

    use super::*;

    #[test]
    fn every_kind_is_told_in_both_languages() {
        for kind in KINDS.iter().map(|&(_, kind)| kind).chain(["other"]) {
            let message = Defect { kind, line: None, words: String::new() }.message();
            assert!(Lang::ALL.iter().all(|&lang| message.try_text(lang).is_some()), "{kind}");
        }
    }

    #[test]
    fn a_twin_that_cannot_work_proves_nothing() {
        let reports = [
            "==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes",
            "==7==Shadow memory range interleaves with an existing memory mapping. ASan cannot proceed correctly.",
            "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0 (pc 0x0 bp 0x0 sp 0x7ffc00000000 T0)\n    #0 0x0",
            "==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc\n    #0 0x1 in f a.c:1",
            "==7==ERROR: AddressSanitizer: allocator is out of memory trying to allocate 0x1 bytes",
            "twin: a.c:1: int main(): Assertion `n > 0' failed.\n==7==ERROR: AddressSanitizer: ABRT on unknown address",
            "debug: runtime error: index out of bounds?",
        ];
        for (said, is_demanded) in reports.into_iter().flat_map(|said| [(said, false), (said, true)]) {
            assert_eq!(read(said, "a.c", "f();", is_demanded), None, "{said}");
        }
    }
}
