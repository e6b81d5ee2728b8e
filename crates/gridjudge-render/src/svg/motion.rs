//! The elements that move, or come and go.

use std::collections::BTreeMap;
use std::ops::Range;

use gridjudge_core::scene::{Actor, CELL, Ink, Mark, Scene, Spot, Stroke};

use super::{Svg, joined, point, stamp};
use crate::layers::{Layer, layers};
use crate::sheet::{Panel, Sheet, Text};

/// Each run of equal values, with its steps. The last run never ends.
fn runs<T: PartialEq + Copy>(values: &[T]) -> impl Iterator<Item = (Range<usize>, T)> {
    let mut start = 0;
    values.chunk_by(PartialEq::eq).map(move |run| {
        start += run.len();
        (start - run.len()..if start == values.len() { usize::MAX } else { start }, run[0])
    })
}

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

    pub(super) fn progress(&self, [left, right, y]: [f32; 3]) -> String {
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

    pub(super) fn panel(&self, sheet: &Sheet, panel: &Panel) -> String {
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
            Layer::Trail(actor) => self.trail(sheet.trail_pen(role), actor),
            Layer::Actor(actor) => {
                let shape =
                    format!(r#"<g transform="scale({})">{}</g>"#, sheet.emphasis(), self.actor(actor));
                self.moving(scene, |time| actor.place(time), &shape)
            }
        }));
        let ([x, y], scale) = (panel.origin, sheet.cell / CELL);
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
    fn trail(&self, pen: Option<Stroke>, actor: &Actor) -> String {
        let mut left = vec![0.0; actor.path.len()];
        for (step, pair) in actor.path.windows(2).enumerate().rev() {
            let ([row, col], [to_row, to_col]) = (pair[0].place(), pair[1].place());
            // Not `hypot`, which would have every command load the system's libm.
            let length = ((to_row - row).powi(2) + (to_col - col).powi(2)).sqrt();
            left[step] = left[step + 1] + length * CELL;
        }
        let points = joined(actor.path.iter().map(|spot| point(spot.place())), "L");
        let line = self.line(pen, &format!("M{points}"));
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
    pub(super) fn changing_texts(&self, sheet: &Sheet) -> String {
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
