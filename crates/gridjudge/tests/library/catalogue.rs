//! Each catalogue says the same things in both languages, and the code asks only for what they have.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use gridjudge_core::{Lang, WORDS, say};

fn name_at(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(text.len())]
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

/// The joined text of `path`, or of the files under it, that have this extension.
fn texts(path: &Path, extension: &str) -> String {
    if path.extension().is_some_and(|found| found == extension) {
        fs::read_to_string(path).unwrap()
    } else {
        children(path).map(|child| texts(&child, extension)).collect()
    }
}

/// Every crate, every problem and what problems share: the folders that may have words of their own.
fn owners() -> impl Iterator<Item = PathBuf> {
    let parts =
        ["problems", "kit"].into_iter().flat_map(|part| children(&crates().join("gridjudge/src").join(part)));
    children(crates()).filter(|path| path.is_dir()).chain(parts.filter(|path| path.join("en.ftl").exists()))
}

/// Each message's id, and its text with the lines that continue it.
fn entries(owner: &Path, lang: Lang) -> BTreeMap<String, String> {
    let own_file = owner.join(lang.code()).with_extension("ftl");
    let source =
        texts(&if own_file.exists() { own_file } else { owner.join("locales").join(lang.code()) }, "ftl");
    let mut entries = BTreeMap::<_, String>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = name_at(line);
        }
        entries.entry(id.to_owned()).or_default().extend([line, "\n"]);
    }
    entries
}

fn variables(entry: &str) -> BTreeSet<&str> {
    entry.split("{ $").skip(1).map(name_at).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    for owner in owners() {
        let (english, korean) = (entries(&owner, Lang::En), entries(&owner, Lang::Ko));
        let is_unmatched = |id: &&String| english.contains_key(*id) != korean.contains_key(*id);
        let unmatched: Vec<_> = english.keys().chain(korean.keys()).filter(is_unmatched).collect();
        assert!(unmatched.is_empty(), "in one language only in {owner:?}: {unmatched:?}");
        for (id, entry) in &english {
            assert_eq!(variables(entry), variables(&korean[id]), "{id} in {owner:?}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut named = 0;
    for owner in owners() {
        let is_crate = owner.join("Cargo.toml").exists();
        let (folder, call) = if is_crate { (owner.join("src"), "msg!(") } else { (owner.clone(), "say!(") };
        let bases = ["gridjudge-core", if is_crate { "gridjudge-render" } else { "gridjudge" }];
        let mut known = entries(&owner, Lang::En);
        known.extend(bases.iter().flat_map(|base| entries(&crates().join(base), Lang::En)));
        for call in texts(&folder, "rs").split(call).skip(1) {
            if let Some(id) = call.trim_start().strip_prefix('"').map(name_at) {
                assert!(known.contains_key(id), "{id} in {owner:?}");
                named += 1;
            }
        }
    }
    assert!(named > 300);
}

#[test]
fn a_picture_can_letter_every_word_of_a_replay() {
    let prefixes = ["caption-", "verdict", "legend-", "counter-", "side-", "way", "mistake-shown"];
    for (owner, lang) in owners().flat_map(|owner| Lang::ALL.map(|lang| (owner.clone(), lang))) {
        for (id, entry) in entries(&owner, lang) {
            if prefixes.iter().any(|prefix| id.starts_with(prefix)) || id.ends_with("title") {
                assert!(entry.lines().flat_map(str::chars).all(gridjudge_render::can_letter), "{entry}");
            }
        }
    }
}

#[test]
fn arguments_stay_text_and_large_numbers_stay_exact() {
    let message = say!("input-out-of-range", name = "\x1b[2J{ $min }", min = 0u8, max = u64::MAX);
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
