//! Reading a runtime's last words: the name of an uncaught exception, and its usual cause.

use gridjudge_core::{Message, msg};

/// How one runtime reports a crash.
pub struct Crashes {
    /// What the first line of a report holds. Only the report is read, never debug text before it.
    marks: &'static [&'static str],
    /// Words in a report, and the id of the advice for them. The first that fits is taken.
    signs: &'static [(&'static str, &'static str)],
}

const RECURSION: &str = "hint-recursion";
const MODULE: &str = "hint-one-file";
const FILE: &str = "hint-reads-file";
const INDEX: &str = "hint-index";
const FORMAT: &str = "hint-format";
const NULL: &str = "hint-null";
const EMPTY: &str = "hint-empty-collection";
const KEY: &str = "hint-missing-key";
const ZERO: &str = "hint-division";
const CHANGED: &str = "hint-changed-while-walked";

pub const CPP: Crashes = Crashes {
    marks: &["terminate called after throwing", "terminating due to uncaught", "terminating with uncaught"],
    signs: &[("map::at", KEY), ("out_of_range", INDEX), ("invalid_argument", FORMAT)],
};

pub const PYTHON: Crashes = Crashes {
    marks: &["Traceback (most recent call last):"],
    signs: &[
        ("RecursionError", "hint-python-recursion"),
        ("ModuleNotFoundError", MODULE),
        ("FileNotFoundError", FILE),
        ("pop from an empty", EMPTY),
        ("pop from empty", EMPTY),
        ("empty sequence", EMPTY),
        ("argument is empty", EMPTY),
        ("IndexError", INDEX),
        ("KeyError", KEY),
        ("ZeroDivisionError", ZERO),
        ("EOFError", FORMAT),
        ("invalid literal for int", FORMAT),
        ("values to unpack", FORMAT),
        ("NoneType", NULL),
        ("during iteration", CHANGED),
    ],
};

pub const JVM: Crashes = Crashes {
    marks: &["Exception in thread \""],
    signs: &[
        ("StackOverflowError", RECURSION),
        ("FileNotFoundException", FILE),
        ("NoSuchFileException", FILE),
        ("OutOfBoundsException", INDEX),
        ("NumberFormatException", FORMAT),
        ("InputMismatchException", FORMAT),
        ("ReadAfterEOFException", FORMAT),
        ("EmptyStackException", EMPTY),
        (" is empty", EMPTY),
        ("is missing in the map", KEY),
        ("NoSuchElementException", "hint-no-such-element"),
        ("NullPointerException", NULL),
        ("/ by zero", ZERO),
        ("ConcurrentModificationException", CHANGED),
        ("violates its general contract", "hint-comparator"),
    ],
};

/// Node shows the line that threw, underlines it, and then names the error.
pub const NODE: Crashes = Crashes {
    marks: &["^"],
    signs: &[
        ("Maximum call stack size", RECURSION),
        ("Cannot find module", MODULE),
        ("ERR_MODULE_NOT_FOUND", MODULE),
        ("ENOENT", FILE),
        ("properties of undefined", INDEX),
        ("properties of null", NULL),
    ],
};

pub const RUST: Crashes = Crashes {
    marks: &[" panicked at ", " has overflowed its stack"],
    signs: &[
        ("overflowed its stack", RECURSION),
        ("NotFound", FILE),
        ("out of bounds", INDEX),
        ("out of range for slice", INDEX),
        ("ParseIntError", FORMAT),
        ("no entry found for key", KEY),
        ("`None` value", NULL),
        ("divide by zero", ZERO),
        ("divisor of zero", ZERO),
    ],
};

pub const GO: Crashes = Crashes {
    marks: &["panic: ", "fatal error: "],
    signs: &[
        ("stack overflow", RECURSION),
        ("no such file", FILE),
        ("out of range", INDEX),
        ("invalid syntax", FORMAT),
        ("nil pointer", NULL),
        ("nil map", NULL),
        ("divide by zero", ZERO),
    ],
};

pub const DOTNET: Crashes = Crashes {
    marks: &["Unhandled exception.", "Unhandled Exception:", "FATAL UNHANDLED EXCEPTION", "Stack overflow"],
    signs: &[
        ("StackOverflowException", RECURSION),
        ("Stack overflow", RECURSION),
        ("FileNotFoundException", FILE),
        ("OutOfRangeException", INDEX),
        ("FormatException", FORMAT),
        ("Queue empty", EMPTY),
        ("Stack empty", EMPTY),
        ("contains no elements", EMPTY),
        ("KeyNotFoundException", KEY),
        ("NullReferenceException", NULL),
        ("DivideByZeroException", ZERO),
        ("Collection was modified", CHANGED),
    ],
};

pub const SWIFT: Crashes = Crashes {
    marks: &["Fatal error: ", "Swift runtime failure: "],
    signs: &[
        ("out of range", INDEX),
        ("out of bounds", INDEX),
        ("found nil", NULL),
        ("empty collection", EMPTY),
        ("Division by zero", ZERO),
        ("lowerBound <= upperBound", "hint-swift-range"),
    ],
};

