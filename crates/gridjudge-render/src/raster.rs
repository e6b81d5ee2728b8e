//! The instants of a replay as pixels, each for the cost of what changed since the last.

use std::ops::Range;

use gridjudge_core::scene::{CELL, Ink, Stroke, Theme};
use tiny_skia::{Pixmap, Transform};

use super::brush::{Brush, moved, through};
use super::damage::{Canvas, Damage};
use super::layers::{Layer, layers};
use super::outline;
use super::sheet::{Panel, SWATCH_SCALE, SWATCH_SLABS, Sheet, Text};

/// Draws frames of one sheet. What never changes is drawn once.
pub struct Studio<'a> {
    sheet: &'a Sheet<'a>,
    brush: Brush,
    backdrop: Pixmap,
    /// The words of each step.
    texts: Vec<Vec<Text>>,
}

impl<'a> Studio<'a> {
    pub fn new(sheet: &'a Sheet<'a>, theme: Theme) -> Self {
        let brush = Brush::new(theme);
        let mut backdrop = Pixmap::new(sheet.width as u32, sheet.height as u32).expect("a sheet has an area");
        backdrop.fill(brush.colour(Ink::Paper));
        let everywhere = Damage::new(&backdrop, true);
        let mut canvas = Canvas::Repair(&mut backdrop, &everywhere);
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
        let texts = (0..=sheet.replay.last_step()).map(|step| sheet.texts_at(step)).collect();
        Self { sheet, brush, backdrop, texts }
    }

    pub fn frame(&self, time: f64) -> Pixmap {
        let mut pixels = self.backdrop.clone();
        self.draw(&mut Canvas::Repair(&mut pixels, &Damage::new(&self.backdrop, true)), time, None);
        pixels
    }

    /// The runs of pixels in which the frame at `time` may differ from that at `before`.
    /// They are painted on `scratch`, whose other pixels mean nothing.
    pub fn changes(&self, before: f64, time: f64, scratch: &mut Pixmap) -> Vec<Range<usize>> {
        let mut damage = Damage::new(scratch, false);
        self.draw(&mut Canvas::Survey(&mut damage), before, Some(time));
        self.draw(&mut Canvas::Survey(&mut damage), time, Some(before));
        let runs = damage.runs();
        for run in &runs {
            scratch.pixels_mut()[run.clone()].copy_from_slice(&self.backdrop.pixels()[run.clone()]);
        }
        if !runs.is_empty() {
            self.draw(&mut Canvas::Repair(scratch, &damage), time, None);
        }
        runs
    }

    /// Draws what lies over the backdrop at `time`, but for what is the same at `unlike`.
    fn draw(&self, canvas: &mut Canvas, time: f64, unlike: Option<f64>) {
        for panel in &self.sheet.panels {
            let within = |time: f64| time.min(panel.scene.end());
            if unlike.is_none_or(|other| other.min(time) < panel.scene.end()) {
                self.panel(canvas, panel, within(time), unlike.map(within));
            }
        }
        let (step, other_step) = (time.round() as usize, unlike.map(|other| other.round() as usize));
        if other_step == Some(step) {
            return;
        }
        for text in &self.texts[step] {
            if other_step.is_none_or(|other| !self.texts[other].contains(text)) {
                self.brush.text(canvas, text, Transform::identity());
            }
        }
        // It moves a step at a time, which keeps the part of a frame that changes small.
        let [left, right, y] = self.sheet.progress;
        let done = left + (right - left) * step as f32 / self.sheet.replay.last_step().max(1) as f32;
        for (end, ink) in [(right, Ink::Board), (done, Ink::Blue)] {
            let bar = outline::parse(&format!("M{left} {y}L{end} {y}"));
            self.brush.stroke(
                canvas,
                bar.as_ref(),
                Stroke { ink, width: 3.0, dash: None },
                Transform::identity(),
            );
        }
    }

    fn panel(&self, canvas: &mut Canvas, panel: &Panel, time: f64, unlike: Option<f64>) {
        let (brush, view, step) = (&self.brush, view_of(panel, self.sheet.cell), panel.scene.step_at(time));
        let other_step = unlike.map(|other| panel.scene.step_at(other));
        for (role, layer) in layers(panel.scene) {
            match layer {
                Layer::Marks(marks) => {
                    marks
                        .iter()
                        .filter(|mark| {
                            mark.shows_at(step) && other_step.is_none_or(|other| !mark.shows_at(other))
                        })
                        .for_each(|mark| brush.mark(canvas, mark, view));
                }
                Layer::Laps(laps) => {
                    let view = moved(view, laps.offset(time));
                    laps.origins
                        .iter()
                        .for_each(|origin| brush.stamp(canvas, role, moved(view, origin.place())));
                }
                Layer::Trail(actor) => {
                    let shared = unlike.map_or(0.0, |other| other.min(time));
                    let passed = actor.path[shared as usize..=time as usize].iter().map(|spot| spot.place());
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

#[cfg(test)]
mod tests {
    use gridjudge_core::scene::{Actor, Mark, Replay, Role, Scene, Spot};
    use gridjudge_core::{Direction, Grid, Lang, Pos, msg};

    use super::*;

    /// An actor that crosses its own trail, while a mark of each role comes and goes.
    fn busy_replay() -> Replay {
        let mut scene = Scene::new(Grid::filled(9, 9, Role::Floor), 200);
        let mut path = Vec::new();
        for (step, &role) in (0..).zip(Role::ALL) {
            let at = Pos::new(step as usize * 2 % 9, step as usize * 5 % 7);
            let mark = Mark::new(role, at).reaching(Pos::new(at.row, at.col + step as usize % 3));
            let turned = mark.facing(Direction::ALL[step as usize % 4]);
            scene.mark(turned.labelled(step * 7).during(step..step + 3)).unwrap();
            scene.step(msg!(["player-paused", "player-parting"][step as usize % 2]), at).unwrap();
            path.push(Spot::from(Pos::new(at.col, at.row)));
        }
        let trail = Role::ALL.iter().copied().find(|role| role.look().line.is_some());
        scene.actors.push(Actor::new(Role::Ball, trail, path));
        Replay::single(&crate::WORDS, msg!("player-ended"), scene.finished(), None)
    }

    #[test]
    fn the_changes_add_up_to_each_whole_frame_and_are_a_small_part_of_it() {
        let replay = busy_replay();
        let sheet = Sheet::new(&replay, Lang::Ko, usize::MAX).unwrap();
        let studio = Studio::new(&sheet, Theme::Light);
        let (mut shown, mut scratch) = (studio.frame(0.0), studio.frame(0.0));
        let times: Vec<f64> = (0..=replay.last_step() * 5 / 3).map(|shot| shot as f64 * 0.6).collect();
        let mut repainted = 0;
        for pair in times.windows(2) {
            for run in studio.changes(pair[0], pair[1], &mut scratch) {
                repainted += run.len();
                shown.pixels_mut()[run.clone()].copy_from_slice(&scratch.pixels()[run]);
            }
            assert!(shown == studio.frame(pair[1]), "at {}", pair[1]);
        }
        assert!(repainted < times.len() * shown.pixels().len() / 2);
    }
}
