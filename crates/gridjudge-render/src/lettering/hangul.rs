//! Hangul syllables, put together from the strokes of their letters.
//!
//! Unicode numbers a syllable by its first consonant, its vowel and its final
//! consonants. A vowel has a flat part under the first consonant, an upright
//! part to its right, or both, and that decides the room that each letter gets.

use tiny_skia::{Path, PathBuilder, Transform};

use crate::outline;

pub const WIDTH: f32 = 11.6;
/// A syllable is laid out in a square of this side, which is then fitted to the line.
const SIDE: f32 = 12.0;

const FIRSTS: [&str; 19] = [
    "ㄱ", "ㄱㄱ", "ㄴ", "ㄷ", "ㄷㄷ", "ㄹ", "ㅁ", "ㅂ", "ㅂㅂ", "ㅅ", "ㅅㅅ", "ㅇ", "ㅈ", "ㅈㅈ", "ㅊ", "ㅋ",
    "ㅌ", "ㅍ", "ㅎ",
];
const VOWELS: [&str; 21] = [
    "ㅏ", "ㅐ", "ㅑ", "ㅒ", "ㅓ", "ㅔ", "ㅕ", "ㅖ", "ㅗ", "ㅗㅏ", "ㅗㅐ", "ㅗㅣ", "ㅛ", "ㅜ", "ㅜㅓ", "ㅜㅔ",
    "ㅜㅣ", "ㅠ", "ㅡ", "ㅡㅣ", "ㅣ",
];
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄱㄱ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ",
    "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅅㅅ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];

/// A letter's strokes in a square of side 10. `beside` is set before an upright vowel.
fn letter(letter: char, beside: bool) -> &'static str {
    match letter {
        'ㄱ' if beside => "M0 0L9.5 0Q9 7 0 10",
        'ㄱ' => "M0 0L10 0L10 10",
        'ㄴ' => "M0 0L0 10L10 10",
        'ㄷ' => "M10 0L0 0L0 10L10 10",
        'ㄹ' => "M0 0L10 0L10 5L0 5L0 10L10 10",
        'ㅁ' => "M0 0L10 0L10 10L0 10Z",
        'ㅂ' => "M0 0L0 10L10 10L10 0M0 4.4L10 4.4",
        'ㅅ' => "M5 0Q5 6.5 -.5 10M5 2Q6 7.5 10.5 10",
        'ㅇ' => "O0 0 10 10",
        'ㅈ' => "M0 0L10 0M5 0Q5 6.5 -.5 10M5 2Q6 7.5 10.5 10",
        'ㅊ' => "M5 -1.5L5 2M0 2L10 2M5 2Q5 7.5 -.5 10M5 4Q6 8 10.5 10",
        'ㅋ' if beside => "M0 0L9.5 0Q9 7 0 10M0 4.4L8 4",
        'ㅋ' => "M0 0L10 0L10 10M0 5L10 5",
        'ㅌ' => "M10 0L0 0L0 10L10 10M0 5L9.5 5",
        'ㅍ' => "M0 0L10 0M-.3 10L10.3 10M2.7 0L2.7 10M7.3 0L7.3 10",
        'ㅎ' => "M5 -1.8L5 1M-.5 1L10.5 1O1.2 4 8.8 10.4",
        'ㅏ' => "M6 0L6 10M6 4.6L10 4.6",
        'ㅐ' => "M4 .3L4 9.6M9 0L9 10M4 4.6L9 4.6",
        'ㅑ' => "M6 0L6 10M6 3L10 3M6 6.4L10 6.4",
        'ㅒ' => "M4 .3L4 9.6M9 0L9 10M4 3L9 3M4 6.4L9 6.4",
        'ㅓ' if beside => "M8 0L8 10M2 4.4L8 4.4",
        'ㅓ' => "M8 0L8 10M3 8.3L8 8.3",
        'ㅔ' if beside => "M5 .3L5 9.6M9.4 0L9.4 10M.5 4.4L5 4.4",
        'ㅔ' => "M5 .3L5 9.6M9.4 0L9.4 10M1 8.3L5 8.3",
        'ㅕ' => "M8 0L8 10M2 2.8L8 2.8M2 6.2L8 6.2",
        'ㅖ' => "M5 .3L5 9.6M9.4 0L9.4 10M1 3L5 3M1 6L5 6",
        'ㅣ' => "M7.5 0L7.5 10",
        'ㅗ' => "M0 10L10 10M5 0L5 10",
        'ㅛ' => "M0 10L10 10M3.3 0L3.3 10M6.7 0L6.7 10",
        'ㅜ' => "M0 0L10 0M5 0L5 10",
        'ㅠ' => "M0 0L10 0M3.2 0L3.2 10M6.8 0L6.8 10",
        _ => "M0 5L10 5",
    }
}

