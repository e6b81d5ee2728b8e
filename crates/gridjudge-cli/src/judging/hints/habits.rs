//! The causes of "it works on my machine": what is harmless when the input is typed, or on Windows.

use gridjudge_core::{Message, msg};

use super::probe::{Probe, printed};
use crate::languages::Language;
use crate::process::Feed;
use crate::runner::Setup;

/// A call in C or C++, what stands for it in a trial, and the hint if the program is then right.
const REMEDIES: &[(&str, &str, &str)] = &[
    // People write these to drop the rest of a typed line.
    ("rewind(stdin)", "scanf(\" \")", "hint-drops-line"),
    ("fflush(stdin)", "scanf(\" \")", "hint-drops-line"),
    ("fseek(stdin,0,SEEK_END)", "scanf(\" \")", "hint-drops-line"),
    ("cin.sync()", "cin >> std::ws", "hint-drops-line"),
    ("sync_with_stdio(false)", "sync_with_stdio(true)", "hint-unsynced"),
    ("sync_with_stdio(0)", "sync_with_stdio(true)", "hint-unsynced"),
    ("sync_with_stdio(NULL)", "sync_with_stdio(true)", "hint-unsynced"),
    ("%I64d", "%lld", "hint-microsoft-format"),
];
/// Unsynchronized streams matter only beside one of these.
const C_STREAM_CALLS: [&str; 6] = ["scanf", "getchar", "gets", "printf", "puts", "putchar"];

pub fn of_own_machine(probe: &Probe) -> Option<Message> {
    probe.key()?;
    let with_text = |change: fn(&str) -> String| probe.is_cured(|sample| probe.output(&change(&sample.text)));
    let typed = Setup { feed: Feed::Pipe, ..Setup::default() };
    by_edit(probe)
        .or_else(|| with_text(|text| text.replace('\n', "\r\n")).then(|| msg!("hint-windows-line-ends")))
        .or_else(|| with_text(|text| text.trim_end().to_owned()).then(|| msg!("hint-last-newline")))
        .or_else(|| {
            let is_cured =
                probe.is_cured(|sample| printed(probe.run(probe.trial.built, typed, &sample.text)));
            is_cured.then(|| msg!("hint-only-typed"))
        })
}

fn by_edit(probe: &Probe) -> Option<Message> {
    let code = probe.code();
    let is_c = matches!(probe.trial.built.artifact.language, Some(Language::C | Language::Cpp));
    let mixes_streams = C_STREAM_CALLS.iter().any(|call| code.contains(call));
    let mut remedies =
        REMEDIES.iter().filter(|&&(.., hint)| is_c && (mixes_streams || hint != "hint-unsynced"));
    remedies.find_map(|&(call, stand_in, hint)| {
        let (line, edited) = replaced(code, call, stand_in)?;
        let built = probe.rebuilt(&edited)?;
        let is_cured = probe.is_cured(|sample| printed(probe.run(&built, Setup::default(), &sample.text)));
        is_cured.then(|| msg!(hint, call = call, line = line))
    })
}

/// The number of the first line that has `call`, however it is spaced, and the code with each replaced.
fn replaced(code: &str, call: &str, stand_in: &str) -> Option<(usize, String)> {
    let after_call = |text: &'_ str| {
        let rest =
            call.chars().try_fold(text, |rest, letter| rest.trim_start_matches(' ').strip_prefix(letter));
        rest.filter(|_| !text.starts_with(' ')).map(|rest| text.len() - rest.len())
    };
    let (mut first, mut edited) = (None, String::new());
    for (index, line) in code.split_inclusive('\n').enumerate() {
        let (mut rest, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        while let Some((at, length)) =
            rest.char_indices().find_map(|(at, _)| Some((at, after_call(&rest[at..])?)))
        {
            first.get_or_insert(index + 1);
            edited.extend([&rest[..at], stand_in]);
            rest = &rest[at + length..];
        }
        edited.extend([rest, comment]);
    }
    Some((first?, edited))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_call_is_found_however_it_is_spaced_but_not_in_a_comment() {
        let edited = super::replaced("// f(x)\na; f ( x ); f(x); // 한 f(x)\n", "f(x)", "g()");
        assert_eq!(edited, Some((2, "// f(x)\na; g(); g(); // 한 f(x)\n".to_owned())));
    }
}
