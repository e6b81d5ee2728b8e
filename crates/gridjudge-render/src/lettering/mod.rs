//! A small font of pen strokes, for ASCII and every Hangul syllable, so that a
//! GIF needs no font file and is the same on every machine.
//!
//! Capitals run from y = 0 down to the baseline at y = 10, in an em of 14.

mod hangul;
mod latin;

use tiny_skia::{Path, PathBuilder, Transform};

use super::outline;

pub const EM: f32 = 14.0;
/// Halfway up a capital.
pub const MIDDLE: f32 = 5.0;
/// The room between two letters' strokes.
const GAP: f32 = 2.5;

fn glyph(symbol: char) -> (f32, Option<Path>) {
    if let Some(path) = hangul::syllable(symbol) {
        return (hangul::WIDTH, Some(path));
    }
    let (width, strokes) = latin::glyph(symbol).unwrap_or(latin::MISSING);
    (width, outline::parse(strokes))
}

/// How wide `text` is at a font size of 1.
pub fn width(text: &str) -> f32 {
    let of = |symbol| match latin::glyph(symbol) {
        None if hangul::is_syllable(symbol) => hangul::WIDTH,
        glyph => glyph.unwrap_or(latin::MISSING).0,
    };
    text.chars().map(|symbol| of(symbol) + GAP).sum::<f32>() / EM
}

/// The centre lines of the strokes of `text`, which starts at x = 0.
pub fn strokes(text: &str) -> Option<Path> {
    let mut line = PathBuilder::new();
    let mut x = GAP / 2.0;
    for (width, path) in text.chars().map(glyph) {
        if let Some(path) = path.and_then(|path| path.transform(Transform::from_translate(x, 0.0))) {
            line.push_path(&path);
        }
        x += width + GAP;
    }
    line.finish()
}

/// Whether a GIF has a shape for `symbol`.
pub fn can_letter(symbol: char) -> bool {
    symbol == ' ' || hangul::syllable(symbol).is_some() || latin::glyph(symbol).is_some()
}

#[cfg(test)]
mod tests {
    use super::{hangul, latin, outline};

    fn is_drawn(symbol: char) -> bool {
        hangul::syllable(symbol).is_some()
            || latin::glyph(symbol).is_some_and(|(_, strokes)| outline::parse(strokes).is_some())
    }

    #[test]
    fn draws_every_symbol_that_a_picture_can_hold() {
        assert!(('!'..='~').chain('가'..='힣').all(is_drawn));
    }
}
