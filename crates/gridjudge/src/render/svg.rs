//! A replay as one SVG that plays in a loop, with no script and nothing to fetch.
//!
//! It moves by SMIL, which runs inside an `<img>`. Each attribute's own value is
//! that of the last step, so a viewer that cannot animate shows how the play ends.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Unfit;
use super::layers::{Layer, layers};
use super::sheet::{Anchor, CORNER, Panel, SWATCH_SCALE, SWATCH_SLABS, Sheet, Text};
use super::timeline::Timeline;
use crate::messages::Lang;
use crate::scene::{Actor, CELL, Ink, Laps, Mark, Replay, Role, Scene, Spot, Stroke, Theme, rounded_box};
use crate::text::printable;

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
    parts.extend(sheet.panels.iter().map(|panel| svg.panel(panel, sheet.cell)));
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

/// Each run of equal values, with its steps. The last run never ends.
fn runs<T: PartialEq + Copy>(values: &[T]) -> impl Iterator<Item = (Range<usize>, T)> {
    let mut start = 0;
    values.chunk_by(PartialEq::eq).map(move |run| {
        start += run.len();
        (start - run.len()..if start == values.len() { usize::MAX } else { start }, run[0])
    })
}

struct Svg {
    timeline: Timeline,
    last: usize,
    theme: Theme,
}

