//! A replay as a GIF that plays in a loop.
//!
//! One palette serves every frame, and a frame holds only the pixels that
//! differ from the one before.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gridjudge_core::messages::Lang;
use gridjudge_core::scene::{Ink, Replay, Theme};
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::Unfit;
use super::raster::Studio;
use super::sheet::Sheet;
use super::timeline::Timeline;

pub const MAX_STEPS: usize = 400;
/// What blogs and GitHub commonly take.
const MAX_MEGABYTES: usize = 10;
const FRAME_MILLIS: u32 = 50;
/// About the most frames times moving things in one file. Past it, motion gets fewer frames.
const EFFORT: usize = 80_000;
const MAX_FRAMES: usize = 800;
/// The palette's index for a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;

type Rgb = [u8; 3];

pub fn picture(replay: &Replay, lang: Lang, theme: Theme) -> Result<Vec<u8>, Unfit> {
    let sheet = Sheet::new(replay, lang, MAX_STEPS)?;
    let studio = Studio::new(&sheet, theme);
    let last = replay.last_step() as f64;
    let mut palette = Palette::new(theme, [0.0, 0.3, 0.6, 1.0].map(|part| studio.frame(last * part)));
    let (width, height) = (sheet.width as u16, sheet.height as u16);
    let mut encoder =
        Encoder::new(Vec::new(), width, height, &palette.table()).expect("memory takes any write");
    encoder.set_repeat(Repeat::Infinite).expect("memory takes any write");

    let mut shown: Option<Pixmap> = None;
    for (time, millis) in shots(replay) {
        let canvas = studio.frame(time);
        let frame =
            Frame { delay: (millis / 10) as u16, ..difference(shown.as_ref(), &canvas, &mut palette) };
        encoder.write_frame(&frame).expect("memory takes any write");
        Unfit::check_size(encoder.get_ref().len(), MAX_MEGABYTES)?;
        shown = Some(canvas);
    }
    Ok(encoder.into_inner().expect("memory takes any write"))
}

/// The time in the replay of each frame, and for how many milliseconds it shows.
fn shots(replay: &Replay) -> Vec<(f64, u32)> {
    let timeline = Timeline::new(replay);
    let last = replay.last_step();
    let lapping: usize = replay.scenes().flat_map(|scene| &scene.laps).map(|laps| laps.origins.len()).sum();
    let affordable = MAX_FRAMES.min(EFFORT / lapping.max(1)) / last.max(1);
    let parts = (timeline.step_millis / FRAME_MILLIS).min(affordable as u32).max(1);
    let millis = timeline.step_millis / parts;
    let mut shots = Vec::new();
    for (step, [reached, left]) in timeline.stays.into_iter().enumerate() {
        shots.push((step as f64, left - reached + millis));
        let between = (1..parts).filter(|_| step < last);
        shots.extend(between.map(|part| (step as f64 + f64::from(part) / f64::from(parts), millis)));
    }
    shots
}

fn colours(canvas: &Pixmap) -> impl Iterator<Item = Rgb> {
    canvas.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

/// The smallest rectangle that turns `before` into `after`.
fn difference(before: Option<&Pixmap>, after: &Pixmap, palette: &mut Palette) -> Frame<'static> {
    let width = after.width() as usize;
    let mut indices = vec![UNCHANGED; after.pixels().len()];
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (at, colour) in colours(after).enumerate() {
        if before.is_none_or(|before| before.pixels()[at] != after.pixels()[at]) {
            indices[at] = palette.index(colour);
            let (row, col) = (at / width, at % width);
            (left, top, right, bottom) = (left.min(col), top.min(row), right.max(col), row);
        }
    }
    // If nothing changed, one clear pixel carries the delay.
    let (left, top) = (left.min(right), top.min(bottom));
    let rows = indices.chunks(width).take(bottom + 1).skip(top);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: Cow::Owned(rows.flat_map(|row| &row[left..=right]).copied().collect()),
        ..Frame::default()
    }
}

struct Palette {
    colours: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
}

impl Palette {
    /// The inks exactly, then the commonest blends in `samples` that are not near a colour it has.
    fn new(theme: Theme, samples: [Pixmap; 4]) -> Self {
        const NEAR: u32 = 150;
        let mut counts: FxHashMap<Rgb, u32> = FxHashMap::default();
        for sample in samples {
            colours(&sample).for_each(|colour| *counts.entry(colour).or_default() += 1);
        }
        let mut blends: Vec<_> = counts.into_iter().map(|(colour, count)| (count, colour)).collect();
        blends.sort_unstable();
        let mut colours: Vec<Rgb> = Ink::ALL.iter().map(|ink| ink.colour(theme).0).collect();
        for (_, blend) in blends.into_iter().rev() {
            if colours.len() < UNCHANGED.into()
                && colours.iter().all(|&colour| distance(colour, blend) > NEAR)
            {
                colours.push(blend);
            }
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table = self.colours.concat();
        table.resize(3 * (usize::from(UNCHANGED) + 1), 0);
        table
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            (0..self.colours.len()).min_by_key(|&index| distance(self.colours[index], colour)).unwrap_or(0)
                as u8
        })
    }
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
