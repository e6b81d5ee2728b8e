//! A replay as a GIF that plays in a loop.
//!
//! One palette serves every frame, and a frame holds only the pixels that
//! differ from the one before.

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gridjudge_core::messages::Lang;
use gridjudge_core::scene::{Ink, Replay, Theme};
use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PremultipliedColorU8};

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
    picture_with_progress(replay, lang, theme, |_| {})
}

/// [`picture`], which tells `progress` what percentage of the frames is done.
pub fn picture_with_progress(
    replay: &Replay,
    lang: Lang,
    theme: Theme,
    progress: impl Fn(usize),
) -> Result<Vec<u8>, Unfit> {
    let sheet = Sheet::new(replay, lang, MAX_STEPS)?;
    let studio = Studio::new(&sheet, theme);
    let last = replay.last_step() as f64;
    let mut palette = Palette::new(theme, [0.0, 0.3, 0.6, 1.0].map(|part| studio.frame(last * part)));
    let (width, height) = (sheet.width as u16, sheet.height as u16);
    let mut encoder =
        Encoder::new(Vec::new(), width, height, &palette.table()).expect("memory takes any write");
    encoder.set_repeat(Repeat::Infinite).expect("memory takes any write");

    let mut scratch = studio.frame(0.0);
    let mut screen = Screen::new(&scratch);
    let shots = shots(replay);
    for (done, &(time, millis)) in shots.iter().enumerate() {
        progress(100 * done / shots.len());
        let runs = match done.checked_sub(1) {
            Some(before) => studio.changes(shots[before].0, time, &mut scratch),
            None => {
                (0..usize::from(height)).map(|row| row * screen.width..(row + 1) * screen.width).collect()
            }
        };
        let frame = Frame { delay: (millis / 10) as u16, ..screen.update(&scratch, runs, &mut palette) };
        encoder.write_frame(&frame).expect("memory takes any write");
        Unfit::check_size(encoder.get_ref().len(), MAX_MEGABYTES)?;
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

fn rgb(pixel: PremultipliedColorU8) -> Rgb {
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// What the frames so far leave on a viewer's screen.
struct Screen {
    width: usize,
    pixels: Vec<PremultipliedColorU8>,
}

impl Screen {
    fn new(like: &Pixmap) -> Self {
        Self {
            width: like.width() as usize,
            pixels: vec![PremultipliedColorU8::TRANSPARENT; like.pixels().len()],
        }
    }

    /// The smallest rectangle that gives these runs of the screen the pixels of `wanted`.
    fn update(&mut self, wanted: &Pixmap, runs: Vec<Range<usize>>, palette: &mut Palette) -> Frame<'static> {
        let mut changed = Vec::new();
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for run in runs {
            let (row, first) = (run.start / self.width, run.start % self.width);
            for (col, (shown, &pixel)) in
                (first..).zip(self.pixels[run.clone()].iter_mut().zip(&wanted.pixels()[run]))
            {
                if *shown != pixel {
                    *shown = pixel;
                    changed.push((row, col, palette.index(rgb(pixel))));
                    (left, top, right, bottom) =
                        (left.min(col), top.min(row), right.max(col), bottom.max(row));
                }
            }
        }
        // If nothing changed, one clear pixel carries the delay.
        let (left, top) = (left.min(right), top.min(bottom));
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let mut indices = vec![UNCHANGED; width * height];
        for (row, col, index) in changed {
            indices[(row - top) * width + col - left] = index;
        }
        Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(indices),
            ..Frame::default()
        }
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
            for run in sample.pixels().chunk_by(|one, next| one == next) {
                *counts.entry(rgb(run[0])).or_default() += run.len() as u32;
            }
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
