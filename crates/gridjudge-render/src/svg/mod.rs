//! A replay as one SVG that plays in a loop, with no script and nothing to fetch.
//!
//! It moves by SMIL, which runs inside an `<img>`. Each attribute's own value is
//! that of the last step, so a viewer that cannot animate shows how the play ends.

mod motion;
mod still;

use gridjudge_core::messages::Lang;
use gridjudge_core::printable;
use gridjudge_core::scene::{CELL, Ink, Replay, Role, Spot, Theme};

use super::Unfit;
use super::sheet::Sheet;
use super::timeline::Timeline;

pub const MAX_STEPS: usize = 2000;
const MAX_MEGABYTES: usize = 5;
const FONTS: &str = "'Segoe UI',Helvetica,Arial,'Apple SD Gothic Neo','Malgun Gothic',NanumGothic,sans-serif";

/// `name` is what the input is called.
pub fn picture(replay: &Replay, name: &str, lang: Lang, theme: Theme) -> Result<String, Unfit> {
    let sheet = Sheet::new(replay, lang, MAX_STEPS)?;
    let svg = Svg { timeline: Timeline::new(replay), last: replay.last_step(), theme };
    let Sheet { width, height, .. } = sheet;
    let verdicts = replay.scenes().filter_map(|scene| Some(scene.verdict.as_ref()?.text(lang)));
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{}" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">"#,
            lang.code()
        ),
        format!("<title>{}</title>", escape(format!("{} {name}", replay.title.text(lang)).trim_end())),
        format!("<desc>{}</desc>", escape(&verdicts.collect::<Vec<_>>().join(" "))),
        svg.definitions(replay),
        svg.slab([0.0, 0.0, width, height], Ink::Paper),
        svg.progress(sheet.progress),
    ];

    parts.extend(sheet.swatches.iter().map(|&(role, at)| svg.swatch(role, at)));
    parts.extend(sheet.fixed.iter().map(|text| svg.text(text)));
    parts.extend(sheet.panels.iter().map(|panel| svg.panel(&sheet, panel)));
    parts.push(svg.changing_texts(&sheet));
    parts.push("</svg>\n".to_owned());
    let document = parts.join("\n");
    Unfit::check_size(document.len(), MAX_MEGABYTES)?;
    Ok(document)
}

fn escape(text: &str) -> String {
    // XML has no way at all to write the last two.
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(between)
}

/// A row and column as the x and y of a board.
fn point([row, col]: [f32; 2]) -> String {
    format!("{} {}", col * CELL, row * CELL)
}

fn stamp(role: Role, at: Spot) -> String {
    let [y, x] = at.place().map(|cells| cells * CELL);
    format!(r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, role.name())
}

struct Svg {
    timeline: Timeline,
    last: usize,
    theme: Theme,
}
