//! A problem's statement, as LaTeX and as HTML.

use std::fmt::Write;

use gridjudge_core::{Lang, Problem, msg};

use crate::statement::Statement;

/// problemtools' own font has no Hangul. Its HTML converter skips this, having no such command.
const HANGUL_FONT: &str = r"\ifdefined\IfFontExistsTF
\IfFontExistsTF{NanumMyeongjo}{\fontspec{NanumMyeongjo}}{\IfFontExistsTF{Noto Serif CJK KR}{\fontspec{Noto Serif CJK KR}}{}}
\fi
";

/// Each section's heading, if it has one, and its paragraphs, one a line.
fn sections(problem: &Problem, lang: Lang) -> impl Iterator<Item = (Option<String>, String)> {
    let Statement { rules, input, output, limits } = Statement::of(problem, lang);
    let headed = [
        (msg!("rules-input"), input),
        (msg!("rules-output"), output),
        (msg!("export-statement-limits"), limits),
    ];
    let headed = headed.map(|(heading, body)| (Some(heading.text(lang)), body));
    [(None, rules)].into_iter().chain(headed).filter(|(_, body)| !body.is_empty())
}

/// Escapes a paragraph, and puts what stands between backticks in `open` and `close`.
fn mark_up(paragraph: &str, escapes: &[(char, &str)], [open, close]: [&str; 2]) -> String {
    let mut marked = String::new();
    let mut in_code = false;
    for (at, symbol) in paragraph.char_indices() {
        if symbol == '`' && (in_code || paragraph[at + 1..].contains('`')) {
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

pub fn latex(problem: &Problem, lang: Lang) -> String {
    const ESCAPES: [(char, &str); 18] = [
        ('\\', r"\textbackslash{}"),
        ('{', r"\{"),
        ('}', r"\}"),
        ('~', r"\textasciitilde{}"),
        ('^', r"\textasciicircum{}"),
        ('<', r"\textless{}"),
        ('>', r"\textgreater{}"),
        ('|', r"\textbar{}"),
        ('`', r"\textasciigrave{}"),
        ('≠', r"$\ne$"),
        ('×', r"$\times$"),
        ('#', r"\#"),
        ('%', r"\%"),
        ('&', r"\&"),
        ('_', r"\_"),
        ('$', r"\$"),
        ('≤', r"$\le$"),
        ('−', "$-$"),
    ];
    let title = problem.title().text(lang).replace('\n', " ");
    let mut tex = format!("\\problemname{{{}}}\n", mark_up(&title, &ESCAPES, ["", ""]));
    for (heading, body) in sections(problem, lang) {
        if let Some(heading) = heading {
            let _ = writeln!(tex, "\n\\section*{{{heading}}}");
        }
        for paragraph in body.lines() {
            let _ = writeln!(tex, "\n{}", mark_up(paragraph, &ESCAPES, ["\\texttt{", "}"]));
        }
    }
    // A user's own texts are the same in every language.
    if tex.contains(|symbol| ('가'..='힣').contains(&symbol)) { HANGUL_FONT.to_owned() + &tex } else { tex }
}

/// One page with the statement in every language.
pub fn html(problem: &Problem, example: Option<&[String; 2]>) -> String {
    const ESCAPES: [(char, &str); 2] = [('&', "&amp;"), ('<', "&lt;")];
    let text = |text: &str| mark_up(text, &ESCAPES, ["<code>", "</code>"]);
    let mut page = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font: 1em/1.6 sans-serif }}</style>\n",
        text(&problem.title().text(Lang::En)),
    );
    for lang in Lang::ALL {
        let _ = writeln!(
            page,
            "<article lang=\"{}\">\n<h1>{}</h1>",
            lang.code(),
            text(&problem.title().text(lang))
        );
        for (heading, body) in sections(problem, lang) {
            if let Some(heading) = heading {
                let _ = writeln!(page, "<h2>{heading}</h2>");
            }
            for paragraph in body.lines() {
                let _ = writeln!(page, "<p>{}</p>", text(paragraph));
            }
        }
        let headings = [msg!("export-statement-sample"), msg!("export-statement-answer")];
        for (heading, sample) in headings.iter().zip(example.into_iter().flatten()) {
            let sample = sample.replace('&', "&amp;").replace('<', "&lt;");
            let _ = writeln!(page, "<h2>{}</h2>\n<pre>{sample}</pre>", heading.text(lang));
        }
        page += "</article>\n";
    }
    page
}
