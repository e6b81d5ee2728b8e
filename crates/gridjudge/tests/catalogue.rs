//! The two catalogues say the same things, and the code asks only for what they have.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gridjudge::internal::{Kind, Lang, msg};

fn name_at(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(text.len())]
}

/// Each message's id, and its text with the lines that continue it.
fn entries(lang: Lang) -> BTreeMap<&'static str, String> {
    let mut entries = BTreeMap::<_, String>::new();
    let mut id = "";
    for line in lang.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = name_at(line);
        }
        entries.entry(id).or_default().extend([line, "\n"]);
    }
    entries
}

fn variables(entry: &str) -> BTreeSet<&str> {
    entry.split("{ $").skip(1).map(name_at).collect()
}

fn rust_sources(folder: &Path, sources: &mut String) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            rust_sources(&path, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push_str(&fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, korean) = (entries(Lang::En), entries(Lang::Ko));
    let unmatched: Vec<_> = english
        .keys()
        .chain(korean.keys())
        .filter(|id| english.contains_key(*id) != korean.contains_key(*id))
        .collect();
    assert!(unmatched.is_empty(), "in one language only: {unmatched:?}");
    for (id, entry) in &english {
        assert_eq!(variables(entry), variables(&korean[id]), "{id}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut sources = String::new();
    for member in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap() {
        let source = member.unwrap().path().join("src");
        if source.is_dir() {
            rust_sources(&source, &mut sources);
        }
    }
    let named: Vec<_> = sources
        .split("msg!(")
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"'))
        .map(name_at)
        .collect();
    assert!(named.len() > 100);
    let english = entries(Lang::En);
    let missing: Vec<_> = named.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_puzzle_has_its_statement_in_both_languages() {
    for kind in Kind::ALL {
        for part in ["title", "summary", "rules", "format", "output", "witness"] {
            let [english, korean] = Lang::ALL.map(|lang| kind.info().words(part).text(lang));
            assert!(english.is_ascii() && !korean.is_ascii(), "{kind:?} {part}");
        }
    }
}

#[test]
fn arguments_stay_text_and_large_numbers_stay_exact() {
    let message = msg!("input-out-of-range", name = "\x1b[2J{ $min }", min = 0u8, max = u64::MAX);
    assert_eq!(message.text(Lang::En), "expected \\u{1b}[2J{ $min } from 0 to 18446744073709551615");
}

#[test]
fn locales_are_recognised_in_unix_and_windows_spelling() {
    for (locale, lang) in
        [("ko_KR.UTF-8", Some(Lang::Ko)), ("ko-KR", Some(Lang::Ko)), ("en", Some(Lang::En)), ("kok-IN", None)]
    {
        assert_eq!(Lang::of_locale(locale), lang);
    }
}