pub fn is_syllable(symbol: char) -> bool {
    ('가'..='힣').contains(&symbol)
}

pub fn syllable(symbol: char) -> Option<Path> {
    let index = is_syllable(symbol).then(|| symbol as usize - '가' as usize)?;
    let first = FIRSTS[index / FINALS.len() / VOWELS.len()];
    let vowel = VOWELS[index / FINALS.len() % VOWELS.len()];
    let last = FINALS[index % FINALS.len()];
    let flat = vowel.chars().find(|&part| "ㅗㅛㅜㅠㅡ".contains(part));
    let upright = vowel.chars().find(|&part| Some(part) != flat);
    let closed = !last.is_empty();

    // The top and bottom of the first consonant, and of the vowel's flat part.
    let ([top, bottom], [flat_top, flat_bottom]) = match (flat, closed) {
        (None, false) => ([1.4, 9.4], [0.0; 2]),
        (None, true) => ([0.6, 5.8], [0.0; 2]),
        (Some('ㅜ' | 'ㅠ'), false) => ([0.4, 4.9], [7.2, 12.0]),
        (Some('ㅜ' | 'ㅠ'), true) => ([0.0, 3.7], [5.7, 7.9]),
        (Some('ㅡ'), false) => ([1.0, 6.8], [9.2, 11.2]),
        (Some('ㅡ'), true) => ([0.0, 3.9], [5.0, 7.0]),
        (Some(_), false) => ([0.8, 6.0], [7.0, 10.4]),
        (Some(_), true) => ([0.0, 3.7], [4.2, 6.2]),
    };
    let (left, right, flat_right) = match upright {
        None => (2.0, 10.0, SIDE),
        Some('ㅐ' | 'ㅒ' | 'ㅔ' | 'ㅖ') => (0.4, 5.4, 6.8),
        Some(_) => (0.6, 6.4, 7.8),
    };

    let mut path = PathBuilder::new();
    let beside = flat.is_none();
    side_by_side(&mut path, first, beside, [left, top, right, bottom])?;
    if let Some(flat) = flat {
        place(&mut path, letter(flat, false), [0.0, flat_top, flat_right, flat_bottom])?;
    }
    if let Some(upright) = upright {
        place(&mut path, letter(upright, beside), [6.4, -0.2, SIDE, if closed { 6.9 } else { SIDE }])?;
    }
    side_by_side(&mut path, last, false, [2.0, 8.2, if upright.is_some() { 10.6 } else { 10.0 }, SIDE])?;
    path.finish()?.transform(Transform::from_row(WIDTH / SIDE, 0.0, 0.0, 1.06, 0.0, -1.3))
}

fn side_by_side(path: &mut PathBuilder, letters: &str, beside: bool, room: [f32; 4]) -> Option<()> {
    let [left, top, right, bottom] = room;
    let middle = left.midpoint(right);
    let rooms = match letters.chars().count() {
        2 => [[left - 0.5, top, middle - 0.8, bottom], [middle + 0.8, top, right + 0.5, bottom]],
        _ => [room; 2],
    };
    letters.chars().zip(rooms).try_for_each(|(each, room)| place(path, letter(each, beside), room))
}

fn place(path: &mut PathBuilder, strokes: &str, [left, top, right, bottom]: [f32; 4]) -> Option<()> {
    let fit = Transform::from_row((right - left) / 10.0, 0.0, 0.0, (bottom - top) / 10.0, left, top);
    path.push_path(&outline::parse(strokes)?.transform(fit)?);
    Some(())
}