/// Things that stand still.
impl Svg {
    fn definitions(&self, replay: &Replay) -> String {
        let mut roles: Vec<Role> = replay.scenes().flat_map(Scene::roles).collect();
        roles.sort_unstable();
        roles.dedup();
        let shapes = roles.into_iter().filter(|role| role.look().line.is_none()).map(|role| {
            let parts = role.look().parts.into_iter().map(|part| {
                let fill = part.fill.map_or("none".to_owned(), |ink| ink.colour(self.theme).to_string());
                let stroke = part.stroke.map(|stroke| self.stroke(stroke)).unwrap_or_default();
                format!(r#"<path d="{}" fill="{fill}"{stroke}/>"#, part.path)
            });
            format!(r#"<g id="{}">{}</g>"#, role.name(), joined(parts, ""))
        });
        format!("<defs>\n{}\n</defs>", joined(shapes, "\n"))
    }

    fn stroke(&self, stroke: Stroke) -> String {
        let dash =
            stroke.dash.map(|[on, off]| format!(r#" stroke-dasharray="{on} {off}""#)).unwrap_or_default();
        format!(r#" stroke="{}" stroke-width="{}"{dash}"#, stroke.ink.colour(self.theme), stroke.width)
    }

    fn line(&self, role: Role, data: &str) -> String {
        let stroke = role.look().line.map(|stroke| self.stroke(stroke)).unwrap_or_default();
        format!(r#"<path d="{data}" fill="none"{stroke}/>"#)
    }

    fn slab(&self, edges: [f32; 4], ink: Ink) -> String {
        format!(r#"<path d="{}" fill="{}"/>"#, rounded_box(edges, CORNER), ink.colour(self.theme))
    }

    fn text(&self, text: &Text) -> String {
        let Text { x, size, .. } = text;
        let baseline = (text.y + size * 0.36).round();
        let weight = if text.bold { r#" font-weight="700""# } else { "" };
        let anchor = match text.anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        let (fill, words) = (text.ink.colour(self.theme), escape(&text.words));
        format!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}"{weight}{anchor}>{words}</text>"#
        )
    }

    fn label(&self, role: Role, number: Option<u32>, at: Spot) -> String {
        Text::label(&role.look(), number, at.place()).map(|text| self.text(&text)).unwrap_or_default()
    }

    fn swatch(&self, role: Role, [x, y]: [f32; 2]) -> String {
        let sample = match role.look().line {
            Some(_) => self.line(role, "M-40 0L40 0"),
            None => stamp(role, Spot::default()),
        };
        let behind = joined(SWATCH_SLABS.map(|(half, ink)| self.slab([-half, -half, half, half], ink)), "");
        format!(r#"<g transform="translate({x} {y}) scale({})">{behind}{sample}</g>"#, SWATCH_SCALE)
    }

    fn mark(&self, mark: &Mark) -> String {
        let (at, to) = (point(mark.at.place()), point(mark.to.place()));
        let shape = if mark.role.look().line.is_some() {
            self.line(mark.role, &format!("M{at}L{to}"))
        } else {
            joined(mark.spots().map(|spot| stamp(mark.role, spot)), "")
        };
        let turned = match mark.facing as u32 * 90 {
            0 => shape,
            degrees => format!(r#"<g transform="rotate({degrees} {at})">{shape}</g>"#),
        };
        turned + &self.label(mark.role, mark.label, mark.at)
    }

    fn tracks(&self, laps: &Laps) -> String {
        // Every lap has the same outline, so it is written once as moves from its origin.
        let corners = laps.corners();
        let legs = corners
            .windows(2)
            .map(|leg| format!("l{}", point([0, 1].map(|axis| leg[1][axis] - leg[0][axis]))));
        let outline = joined(legs, "");
        let tracks = laps.origins.iter().map(|origin| format!("M{}{outline}z", point(origin.place())));
        self.line(laps.track, &joined(tracks, ""))
    }
}

/// Things that change.
impl Svg {
    /// The attributes of an animation that has these values at these milliseconds.
    fn schedule(&self, keys: impl IntoIterator<Item = (u32, String)>) -> String {
        let total = self.timeline.total();
        let (times, values): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
        let times = times
            .into_iter()
            .map(|millis| ((f64::from(millis) / f64::from(total) * 1e6).round() / 1e6).to_string());
        format!(
            r#"dur="{total}ms" repeatCount="indefinite" keyTimes="{}" values="{}""#,
            joined(times, ";"),
            values.join(";")
        )
    }

    /// A schedule that glides from each step's value to the next.
    fn glide(&self, value: impl Fn(usize) -> String) -> String {
        let mut keys: Vec<_> = self
            .timeline
            .stays
            .iter()
            .enumerate()
            .flat_map(|(step, stay)| stay.map(|millis| (millis, step)))
            .collect();
        keys.dedup();
        self.schedule(keys.into_iter().map(|(millis, step)| (millis, value(step))))
    }

    fn moving(&self, scene: &Scene, place: impl Fn(f64) -> [f32; 2], content: &str) -> String {
        let at = |step: usize| point(place(scene.end().min(step as f64)));
        format!(
            r#"<g transform="translate({})"><animateTransform attributeName="transform" type="translate" {}/>{content}</g>"#,
            at(self.last),
            self.glide(at)
        )
    }

    fn during(&self, steps: Range<usize>, content: String) -> String {
        let goes = steps.end <= self.last;
        if steps.start == 0 && !goes {
            return content;
        }
        let keys = [
            (steps.start > 0).then_some((0, "hidden")),
            Some((self.timeline.switch_to(steps.start), "visible")),
            goes.then(|| (self.timeline.switch_to(steps.end), "hidden")),
        ];
        let schedule =
            self.schedule(keys.into_iter().flatten().map(|(millis, state)| (millis, state.to_owned())));
        let still = if goes { r#" visibility="hidden""# } else { "" };
        format!(
            r#"<g{still}><animate attributeName="visibility" calcMode="discrete" {schedule}/>{content}</g>"#
        )
    }

    fn progress(&self, [left, right, y]: [f32; 3]) -> String {
        let [track, fill] =
            [Ink::Board, Ink::Blue].map(|ink| self.stroke(Stroke { ink, width: 3.0, dash: None }));
        let end =
            |step: usize| (left + (right - left) * step as f32 / self.last.max(1) as f32).round().to_string();
        let ends = format!(r#"x1="{left}" y1="{y}" x2="{right}" y2="{y}""#);
        format!(
            r#"<line {ends}{track}/><line {ends}{fill}><animate attributeName="x2" {}/></line>"#,
            self.glide(end)
        )
    }

    fn panel(&self, panel: &Panel, cell: f32) -> String {
        let scene = panel.scene;
        let tiles = scene.tiles.positions().map(|pos| stamp(scene.tiles[pos], pos.into()));
        let mut parts = vec![joined(tiles, "")];
        parts.extend(scene.laps.iter().map(|laps| self.tracks(laps)));
        parts.extend(layers(scene).into_iter().map(|(role, layer)| match layer {
            Layer::Marks(marks) => self.marks(scene, marks),
            Layer::Laps(laps) => {
                let all = joined(laps.origins.iter().map(|&origin| stamp(role, origin)), "");
                self.moving(scene, |time| laps.offset(time), &all)
            }
            Layer::Trail(actor) => self.trail(role, actor),
            Layer::Actor(actor) => self.moving(scene, |time| actor.place(time), &self.actor(actor)),
        }));
        let ([x, y], scale) = (panel.origin, cell / CELL);
        let board = self.slab(panel.board, Ink::Board);
        format!("{board}\n<g transform=\"translate({x} {y}) scale({scale})\">\n{}\n</g>", parts.join("\n"))
    }

    fn marks(&self, scene: &Scene, marks: &[Mark]) -> String {
        let mut by_steps: BTreeMap<[usize; 2], String> = BTreeMap::new();
        for mark in marks {
            let [start, end] = [mark.steps.start, mark.steps.end].map(|step| step as usize);
            // A side that ends sooner keeps the marks of its last step.
            let end = if end > scene.last_step() { usize::MAX } else { end };
            *by_steps.entry([start, end]).or_default() += &self.mark(mark);
        }
        joined(by_steps.into_iter().map(|([start, end], content)| self.during(start..end, content)), "\n")
    }

    /// The whole line, with one long dash that slides in to uncover it.
    fn trail(&self, role: Role, actor: &Actor) -> String {
        let mut left = vec![0.0; actor.path.len()];
        for (step, pair) in actor.path.windows(2).enumerate().rev() {
            let ([row, col], [to_row, to_col]) = (pair[0].place(), pair[1].place());
            left[step] = left[step + 1] + (to_row - row).hypot(to_col - col) * CELL;
        }
        let line =
            self.line(role, &format!("M{}", joined(actor.path.iter().map(|spot| point(spot.place())), "L")));
        let schedule = self.glide(|step| left.get(step).unwrap_or(&0.0).to_string());
        let dashes = format!("{} {}", left[0], left[0] + CELL);
        format!(
            r#"<g stroke-dasharray="{dashes}"><animate attributeName="stroke-dashoffset" {schedule}/>{line}</g>"#
        )
    }

    fn actor(&self, actor: &Actor) -> String {
        let (role, centre) = (actor.role, Spot::default());
        let faces = runs(if actor.mirrored.is_empty() { &[false] } else { &actor.mirrored }).map(
            |(steps, mirrored)| {
                let shape = stamp(role, centre);
                self.during(
                    steps,
                    if mirrored { format!(r#"<g transform="scale(-1 1)">{shape}</g>"#) } else { shape },
                )
            },
        );
        let labels = runs(&actor.labels)
            .map(|(steps, number)| self.during(steps, self.label(role, Some(number), centre)));
        joined(faces.chain(labels), "")
    }

    /// Each line is written once for all the steps in a row that show it.
    fn changing_texts(&self, sheet: &Sheet) -> String {
        let mut by_steps: BTreeMap<[usize; 2], String> = BTreeMap::new();
        let mut showing: Vec<(usize, Text)> = Vec::new();
        for step in 0..=self.last + 1 {
            let mut texts = if step <= self.last { sheet.texts_at(step) } else { Vec::new() };
            for (start, text) in showing.extract_if(.., |(_, text)| !texts.contains(text)) {
                *by_steps.entry([start, step]).or_default() += &self.text(&text);
            }
            texts.retain(|text| showing.iter().all(|(_, shown)| shown != text));
            showing.extend(texts.into_iter().map(|text| (step, text)));
        }
        joined(by_steps.into_iter().map(|([start, end], content)| self.during(start..end, content)), "\n")
    }
}