pub const RUBY: Crashes = Crashes {
    marks: &[":in `", ":in '"],
    signs: &[
        ("SystemStackError", RECURSION),
        ("LoadError", MODULE),
        ("ENOENT", FILE),
        ("`[]' for nil", INDEX),
        ("'[]' for nil", INDEX),
        ("IndexError", INDEX),
        ("KeyError", KEY),
        ("ZeroDivisionError", ZERO),
        ("invalid value for Integer", FORMAT),
        ("EOFError", FORMAT),
        ("for nil", NULL),
        ("with nil", NULL),
        ("nil can't be", NULL),
    ],
};

/// An uncaught exception or a panic, in any thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// Such as `IndexError`. It is the same on every input that fails in the same way.
    pub name: String,
    /// The runtime's own line about it.
    pub words: String,
    advice: Option<&'static str>,
}

impl Crash {
    /// Advice on its usual cause, for a program that was given this puzzle.
    pub fn hint(&self, puzzle: &str) -> Option<Message> {
        self.advice.map(|id| msg!(id).with("puzzle", puzzle))
    }
}

impl Crashes {
    pub fn read(&self, stderr: &str) -> Option<Crash> {
        let is_frame = |line: &str| line.starts_with([' ', '\t']) && !line.trim().starts_with('^');
        let lines: Vec<&str> = stderr
            .lines()
            .filter(|line| !line.is_empty() && (!is_frame(line) || line.contains("what():")))
            .collect();
        let start = lines.iter().rposition(|line| self.marks.iter().any(|mark| line.contains(mark)))?;
        // Python underlines in its frames too, so its carets are no part of a report.
        let report: Vec<&str> =
            lines[start..].iter().copied().filter(|line| !line.trim().starts_with('^')).take(2).collect();
        let line_with = |words: &str| report.iter().copied().find(|line| line.contains(words));
        let sign = self.signs.iter().find(|(sign, _)| line_with(sign).is_some());
        let name = report.iter().find_map(|line| exception_in(line)).or(sign.map(|&(sign, _)| sign))?;
        Some(Crash {
            name: name.to_owned(),
            words: line_with(name)?.trim().to_owned(),
            advice: sign.map(|&(_, advice)| advice),
        })
    }
}

/// The first word such as `IndexError` or `NullPointerException`.
fn exception_in(line: &str) -> Option<&str> {
    line.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| {
        word.starts_with(|c: char| c.is_ascii_uppercase())
            && ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    })
}

#[cfg(test)]
mod tests {
    use gridjudge_core::Lang;

    use super::*;

    #[test]
    fn a_crash_is_named_and_explained_by_its_report_alone() {
        let traceback =
            "Traceback (most recent call last):\n  File \"a.py\", line 1\n    KeyError(a[1])\n      ^^^\n";
        let reports = [
            (&PYTHON, format!("EOFError\n{traceback}IndexError: list index out of range\n"), "IndexError", Some(INDEX)),
            (&PYTHON, format!("IndexError\n{traceback}NameError: name 'a'\n"), "NameError", None),
            (&JVM, "Exception in thread \"big\" java.lang.StackOverflowError\n\tat Main.go\n".into(), "StackOverflowError", Some(RECURSION)),
            (&NODE, "a.js:2\nf(a[1][2]);\n      ^\n\nTypeError: Cannot read properties of undefined\n".into(), "TypeError", Some(INDEX)),
            (&NODE, "node:fs:4\n    throw err;\n    ^\n\nError: ENOENT: no such file\n".into(), "ENOENT", Some(FILE)),
            (&RUST, "\nthread 'main' panicked at a.rs:1:2:\nindex out of bounds: 7\n".into(), "out of bounds", Some(INDEX)),
            (&CPP, "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\n".into(), "map::at", Some(KEY)),
            (&GO, "panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:\n".into(), "out of range", Some(INDEX)),
            (&RUBY, "a.rb:2:in `f': undefined method `[]' for nil:NilClass (NoMethodError)\n\tfrom a.rb:4:in `<main>'\n".into(), "NoMethodError", Some(INDEX)),
        ];
        for (runtime, stderr, name, advice) in reports {
            let crash = runtime.read(&stderr).expect(&stderr);
            assert_eq!((crash.name.as_str(), crash.advice), (name, advice));
        }
        assert_eq!(PYTHON.read("debug: IndexError avoided\n"), None);
    }

    #[test]
    fn all_advice_exists_in_both_languages() {
        for (_, id) in
            [CPP, PYTHON, JVM, NODE, RUST, GO, DOTNET, SWIFT, RUBY].iter().flat_map(|runtime| runtime.signs)
        {
            assert!(
                Lang::ALL.iter().all(|&lang| msg!(*id).with("puzzle", "shark").try_text(lang).is_some()),
                "{id}"
            );
        }
    }
}
