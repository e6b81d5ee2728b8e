//! The elements that stand still.

use gridjudge_core::scene::{Ink, Laps, Mark, Replay, Role, Scene, Spot, Stroke, Tag, rounded_box};

use super::{Svg, escape, joined, point, stamp};
use crate::sheet::{Anchor, CORNER, SWATCH_SCALE, SWATCH_SLABS, Text};

impl Svg {
    pub(super) fn definitions(&self, replay: &Replay) -> String {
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

    pub(super) fn stroke(&self, stroke: Stroke) -> String {
        let dash =
            stroke.dash.map(|[on, off]| format!(r#" stroke-dasharray="{on} {off}""#)).unwrap_or_default();
        format!(r#" stroke="{}" stroke-width="{}"{dash}"#, stroke.ink.colour(self.theme), stroke.width)
    }

    pub(super) fn line(&self, pen: Option<Stroke>, data: &str) -> String {
        let stroke = pen.map(|stroke| self.stroke(stroke)).unwrap_or_default();
        format!(r#"<path d="{data}" fill="none"{stroke}/>"#)
    }

    pub(super) fn slab(&self, edges: [f32; 4], ink: Ink) -> String {
        format!(r#"<path d="{}" fill="{}"/>"#, rounded_box(edges, CORNER), ink.colour(self.theme))
    }

    pub(super) fn text(&self, text: &Text) -> String {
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

    pub(super) fn label(&self, role: Role, number: Option<Tag>, at: Spot) -> String {
        Text::label(&role.look(), number, at.place()).map(|text| self.text(&text)).unwrap_or_default()
    }

    pub(super) fn swatch(&self, role: Role, [x, y]: [f32; 2]) -> String {
        let sample = match role.look().line {
            pen @ Some(_) => self.line(pen, "M-40 0L40 0"),
            None => stamp(role, Spot::default()),
        };
        let behind = joined(SWATCH_SLABS.map(|(half, ink)| self.slab([-half, -half, half, half], ink)), "");
        format!(r#"<g transform="translate({x} {y}) scale({SWATCH_SCALE})">{behind}{sample}</g>"#)
    }

    pub(super) fn mark(&self, mark: &Mark) -> String {
        let (at, to) = (point(mark.at.place()), point(mark.to.place()));
        let shape = if let pen @ Some(_) = mark.role.look().line {
            self.line(pen, &format!("M{at}L{to}"))
        } else {
            joined(mark.spots().map(|spot| stamp(mark.role, spot)), "")
        };
        let turned = match mark.facing as u32 * 90 {
            0 => shape,
            degrees => format!(r#"<g transform="rotate({degrees} {at})">{shape}</g>"#),
        };
        turned + &self.label(mark.role, mark.label, mark.at)
    }

    pub(super) fn tracks(&self, laps: &Laps) -> String {
        // Every lap has the same outline, so it is written once as moves from its origin.
        let corners = laps.corners();
        let legs = corners
            .windows(2)
            .map(|leg| format!("l{}", point([0, 1].map(|axis| leg[1][axis] - leg[0][axis]))));
        let outline = joined(legs, "");
        let tracks = laps.origins.iter().map(|origin| format!("M{}{outline}z", point(origin.place())));
        self.line(laps.track.look().line, &joined(tracks, ""))
    }
}
