//! Painting roles, lines and words.

use gridjudge_core::scene::{CELL, Ink, Look, Mark, Role, Stroke, Tag, Theme, rounded_box};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, StrokeDash, Transform};

use super::damage::Canvas;
use super::sheet::{Anchor, CORNER, Text};
use super::{lettering, outline};

pub fn moved(view: Transform, [row, col]: [f32; 2]) -> Transform {
    view.pre_translate(col * CELL, row * CELL)
}

pub fn through(places: impl IntoIterator<Item = [f32; 2]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [row, col] in places {
        let add = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
        add(&mut path, col * CELL, row * CELL);
    }
    path.finish()
}

pub struct Brush {
    theme: Theme,
    /// Each role's look, and the outlines of its parts.
    looks: Vec<(Look, Vec<Option<Path>>)>,
}

impl Brush {
    pub fn new(theme: Theme) -> Self {
        let looks = Role::ALL.iter().map(|role| {
            let look = role.look();
            let outlines = look.parts.iter().map(|part| outline::parse(&part.path)).collect();
            (look, outlines)
        });
        Self { theme, looks: looks.collect() }
    }

    pub fn colour(&self, ink: Ink) -> Color {
        let [red, green, blue] = ink.colour(self.theme).0;
        Color::from_rgba8(red, green, blue, u8::MAX)
    }

    fn paint(&self, ink: Ink) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.colour(ink));
        paint
    }

    fn fill(&self, canvas: &mut Canvas, path: Option<&Path>, ink: Ink, view: Transform) {
        if let Some(path) = path
            && let Some(pixels) = canvas.pixels_for(edges(path, 0.0), view)
        {
            pixels.fill_path(path, &self.paint(ink), FillRule::Winding, view, None);
        }
    }

    pub fn stroke(&self, canvas: &mut Canvas, path: Option<&Path>, stroke: Stroke, view: Transform) {
        let Some(path) = path else { return };
        let Some(pixels) = canvas.pixels_for(edges(path, stroke.width / 2.0), view) else { return };
        let pen = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: stroke.dash.and_then(|dash| StrokeDash::new(dash.to_vec(), 0.0)),
            ..Default::default()
        };
        pixels.stroke_path(path, &self.paint(stroke.ink), &pen, view, None);
    }

    pub fn slab(&self, canvas: &mut Canvas, edges: [f32; 4], ink: Ink, view: Transform) {
        self.fill(canvas, outline::parse(&rounded_box(edges, CORNER)).as_ref(), ink, view);
    }

    /// Draws nothing for a role that is a line.
    pub fn stamp(&self, canvas: &mut Canvas, role: Role, view: Transform) {
        let (look, outlines) = &self.looks[role as usize];
        for (part, outline) in look.parts.iter().zip(outlines) {
            if let Some(ink) = part.fill {
                self.fill(canvas, outline.as_ref(), ink, view);
            }
            if let Some(stroke) = part.stroke {
                self.stroke(canvas, outline.as_ref(), stroke, view);
            }
        }
    }

    /// Draws nothing for a role that is not a line.
    pub fn line(
        &self,
        canvas: &mut Canvas,
        role: Role,
        places: impl IntoIterator<Item = [f32; 2]>,
        view: Transform,
    ) {
        if let Some(stroke) = self.looks[role as usize].0.line {
            self.stroke(canvas, through(places).as_ref(), stroke, view);
        }
    }

    pub fn mark(&self, canvas: &mut Canvas, mark: &Mark, view: Transform) {
        self.line(canvas, mark.role, [mark.at.place(), mark.to.place()], view);
        for spot in mark.spots() {
            self.stamp(
                canvas,
                mark.role,
                moved(view, spot.place()).pre_rotate(f32::from(mark.facing as u8) * 90.0),
            );
        }
        self.label(canvas, mark.role, mark.label, mark.at.place(), view);
    }

    pub fn label(
        &self,
        canvas: &mut Canvas,
        role: Role,
        number: Option<Tag>,
        place: [f32; 2],
        view: Transform,
    ) {
        if let Some(text) = Text::label(&self.looks[role as usize].0, number, place) {
            self.text(canvas, &text, view);
        }
    }

    pub fn text(&self, canvas: &mut Canvas, text: &Text, view: Transform) {
        let before = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let length = lettering::width(&text.words) * text.size;
        let left = text.x - before * length;
        // Making the strokes is much of the work, so it waits until they are known to be needed.
        let (beside, above) = (0.2 * text.size, 0.8 * text.size);
        if canvas
            .pixels_for([left - beside, text.y - above, left + length + beside, text.y + above], view)
            .is_none()
        {
            return;
        }
        let scale = text.size / lettering::EM;
        let view =
            view.pre_translate(left, text.y).pre_scale(scale, scale).pre_translate(0.0, -lettering::MIDDLE);
        // Hangul has more strokes in the same room.
        let width = match (text.bold, text.words.is_ascii()) {
            (true, true) => 1.75,
            (true, false) => 1.45,
            (false, true) => 1.15,
            (false, false) => 1.0,
        };
        self.stroke(
            canvas,
            lettering::strokes(&text.words).as_ref(),
            Stroke { ink: text.ink, width, dash: None },
            view,
        );
    }
}

/// The left, top, right and bottom of `path`, and `margin` beyond.
fn edges(path: &Path, margin: f32) -> [f32; 4] {
    let bounds = path.bounds();
    [bounds.left() - margin, bounds.top() - margin, bounds.right() + margin, bounds.bottom() + margin]
}
