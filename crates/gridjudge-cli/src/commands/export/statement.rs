//! The catalogue's statement of a puzzle, as LaTeX and as HTML.

use std::fmt::Write;

use gridjudge_core::{Info, Lang, Message, msg};

/// problemtools' own font has no Hangul. Its HTML converter skips this, having no such command.
const HANGUL_FONT: &str = r"\ifdefined\IfFontExistsTF
\IfFontExistsTF{NanumMyeongjo}{\fontspec{NanumMyeongjo}}{\IfFontExistsTF{Noto Serif CJK KR}{\fontspec{Noto Serif CJK KR}}{}}
\fi
";

/// Each section's heading, if it has one, and its paragraphs, one a line.
fn sections(info: &Info, lang: Lang) -> [(Option<String>, String); 4] {
    let section = |heading: Option<Message>, part| {
        (heading.map(|heading| heading.text(lang)), info.words(part).text(lang))
    };
    [
        section(None, "rules"),
        section(Some(msg!("rules-input")), "format"),
        section(Some(msg!("rules-output")), "output"),
        section(Some(msg!("export-statement-limits")), "limits"),
    ]
}

/// Escapes a paragraph, and puts what stands between backticks in `open` and `close`.
fn mark_up(paragraph: &str, escapes: &[(char, &str)], [open, close]: [&str; 2]) -> String {
    let mut marked = String::new();
    let mut in_code = false;
    for symbol in paragraph.chars() {
        if symbol == '`' {
            in_code = !in_code;
            marked += if in_code { open } else { close };
        } else if let Some((_, escape)) = escapes.iter().find(|(special, _)| *special == symbol) {
            marked += escape;
        } else {
            marked.push(symbol);
        }
    }
    marked
}

pub fn latex(info: &Info, lang: Lang) -> String {
    const ESCAPES: [(char, &str); 7] =
        [('#', r"\#"), ('%', r"\%"), ('&', r"\&"), ('_', r"\_"), ('$', r"\$"), ('≤', r"$\le$"), ('−', "$-$")];
    let mut tex = if lang == Lang::Ko { HANGUL_FONT.to_owned() } else { String::new() };
    let _ = writeln!(tex, "\\problemname{{{}}}", info.words("title").text(lang));
    for (heading, body) in sections(info, lang) {
        if let Some(heading) = heading {
            let _ = writeln!(tex, "\n\\section*{{{heading}}}");
        }
        for paragraph in body.lines() {
            let _ = writeln!(tex, "\n{}", mark_up(paragraph, &ESCAPES, ["\\texttt{", "}"]));
        }
    }
    tex
}

/// One page with the statement in every language.
pub fn html(info: &Info, example_answer: &str) -> String {
    const ESCAPES: [(char, &str); 2] = [('&', "&amp;"), ('<', "&lt;")];
    let text = |text: &str| mark_up(text, &ESCAPES, ["<code>", "</code>"]);
    let mut page = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font: 1em/1.6 sans-serif }}</style>\n",
        text(&info.words("title").text(Lang::En)),
    );
    for lang in Lang::ALL {
        let _ = writeln!(
            page,
            "<article lang=\"{}\">\n<h1>{}</h1>",
            lang.code(),
            text(&info.words("title").text(lang))
        );
        for (heading, body) in sections(info, lang) {
            if let Some(heading) = heading {
                let _ = writeln!(page, "<h2>{heading}</h2>");
            }
            for paragraph in body.lines() {
                let _ = writeln!(page, "<p>{}</p>", text(paragraph));
            }
        }
        for (heading, sample) in [
            (msg!("export-statement-sample"), info.example),
            (msg!("export-statement-answer"), example_answer),
        ] {
            let _ = writeln!(page, "<h2>{}</h2>\n<pre>{}</pre>", heading.text(lang), text(sample));
        }
        page += "</article>\n";
    }
    page
}
