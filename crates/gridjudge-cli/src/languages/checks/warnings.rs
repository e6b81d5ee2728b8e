//! The compiler's warnings: those that can explain a failure are kept, and the rest are noise.

use gridjudge_core::{Message, msg};

use crate::languages::source::{Line, line_number_after};

/// Each kind, and how GCC, Clang and `cl` mark it.
const KINDS: &[(&str, &[&str])] = &[
    (
        "missing-return",
        &["reaches end of non-void", "no return statement", "does not return a value", "C4715", "C4716"],
    ),
    ("uninitialized", &["uninitialized]", "C4700"]),
    ("format", &["[-Wformat=]", "[-Wformat]", "[-Wformat-insufficient-args]", "C4473", "C4477"]),
    (
        "out-of-bounds",
        &["[-Warray-bounds", "[-Waggressive-loop", "[-Wstringop-overflow", "[-Wfortify-source]", "C4789"],
    ),
    (
        "overflow",
        &[
            "[-Woverflow]",
            "[-Winteger-overflow]",
            "[-Wconstant-conversion]",
            "[-Wshift-count-",
            "C4307",
            "C4293",
        ],
    ),
    ("order", &["[-Wsequence-point]", "[-Wunsequenced]"]),
    ("assignment", &["around assignment used as truth value", "result of an assignment as a condition"]),
    (
        "precedence",
        &[
            "around comparison in operand",
            "has lower precedence than",
            "do not have their mathematical",
            "C4554",
        ],
    ),
    ("no-effect", &["[-Wunused-value]", "[-Wunused-comparison]", "C4553"]),
    ("indentation", &["[-Wmisleading-indentation]", "[-Wempty-body]", "C4390"]),
    ("dangling", &["[-Wreturn-local-addr]", "[-Wreturn-stack-address]", "C4172"]),
    ("memset", &["[-Wsizeof-pointer-memaccess]", "[-Wmemset-", "[-Wsizeof-array-argument]"]),
    ("void-main", &["[-Wmain]", "[-Wmain-return-type]"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Such as `missing-return`.
    pub kind: &'static str,
    pub line: Line,
    /// The compiler's own words.
    pub words: String,
}

impl Warning {
    /// What may be wrong with the line, in plain words.
    pub fn message(&self) -> Message {
        msg!(format!("warning-{}", self.kind))
    }
}

/// The warnings about the user's own lines, once for each line and kind.
pub fn read(said: &str, file: &str, text: &str) -> Vec<Warning> {
    let found = said.lines().filter_map(|remark| {
        let (place, words) = remark.split_once(": warning")?;
        let &(kind, _) = KINDS.iter().find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)))?;
        let words = words.split(" [-W").next()?.trim_start_matches([':', ' ']).to_owned();
        Some(Warning { kind, line: Line::of(text, line_number_after(file, place)?)?, words })
    });
    let mut warnings: Vec<Warning> = found.collect();
    warnings.sort_by_key(|warning| (warning.line.number, warning.kind));
    warnings.dedup_by_key(|warning| (warning.line.number, warning.kind));
    warnings
}

/// A failed build's message without its warnings, which would bury the error.
pub fn only_errors(said: &str) -> String {
    let (mut kept, mut context, mut is_in_warning) = (String::new(), String::new(), false);
    for line in said.split_inclusive('\n') {
        if line.contains(": In ") || line.contains(": At ") || line.starts_with("In ") {
            // Such as "In function 'f':", which is said once for all that follows.
            if is_in_warning {
                context.clear();
            }
            context += line;
            is_in_warning = false;
        } else if line.contains(": warning") {
            is_in_warning = true;
        } else if line.starts_with(' ') || line.contains(": note: ") {
            if !is_in_warning {
                *(if context.is_empty() { &mut kept } else { &mut context }) += line;
            }
        } else {
            kept.extend([&std::mem::take(&mut context), line]);
            is_in_warning = false;
        }
    }
    if kept.is_empty() { said.to_owned() } else { kept }
}

#[cfg(test)]
mod tests {
    use gridjudge_core::Lang;

    use super::*;

    #[test]
    fn every_kind_is_told_in_both_languages() {
        for (kind, _) in KINDS {
            assert!(
                Lang::ALL.iter().all(|&lang| msg!(format!("warning-{kind}")).try_text(lang).is_some()),
                "{kind}"
            );
        }
    }
}
