//! One instant of a replay as pixels.

use gridjudge_core::scene::{CELL, Ink, Look, Mark, Role, Stroke, Theme, rounded_box};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::layers::{Layer, layers};
use super::sheet::{Anchor, CORNER, Panel, SWATCH_SCALE, SWATCH_SLABS, Sheet, Text};
use super::{lettering, outline};

/// Draws frames of one sheet. What never changes is drawn once.
pub struct Studio<'a> {
    sheet: &'a Sheet<'a>,
    brush: Brush,
    backdrop: Pixmap,
}

impl<'a> Studio<'a> {
    pub fn new(sheet: &'a Sheet<'a>, theme: Theme) -> Self {
        let brush = Brush::new(theme);
        let mut canvas = Pixmap::new(sheet.width as u32, sheet.height as u32).expect("a sheet has an area");
        canvas.fill(brush.colour(Ink::Paper));
        for panel in &sheet.panels {
            let (scene, view) = (panel.scene, view_of(panel, sheet.cell));
            brush.slab(&mut canvas, panel.board, Ink::Board, Transform::identity());
            for pos in scene.tiles.positions() {
                brush.stamp(&mut canvas, scene.tiles[pos], moved(view, [pos.row as f32, pos.col as f32]));
            }
            for laps in &scene.laps {
                let corners = laps.corners();
                for origin in &laps.origins {
                    brush.line(&mut canvas, laps.track, corners.iter().copied(), moved(view, origin.place()));
                }
            }
        }
        for &(role, [x, y]) in &sheet.swatches {
            let view = Transform::from_translate(x, y).pre_scale(SWATCH_SCALE, SWATCH_SCALE);
            for (half, ink) in SWATCH_SLABS {
                brush.slab(&mut canvas, [-half, -half, half, half], ink, view);
            }
            brush.stamp(&mut canvas, role, view);
            brush.line(&mut canvas, role, [[0.0, -0.4], [0.0, 0.4]], view);
        }
        for text in &sheet.fixed {
            brush.text(&mut canvas, text, Transform::identity());
        }
        Self { sheet, brush, backdrop: canvas }
    }

    pub fn frame(&self, time: f64) -> Pixmap {
        let mut canvas = self.backdrop.clone();
        for panel in &self.sheet.panels {
            self.panel(&mut canvas, panel, time.min(panel.scene.end()));
        }
        let step = time.round() as usize;
        for text in self.sheet.texts_at(step) {
            self.brush.text(&mut canvas, &text, Transform::identity());
        }
        // It moves a step at a time, which keeps the part of a frame that changes small.
        let [left, right, y] = self.sheet.progress;
        let done = left + (right - left) * step as f32 / self.sheet.replay.last_step().max(1) as f32;
        for (end, ink) in [(right, Ink::Board), (done, Ink::Blue)] {
            let bar = outline::parse(&format!("M{left} {y}L{end} {y}"));
            self.brush.stroke(
                &mut canvas,
                bar.as_ref(),
                Stroke { ink, width: 3.0, dash: None },
                Transform::identity(),
            );
        }
        canvas
    }

    fn panel(&self, canvas: &mut Pixmap, panel: &Panel, time: f64) {
        let (brush, view, step) = (&self.brush, view_of(panel, self.sheet.cell), panel.scene.step_at(time));
        for (role, layer) in layers(panel.scene) {
            match layer {
                Layer::Marks(marks) => {
                    marks
                        .iter()
                        .filter(|mark| mark.shows_at(step))
                        .for_each(|mark| brush.mark(canvas, mark, view));
                }
                Layer::Laps(laps) => {
                    let view = moved(view, laps.offset(time));
                    laps.origins
                        .iter()
                        .for_each(|origin| brush.stamp(canvas, role, moved(view, origin.place())));
                }
                Layer::Trail(actor) => {
                    let passed = actor.path[..=time as usize].iter().map(|spot| spot.place());
                    if let Some(pen) = self.sheet.trail_pen(role) {
                        brush.stroke(canvas, through(passed.chain([actor.place(time)])).as_ref(), pen, view);
                    }
                }
                Layer::Actor(actor) => {
                    let flip = if actor.mirrored.get(step) == Some(&true) { -1.0 } else { 1.0 };
                    let scale = self.sheet.emphasis();
                    let view = moved(view, actor.place(time)).pre_scale(scale, scale);
                    brush.stamp(canvas, role, view.pre_scale(flip, 1.0));
                    brush.label(canvas, role, actor.labels.get(step).copied(), [0.0; 2], view);
                }
            }
        }
    }
}

/// From the units of a look, with the origin on the first cell, to pixels.
fn view_of(panel: &Panel, cell: f32) -> Transform {
    Transform::from_translate(panel.origin[0], panel.origin[1]).pre_scale(cell / CELL, cell / CELL)
}

fn moved(view: Transform, [row, col]: [f32; 2]) -> Transform {
    view.pre_translate(col * CELL, row * CELL)
}

fn through(places: impl IntoIterator<Item = [f32; 2]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [row, col] in places {
        let add = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
        add(&mut path, col * CELL, row * CELL);
    }
    path.finish()
}

struct Brush {
    theme: Theme,
    /// Each role's look, and the outlines of its parts.
    looks: Vec<(Look, Vec<Option<Path>>)>,
}

impl Brush {
    fn new(theme: Theme) -> Self {
        let looks = Role::ALL.iter().map(|role| {
            let look = role.look();
            let outlines = look.parts.iter().map(|part| outline::parse(&part.path)).collect();
            (look, outlines)
        });
        Self { theme, looks: looks.collect() }
    }

    fn colour(&self, ink: Ink) -> Color {
        let [red, green, blue] = ink.colour(self.theme).0;
        Color::from_rgba8(red, green, blue, u8::MAX)
    }

    fn paint(&self, ink: Ink) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.colour(ink));
        paint
    }

    fn fill(&self, canvas: &mut Pixmap, path: Option<&Path>, ink: Ink, view: Transform) {
        if let Some(path) = path {
            canvas.fill_path(path, &self.paint(ink), FillRule::Winding, view, None);
        }
    }

    fn stroke(&self, canvas: &mut Pixmap, path: Option<&Path>, stroke: Stroke, view: Transform) {
        let pen = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: stroke.dash.and_then(|dash| StrokeDash::new(dash.to_vec(), 0.0)),
            ..Default::default()
        };
        if let Some(path) = path {
            canvas.stroke_path(path, &self.paint(stroke.ink), &pen, view, None);
        }
    }

    fn slab(&self, canvas: &mut Pixmap, edges: [f32; 4], ink: Ink, view: Transform) {
        self.fill(canvas, outline::parse(&rounded_box(edges, CORNER)).as_ref(), ink, view);
    }

    /// Draws nothing for a role that is a line.
    fn stamp(&self, canvas: &mut Pixmap, role: Role, view: Transform) {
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
    fn line(
        &self,
        canvas: &mut Pixmap,
        role: Role,
        places: impl IntoIterator<Item = [f32; 2]>,
        view: Transform,
    ) {
        if let Some(stroke) = self.looks[role as usize].0.line {
            self.stroke(canvas, through(places).as_ref(), stroke, view);
        }
    }

    fn mark(&self, canvas: &mut Pixmap, mark: &Mark, view: Transform) {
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

    fn label(&self, canvas: &mut Pixmap, role: Role, number: Option<u32>, place: [f32; 2], view: Transform) {
        if let Some(text) = Text::label(&self.looks[role as usize].0, number, place) {
            self.text(canvas, &text, view);
        }
    }

    fn text(&self, canvas: &mut Pixmap, text: &Text, view: Transform) {
        let before = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let left = text.x - before * lettering::width(&text.words) * text.size;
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
